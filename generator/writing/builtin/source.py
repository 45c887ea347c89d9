"""One scan as the writer's raw material: its sentences, tidied, and what each can be used for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from generator.language.sentences import split_sentences, without_stop
from generator.scans.fields import Citation, is_citable
from generator.scans.paper import RATINGS, Check, Claim, Scan
from generator.scans.questions import known_questions
from generator.writing.builtin.grammar import is_plain, is_sentence, mid_sentence, needs_neighbour, opens_with_verb
from generator.writing.builtin.tidy import tidy
from generator.writing.builtin.vocabulary import length

SOUND = ("strong", "moderate")
SHAKY = ("weak", "unsupported")

# Well past what one story can use, so that a huge scan costs no more than a long one.
_MOST_ENTRIES = 20
_CONTRAST = re.compile(r"(?:However|But|Yet|Still|Nevertheless|Even so|Although|Though)\b")
_NO_LINK = re.compile(r"\bno (?:\w+ )?(?:repository|link|URL)|\bwill be\b|\bon request\b|\bnot verified\b", re.I)
_EXPERIMENTS = frozenset({"benchmark-eval", "observational", "qualitative"})


@dataclass(frozen=True, eq=False)
class Source:
    key: str
    scan: Scan

    def cite(self, *paths: str) -> tuple[Citation, ...]:
        return tuple(Citation(self.key, path) for path in paths)

    @cached_property
    def findings(self) -> list[str]:
        sentences = sentences_of(self.scan.paper.findings)
        # "Proposes a framework…" is about the paper.
        return [
            f"The paper {text[0].lower()}{text[1:]}"
            if opens_with_verb(text) and text.split()[0].endswith("s")
            else text
            for text in sentences
        ]

    @cached_property
    def claims(self) -> list[Claim]:
        """The rated claims that are one whole sentence each, in the scan's order."""
        rated = [claim for claim in self.scan.claims[:_MOST_ENTRIES] if claim.rating in RATINGS]
        single = [c._replace(text=text[0]) for c in rated if len(text := sentences_of(c.text)) == 1]
        return [c for c in single if is_sentence(c.text, expected=True) and not needs_neighbour(c.text)]

    @cached_property
    def main(self) -> Claim | None:
        """Scans put a paper's central claim first."""
        return next((claim for claim in self.claims if claim.path == self.scan.claims[0].path), None)

    @cached_property
    def checks(self) -> dict[str, Check]:
        """The answered questions for which there are words."""
        known = known_questions()
        answered = (c for c in reversed(self.scan.checks) if c.met is not None and c.question in known)
        # A tick for code beside "names no repository" is not ours to report as a link.
        sure = (c for c in answered if not (c.met and c.question == "code_released" and _NO_LINK.search(c.reason)))
        return {check.question: check for check in sure if is_citable(check.path)}

    @cached_property
    def kind(self) -> str:
        """What a headline calls it."""
        methods, paper_type = set(self.scan.paper.methods), self.scan.paper_type
        if "position paper" in self.scan.paper.findings[:40]:
            return "paper"
        if "rct" in methods:
            return "trial"
        if paper_type == "survey" or ("meta-analysis" in methods and "benchmark-eval" not in methods):
            return "review"
        argued = paper_type in ("position", "theoretical") or ("theoretical" in methods and not methods & _EXPERIMENTS)
        return "paper" if argued else "simulation study" if "simulation" in self.scan.paper.findings else "study"

    @cached_property
    def prose(self) -> str:
        scan = self.scan
        claims = (f"{claim.text}\n{claim.evidence}" for claim in scan.claims[:_MOST_ENTRIES])
        flags = (flag.detail for flag in scan.red_flags[:_MOST_ENTRIES])
        return "\n".join([scan.paper.findings, *claims, *flags, *(check.reason for check in self.checks.values())])

    def clause(self, sentence: str) -> str | None:
        """A sentence ready to follow "that", when that is sure to be right."""
        return mid_sentence(without_stop(sentence), self.prose)


@lru_cache(maxsize=1024)
def sentences_of(text: str) -> list[str]:
    return [tidy(sentence) for sentence in split_sentences(text)]


def opening_of(sentences: list[str], words: int) -> list[str]:
    """As many as fit, at least one, and never without a "However" that follows."""
    count = 1
    while count < len(sentences) and (
        length(" ".join(sentences[: count + 1])) <= words or _CONTRAST.match(sentences[count])
    ):
        count += 1
    return sentences[:count]


@lru_cache(maxsize=512)
def readable(text: str, words: int) -> Sequence[str]:
    """The opening of an auditor's note, if it is plain, whole sentences. Empty when a cut could lose its point."""
    sentences = sentences_of(text)
    # A note may call its own claim or flag "This".
    if not sentences or (needs_neighbour(sentences[0]) and not sentences[0].startswith("This ")):
        return []
    for count in range(min(2, len(opening_of(sentences, words))), 0, -1):
        kept, rest = sentences[:count], sentences[count:]
        sound = all(is_plain(sentence) and is_sentence(sentence) for sentence in kept)
        if sound and length(" ".join(kept)) <= words * 1.3 and not (rest and _loses_point(kept, rest[0])):
            return kept
    return []


def is_critical(text: str) -> bool:
    return bool(re.search(r"\b(?:no|not|never|only|without|cannot|lacks?|but|yet|despite|could|may)\b", text, re.I))


def _loses_point(kept: list[str], following: str) -> bool:
    return bool(_CONTRAST.match(following)) or not is_critical(" ".join(kept))
