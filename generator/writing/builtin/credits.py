"""How a story names each paper and its authors: names as given, then surnames, and never a pronoun."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from generator.base.text import fold, join_words
from generator.scans.authors import Author
from generator.scans.paper import Paper
from generator.writing.builtin.vocabulary import listed

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
# "Cited by He" and "An's paper" trip a reader.
_ALSO_WORDS = frozenset({"i", "you", "me", "him", "us", "we", "go", "oh", "man", "one", "long", "young", "new"})


class Credit(NamedTuple):
    full: str
    """At first mention: "Qingquan Li and colleagues"."""
    short: str
    whose: str
    paper: str
    plural: bool


def credits_of(papers: Sequence[Paper]) -> list[Credit]:
    """For papers in the order in which the story tells them."""
    firsts = [paper.authors[0] for paper in papers if paper.authors]
    surnames, names = Counter(fold(a.surname) for a in firsts), Counter(fold(a.name) for a in firsts)
    credits = []
    for paper, ordinal in zip(papers, _ORDINALS, strict=False):
        numbered = "the paper" if len(papers) == 1 else f"the {ordinal} paper"
        if not paper.authors:
            authors = f"the authors of {numbered}"
            credits.append(Credit(authors, authors, f"{numbered}'s", numbered, plural=True))
            continue
        first, full = paper.authors[0], et_al(paper.authors, paper.more_authors)
        unclear = surnames[fold(first.surname)] > 1 or _is_also_a_word(first.surname)
        name = first.name if unclear else first.surname
        plural = len(paper.authors) > 1 or paper.more_authors
        short = f"{name} and colleagues" if plural else name
        if len(paper.authors) == 2 and not paper.more_authors:
            second = paper.authors[1]
            in_full = unclear or second.surname == first.surname or _is_also_a_word(second.surname)
            short = f"{first.name} and {second.name}" if in_full else f"{name} and {second.surname}"
        if names[fold(first.name)] > 1:
            credits.append(Credit(full, short, f"{numbered}'s", numbered, plural))
        else:
            credits.append(Credit(full, short, f"{name}'s", f"{name}'s paper" if len(papers) > 1 else numbered, plural))
    return credits


def et_al(authors: Sequence[Author], more: bool) -> str:
    if len(authors) > 2 or more:
        return f"{authors[0].name} and colleagues"
    return join_words([author.name for author in authors])


def _is_also_a_word(surname: str) -> bool:
    grammar = listed("auxiliaries", "determiners", "prepositions", "subordinators", "leaning")
    return surname.lower() in grammar or surname.lower() in _ALSO_WORDS
