"""What the editor has asked to run first: the papers in `first`, then those on the `interests`."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from operator import itemgetter
from typing import NamedTuple, TypeVar

from generator.meaning.measure import Measure, subject_of
from generator.planning.interests import glance, margins
from generator.scans.matching import NamedPapers
from generator.scans.paper import Paper

Item = TypeVar("Item")


class Match(NamedTuple):
    score: float
    """From 0 to 1."""
    phrase: str

    @property
    def reason(self) -> str:
        return f'it is on "{self.phrase}"'


class Priority(NamedTuple):
    """The editor's wishes for one paper."""

    place: int | None = None
    """In `first`."""
    interest: Match | None = None

    @property
    def subject(self) -> str:
        return self.interest.phrase if self.interest else ""

    @property
    def queue(self) -> tuple[bool, int, bool]:
        """Lowest first."""
        return self.place is None, self.place or 0, not self.subject


def in_turn(ranked: Iterable[Item], priority: Callable[[Item], Priority]) -> list[Item]:
    """`first`, then the interests by turns so that the busiest does not take every place, then the rest."""
    taken: Counter[str] = Counter()

    def turn(item: Item) -> tuple[tuple[bool, int, bool], int]:
        wanted = priority(item)
        taken[wanted.subject] += 1
        return wanted.queue, taken[wanted.subject]

    return [item for _, item in sorted([(turn(item), item) for item in ranked], key=itemgetter(0))]


class Priorities:
    def __init__(self, first: Sequence[str] = (), interests: Sequence[str] = ()) -> None:
        self._first, self._named, self._interests = list(first), NamedPapers(first), interests
        self._matches: dict[bytes, Match] = {}

    def weigh(self, papers: Sequence[Paper], measure: Measure) -> None:
        """Finds which of the waiting papers are on an interest. A scan's own `topic` counts as its title does."""
        if self._interests and papers:
            glances = [glance(f"{p.title}. {p.topic}" if p.topic else p.title, subject_of(p).text) for p in papers]
            for paper, row in zip(papers, margins(measure, glances, self._interests), strict=True):
                if (margin := round(float(row.max()), 3)) >= 0:
                    self._matches[paper.digest] = Match(min(1, 0.5 + margin), self._interests[row.argmax()])

    def of(self, paper: Paper) -> Priority:
        place = min(map(self._first.index, self._named.names(paper)), default=None) if self._first else None
        return Priority(place, self._matches.get(paper.digest))
