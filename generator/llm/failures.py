"""What a server's error means. Servers agree on little, so this reads status, code and wording together."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from generator.base.retry import retry_after


class ServerFailure(Exception):
    """The server gave no reply to this request. The message is for the user: the cause, then the fix."""


class ContextTooSmall(ServerFailure):
    """A shorter prompt could still work."""


class RequestFailed(ServerFailure):
    """It timed out, or failed for no reason that is known. The cause could lie in this request alone."""


class NoVerdict(RequestFailed):
    """Nothing that was to be judged may be published."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"the second reading gave no verdict ({cause})")


class StoryDeclined(ServerFailure):
    """A content filter stopped this request. One about other papers could still work."""


@dataclass(frozen=True)
class ServerError:
    status: int
    """The one inside the body when HTTP said 200, and 0 when there was no answer."""
    message: str
    codes: str = ""
    """The body's `code`, `type` and `param`."""
    retry_after: float | None = None

    def mentions(self, pattern: str) -> bool:
        return bool(re.search(pattern, f"{self.codes} {self.message}", re.I))

    @property
    def is_bad_request(self) -> bool:
        return self.status in (400, 415, 422, 501)

    @property
    def is_out_of_credit(self) -> bool:
        return self.status == 402 or self.mentions(
            r"insufficient.(quota|credit|balance)|credit balance|spend(ing)?.(cap|limit)"
        )

    @property
    def is_overflow(self) -> bool:
        return self.status == 413 or self.mentions(
            r"context.(size|length|window)|(prompt|input|request) (is )?too (long|large)"
        )

    @property
    def may_pass(self) -> bool:
        is_passing = self.status in (0, 408, 409, 429) or self.status >= 500
        return is_passing and not (self.is_overflow or self.is_out_of_credit)

    @property
    def is_about_limit(self) -> bool:
        return self.mentions(r"max_(completion_|new_)?tokens|\d (in the (completion|output)|output tokens)")

    def lower_limit(self, limit: int) -> int:
        """A reply limit to try next, when this says that `limit` is too high. Otherwise 0."""
        # An allowance by the minute counts the reply's limit too, and no wait makes room for one request above it.
        if self.is_overflow and (allowance := re.search(r"Limit (\d{1,9}), Requested (\d{1,9})", self.message)):
            return limit - excess if (excess := int(allowance[2]) - int(allowance[1])) > 0 else 0
        if not self.is_about_limit:
            return 0
        message = re.sub(r"(?<=\d),(?=\d{3})", "", self.message)
        stated = re.search(r"(?:afford|at most|less than or equal to)\W+(\d{1,9})", message)
        context = re.search(r"context length is (\d{1,9})", message)
        # vLLM's "at least" is only where it stopped counting.
        prompt = re.search(r"(?<!at least )\b(\d{1,9}) (?:in the messages|input tokens|of text input)", message)
        room = int(stated[1]) if stated else int(context[1]) - int(prompt[1]) if context and prompt else limit
        if room < limit:
            return room
        return limit * 2 // 3 if re.search(rf"\b{limit}\b|fewer|too (large|high)", message) else 0


def server_error(status: int, body: Any, headers: Mapping[str, str]) -> ServerError:
    """From the `error` member of a reply, or whatever the server sent in its place."""
    details = body if isinstance(body, dict) else {"message": body}
    message = str(details.get("message") or details.get("detail") or "")
    if status == 200:
        code = str(details.get("code"))
        status = int(code) if re.fullmatch("[45][0-9][0-9]", code) else 502
    # OpenRouter keeps the provider's own words here.
    if isinstance(metadata := details.get("metadata"), dict) and metadata.get("raw"):
        message += f": {metadata['raw']}"
    codes = " ".join(str(details.get(name) or "") for name in ("code", "type", "param"))
    # Gemini gives its wait in the body.
    delay = re.search(r"'retryDelay': '(\d{1,9}(?:\.\d+)?)s'", str(details.get("details")))
    wait = float(delay[1]) if delay else retry_after(headers)
    return ServerError(status, "" if message.lstrip().startswith("<") else message, codes, wait)
