"""Whose turn it is."""

import numpy as np

from generator.planning.tastes import by_turns


def kinds(count, each=10):
    """`each` papers of each kind, and a column for each kind that says which they are."""
    return np.repeat(np.eye(count, dtype=np.float32), each, axis=0)


def order(asked, liked):
    picks = list(by_turns(asked, asked > 0, liked, liked.any(axis=1), np.zeros(len(asked), np.float32)))
    assert len(picks) == len(set(picks))
    return [pick // 10 for pick in picks]


def test_one_entry_among_thousands_has_its_turn_and_a_larger_taste_has_more():
    papers = kinds(4)
    served = order(papers[:, :0], np.repeat(papers[:, :3], [9_000, 999, 1], axis=1))
    assert sorted(served[:3]) == [0, 1, 2]
    assert min(served[:10].count(0), served[:10].count(1)) > served[:10].count(2)
    assert (len(served), 3 in served) == (30, False)


def test_ten_places_serve_eight_interests_and_a_library():
    papers = kinds(9)
    assert order(papers[:, :8], papers[:, 8:])[:10] == [0, 8, 1, 2, 3, 4, 8, 5, 6, 7]


def test_a_library_does_not_decide_for_each_of_several_interests():
    asked = np.tile(np.float32([[3], [2]]), 4)
    liked = np.float32([[0], [1]])
    assert next(by_turns(asked, asked > 0, liked, np.zeros(2, bool), np.zeros(2, np.float32))) == 0
