"""One run's conversation with an OpenAI-compatible server, in bounded time.

It speaks HTTP itself, as OpenAI's SDK adds keys and headers from the environment to a request for any server.
"""

import json
import re
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures import Future
from textwrap import shorten
from threading import Thread
from typing import Any

import httpx

from generator import __version__
from generator.base.retry import Setback, retry
from generator.base.settings import ModelSettings
from generator.base.text import count_of, one_line
from generator.llm.failures import (
    ContextTooSmall,
    RequestFailed,
    ServerError,
    ServerFailure,
    StoryDeclined,
    server_error,
)
from generator.llm.messages import Message, Reply

_TIMEOUTS_IN_A_PIECE = 10
_MOST_WAITING = 120
_PAUSES = (0.5, 2.0)
_MOST_RATE_LIMITS = 5
# A story takes about 1,300 tokens. The rest is for models that think first.
_REPLY_LIMIT = 8_000
# With less than this share of its limit, a reply has no chance of reaching its end.
_LEAST_SHARE_OF_LIMIT = 1 / 8
# English runs at four or five. A server that counts this few has cut the prompt without saying so.
_MOST_CHARACTERS_A_TOKEN = 6.5
_SHORTEST_SECRET = 8
# What a gateway puts where the reply should be.
_EXCUSE = re.compile(r"[^{]{0,200}(?:overloaded|try again|rate limit|unavailable|at capacity)[^{]{0,200}|", re.I)


