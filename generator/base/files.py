"""Reading files, and writing one so that an interruption leaves the old one or the new one."""

import os
import stat
from math import inf
from pathlib import Path

from generator.base.errors import BroadsheetError, Problem
from generator.base.fingerprints import digest

_READING = os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)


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


def bytes_of(path: Path | str, limit: float = inf) -> bytes | None:
    """None unless it is an ordinary file, within the limit, that can be read. Quick enough for a whole archive."""
    try:
        file = os.open(path, _READING)
        try:
            status = os.fstat(file)
            return os.read(file, status.st_size) if stat.S_ISREG(status.st_mode) and status.st_size <= limit else None
        finally:
            os.close(file)
    except OSError:
        return None


def digest_of(path: Path | str, limit: float = inf) -> bytes:
    """Empty if it has no `bytes_of`."""
    return b"" if (content := bytes_of(path, limit)) is None else digest(content)


def read_typed_file(path: Path) -> str:
    """As text with plain line ends."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise BroadsheetError(Problem(path, f"cannot be read: {error.strerror}.")) from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BroadsheetError(Problem(path, "is not UTF-8 text. Save it as UTF-8.", line)) from None
