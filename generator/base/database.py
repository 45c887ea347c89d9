"""An SQLite file in the cache. Whatever goes wrong with it costs only time."""

import atexit
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import RLock

_AT_ONCE = 500

_turn = RLock()
_open: dict[str, tuple[object, sqlite3.Connection]] = {}
"""By schema, the file that was last used. Opening one takes ten times as long as reading a row."""


@contextmanager
def opened(path: Path, schema: str) -> Iterator[sqlite3.Connection]:
    """One that cannot be opened is stood in for by an empty one. A damaged one is begun again."""
    with _turn:
        if schema not in _open or _open[schema][0] != _identity(path):
            if schema in _open:
                _open.pop(schema)[1].close()
            _open[schema] = _connect(path, schema)
        try:
            with _open[schema][1] as store:
                yield store
        except (sqlite3.Error, UnicodeError) as error:
            _close_all()
            _drop_if_damaged(path, error)


def by_key(keys: Sequence[bytes]) -> Iterator[tuple[str, Sequence[bytes]]]:
    """Conditions that between them match the keys, each with its parameters. SQLite takes only so many at once."""
    for start in range(0, len(keys), _AT_ONCE):
        some = keys[start : start + _AT_ONCE]
        yield f"key IN ({','.join('?' * len(some))})", some


def _identity(path: Path) -> tuple[Path, int]:
    try:
        return path, path.stat().st_ino
    except OSError:
        return path, 0


def _connect(path: Path, schema: str) -> tuple[object, sqlite3.Connection]:
    """With the identity of its file. A stand-in has none, and so is used once."""
    store = None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        store = sqlite3.connect(path, timeout=2, check_same_thread=False)
        store.execute("PRAGMA synchronous = OFF")  # each row has a checksum
        # Some pragmas write even when they change nothing, so that readers would queue for the lock.
        if not store.execute("PRAGMA schema_version").fetchone()[0]:
            store.executescript(schema)
    except (OSError, sqlite3.Error, UnicodeError) as error:
        if store:
            store.close()  # Windows deletes no file that is open
        _drop_if_damaged(path, error)
        (store := sqlite3.connect(":memory:", check_same_thread=False)).executescript(schema)
        return None, store
    return _identity(path), store


def _drop_if_damaged(path: Path, error: Exception) -> None:
    if getattr(error, "sqlite_errorname", "") != "SQLITE_BUSY":
        with suppress(OSError):
            path.unlink()


@atexit.register
def _close_all() -> None:
    with _turn:
        while _open:
            _open.popitem()[1][1].close()


# SQLite forbids carrying a connection into a child process.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_close_all)
