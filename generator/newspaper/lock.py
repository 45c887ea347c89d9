"""The lock that keeps two commands from changing one newspaper at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from generator.base.terminal import complain


@contextmanager
def sole_access(root: Path) -> Iterator[None]:
    """One writer at a time in a newspaper's folder. The system frees the lock however its holder ends."""
    lock = FileLock(root / ".broadsheet.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        complain("warning", ["Another build is running in this folder. Waiting for it to finish."])
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
