"""Which papers have a page, and at which address."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from generator.base.settings import Settings
from generator.identity.slugs import free_slug
from generator.scans.matching import NamedPapers, PaperIndex
from generator.scans.paper import Paper
from generator.stories.story import Story


class Listing(NamedTuple):
    """A paper that has a page."""

    slug: str
    """The page's slug. Links use this, never `paper.slug`: a story's copy fixes it, and clashes get a suffix."""
    paper: Paper
    """Its current scan, or the story's copy when the scan is gone."""
    story: Story | None


def list_papers(
    settings: Settings, stories: Sequence[Story], papers: Iterable[Paper]
) -> tuple[list[Listing], dict[Path, Listing]]:
    """The listings with the newest paper first, and by the path of each copy that a story cites.

    A copy has no listing when its paper is excluded, or is an earlier one whose own story was deleted.
    """
    covered = [(copy, story) for story in stories for copy in story.sources.values()]
    copies = PaperIndex(copy for copy, _ in covered)
    current: dict[Path, Paper] = {}
    uncovered = []
    for paper in papers:
        if copy := copies.find(paper):
            current.setdefault(copy.path, paper)
        elif not settings.review:
            uncovered.append(paper)

    excluded = NamedPapers(settings.exclude)
    listings: dict[str, Listing] = {}
    listing_of_copy = {}
    # Covered papers choose first, oldest first, so that a later clash cannot move a permanent URL.
    for copy, story in covered:
        paper = current.get(copy.path, copy)
        if not (excluded.names(copy) or excluded.names(paper)):
            slug = free_slug(copy.slug, listings)
            listings[slug] = listing_of_copy[copy.path] = Listing(slug, paper, story)
    for paper in sorted(uncovered, key=lambda paper: paper.identity):
        if not excluded.names(paper):
            slug = free_slug(paper.slug, listings)
            listings[slug] = Listing(slug, paper, None)

    for story in stories:
        for earlier in story.earlier.values():
            if (copy := copies.find(earlier)) and copy.path in listing_of_copy:
                listing_of_copy[earlier.path] = listing_of_copy[copy.path]

    by_slug = [listings[slug] for slug in sorted(listings)]
    newest_first = sorted(by_slug, key=lambda listing: listing.paper.recency, reverse=True)
    return newest_first, listing_of_copy
