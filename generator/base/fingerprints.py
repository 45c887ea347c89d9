"""A short digest of any value, and of the code that is running."""

import marshal
import os
import pickle
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import fields, is_dataclass
from datetime import date, tzinfo
from functools import cache
from hashlib import sha256
from operator import attrgetter
from pathlib import Path, PurePath
from typing import Any, TypeVar

Record = TypeVar("Record", bound=type)

_ATOMS = {str, bytes, int, float, bool, type(None)}
_SPELT = (str, date, PurePath, tzinfo)
_SHARED: set[type] = set()


def shared(record: Record) -> Record:
    """Marks a kind of record that many values hold, so that a `Fingerprints` goes through each only once."""
    _SHARED.add(record)
    return record


class Fingerprints:
    """Values with one fingerprint are alike. A heavy record may have an `essence`, which then stands for it."""

    def __init__(self) -> None:
        self._shared: dict[int, tuple[bytes, object]] = {}

    def __call__(self, value: object) -> bytes:
        return _digest(self._plain(value))

    def _plain(self, value: Any) -> object:
        """As nested lists that name their types. Pickle would do, but takes four times as long over records."""
        if known := self._shared.get(id(value)):
            return known[0]
        kind: Any = type(value)
        if (parts_of := _parts_of(kind)) is None:
            return kind.__name__, repr(value) if isinstance(value, _SPELT) else pickle.dumps(value)
        plain = [kind.__name__, *[it if type(it) in _ATOMS else self._plain(it) for it in parts_of(value)]]
        # The value is held so that its id stays its own.
        return self._shared.setdefault(id(value), (_digest(plain), value))[0] if kind in _SHARED else plain


@cache
def _parts_of(kind: type) -> Callable[[Any], Iterable[object]] | None:
    if hasattr(kind, "essence"):
        return attrgetter("essence")
    if is_dataclass(kind):
        names = [field.name for field in fields(kind)]
        return lambda record: [getattr(record, name) for name in names]
    return dict.items if issubclass(kind, dict) else iter if issubclass(kind, tuple | list) else None


def _digest(plain: Any) -> bytes:
    # In later versions the bytes depend on which equal objects happen to be one object.
    return sha256(marshal.dumps(plain, 2)).digest()


@cache
def code_version() -> str:
    """Changes with any file of the package, with Python, and with the version of any library that is installed."""
    package, libraries = Path(__file__).parents[1], []
    for folder in sys.path:
        with suppress(OSError):
            libraries += [name for name in os.listdir(folder) if name.endswith((".dist-info", ".egg-info"))]  # noqa: PTH208
    digest = sha256(repr((sys.version, sorted(libraries))).encode())
    for folder, subfolders, names in os.walk(package):
        subfolders[:] = sorted(set(subfolders) - {"__pycache__", "samples"})
        for name in sorted(names):
            digest.update(name.encode() + sha256(Path(folder, name).read_bytes()).digest())
    return digest.hexdigest()[:16]
