"""What the body has left unsaid, and a reader could follow in the Analysis."""

import re
from collections.abc import Iterator, Sequence

from generator.scans.paper import Check, Claim
from generator.scans.questions import known_questions
from generator.stories.article import Sentence
from generator.writing.builtin.draft import Draft
from generator.writing.builtin.grammar import is_plain, stands_alone
from generator.writing.builtin.source import Source, readable
from generator.writing.builtin.vocabulary import length, telling_words

RESERVED = re.compile(r"\b(?:although|though|but|however|without)\b", re.I)


def usable_claims(draft: Draft, ratings: Sequence[str]) -> Iterator[tuple[Source, Claim, str]]:
    for source in draft.sources:
        for claim in draft.untold_claims(source, ratings):
            if clause := as_clause(draft, source, claim):
                yield source, claim, clause


def as_clause(draft: Draft, source: Source, claim: Claim) -> str | None:
    """A claim ready to follow "that", if a reader can follow it this far from its paper's passage."""
    subject = claim.text.split()[1]
    known = claim.text.startswith("The ") and (subject == "proposed" or draft.has_said(subject))
    clear = (known or stands_alone(claim.text)) and is_plain(claim.text) and length(claim.text) <= 32
    return source.clause(claim.text) if clear else None


def tell_reason(draft: Draft, source: Source, check: Check, entry: str) -> list[Sentence]:
    reason, cited = news_in_reason(draft, check), source.cite(check.path)
    if not reason or reason[0].startswith("This ") or not (note := source.clause(reason[0])):
        return []
    return [draft.say(entry, source, cited, note=note), *draft.tell_all(reason[1:], cited)]


def news_in_reason(draft: Draft, check: Check) -> Sequence[str]:
    """A reason that says more than the check's own wording."""
    question = known_questions()[check.question]
    reason = news_in(draft, check.reason)
    own_words = telling_words(
        f"{question.key} {question.label} {question.met} {question.unmet} section discuss provide"
    )
    return reason if len(telling_words(" ".join(reason)) - own_words) >= 4 else []


def news_in(draft: Draft, note: str) -> Sequence[str]:
    sentences = readable(note, 40)
    return (
        sentences
        if sentences
        and all(draft.is_news(sentence, 0.45) for sentence in sentences)
        and draft.can_follow(" ".join(sentences))
        else []
    )
