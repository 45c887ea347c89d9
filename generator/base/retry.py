"""Trying a request again after a fault that waiting may mend."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import NamedTuple, TypeVar

_Answer = TypeVar("_Answer")


class Setback(NamedTuple):
    asked: float | None = None
    """The seconds that the server asked for."""
    stretch: float = 1
    """How many times longer than usual to pause."""


def retry(
    request: Callable[[], _Answer],
    setback_in: Callable[[_Answer], Setback | None],
    wait: Callable[[float, _Answer], None],
    pauses: Sequence[float],
    free_waits: int = 0,
) -> _Answer:
    """The first answer with no setback in it, or the last once `pauses` are spent. `wait` may raise, to give up.

    The first `free_waits` that the server asks for are taken as asked, and spend no pause.
    """
    left = list(pauses)
    while setback := setback_in(answer := request()):
        if free_waits and setback.asked is not None:
            free_waits -= 1
            wait(max(0.0, setback.asked), answer)
        elif left:
            wait(max(setback.asked or 0, left.pop(0) * setback.stretch), answer)
        else:
            break
    return answer


def retry_after(headers: Mapping[str, str]) -> float | None:
    """The seconds that a server asks to be left alone for. Negative when it names a time that has passed."""
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        if re.fullmatch(r"[0-9]+(\.[0-9]+)?", headers.get(name, "")):
            return float(headers[name]) * unit
    try:
        moment = parsedate_to_datetime(headers.get("retry-after", ""))
    except ValueError:
        return None
    return (moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds()
