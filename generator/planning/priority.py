"""What the editor has asked to run first: the papers in `first`, then those on the `interests`."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from operator import itemgetter
from typing import NamedTuple, TypeVar

from generator.planning.interests import SUBJECT, Interests, Match
from generator.planning.profile import prose_of
from generator.scans.matching import NamedPapers
from generator.scans.paper import Details, Paper

Item = TypeVar("Item")


class Priority(NamedTuple):
    """The editor's wishes for one paper."""

    place: int | None = None
    """In `first`."""
    interest: Match | None = None

    @property
    def subject(self) -> str:
        """The interest that the paper is about, and does not merely mention."""
        return self.interest.phrase if self.interest and self.interest.score >= SUBJECT else ""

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
        self._first, self._named = list(first), NamedPapers(first)
        self._interests = Interests(interests) if interests else None
        self._known: dict[bytes, Priority] = {}

    def of(self, paper: Paper) -> Priority:
        if not (self._first or self._interests):
            return Priority()
        if paper.digest not in self._known:
            place = min(map(self._first.index, self._named.names(paper)), default=None)
            self._known[paper.digest] = Priority(place, self._match(paper))
        return self._known[paper.digest]

    def _match(self, paper: Paper) -> Match | None:
        """A scan's own `topic` says what the paper is about, as its title does."""
        title = f"{paper.title}. {paper.topic}"
        return self._interests.match(title, prose_of(Details(paper))) if self._interests else None
