"""What the newspaper has covered, and a quick way to find the few papers of it that a new one may follow up.

Nothing is stored between builds, so whatever is done for every covered paper has to be cheap.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from heapq import nlargest
from math import log
from typing import NamedTuple

from generator.language.terms import split_words, term_of
from generator.planning.profile import TITLE_COUNT, Profile, profile_of
from generator.planning.weights import term_weights
from generator.scans.matching import NamedPapers, PaperIndex
from generator.scans.paper import Details, Paper, Work
from generator.scans.read import reread
from generator.stories.story import Story

# A new paper is looked up by this many of its most telling words, each among this many of its latest users.
CLUES = 15
USERS = 500
# A shared reference counts as a rare word does.
REFERENCE_CLUE = 5.0
# A citation, either way, multiplies what two papers share.
CITED = 2
# The letters of a covered paper's findings that are looked through.
OPENING = 500
# A newspaper's size is its archive and a week more at today's pace. Between these sizes it becomes crowded.
ROOMY = 110
CROWDED = 160
WEEK = 7


@dataclass(frozen=True, eq=False)
class Covered:
    paper: Paper
    """The story's copy, or the present scan when only that one says that the paper was retracted."""
    story: Story

    @cached_property
    def profile(self) -> Profile:
        return profile_of(reread(self.paper))


class Citation(NamedTuple):
    new: Paper
    other: Covered
    by_new: bool
    """The new paper cites the covered one, and not the other way round."""
    stance: str


class Coverage:
    """The papers that a follow-up may be told against: those of `stories`, oldest first, that still stand."""

    def __init__(
        self,
        stories: Iterable[Story] = (),
        *,
        unsigned: Sequence[Story] = (),
        exclude: Iterable[str] = (),
        scans: Iterable[Paper] = (),
        today: date = date.max,
    ) -> None:
        self._stories = [story for story in stories if not story.withdrawn]
        self._unsigned, self._today = unsigned, today
        excluded, retracted = NamedPapers(exclude), PaperIndex(paper for paper in scans if paper.status)
        self.papers = [
            Covered(copy if copy.status else retracted.find(copy) or copy, story)
            for story in self._stories
            for copy in story.sources.values()
            if not excluded.names(copy)
        ]

    @cached_property
    def _index(self) -> PaperIndex:
        return PaperIndex(covered.paper for covered in self.papers)

    @cached_property
    def _by_identity(self) -> dict[str, Covered]:
        return {covered.paper.identity: covered for covered in self.papers}

    def find(self, paper: Paper) -> Covered | None:
        found = self._index.find(paper)
        return self._by_identity[found.identity] if found else None

    def find_cited(self, work: Work) -> Covered | None:
        found = self._index.find_cited(work)
        return self._by_identity[found.identity] if found else None

    def crowding(self, new: int) -> float:
        """From 0 to 1. Among a few picked papers, a field in common is a thread. Among many, it is bound to happen."""
        size = len(self.papers) + WEEK * new
        return min(1, max(0, (size - ROOMY) / (CROWDED - ROOMY))) if self.papers else 0

    def retold(self, editions: int) -> Counter[Covered]:
        """How often each paper was retold today, in the drafts, and in this many editions before."""
        before = sorted({story.date for story in self._stories if story.date < self._today})[-editions:]
        recent = [story for story in self._stories if story.date >= min(before, default=self._today)]
        copies = (copy for story in (*recent, *self._unsigned) for copy in story.earlier.values())
        return Counter(filter(None, map(self.find, copies)))

    def citations(self, profiles: Sequence[Profile]) -> dict[Profile, list[Citation]]:
        """For each new paper, the covered papers that it cites and those that cite it."""
        citations: dict[Profile, list[Citation]] = {profile: [] for profile in profiles}
        for profile in profiles:
            for work, reference in zip(profile.scan.paper.cites, profile.scan.references, strict=True):
                if covered := self.find_cited(work):
                    citations[profile].append(Citation(profile.scan.paper, covered, True, reference.stance))
        new = {profile.scan.paper.identity: profile for profile in profiles}
        index = PaperIndex(profile.scan.paper for profile in profiles)
        for covered in self.papers:
            for position, cited in enumerate(map(index.find_cited, covered.paper.cites)):
                if cited:
                    stance = Details(covered.paper).references[position].stance
                    citations[new[cited.identity]].append(Citation(cited, covered, False, stance))
        return citations

    def nearest(self, citations: Mapping[Profile, Sequence[Citation]], count: int) -> dict[Profile, list[Covered]]:
        """For each new paper, the covered ones that share most of its telling words and references."""
        clues = {profile: _clues(profile) for profile in citations}
        users = self._users({clue for weights in clues.values() for clue in weights})
        nearest = {}
        for profile, weights in clues.items():
            scores: dict[int, float] = defaultdict(float)
            for clue, weight in weights.items():
                rarity = log(1 + len(self.papers) / max(1, len(users[clue])))
                for position, prominence in users[clue][-USERS:]:
                    scores[position] += weight * rarity * prominence
            cited = {citation.other for citation in citations[profile]}
            ranked = [(round(s * (CITED if self.papers[at] in cited else 1), 6), at) for at, s in scores.items()]
            nearest[profile] = [self.papers[position] for _, position in nlargest(count, ranked)]
        return nearest

    def _users(self, clues: set[str]) -> dict[str, list[tuple[int, int]]]:
        users: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for position, covered in enumerate(self.papers):
            paper = covered.paper
            titled = clues.intersection(map(term_of, split_words(f"{paper.title}. {paper.topic}")))
            for clue in titled:
                users[clue].append((position, TITLE_COUNT))
            opening = map(term_of, split_words((paper.findings or paper.abstract)[:OPENING]))
            for clue in clues.intersection([*opening, *(title for title, _ in paper.cites)]) - titled:
                users[clue].append((position, 1))
        return users


def _clues(profile: Profile) -> dict[str, float]:
    words = Counter({term: count for term, count in profile.own_terms.items() if " " not in term})
    weights = term_weights(dict.fromkeys(words, 1), 1)
    ranked = sorted((round(weights[word] * (1 + log(count)), 6), word) for word, count in words.items())
    return {word: weight for weight, word in ranked[-CLUES:]} | dict.fromkeys(profile.references, REFERENCE_CLUE)
