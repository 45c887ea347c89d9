"""`sitemap.xml`, which becomes an index of several files when one may not hold every page."""

from collections.abc import Iterator
from html import escape

from generator.rendering.output import Stage
from generator.rendering.shared.site import Site
from generator.rendering.shared.story_text import last_changed
from generator.rendering.shared.urls import absolute_links, edition_path, story_path

MAX_URLS = 50_000
"""The protocol's limit for one file."""


def put_sitemap(site: Site, stage: Stage, limit: int = MAX_URLS) -> list[str]:
    url = absolute_links(site.settings)
    entries = [
        f"<url><loc>{escape(url(path))}</loc>{changed and f'<lastmod>{changed}</lastmod>'}</url>\n"
        for path, changed in _pages(site)
    ]
    if len(entries) <= limit:
        return [stage.put("sitemap.xml", _document("urlset", entries))]
    names = [
        stage.put(f"sitemap-{number}.xml", _document("urlset", entries[start : start + limit]))
        for number, start in enumerate(range(0, len(entries), limit), 1)
    ]
    index = [f"<sitemap><loc>{escape(url(name))}</loc></sitemap>\n" for name in names]
    return [*names, stage.put("sitemap.xml", _document("sitemapindex", index))]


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
        *(card.section.path for card in site.cards_of(stories)),
        *(card.topic_path for card in site.cards_of(stories)),
        *(card.path for card in site.papers.values()),
    ]
    yield from ((path, "") for path in dict.fromkeys(paths))


def _document(root: str, entries: list[str]) -> bytes:
    opening = f'<?xml version="1.0" encoding="UTF-8"?>\n<{root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n'
    return f"{opening}{''.join(entries)}</{root}>\n".encode()
