"""Which stories and briefs make the edition, and in what order."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from generator.planning.covered import Coverage
from generator.planning.follow_ups import FollowUp
from generator.planning.grouping import MAX_PAPERS, Cluster
from generator.planning.priority import Priorities, Priority, in_turn
from generator.planning.profile import Profile
from generator.scans.matching import PaperIndex
from generator.scans.paper import Paper, Scan
from generator.topics.lexicon import Topic

RATING_VALUES = {"strong": 1.0, "moderate": 0.6, "weak": 0.2, "unsupported": 0.0}
# What a paper is taken to be worth until its audit says otherwise: a little under the usual audited paper.
UNAUDITED = 0.35
CLOSE_KNIT = 0.25
HALF_LIFE_MONTHS = 12
# What a piece loses when nobody could say what it is about, and for each better piece on its topic.
VAGUE = 0.1
REPEAT = 0.1
# What a piece gains for a dispute, and at most for matching an interest.
DISPUTE = 0.3
INTEREST = 0.3

Order = tuple[int, int, int, str, bytes]


@dataclass(frozen=True, eq=False)
class Piece:
    cluster: Cluster
    links: tuple[FollowUp, ...]
    topic: Topic


def newest_first(paper: Paper) -> Order:
    """An order that depends on no file or folder name. Within a month, arXiv numbers its papers as they arrive."""
    year, month = paper.recency
    number = paper.arxiv_id.partition(".")[2]
    return -year, -month, -int(number) if month and number.isdecimal() else 0, paper.identity, paper.digest


def select(clusters: Sequence[Cluster], room: int | None, priorities: Priorities, coverage: Coverage) -> list[Cluster]:
    """What fits the room: `first`, then each interest in turn, then disputes, then the best of the newest months."""
    latest = _latest(clusters)

    def rank(cluster: Cluster) -> tuple[object, ...]:
        wanted, order = priority_of(cluster.profiles, priorities), _order(cluster)
        merit = _merit(cluster, (), latest) + INTEREST * (wanted.interest.score if wanted.interest else 0)
        return not _disputes(cluster, coverage), order[:2], -round(merit, 6), order

    return in_turn(sorted(clusters, key=rank), lambda cluster: priority_of(cluster.profiles, priorities))[:room]


def running_order(pieces: Sequence[Piece], priorities: Priorities) -> list[Piece]:
    """`first`, the interests, the rest, and retracted papers last. In each, stories precede briefs, then by merit."""
    latest = _latest([piece.cluster for piece in pieces])
    wanted = {piece: priority_of(piece.cluster.profiles, priorities) for piece in pieces}
    merit = {piece: _merit(piece.cluster, piece.links, latest) for piece in pieces}
    for piece, (_, interest) in wanted.items():
        disputed = any(link.disputed for link in piece.links) or _disputes(piece.cluster, Coverage())
        merit[piece] += DISPUTE * disputed + INTEREST * (interest.score if interest else 0)

    def best_first(piece: Piece) -> tuple[object, ...]:
        brief = len(piece.cluster.profiles) == 1 and not piece.links
        sunk = wanted[piece].place is None and all(profile.scan.paper.status for profile in piece.cluster.profiles)
        return sunk, wanted[piece].queue, brief, -round(merit[piece], 6), _order(piece.cluster)

    earlier: Counter[str] = Counter()
    for piece in sorted(pieces, key=best_first):
        topic = piece.topic
        merit[piece] -= VAGUE if not topic.name or topic.breadth == 2 else REPEAT * earlier[topic.name]
        earlier[topic.name] += 1
    return sorted(pieces, key=best_first)


def priority_of(profiles: Sequence[Profile], priorities: Priorities) -> Priority:
    """A story is wanted as much as the most wanted of its papers."""
    each = [priorities.of(profile.scan.paper) for profile in profiles]
    return min(each, key=lambda wanted: (wanted.queue, -wanted.interest.score if wanted.interest else 0))


def _disputes(cluster: Cluster, coverage: Coverage) -> bool:
    """Whether one of the papers disputes another of them, or one that is covered."""
    disputed = [
        work
        for profile in cluster.profiles
        for work, reference in zip(profile.scan.paper.cites, profile.scan.references, strict=True)
        if reference.stance == "disputes"
    ]
    own = PaperIndex(profile.scan.paper for profile in cluster.profiles)
    return any(own.find_cited(work) or coverage.find_cited(work) for work in disputed)


def _latest(clusters: Sequence[Cluster]) -> int:
    return max((_month(profile.scan.paper) for cluster in clusters for profile in cluster.profiles), default=0)


def _order(cluster: Cluster) -> Order:
    return min(newest_first(profile.scan.paper) for profile in cluster.profiles)


def _month(paper: Paper) -> int:
    year, month = paper.recency
    return 12 * year + month


def _merit(cluster: Cluster, links: Sequence[FollowUp], latest: int) -> float:
    """Age runs from the newest paper at hand, not from today, so a plan does not depend on the clock."""
    scans = [profile.scan for profile in cluster.profiles]
    freshness = [0.5 ** ((latest - _month(scan.paper)) / HALF_LIFE_MONTHS) for scan in scans]
    closeness = cluster.cohesion or max((link.closeness for link in links), default=0)
    return (
        0.25 * fmean([max(freshness), fmean(freshness)])
        + 0.25 * min(1, closeness / CLOSE_KNIT)
        + 0.40 * fmean(map(_evidence, scans))
        + 0.10 * min(1, (len(scans) + len(links) / 2) / MAX_PAPERS)
    )


def _evidence(scan: Scan) -> float:
    """From 0 to 1, half from the checks and half from the claims. A short audit counts for less."""
    paper = scan.paper
    if paper.status:
        return 0
    checks = (len(paper.met) + 5 * UNAUDITED) / (len(paper.met) + len(paper.unmet) + 5)
    ratings = [RATING_VALUES[claim.rating] for claim in scan.claims if claim.rating in RATING_VALUES]
    return (checks + (sum(ratings) + UNAUDITED) / (len(ratings) + 1)) / 2
