"""Two papers on one subject keep the same company: they are close to, and far from, the same other papers."""

from math import hypot
from operator import mul
from statistics import fmean

from generator.planning.similarity import Matrix

# A pair gains this share of how far its correlation is above USUAL, and loses as much below.
SHARE = 0.4
USUAL = 0.56
# Company shows a common field. It may tip a close call, but cannot stand in for a common subject.
MOST_GAIN = 0.04
# Fewer other papers than this show it less surely.
ENOUGH = 10
# What a paper is taken to score with itself: as with a companion, so that it does not outweigh the rest.
SELF = 0.08


class Company:
    def __init__(self, plain: Matrix) -> None:
        """`plain` is from `plain_similarities`."""
        means = [sum(row) / max(1, len(row) - 1) for row in plain]
        overall = fmean(means)
        self._share = SHARE * min(1, (len(plain) - 2) / ENOUGH)
        self._leanings = []
        for at, row in enumerate(plain):
            leaning = [score - means[at] - mean + overall for score, mean in zip(row, means, strict=True)]
            leaning[at] = SELF
            length = hypot(*leaning)
            self._leanings.append([value / length for value in leaning])

    def shift(self, one: int, other: int) -> float:
        """What to add to the similarity of the papers at two positions."""
        correlation: float = sum(map(mul, self._leanings[one], self._leanings[other]))
        return min(MOST_GAIN, self._share * (correlation - USUAL))
