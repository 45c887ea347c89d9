"""`sitemap.xml`, which becomes an index of several files when one may not hold every page."""

from collections.abc import Iterator
from functools import partial
from html import escape
from typing import NamedTuple

from generator.rendering.output import Written
from generator.rendering.shared.renderer import Outputs, Renderer
from generator.rendering.shared.site import Site
from generator.rendering.shared.story_text import last_changed
from generator.rendering.shared.urls import absolute_links, edition_path, paper_path, section_path, story_path

MAX_URLS = 50_000
"""The protocol's limit for one file."""


class _Sitemap(NamedTuple):
    name: str
    root: str
    tag: str
    pages: list[tuple[str, str]]

    def __call__(self, renderer: Renderer) -> list[Written]:
        url, tag = absolute_links(renderer.settings), self.tag
        entries = [
            f"<{tag}><loc>{escape(url(path))}</loc>{changed and f'<lastmod>{changed}</lastmod>'}</{tag}>\n"
            for path, changed in self.pages
        ]
        return [renderer.stage.put(self.name, _document(self.root, entries))]


def sitemap_jobs(site: Site) -> Outputs:
    pages = list(_pages(site))
    if len(pages) <= MAX_URLS:
        yield "sitemap.xml", partial(_Sitemap, "sitemap.xml", "urlset", "url", pages)
        return
    parts = {f"sitemap-{n}.xml": pages[at : at + MAX_URLS] for n, at in enumerate(range(0, len(pages), MAX_URLS), 1)}
    yield from ((name, partial(_Sitemap, name, "urlset", "url", part)) for name, part in parts.items())
    yield "sitemap.xml", partial(_Sitemap, "sitemap.xml", "sitemapindex", "sitemap", [(name, "") for name in parts])


def _pages(site: Site) -> Iterator[tuple[str, str]]:
    """Each page worth indexing, with the day that it last changed where the record says."""
    stories = [story for story in site.standing if story.status == "published"]
    for story in stories:
        yield story_path(story), last_changed(story, site.settings).date().isoformat()
    paths = [
        "",
        *(route.path for route in site.routes() if route.in_sitemap),
        *(f"{page.slug}/" for page in site.pages),
        *(edition_path(story.date) for story in stories),
        *(section_path(site.addresses.sections[story.section]) for story in stories),
        *(site.topics.link_of(story)[1] for story in stories),
        *(paper_path(listing.slug) for listing in site.listings),
    ]
    yield from ((path, "") for path in dict.fromkeys(paths))


def _document(root: str, entries: list[str]) -> bytes:
    opening = f'<?xml version="1.0" encoding="UTF-8"?>\n<{root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n'
    return f"{opening}{''.join(entries)}</{root}>\n".encode()