class Server:
    def __init__(self, model: ModelSettings, key: str, sleep: Callable[[float], None] = time.sleep) -> None:
        self._model, self._key, self._sleep = model, key, sleep
        self._client = self._open()
        self.renew()
        # What to try, best first. Whatever the server refuses is dropped for the rest of the run.
        self._formats = ["json_schema", "json_object"]
        self._limit_names = ["max_tokens", "max_completion_tokens"]
        self._has_system_role = True
        self._spent: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._purpose = ""

    def cost(self) -> str:
        """What each purpose has taken, as a sentence. Empty before the first request."""
        parts = [
            f"{purpose}, "
            + (f"{spent['in']:,} in and {spent['out']:,} out" if spent["in"] + spent["out"] else "none reported")
            + f" for {count_of(spent['requests'], 'request')}"
            for purpose, spent in self._spent.items()
        ]
        return f"Tokens: {'; '.join(parts)}." if parts else ""

    def renew(self) -> None:
        """Start the allowances for time and waiting again. A run of any length calls this before each piece."""
        self._time_left = float(self._model.timeout * _TIMEOUTS_IN_A_PIECE)
        self._waiting_left = float(_MOST_WAITING)

    def ask(
        self,
        messages: list[Message],
        schema: dict[str, Any] | None,
        *,
        purpose: str = "writing",
        reply_limit: int = _REPLY_LIMIT,
    ) -> Reply:
        """With no schema, any JSON is asked for. Raises ServerFailure once there is nothing left to try."""
        limit, lowered_for, self._purpose = reply_limit, None, purpose

        def send() -> Reply | ServerError:
            """At once again for as long as the request can be changed to suit the server."""
            nonlocal limit, lowered_for
            while isinstance(answer := self._send(sent := self._request(messages, schema, limit)), ServerError):
                if self._limit_names and (lower := answer.lower_limit(limit)) >= reply_limit * _LEAST_SHARE_OF_LIMIT:
                    limit, lowered_for = lower, answer
                elif answer.is_out_of_credit or answer.status == 429 or not self._adapt(answer, sent):
                    break
            return answer

        answer = retry(send, _setback_in, self._wait, _PAUSES, _MOST_RATE_LIMITS)
        if isinstance(answer, ServerError):
            raise self._failure(answer)
        if answer.cut_short and lowered_for and (lowered_for.is_out_of_credit or lowered_for.is_overflow):
            raise self._failure(lowered_for)
        return answer

    def _open(self) -> httpx.Client:
        key = {"Authorization": f"Bearer {self._key}"} if self._key else {}
        headers = {"User-Agent": f"Broadsheet/{__version__}"} | key
        return httpx.Client(base_url=self._model.url, headers=headers, follow_redirects=True)

    def _request(self, messages: list[Message], schema: dict[str, Any] | None, limit: int) -> dict[str, Any]:
        request: dict[str, Any] = {"model": self._model.name, "messages": messages}
        if not self._has_system_role and messages[0]["role"] == "system":
            opening = {"role": "user", "content": f"{messages[0]['content']}\n\n{messages[1]['content']}"}
            request["messages"] = [opening, *messages[2:]]
        if self._limit_names:
            request[self._limit_names[0]] = limit
        if self._model.temperature is not None:
            request["temperature"] = self._model.temperature
        if schema and "json_schema" in self._formats:
            strict = {"name": self._purpose.replace(" ", "_"), "strict": True, "schema": schema}
            request["response_format"] = {"type": "json_schema", "json_schema": strict}
        elif "json_object" in self._formats:
            request["response_format"] = {"type": "json_object"}
        return request

    def _send(self, request: dict[str, Any]) -> Reply | ServerError:
        try:
            response = self._post(request)
        except httpx.RequestError as error:
            return ServerError(0, str(error))
        try:
            body = json.loads(response.content)
        except (ValueError, RecursionError):
            body = response.text
        if isinstance(body, list) and body:  # Gemini's errors
            body = body[0]
        if not response.is_success:
            details = body.get("error", body) if isinstance(body, dict) else body
            return server_error(response.status_code, details, response.headers)
        if isinstance(body, str) and _EXCUSE.fullmatch(body.strip()):
            return ServerError(502, body.strip() or "the answer holds no reply")
        if not isinstance(body, dict):
            raise ServerFailure("its answer is not a chat completion. Check model.url, which usually ends in /v1")
        return self._read(body, response.headers, sum(len(message["content"]) for message in request["messages"]))

    def _post(self, request: dict[str, Any]) -> httpx.Response:
        """The client's timeout starts again at every byte, and some servers send spaces while they work."""
        limit, started = min(self._model.timeout, self._time_left), time.monotonic()
        if limit <= 0:
            raise self._too_slow(limit)
        outcome: Future[httpx.Response] = Future()

        def call() -> None:
            timeout = httpx.Timeout(limit + 1, connect=10)
            try:
                outcome.set_result(self._client.post("chat/completions", json=request, timeout=timeout))
            except Exception as error:
                outcome.set_exception(error)

        self._spent[self._purpose]["requests"] += 1
        Thread(target=call, daemon=True).start()
        try:
            return outcome.result(limit)
        except TimeoutError:
            self._client.close()
            self._client = self._open()
            raise self._too_slow(limit) from None
        finally:
            self._time_left -= time.monotonic() - started

    def _read(self, body: dict[str, Any], headers: httpx.Headers, characters_sent: int) -> Reply | ServerError:
        counted = self._count(body.get("usage"))
        match body:
            case {"error": error} if error:
                return server_error(200, error, headers)
            case {"choices": [{"error": error}, *_]} if error:
                return server_error(200, error, headers)
            case {"choices": [{"message": dict(message)} as choice, *_]} if choice.get("finish_reason") != "error":
                if counted and characters_sent / counted > _MOST_CHARACTERS_A_TOKEN:
                    raise _context_too_small(f"it read only {counted:,} tokens of about {characters_sent // 4:,}")
                ending = choice.get("finish_reason")
                declined = bool(message.get("refusal")) or ending == "content_filter"
                text = self._without_key(_text_of(message.get("content"))).strip()
                if declined or ending == "length" or not _EXCUSE.fullmatch(text):
                    return Reply(text, ending == "length", declined)
                return ServerError(502, text or "the reply was empty")
        return ServerError(502, "the answer holds no reply")

    def _count(self, usage: Any) -> int:
        """Add a reply's tokens to the run's, and return its prompt's."""
        counts = [usage.get(name) if isinstance(usage, dict) else 0 for name in ("prompt_tokens", "completion_tokens")]
        prompt, reply = (count if isinstance(count, int) and count > 0 else 0 for count in counts)
        self._spent[self._purpose].update({"in": prompt, "out": reply})
        return prompt

    def _adapt(self, error: ServerError, request: dict[str, Any]) -> bool:
        """Give up a parameter that the server may have refused. False when that cannot help."""
        if error.status in (0, 401, 403) or self._refuses_temperature(error):
            return False
        if self._limit_names and error.is_about_limit:
            del self._limit_names[0]
        elif self._has_system_role and error.mentions(
            r"(system|developer)\W+(role|message|instruction)|role\b.*system"
        ):
            self._has_system_role = False
        elif "response_format" in request and (
            error.mentions(r"response.format|json.(schema|object|mode)|structured.output|grammar")
            or (error.is_bad_request and not (error.is_overflow or _is_moderation(error)))
        ):
            self._formats.remove(request["response_format"]["type"])
        else:
            return False
        return True

    def _refuses_temperature(self, error: ServerError) -> bool:
        return self._model.temperature is not None and error.is_bad_request and error.mentions("temperature")

    def _wait(self, seconds: float, error: Reply | ServerError) -> None:
        if isinstance(error, ServerError) and seconds > min(self._waiting_left, self._time_left):
            raise ServerFailure(f"it is busy for longer than Broadsheet will wait ({self._describe(error)})")
        self._waiting_left -= seconds
        self._time_left -= seconds
        self._sleep(seconds)

    def _too_slow(self, limit: float) -> ServerFailure:
        if limit < self._model.timeout:
            spent = f"it used up the {self._model.timeout * _TIMEOUTS_IN_A_PIECE:,} seconds that one piece may take"
        else:
            spent = f"it gave no reply in {limit:,g} s"
        return RequestFailed(f"{spent}. If the model is just slow, raise model.timeout")

    def _failure(self, error: ServerError) -> ServerFailure:
        said = self._describe(error)
        if error.is_out_of_credit:
            return ServerFailure(f"the account is out of credit ({said})")
        if self._refuses_temperature(error):
            return ServerFailure(f"it refused the temperature ({said}). Remove model.temperature")
        if _is_moderation(error):
            return StoryDeclined(f"its content filter stopped the request ({said})")
        if error.status in (401, 403):
            # Its own words are left out: they often quote part of the key.
            fix = f"Check the key in {self._model.key_env}" if self._key else "Name a key's variable in model.key_env"
            return ServerFailure(f"it refused access (HTTP {error.status}). {fix}")
        if error.is_overflow and error.status == 429:
            return ContextTooSmall(f"the request is larger than the account's rate limit allows ({said})")
        if error.is_overflow:
            return _context_too_small(said)
        if error.status == 0:
            return ServerFailure(f"it could not be reached ({said}). Check that it is running, and model.url")
        if error.status in (404, 405):
            return ServerFailure(f"{said}. Check model.name, and model.url, which usually ends in /v1")
        return ServerFailure(said) if error.status == 429 else RequestFailed(said)

    def _describe(self, error: ServerError) -> str:
        message = error.message
        if self._key:
            message = re.sub(rf"(?<!\w){re.escape(self._key)}(?!\w)|\S+\*{{3}}\S*", "[key]", self._without_key(message))
        words = shorten(one_line(message), 200, placeholder="…").rstrip(".")
        return ": ".join(filter(None, [f"HTTP {error.status}" if error.status else "", words])) or "no answer"

    def _without_key(self, text: str) -> str:
        """A very short key is a placeholder for a local server, and may well be a word."""
        return text.replace(self._key, "[key]") if len(self._key) >= _SHORTEST_SECRET else text


def _setback_in(answer: Reply | ServerError) -> Setback | None:
    if isinstance(answer, Reply) or not answer.may_pass:
        return None
    # A rate limit is counted by the minute, so a moment's pause would not lift it.
    return Setback(answer.retry_after, 10 if answer.status == 429 else 1)


def _is_moderation(error: ServerError) -> bool:
    return error.mentions(r"content.(filter|policy|management)|moderation|flagged")


def _context_too_small(detail: str) -> ContextTooSmall:
    fix = (
        "Give the model a longer context: OLLAMA_CONTEXT_LENGTH for Ollama, -c for llama.cpp, --max-model-len for vLLM"
    )
    return ContextTooSmall(f"the prompt did not fit its context ({detail}). {fix}")


def _text_of(content: Any) -> str:
    """Some servers send a list of parts, with the model's thinking in parts of its own."""
    if isinstance(content, list):
        return "".join(str(p.get("text", "")) for p in content if isinstance(p, dict) and p.get("type") == "text")
    return content if isinstance(content, str) else ""
