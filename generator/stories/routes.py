"""The folders at the top of the site that Broadsheet fills."""

from typing import NamedTuple


class Route(NamedTuple):
    path: str
    title: str = ""
    """Its link in the navigation, if it has one."""
    in_sitemap: bool = False
    replaceable: bool = False
    """A file of its name in `content/pages/` takes the place of its page. The other names are refused there."""


TOPICS = Route("topics/", "Topics", in_sitemap=True, replaceable=True)
PAPERS = Route("papers/", "Library", in_sitemap=True)
EDITIONS = Route("editions/", "Archive", in_sitemap=True)
SECTIONS = Route("sections/")

ROUTES = (
    TOPICS,
    PAPERS,
    Route("trends/", "Trends", in_sitemap=True),
    EDITIONS,
    SECTIONS,
    Route("subscribe/", in_sitemap=True, replaceable=True),
    Route("search/"),
    Route("assets/"),
)
