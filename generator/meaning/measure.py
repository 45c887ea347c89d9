"""The one measure of how close two papers are, or a paper and a phrase: by meaning, words and references."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from generator.base.terminal import complain
from generator.base.workers import Progress, Workers
from generator.meaning.model import Unavailable, downloaded, local_copy
from generator.scans.paper import Paper

if TYPE_CHECKING:
    from generator.meaning.vectors import Matrix

WORDS = 2.0


class Subject(NamedTuple):
    """What is compared. A phrase is a title alone."""

    title: str
    text: str = ""
    references: tuple[str, ...] = ()
    """Folded titles."""

    @property
    def passage(self) -> str:
        return f"{self.title}. {self.text}" if self.text else self.title


def subject_of(paper: Paper) -> Subject:
    return Subject(paper.title, (paper.abstract or paper.findings)[:2_500], tuple(w.folded_title for w in paper.cites))


class Measure:
    """Make one for a command. It loads nothing until it is first used."""

    def __init__(self, folder: Path | None = None, progress: Progress | None = None) -> None:
        """`folder` is the `embeddings` setting."""
        self._folder, self._progress = folder, progress or Workers().progress

    @cached_property
    def _files(self) -> list[Path]:
        try:
            return local_copy(self._folder) if self._folder else downloaded(self._progress)
        except Unavailable as why:
            complain("warning", [f"No embedding model ({why}), so papers are judged by words and references alone."])
            return []

    @property
    def has_meaning(self) -> bool:
        """Without the model, `between` lacks that term, and its scores are lower."""
        return bool(self._files)

    def vectors(self, subjects: Sequence[Subject]) -> "Matrix":
        """A unit row for each, whose products are the meaning term. Without the model the rows are empty."""
        import numpy as np

        from generator.meaning.vectors import vectors_of

        if not (subjects and self.has_meaning):
            return np.zeros((len(subjects), 0), np.float32)
        return vectors_of([subject.passage for subject in subjects], self._files, self._progress)

    def meaning(self, ours: Sequence[Subject], theirs: Sequence[Subject]) -> "Matrix":
        """The cosines of their embeddings, or zeros without the model."""
        vectors = self.vectors([*ours, *theirs])
        return vectors[: len(ours)] @ vectors[len(ours) :].T

    def words(self, ours: Sequence[Subject], theirs: Sequence[Subject]) -> "Matrix":
        """The cosines of their weighted terms."""
        from generator.meaning.words import products, vector_of

        return products(*([vector_of(s.title, s.text) for s in side] for side in (ours, theirs)))

    def between(self, ours: Sequence[Subject], theirs: Sequence[Subject]) -> "Matrix":
        """A row for each of `ours`, and a column for each of `theirs`."""
        scores = self.words(ours, theirs)
        scores *= WORDS
        scores += self.meaning(ours, theirs)
        return scores
