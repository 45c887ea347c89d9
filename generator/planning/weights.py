"""How much a term says about a paper, from its use in a few thousand abstracts.

Without these counts two papers alone would have no statistics: every word they share would look common.
"""

from functools import cache
from math import log

from generator.language.terms import faint_words
from generator.language.word_lists import data_lines
from generator.planning.data_files import WORD_COUNTS

# A paper at hand counts as this many abstracts, so that a newspaper in another field learns its own common words.
LOCAL_WEIGHT = 30
PAIR_WEIGHT = 0.5
EVERYDAY_SHARE = 0.07


@cache
def _counts() -> tuple[int, dict[str, tuple[int, int]]]:
    total, *lines = data_lines(WORD_COUNTS)
    counts: dict[str, tuple[int, int]] = {}
    for line in lines:
        using, repeating, *terms = line.split(",")
        counts |= dict.fromkeys(terms, (int(using), int(repeating)))
    return int(total), counts


def term_weights(local_use: dict[str, int], papers: int) -> dict[str, float]:
    """A weight for each term, given how many of the papers at hand use it."""
    total, counts = _counts()
    total += LOCAL_WEIGHT * papers
    weights = {
        term: _weight(total, LOCAL_WEIGHT * local, counts.get(term, (0, 0)), " " in term)
        for term, local in local_use.items()
    }
    return weights | dict.fromkeys(faint_words(), 0.0)


@cache
def _weight(total: int, local: int, counts: tuple[int, int], is_pair: bool) -> float:
    using, repeating = counts
    rarity = log((total + 1) / (using + local))
    # An abstract returns to its subject ("fuzzing"), but uses a turn of phrase ("promising") once.
    insistence: float = ((repeating + 1.2) / (using + 4)) ** 0.25
    return rarity * insistence * (PAIR_WEIGHT if is_pair else 1)


def is_everyday(term: str) -> bool:
    """Whether papers on any subject use it."""
    total, counts = _counts()
    return counts.get(term, (0, 0))[0] > EVERYDAY_SHARE * total
