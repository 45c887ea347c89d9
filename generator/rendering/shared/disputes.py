"""Which covered papers dispute which, as their scans say."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.rendering.shared.listings import Listing
from generator.rendering.shared.site import Site
from generator.scans.disputes import is_dispute
from generator.scans.paper import Details


class Dispute(NamedTuple):
    by: Listing
    of: Listing
    reason: str


def in_print(site: Site) -> dict[str, Listing]:
    """By slug, the papers of the stories that stand and are signed."""
    return {
        listing.slug: listing
        for listing in site.listings
        if listing.story and not listing.story.withdrawn and listing.story.status != "draft"
    }


def disputes(site: Site) -> Iterator[Dispute]:
    """The newest disputing paper first."""
    covered = in_print(site)
    for slug, listing in covered.items():
        if listing.paper.disputes_any:
            references = zip(Details(listing.paper).references, site.cites[slug], strict=True)
            found = {other: it.relevance for it, other in references if is_dispute(it) and other in covered}
            yield from (Dispute(listing, covered[other], reason) for other, reason in found.items())
