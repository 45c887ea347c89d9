"""How closely each two papers of a window belong together.

This is plain Python because the vectors are sparse: it finishes in about the time that importing numpy takes,
and adds its numbers in the same order on every machine.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import chain, combinations
from math import hypot, log, sqrt
from statistics import fmean
from typing import TypeVar

from generator.planning.profile import Profile
from generator.planning.weights import term_weights
from generator.scans.matching import PaperIndex

Feature = TypeVar("Feature", bound=Hashable)
Matrix = list[list[float]]

TOPIC_SHARE = 0.12
# One reference in common may be chance and four are not, so the bonus grows with the square of their number.
REFERENCE_BONUS = 0.005
MAX_REFERENCE_BONUS = 0.1
CITATION_BONUS = 0.02
# Added to a vector's length, so that a single topic in common is not a perfect match.
DAMPING = 3.0
# Words that begin with the same letters count as half the same: "poisoned" and "poisoning".
ROOT_LENGTH = 5
# A paper's nearest few may be its story. Those that follow show how close it comes to others by chance.
COMPANIONS = 4
RUNNERS_UP = 5
# What a runner-up scores on a usual day. It stands in for those that a small day lacks.
CHANCE = 0.04
# More than this is no chance: the day has many papers on one subject, and they should still make stories.
MAX_CHANCE = 0.08
BRIDGE_SHARE = 0.5
# What more papers than this share cannot pick out a story of five, and would take most of the time.
MAX_SHARERS = 40


def corrected(plain: Matrix) -> Matrix:
    """Similarities in which unrelated papers score 0 or less."""
    return _with_bridges(_above_chance(plain))


def plain_similarities(profiles: Sequence[Profile]) -> Matrix:
    """A symmetric matrix of what each two papers share."""
    scores = [[0.0] * len(profiles) for _ in profiles]
    _add_cosines(scores, _term_vectors(profiles), 1, 0)
    topics = [{t: sqrt(min(n, 9)) * t.weight for t, n in p.topics.items()} for p in profiles]
    _add_cosines(scores, topics, TOPIC_SHARE, DAMPING)
    for (earlier, later), count in _references_in_common(profiles).items():
        scores[later][earlier] += min(MAX_REFERENCE_BONUS, REFERENCE_BONUS * count**2)
    for pair in {(max(pair), min(pair)) for pair in citations(profiles)}:
        scores[pair[0]][pair[1]] += CITATION_BONUS
    columns = zip(*scores, strict=True)
    return [[*row[:at], *column[at:]] for at, (row, column) in enumerate(zip(scores, columns, strict=True))]


def _term_vectors(profiles: Sequence[Profile]) -> list[dict[str, float]]:
    weights = term_weights(Counter(chain.from_iterable(profile.terms for profile in profiles)), len(profiles))
    roots = {term: f"{term[:ROOT_LENGTH]}-" for term in weights if len(term) >= ROOT_LENGTH and " " not in term}
    weights |= {word: weights[word] * sqrt(0.5) for word in roots}
    vectors = []
    for profile in profiles:
        vector = {term: weights[term] * (n if n <= 1 else 1 + log(n)) for term, n in profile.terms.items()}
        # In rising order, so that a root is left with the weight of its heaviest word.
        words = sorted(filter(roots.__contains__, vector), key=vector.__getitem__)
        vectors.append(vector | {roots[word]: vector[word] for word in words})
    return vectors


def citations(profiles: Sequence[Profile]) -> Iterator[tuple[int, int]]:
    """The positions of each citing paper and the one that it cites."""
    positions = {profile.scan.paper.identity: position for position, profile in enumerate(profiles)}
    index = PaperIndex(profile.scan.paper for profile in profiles)
    for citing, profile in enumerate(profiles):
        found = filter(None, map(index.find_cited, profile.scan.paper.cites))
        yield from ((citing, cited) for cited in sorted({positions[p.identity] for p in found} - {citing}))


def _references_in_common(profiles: Sequence[Profile]) -> dict[tuple[int, int], float]:
    """How many works each two papers both cite. One that more papers cite than a story holds counts for less."""
    citers: dict[str, list[int]] = defaultdict(list)
    for position, profile in enumerate(profiles):
        for title in profile.references:
            citers[title].append(position)
    counts: dict[tuple[int, int], float] = defaultdict(float)
    for positions in citers.values():
        for pair in combinations(positions, 2) if len(positions) <= MAX_SHARERS else ():
            counts[pair] += min(1, COMPANIONS / (len(positions) - 1))
    return counts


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


def _above_chance(scores: Matrix) -> Matrix:
    """A paper written in general terms is a little like many others, which is no reason to join any."""
    nearest = COMPANIONS + RUNNERS_UP
    halves = [min(MAX_CHANCE, fmean(sorted(row + [CHANCE] * nearest)[-nearest:-COMPANIONS])) / 2 for row in scores]
    return [
        [score - (half + other) for score, other in zip(row, halves, strict=True)]
        for row, half in zip(scores, halves, strict=True)
    ]


def _with_bridges(scores: Matrix) -> Matrix:
    """Two papers are closer when a third is close to both. A pair that shares one odd word has no such bridge."""
    bridges: dict[tuple[int, int], float] = {}
    for row in scores:
        near = sorted([(score, at) for at, score in enumerate(row) if score > 0])[-COMPANIONS - RUNNERS_UP :]
        for (weaker, one), (_, other) in combinations(near, 2):
            bridges[one, other] = bridges[other, one] = max(weaker, bridges.get((one, other), 0))
    for (one, other), strength in bridges.items():
        scores[one][other] += BRIDGE_SHARE * strength
    return scores
