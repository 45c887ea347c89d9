"""What a library wants, and whose turn it is."""

from dataclasses import replace

import numpy as np
from support.planning import filler

from generator.meaning.measure import Measure
from generator.meaning.words import in_common
from generator.planning.tastes import by_turns
from generator.planning.wanted import Choice
from generator.sources.likes import Likes
from generator.sources.records import Record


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


def about(seed, shared=""):
    """A paper whose other words are its own."""
    words = filler(seed, 30).replace(" ", " of the ")
    return Record(str(seed), f"{shared} {filler(seed + 1_000, 5)}", abstract=f"We give {shared} {words}.")


def wanted(listing, library):
    others = [about(seed) for seed in range(100, 130)]
    return [paper.record for paper in Choice([*listing, *others], [], Likes(library), [], Measure()).wanted()]


def test_a_word_is_enough_when_every_entry_has_it_but_not_when_one_does(without_model):
    survey = about(7, "survey")
    assert wanted([survey], [about(seed, "survey") for seed in range(1, 6)]) == [survey]
    assert wanted([survey], [about(1, "survey"), *map(about, range(2, 6))]) == []


def test_a_passing_mention_of_what_every_entry_says_is_not_wanted(without_model):
    library = [about(seed, "grammar fuzzing") for seed in range(1, 6)]
    passing = replace(about(6, "grammar fuzzing"), title=about(6).title)
    dwelling = about(7, "grammar fuzzing")
    assert wanted([passing, dwelling], library) == [dwelling]


def test_copies_of_one_entry_have_nothing_in_common():
    entry = ("Grammar Fuzzing", "Grammar fuzzing finds crashes.")
    own, listed = in_common([entry] * 5, [entry])
    assert (own.shape, listed.tolist(), own.any()) == ((5, 5), [[0] * 5], False)


def test_entries_with_no_words_want_nothing(without_model):
    assert wanted([], [Record("a", "?"), Record("b", "The")]) == []
