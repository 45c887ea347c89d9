"""How a story names each paper and its authors: names as given, then surnames, and never a pronoun."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.base.text import join_words
from generator.identity.authors import Author
from generator.identity.folding import fold
from generator.language.stems import COMMON_WORDS
from generator.writing.cues import listed
from generator.writing.material import Material
from generator.writing.wording import quoted


class Credit(NamedTuple):
    """With no authors, only `work` has text."""

    full: str
    """At first mention: "Qingquan Li and colleagues"."""
    short: str
    plural: bool
    work: str
    """ "Li’s study"."""


def credit_of(source: Material, story: Sequence[Material]) -> Credit:
    paper, noun = source.scan.paper, source.noun
    by_title = f"the {noun} {quoted(paper.title)}"
    if not paper.authors:
        return Credit("", "", True, by_title if len(story) > 1 else f"the {noun}")
    first, *rest = paper.authors
    others = [other.scan.paper for other in story if other is not source and other.scan.paper.authors]
    name = short_name(first, [other.authors[0] for other in others])
    plural = bool(rest) or paper.more_authors
    short = f"{name} and colleagues" if plural else name
    if len(rest) == 1 and not paper.more_authors:
        short = f"{short_name(first, rest) if name == first.surname else name} and {short_name(rest[0], [first])}"
    full = et_al(paper.authors, paper.more_authors)
    years = [other.year for other in others if fold(other.authors[0].name) == fold(first.name)]
    if not years:
        return Credit(full, short, plural, f"{name}’s {noun}")
    work = f"{name}’s {paper.year} {noun}" if paper.year and paper.year not in years else by_title
    return Credit(full, short, plural, work)


def short_name(author: Author, others: Sequence[Author]) -> str:
    """The surname, unless another has it too or it reads as a word."""
    surname = fold(author.surname)
    is_word = surname in COMMON_WORDS or surname in listed("names or words")
    return author.name if is_word or any(fold(other.surname) == surname for other in others) else author.surname


def et_al(authors: Sequence[Author], more: bool) -> str:
    if len(authors) > 2 or more:
        return f"{authors[0].name} and colleagues"
    return join_words([author.name for author in authors])
