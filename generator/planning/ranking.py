"""Which stories and briefs make the edition, and in what order."""

from collections import Counter
from collections.abc import Callable, Sequence
from statistics import fmean

from generator.planning.grouping import MAX_PAPERS, Cluster
from generator.planning.profile import Profile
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

Order = tuple[int, int, int, str, bytes]


def newest_first(paper: Paper) -> Order:
    """An order that depends on no file or folder name. Within a month, arXiv numbers its papers as they arrive."""
    year, month = paper.recency
    number = paper.arxiv_id.partition(".")[2]
    return -year, -month, -int(number) if month and number.isdecimal() else 0, paper.identity, paper.digest


def select(
    clusters: Sequence[Cluster], room: int | None, topic_of: Callable[[tuple[Profile, ...]], Topic]
) -> list[Cluster]:
    """The newest months that fit the room, and from the last of those the best. They are returned best first."""
    latest = max((_month(p.scan.paper) for cluster in clusters for p in cluster.profiles), default=0)
    merit = {cluster: _merit(cluster, latest) for cluster in clusters}

    def best_first(cluster: Cluster) -> tuple[float, Order]:
        return -round(merit[cluster], 6), _order(cluster)

    chosen = sorted(clusters, key=lambda cluster: (_order(cluster)[:2], best_first(cluster)))[:room]
    earlier: Counter[str] = Counter()
    for cluster in sorted(chosen, key=best_first):
        topic = topic_of(cluster.profiles)
        merit[cluster] -= VAGUE if not topic.name or topic.breadth == 2 else REPEAT * earlier[topic.name]
        earlier[topic.name] += 1
    return sorted(chosen, key=best_first)


def _order(cluster: Cluster) -> Order:
    return min(newest_first(profile.scan.paper) for profile in cluster.profiles)


def _month(paper: Paper) -> int:
    year, month = paper.recency
    return 12 * year + month


def _merit(cluster: Cluster, latest: int) -> float:
    """Age runs from the newest paper at hand, not from today, so a plan does not depend on the clock."""
    scans = [profile.scan for profile in cluster.profiles]
    freshness = [0.5 ** ((latest - _month(scan.paper)) / HALF_LIFE_MONTHS) for scan in scans]
    return (
        0.25 * fmean([max(freshness), fmean(freshness)])
        + 0.25 * min(1, cluster.cohesion / CLOSE_KNIT)
        + 0.40 * fmean(map(_evidence, scans))
        + 0.10 * len(scans) / MAX_PAPERS
    )


def _evidence(scan: Scan) -> float:
    """From 0 to 1, half from the checks and half from the claims. A short audit counts for less."""
    paper = scan.paper
    checks = (len(paper.met) + 5 * UNAUDITED) / (len(paper.met) + len(paper.unmet) + 5)
    ratings = [RATING_VALUES[claim.rating] for claim in scan.claims if claim.rating in RATING_VALUES]
    return (checks + (sum(ratings) + UNAUDITED) / (len(ratings) + 1)) / 2
