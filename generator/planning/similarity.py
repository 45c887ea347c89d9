"""How closely each two papers of a window belong together.

This is plain Python because the vectors are sparse: it finishes in about the time that importing numpy takes,
and adds its numbers in the same order on every machine.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import chain
from math import hypot, log, sqrt
from typing import TypeVar

from generator.planning.background import term_weights
from generator.planning.profile import Profile
from generator.scans.identity import PaperIndex

Feature = TypeVar("Feature", bound=Hashable)
Matrix = list[list[float]]

TOPIC_SHARE = 0.12
REFERENCE_SHARE = 0.1
CITATION_BONUS = 0.02
# Added to a vector's length, so that a single topic or reference in common is not a perfect match.
DAMPING = 3.0
HUB_CORRECTION = 0.8
# Imagined unrelated papers. With them a small day on one subject is not mistaken for a day of hubs.
HUB_PRIOR = 10
CHANCE = 0.04
# What more papers than this share cannot pick out a story of five, and would take most of the time.
MAX_SHARERS = 40


def similarities(profiles: Sequence[Profile]) -> Matrix:
    """A symmetric matrix, in which unrelated papers score about 0."""
    scores = [[0.0] * len(profiles) for _ in profiles]
    _add_cosines(scores, term_vectors(profiles), 1, 0)
    topics = [{t: sqrt(min(n, 9)) * t.weight for t, n in p.topics.items()} for p in profiles]
    _add_cosines(scores, topics, TOPIC_SHARE, DAMPING)
    citers = Counter(chain.from_iterable(profile.references for profile in profiles))
    references = [{title: min(1, sqrt(4 / citers[title])) for title in p.references} for p in profiles]
    _add_cosines(scores, references, REFERENCE_SHARE, DAMPING)
    for pair in {(max(pair), min(pair)) for pair in citations(profiles)}:
        scores[pair[0]][pair[1]] += CITATION_BONUS
    return _without_hubs(scores)


def term_vectors(profiles: Sequence[Profile]) -> list[dict[str, float]]:
    weights = term_weights(Counter(chain.from_iterable(profile.terms for profile in profiles)), len(profiles))
    return [
        {term: weights[term] * (count if count <= 1 else 1 + log(count)) for term, count in profile.terms.items()}
        for profile in profiles
    ]


def citations(profiles: Sequence[Profile]) -> Iterator[tuple[int, int]]:
    """The positions of each citing paper and the one that it cites."""
    positions = {profile.scan.paper.identity: position for position, profile in enumerate(profiles)}
    index = PaperIndex(profile.scan.paper for profile in profiles)
    for citing, profile in enumerate(profiles):
        found = filter(None, map(index.find_cited, profile.scan.paper.cites))
        yield from ((citing, cited) for cited in sorted({positions[p.identity] for p in found} - {citing}))


def _add_cosines(scores: Matrix, vectors: Sequence[Mapping[Feature, float]], share: float, damping: float) -> None:
    """Fills the lower triangle."""
    sharers = Counter(chain.from_iterable(vectors))
    telling = {feature for feature, count in sharers.items() if 1 < count <= MAX_SHARERS}
    earlier: dict[Feature, list[tuple[int, float]]] = defaultdict(list)
    for position, (row, vector) in enumerate(zip(scores, vectors, strict=True)):
        scale = sqrt(share) / (hypot(damping, *vector.values()) or 1)
        for feature in filter(telling.__contains__, vector):
            weight, others = vector[feature] * scale, earlier[feature]
            for other, its_weight in others:
                row[other] += weight * its_weight
            others.append((position, weight))


def _without_hubs(lower: Matrix) -> Matrix:
    """A paper written in general terms is a little like every other, which is no reason to join any."""
    columns = zip(*lower, strict=True)
    scores = [[*row[:at], *column[at:]] for at, (row, column) in enumerate(zip(lower, columns, strict=True))]
    hubs = [HUB_CORRECTION / 2 * (sum(row) + HUB_PRIOR * CHANCE) / (len(row) + HUB_PRIOR) for row in scores]
    return [
        [score - (hub + other) for score, other in zip(row, hubs, strict=True)]
        for row, hub in zip(scores, hubs, strict=True)
    ]
