"""All that is on the site: its stories, papers and pages, arranged in editions and sections."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from generator.base.settings import Settings
from generator.identity.folding import fold_title
from generator.rendering.shared.cards import Link, PaperCard, StoryCard, Told, paper_card, told_apart
from generator.rendering.shared.checks import study_in_short
from generator.rendering.shared.current import as_shown
from generator.rendering.shared.listings import Listing, list_papers
from generator.rendering.shared.notes import changed_keys
from generator.rendering.shared.topics import Topics
from generator.rendering.shared.urls import paper_path, section_path, story_path, topic_path
from generator.rendering.shared.verdicts import Verdict, main_key, story_verdicts
from generator.scans.matching import PaperIndex
from generator.scans.paper import Details, Paper, Work
from generator.stories.addresses import assign_addresses
from generator.stories.pages import Page
from generator.stories.routes import ROUTES, TOPICS, Route
from generator.stories.story import Story
from generator.stories.subjects import Subjects

Derived = TypeVar("Derived")


class Text(NamedTuple):
    """Markdown that an editor can change."""

    file: Path
    body: str
    first_line: int
    page: str
    """The path that its links start from."""


class _Weighed(NamedTuple):
    """What is slow to work out about a story, after all that it depends on."""

    story: Story
    current: dict[str, Paper]
    verdicts: dict[str, Verdict]
    studies: list[str]
    changed: list[str]


class Site:
    """Papers are keyed by slug and stories by folder. Its own lists of stories are newest edition first, lead first."""

    def __init__(
        self,
        settings: Settings,
        stories: Sequence[Story],
        papers: Iterable[Paper],
        pages: Sequence[Page],
        subjects: Subjects,
        before: "Site | None" = None,
    ) -> None:
        """`stories` are oldest edition first, then by position, and include withdrawn ones.

        A site from `before` only saves time: it lends what it worked out from the very same papers or story.
        """
        self.settings = settings
        self.listings, self.listing_of_copy = list_papers(settings, stories, papers)
        self.cites: dict[str, dict[Work, str]] = {}
        self.cited_by: dict[str, list[str]] = defaultdict(list)
        if before and list(map(_carded, before.listings)) == list(map(_carded, self.listings)):
            self.papers: dict[str, PaperCard] = before.papers
            self.cites, self.cited_by = before.cites, before.cited_by
        else:
            self.papers = {item.slug: _card(item) for item in self.listings}
            self._link_references()
        self._weighed: dict[Path, _Weighed] = before._weighed if before else {}
        self.addresses = assign_addresses(stories, settings.sections or (), subjects.recorded)
        self._section_of = _sections(self.addresses.sections)
        self.cards: dict[Path, StoryCard] = {}
        self._kept: dict[object, Any] = {}
        self._arrange(stories, stories, pages, subjects)

    def reword(self, stories: Sequence[Story], pages: Sequence[Page], subjects: Subjects) -> None:
        """Take the same stories, each `same_but_for_words`, and topics with the same names. The preview does this."""
        changed = {new.folder: new for old, new in zip(self.stories, stories, strict=True) if new != old}

        def current(listing: Listing) -> Listing:
            story = listing.story and changed.get(listing.story.folder)
            return listing._replace(story=story) if story else listing

        self.listings = list(map(current, self.listings))
        self.listing_of_copy = {path: current(listing) for path, listing in self.listing_of_copy.items()}
        self._arrange(stories, changed.values(), pages, subjects)

    def kept(self, derive: Callable[["Site"], Derived]) -> Derived:
        """Worked out once. It outlasts `reword`, so it must hold no card, and its stories' words must not be read."""
        if derive not in self._kept:
            self._kept[derive] = derive(self)
        return cast(Derived, self._kept[derive])

    def _arrange(
        self, stories: Sequence[Story], new: Iterable[Story], pages: Sequence[Page], subjects: Subjects
    ) -> None:
        self.stories, self.pages, self._topic_texts = stories, pages, subjects.texts
        self.topics = Topics(stories, self.addresses.topics, subjects.texts, pages)
        self.cards.update((story.folder, self._story_card(story)) for story in new)

        newest_first = sorted(stories, key=lambda story: story.date, reverse=True)
        self.standing = [story for story in newest_first if not story.withdrawn]
        # An edition or section whose stories are all withdrawn keeps its address.
        self.editions: dict[date, list[Story]] = {story.date: [] for story in newest_first}
        self.sections: dict[Link, list[Story]] = {section: [] for section in self._section_of.values()}
        for story in self.standing:
            self.editions[story.date].append(story)
            self.sections[self._section_of[story.section]].append(story)

    def texts(self, stories: Iterable[Story]) -> list[Text]:
        """The Markdown of these stories, and of every page and topic."""
        return [
            *(Text(story.path, story.body, story.body_line, self.cards[story.folder].path) for story in stories),
            *(Text(page.path, page.body, 1, f"{page.slug}/") for page in self.pages),
            *(Text(text.path, text.body, 1, topic_path(slug)) for slug, text in self._topic_texts.items()),
        ]

    def cards_of(self, stories: Iterable[Story]) -> list[StoryCard]:
        return [self.cards[story.folder] for story in stories]

    def current(self, story: Story) -> dict[str, Paper]:
        """By citation key, the scans that ratings, claims and all else but the story's own words come from."""
        return {key: self._listing(copy).paper for key, copy in story.cited.items()}

    def story_about(self, listing: Listing) -> StoryCard | None:
        return self.cards[listing.story.folder] if listing.story and not listing.story.withdrawn else None

    def navigation(self) -> tuple[Link, ...]:
        """The sections that have something to read, in the order of the settings and then by name."""
        configured = {fold_title(name): place for place, name in enumerate(self.settings.sections or ())}

        def order(section: Link) -> tuple[int, str]:
            return configured.get(fold_title(section.title), len(configured)), fold_title(section.title)

        return tuple(sorted((section for section, stories in self.sections.items() if stories), key=order))

    def routes(self) -> list[Route]:
        """Those that are worth a link."""
        return [route for route in ROUTES if route != TOPICS or self.topics.index]

    def _story_card(self, story: Story) -> StoryCard:
        topic, path = self.topics.link_of(story)
        listings = map(self._listing, story.cited.values())
        cited = told_apart([self.papers.get(listing.slug) or _card(listing) for listing in listings])
        cards = dict(zip(story.cited, cited, strict=True))
        _, _, verdicts, studies, changed = self._weigh(story)
        verdicts = {key: verdict for key, verdict in verdicts.items() if not cards[key].story_withdrawn}
        main = main_key(story, verdicts)
        return StoryCard(
            path=story_path(story),
            headline=story.headline,
            standfirst=story.standfirst,
            date=story.date,
            section=self._section_of[story.section],
            topic=topic,
            topic_path=path,
            status=story.status,
            corrected=bool(story.corrections),
            papers=cited[: len(story.sources)],
            earlier_papers=cited[len(story.sources) :],
            verdict=verdicts.get(main),
            main_paper=cards[main],
            stage=_stage(story, self.settings),
            told=tuple(map(Told, cited, map(verdicts.get, cards), studies)),
            changed=tuple(cards[key] for key in changed),
        )

    def _weigh(self, story: Story) -> _Weighed:
        current, known = self.current(story), self._weighed.get(story.folder)
        if not (known and known.story is story and known.current == current):
            studies = [study_in_short(Details(paper)) for paper in current.values()]
            known = _Weighed(story, current, story_verdicts(story, current), studies, changed_keys(story, current))
            self._weighed[story.folder] = known
        return known

    def _listing(self, copy: Paper) -> Listing:
        return self.listing_of_copy.get(copy.path) or Listing("", as_shown(copy), None)

    def _link_references(self) -> None:
        listings = self.listings
        index = PaperIndex(listing.paper for listing in listings)
        slugs: dict[Path, str] = {listing.paper.path: listing.slug for listing in listings}
        for slug, paper, _ in listings:
            found = ((work, index.find_cited(work)) for work in paper.cites)
            self.cites[slug] = {work: slugs[cited.path] for work, cited in found if cited and cited is not paper}
            for cited_slug in dict.fromkeys(self.cites[slug].values()):
                self.cited_by[cited_slug].append(slug)


def _carded(listing: Listing) -> tuple[str, Paper, bool]:
    return listing.slug, listing.paper, listing.story_withdrawn


def _card(listing: Listing) -> PaperCard:
    return paper_card(listing.paper, listing.slug and paper_path(listing.slug), story_withdrawn=listing.story_withdrawn)


def _stage(story: Story, settings: Settings) -> str:
    if story.status == "next":
        return "Signed draft" if story.reviewed_by else "Not yet written" if settings.review else "Next edition"
    return "Held draft" if story.held else "Draft" if story.status == "draft" else ""


def _sections(slugs: Mapping[str, str]) -> dict[str, Link]:
    """Spellings that share an address are one section, under the first one's title."""
    links = {slug: Link(name, section_path(slug)) for name, slug in reversed(list(slugs.items()))}
    return {name: links[slug] for name, slug in slugs.items()}
