"""The JSON in a model's reply."""

import json
import re
from typing import Any

from generator.language.cleaning import clean

_THINKING = re.compile(r"\A.*</(?:think|thinking|thought|reasoning)>|<(?:think|thinking|thought|reasoning)>.*", re.S)
# Two slips that can be read in one way only: a backslash that starts no escape, and a comma after the last line.
_BACKSLASH = re.compile(r'\\(["\\/bfnrt]|u[0-9a-fA-F]{4})?')
_LAST_COMMA = re.compile(r",(?=[ \t\r]*\n\s*[]}])")


class UnreadableReply(Exception):
    """The reply is not in the shape that was asked for. The message says how."""


def object_of(properties: dict[str, Any]) -> dict[str, Any]:
    """The schema of an object, in OpenAI's strict form."""
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def json_in(reply: str, key: str, *, only: bool = False) -> dict[str, Any]:
    """The reply's last object with `key`, without any thinking, code fence or chatter around it.

    Its text is cleaned as a scan's is, so TeX typed with one backslash or two comes out the same.
    With `only`, a second such object that differs, or a key given twice, makes the reply unreadable.
    """
    text = _BACKSLASH.sub(lambda mark: mark[0] if mark[1] else "\\\\", _LAST_COMMA.sub("", _THINKING.sub("", reply)))
    decoder = json.JSONDecoder(strict=False, object_pairs_hook=_said_once if only else None)
    found, position, fault = None, 0, ""
    while (start := text.find("{", position)) >= 0:
        position = start + 1
        try:
            value, end = decoder.raw_decode(text, start)
            if key in value:
                if only and found not in (None, _cleaned(value)):
                    raise UnreadableReply(f'the reply gives "{key}" twice')
                found, position = _cleaned(value), end
        except RecursionError:
            break
        except json.JSONDecodeError as error:
            if not fault and re.match(r'\s*["“]', text[position : position + 100]):
                fault = _fault(error)
        except ValueError:
            continue
    if found is None:
        raise UnreadableReply(f'the reply holds no valid JSON object with a "{key}"{fault}')
    return dict(found)


def _said_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(members := dict(pairs)) < len(pairs):
        raise UnreadableReply("the reply gives a key twice")
    return members


def _cleaned(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _cleaned(member) for name, member in value.items()}
    if isinstance(value, list):
        return [_cleaned(item) for item in value]
    return clean(value) if isinstance(value, str) else value


def _fault(error: json.JSONDecodeError) -> str:
    if error.msg.startswith("Unterminated") or not error.doc[error.pos :].strip("` \r\n"):
        return ": it stops part-way"
    if error.doc[error.pos] in "“”":
        return ": its quotation marks have been made curly, as a word processor does"
    return f": it breaks after {clean(error.doc[max(0, error.pos - 40) : error.pos + 1])}"
