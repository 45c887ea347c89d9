"""The feeds: every story as RSS and Atom, one feed for each section, and one with an item for each edition."""

import uuid
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, date, datetime
from functools import cache
from html import escape
from typing import Any, NamedTuple

from generator.rendering.cards import Link, StoryCard
from generator.rendering.catalogue import Catalogue
from generator.rendering.layout import by_prominence
from generator.rendering.press import Press
from generator.rendering.story_pages import article_of, last_changed
from generator.rendering.urls import absolute_links, edition_path
from generator.rendering.wording import clip, gist, long_date
from generator.settings import Settings
from generator.stories.story import Story
from generator.text import printable

MAX_BYTES = 1_000_000

_DAYS = 10
"""A feed holds what was published or corrected on its latest ten days with news."""
_EDITIONS = 30
_STORIES_AN_EDITION = 60
_MARKUP_BYTES = 700
"""More than the tags, dates and indentation around one item."""
_NEVER = datetime(1970, 1, 1, tzinfo=UTC)
_EDITION_IDS = uuid.UUID("0b0c6f0e-2f6d-4a55-8c0b-5d1e7a39c4b2")


class _Item(NamedTuple):
    id: str
    title: str
    path: str
    summary: str
    """HTML, like `content`."""
    content: str
    category: str
    published: datetime
    updated: datetime


_Entry = tuple[Story, StoryCard]


class FeedsJob(NamedTuple):
    """One job, so that a story in three feeds is rendered once."""

    stories: list[_Entry]
    sections: dict[Link, list[_Entry]]
    editions: dict[date, list[_Entry]]

    def __call__(self, press: Press) -> list[str]:
        site, settings = press.site, press.settings
        entries = {story.id: (story, card) for part in (self.stories, *self.sections.values()) for story, card in part}

        @cache
        def full_text(story_id: str) -> str:
            story, card = entries[story_id]
            article = article_of(story, card, absolute_links(settings), settings)
            return press.feed_item(card.path, "feed-story.html", story=card, article=article)

        def items(chosen: list[_Entry]) -> list[_Item]:
            return _fitted([_story_item(*entry, settings) for entry in chosen], full_text, press)

        latest, about = items(self.stories), site.tagline or site.title
        names = [_put(press, name, site.title, about, "", latest) for name in ("feed.xml", "atom.xml")]
        for section, chosen in self.sections.items():
            title, about = f"{site.title}: {section.title}", f"Stories on {section.title} from {site.title}"
            names.append(_put(press, f"{section.path}feed.xml", title, about, section.path, items(chosen)))
        return [*names, self._put_editions(press)]

    def _put_editions(self, press: Press) -> str:
        site = press.site
        items = {day: _edition_item(day, entries, press) for day, entries in self.editions.items()}
        days = {item.id: day for day, item in items.items()}

        def contents(edition_id: str) -> str:
            cards = [card for _, card in self.editions[days[edition_id]]]
            shown, more = cards[:_STORIES_AN_EDITION], max(0, len(cards) - _STORIES_AN_EDITION)
            return press.feed_item(edition_path(days[edition_id]), "feed-edition.html", stories=shown, more=more)

        title, about = f"{site.title}: {site.edition_name}", f"Each edition of {site.title} as one item"
        fitted = _fitted(list(items.values()), contents, press)
        return _put(press, "editions/feed.xml", title, about, "editions/", fitted)


def feeds_job(catalogue: Catalogue) -> FeedsJob:
    """Drafts and the next edition, which only the preview holds, are in no feed."""
    settings = catalogue.publication.settings

    def published(stories: Iterable[Story]) -> list[_Entry]:
        return [(story, catalogue.cards[story.folder]) for story in stories if story.status == "published"]

    def recent(stories: Iterable[Story]) -> list[_Entry]:
        dated = [(last_changed(entry[0], settings).date(), entry) for entry in published(stories)]
        days = sorted({day for day, _ in dated})[-_DAYS:]
        return [entry for day, entry in dated if day >= days[0]]

    editions = [(day, published(by_prominence(stories))) for day, stories in catalogue.editions.items()]
    return FeedsJob(
        recent(catalogue.standing),
        {section: recent(stories) for section, stories in catalogue.sections.items()},
        dict([(day, entries) for day, entries in editions if entries][:_EDITIONS]),
    )


