"""Single values of a scan, read as people and models really write them."""

import re
from collections.abc import Callable
from typing import Any

from generator.language.cleaning import clean

MAX_TEXT = 20_000
MAX_NAME = 300

_BOOLEANS = {"true": True, "yes": True, "y": True, "1": True, "false": False, "no": False, "n": False, "0": False}
_NO_ANSWER = frozenset({"", "na", "n/a", "not applicable", "null", "none"})
_NOT_KNOWN = re.compile(r"(?:unknown\b.*|n/?a|none|null|tbd|not (?:stated|specified|available)|n\.d\.|[-–?]*)", re.I)


class FieldError(Exception):
    """A field that makes its scan unusable. The message names the field and the fix."""


def read_text(value: Any, field: str, limit: int = MAX_TEXT, tidy: Callable[[str], str] = clean) -> str:
    """Text, a number, or a list of texts as one. Null is empty."""
    if isinstance(value, str):
        if len(value) > limit:
            raise FieldError(f"{field} has {len(value):,} characters and the limit is {limit:,}. Shorten it.")
        return tidy(value)
    if value is None:
        return ""
    if type(value) is int:
        return read_text(str(value), field, limit)
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        parts = [part for item in value if (part := read_text(item, field, limit, tidy))]
        if len(parts) > 1:
            parts = [part if part[-1] in ".!?。" else f"{part}." for part in parts]
        return read_text(" ".join(parts), field, limit, tidy)
    raise FieldError(f"{field} is {kind_of(value)}. Write it as text in double quotes.")


def read_list(value: Any, field: str, limit: int) -> list[tuple[str, Any]]:
    """Each item with its dotted path. A lone item stands for a list of one; nulls are passed over."""
    if not isinstance(value, list):
        return [] if value in (None, "", {}) else [(field, value)]
    if len(value) > limit:
        raise FieldError(f"{field} has {len(value):,} entries and the limit is {limit:,}. Remove some.")
    return [(f"{field}.{number}", item) for number, item in enumerate(value) if item is not None]


def read_boolean(value: Any, field: str) -> bool | None:
    """True or false, or None for null and "n/a"."""
    if value is None or isinstance(value, bool):
        return value
    word = str(value).strip().lower() if isinstance(value, str | int) else None
    if word in _NO_ANSWER:
        return None
    if word in _BOOLEANS:
        return _BOOLEANS[word]
    shown = kind_of(value) if word is None else f'"{clean(word[:40])}"'
    raise FieldError(f"{field} is {shown}. Write true or false.")


def read_year(value: Any) -> int | None:
    """A year from a number, or from text such as "2025" or "2025-06-01" that holds exactly one."""
    if type(value) is int:
        return value if 1000 <= value <= 2999 else None
    years = set(re.findall(r"(?<![\d.])[12][0-9]{3}(?!\d)", value)) if isinstance(value, str) else set()
    return int(years.pop()) if len(years) == 1 else None


def parse_venue(text: str) -> str:
    """The venue as given, with arXiv spelt one way and guesses such as "Unknown (…)" left out."""
    if means_unknown(text):
        return ""
    rest = re.sub(r"\([^()]*\)|arxiv(?:\.org)?|e?-?pre-?prints?|[\W\d]", "", text, flags=re.I)
    return "arXiv" if "arxiv" in text.lower() and not rest else text


def means_unknown(text: str) -> bool:
    """Whether the text is one of the ways to write that a field has no value."""
    return bool(_NOT_KNOWN.fullmatch(text))


def kind_of(value: Any) -> str:
    kinds = {dict: "an object", list: "a list", bool: "true or false", str: "text", type(None): "null"}
    return kinds.get(type(value), "a number")
