"""What the newspaper has covered, and the citations between that and new papers."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from generator.meaning.measure import CROWD
from generator.scans.matching import NamedPapers, PaperIndex
from generator.scans.paper import Details, Paper
from generator.stories.story import Story


@dataclass(frozen=True, eq=False)
class Covered:
    paper: Paper
    """Its scan as it is now. The story's copy stands in only when the scan has gone."""
    story: Story


class PaperCitation(NamedTuple):
    citing: Paper
    stance: str
    cited: Paper


def citations(citing: Iterable[Paper], cited: PaperIndex) -> Iterator[PaperCitation]:
    for paper in citing:
        for place, found in enumerate(cited.find_cited(paper)):
            if found and found is not paper:
                yield PaperCitation(paper, Details(paper).references[place].stance, found)


class Coverage:
    """The papers that a follow-up may be told against: those of `stories`, oldest first, that still stand."""

    def __init__(
        self,
        stories: Iterable[Story] = (),
        *,
        unsigned: Sequence[Story] = (),
        exclude: Iterable[str] = (),
        scans: Sequence[Paper] = (),
        today: date = date.max,
    ) -> None:
        self.stories = [story for story in stories if not story.withdrawn]
        self._unsigned, self._excluded, self._scans, self._today = unsigned, NamedPapers(exclude), scans, today

    @cached_property
    def papers(self) -> list[Covered]:
        copies = [(copy, story) for story in self.stories for copy in story.sources.values()]
        unchanged = {copy.digest for copy, _ in copies} & {scan.digest for scan in self._scans}
        others = PaperIndex(scan for scan in self._scans if scan.digest not in unchanged)
        scans = [copy if copy.digest in unchanged else others.find(copy) for copy, _ in copies]
        return [
            Covered(scan or copy, story)
            for (copy, story), scan in zip(copies, scans, strict=True)
            # A corrected story's copy may hold the error.
            if (scan or not story.corrections) and not self._excluded.names(copy)
        ]

    @cached_property
    def index(self) -> PaperIndex:
        return PaperIndex(covered.paper for covered in self.papers)

    def latest(self, beside: int) -> list[Covered]:
        """As many as a day of this size lacks of a crowd. They show what is ordinary in this newspaper."""
        return self.papers[beside - CROWD :] if beside < CROWD else []

    def retold(self, editions: int) -> Counter[bytes]:
        """By digest, how often each paper was retold today, in the drafts, and in this many editions before."""
        before = sorted({story.date for story in self.stories if story.date < self._today})[-editions:]
        recent = [story for story in self.stories if story.date >= min(before, default=self._today)]
        copies = (copy for story in (*recent, *self._unsigned) for copy in story.earlier.values())
        return Counter(paper.digest for paper in map(self.index.find, copies) if paper)
