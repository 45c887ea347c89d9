"""All that is on the site: its stories, papers and pages, arranged in editions and sections."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from hashlib import sha256
from pathlib import Path

from generator.base.settings import Settings
from generator.base.text import slugify
from generator.rendering.shared.cards import Link, PaperCard, StoryCard, paper_card, told_apart
from generator.rendering.shared.listings import Listing, list_papers
from generator.rendering.shared.urls import paper_path, story_path
from generator.rendering.shared.verdicts import story_verdict
from generator.scans.identity import PaperIndex, fold_title
from generator.scans.paper import Paper, Work
from generator.stories.pages import Page
from generator.stories.slugs import free_slug
from generator.stories.story import Story


class Site:
    """Papers are keyed by slug and stories by folder. Its own lists of stories are newest edition first, lead first."""

    def __init__(
        self, settings: Settings, stories: Sequence[Story], papers: Iterable[Paper], pages: Sequence[Page]
    ) -> None:
        """`stories` are oldest edition first, then by position, and include withdrawn ones."""
        self.settings, self.stories, self.pages = settings, stories, pages
        self.listings, self.listing_of_copy = list_papers(settings, stories, papers)
        self.papers = {item.slug: paper_card(item.paper, paper_path(item.slug)) for item in self.listings}
        self._section_of = _sections(story.section for story in stories)
        self.cards = {story.folder: self._story_card(story) for story in stories}

        newest_first = sorted(stories, key=lambda story: story.date, reverse=True)
        self.standing = [story for story in newest_first if not story.withdrawn]
        # An edition or section whose stories are all withdrawn keeps its address.
        self.editions: dict[date, list[Story]] = {story.date: [] for story in newest_first}
        self.sections: dict[Link, list[Story]] = {section: [] for section in self._section_of.values()}
        for story in self.standing:
            self.editions[story.date].append(story)
            self.sections[self._section_of[story.section]].append(story)

        self.cites: dict[str, dict[Work, str]] = {}
        self.cited_by: dict[str, list[str]] = defaultdict(list)
        self._link_references()

    def cards_of(self, stories: Iterable[Story]) -> list[StoryCard]:
        return [self.cards[story.folder] for story in stories]

    def story_about(self, listing: Listing) -> StoryCard | None:
        return self.cards[listing.story.folder] if listing.story and not listing.story.withdrawn else None

    def navigation(self) -> tuple[Link, ...]:
        """The sections that have something to read, in the order of the settings and then by name."""
        configured = {fold_title(name): place for place, name in enumerate(self.settings.sections or ())}

        def order(section: Link) -> tuple[int, str]:
            return configured.get(fold_title(section.title), len(configured)), fold_title(section.title)

        return tuple(sorted((section for section, stories in self.sections.items() if stories), key=order))

    def _story_card(self, story: Story) -> StoryCard:
        cited = told_apart([self._source_card(copy) for copy in story.cited.values()])
        return StoryCard(
            path=story_path(story),
            headline=story.headline,
            standfirst=story.standfirst,
            date=story.date,
            section=self._section_of[story.section],
            topic=story.topic if story.topic.lower() != story.section.lower() else "",
            status=story.status,
            corrected=bool(story.corrections),
            papers=cited[: len(story.sources)],
            earlier_papers=cited[len(story.sources) :],
            verdict=story_verdict(story),
        )

    def _source_card(self, copy: Paper) -> PaperCard:
        """A story shows the scan that it was written from. Of a later one, it takes only news of a retraction."""
        listing = self.listing_of_copy.get(copy.path)
        if listing and listing.paper.digest == copy.digest:
            return self.papers[listing.slug]
        card = paper_card(copy, paper_path(listing.slug) if listing else "")
        return card._replace(status=listing.paper.status or copy.status) if listing else card

    def _link_references(self) -> None:
        listings = self.listings
        index = PaperIndex(listing.paper for listing in listings)
        slugs: dict[Path, str] = {listing.paper.path: listing.slug for listing in listings}
        for slug, paper, _ in listings:
            found = ((work, index.find_cited(work)) for work in paper.cites)
            self.cites[slug] = {work: slugs[cited.path] for work, cited in found if cited and cited is not paper}
            for cited_slug in dict.fromkeys(self.cites[slug].values()):
                self.cited_by[cited_slug].append(slug)


def _sections(names: Iterable[str]) -> dict[str, Link]:
    """Spellings that differ in case or punctuation are one section. The oldest story fixes its title and address."""
    by_name: dict[str, Link] = {}
    by_folded: dict[str, Link] = {}
    slugs: set[str] = set()
    for name in dict.fromkeys(names):
        folded = fold_title(name)
        if folded not in by_folded:
            slug = free_slug(slugify(name) or f"section-{sha256(folded.encode()).hexdigest()[:6]}", slugs)
            slugs.add(slug)
            by_folded[folded] = Link(name, f"sections/{slug}/")
        by_name[name] = by_folded[folded]
    return by_name
