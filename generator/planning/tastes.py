"""The order in which wanted papers are taken, so that each interest and each taste of a library has its turn."""

from collections.abc import Iterator
from itertools import cycle

import numpy as np
from numpy.typing import NDArray

from generator.meaning.vectors import Matrix

# A listed paper is judged by this many of the library's, and an interest counts for this much beside them.
NEAREST = 5
INTEREST = 0.5
# An entry that has had this many papers counts for half.
SATED = 3
# The library has a place for this many interests.
LIBRARY_EVERY = 4

Flags = NDArray[np.bool_]


def by_turns(asked: Matrix, on: Flags, liked: Matrix, like: Flags, merit: Matrix) -> Iterator[int]:
    """Each interest has a place in turn, and the library has some between them.

    The library is not sorted into tastes. Entries that like the same papers fade together as they are served, and a
    paper whose nearest entry has had nothing yet goes first.

    Each argument has a row for each paper. `asked` and `on` say how far, and whether, each interest wants it. `liked`
    says how far each entry does, and `like` whether the library does. `merit` is what else speaks for it.
    """
    left, served, liked = like | on.any(axis=1), np.zeros(liked.shape[1], np.float32), liked.clip(0)
    nearest = min(NEAREST, len(served))
    # The more interests there are, the less the library says of any one of them.
    turns = [(wants, fit, 1 / on.shape[1]) for wants, fit in zip(on.T, asked.T, strict=True)]
    for at in reversed(range(0, len(turns) or 1, LIBRARY_EVERY)):
        turns.insert(at + 1, (like, asked.max(axis=1, initial=0), 1))
    for wants, fit, say in cycle(turns):
        if not left.any():
            return
        if len(among := np.flatnonzero(wants & left)):
            scores = merit[among] + INTEREST * fit[among]
            if nearest:
                weights = 1 / (SATED + served)
                scores += say * np.sort(liked[among] * (weights / weights.mean()))[:, -nearest:].mean(axis=1)
                if wants is like and (waiting := served[liked[among].argmax(axis=1)] == 0).any():
                    scores[~waiting] = -np.inf
            # Rounded, because the last digits differ between machines.
            best = int(among[scores.round(3).argmax()])
            served += liked[best] / liked[best].max(initial=1e-3)
            left[best] = False
            yield best


def standard(scores: Matrix) -> Matrix:
    """In standard deviations from each column's mean."""
    deviations: Matrix = (scores - scores.mean(axis=0)) / (scores.std(axis=0) + 1e-3)
    return deviations
