"""Which stories and briefs make the edition, and in what order."""

from collections.abc import Sequence
from statistics import fmean

from generator.planning.grouping import MAX_PAPERS, Cluster
from generator.scans.paper import Paper, Scan

RATING_VALUES = {"strong": 1.0, "moderate": 0.6, "weak": 0.2, "unsupported": 0.0}
# What a paper is taken to be worth until its audit says otherwise: a little under the usual audited paper.
UNAUDITED = 0.35
CLOSE_KNIT = 0.25
HALF_LIFE_MONTHS = 12


def newest_first(paper: Paper) -> tuple[int, int, str, bytes]:
    """An order that depends on no file or folder name."""
    year, month = paper.recency
    return -year, -month, paper.identity, paper.digest


def select(clusters: Sequence[Cluster], room: int | None) -> list[Cluster]:
    """The newest that fit the room, and among equally new ones the best. They are returned best first."""
    latest = max((_month(p.scan.paper) for cluster in clusters for p in cluster.profiles), default=0)
    by_merit = sorted(clusters, key=lambda cluster: (-_merit(cluster, latest), _order(cluster)))
    chosen = set(sorted(by_merit, key=lambda cluster: _order(cluster)[:2])[:room])
    return [cluster for cluster in by_merit if cluster in chosen]


def _order(cluster: Cluster) -> tuple[int, int, str, bytes]:
    return min(newest_first(profile.scan.paper) for profile in cluster.profiles)


def _month(paper: Paper) -> int:
    year, month = paper.recency
    return 12 * year + month


def _merit(cluster: Cluster, latest: int) -> float:
    """Age runs from the newest paper at hand, not from today, so a plan does not depend on the clock."""
    scans = [profile.scan for profile in cluster.profiles]
    freshness = [0.5 ** ((latest - _month(scan.paper)) / HALF_LIFE_MONTHS) for scan in scans]
    merit = (
        0.25 * fmean([max(freshness), fmean(freshness)])
        + 0.25 * min(1, cluster.cohesion / CLOSE_KNIT)
        + 0.40 * fmean(map(_evidence, scans))
        + 0.10 * len(scans) / MAX_PAPERS
    )
    return round(merit, 6)


def _evidence(scan: Scan) -> float:
    """From 0 to 1, half from the checks and half from the claims. A short audit counts for less."""
    paper = scan.paper
    checks = (len(paper.met) + 5 * UNAUDITED) / (len(paper.met) + len(paper.unmet) + 5)
    ratings = [RATING_VALUES[claim.rating] for claim in scan.claims if claim.rating in RATING_VALUES]
    return (checks + (sum(ratings) + UNAUDITED) / (len(ratings) + 1)) / 2
