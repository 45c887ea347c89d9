"""All that is on the site: its stories, papers and pages, arranged in editions and sections."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from generator.base.memory import remembered
from generator.base.settings import Settings
from generator.base.workers import Workers
from generator.identity.folding import fold_title
from generator.rendering.shared.cards import Link, PaperCard, StoryCard, Told, paper_card, told_apart
from generator.rendering.shared.checks import study_in_short
from generator.rendering.shared.current import as_shown
from generator.rendering.shared.listings import Listing, list_papers
from generator.rendering.shared.notes import changed_keys
from generator.rendering.shared.topics import Topics
from generator.rendering.shared.urls import paper_path, section_path, story_path, topic_path
from generator.rendering.shared.verdicts import Rerating, Verdict, main_key, reratings, story_verdicts
from generator.scans.matching import PaperIndex
from generator.scans.paper import Details, Paper
from generator.stories.addresses import assign_addresses
from generator.stories.pages import Page
from generator.stories.routes import ROUTES, TOPICS, Route
from generator.stories.story import Story
from generator.stories.subjects import Subjects

Key = TypeVar("Key")
Value = TypeVar("Value")


class Text(NamedTuple):
    """Markdown that an editor can change."""

    file: Path
    body: str
    first_line: int
    page: str
    """The path that its links start from."""


class _Weighed(NamedTuple):
    """What is slow to work out about a story."""

    verdicts: dict[str, Verdict]
    studies: list[str]
    changed: list[str]
    rerated: list[Rerating]


class OnDemand(dict[Key, Value]):
    """A page of the preview needs little of what can be worked out about an archive."""

    def __init__(self, make: Callable[[Key], Value]) -> None:
        self._make = make

    def __missing__(self, key: Key) -> Value:
        return self.setdefault(key, self._make(key))


class Site:
    """Papers are keyed by slug and stories by folder. Its own lists of stories are newest edition first, lead first."""

    def __init__(
        self,
        settings: Settings,
        stories: Sequence[Story],
        papers: Iterable[Paper],
        pages: Sequence[Page],
        subjects: Subjects,
    ) -> None:
        """`stories` are oldest edition first, then by position, and include withdrawn ones."""
        self.settings, self.stories, self.pages, self._topic_texts = settings, stories, pages, subjects.texts
        self.listings, self.listing_of_copy = list_papers(settings, stories, papers)
        self.addresses = assign_addresses(stories, settings.sections or (), subjects.recorded)
        self.topics = Topics(stories, self.addresses.topics, subjects.texts, pages)
        self._section_of = _sections(self.addresses.sections)
        self.story_in = {story.folder: story for story in stories}
        self.listing_at = {listing.slug: listing for listing in self.listings}
        self.papers = OnDemand[str, PaperCard](lambda slug: _card(self.listing_at[slug]))
        self.cards = OnDemand[Path, StoryCard](lambda folder: self._story_card(self.story_in[folder]))
        self._weighed: dict[Path, _Weighed] = {}
        self._derived: dict[object, Any] = {}

        newest_first = sorted(stories, key=lambda story: story.date, reverse=True)
        self.standing = [story for story in newest_first if not story.withdrawn]
        # An edition or section whose stories are all withdrawn keeps its address.
        self.editions: dict[date, list[Story]] = {story.date: [] for story in newest_first}
        self.sections: dict[Link, list[Story]] = {section: [] for section in self._section_of.values()}
        for story in self.standing:
            self.editions[story.date].append(story)
            self.sections[self._section_of[story.section]].append(story)

    def derived(self, derive: Callable[["Site"], Value]) -> Value:
        """Worked out once."""
        if derive not in self._derived:
            self._derived[derive] = derive(self)
        return cast(Value, self._derived[derive])

    def weigh_stories(self, workers: Workers) -> None:
        """Only saves time, for a caller that will want every card."""
        stories = [(story, self.current(story)) for story in self.stories]
        weighed = remembered("Weighing stories", _weigh, stories, workers=workers)
        self._weighed = dict(zip(self.story_in, weighed, strict=True))

    @cached_property
    def _citations(self) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
        return _citations(tuple(self.listing_at), tuple(listing.paper for listing in self.listings))

    @property
    def cites(self) -> dict[str, list[str]]:
        """For each work that each paper cites, the slug of its page or nothing."""
        return self._citations[0]

    @property
    def cited_by(self) -> dict[str, list[str]]:
        return self._citations[1]

    def texts(self, stories: Iterable[Story]) -> list[Text]:
        """The Markdown of these stories, and of every page and topic."""
        return [
            *(Text(story.path, story.body, story.body_line, story_path(story)) for story in stories),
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
        cited = told_apart([self.papers[listing.slug] if listing.slug else _card(listing) for listing in listings])
        cards = dict(zip(story.cited, cited, strict=True))
        verdicts, studies, changed, rerated = self._weighed.get(story.folder) or _weigh((story, self.current(story)))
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
            rerated=tuple((cards[each.key], each) for each in rerated),
        )

    def _listing(self, copy: Paper) -> Listing:
        return self.listing_of_copy.get(copy.path) or Listing("", as_shown(copy), None)


def _weigh(told: tuple[Story, dict[str, Paper]]) -> _Weighed:
    studies = [study_in_short(Details(paper)) for paper in told[1].values()]
    return _Weighed(story_verdicts(*told), studies, changed_keys(*told), reratings(*told))


@lru_cache(maxsize=3)  # the preview also tries templates on two small sites
def _citations(slugs: tuple[str, ...], papers: tuple[Paper, ...]) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    index, slug_of = PaperIndex(papers), {id(None): "", **dict(zip(map(id, papers), slugs, strict=True))}
    cites, cited_by = {}, defaultdict(list)
    for slug, paper in zip(slugs, papers, strict=True):
        cited = list(map(slug_of.__getitem__, map(id, index.find_cited(paper))))
        cites[slug] = ["" if other == slug else other for other in cited] if slug in cited else cited
        for other in {*cited} - {"", slug}:
            cited_by[other].append(slug)
    return cites, cited_by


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
