"""Which papers have a page, and at which address."""

from collections.abc import Iterable, Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from generator.base.settings import Settings
from generator.identity.slugs import free_slug
from generator.rendering.shared.current import as_shown, withheld
from generator.rendering.shared.urls import story_path
from generator.scans.matching import NamedPapers, PaperIndex, index_of, matches
from generator.scans.paper import Paper
from generator.stories.story import Story


class Listing(NamedTuple):
    """A paper that has a page."""

    slug: str
    """The page's slug. Links use this, never `paper.slug`: a story's copy fixes it, and clashes get a suffix."""
    paper: Paper
    """Its current scan, or the latest copy in a story when the scan is gone, withheld if a correction came after it."""
    story: Story | None

    @property
    def story_withdrawn(self) -> bool:
        return bool(self.story and self.story.withdrawn)

    @property
    def story_path(self) -> str:
        """Empty unless a story on it stands."""
        return story_path(self.story) if self.story and not self.story.withdrawn else ""


def list_papers(
    settings: Settings, stories: Sequence[Story], papers: Iterable[Paper]
) -> tuple[list[Listing], dict[Path, Listing]]:
    """The listings with the newest paper first, and by the path of each copy that a story cites.

    A copy has no listing when its paper is excluded. That of an earlier paper whose own story was deleted may have no
    page, and so no slug.
    """
    covered = [(copy, story) for story in stories for copy in story.sources.values()]
    papers, held_by_stories = tuple(papers), tuple(copy for copy, _ in covered)
    copies = index_of(held_by_stories)
    followed = [(it, copies.find(it), story.date) for story in stories for it in story.earlier.values()]
    held: dict[Path, Paper] = {}
    uncovered = []
    for paper, copy in zip(papers, matches(papers, held_by_stories), strict=True):
        if copy:
            held.setdefault(copy.path, paper)
        else:
            uncovered.append(paper)
    later = {copy.path: (earlier, day) for earlier, copy, day in followed if copy and copy.digest != earlier.digest}

    excluded = NamedPapers(settings.exclude)
    listings: dict[str, Listing] = {}
    listing_of_copy, waiting = {}, {}
    # Covered papers choose first, oldest first, so that a later clash cannot move a permanent URL.
    for copy, story in covered:
        paper, copied = later.get(copy.path, (copy, date.min))
        is_doubted = story.doubts_copies and copied < story.corrections[-1].date
        paper = held.get(copy.path) or (withheld(paper) if is_doubted else paper)
        if not (excluded.names(copy) or excluded.names(paper)):
            slug = free_slug(copy.slug, listings)
            listings[slug] = listing_of_copy[copy.path] = Listing(slug, as_shown(paper), story)
    for paper in sorted(uncovered, key=lambda paper: paper.identity):
        if not excluded.names(paper):
            slug = "" if settings.review else free_slug(paper.slug, listings)
            listings[slug] = waiting[paper.path] = Listing(slug, as_shown(paper), None)
    listings.pop("", None)

    library = PaperIndex(uncovered if any(copy is None for _, copy, _ in followed) else ())
    for earlier, copy, _ in followed:
        found = copy or library.find(earlier)
        if found and (listing := listing_of_copy.get(found.path) or waiting.get(found.path)):
            listing_of_copy[earlier.path] = listing

    by_slug = [listings[slug] for slug in sorted(listings)]
    newest_first = sorted(by_slug, key=lambda listing: listing.paper.recency, reverse=True)
    return newest_first, listing_of_copy
