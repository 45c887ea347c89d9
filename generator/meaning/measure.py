"""The one measure of how close two papers are, or a paper and a phrase: by meaning, words and references."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from generator.base.terminal import complain
from generator.base.workers import Progress, Workers
from generator.meaning.model import NoModel, downloaded, local_copy
from generator.scans.paper import Details, Paper

if TYPE_CHECKING:
    from generator.meaning.vectors import Matrix

# Two papers whose `closeness` reaches this ask one question.
BAR = 0.585
# What the words count for beside the meaning, and what they count for when they must stand in for it. Below a meaning
# of RELATED they count for less: such papers share a method or a turn of phrase.
WORDS = 3.2
WORDS_ALONE = 7.5
RELATED = 0.3
# A shared reference counts by how far it is above BEARING with both papers, which a reporting guideline or a statistics
# package is not. Such references add at most REFERENCES to what the words count for, and half of that at HALFWAY.
BEARING = 0.25
REFERENCES = 21.0
HALFWAY = 0.18
# Being of one field is not asking one question, so a pair loses FIELD of how close its papers are to their NEIGHBOURS,
# counted up to MOST_USUAL. The closest MATES are left out, since they may be its own story.
FIELD = 0.7
NEIGHBOURS = 20
MATES = 4
MOST_USUAL = 0.8
# The neighbours that a small day lacks are imagined: at SPARSE, plus DENSE times the paper's likeness to the average
# paper in computing, where unrelated papers read most alike. A paper with no embedding gets USUAL.
SPARSE = 0.225
DENSE = 1.5
USUAL = 0.45
# Papers on one question are near to and far from the same others. A pair gains this share of how far that
# correlation is above ALIKE, or loses as much below it. Fewer others than NEIGHBOURS show it less surely.
COMPANY = 0.5
ALIKE = 0.65
# Among this many papers, some share a conspicuous term and nothing else, so a pair's weightiest term does not count.
CROWD = 50

_MOST_TEXT = 2_500
_MOST_REFERENCES = 60
_MOST_TITLES = 2_000


class Subject(NamedTuple):
    """What is compared. A phrase is a title alone."""

    title: str
    text: str = ""
    references: tuple[str, ...] = ()
    """Folded titles. A paper's own is among them, so that a citation is a reference that both papers hold."""


def subject_of(paper: Paper) -> Subject:
    text = paper.abstract if paper.findings in paper.abstract else f"{paper.abstract} {paper.findings}".strip()
    if not text:
        scan = Details(paper)
        text = " ".join(filter(None, [scan.summary, *(claim.text for claim in scan.claims)])) or paper.title
    return Subject(paper.title, text[:_MOST_TEXT], (paper.folded_title, *paper.cites[:_MOST_REFERENCES]))


