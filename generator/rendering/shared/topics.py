"""The site's topics: what each is called, what explains it, and which stories it has."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from generator.identity.topics import topic_key
from generator.rendering.shared.prose import render_page
from generator.rendering.shared.urls import Links, topic_path
from generator.stories.markdown import escape
from generator.stories.pages import Page
from generator.stories.routes import TOPICS
from generator.stories.story import Story
from generator.topics.names import as_title, stored_topic
from generator.topics.standing import standing_texts

_PARAGRAPH = re.compile("<p>.*?</p>", re.S)
_rendered = lru_cache(maxsize=256)(render_page)


class Subject(NamedTuple):
    """A topic and its standing text."""

    title: str
    path: str
    """Empty for a story whose topic is only its section's name."""
    markdown: str
    model_written: bool

    def text(self, url: Links) -> Markup:
        return _rendered(self.markdown, self.path or TOPICS.path, url)

    def opening(self, url: Links) -> Markup:
        """The first paragraph, which is as much as a story has room for."""
        return Markup("".join(_PARAGRAPH.findall(self.text(url))[:1]))


class TopicCard(NamedTuple):
    title: str
    path: str
    papers: int
    stories: int
    latest: date


class Topics:
    def __init__(
        self, stories: Sequence[Story], slugs: Mapping[str, str], texts: Mapping[str, Page], pages: Sequence[Page]
    ) -> None:
        """`stories` are oldest first. A topic whose stories are all withdrawn keeps its page."""
        self._subjects: dict[Path, Subject] = {}
        self.stories: dict[Subject, list[Story]] = {}
        """The standing stories of each topic that has a page, newest edition first and lead first."""
        by_slug: dict[str, Subject] = {}
        for story in stories:
            if name := stored_topic(story.topic, story.section).name:
                slug = slugs[name]
                if slug not in by_slug:
                    by_slug[slug] = _subject(name, slug, texts.get(slug))
                subject = by_slug[slug]
                if topic_key(story.topic) == topic_key(story.section):
                    subject = subject._replace(path="")
                self._subjects[story.folder] = subject
        self._lend(stories)
        for story in sorted(stories, key=lambda story: story.date, reverse=True):
            if (known := self.subject_of(story)) and known.path:
                self.stories.setdefault(known, []).extend([] if story.withdrawn else [story])
        self.cards = [_card(subject, listed) for subject, listed in self.stories.items() if listed]
        self.index = TOPICS.path if self.cards and all(f"{page.slug}/" != TOPICS.path for page in pages) else ""
        """Empty when there is no list to link to: no topic has a story, or the editor's own page is there."""

    def _lend(self, stories: Sequence[Story]) -> None:
        """A thread's first story may have had no topic. It takes that of its first follow-up to have one."""
        without = [story for story in stories if story.folder not in self._subjects]
        folders = {copy.identity: story.folder for story in without for copy in story.sources.values()}
        for story in stories:
            if (subject := self.subject_of(story)) and not story.withdrawn and story.status != "draft":
                for folder in filter(None, (folders.get(copy.identity) for copy in story.earlier.values())):
                    self._subjects.setdefault(folder, subject)

    def subject_of(self, story: Story) -> Subject | None:
        return self._subjects.get(story.folder)

    def link_of(self, story: Story) -> tuple[str, str]:
        """The title and path of its topic's page, or neither."""
        subject = self.subject_of(story)
        return (subject.title, subject.path) if subject and subject.path else ("", "")

    def latest(self, count: int) -> list[TopicCard]:
        """The most lately covered first, and of those the largest."""
        return sorted(self.cards, key=lambda card: (-card.latest.toordinal(), -card.papers, card.path))[:count]


def _subject(name: str, slug: str, own: Page | None) -> Subject:
    if own:
        return Subject(own.title or as_title(name), topic_path(slug), own.body, model_written=False)
    text = standing_texts().get(name, "")
    return Subject(as_title(name), topic_path(slug), escape(text), model_written=bool(text))


def _card(subject: Subject, stories: list[Story]) -> TopicCard:
    papers = sum(len(story.sources) for story in stories if story.status != "draft")
    return TopicCard(subject.title, subject.path, papers, len(stories), stories[0].date)
