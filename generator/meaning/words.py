"""Texts as weighted terms, and the cosines between them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import count
from math import log
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from generator.language.other_languages import is_english, subject_terms
from generator.language.terms import faint_words, terms_of
from generator.language.word_lists import data_lines
from generator.meaning.vectors import Matrix, Text

WORD_COUNTS = Path(__file__).parent / "data" / "word-counts.txt"
TITLE_COUNT = 3
PAIR_WEIGHT = 0.7
# Words that begin with this many of the same letters count as half the same: "poisoned" and "poisoning".
ROOT = 5
# A text at hand counts as this many abstracts, so that a newspaper in any field learns its own common words.
AT_HAND = 10
# Fewer texts than SEVERAL may all use a term by chance. One that only LEAST_SHARE of them use is not common to them.
SEVERAL = 5
LEAST_SHARE = 0.1


@cache
def _counts() -> tuple[int, dict[str, tuple[int, int]]]:
    total, *lines = data_lines(WORD_COUNTS)
    counts: dict[str, tuple[int, int]] = {}
    for line in lines:
        using, repeating, *terms = line.split(",")
        counts |= dict.fromkeys(terms, (int(using), int(repeating)))
    return int(total), counts


def weight_of(term: str) -> float:
    """How much a term says of a paper's subject, by the shipped counts alone."""
    total, counts = _counts()
    return log(total / (counts.get(term, (0, 0))[0] + 3)) * _insistence(term)


def _insistence(term: str) -> float:
    """An abstract returns to its subject ("fuzzing"), but uses a turn of phrase ("promising") once."""
    using, repeating = _counts()[1].get(term, (0, 0))
    share: float = ((repeating + 1.2) / (using + 4)) ** 0.4
    return 0 if faint_words().issuperset(term.split()) else share * (PAIR_WEIGHT if " " in term else 1)


@lru_cache(maxsize=1024)  # a plan compares the same few papers several ways
def term_counts(title: str, text: str) -> Counter[str]:
    """In another language, only the terms that may name the subject can be shared. The rest are marked as its own."""
    titled, told = terms_of(title), terms_of(text)
    if text and not is_english(text):
        subject, mark = subject_terms(title, told), f" {hash((title, text))}"
        told = [term if term in subject else term + mark for term in told if len(term) > 1]
        titled = list(filter(subject.__contains__, titled))
    elif text and not is_english(title):
        titled = list(filter({*subject_terms(title, ()), *told}.__contains__, titled))
    return Counter(titled * TITLE_COUNT + told)


def cosines(ours: Sequence[Text], theirs: Sequence[Text], but_one: bool = False) -> Matrix:
    """Only `theirs` show which words are common here. `but_one` leaves out each pair's weightiest shared term."""
    places = {text: place for place, text in enumerate(dict.fromkeys([*theirs, *ours]))}
    columns = [places[text] for text in theirs]
    owners, terms, weights = _vectors(places, at_hand=max(columns, default=-1) + 1)
    starts = np.searchsorted(owners, np.arange(len(places) + 1))
    by_term = np.argsort(terms[: starts[max(columns, default=-1) + 1]], kind="stable")
    users, uses, sorted_terms, picked = owners[by_term], weights[by_term], terms[by_term], np.array(columns, int)
    scores = np.zeros((len(ours), len(theirs)), np.float32)
    for row, text in zip(scores, ours, strict=True):
        own = slice(*starts[places[text] :][:2])
        first = np.searchsorted(sorted_terms, terms[own])
        sharers = np.searchsorted(sorted_terms, terms[own], "right") - first
        # Every use by another text of each of this one's terms.
        found = np.arange(sharers.sum()) + np.repeat(first + sharers - sharers.cumsum(), sharers)
        shares, weightiest = uses[found] * np.repeat(weights[own], sharers), np.zeros(len(places), np.float32)
        if but_one:
            np.maximum.at(weightiest, users[found], shares)
        # Twice, since a word's root or pair carries as much again.
        row[:] = (np.bincount(users[found], shares, len(places)) - 2 * weightiest).clip(0)[picked]
    return scores


def in_common(ours: Sequence[Text], theirs: Sequence[Text]) -> tuple[Matrix, Matrix]:
    """The cosines of `ours` with each other, and of `theirs` with `ours`, by the terms that `ours` have in common.

    A term counts by the square of the share of them that use it. What they all say is no turn of phrase, even if each
    says it once.
    """
    places = {text: place for place, text in enumerate(dict.fromkeys(ours), len(theirs))}
    owners, terms, weights = _vectors([*theirs, *places], len(theirs), lambda term: _insistence(term) > 0)
    shares = (np.bincount(terms, owners >= len(theirs))[terms] - 1) / (max(len(places), SEVERAL) - 1)
    kept = shares > LEAST_SHARE
    common, columns = np.unique(terms[kept], return_inverse=True)
    table = np.zeros((len(theirs) + len(places), len(common)), np.float32)
    table[owners[kept], columns] = (weights * shares)[kept]
    own = table[[places[text] for text in ours]]
    return own @ own.T, table[: len(theirs)] @ own.T


def _vectors(
    texts: Iterable[Text], at_hand: int, insistence: Callable[[str], float] = _insistence
) -> tuple[NDArray[np.int32], NDArray[np.int32], Matrix]:
    """Sparse unit vectors, as three columns: the text's place, a term's number and its weight."""
    numbers: dict[str, int] = defaultdict(count().__next__)
    sizes, used, times = [], list[int](), list[int]()
    for counted in (term_counts(*text) for text in texts):
        sizes.append(len(counted))
        used += map(numbers.__getitem__, counted)
        times += counted.values()
    owners, terms = np.repeat(np.arange(len(sizes), dtype=np.int32), sizes), np.array(used, np.int32)
    total, counts = _counts()
    using = np.array([counts.get(term, (0, 0))[0] for term in numbers], float)
    using += AT_HAND * np.maximum(1, np.bincount(terms[owners < at_hand], minlength=len(numbers)))
    rarity = np.log((total + AT_HAND * (at_hand + 1)) / using) * list(map(insistence, numbers))
    weights = rarity.astype(np.float32)[terms] * (1 + np.log(np.array(times, np.float32)))

    roots = np.array([numbers[f"{t[:ROOT]}-"] if len(t) >= ROOT and " " not in t else -1 for t in list(numbers)], int)
    rooted = np.flatnonzero(roots[terms] >= 0)
    weights[rooted] *= 0.5**0.5
    # A root weighs as much as the heaviest of its words.
    rooted = rooted[np.argsort(-weights[rooted], kind="stable")]
    rooted = rooted[np.unique(roots[terms[rooted]] * len(sizes) + owners[rooted], return_index=True)[1]]
    owners, terms = np.append(owners, owners[rooted]), np.append(terms, roots[terms[rooted]].astype(np.int32))
    weights = np.append(weights, weights[rooted])
    weights /= np.sqrt(np.bincount(owners, weights**2)).clip(1e-6).astype(np.float32)[owners]
    order = np.argsort(owners, kind="stable")
    return owners[order], terms[order], weights[order]
