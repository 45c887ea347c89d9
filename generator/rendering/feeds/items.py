"""The feeds: every story as RSS and Atom, one for each section and topic, and one with an item for each edition."""

import uuid
from collections.abc import Callable, Iterable, Sequence, Sized
from datetime import UTC, date, datetime
from functools import cache, partial
from html import escape
from itertools import compress, islice
from typing import NamedTuple

from generator.base.memory import remembered
from generator.base.text import printable
from generator.rendering.feeds.entries import FeedStory, feed_entries
from generator.rendering.feeds.xml import Item, put_feed
from generator.rendering.output import Written
from generator.rendering.pages.layout import by_prominence
from generator.rendering.shared.cards import Link
from generator.rendering.shared.prose import render_remark
from generator.rendering.shared.renderer import Job, Outputs, Renderer, together
from generator.rendering.shared.site import Site
from generator.rendering.shared.story_text import last_changed, story_text
from generator.rendering.shared.urls import absolute_links, edition_path
from generator.rendering.shared.wording import clip, long_date
from generator.stories.story import Story

MAX_BYTES = 1_000_000

_DAYS = 10
"""A feed holds what was published or corrected on its latest ten days with news."""
_FLAGGED = 20
"""And so many stories of any age on retracted papers, or re-rated claims: only its own item tells a subscriber."""
_EDITIONS = 30
_STORIES_AN_EDITION = 60
_MARKUP_BYTES = 700
"""More than the tags, dates and indentation around one item."""
_EDITION_IDS = uuid.UUID("0b0c6f0e-2f6d-4a55-8c0b-5d1e7a39c4b2")
_NEVER = datetime(1970, 1, 1, tzinfo=UTC)


class _StoriesFeed(NamedTuple):
    names: tuple[str, ...]
    subject: Link | None
    """Its section or topic."""
    entries: list[FeedStory]
    in_full: list[bool]
    """Whether each may have its full text."""
    idle: datetime

    def __call__(self, renderer: Renderer) -> list[Written]:
        masthead = renderer.masthead
        entries = {entry.story.id: entry for entry in compress(self.entries, self.in_full)}

        def full_text(story: str) -> str:
            """A story is in several feeds for many days, and is rendered once."""
            if story not in entries:
                return ""
            return remembered("Feed texts", partial(_full_text, renderer), [(renderer.fingerprint, entries[story])])[0]

        items = _fitted([_story_item(entry, renderer) for entry in self.entries], full_text, renderer)
        title, about, path = masthead.title, masthead.tagline or masthead.title, ""
        if self.subject:
            name, path = self.subject
            title, about = f"{masthead.title}: {name}", f"Stories on {name} from {masthead.title}"
        return [put_feed(renderer, name, title, about, path, items, self.idle) for name in self.names]


class _EditionsFeed(NamedTuple):
    editions: dict[date, list[FeedStory]]
    idle: datetime

    def __call__(self, renderer: Renderer) -> list[Written]:
        masthead = renderer.masthead
        items = {day: _edition_item(day, entries, renderer) for day, entries in self.editions.items()}
        days = {item.id: day for day, item in items.items()}

        def contents(edition_id: str) -> str:
            cards = [entry.card for entry in self.editions[days[edition_id]]]
            shown, more = cards[:_STORIES_AN_EDITION], max(0, len(cards) - _STORIES_AN_EDITION)
            path = edition_path(days[edition_id])
            return printable(renderer.feed_item(path, "feed-edition.html", stories=shown, more=more))

        title, about = f"{masthead.title}: {masthead.edition_name}", f"Each edition of {masthead.title} as one item"
        fitted = _fitted(list(items.values()), contents, renderer)
        return [put_feed(renderer, "editions/feed.xml", title, about, "editions/", fitted, self.idle)]


