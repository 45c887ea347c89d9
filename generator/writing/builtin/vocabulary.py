"""The writer's word lists, and how much two texts are about the same thing."""

import re
from functools import cache, lru_cache
from pathlib import Path

from generator.language.stems import stem
from generator.language.word_lists import ordinary_words, word_lists

DATA = Path(__file__).parent / "data"

_WORD = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+(?:'t\b)?")
_GRAMMAR = ("auxiliaries", "determiners", "numbers", "prepositions", "subordinators", "leaning", "qualifiers", "filler")


@cache
def _lists() -> dict[str, frozenset[str]]:
    return word_lists(DATA / "words.txt") | {"lower case": ordinary_words()}


@cache
def listed(*headings: str) -> frozenset[str]:
    """The words under these [headings] of the data files."""
    return frozenset[str]().union(*(_lists()[heading] for heading in headings))


@lru_cache(maxsize=4096)
def words_of(text: str) -> list[str]:
    return _WORD.findall(text.lower().replace("’", "'"))


def holds(text: str, *headings: str) -> bool:
    return not listed(*headings).isdisjoint(words_of(text))


def length(text: str) -> int:
    """In words."""
    return text.count(" ") + 1


@lru_cache(maxsize=4096)
def telling_words(text: str) -> frozenset[str]:
    """Figures, and the stems of the telling words."""
    words = set(words_of(text)) - listed(*_GRAMMAR)
    return frozenset(stem(word) for word in words if len(word) > 2 or word.isdigit())


def covered(text: str, by: str) -> float:
    """The share of one text's telling_words that another has too."""
    return len(telling_words(text) & telling_words(by)) / max(1, len(telling_words(text)))
