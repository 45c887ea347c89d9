"""The lock that keeps two commands from changing one newspaper at once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout


@contextmanager
def sole_access(root: Path, on_wait: Callable[[], None]) -> Iterator[None]:
    """One writer at a time in a newspaper's folder. The system frees the lock however its holder ends."""
    lock = FileLock(root / ".broadsheet.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        on_wait()
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