def feed_jobs(site: Site) -> Outputs:
    def published(stories: Iterable[Story]) -> list[FeedStory]:
        return list(filter(None, map(site.derived(feed_entries).get, (story.folder for story in stories))))

    def recent(stories: Iterable[Story]) -> list[FeedStory]:
        entries = sorted(published(stories), key=lambda entry: (entry.story.date, entry.published), reverse=True)
        days = sorted({entry.updated.date() for entry in entries})[-_DAYS:]
        flagged = [entry.story.id for entry in entries if entry.card.retracted][:_FLAGGED]
        flagged += [entry.story.id for entry in entries if entry.card.rerated][:_FLAGGED]
        return [entry for entry in entries if entry.updated.date() >= days[0] or entry.story.id in flagged]

    @cache
    def latest() -> set[str]:
        return {entry.story.id for entry in recent(site.standing)}

    def idle(items: Sized) -> datetime:
        """When the newspaper last published, for a feed that has no items to date it."""
        return _NEVER if items else max((it.published for it in site.derived(feed_entries).values()), default=_NEVER)

    def stories_job(names: tuple[str, ...], subject: Link | None, stories: list[Story], *, whole: bool = True) -> Job:
        entries = recent(stories)
        in_full = [whole or entry.story.id in latest() for entry in entries]
        return _StoriesFeed(names, subject, entries, in_full, idle(entries))

    def editions_job() -> Job:
        editions = ((day, published(by_prominence(stories))) for day, stories in site.editions.items())
        shown = dict(islice(((day, entries) for day, entries in editions if entries), _EDITIONS))
        return _EditionsFeed(shown, idle(shown))

    yield from together(both := ("feed.xml", "atom.xml"), partial(stories_job, both, None, site.standing))
    yield "editions/feed.xml", editions_job
    for section, stories in site.sections.items():
        yield (name := f"{section.path}feed.xml"), partial(stories_job, (name,), section, stories)
    # Between them the topics' feeds reach back through the whole archive, so their older items are summaries.
    for topic, stories in site.topics.stories.items():
        name = f"{topic.path}feed.xml"
        yield name, partial(stories_job, (name,), Link(topic.title, topic.path), stories, whole=False)


def _full_text(renderer: Renderer, asked: tuple[bytes, FeedStory]) -> str:
    story, current, card, subject, follows, *_ = asked[1]
    article = story_text(story, current, card, absolute_links(renderer.settings), renderer)
    variables = {"story": card, "article": article, "subject": subject, "follows": follows}
    return printable(renderer.feed_item(card.path, "feed-story.html", **variables))


def _story_item(entry: FeedStory, renderer: Renderer) -> Item:
    story, card, links = entry.story, entry.card, absolute_links(renderer.settings)
    corrections = [render_remark(note, card.path, links) for _, note in story.corrections]
    summary = renderer.feed_item(card.path, "feed-summary.html", story=card, corrections=corrections)
    return Item(story.id, card.headline, card.path, summary, "", card.section.title, entry.published, entry.updated)


def _edition_item(day: date, entries: list[FeedStory], renderer: Renderer) -> Item:
    """Dated by its first story, so that topping an edition up does not send it to subscribers again."""
    settings = renderer.settings
    return Item(
        id=uuid.uuid5(_EDITION_IDS, day.isoformat()).urn,
        title=f"{settings.edition.name}, {long_date(day)}",
        path=edition_path(day),
        summary=escape(" · ".join(clip(entry.card.headline, 300) for entry in entries[:3]), quote=False),
        content="",
        category="",
        published=min(entry.story.published for entry in entries).astimezone(settings.timezone),
        updated=max(last_changed(entry.story, settings) for entry in entries),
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
        content = content_of(item.id)
        if (size := _size(content)) <= room:
            kept[item.id] = item._replace(content=content)
            room -= size
        elif room < MAX_BYTES // 10:  # the feed is full, and not just this story too long for it
            break
    return [kept[item.id] for item in items if item.id in kept]


def _size(*texts: str) -> int:
    return len(escape("".join(texts), quote=False).encode())
