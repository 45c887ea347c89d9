"""The JSON in a model's reply."""

import json
import re
from typing import Any

_THINKING = re.compile(r"\A.*</(?:think|thinking|thought|reasoning)>|<(?:think|thinking|thought|reasoning)>.*", re.S)


class UnreadableReply(Exception):
    """The reply is not in the shape that was asked for. The message says how."""


def json_in(reply: str, key: str) -> dict[str, Any]:
    """The reply's last object with `key`, without any thinking, code fence or chatter around it."""
    text, decoder, found, position = _THINKING.sub("", reply), json.JSONDecoder(strict=False), None, 0
    while (start := text.find("{", position)) >= 0:
        try:
            value, position = decoder.raw_decode(text, start)
        except RecursionError:
            break
        except ValueError:
            position = start + 1
            continue
        if key in value:
            found = value
        else:
            position = start + 1
    if found is None:
        raise UnreadableReply(f'the reply holds no valid JSON object with a "{key}"')
    return dict(found)
