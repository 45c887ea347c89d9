"""The body of a story: the lead, and a subheading and a passage for each paper."""

import re

from generator.scans.paper import Claim
from generator.stories.article import Block, Sentence, paragraphs
from generator.writing.builtin.draft import Draft, quoted
from generator.writing.builtin.findings import (
    introduce,
    lead_sentences,
    opens_with_authors,
    tell_findings,
    tell_lead,
)
from generator.writing.builtin.grammar import jargon
from generator.writing.builtin.headline import Headline, as_heading, disputing
from generator.writing.builtin.source import SOUND, Source, opening_of
from generator.writing.builtin.verdict import judgement, rate
from generator.writing.builtin.vocabulary import covered, length, telling_words

_LONGEST_SUBHEADING = 105
_LONGEST_PARAGRAPH = 90


def body(draft: Draft, headline: Headline, words: int, saved: str) -> list[Block]:
    """`words` is what each paper's findings may take, and `saved` a sentence of them that the Analysis will use."""
    first = headline.source
    opening = lead_sentences(first, headline.claim.text if headline.claim else "")
    blocks = paragraphs(*_halved(tell_lead(draft, first, opening)))
    for source in draft.sources:
        findings = [text for text in source.findings[len(opening) if source is first else 0 :] if text != saved]
        blocks += _passage(draft, source, opening_of(findings, words), headline, min(words, 55))
    return blocks


def brief(draft: Draft, headline: Headline, words: int) -> list[Block]:
    """The finding and one caveat."""
    source = headline.source
    opening = lead_sentences(source)
    lead = tell_lead(draft, source, opening)
    if not source.findings and not source.claims:
        lead.append(draft.say("no summary", source, source.cite("paper")))
    rest = tell_findings(draft, source, opening_of(source.findings, words)[len(opening) :])
    return paragraphs(lead, rest, judgement(draft, source, _rate_headline(draft, headline, lead + rest), 55))


def _passage(draft: Draft, source: Source, findings: list[str], headline: Headline, words: int) -> list[Block]:
    claim, line = _subheading(draft, source, " ".join(findings))
    subheading = draft.tell(line, source.cite(claim.path if claim else "paper.title"))
    main = claim if claim is source.main else None
    named = bool(findings) and opens_with_authors(draft, source, findings[0])

    if source is draft.sources[0] or not source.scan.paper.authors:
        opening = tell_findings(draft, source, findings, naming=True)
    elif main and not named and not draft.has_used("verdict on the subheading"):
        # A passage can open by giving its subheading's source and rating, but only once in a story.
        credit = draft.say("verdict on the subheading", source, subheading.citations, rating=main.rating)
        opening, main = [credit, *tell_findings(draft, source, findings)], None
    elif (named or not claim) and (introduced := introduce(draft, source, findings)):
        opening = introduced
    else:
        opening = [_credit(draft, source, title_is_shown=not claim), *tell_findings(draft, source, findings)]

    verdict = [rate(draft, source, main, [])] if main else []
    if source is headline.source:
        verdict += _rate_headline(draft, headline, opening)
    passage = paragraphs(*_halved(opening), judgement(draft, source, verdict, words))
    return [Block("heading", (subheading,)), *passage] if passage else []


def _subheading(draft: Draft, source: Source, findings: str) -> tuple[Claim | None, str]:
    """The main claim, a lesser one that the passage bears out, or else the title."""
    title = source.scan.paper.title
    lines = {c: line for c in draft.untold_claims(source, SOUND) if (line := _heading_for(source, c))}
    lines = {
        c: line for c, line in lines.items() if all(form in title or draft.has_said(form) for form in jargon(line))
    }
    if source.main in lines and covered(lines[source.main], findings) >= 0.25:
        return source.main, _attributed(draft, source, source.main, lines[source.main])
    on_topic = [claim for claim, line in lines.items() if telling_words(line) & telling_words(f"{draft.topic} {title}")]
    # The passage rates the main claim, and a reader takes that rating for the subheading's.
    on_topic = [claim for claim in on_topic if claim.rating == "strong" or not _lends_strength(draft, source)]
    best = max(on_topic, key=lambda claim: covered(lines[claim], findings), default=None)
    if best and covered(lines[best], findings) >= 0.6:
        return best, _attributed(draft, source, best, lines[best])
    short = title.partition(": ")[0]
    return None, quoted(short if len(title) > _LONGEST_SUBHEADING and length(short) > 3 else title)


def _credit(draft: Draft, source: Source, *, title_is_shown: bool) -> Sentence:
    if title_is_shown:
        return draft.say("credit under the title", source, source.cite("paper"))
    year, others = source.scan.paper.year, [other for other in draft.sources if other is not source]
    years = [other.scan.paper.year for other in others if other.scan.paper.year]
    if year and len(years) == len(others) > 1 and not min(years) <= year <= max(years):
        cited = [*source.cite("paper"), *(c for other in others for c in other.cite("paper.year"))]
        return draft.say("earliest" if year < min(years) else "latest", source, cited)
    return draft.say("credit", source, source.cite("paper"))


def _rate_headline(draft: Draft, headline: Headline, before: list[Sentence]) -> list[Sentence]:
    """The claim is spelled out unless the sentence before has said it, and no more."""
    source, claim = headline.source, headline.claim
    if not claim:
        return []
    last = next((text for text in source.findings if before and before[-1].text.startswith(text[:-1])), "")
    if min(covered(claim.text, last), covered(last, claim.text)) >= 0.6:
        return [draft.say("verdict on that", source, source.cite(claim.path), rating=claim.rating)]
    return [rate(draft, source, claim, [])]


def _heading_for(source: Source, claim: Claim) -> str | None:
    return as_heading(claim.text, _LONGEST_SUBHEADING, over_passage=claim is source.main)


def _attributed(draft: Draft, source: Source, claim: Claim, line: str) -> str:
    """A subheading is the newspaper's voice, so one that is disputed or casts doubt on a name says whose it is."""
    accuses = re.search(r"\b(?:probably|likely|appears?|may)\b", line) and source.clause(line) == line
    disputed = disputing(claim, source, draft.sources, draft.topic)
    return f"{line}, {draft.credits[source].paper} finds" if accuses or disputed else line


def _halved(sentences: list[Sentence]) -> list[list[Sentence]]:
    """A long paragraph as two."""
    if len(sentences) < 4 or sum(length(sentence.text) for sentence in sentences) <= _LONGEST_PARAGRAPH:
        return [sentences]
    middle = (len(sentences) + 1) // 2
    return [sentences[:middle], sentences[middle:]]


def _lends_strength(draft: Draft, source: Source) -> bool:
    return any(claim.rating == "strong" and not draft.has_cited(source, claim.path) for claim in source.scan.claims[:1])
