"""A scan file as JSON, refused by name when it is broken or past the limits."""

import json
import re
import stat
import unicodedata
from functools import partial
from pathlib import Path
from typing import Any

from generator.base.errors import BroadsheetError, Problem
from generator.base.text import one_line
from generator.scans.values import FieldError, kind_of

MAX_BYTES = 2_000_000
MAX_DEPTH = 20

_NESTING = frozenset({dict, list})
_TOO_DEEP = f"is nested more than {MAX_DEPTH} levels deep. Flatten it."

# Decimals stay text: as a number, the arXiv id 2601.20530 would lose its last digit.
decode = partial(json.loads, parse_float=str, parse_constant=lambda _: None)


def read_bytes(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            message = "is not an ordinary file. Put the scan there as a file."
        elif status.st_size > MAX_BYTES:
            message = f"has {status.st_size:,} bytes and the limit is {MAX_BYTES:,}. Shorten it."
        else:
            with path.open("rb", buffering=0) as file:
                return file.readall()
    except OSError as error:
        message = f"cannot be read: {error.strerror}."
    raise BroadsheetError(Problem(path, message))


def parse_json(path: Path, content: bytes) -> dict[str, Any]:
    """The file's top-level object."""
    line = None
    try:
        data = decode(content, object_pairs_hook=_without_repeats)
        if not isinstance(data, dict):
            raise FieldError(f'holds {kind_of(data)}. A scan is one object: {{"paper": {{"title": "…"}}}}.')
        _check_depth(data)
        return data
    except UnicodeDecodeError as error:
        message, line = "is not UTF-8 text. Save it as UTF-8.", error.object.count(b"\n", 0, error.start) + 1
    except json.JSONDecodeError as error:
        message, line = f"is not valid JSON at column {error.colno}. {_json_advice(error)}", error.lineno
        if (text := error.doc.strip()) and "{" not in text:
            message, line = f'holds no scan, only text that starts "{one_line(text[:60])}". Make the scan again.', None
    except RecursionError:
        message = _TOO_DEEP
    except ValueError:
        message = "holds a number with thousands of digits. Remove it."
    except FieldError as error:
        message = str(error)
    raise BroadsheetError(Problem(path, message, line))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        seen = set()
        for key, _ in pairs:
            if key in seen:
                raise FieldError(f'has "{key[:60]}" twice in one object. Keep one.')
            seen.add(key)
    return fields


def _check_depth(data: dict[str, Any]) -> None:
    level: list[Any] = [data]
    for _ in range(MAX_DEPTH):
        inside = [value.values() if type(value) is dict else value for value in level]
        if not (level := [child for children in inside for child in children if type(child) in _NESTING]):
            return
    if any(level):
        raise FieldError(_TOO_DEEP)


def _json_advice(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if not error.doc.strip():
        return "The file is empty."
    if not after or error.msg.startswith("Unterminated"):
        return "The file stops part-way. Save the whole scan again."
    if not (odd := error.doc[error.pos]).isprintable() and "control character" not in error.msg:
        name = unicodedata.name(odd, "control character").lower()
        return f"It has an invisible {name}, as text from a web page or word processor may. Make each a plain space."
    if "trailing comma" in error.msg or (before.endswith(",") and after[0] in "]}"):
        return "Remove the comma before the closing bracket."
    if after.startswith("```"):
        return "Remove the ``` lines around the JSON."
    if after.startswith(("//", "/*", "#")):
        return "Remove the comment: JSON has none."
    if after[0] in "“”‘’'":
        return 'Use straight double quotes (").'
    if "escape" in error.msg:
        return "Write a backslash in text as two."
    if "control character" in error.msg:
        return r"Close the quotes, or write a line break in text as \n."
    if after.startswith(("True", "False", "None")):
        return "Write true, false and null in lower case."
    if not before:
        return "Remove the text before the first {."
    if error.msg == "Extra data":
        return "Remove the text after the last }. A file holds one scan."
    if "delimiter" in error.msg and before[-1] == '"' and error.doc[error.pos - 1] == '"':
        return r"Write a quotation mark inside text as \"."
    if "',' delimiter" in error.msg and before[-1].isdigit() and after[0] not in '"{[]}':
        return "Put this value in double quotes: it is not a plain number."
    if "',' delimiter" in error.msg:
        return "Add the comma or closing bracket that is missing before this."
    word = one_line(re.split(r'[,:}\]"\n]', after[:40])[0]) or after[0]
    if after.startswith(("...", "…")):
        return "Part of the scan was left out, with dots in its place. Make the scan again."
    if after[0] in ",]}":
        return f"A value is missing before this {after[0]}. Add one, or write null."
    if "':' delimiter" in error.msg:
        return "Add the colon that is missing after the key."
    return f'Put {word} in double quotes, as "{word}".'
