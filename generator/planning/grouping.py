"""Join papers into stories, the closest first."""

from collections.abc import Sequence
from heapq import heapify, heappop, heappush
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from generator.meaning.measure import BAR, Measure, subject_of
from generator.scans.paper import Paper

MAX_PAPERS = 5
# Two groups are as close as their pairs are on average, moved this share of the way to their closest pair.
CLOSEST_PAIR = 0.5

Members = tuple[int, ...]


class Cluster(NamedTuple):
    papers: tuple[Paper, ...]
    cohesion: float = 0
    """The mean closeness of its pairs."""


def _link(pairs: Sequence[float]) -> float:
    return (1 - CLOSEST_PAIR) * fmean(pairs) + CLOSEST_PAIR * max(pairs)


def find_clusters(papers: Sequence[Paper], usual: Sequence[Paper], measure: Measure) -> list[Cluster]:
    """Ties go to the earlier papers. `usual` join nothing, and show a small day what is ordinary in this newspaper."""
    if len(papers) < 2:
        return [Cluster((paper,)) for paper in papers]
    scores = measure.closeness(list(map(subject_of, papers)), list(map(subject_of, usual))).tolist()
    cohesion: dict[Members, float] = {(place,): 0 for place in range(len(papers))}
    queue = [(-scores[a[0]][b[0]], a, b) for a, b in combinations(cohesion, 2) if scores[a[0]][b[0]] >= BAR]
    heapify(queue)
    while queue:
        _, one, other = heappop(queue)
        if one in cohesion and other in cohesion:
            joined = tuple(sorted(one + other))
            del cohesion[one], cohesion[other]
            for group in cohesion:
                link = _link([scores[a][b] for a in joined for b in group])
                if link >= BAR and len(group) + len(joined) <= MAX_PAPERS:
                    heappush(queue, (-link, group, joined))
            cohesion[joined] = fmean(scores[a][b] for a, b in combinations(joined, 2))
    return [Cluster(tuple(papers[place] for place in group), cohesion[group]) for group in sorted(cohesion)]
