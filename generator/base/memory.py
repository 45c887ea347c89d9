"""The results of earlier work, each under the fingerprint of all that went into it.

A result is true of its fingerprint wherever and whenever it was made, so newspapers and commands share one store and
nothing is ever invalidated. Whatever goes wrong with the store costs only time, and nothing in it can run as code.
"""

import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any, TypeVar, get_type_hints

from msgspec import DecodeError, msgpack
from xxhash import xxh3_64_digest, xxh3_64_intdigest

from generator.base.cache import KEPT_DAYS, cache_folder
from generator.base.database import by_key, opened
from generator.base.fingerprints import code_version, digest, fingerprint
from generator.base.workers import Workers

Item = TypeVar("Item")
Result = TypeVar("Result")

_ALONE = Workers(1)
# Up to this many new results hold on to their bulk, which is quicker than reading it back.
_MOST_HELD = 5_000
_SCHEMA = """
PRAGMA page_size = 8192; PRAGMA auto_vacuum = FULL;
CREATE TABLE IF NOT EXISTS results (key BLOB UNIQUE, used INTEGER, checksum BLOB, value BLOB);
CREATE INDEX IF NOT EXISTS by_use ON results (used)
"""

_path = lru_cache(maxsize=16)(Path)
_doubts = 0


class Bulk:
    """A part of a result that is large and seldom wanted. It stays in the store until it is."""

    __slots__ = ("content", "essence")

    def __init__(self, content: bytes = b"", essence: bytes = b"") -> None:
        self.content, self.essence = content, essence or digest(content)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Bulk) and self.essence == other.essence

    def __hash__(self) -> int:
        return hash(self.essence)

    def read(self, make_again: Callable[[], "Bulk"]) -> bytes:
        if self.content:
            return self.content
        for _, stored in _load([self.essence]):
            if digest(stored) == self.essence:
                return stored
        made = make_again()
        _save({made.essence: made.content})
        return made.content


def remembered(
    label: str,
    task: Callable[[Item], Result],
    items: Sequence[Item],
    keys: Sequence[bytes] | None = None,
    workers: Workers = _ALONE,
    holds: Callable[[Result], bool] | None = None,
) -> list[Result]:
    """`workers.map`, but an item that has been met before gets its old result, if that still `holds`.

    `keys` may stand in for the items' fingerprints, and must cover all that the task takes from them. A result is read
    back as the type that the task is declared to return.
    """
    if not items:
        return []
    prefix, decode, known = label.encode(), _decoder(task.func if isinstance(task, partial) else task), {}
    keys = [prefix + key for key in keys or map(fingerprint, items)]
    for key, value in _load(list(dict.fromkeys(keys))):
        with suppress(DecodeError):
            known[key] = decode(value)
    if holds:
        known = {key: result for key, result in known.items() if holds(result)}
    if missing := [(key, item) for key, item in dict(zip(keys, items, strict=True)).items() if key not in known]:
        made = workers.in_batches(label, partial(_do_and_keep, task, len(missing) > _MOST_HELD), missing)
        known.update(zip(dict(missing), made, strict=True))
    return list(map(known.__getitem__, keys))


def do_not_keep() -> None:
    """For a task whose result does not follow from its key, as when a file has changed since the key was taken."""
    global _doubts
    _doubts += 1


def _do_and_keep(task: Callable[[Item], Result], lets_go: bool, items: Sequence[tuple[bytes, Item]]) -> list[Result]:
    results, values, bulks = [], {}, list[Bulk]()

    def set_aside(part: Path | Bulk) -> str | bytes:
        if isinstance(part, Path):
            return str(part)
        if part.content:
            bulks.append(part)
        return part.essence

    for key, item in items:
        doubts = _doubts
        results.append(task(item))
        if _doubts == doubts:
            with suppress(UnicodeEncodeError, OverflowError):
                values[key] = msgpack.encode(results[-1], enc_hook=set_aside)
    _save(values | {bulk.essence: bulk.content for bulk in bulks})
    if lets_go and bulks and any(_load([bulks[0].essence])):
        for bulk in bulks:
            bulk.content = b""
    return results


@lru_cache(maxsize=32)
def _decoder(task: Callable[..., Any]) -> Callable[[bytes], Any]:
    def restored(kind: type, value: Any) -> Path | Bulk:
        return Bulk(b"", value) if kind is Bulk else _path(value)

    return msgpack.Decoder(get_type_hints(task)["return"], dec_hook=restored).decode


def _load(keys: Sequence[bytes]) -> Iterator[tuple[bytes, bytes]]:
    today = _today()
    for among, some in by_key(keys):
        rows = []
        with _store() as store:
            rows = store.execute(f"SELECT key, used, checksum, value FROM results WHERE {among}", some).fetchall()
            if any(type(row[1]) is not int or abs(today - row[1]) > KEPT_DAYS // 4 for row in rows):
                store.execute(f"UPDATE results SET used = {today} WHERE {among}", some)
        for key, _, checksum, value in rows:
            if type(key) is type(value) is bytes and checksum == _checksum(key, value):
                yield key, value


def _save(values: Mapping[bytes, bytes]) -> None:
    if values:
        today = _today()
        rows = [(key, today, _checksum(key, value), value) for key, value in values.items()]
        with _store() as store:
            store.executemany("REPLACE INTO results VALUES (?, ?, ?, ?)", rows)
            store.execute("DELETE FROM results WHERE used < ?", [today - KEPT_DAYS])


def _checksum(key: bytes, value: bytes) -> bytes:
    return xxh3_64_digest(value, xxh3_64_intdigest(key))


def _store() -> AbstractContextManager[sqlite3.Connection]:
    return opened(_store_in(cache_folder(), code_version()), _SCHEMA)


@cache
def _store_in(folder: Path, version: str) -> Path:
    """Another version's store is of no use, unless that version is still running."""
    path = folder / "builds" / f"{version}.sqlite"
    with suppress(OSError):
        for other in () if path.exists() else path.parent.glob("*.sqlite*"):
            with suppress(OSError):
                if abs(time.time() - other.stat().st_mtime) > 3600:
                    other.unlink()
    return path


def _today() -> int:
    return int(time.time() // 86_400)
