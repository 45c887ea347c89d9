"""The feeds: every story as RSS and Atom, one for each section and topic, and one with an item for each edition."""

import uuid
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import cache
from html import escape
from typing import NamedTuple

from generator.base.settings import Settings
from generator.base.text import printable
from generator.rendering.feeds.xml import Item, put_feed
from generator.rendering.pages.layout import by_prominence
from generator.rendering.shared.cards import Link, StoryCard
from generator.rendering.shared.renderer import Renderer
from generator.rendering.shared.site import Site
from generator.rendering.shared.story_text import last_changed, story_text
from generator.rendering.shared.urls import absolute_links, edition_path
from generator.rendering.shared.wording import clip, gist, long_date
from generator.stories.story import Story

MAX_BYTES = 1_000_000

_DAYS = 10
"""A feed holds what was published or corrected on its latest ten days with news."""
_EDITIONS = 30
_STORIES_AN_EDITION = 60
_MARKUP_BYTES = 700
"""More than the tags, dates and indentation around one item."""
_EDITION_IDS = uuid.UUID("0b0c6f0e-2f6d-4a55-8c0b-5d1e7a39c4b2")


_Entry = tuple[Story, StoryCard]


class FeedsJob(NamedTuple):
    """One job, so that a story in three feeds is rendered once."""

    stories: list[_Entry]
    sections: dict[Link, list[_Entry]]
    topics: dict[Link, list[_Entry]]
    editions: dict[date, list[_Entry]]
    path: None = None

    def __call__(self, renderer: Renderer) -> list[str]:
        masthead, settings = renderer.masthead, renderer.settings
        entries = {story.id: (story, card) for part in (self.stories, *self.sections.values()) for story, card in part}

        @cache
        def full_text(story_id: str) -> str:
            story, card = entries[story_id]
            article = story_text(story, card, absolute_links(settings), settings)
            return renderer.feed_item(card.path, "feed-story.html", story=card, article=article)

        def items(chosen: list[_Entry], text_of: Callable[[str], str] = full_text) -> list[Item]:
            return _fitted([_story_item(*entry, settings) for entry in chosen], text_of, renderer)

        latest, about = items(self.stories), masthead.tagline or masthead.title
        names = [put_feed(renderer, name, masthead.title, about, "", latest) for name in ("feed.xml", "atom.xml")]
        parts = {section: items(chosen) for section, chosen in self.sections.items()}
        # Between them the topics' feeds reach back through the whole archive, so their older items are summaries.
        texts = {item.id: item.content for part in (*parts.values(), latest) for item in part if item.content}
        parts |= {topic: items(chosen, lambda key: texts.get(key, "")) for topic, chosen in self.topics.items()}
        for (name, path), part in parts.items():
            title, about = f"{masthead.title}: {name}", f"Stories on {name} from {masthead.title}"
            names.append(put_feed(renderer, f"{path}feed.xml", title, about, path, part))
        return [*names, self._put_editions(renderer)]

    def _put_editions(self, renderer: Renderer) -> str:
        masthead = renderer.masthead
        items = {day: _edition_item(day, entries, renderer) for day, entries in self.editions.items()}
        days = {item.id: day for day, item in items.items()}

        def contents(edition_id: str) -> str:
            cards = [card for _, card in self.editions[days[edition_id]]]
            shown, more = cards[:_STORIES_AN_EDITION], max(0, len(cards) - _STORIES_AN_EDITION)
            return renderer.feed_item(edition_path(days[edition_id]), "feed-edition.html", stories=shown, more=more)

        title, about = f"{masthead.title}: {masthead.edition_name}", f"Each edition of {masthead.title} as one item"
        fitted = _fitted(list(items.values()), contents, renderer)
        return put_feed(renderer, "editions/feed.xml", title, about, "editions/", fitted)


def feeds_job(site: Site) -> FeedsJob:
    """Drafts and the next edition, which only the preview holds, are in no feed."""
    settings = site.settings

    def published(stories: Iterable[Story]) -> list[_Entry]:
        return [(story, site.cards[story.folder]) for story in stories if story.status == "published"]

    def recent(stories: Iterable[Story]) -> list[_Entry]:
        dated = [(last_changed(entry[0], settings).date(), entry) for entry in published(stories)]
        days = sorted({day for day, _ in dated})[-_DAYS:]
        return [entry for day, entry in dated if day >= days[0]]

    editions = [(day, published(by_prominence(stories))) for day, stories in site.editions.items()]
    return FeedsJob(
        recent(site.standing),
        {section: recent(stories) for section, stories in site.sections.items()},
        {Link(topic.title, topic.path): recent(stories) for topic, stories in site.topics.stories.items()},
        dict([(day, entries) for day, entries in editions if entries][:_EDITIONS]),
    )


def _story_item(story: Story, card: StoryCard, settings: Settings) -> Item:
    corrections = [f"Correction: {correction.note}" for correction in story.corrections]
    summary = escape(" ".join([*corrections, gist(card.standfirst or card.headline, 600)]), quote=False)
    published, updated = story.published.astimezone(settings.timezone), last_changed(story, settings)
    return Item(story.id, card.headline, card.path, summary, "", card.section.title, published, updated)


def _edition_item(day: date, entries: list[_Entry], renderer: Renderer) -> Item:
    """Dated by its first story, so that topping an edition up does not send it to subscribers again."""
    settings = renderer.settings
    return Item(
        id=uuid.uuid5(_EDITION_IDS, day.isoformat()).urn,
        title=f"{settings.edition.name}, {long_date(day)}",
        path=edition_path(day),
        summary=escape(" · ".join(clip(card.headline, 300) for _, card in entries[:3]), quote=False),
        content="",
        category="",
        published=min(story.published for story, _ in entries).astimezone(settings.timezone),
        updated=max(last_changed(story, settings) for story, _ in entries),
    )


def _fitted(items: Sequence[Item], content_of: Callable[[str], str], renderer: Renderer) -> list[Item]:
    """The items that fit in half a feed, and the full text of those that fit in the rest. The last changed go first.

    A story with only a summary still reaches subscribers, and one that was left out never would.
    """
    base, masthead = absolute_links(renderer.settings)(), renderer.masthead
    room = MAX_BYTES - 3 * _size(masthead.title, masthead.tagline, masthead.edition_name, base) - 10 * _MARKUP_BYTES
    kept: dict[str, Item] = {}
    for item in sorted(items, key=lambda item: item.updated, reverse=True):
        size = _MARKUP_BYTES + _size(item.id, item.title, base, item.path, item.summary, item.category, masthead.title)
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