class Measure:
    """Make one for a command. It loads nothing until it is first used.

    Each matrix has a row for each of `ours`, and a column for each of `theirs`.
    """

    def __init__(self, folder: Path | None = None, progress: Progress | None = None) -> None:
        """`folder` is the `embeddings` setting."""
        self._folder, self._progress = folder, progress or Workers().progress

    @cached_property
    def _files(self) -> list[Path]:
        try:
            return local_copy(self._folder) if self._folder else downloaded(self._progress)
        except NoModel as why:
            complain("warning", [f"No embedding model ({why}), so papers are judged by words and references alone."])
            return []

    @property
    def has_meaning(self) -> bool:
        return bool(self._files)

    def vectors(self, subjects: Sequence[Subject]) -> "Matrix":
        """A unit row for each. It is empty without the model, and zeros for a text that is not in English."""
        import numpy as np

        from generator.meaning.vectors import vectors_of

        if not (subjects and self.has_meaning):
            return np.zeros((len(subjects), 0), np.float32)
        return vectors_of([subject[:2] for subject in subjects], self._files, self._progress)

    def meaning(self, ours: Sequence[Subject], theirs: Sequence[Subject]) -> "Matrix":
        """The cosines of their embeddings."""
        vectors = self.vectors([*ours, *theirs])
        return vectors[: len(ours)] @ vectors[len(ours) :].T

    def words(self, ours: Sequence[Subject], theirs: Sequence[Subject], but_one: bool = False) -> "Matrix":
        """The cosines of their weighted terms. A term that many of `theirs` use weighs less.

        `but_one` leaves out the weightiest term that each pair shares.
        """
        from generator.meaning.words import cosines

        return cosines([subject[:2] for subject in ours], [subject[:2] for subject in theirs], but_one)

    def between(
        self, ours: Sequence[Subject], theirs: Sequence[Subject], opening: int = _MOST_TEXT, but_one: bool = False
    ) -> "Matrix":
        """Meaning and words together. Only the `opening` characters of each text are read for meaning."""
        import numpy as np

        scores = self.words(ours, theirs, but_one)
        meaning = self.meaning(
            *([Subject(title, text[:opening]) for title, text, _ in side] for side in (ours, theirs))
        )
        scores *= WORDS * (meaning / RELATED).clip(0, 1) + np.float32(WORDS_ALONE) * (meaning == 0)
        scores += meaning
        return scores

    def shared_works(self, papers: Sequence[Subject], new: int) -> dict[str, dict[int, float]]:
        """For each work that one of the first `new` papers shares, how far it bears on each paper that holds it."""
        holders = defaultdict(list)
        for place, paper in enumerate(papers):
            for work in dict.fromkeys(paper.references):
                holders[work].append(place)
        works = [work for work, places in holders.items() if places[0] < new and len(places) > 1]
        if not works:
            return {}
        rows = self.between(list(map(Subject, works)), papers) - BEARING * self.has_meaning
        return {
            work: {place: float(row[place]) for place in holders[work] if row[place] > 0}
            for work, row in zip(works, rows, strict=True)
        }

    def closeness(
        self, new: Sequence[Subject], usual: Sequence[Subject] = (), near: Sequence[Subject] = ()
    ) -> "Matrix":
        """The whole measure, of each new paper with each of `new`, `usual` and `near`, in that order.

        `new` and `usual` show what is ordinary in this newspaper. `near` were picked for being close, so they do not.
        """
        import numpy as np

        papers, ordinary = [*new, *usual, *near], len(new) + len(usual)
        plain = self.between(papers, papers, but_one=ordinary >= CROWD)
        means = self._neighbourhoods(papers, plain[:, :ordinary])
        field = (means[:, None] + means) / 2

        leanings = (plain - field)[:, :ordinary]
        np.fill_diagonal(leanings, USUAL)
        leanings -= leanings.mean(axis=1, keepdims=True)
        leanings /= np.linalg.norm(leanings, axis=1, keepdims=True).clip(1e-6)
        company = COMPANY * np.clip((ordinary - 2) / NEIGHBOURS, 0, 1) * (leanings @ leanings.T - ALIKE)

        shared = np.zeros_like(plain)
        for bearing in filter(None, self.shared_works(papers, len(new)).values()):
            shared[np.ix_(list(bearing), list(bearing))] += np.minimum.outer(*[list(bearing.values())] * 2)
        scores: Matrix = (
            plain + REFERENCES * self.words(papers, papers) * shared / (shared + HALFWAY) - FIELD * field + company
        )
        # Rounded, so that equal papers tie whatever order their numbers were added in.
        return scores[: len(new)].round(4)

    def _neighbourhoods(self, papers: Sequence[Subject], scores: "Matrix") -> "Matrix":
        """How close each paper is to its neighbours, which are among the first papers: those that have a column."""
        import numpy as np

        from generator.meaning.vectors import average_paper

        vectors = self.vectors(papers)
        imagined = np.where(vectors.any(axis=1), SPARSE + DENSE * vectors @ average_paper()[: vectors.shape[1]], USUAL)
        others = np.where(np.eye(len(scores), scores.shape[1]) > 0, np.nan, scores)
        closest = np.sort(np.pad(-others, [(0, 0), (0, MATES + NEIGHBOURS)], constant_values=np.nan))
        neighbours = -closest[:, MATES : MATES + NEIGHBOURS]
        means: Matrix = np.where(np.isnan(neighbours), imagined[:, None], neighbours).mean(axis=1)
        return means.clip(max=MOST_USUAL)

    def nearest(self, ours: Sequence[Subject], theirs: Sequence[Subject], count: int) -> list[int]:
        """The places of the few of `theirs` that are worth a close look.

        For speed, only their titles' words count, and in a large archive only for those that are nearest in meaning.
        """
        import numpy as np

        scores = self.meaning(ours, theirs)
        shortfall = np.where(scores == 0, 0, scores.max(axis=1, keepdims=True) - scores).min(axis=0)
        kept = np.sort(shortfall.argsort(kind="stable")[: _MOST_TITLES + (shortfall == 0).sum()])
        scores = scores[:, kept] + self.words(ours, [Subject(theirs[place].title) for place in kept])
        return sorted({int(kept[place]) for row in scores for place in row.argsort(kind="stable")[-count:]})
