"""Finding a quotation, a name or a figure in the texts that it is said to come from."""

import re
from collections.abc import Iterable
from functools import cached_property

from generator.identity.folding import fold
from generator.language.figures import Figure, figures_in
from generator.language.stems import stems


class SourceText:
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


def _plain(text: str) -> str:
    return fold(text.replace("+", " ").replace("#", " "))