def _story_item(story: Story, card: StoryCard, settings: Settings) -> _Item:
    corrections = [f"Correction: {correction.note}" for correction in story.corrections]
    summary = escape(" ".join([*corrections, gist(card.standfirst or card.headline, 600)]), quote=False)
    published, updated = story.published.astimezone(settings.timezone), last_changed(story, settings)
    return _Item(story.id, card.headline, card.path, summary, "", card.section.title, published, updated)


def _edition_item(day: date, entries: list[_Entry], press: Press) -> _Item:
    """Dated by its first story, so that topping an edition up does not send it to subscribers again."""
    settings = press.settings
    return _Item(
        id=uuid.uuid5(_EDITION_IDS, day.isoformat()).urn,
        title=f"{settings.edition.name}, {long_date(day)}",
        path=edition_path(day),
        summary=escape(" · ".join(clip(card.headline, 300) for _, card in entries[:3]), quote=False),
        content="",
        category="",
        published=min(story.published for story, _ in entries).astimezone(settings.timezone),
        updated=max(last_changed(story, settings) for story, _ in entries),
    )


def _fitted(items: Sequence[_Item], content_of: Callable[[str], str], press: Press) -> list[_Item]:
    """The items that fit in half a feed, and the full text of those that fit in the rest. The last changed go first.

    A story with only a summary still reaches subscribers, and one that was left out never would.
    """
    base, site = absolute_links(press.settings)(), press.site
    room = MAX_BYTES - 3 * _size(site.title, site.tagline, site.edition_name, base) - 10 * _MARKUP_BYTES
    kept: dict[str, _Item] = {}
    for item in sorted(items, key=lambda item: item.updated, reverse=True):
        size = _MARKUP_BYTES + _size(item.id, item.title, base, item.path, item.summary, item.category, site.title)
        if room - size >= MAX_BYTES // 2:
            kept[item.id] = item
            room -= size
    for item in list(kept.values()):
        content = printable(content_of(item.id))
        if (size := _size(content)) <= room:
            kept[item.id] = item._replace(content=content)
            room -= size
        elif room < MAX_BYTES // 10:  # the feed is full, and not just this story too long for it
            break
    return [kept[item.id] for item in items if item.id in kept]


def _size(*texts: str) -> int:
    return len(escape("".join(texts), quote=False).encode())


def _put(press: Press, name: str, title: str, about: str, page: str, items: Sequence[_Item]) -> str:
    from feedgen.feed import FeedGenerator

    url, is_atom = absolute_links(press.settings), name == "atom.xml"
    feed = FeedGenerator()
    feed.load_extension("dc", atom=False)
    feed.id(url(name))
    feed.title(title)
    feed.subtitle(about)
    feed.language("en")
    feed.generator("Broadsheet")
    feed.author(name=press.site.title)
    # The last link becomes the channel's own.
    feed.link(href=url(name), rel="self", type=f"application/{'atom' if is_atom else 'rss'}+xml")
    feed.link(href=url(page), rel="alternate", type="text/html")
    feed.updated(max((item.updated for item in items), default=_NEVER))
    for item in items:
        _describe(feed.add_entry(order="append"), item, url(item.path), press.site.title, is_atom=is_atom)
    return press.stage.put(name, feed.atom_str(pretty=True) if is_atom else feed.rss_str(pretty=True))


def _describe(entry: Any, item: _Item, address: str, author: str, *, is_atom: bool) -> None:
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
