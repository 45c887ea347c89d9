"""A feed's items as RSS or Atom."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from generator.rendering.output import Written
from generator.rendering.shared.renderer import Renderer
from generator.rendering.shared.urls import absolute_links


class Item(NamedTuple):
    id: str
    title: str
    path: str
    summary: str
    """HTML, like `content`."""
    content: str
    category: str
    published: datetime
    updated: datetime


def put_feed(
    renderer: Renderer, name: str, title: str, about: str, page: str, items: Sequence[Item], idle: datetime
) -> Written:
    """`idle` dates a feed that has no items."""
    from feedgen.feed import FeedGenerator

    url, is_atom = absolute_links(renderer.settings), name == "atom.xml"
    feed = FeedGenerator()
    feed.load_extension("dc", atom=False)
    feed.id(url(name))
    feed.title(title)
    feed.subtitle(about)
    feed.language("en")
    feed.generator("Broadsheet")
    feed.author(name=renderer.masthead.title)
    # The last link becomes the channel's own.
    feed.link(href=url(name), rel="self", type=f"application/{'atom' if is_atom else 'rss'}+xml")
    feed.link(href=url(page), rel="alternate", type="text/html")
    feed.updated(max((item.updated for item in items), default=idle))
    for item in items:
        _describe(feed.add_entry(order="append"), item, url(item.path), renderer.masthead.title, is_atom=is_atom)
    return renderer.stage.put(name, feed.atom_str(pretty=True) if is_atom else feed.rss_str(pretty=True))


def _describe(entry: Any, item: Item, address: str, author: str, *, is_atom: bool) -> None:
    entry.guid(item.id, permalink=False)
    entry.title(item.title)
    entry.link(href=address)
    entry.published(item.published)
    entry.updated(item.updated)
    entry.summary(item.summary, type="html")
    if item.content:
        entry.content(item.content, type="html")
    if item.category:
        entry.category(term=item.category)
    if not is_atom:
        entry.dc.dc_creator(author)
