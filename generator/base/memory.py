"""The results of earlier work, each under the fingerprint of all that went into it.

A result is true of its fingerprint wherever and whenever it was made, so newspapers and commands share one store and
nothing is ever invalidated. Whatever goes wrong with the store costs only time.
"""

import io
import pickle
import sqlite3
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, suppress
from functools import cache, partial
from typing import Any, TypeVar
from zlib import crc32

from generator.base.cache import KEPT_DAYS, cache_folder
from generator.base.database import by_key, opened
from generator.base.errors import Problem
from generator.base.fingerprints import Fingerprints, code_version
from generator.base.workers import Workers

Item = TypeVar("Item")
Result = TypeVar("Result")

_ALONE = Workers(1)
_VALUES = ("datetime.date", "datetime.datetime", "datetime.timedelta", "datetime.timezone", "pathlib.PosixPath")
_SCHEMA = """
PRAGMA page_size = 8192; PRAGMA auto_vacuum = FULL;
CREATE TABLE IF NOT EXISTS results (key BLOB UNIQUE, used INTEGER, crc INTEGER, value BLOB);
CREATE INDEX IF NOT EXISTS by_use ON results (used)
"""

_doubts = 0


def remembered(
    label: str,
    task: Callable[[Item], Result],
    items: Sequence[Item],
    keys: Sequence[bytes] | None = None,
    workers: Workers = _ALONE,
    holds: Callable[[Result], bool] | None = None,
) -> list[Result]:
    """`workers.map`, but an item that has been met before gets its old result, if that still `holds`.

    `keys` may stand in for the items' fingerprints, and must cover all that the task takes from them.
    """
    if not items:
        return []
    keys = keys or list(map(Fingerprints(), items))
    known = {key: result for key, result in _recall(label, keys) if not holds or holds(result)}
    missing = {key: item for key, item in zip(keys, items, strict=True) if key not in known}
    made = workers.in_batches(label, partial(_do_and_keep, label, task), list(missing.items()))
    known.update(zip(missing, made, strict=True))
    return [known[key] for key in keys]


def _recall(label: str, keys: Iterable[bytes]) -> list[tuple[bytes, Any]]:
    known, today, prefix = [], _today(), label.encode()
    with _store() as store:
        for among, some in by_key([prefix + key for key in dict.fromkeys(keys)]):
            aged = False
            for key, used, crc, value in store.execute(f"SELECT * FROM results WHERE {among}", some):
                try:
                    if crc32(value, crc32(key)) == crc:
                        known.append((key[len(prefix) :], _Records(io.BytesIO(value)).load()))
                        aged |= abs(today - used) > KEPT_DAYS // 4
                except Exception:  # damage can take any form
                    continue
            if aged:
                store.execute(f"UPDATE results SET used = {today} WHERE {among}", some)
    return known


def _do_and_keep(label: str, task: Callable[[Item], Result], items: Sequence[tuple[bytes, Item]]) -> list[Result]:
    results, rows = [], []
    for key, item in items:
        doubts = _doubts
        results.append(task(item))
        if _doubts == doubts:
            key, value = label.encode() + key, pickle.dumps(results[-1], 5)
            rows.append((key, _today(), crc32(value, crc32(key)), value))
    if rows:
        with _store() as store:
            store.executemany("REPLACE INTO results VALUES (?, ?, ?, ?)", rows)
            store.execute("DELETE FROM results WHERE used < ?", [_today() - KEPT_DAYS])
    return results


def do_not_keep() -> None:
    """For a task whose result does not follow from its key, as when a file has changed since the key was taken."""
    global _doubts
    _doubts += 1


class _Records(pickle.Unpickler):
    """Makes only plain values and the package's own records, so that nothing in the store can run as code."""

    @staticmethod
    @cache
    def find_class(module: str, name: str) -> Any:
        kind = vars(sys.modules[module])[name]
        is_record = module.startswith("generator.") and kind.__module__ == module and hasattr(kind, "_fields")
        if kind is Problem or (is_record and "__call__" not in vars(kind)):
            return kind
        if f"{module.partition('.')[0]}.{name.replace('Windows', 'Posix')}" in _VALUES:
            return kind
        raise pickle.UnpicklingError(name)


def _store() -> AbstractContextManager[sqlite3.Connection]:
    """Another version's store is of no use, unless that version is still running."""
    path = cache_folder() / "builds" / f"{code_version()}.sqlite"
    with suppress(OSError):
        for other in () if path.exists() else path.parent.glob("*.sqlite*"):
            with suppress(OSError):
                if abs(time.time() - other.stat().st_mtime) > 3600:
                    other.unlink()
    return opened(path, _SCHEMA)


def _today() -> int:
    return int(time.time() // 86_400)
