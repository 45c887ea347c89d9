"""Who audits a paper: a model, or a chat whose reply the user brings."""

import json
from contextlib import suppress
from dataclasses import replace
from textwrap import shorten
from typing import TYPE_CHECKING

from generator.auditing.audit import Audit, check_reply, read_audit
from generator.auditing.prompt import correction, messages_for, second_reading
from generator.base.cache import Cache
from generator.llm.correction import Attempt, Corrector
from generator.llm.failures import ContextTooSmall, NoVerdict, RequestFailed, ServerFailure, StoryDeclined
from generator.llm.messages import Message, Reply
from generator.llm.replies import UnreadableReply
from generator.llm.second_reading import PURPOSE, SCHEMA, SecondReading, Statement
from generator.sources.records import Refusal, Stuck, Unavailable
from generator.sources.text import PaperText

if TYPE_CHECKING:
    from generator.llm.server import Server

# An audit takes about 6,000 tokens. The rest is for models that think first.
_REPLY_LIMIT = 16_000
_SHORTER = 0.65


class Chat:
    name = "chat"

    def __init__(self, reply: str) -> None:
        self._reply = reply
        self.correction = ""
        """What to tell the chat, when parts of its reply were left out."""

    def read(self, text: PaperText) -> Audit:
        audit = check_reply(self._reply, text)
        if audit.quotations and not audit.found:
            raise Refusal("holds none of the reply's quotations. Check that the reply is about this paper.")
        self.correction = correction(audit.faults) if audit.faults else ""
        if not audit.fields:
            raise Refusal(f"got no audit from the reply: {audit.faults[0]}")
        return audit


class Model:
    """Replies are kept until `finish`, so that a run that was interrupted does not pay for them again."""

    def __init__(self, server: "Server", name: str, instructions: str, cache: Cache) -> None:
        self.server, self.name = server, name
        self._instructions, self._cache = instructions, cache
        self._kept: list[str] = []
        self._too_long = float("inf")
        """The fewest characters that have overflowed its context."""
        self._just_failed = False
        self.stopped: Unavailable | None = None
        """Why no more papers are to be sent to it."""

    def read(self, text: PaperText) -> Audit:
        """An audit with no fields is one that failed for this paper alone."""
        try:
            audit = self._read(text)
        except ServerFailure as error:
            why, is_own = f"The model {self.name} could not be used: {error}.", isinstance(error, RequestFailed)
            # One paper that it cannot manage would otherwise hold up all those after it, in every run.
            if self._just_failed or not is_own:
                self.stopped = Unavailable(why)
            self._just_failed = True
            raise (Stuck if is_own else Unavailable)(why) from None
        self._just_failed = False
        return audit

    def _read(self, text: PaperText) -> Audit:
        self.server.renew()
        pages = len(text.pages) if _length(text, len(text.pages)) < self._too_long else self._fewer(text)
        while True:
            try:
                return replace(self._audit(text, pages), pages=pages)
            except StoryDeclined as error:
                return Audit(faults=[f"{error}."])
            except ContextTooSmall:
                if pages == 1:
                    raise
                self._too_long = _length(text, pages)
                pages = self._fewer(text)

    def finish(self) -> None:
        for key in self._kept:
            self._cache.forget(key)

    def _fewer(self, text: PaperText) -> int:
        fitting = (pages for pages in range(1, len(text.pages)) if _length(text, pages) <= self._too_long * _SHORTER)
        return max(fitting, default=1)

    def _audit(self, text: PaperText, pages: int) -> Audit:
        def check(reply: Reply) -> Attempt[Audit]:
            if (audit := check_reply(reply.text, text)).fields:
                objections = self._objections(second_reading(text, pages, audit.statements))
                audit = check_reply(reply.text, text, objections)
            return Attempt(audit, audit.faults, reply.text or "…")

        attempts = Corrector(correction).attempts(self._ask, messages_for(self._instructions, text, pages), check)
        first = last = next(attempts)
        with suppress(ContextTooSmall, StoryDeclined):
            last = next(attempts, first)
        # An excuse can be worded in any way, and must not leave a paper unaudited for good.
        if not (first.result.is_read or last.result.is_read):
            raise RequestFailed(f'it gave no audit, and said "{shorten(last.draft, 200, placeholder="…")}"')
        return max(last.result, first.result, key=lambda audit: audit.merit)

    def _ask(self, messages: list[Message]) -> Reply:
        if text := self._cache.get(key := self._key(messages)):
            return Reply(text)
        reply = self.server.ask(messages, None, purpose="auditing", reply_limit=_REPLY_LIMIT)
        if reply.declined:
            raise StoryDeclined("it declined to read the paper")
        with suppress(UnreadableReply):
            read_audit(reply.text)
            self._cache.put(key, reply.text)
        return Reply(reply.text)

    def _objections(self, reading: SecondReading) -> dict[Statement, str]:
        if text := self._cache.get(key := self._key(reading.messages)):
            return reading.objections(Reply(text))
        try:
            reply = self.server.ask(reading.messages, SCHEMA, purpose=PURPOSE, reply_limit=_REPLY_LIMIT)
        except StoryDeclined as error:
            raise NoVerdict(str(error)) from None
        objections = reading.objections(reply)
        self._cache.put(key, reply.text)
        return objections

    def _key(self, messages: list[Message]) -> str:
        self._kept.append(key := json.dumps([self.name, messages]))
        return key


def _length(text: PaperText, pages: int) -> int:
    return sum(map(len, text.pages[:pages]))
