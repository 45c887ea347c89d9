"""A message to a model, and its reply."""

import re
from typing import NamedTuple

Message = dict[str, str]


class Reply(NamedTuple):
    text: str
    cut_short: bool = False
    declined: bool = False


def without_control_tokens(text: str) -> str:
    """A server reads "<|im_start|>" or "[INST]" in a message as the start of another turn."""
    return re.sub(r"<(?=[|｜/A-Za-z])|\[(?=/?[A-Z_]{4,}\])", lambda mark: f"\\u{ord(mark[0]):04x}", text)
