"""One run's conversation with an OpenAI-compatible server, in bounded time. Only this module uses the network."""

import json
import re
import time
from collections.abc import Callable
from concurrent.futures import Future
from textwrap import shorten
from threading import Thread
from typing import Any, NamedTuple

import openai

from generator.base.settings import ModelSettings
from generator.base.text import one_line
from generator.llm.failures import ContextTooSmall, ServerError, ServerFailure, StoryDeclined, server_error
from generator.llm.messages import Message

_TIMEOUTS_IN_A_RUN = 10
_MOST_WAITING = 120
_PAUSES = (0.5, 2.0)
_MOST_RATE_LIMITS = 5
# A story takes about 1,300 tokens. The rest is for models that think first.
_REPLY_LIMIT = 8_000
# English runs at four or five. A server that counts this few has cut the prompt without saying so.
_MOST_CHARACTERS_A_TOKEN = 6.5
_SHORTEST_SECRET = 8


class Reply(NamedTuple):
    text: str
    cut_short: bool
    declined: bool


class Server:
    def __init__(self, model: ModelSettings, key: str, sleep: Callable[[float], None] = time.sleep) -> None:
        self._model, self._key, self._sleep = model, key, sleep
        # Given no key, the SDK would send OPENAI_API_KEY to whichever server this is.
        self._client = openai.OpenAI(base_url=model.url, api_key=key or "none", max_retries=0)
        self._time_left = float(model.timeout * _TIMEOUTS_IN_A_RUN)
        self._waiting_left = float(_MOST_WAITING)
        # What to try, best first. Whatever the server refuses is dropped for the rest of the run.
        self._formats = ["json_schema", "json_object"]
        self._limit_names = ["max_tokens", "max_completion_tokens"]
        self._has_system_role = True
        self.requests = self.prompt_tokens = self.reply_tokens = 0

    def ask(self, messages: list[Message], schema: dict[str, Any]) -> Reply:
        """Raises ServerFailure once there is nothing left to try."""
        pauses, rate_limits = iter(_PAUSES), 0
        while isinstance(answer := self._send(messages, schema), ServerError):
            if answer.is_out_of_credit:
                raise ServerFailure(f"the account is out of credit ({self._describe(answer)})")
            if answer.status != 429 and self._adapt(answer):
                continue
            if not answer.may_pass or answer.is_overflow:
                raise self._failure(answer)
            if answer.retry_after is not None and rate_limits < _MOST_RATE_LIMITS:
                rate_limits += 1
                self._wait(max(0.0, answer.retry_after), answer)
            elif pause := next(pauses, None):
                # A rate limit is counted by the minute, so a moment's pause would not lift it.
                self._wait(pause * (10 if answer.status == 429 else 1), answer)
            else:
                raise self._failure(answer)
        return answer

    def _send(self, messages: list[Message], schema: dict[str, Any]) -> Reply | ServerError:
        request: dict[str, Any] = {"model": self._model.name, "messages": messages}
        if not self._has_system_role:
            opening = {"role": "user", "content": f"{messages[0]['content']}\n\n{messages[1]['content']}"}
            request["messages"] = [opening, *messages[2:]]
        if self._limit_names:
            request[self._limit_names[0]] = _REPLY_LIMIT
        if self._formats:
            request["response_format"] = {"type": self._formats[0]}
            if self._formats[0] == "json_schema":
                request["response_format"]["json_schema"] = {"name": "story", "strict": True, "schema": schema}
        try:
            response = self._post(request)
        except openai.APIStatusError as error:
            return server_error(error.status_code, error.body, error.response.headers)
        except openai.APIConnectionError as error:
            return ServerError(0, str(error.__cause__ or ""))
        return self._read(response, sum(len(message["content"]) for message in messages))

    def _post(self, request: dict[str, Any]) -> Any:
        """The SDK's timeout starts again at every byte, and some servers send spaces while they work."""
        limit, started = min(self._model.timeout, self._time_left), time.monotonic()
        if limit <= 0:
            raise self._too_slow(limit)
        outcome: Future[Any] = Future()

        def call() -> None:
            completions, timeout = self._client.chat.completions, openai.Timeout(limit + 1, connect=10)
            try:
                outcome.set_result(completions.with_raw_response.create(**request, timeout=timeout).http_response)
            except Exception as error:
                outcome.set_exception(error)

        self.requests += 1
        Thread(target=call, daemon=True).start()
        try:
            return outcome.result(limit)
        except TimeoutError:
            self._client.close()
            raise self._too_slow(limit) from None
        finally:
            self._time_left -= time.monotonic() - started

    def _read(self, response: Any, characters_sent: int) -> Reply | ServerError:
        try:
            body = json.loads(response.content)
        except (ValueError, RecursionError):
            body = None
        if not isinstance(body, dict):
            raise ServerFailure("its answer is not a chat completion. Check model.url, which usually ends in /v1")
        counted = self._count(body.get("usage"))
        match body:
            case {"error": error} if error:
                return server_error(200, error, response.headers)
            case {"choices": [{"error": error}, *_]} if error:
                return server_error(200, error, response.headers)
            case {"choices": [{"message": dict(message)} as choice, *_]} if choice.get("finish_reason") != "error":
                if counted and characters_sent / counted > _MOST_CHARACTERS_A_TOKEN:
                    raise _context_too_small(f"it read only {counted:,} tokens of about {characters_sent // 4:,}")
                ending = choice.get("finish_reason")
                declined = bool(message.get("refusal")) or ending == "content_filter"
                return Reply(self._without_key(_text_of(message.get("content"))), ending == "length", declined)
        return ServerError(502, "the answer holds no reply")

    def _count(self, usage: Any) -> int:
        """Add a reply's tokens to the run's, and return its prompt's."""
        counts = [usage.get(name) if isinstance(usage, dict) else 0 for name in ("prompt_tokens", "completion_tokens")]
        prompt, reply = (count if isinstance(count, int) and count > 0 else 0 for count in counts)
        self.prompt_tokens += prompt
        self.reply_tokens += reply
        return prompt

    def _adapt(self, error: ServerError) -> bool:
        """Give up a parameter that the server may have refused. False when that cannot help."""
        if error.status in (0, 401, 403):
            return False
        if self._limit_names and error.mentions(r"max_(completion_|new_)?tokens|\d+ in the (completion|output)"):
            del self._limit_names[0]
        elif self._has_system_role and error.mentions(
            r"(system|developer)\W+(role|message|instruction)|role\b.*system"
        ):
            self._has_system_role = False
        elif self._formats and (
            error.mentions(r"response.format|json.(schema|object|mode)|structured.output|grammar")
            or (error.is_bad_request and not (error.is_overflow or _is_moderation(error)))
        ):
            del self._formats[0]
        else:
            return False
        return True

    def _wait(self, seconds: float, error: ServerError) -> None:
        if seconds > min(self._waiting_left, self._time_left):
            raise ServerFailure(f"it is busy for longer than a build will wait ({self._describe(error)})")
        self._waiting_left -= seconds
        self._time_left -= seconds
        self._sleep(seconds)

    def _too_slow(self, limit: float) -> ServerFailure:
        if limit < self._model.timeout:
            spent = f"it used up the run's {self._model.timeout * _TIMEOUTS_IN_A_RUN:,} seconds"
        else:
            spent = f"it gave no reply in {limit:,g} s"
        return ServerFailure(f"{spent}. If the model is just slow, raise model.timeout")

    def _failure(self, error: ServerError) -> ServerFailure:
        said = self._describe(error)
        if _is_moderation(error):
            return StoryDeclined(f"its content filter stopped the request ({said})")
        if error.status in (401, 403):
            # Its own words are left out: they often quote part of the key.
            fix = f"Check the key in {self._model.key_env}" if self._key else "Name a key's variable in model.key_env"
            return ServerFailure(f"it refused access (HTTP {error.status}). {fix}")
        if error.is_overflow:
            return _context_too_small(said)
        if error.status == 0:
            return ServerFailure(f"it could not be reached ({said}). Check that it is running, and model.url")
        if error.status in (404, 405):
            return ServerFailure(f"{said}. Check model.name, and model.url, which usually ends in /v1")
        return ServerFailure(said)

    def _describe(self, error: ServerError) -> str:
        message = error.message
        if self._key:
            message = re.sub(rf"(?<!\w){re.escape(self._key)}(?!\w)|\S+\*{{3}}\S*", "[key]", self._without_key(message))
        words = shorten(one_line(message), 200, placeholder="…").rstrip(".")
        return ": ".join(filter(None, [f"HTTP {error.status}" if error.status else "", words])) or "no answer"

    def _without_key(self, text: str) -> str:
        """A very short key is a placeholder for a local server, and may well be a word."""
        return text.replace(self._key, "[key]") if len(self._key) >= _SHORTEST_SECRET else text


def _is_moderation(error: ServerError) -> bool:
    return error.mentions(r"content.(filter|policy|management)|moderation|flagged")


def _context_too_small(detail: str) -> ContextTooSmall:
    fix = "Give the model a longer context: OLLAMA_CONTEXT_LENGTH for Ollama, -c for llama.cpp"
    return ContextTooSmall(f"the prompt did not fit its context ({detail}). {fix}")


def _text_of(content: Any) -> str:
    """Some servers send a list of parts, with the model's thinking in parts of its own."""
    if isinstance(content, list):
        return "".join(str(p.get("text", "")) for p in content if isinstance(p, dict) and p.get("type") == "text")
    return content if isinstance(content, str) else ""
