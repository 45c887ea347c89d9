"""Join papers into stories, the closest first."""

from collections.abc import Sequence
from heapq import heapify, heappop, heappush
from itertools import combinations
from math import log
from typing import NamedTuple

from generator.planning.agreement import agreement
from generator.planning.profile import ABOUT, Profile
from generator.planning.shared_neighbours import Company
from generator.planning.similarity import Matrix, corrected, plain_similarities

MAX_PAPERS = 5
THRESHOLD = 0.034
# The more papers, the closer the best chance match, so past USUAL_DAY each doubling raises the bar by this much.
CROWDING = 0.01
USUAL_DAY = 50
# Fewer papers than this cannot show what chance looks like, so the bar is raised by CAUTION.
SMALL_DAY = 10
CAUTION = 0.01
# Papers with no topic in common have to be this many times as close.
NO_TOPIC_FACTOR = 1.6
# Two close-knit stories stay two, unless they are at least this share as close to each other as the looser is within.
KEEP_APART = 0.3
# In a crowded newspaper, what a pair's similarity and agreement must come to. Below it they mostly share a word.
CROWDED_BAR = 0.1

Members = tuple[int, ...]


class Cluster(NamedTuple):
    profiles: tuple[Profile, ...]
    cohesion: float
    """The mean similarity of its pairs, or 0 for one paper."""


def find_clusters(
    profiles: Sequence[Profile], threshold: float = THRESHOLD, background: Sequence[Profile] = (), crowding: float = 0
) -> list[Cluster]:
    """Average-link clustering. Ties go to the earlier papers, so the caller fixes the order.

    Papers in the `background` join nothing. They show a small day which words are ordinary, and what chance looks like.
    `crowding` is the newspaper's, from 0 to 1.
    """
    size = len(profiles)
    scores = _scores(profiles, background)
    threshold += CROWDING * log(max(1, size / USUAL_DAY), 2) + CAUTION * (size + len(background) < SMALL_DAY)
    if crowding:
        _part_chance_pairs(profiles, scores, threshold, CROWDED_BAR * crowding)
    cohesion: dict[Members, float] = {(position,): 0 for position in range(size)}
    # Rounded, because the last digit of a logarithm differs between machines.
    queue: list[tuple[float, Members, Members]] = [
        (-round(score, 6), (other,), (one,))
        for one, row in enumerate(scores)
        for other, score in enumerate(row[:one])
        if score >= threshold
    ]
    heapify(queue)
    while queue:
        negated, one, other = heappop(queue)
        if one not in cohesion or other not in cohesion or -negated < KEEP_APART * min(cohesion[one], cohesion[other]):
            continue
        joined = tuple(sorted(one + other))
        if -negated < threshold * NO_TOPIC_FACTOR and not _share_a_topic([profiles[at] for at in joined]):
            continue
        del cohesion[one], cohesion[other]
        near = {at for member in joined for at, score in enumerate(scores[member]) if score >= threshold}
        for group in cohesion:
            if len(group) + len(joined) <= MAX_PAPERS and not near.isdisjoint(group):
                link = _mean(scores, [(a, b) for a in joined for b in group])
                if link >= threshold:
                    heappush(queue, (-link, group, joined))
        cohesion[joined] = _mean(scores, list(combinations(joined, 2)))
    return [Cluster(tuple(profiles[at] for at in group), cohesion[group]) for group in sorted(cohesion)]


def _scores(profiles: Sequence[Profile], background: Sequence[Profile]) -> Matrix:
    size, plain = len(profiles), plain_similarities([*profiles, *background])
    scores = [row[:size] for row in corrected(plain)[:size]]
    if background:
        # Company may part a chance pair. Letting it join papers too made looser stories.
        company = Company(plain)
        for one, other in combinations(range(size), 2):
            scores[one][other] = scores[other][one] = scores[one][other] + min(0, company.shift(one, other))
    return scores


def _part_chance_pairs(profiles: Sequence[Profile], scores: Matrix, threshold: float, bar: float) -> None:
    for one, other in combinations(range(len(profiles)), 2):
        score = scores[one][other]
        if score >= threshold and round(score + agreement(profiles[one], profiles[other]), 6) < bar:
            scores[one][other] = scores[other][one] = 0


def _share_a_topic(profiles: Sequence[Profile]) -> bool:
    candidates = (topic for topic in profiles[0].topics if topic.breadth < 2)
    return any(all(profile.topics.get(topic, 0) >= ABOUT for profile in profiles) for topic in candidates)


def _mean(scores: Matrix, pairs: Sequence[tuple[int, int]]) -> float:
    return round(sum(scores[one][other] for one, other in pairs) / len(pairs), 6)
