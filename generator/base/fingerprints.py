"""A short digest of any value, and of the code that is running."""

import io
import os
import pickle
import sys
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

Record = TypeVar("Record", bound=type)

_SHARED: set[type] = set()


def shared(record: Record) -> Record:
    """Marks a kind of record that many values hold, so that a `Fingerprints` goes through each only once."""
    _SHARED.add(record)
    return record


class Fingerprints(pickle.Pickler):
    """Values with one fingerprint are alike. Equal sets can have two, so hand over sorted lists.

    A heavy record may have an `essence`, which then stands for it.
    """

    def __init__(self) -> None:
        super().__init__(file := io.BytesIO(), 5)
        # Without this, the bytes would depend on which equal objects happen to be one object.
        self.fast = True
        self._file, self._inner = file, cache(Fingerprints)
        self._shared: dict[int, tuple[bytes, object]] = {}

    def __call__(self, value: object) -> bytes:
        self._file.seek(0)
        self._file.truncate()
        self.dump(value)
        return sha256(self._file.getvalue()).digest()

    def __reduce__(self) -> Any:
        return Fingerprints, ()

    def reducer_override(self, value: Any) -> Any:
        """Pickle asks about all but the built-in types. Nothing is unpickled, so `tuple` only holds the place."""
        kind: Any = type(value)
        if known := self._shared.get(id(value)):
            return tuple, known[:1]
        if hasattr(kind, "essence"):
            parts = value.essence
        elif isinstance(value, tuple):
            parts = kind.__name__, *value
        else:
            return NotImplemented
        if kind in _SHARED:
            # The value is held so that its id stays its own.
            self._shared[id(value)] = self._inner()(parts), value
            return tuple, self._shared[id(value)][:1]
        return tuple, parts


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
