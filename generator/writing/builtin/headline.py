"""The headline: the best short claim that stands alone and that no other paper in the story seems to dispute."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.scans.paper import Claim
from generator.stories.article import Sentence
from generator.writing.builtin.credits import credits_of
from generator.writing.builtin.draft import in_words, quoted
from generator.writing.builtin.findings import lead_sentences
from generator.writing.builtin.grammar import capitalised, is_plain, jargon, stands_alone
from generator.writing.builtin.source import SOUND, Source
from generator.writing.builtin.tidy import points_into_paper, shortened
from generator.writing.builtin.vocabulary import covered, holds, telling_words

SHORTEST, LONGEST = 20, 110

_UNFIT = re.compile(
    r"\b(?:(?:the|this) (?:paper|proposed|authors)|our|we)\b|…|\.\.\.|\s(?:an?|the|and|or|but|than)\W*$", re.I
)
_NAMED_THING = re.compile(r"^The (?!(?:method|model|approach|framework|system)\b)")
_INSIDE_THE_PAPER = re.compile(
    r"\b(?:the (?:\d|two|three|four|five|six|seven|eight|method|approach|framework)|baselines?\b)"
)


class Headline(NamedTuple):
    sentence: Sentence
    source: Source
    """The paper that leads the story."""
    claim: Claim | None = None


def choose_headline(sources: Sequence[Source], topic: str, position: int) -> Headline:
    candidates = [
        (
            _news_value(source, claim, text, topic) - 0.2 * rank,
            Headline(Sentence(line, source.cite(claim.path)), source, claim),
        )
        for rank, source in enumerate(sources)
        for claim in source.claims
        if claim.rating in SOUND
        and not disputing(claim, source, sources, topic)
        and (text := as_heading(claim.text, LONGEST - len("Study: ")))
        and (line := _attributed(text, source, topic, position, several=len(sources) > 1))
    ]
    value, best = max(candidates, key=lambda candidate: candidate[0], default=(0, None))
    if best and value > (1.5 if len(sources) > 1 and topic else 0.5):
        return best
    if len(sources) > 1 and topic:
        return Headline(_on_the_topic(sources, topic, position), sources[0])
    line = next(filter(_fits, _about_one_paper(sources, topic)))
    return Headline(Sentence(line, tuple(c for source in sources for c in source.cite("paper"))), sources[0])


def as_heading(sentence: str, limit: int, *, over_passage: bool = False) -> str | None:
    """A claim as a line that a reader can meet cold. Over its own passage, it may open with "The"."""
    text = shortened(sentence, limit)
    bare = _NAMED_THING.sub("", text) if text and over_passage else text
    fit = (
        text
        and bare
        and stands_alone(bare)
        and is_plain(text)
        and not points_into_paper(text)
        and not _UNFIT.search(text)
    )
    return text if fit else None


def disputing(claim: Claim, source: Source, sources: Sequence[Source], topic: str) -> list[tuple[Source, Claim]]:
    """Other papers' claims on the same matter that point the other way.

    Word lists cannot prove a dispute, so this only keeps a claim out of the headline. No story says that papers differ.
    """
    return [
        (other, rival)
        for other in sources
        if other is not source
        for rival in other.claims
        if rival.rating in SOUND
        and _leaning(claim) * _leaning(rival) < 0
        and (shared := telling_words(claim.text) & telling_words(rival.text))
        and ((claim is source.main and rival is other.main) or (len(shared) > 1 and shared - telling_words(topic)))
    ]


def _leaning(claim: Claim) -> int:
    return -1 if holds(claim.text, "unfavourable") else int(holds(claim.text, "favourable"))


def _news_value(source: Source, claim: Claim, text: str, topic: str) -> float:
    paper = source.scan.paper
    central = max(covered(paper.title, text), covered(text, paper.title))
    return (
        (claim.rating == "strong")
        + 2 * covered(topic, text)
        + 2 * central
        + covered(text, paper.findings)
        + covered(text, " ".join(lead_sentences(source)))
        + (claim is source.main)
        + 0.5 * bool(_leaning(claim) or " than " in text)
        - 0.3 * text.count(" the ")
        - (claim is not source.main and bool(re.search(r" the \S+( \S+)?$", text)))
        - 0.15 * source.claims.index(claim)
        - sum(0.5 if form in paper.title else 2 for form in jargon(text))
        - 0.3 * max(0, len(re.findall(r"\d[\d.,]*", text)) - 1)
        - 1.5 * bool(_INSIDE_THE_PAPER.search(text))
        - ("(" in text)
        - (claim is not source.main)
        * {0: 2, 1: 0.7}.get(len(telling_words(text) & telling_words(f"{topic} {paper.title}")), 0)
    )


def _attributed(text: str, source: Source, topic: str, position: int, *, several: bool) -> str | None:
    kind = source.kind
    verbs = ["argues", "says"] if kind == "paper" else ["finds", "says", "reports", "concludes"]
    verb = verbs[(position - 1) % len(verbs)]
    lines = [
        f"{text}, {'one ' * (several and position % 2 == 0)}{kind} {verb}",
        f"{text}, {kind} says",
        f"{kind}: {text}",
    ]
    if (
        covered(topic, text) < 0.5 and covered(topic, f"{source.scan.paper.title} {source.scan.paper.findings}") == 1
    ):  # "Extreme events are driven by a few agents" needs its setting
        lines.insert(0, f"{text}, {kind} {'on' if kind == 'paper' else 'of'} {topic} {verb}")
    elif position % 3 == 0 and (clause := source.clause(text)):
        lines.insert(0, f"{kind.capitalize()} {verb}{' that' * (verb not in ('says', 'finds'))} {clause}")
    return next(filter(_fits, map(capitalised, [*lines, f"{text}, study says", f"Study: {text}"])), None)


def _on_the_topic(sources: Sequence[Source], topic: str, position: int) -> Sentence:
    count = in_words(len(sources))
    lines = [f"What {count} papers say about {topic}", f"{capitalised(topic)}: the findings of {count} papers"]
    if all(source.scan.claims for source in sources):
        lines = [
            f"{lines[0]}, and how well it holds up",
            f"{capitalised(topic)}: weighing the evidence in {count} papers",
        ]
    line = lines[(position - 1) % len(lines)]
    return Sentence(line, tuple(c for source in sources for c in source.cite("paper.title")))


def _about_one_paper(sources: Sequence[Source], topic: str) -> Iterator[str]:
    """Best first. A title is quoted, since it may claim more than the audit allows."""
    paper, others = sources[0].scan.paper, len(sources) - 1
    credit = credits_of([paper])[0]
    more = f" and {in_words(others)} related paper{'s' * (others > 1)}" if others else ""
    parts = sorted(re.split(r"(?<=\?) |: | [–—-] ", paper.title), key=len, reverse=True)
    for title in (paper.title, *(part for part in parts if part.count(" ") > 1)):
        if paper.authors and not others:
            yield f"{quoted(title)}, by {credit.full}"
        yield f"A look at {quoted(title)}{more}"
    if paper.authors:
        yield f"A paper on {topic} by {credit.short}{more}" if topic else f"A research paper by {credit.short}{more}"
    yield f"A look at one research paper{more}"


def _fits(line: str) -> bool:
    return SHORTEST <= len(line) <= LONGEST and not _UNFIT.search(line)
