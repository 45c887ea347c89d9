"""A reader's interests and library, sorted into tastes that take turns."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from generator.meaning.vectors import Matrix

# Papers of a library are one taste when they like the same listed papers, by this correlation. An interest that
# does so is that taste's name.
ONE_TASTE = -0.1
SAME_INTEREST = 0.15
MOST_TASTES = 12
# A listed paper is judged by this many of a taste's papers, and an interest counts for this much beside them.
NEAREST = 5
INTEREST = 0.9

Flags = NDArray[np.bool_]


@dataclass
class Taste:
    profile: Matrix
    """How much it likes each listed paper."""
    interest: int | None = None
    entries: list[int] = field(default_factory=list)

    def scores(self, asked: Matrix, liked: Matrix) -> Matrix:
        scores = standard(np.sort(liked[:, self.entries], axis=1)[:, -NEAREST:].sum(axis=1))
        return scores if self.interest is None else scores + INTEREST * standard(asked[:, self.interest])

    def wants(self, on: Flags, like: Flags) -> Flags:
        near: Flags = like[:, self.entries].sum(axis=1) > 0
        return near if self.interest is None else near | on[:, self.interest]


def tastes_of(asked: Matrix, liked: Matrix) -> list[Taste]:
    """Each matrix has a row for each listed paper, and a column for each interest or for each paper of the library."""
    tastes: list[Taste] = []
    for entry, column in enumerate(standard(liked).T.copy()):
        fit, taste = _nearest(tastes, column)
        if taste and (fit >= ONE_TASTE or len(tastes) == MOST_TASTES):
            taste.profile = taste.profile + column
            taste.entries.append(entry)
        else:
            tastes.append(Taste(column, entries=[entry]))
    for interest, column in enumerate(standard(asked).T):
        fit, taste = _nearest([taste for taste in tastes if taste.interest is None], column)
        if taste and fit >= SAME_INTEREST:
            taste.interest = interest
        else:
            tastes.append(Taste(column, interest))
    return sorted(tastes, key=lambda taste: (taste.interest is None, taste.interest, -len(taste.entries)))


def _nearest(tastes: list[Taste], column: Matrix) -> tuple[float, Taste | None]:
    """By correlation. The column is `standard`, and each profile is a sum of such."""
    if not tastes:
        return 0, None
    profiles = np.array([taste.profile for taste in tastes])
    fits = profiles @ column / (np.linalg.norm(profiles, axis=1) * len(column) ** 0.5 + 1e-6)
    return float(fits.max()), tastes[fits.argmax()]


def by_turns(tastes: list[Taste], queues: list[list[int]]) -> list[int]:
    """Each taste's best paper, and then more for the larger tastes. An interest counts as the largest."""
    most = max((len(taste.entries) for taste in tastes), default=0) or 1
    shares = [(len(taste.entries) if taste.interest is None else most) ** 0.5 for taste in tastes]
    turns = sorted((turn / shares[at], at) for at, queue in enumerate(queues) for turn in range(len(queue)))
    waiting, order = [iter(queue) for queue in queues], dict[int, None]()
    for _, at in turns:
        if (paper := next((paper for paper in waiting[at] if paper not in order), None)) is not None:
            order[paper] = None
    return list(order)


def standard(scores: Matrix) -> Matrix:
    """In standard deviations from each column's mean."""
    deviations: Matrix = (scores - scores.mean(axis=0)) / (scores.std(axis=0) + 1e-3)
    return deviations
