"""What has happened since each story ran: later stories, disputes, and changes to what it followed up."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from generator.rendering.shared.cards import PaperCard, StoryCard
from generator.rendering.shared.disputes import disputes
from generator.rendering.shared.site import Site
from generator.rendering.shared.urls import paper_path
from generator.scans.matching import NamedPapers, index_of
from generator.scans.paper import Paper
from generator.stories.story import Story

# Follow-ups are listed up to the first number. Other stories only fill a list that is shorter than the second.
_MOST, _USUAL = 10, 4


class Later(NamedTuple):
    story: StoryCard
    follows_up: bool
    """It cites one of this story's papers as earlier work."""
    disputes: list[tuple[PaperCard, PaperCard]]
    """Each of its papers that disputes one of this story's, with that one."""


class Followed(NamedTuple):
    """A paper that a story follows up."""

    paper: PaperCard
    story: StoryCard | None
    """The one that covers it, while that stands."""
    fate: str
    """Empty, "withdrawn" when that story is, or "excluded" when the paper is."""


class Thread(NamedTuple):
    since: list[Later]
    follows: list[Followed]


class Threads:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._excluded = NamedPapers(site.settings.exclude)
        self._covered = index_of(copy for story in site.stories for copy in story.sources.values())
        self._follow_ups: dict[Path, list[Story]] = defaultdict(list)
        for story in site.standing:
            for earlier in self.followed_by(story):
                self._follow_ups[earlier.folder].append(story)
        self._disputing: dict[Path, dict[Path, list[tuple[str, str]]]] = defaultdict(dict)
        for by, of, _ in disputes(site):
            if by.story and of.story and by.story is not of.story and by.story.date >= of.story.date:
                pair = paper_path(by.slug), paper_path(of.slug)
                self._disputing[of.story.folder].setdefault(by.story.folder, []).append(pair)

    def of(self, story: Story) -> Thread:
        return Thread(self._since(story), self.follows(story))

    def follows(self, story: Story) -> list[Followed]:
        return list(map(self._followed, story.earlier.values(), self._site.cards[story.folder].earlier_papers))

    def followed_by(self, story: Story) -> list[Story]:
        """The stories whose papers it follows up."""
        return list(filter(None, map(self._story_of, story.earlier.values())))

    def _story_of(self, paper: Paper) -> Story | None:
        copy = self._covered.find(paper)
        return self._site.story_in[copy.path.parent] if copy else None

    def _since(self, story: Story) -> list[Later]:
        """Those that dispute it, and its follow-ups. Then theirs, and the next on its topic."""
        cards, disputing = self._site.cards, self._disputing[story.folder]
        direct = dict.fromkeys(other.folder for other in self._follow_ups[story.folder] if other is not story)
        shown = list(dict.fromkeys([*disputing, *direct]))[:_MOST]
        nearby = (other.folder for other in chain(self._further(story, shown), self._later_on_topic(story)))
        later = []
        for folder in list(dict.fromkeys([*shown, *nearby]))[: max(_USUAL, len(shown))]:
            papers = {paper.path: paper for paper in cards[folder].papers + cards[story.folder].papers}
            pairs = [(papers[by], papers[of]) for by, of in disputing.get(folder, ())]
            later.append(Later(cards[folder], folder in direct, pairs))
        return later

    def _further(self, story: Story, follow_ups: list[Path]) -> Iterator[Story]:
        """Down the thread, the nearest first, as far as a list has room for."""
        reached = list(follow_ups)
        for folder in islice(reached, _USUAL):
            for other in self._follow_ups[folder][:_USUAL]:
                if other.folder not in reached and other is not story:
                    reached.append(other.folder)
                    yield other

    def _later_on_topic(self, story: Story) -> list[Story]:
        """Not the latest, or each new story would change the page of every old one on its topic."""
        subject = self._site.topics.subject_of(story)
        on_topic = self._site.topics.stories.get(subject, []) if subject else []
        later = bisect_left(on_topic, True, key=lambda other: other.date <= story.date)
        return on_topic[max(0, later - _USUAL) : later]

    def _followed(self, copy: Paper, paper: PaperCard) -> Followed:
        story = self._story_of(copy)
        # A paper that a story covers lacks a page only when it is excluded, which may be by its current scan's id.
        if self._excluded.names(copy) or (story and not paper.path):
            return Followed(paper, None, "excluded")
        if story and story.withdrawn:
            return Followed(paper, None, "withdrawn")
        return Followed(paper, self._site.cards[story.folder] if story else None, "")
