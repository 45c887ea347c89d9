"""Citations: the dotted paths by which a story points into a scan."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from generator.language.cleaning import clean
from generator.scans.paper import Scan

PATH = r"\w+(?:\.\w+)*"

_INDEX = re.compile("0|[1-9][0-9]{0,5}")


class Citation(NamedTuple):
    key: str
    """The name of a scan's copy in the story folder, such as `li2025`."""
    path: str

    def __str__(self) -> str:
        return f"[@{self.key} {self.path}]"


def resolve(scan: Scan, path: str) -> Any:
    """The JSON value at a dotted path. Raises LookupError when there is none."""
    value: Any = scan.data
    for step in path.split("."):
        if isinstance(value, dict):
            value = value[step]
        elif isinstance(value, list) and _INDEX.fullmatch(step):
            value = value[int(step)]
        else:
            raise KeyError(step)
    return value


def resolves(scan: Scan, path: str) -> bool:
    try:
        resolve(scan, path)
    except LookupError:
        return False
    return True


def texts_in(value: Any, tidy: Callable[[str], str] = clean) -> Iterator[str]:
    """Every text and number inside a JSON value, cleaned as readers see it."""
    if isinstance(value, dict | list):
        for child in value.values() if isinstance(value, dict) else value:
            yield from texts_in(child, tidy)
    elif value is not None and not isinstance(value, bool):
        yield tidy(str(value))


def is_within(path: str, field: str) -> bool:
    """Whether a path names a field or some part of it."""
    return f"{path}.".startswith(f"{field}.")
