"""Trying a request again after a fault that waiting may mend."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from math import inf
from typing import NamedTuple, TypeVar, cast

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
    from tenacity import RetryCallState, Retrying, retry_if_result

    left = list(pauses)

    def answer_in(state: RetryCallState) -> _Answer:
        assert state.outcome
        return cast(_Answer, state.outcome.result())

    def pause(state: RetryCallState) -> float:
        nonlocal free_waits
        asked, stretch = setback_in(answer_in(state)) or Setback()
        if free_waits and asked is not None:
            free_waits -= 1
            return max(0.0, asked)
        return max(asked or 0, left.pop(0) * stretch) if left else inf

    retrying = Retrying(
        retry=retry_if_result(lambda answer: setback_in(answer) is not None),
        wait=pause,
        stop=lambda state: state.upcoming_sleep == inf,
        before_sleep=lambda state: wait(state.upcoming_sleep, answer_in(state)),
        sleep=lambda seconds: None,
        retry_error_callback=answer_in,
    )
    return retrying(request)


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
