"""Texts as weighted terms, and the cosines between them."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from heapq import nlargest
from math import hypot, log
from pathlib import Path

import numpy as np

from generator.language.terms import faint_words, terms_of
from generator.language.word_lists import data_lines
from generator.meaning.vectors import Matrix

WORD_COUNTS = Path(__file__).parent / "data" / "word-counts.txt"


@cache
def _counts() -> tuple[int, dict[str, tuple[int, int]]]:
    total, *lines = data_lines(WORD_COUNTS)
    counts: dict[str, tuple[int, int]] = {}
    for line in lines:
        using, repeating, *terms = line.split(",")
        counts |= dict.fromkeys(terms, (int(using), int(repeating)))
    return int(total), counts


@cache
def weight_of(term: str) -> float:
    """How much a term says about a paper, from its use in a few thousand abstracts."""
    total, counts = _counts()
    using, repeating = counts.get(term, (0, 0))
    insistence: float = ((repeating + 1.2) / (using + 4)) ** 0.25
    return 0 if term in faint_words() else log(total / (using + 3)) * insistence * (0.5 if " " in term else 1)


def vector_of(title: str, text: str) -> dict[str, float]:
    counts = Counter(terms_of(title) * 3 + terms_of(text))
    heaviest = nlargest(60, ((weight_of(term) * (1 + log(n)), term) for term, n in counts.items()))
    length = hypot(*(weight for weight, _ in heaviest)) or 1
    return {term: weight / length for weight, term in heaviest}


def products(ours: Sequence[Mapping[str, float]], theirs: Sequence[Mapping[str, float]]) -> Matrix:
    users: dict[str, list[tuple[int, float]]] = defaultdict(list)
    for at, vector in enumerate(theirs):
        for term, weight in vector.items():
            users[term].append((at, weight))
    columns = {term: (np.array([at for at, _ in each]), np.array([w for _, w in each])) for term, each in users.items()}
    scores = np.zeros((len(ours), len(theirs)), np.float32)
    for row, vector in zip(scores, ours, strict=True):
        for term in filter(columns.__contains__, vector):
            row[columns[term][0]] += vector[term] * columns[term][1]
    return scores
