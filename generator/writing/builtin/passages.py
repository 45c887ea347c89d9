"""The body of a story: the lead, and a subheading and a passage for each paper."""

from generator.scans.paper import Claim
from generator.writing.article import Block, Sentence, paragraphs
from generator.writing.builtin.draft import Draft, support
from generator.writing.builtin.findings import lead_sentences, opens_with_authors, resume, tell_findings, tell_lead
from generator.writing.builtin.grammar import is_plain, stands_alone
from generator.writing.builtin.headline import Headline, as_heading, disputing
from generator.writing.builtin.source import SOUND, Source, opening_of
from generator.writing.builtin.verdict import rate_claims, reservation
from generator.writing.builtin.vocabulary import covered, gist, length

_LONGEST_SUBHEADING = 100


def body(draft: Draft, headline: Headline, words: int) -> list[Block]:
    """`words` is what each paper's findings may take."""
    first = headline.source
    opening = lead_sentences(first, headline.sentence.text)
    blocks = paragraphs(tell_lead(draft, first, opening), _another_paper(draft, headline))
    for source in draft.sources:
        findings = opening_of(source.findings, words)[len(opening) if source is first else 0 :]
        blocks += _passage(draft, source, findings, headline, words // 2)
    return blocks


def brief(draft: Draft, headline: Headline) -> list[Block]:
    """The finding and one caveat."""
    source = headline.source
    opening = lead_sentences(source, headline.sentence.text)
    lead = tell_lead(draft, source, opening)
    if not source.findings and not source.claims:
        lead.append(draft.say("no summary", source, source.cite("paper")))
    rest = tell_findings(draft, source, opening_of(source.findings, 120)[len(opening) :])
    return paragraphs(lead, rest, _judgement(draft, source, "", headline, 55, main_is_rated=False))


def _another_paper(draft: Draft, headline: Headline) -> list[Sentence]:
    """A second paper's main claim, set beside the first. One that seems to point the other way is the best news."""
    first = headline.source
    rivals = [rival for claim in first.claims[:1] for rival in disputing(claim, first, draft.sources)]
    for source, claim in (*rivals, *((other, claim) for other in draft.sources[1:] for claim in other.claims[:1])):
        fit = claim.rating in SOUND and stands_alone(claim.text) and is_plain(claim.text) and length(claim.text) <= 28
        if fit and source.scan.paper.authors and ":" not in claim.text and (clause := source.clause(claim.text)):
            return [draft.say("another paper", source, source.cite(claim.path), claim=clause, rating=claim.rating)]
    return []


def _passage(draft: Draft, source: Source, findings: list[str], headline: Headline, words: int) -> list[Block]:
    main_is_rated = any(draft.has_cited(source, claim.path) for claim in source.claims) and source is not headline.source
    told = " ".join(findings)
    named = bool(findings) and opens_with_authors(draft, source, findings[0])
    # A passage can open by giving its subheading's source and rating, but only once in a story.
    can_lean = bool(source.scan.paper.authors) and not (draft.knows(source) or named or draft.has_used("verdict on the subheading"))
    claim, line = _subheading(draft, source, told, spare_main=not (can_lean or main_is_rated or source is headline.source))
    subheading = draft.tell(line, source.cite(claim.path if claim else "paper.title"))

    if draft.knows(source) or source is headline.source:
        opening = resume(draft, source, findings)
    elif named or not source.scan.paper.authors:
        opening = tell_findings(draft, source, findings, naming=True)
    elif claim and can_lean:
        main_is_rated = True
        credit = draft.say("verdict on the subheading", source, source.cite(claim.path), rating=support(claim))
        opening = [credit, *tell_findings(draft, source, findings)]
    else:
        opening = [_credit(draft, source, title_is_shown=not claim), *tell_findings(draft, source, findings)]
    passage = paragraphs(opening, _judgement(draft, source, told, headline, words, main_is_rated=main_is_rated))
    return [Block("heading", (subheading,)), *passage] if passage else []


def _subheading(draft: Draft, source: Source, findings: str, *, spare_main: bool) -> tuple[Claim | None, str]:
    """The sound claim that the passage bears out best, or else the title."""
    candidates = [
        (covered(line, findings) + 0.25 * (claim is source.claims[0]) + 0.1 * (claim.rating == "strong"), claim, line)
        for claim in draft.untold_claims(source, SOUND)
        if not (spare_main and claim is source.claims[0])
        and (line := as_heading(claim.text, _LONGEST_SUBHEADING))
        and covered(line, findings) >= 0.4
        and len(gist(line) & gist(findings)) >= 2
    ]
    if not candidates:
        return None, source.scan.paper.title
    return max(candidates, key=lambda candidate: candidate[0])[1:]


def _credit(draft: Draft, source: Source, *, title_is_shown: bool) -> Sentence:
    year = source.scan.paper.year
    others = [other for other in draft.sources if other is not source]
    years = [other.scan.paper.year for other in others if other.scan.paper.year]
    if not title_is_shown and year and len(years) == len(others) > 1 and not min(years) <= year <= max(years):
        cited = [*source.cite("paper"), *(c for other in others for c in other.cite("paper.year"))]
        return draft.say("earliest" if year < min(years) else "latest", source, cited)
    return draft.say("credit under the title" if title_is_shown else "credit", source, source.cite("paper"))


def _judgement(
    draft: Draft, source: Source, findings: str, headline: Headline, words: int, *, main_is_rated: bool
) -> list[Sentence]:
    verdict = []
    if headline.claim and source is headline.source:
        cited = source.cite(headline.claim.path)
        verdict = [draft.say("verdict on the headline", source, cited, rating=headline.claim.rating)]
        # A sound side claim in the headline must not hide a main claim that is weak.
        main_is_rated = source.claims[0].rating in SOUND
    verdict += rate_claims(draft, source, findings, main_is_rated=main_is_rated)
    return verdict + reservation(draft, source, words, after_verdict=bool(verdict) and verdict[-1].text.startswith("The audit"))
