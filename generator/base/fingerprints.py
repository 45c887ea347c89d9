"""A short digest of any value, and of the code that is running."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path, PurePath
from typing import Any, Generic, TypeVar, dataclass_transform

from msgspec import msgpack, to_builtins
from xxhash import xxh3_128, xxh3_128_digest

Item = TypeVar("Item")

digest = xxh3_128_digest
"""Of some bytes. It guards against chance, not against forgery."""


def fingerprint(value: object) -> bytes:
    """Values of one type with one fingerprint are alike. An object that is no record needs an `essence`."""
    try:
        return digest(_encode(value))
    except (UnicodeEncodeError, OverflowError):  # MessagePack has no lone surrogates and no huge numbers
        return digest(ascii(to_builtins(value, enc_hook=_essence)).encode())


def _essence(value: Any) -> object:
    return getattr(value, "essence", None) or (str(value) if isinstance(value, PurePath) else repr(value))


_encode = msgpack.Encoder(enc_hook=_essence).encode


@dataclass_transform(kw_only_default=True)
class Shared:
    """A large record that many values hold. Its fingerprint is taken once."""

    def __init__(self, **fields: object) -> None:
        vars(self).update(fields)
        self._values = tuple(fields.values())

    @property
    def _fields(self) -> list[str]:
        return list(type(self).__annotations__)

    @cached_property
    def essence(self) -> bytes:
        return fingerprint(self._values)


class Many(Generic[Item]):
    """Items whose fingerprints are wanted one by one as well as together."""

    def __init__(self, items: Iterable[Item]) -> None:
        self.items = list(items)
        self.keys = list(map(fingerprint, self.items))
        self.essence = fingerprint(self.keys)


@cache
def code_version() -> str:
    """Changes with any file of the package, with Python, and with the version of any library that is installed."""
    package, libraries = Path(__file__).parents[1], []
    for folder in sys.path:
        with suppress(OSError):
            libraries += [name for name in os.listdir(folder) if name.endswith((".dist-info", ".egg-info"))]  # noqa: PTH208
    version = xxh3_128(fingerprint((sys.version, sorted(libraries))))
    for folder, subfolders, names in os.walk(package):
        subfolders[:] = sorted(set(subfolders) - {"__pycache__", "samples"})
        for name in sorted(names):
            version.update(name.encode() + digest(Path(folder, name).read_bytes()))
    return version.hexdigest()[:16]
