"""Reading a file that a person edits, and writing one so that an interruption leaves the old one or the new one."""

import os
from pathlib import Path

from generator.base.errors import BroadsheetError, Problem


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


def read_typed_file(path: Path) -> str:
    """As text with plain line ends."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise BroadsheetError(Problem(path, f"cannot be read: {error.strerror}.")) from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BroadsheetError(Problem(path, "is not UTF-8 text. Save it as UTF-8.", line)) from None
