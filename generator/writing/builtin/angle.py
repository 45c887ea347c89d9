"""What the story leads with: the headline, and the finding of another paper to set beside it."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.language.sentences import split_sentences
from generator.scans.paper import Claim
from generator.writing.audit import is_firm
from generator.writing.cross_citations import CrossCitation
from generator.writing.cues import direction, holds, leans, meaning, obscurity, share, suits_a_stranger
from generator.writing.material import Material, joined
from generator.writing.wording import followed_by

HEADLINE_LENGTH = range(20, 161)
# A claim as obscure as this gives way to a plainer title.
_JARGON = 4


class Pick(NamedTuple):
    source: Material
    claim: Claim | None


def choose_lead(
    sources: Sequence[Material], earlier: Sequence[Material], links: Sequence[CrossCitation], topic: str
) -> Pick:
    """The claim for the headline. With none fit, the paper whose title serves."""
    disputed = {link.cited for link in links if link.disputes}
    disputing = {link.citing for link in links if link.disputes}

    def standing(source: Material) -> tuple[bool, ...]:
        paper = source.scan.paper
        return not paper.status, source not in disputed, source in disputing

    def firmness(claim: Claim) -> tuple[bool, bool]:
        return claim.rating == "strong", direction(claim.text) == "against"

    def news_value(source: Material, claim: Claim) -> tuple[int, float]:
        others, main = [other for other in sources if other is not source], source.main or claim
        opposed = [other.main for other in others if other.main and is_firm(other.main) and differ(main, other.main)]
        # Two papers that point different ways are the news. The firmer leads, or else the one that says no.
        side = 0 if not opposed else -1 if any(firmness(rival) > firmness(main) for rival in opposed) else 1
        newer = sum(source.scan.paper.recency > other.scan.paper.recency for other in others) / len(sources)
        typical = share(claim.text, " ".join([topic, *(joined(other.findings) for other in others)])) if others else 0
        weight = (source.kind == "review" or "rct" in source.scan.paper.methods) + bool(source.opening)
        return side, appeal(source, claim) + weight + newer + 3 * typical

    best = max(map(standing, sources))
    leaders = [source for source in sources if standing(source) == best]
    papers = [*sources, *earlier]
    fit = [(s, c) for s in leaders for c in headings_of(s) if len(headline_of(s, c, papers, links)) in HEADLINE_LENGTH]
    if fit:
        return Pick(*max(fit, key=lambda pick: news_value(*pick)))
    return Pick(max(leaders, key=lambda s: (bool(s.claims), bool(s.findings), s.is_quoted)), None)


def headings_of(source: Material) -> list[Claim]:
    """The firm claims that a stranger can read first. A side claim must name the paper's subject, and be borne out."""
    title = source.scan.paper.title
    sides = [c for c in _borne_out(source) if len(meaning(c.text) & meaning(title)) > 1 and " the " not in c.text]
    claims = [c for c in source.firm_claims if source.is_credible and (c == source.main or c in sides)]
    fit = [c for c in claims if suits_a_stranger(c.text) and followed_by(c.text, "")]
    return [c for c in fit if obscurity(c.text) < max(_JARGON, obscurity(title) + 2)]


def _borne_out(source: Material) -> list[Claim]:
    return [c for c in source.firm_claims if suits_a_stranger(c.text) and share(c.text, joined(source.findings)) >= 0.4]


def appeal(source: Material, claim: Claim) -> float:
    """A side result has to be much plainer than the main one to stand for its paper."""
    return 2.5 * (claim == source.main) + (claim.rating == "strong") - obscurity(claim.text) / 2 - len(claim.text) / 80


def headline_of(source: Material, claim: Claim, papers: Sequence[Material], links: Sequence[CrossCitation]) -> str:
    """Where the papers differ, it is marked as one side. Only a scan's own stance makes them rivals."""
    at_odds = is_opposed(source, claim, papers) or any(link.is_news and source in link for link in links)
    who = f"one {source.kind}" if at_odds else source.kind
    if rivals := {s for link in links if link.disputes and source in link for s in (link.citing, link.cited)}:
        kinds = {rival.kind for rival in rivals}
        who = f"one of {'two' if len(rivals) == 2 else 'several'} rival "
        who += "papers" if "paper" in kinds else "trials" if kinds == {"trial"} else "studies"
    return followed_by(claim.text, f"{who} {'argues' if source.kind == 'paper' else 'finds'}") or ""


def is_opposed(source: Material, claim: Claim, papers: Sequence[Material]) -> bool:
    others = [(paper, other) for paper in papers if paper is not source for other in paper.firm_claims]
    return any(_answers(other, claim) or (other == paper.main and differ(claim, other)) for paper, other in others)


def _answers(one: Claim, other: Claim) -> bool:
    """Whether they seem to be two answers to one question."""
    alike = min(share(one.text, other.text), share(other.text, one.text)) >= 0.6
    return alike and (differ(one, other) or holds(one.text, "against") != holds(other.text, "against"))


def choose_counterpart(
    lead: Pick, others: Sequence[Material], earlier: Sequence[Material], links: Sequence[CrossCitation]
) -> Pick:
    """The finding that differs most from the lead's. In a follow-up it is the earlier paper's."""
    at_odds = {s for link in links if link.is_news and lead.source in link for s in (link.citing, link.cited)}
    own = lead.source.main
    told = f"{lead.source.scan.paper.title} {own.text if own else ''} {joined(lead.source.findings)}"

    def contrast(pick: Pick) -> tuple[bool, bool, float]:
        source, claim = pick
        value = -10.0 if source.is_quoted else -20.0
        if claim:
            value = appeal(source, claim) - 3 * (obscurity(claim.text) > 3) - 2 * claim.text.startswith("The ")
            value += (20 if own and _answers(claim, own) else 4) * share(claim.text, told)
        if claim and claim == source.main:
            # Beside a dispute, a side result would seem to be what is disputed.
            value += 3 * bool(own and differ(own, claim)) + 3 * (source in at_odds)
        return source in at_odds, source in earlier[:1], value - 30 * bool(source.scan.paper.status)

    picks = [Pick(source, claim) for source in (*others, *earlier) for claim in _statements(source)]
    return max(picks, key=contrast)


def _statements(source: Material) -> list[Claim | None]:
    """A doubtful main claim is never hidden behind a firm side result."""
    main = source.main
    if not main or not is_firm(main):
        return [main if main and not leans(main.text) else None]
    # "In this setting" can follow "A trial finds that".
    readable = len(split_sentences(main.text)) == 1 and not leans(main.text.removeprefix("In this "))
    return [*([main] if readable else []), *_borne_out(source)] or [None]


def closeness(source: Material, centre: Sequence[Material], links: Sequence[CrossCitation]) -> float:
    """How near a paper is to those that the story opens with."""
    linked = any(source in link and paper in link for link in links for paper in centre)
    texts = [f"{paper.scan.paper.title} {joined(paper.findings)} {paper.scan.paper.abstract}" for paper in centre]
    return linked + share(source.scan.paper.title, " ".join(texts))


def differ(one: Claim, other: Claim) -> bool:
    ways = direction(one.text), direction(other.text)
    return all(ways) and ways[0] != ways[1]
