"""Writing a file so that an interruption leaves the old one or the new one."""

import os
from pathlib import Path


def write_whole(path: Path, content: bytes, scratch: Path | None = None) -> None:
    """A kill can leave a hidden `.part` file beside it, or in `scratch`. The sync is for a power cut."""
    aside = (scratch or path.parent) / f".{path.name}.{os.getpid()}.part"
    try:
        with aside.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        aside.replace(path)
    finally:
        aside.unlink(missing_ok=True)
