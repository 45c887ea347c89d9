"""What the story leads with: the headline, and the finding of another paper to set beside it."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.language.sentences import split_sentences
from generator.scans.paper import Claim
from generator.writing.audit import is_firm
from generator.writing.builtin.cues import direction, leans, obscurity, share, stands_alone
from generator.writing.builtin.links import Link
from generator.writing.builtin.source import Source, joined
from generator.writing.builtin.wording import followed_by

HEADLINE_LENGTH = range(20, 161)


class Pick(NamedTuple):
    source: Source
    claim: Claim | None


def choose_lead(sources: Sequence[Source], links: Sequence[Link], topic: str) -> Pick:
    """The claim for the headline. With none fit, the paper whose title serves."""
    disputed = {link.cited for link in links if link.disputes}
    disputing = {link.citing for link in links if link.disputes}

    def standing(source: Source) -> tuple[bool, ...]:
        paper = source.scan.paper
        return not paper.status, source not in disputed, source in disputing

    def news_value(source: Source, claim: Claim) -> tuple[int, float]:
        others, main = [other for other in sources if other is not source], source.main or claim
        opposed = [other.main for other in others if other.main and is_firm(other.main) and differ(main, other.main)]
        # Two papers that point different ways are the news. The firmer leads, or else the one that says no.
        side = 0 if not opposed else -1 if any(_firmness(rival) > _firmness(main) for rival in opposed) else 1
        newer = sum(source.scan.paper.recency > other.scan.paper.recency for other in others) / len(sources)
        typical = share(claim.text, " ".join([topic, *(joined(other.findings) for other in others)])) if others else 0
        weight = (source.kind in ("trial", "review")) + bool(source.opening) + newer + 3 * typical
        return side, appeal(source, claim) + weight

    best = max(map(standing, sources))
    leaders = [source for source in sources if standing(source) == best]
    fit = [(s, c) for s in leaders for c in headings_of(s) if len(headline_of(s, c, topic)) in HEADLINE_LENGTH]
    if fit:
        return Pick(*max(fit, key=lambda pick: news_value(*pick)))
    return Pick(max(leaders, key=lambda s: (bool(s.claims), bool(s.findings), s.is_quoted)), None)


def _firmness(claim: Claim) -> tuple[bool, bool]:
    return claim.rating == "strong", direction(claim.text) == "against"


def headings_of(source: Source) -> list[Claim]:
    """The firm claims that a stranger can read first, and that the findings bear out."""
    findings = joined(source.findings)
    return [
        claim
        for claim in source.firm_claims
        if stands_alone(claim.text) and followed_by(claim.text, "")
        if claim == source.main or (share(claim.text, findings) >= 0.4 and not claim.text.startswith("The "))
    ]


def appeal(source: Source, claim: Claim) -> float:
    """A side result has to be much plainer than the main one to stand for its paper."""
    return 2.5 * (claim == source.main) + (claim.rating == "strong") - obscurity(claim.text) / 2 - len(claim.text) / 80


def headline_of(source: Source, claim: Claim, topic: str, *, disputed: bool = False) -> str:
    verb = "argues" if source.kind == "paper" else "finds"
    return followed_by(claim.text, f"{'one ' * disputed}{source.kind}{setting(source, claim, topic)} {verb}") or ""


def setting(source: Source, claim: Claim, topic: str) -> str:
    """The subject, for a side result that does not name it. Only the paper's own title can vouch for it."""
    titled = bool(topic) and topic.lower() in source.scan.paper.title.lower()
    return f" of {topic}" if titled and claim != source.main and share(topic, claim.text) < 0.5 else ""


def choose_counterpart(lead: Pick, others: Sequence[Source], earlier: Sequence[Source], links: Sequence[Link]) -> Pick:
    """The finding that differs most from the lead's. In a follow-up it is the earlier paper's."""
    at_odds = {s for link in links if link.is_news and lead.source in link for s in (link.citing, link.cited)}
    own = lead.source.main
    told = f"{lead.source.scan.paper.title} {own.text if own else ''} {joined(lead.source.findings)}"

    def contrast(pick: Pick) -> tuple[bool, bool, float]:
        source, claim = pick
        value = -10.0 if source.is_quoted else -20.0
        if claim:
            value = appeal(source, claim) - 3 * (obscurity(claim.text) > 3)
        if claim and claim == source.main:
            # Beside a dispute, a side result would seem to be what is disputed.
            value += 2 * bool(own and differ(own, claim)) + 3 * share(claim.text, told) + 9 * (source in at_odds)
        return source in at_odds, source in earlier[:1], value - 30 * bool(source.scan.paper.status)

    picks = [Pick(source, claim) for source in (*others, *earlier) for claim in _statements(source)]
    return max(picks, key=contrast)


def _statements(source: Source) -> list[Claim | None]:
    """A doubtful main claim is never hidden behind a firm side result."""
    main = source.main
    if not main or not is_firm(main):
        return [main if main and not leans(main.text) else None]
    # "In this setting" can follow "A second trial finds that".
    readable = len(split_sentences(main.text)) == 1 and not leans(main.text.removeprefix("In this "))
    return [*([main] if readable else []), *headings_of(source)] or [None]


def differ(one: Claim, other: Claim) -> bool:
    ways = direction(one.text), direction(other.text)
    return all(ways) and ways[0] != ways[1]
