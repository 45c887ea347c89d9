"""Which stories and briefs make the edition, and in what order."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from generator.meaning.measure import BAR
from generator.planning.covered import Coverage, citations
from generator.planning.follow_ups import FollowUp
from generator.planning.grouping import MAX_PAPERS, Cluster
from generator.planning.priority import Priorities, Priority, in_turn
from generator.scans.matching import PaperIndex
from generator.scans.paper import Details, Paper, Scan
from generator.topics.lexicon import Topic

RATING_VALUES = {"strong": 1.0, "moderate": 0.6, "weak": 0.2, "unsupported": 0.0}
# What a paper is taken to be worth until its audit says otherwise: a little under the usual audited paper.
UNAUDITED = 0.35
CLOSE_KNIT = 2 * BAR
HALF_LIFE_MONTHS = 12
# What a piece loses when nobody could say what it is about, and for each better piece on its topic.
VAGUE = 0.1
REPEAT = 0.1
# What a piece gains for a dispute, and at most for matching an interest.
DISPUTE = 0.3
INTEREST = 0.3

Order = tuple[int, int, int, int, str, bytes]


@dataclass(frozen=True, eq=False)
class Piece:
    cluster: Cluster
    scans: tuple[Scan, ...]
    links: tuple[FollowUp, ...]
    topic: Topic
    section: str


def newest_first(paper: Paper) -> Order:
    """An order that depends on no file or folder name. Within a month, arXiv numbers its papers as they arrive."""
    year, month = paper.recency
    day, number = int(paper.published[8:10] or 0), paper.arxiv_id.partition(".")[2]
    return -year, -month, -day, -int(number) if month and number.isdecimal() else 0, paper.identity, paper.digest


def select(clusters: Sequence[Cluster], room: int | None, priorities: Priorities, coverage: Coverage) -> list[Cluster]:
    """What fits the room: `first`, then each interest in turn, then disputes, then the best of the newest months."""
    latest = _latest(clusters)

    def rank(cluster: Cluster) -> tuple[object, ...]:
        wanted, order = priority_of(cluster.papers, priorities), _order(cluster)
        merit = _merit(cluster, (), latest) + INTEREST * (wanted.interest.score if wanted.interest else 0)
        return not _disputes(cluster, coverage.index), order[:2], -round(merit, 6), order

    return in_turn(sorted(clusters, key=rank), lambda cluster: priority_of(cluster.papers, priorities))[:room]


def in_running_order(pieces: Sequence[Piece], priorities: Priorities) -> list[Piece]:
    """`first`, the interests, the rest, and papers under a notice last. In each, stories precede briefs, then by merit.

    A story with even one such paper does not lead, unless `first` names it.
    """
    latest = _latest([piece.cluster for piece in pieces])
    wanted = {piece: priority_of(piece.cluster.papers, priorities) for piece in pieces}
    merit = {piece: _merit(piece.cluster, piece.links, latest) for piece in pieces}
    for piece, (_, interest) in wanted.items():
        disputed = any(link.disputed for link in piece.links) or _disputes(piece.cluster, PaperIndex())
        merit[piece] += DISPUTE * disputed + INTEREST * (interest.score if interest else 0)

    def best_first(piece: Piece) -> tuple[object, ...]:
        brief = len(piece.cluster.papers) == 1 and not piece.links
        sunk = wanted[piece].place is None and all(paper.status for paper in piece.cluster.papers)
        return sunk, wanted[piece].queue, brief, -round(merit[piece], 6), _order(piece.cluster)

    earlier: Counter[str] = Counter()
    for piece in sorted(pieces, key=best_first):
        topic = piece.topic
        merit[piece] -= VAGUE if not topic.name or topic.breadth == 2 else REPEAT * earlier[topic.name]
        earlier[topic.name] += 1
    ranked = sorted(pieces, key=best_first)
    fit = [p for p in ranked if wanted[p].place is not None or not any(paper.status for paper in p.cluster.papers)]
    return list(dict.fromkeys(fit[:1] + ranked))


def priority_of(papers: Sequence[Paper], priorities: Priorities) -> Priority:
    """A story is wanted as much as the most wanted of its papers."""
    each = [priorities.of(paper) for paper in papers]
    return min(each, key=lambda wanted: (wanted.queue, -wanted.interest.score if wanted.interest else 0))


def _disputes(cluster: Cluster, covered: PaperIndex) -> bool:
    """Whether one of the papers disputes another of them, or one that is covered."""
    critics = [paper for paper in cluster.papers if paper.disputes_any]
    indexes = (PaperIndex(cluster.papers), covered) if critics else ()
    return any(citation.stance == "disputes" for index in indexes for citation in citations(critics, index))


def _latest(clusters: Sequence[Cluster]) -> int:
    return max((_month(paper) for cluster in clusters for paper in cluster.papers), default=0)


def _order(cluster: Cluster) -> Order:
    return min(newest_first(paper) for paper in cluster.papers)


def _month(paper: Paper) -> int:
    year, month = paper.recency
    return 12 * year + month


def _merit(cluster: Cluster, links: Sequence[FollowUp], latest: int) -> float:
    """Age runs from the newest paper at hand, not from today, so a plan does not depend on the clock."""
    scans = list(map(Details, cluster.papers))
    freshness = [0.5 ** ((latest - _month(scan.paper)) / HALF_LIFE_MONTHS) for scan in scans]
    closeness = cluster.cohesion or max([0, *(link.closeness for link in links)])
    return (
        0.25 * fmean([max(freshness), fmean(freshness)])
        + 0.25 * min(1, closeness / CLOSE_KNIT)
        + 0.40 * fmean(map(_evidence, scans))
        + 0.10 * min(1, (len(scans) + len(links) / 2) / MAX_PAPERS)
    )


def _evidence(scan: Details) -> float:
    """From 0 to 1, half from the checks and half from the claims. A short audit counts for less."""
    paper = scan.paper
    if paper.status:
        return 0
    met, applicable = paper.score or (0, 0)
    checks = (met + 5 * UNAUDITED) / (applicable + 5)
    ratings = [RATING_VALUES[claim.rating] for claim in scan.claims if claim.rating in RATING_VALUES]
    return (checks + (sum(ratings) + UNAUDITED) / (len(ratings) + 1)) / 2
