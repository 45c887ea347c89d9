"""The body of a story: the lead, and a subheading and a passage for each paper."""

from generator.scans.paper import Claim
from generator.writing.article import Block, Sentence, paragraphs
from generator.writing.builtin.draft import Draft, quoted
from generator.writing.builtin.findings import lead_sentences, opens_with_authors, resume, tell_findings, tell_lead
from generator.writing.builtin.grammar import is_plain, jargon, stands_alone
from generator.writing.builtin.headline import Headline, as_heading, disputing
from generator.writing.builtin.source import SOUND, Source, opening_of
from generator.writing.builtin.verdict import judgement
from generator.writing.builtin.vocabulary import covered, gist, length

_LONGEST_SUBHEADING = 105


def body(draft: Draft, headline: Headline, words: int, saved: str) -> list[Block]:
    """`words` is what each paper's findings may take, and `saved` a sentence of them that the Analysis will use."""
    first = headline.source
    opening = lead_sentences(first)
    blocks = paragraphs(tell_lead(draft, first, opening), _another_paper(draft, first))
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
    return paragraphs(lead, rest, judgement(draft, source, _rate_headline(draft, headline), "", 55))


def _another_paper(draft: Draft, first: Source) -> list[Sentence]:
    """A second paper's main claim beside the first: one that seems to point the other way, or is too long to head
    its own passage."""
    rivals = (
        [pair for pair in disputing(first.main, first, draft.sources) if pair[1] is pair[0].main] if first.main else []
    )
    long = [(s, s.main) for s in draft.sources[1:] if s.main and not _heading_for(s, s.main)]
    for source, claim in (*rivals, *long):
        fit = claim.rating in SOUND and stands_alone(claim.text) and is_plain(claim.text) and length(claim.text) <= 28
        if fit and source.scan.paper.authors and not jargon(claim.text) and (clause := source.clause(claim.text)):
            return [draft.say("another paper", source, source.cite(claim.path), claim=clause, rating=claim.rating)]
    return []


def _passage(draft: Draft, source: Source, findings: list[str], headline: Headline, words: int) -> list[Block]:
    told, leads = " ".join(findings), source is headline.source
    named = bool(findings) and opens_with_authors(draft, source, findings[0])
    claim, line = _subheading(draft, source, told)
    introduced = leads or named or draft.knows(source) or not source.scan.paper.authors
    # A passage can open by giving its subheading's source and rating, but only once in a story.
    leans = claim is source.main and not introduced and not draft.has_used("verdict on the subheading")
    subheading = draft.tell(line, source.cite(claim.path if claim else "paper.title"))

    if leads:
        opening = resume(draft, source, findings)
    elif named:
        opening = tell_findings(draft, source, findings, naming=True)
    elif claim and leans:
        credit = draft.say("verdict on the subheading", source, source.cite(claim.path), rating=claim.rating)
        opening = [credit, *tell_findings(draft, source, findings)]
    else:
        opening = [*_credit(draft, source, title_is_shown=not claim), *tell_findings(draft, source, findings)]

    verdict = _rate_headline(draft, headline) if leads else []
    if claim and claim is source.main and not leans and not verdict:
        verdict = [draft.say("verdict on the main claim", source, source.cite(claim.path), rating=claim.rating)]
    passage = paragraphs(opening, judgement(draft, source, verdict, told, words))
    return [Block("heading", (subheading,)), *passage] if passage else []


def _subheading(draft: Draft, source: Source, findings: str) -> tuple[Claim | None, str]:
    """The main claim, a lesser one that the passage bears out, or else the title."""
    title = source.scan.paper.title
    lines = {c: line for c in draft.untold_claims(source, SOUND) if (line := _heading_for(source, c))}
    lines = {
        c: line for c, line in lines.items() if all(form in title or draft.has_said(form) for form in jargon(line))
    }
    if source.main in lines and covered(lines[source.main], findings) >= 0.25:
        return source.main, lines[source.main]
    on_topic = [claim for claim, line in lines.items() if gist(line) & gist(f"{draft.topic} {title}")]
    best = max(on_topic, key=lambda claim: covered(lines[claim], findings), default=None)
    if best and covered(lines[best], findings) >= 0.55:
        return best, lines[best]
    short = title.partition(": ")[0]
    return None, quoted(short if len(title) > _LONGEST_SUBHEADING and length(short) > 3 else title)


def _credit(draft: Draft, source: Source, *, title_is_shown: bool) -> list[Sentence]:
    paper = source.scan.paper
    if draft.knows(source) or not paper.authors:
        known = "reminder under the title" if title_is_shown else "reminder"
        return [draft.say(known, source, source.cite("paper"))] if paper.authors or not title_is_shown else []
    others = [other for other in draft.sources if other is not source]
    years = [other.scan.paper.year for other in others if other.scan.paper.year]
    if (
        not title_is_shown
        and paper.year
        and len(years) == len(others) > 1
        and not min(years) <= paper.year <= max(years)
    ):
        cited = [*source.cite("paper"), *(c for other in others for c in other.cite("paper.year"))]
        return [draft.say("earliest" if paper.year < min(years) else "latest", source, cited)]
    return [draft.say("credit under the title" if title_is_shown else "credit", source, source.cite("paper"))]


def _rate_headline(draft: Draft, headline: Headline) -> list[Sentence]:
    source, claim = headline.source, headline.claim
    return [draft.say("verdict on the headline", source, source.cite(claim.path), rating=claim.rating)] if claim else []


def _heading_for(source: Source, claim: Claim) -> str | None:
    return as_heading(claim.text, _LONGEST_SUBHEADING, over_passage=claim is source.main)
