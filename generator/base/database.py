"""An SQLite file in the cache. Whatever goes wrong with it costs only time."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

_AT_ONCE = 500


@contextmanager
def opened(path: Path, schema: str) -> Iterator[sqlite3.Connection]:
    """One that cannot be opened is stood in for by an empty one. A damaged one is begun again."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        store = sqlite3.connect(path, timeout=2)
        store.execute("PRAGMA synchronous = OFF")  # each row has a checksum
        # Some pragmas write even when they change nothing, so that readers would queue for the lock.
        if not store.execute("PRAGMA schema_version").fetchone()[0]:
            store.executescript(schema)
    except (OSError, sqlite3.Error, UnicodeError) as error:
        _drop_if_damaged(path, error)
        (store := sqlite3.connect(":memory:")).executescript(schema)
    try:
        with closing(store), store:
            yield store
    except (sqlite3.Error, UnicodeError) as error:
        _drop_if_damaged(path, error)


def by_key(keys: Sequence[bytes]) -> Iterator[tuple[str, Sequence[bytes]]]:
    """Conditions that between them match the keys, each with its parameters. SQLite takes only so many at once."""
    for start in range(0, len(keys), _AT_ONCE):
        some = keys[start : start + _AT_ONCE]
        yield f"key IN ({','.join('?' * len(some))})", some


def _drop_if_damaged(path: Path, error: Exception) -> None:
    if getattr(error, "sqlite_errorname", "") != "SQLITE_BUSY":
        with suppress(OSError):
            path.unlink()
