"""What the fields of a scan say, in the forms that the citation check compares."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from generator.scans.fields import resolve, texts_in
from generator.scans.paper import Scan, score_of
from generator.scans.questions import group_label, known_questions, method_label, question_label
from generator.text import fold
from generator.writing.figures import Figure, figures_in

_FUNCTION_WORDS = """
a about above across after again against all almost along also although among an and another any anyone are around as
at be because been before behind being below between beyond both but by can cannot could did do does down during each
either even every few first for from further had has have he her here his how however i if in into is it its itself
just last least less many may me might more most much must my neither next no nobody none nor not now of off often on
once one only onto or other others our out over own per rather s same second several she should since so some still
such t than that the their them then there these they third this those though three through to today too two under
unlike until up us very via was we were what when where whereas whether which while who whose why will with within
without would yet you
"""
# How a story speaks of its sources. These words are the newspaper's own, so no field need hold them.
_REPORTING_WORDS = """
according adds argue argues audit audits author authors cautions cite cited cites claim claims colleagues evidence find
finding findings finds flag flags found gives moderate notes paper papers rated rates rating red report reported reports
reservation result results said say says show shows story strong studies study support supported supports team
unsupported view warns weak work
"""
COMMON_WORDS = frozenset((_FUNCTION_WORDS + _REPORTING_WORDS).split())
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|e|s|ly|ies|ied|y)$")


def stems(text: str) -> set[str]:
    """The words that carry a text's meaning, cut so that "generalises" meets "generalization"."""
    return {_ENDING.sub("", word)[:6] for word in fold(text).split() if word not in COMMON_WORDS and len(word) > 1}


class Evidence:
    """Some texts that a sentence may draw on."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.texts = tuple(texts)

    @cached_property
    def figures(self) -> list[Figure]:
        return [figure for text in self.texts for figure in figures_in(text)]

    @cached_property
    def stems(self) -> set[str]:
        return stems(" ".join(self.texts))

    @cached_property
    def _folded(self) -> str:
        return f" {' | '.join(map(_plain, self.texts))} "

    def has_phrase(self, phrase: str) -> bool:
        """Whatever its case and punctuation."""
        return f" {_plain(phrase)} " in self._folded

    def has_name(self, name: str) -> bool:
        """In the singular or the plural, and however it is hyphenated: "MT-Bench", "MT Bench" or "MTBench"."""
        if self.has_phrase(name):
            return True
        letters = _plain(name).replace(" ", "")
        if len(letters) < 4:
            return name.isupper() and self.has_phrase(f"{name}s")
        stem = letters.removesuffix("s")
        return stem in self._folded.replace(" ", "") and bool(re.search(f" {' ?'.join(stem)}s? ", self._folded))


def field_texts(scan: Scan, path: str) -> Iterator[str]:
    """A field's own text, and the fixed wording that stands for it. Raises LookupError when there is no such field."""
    yield from texts_in(resolve(scan, path))
    checks = [check for check in scan.checks if _overlap(check.path, path)]
    for check in checks:
        yield from (question_label(check.question), group_label(check.group))
        if known := known_questions().get(check.question):
            yield from (known.met, known.unmet, known.means, known.watch)
    if len(checks) > 1:
        yield "{} of {}".format(*score_of(checks))
    if path.startswith("methodology_tags"):
        yield from map(method_label, scan.paper.methods)


def paper_texts(scan: Scan) -> Iterator[str]:
    """What counts as cited along with any field of the scan."""
    paper = scan.paper
    yield from texts_in(scan.data.get("paper"))
    yield from (paper.title, paper.venue, str(paper.year or ""), "arXiv" if paper.on_arxiv else "")
    yield from (author.name for author in paper.authors)


def field_paths(scan: Scan) -> list[str]:
    """The fields that hold prose."""
    kinds = (scan.claims, scan.red_flags, scan.checks, scan.references)
    return ["paper.title", "key_findings", *(part.path for parts in kinds for part in parts)]


def _plain(text: str) -> str:
    return fold(text.replace("+", " ").replace("#", " "))


def _overlap(one: str, other: str) -> bool:
    return f"{one}.".startswith(f"{other}.") or f"{other}.".startswith(f"{one}.")
