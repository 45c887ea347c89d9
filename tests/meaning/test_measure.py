"""How the other papers at hand change what a likeness is worth."""

import numpy as np
import pytest
from support.planning import filler

from generator.meaning.measure import BAR, CROWD, Measure, Subject
from generator.meaning.vectors import DIMENSIONS, average_paper


def paper(seed, shared):
    return Subject(
        f"{shared} {filler(seed, 3)}", f"The {shared} is in the {filler(seed, 12).replace(' ', ' of the ')}."
    )


class Alike(Measure):
    """Every pair is equally close, and every paper has one vector."""

    def __init__(self, score, vector):
        self.score, self.vector = score, vector

    def between(self, ours, theirs, **options):
        return np.full((len(ours), len(theirs)), self.score, np.float32)

    def vectors(self, subjects):
        return np.tile(self.vector, (len(subjects), 1))


@pytest.mark.parametrize(
    ("shared", "others", "joined"),
    [("quantum", 0, True), ("quantum", CROWD, False), ("quantum mutants surviving transpilation", CROWD, True)],
)
def test_in_a_crowd_one_shared_term_is_not_enough(without_model, shared, others, joined):
    crowd = [paper(seed, "") for seed in range(2, 2 + others)]
    assert (Measure().closeness([paper(0, shared), paper(1, shared)], crowd)[0, 1] >= BAR) == joined


def test_a_small_day_asks_more_of_a_likeness_in_computing_than_far_from_it():
    computing = average_paper() / np.linalg.norm(average_paper())
    elsewhere = np.eye(DIMENSIONS)[np.abs(computing).argmin()]
    near, far = (Alike(0.8, vector).closeness([Subject("")] * 2)[0, 1] for vector in (computing, elsewhere))
    assert near < BAR <= far
