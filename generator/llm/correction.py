"""Ask a model, check its reply, and send the faults back once."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from generator.llm.failures import ContextTooSmall
from generator.llm.messages import Message, Reply

_Result = TypeVar("_Result")


class Attempt(NamedTuple, Generic[_Result]):
    result: _Result
    faults: Sequence[str]
    draft: str = ""
    """The reply as the model is to be shown it again, or empty."""


class Corrector:
    def __init__(self, correction: Callable[[Sequence[str]], str]) -> None:
        """`correction` words the faults. Each quotes its sentence, so they serve without the draft too."""
        self._correction = correction
        self._has_room_for_draft = True

    def attempts(
        self, ask: Callable[[list[Message]], Reply], messages: list[Message], check: Callable[[Reply], Attempt[_Result]]
    ) -> Iterator[Attempt[_Result]]:
        """The first reply as checked and, if it has faults, the second."""
        yield (first := check(ask(messages)))
        if not first.faults:
            return
        request, reply = self._correction(first.faults), None
        if first.draft and self._has_room_for_draft:
            # A small context holds the prompt and one draft, but not two.
            turns = [{"role": "assistant", "content": first.draft}, {"role": "user", "content": request}]
            try:
                reply = ask([*messages, *turns])
                self._has_room_for_draft = not reply.cut_short
            except ContextTooSmall:
                self._has_room_for_draft = False
        if reply is None or reply.cut_short:
            # Some chat templates refuse two user messages in a row.
            reply = ask([*messages[:-1], {"role": "user", "content": f"{messages[-1]['content']}\n\n{request}"}])
        yield check(reply)
