"""The page of each story, and the same story as a feed carries it."""

import os
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode, urlsplit

from generator.rendering.cards import Link, StoryCard
from generator.rendering.catalogue import Catalogue
from generator.rendering.coverage import earlier_coverage
from generator.rendering.evidence import Row, evidence_table
from generator.rendering.notes import Note, Notes
from generator.rendering.paper_pages import Audit, audit_of
from generator.rendering.press import Job, PageJob, Press
from generator.rendering.prose import Prose, render_story
from generator.rendering.urls import Links, absolute_links, edition_path, links_from
from generator.scans.paper import Details
from generator.settings import Settings
from generator.stories.story import Correction, Story

_BUILT_IN = "built-in"


class Article(NamedTuple):
    """What a story's card does not hold."""

    prose: Prose
    notes: list[Note]
    evidence: list[Row]
    sources: list[Audit]
    published: datetime
    updated: datetime
    model: str
    """The language model that wrote it. Empty for the built-in writer."""
    reviewed_by: str
    corrections: tuple[Correction, ...]


def article_of(story: Story, card: StoryCard, links: Links, settings: Settings) -> Article:
    scans = {key: Details(copy) for key, copy in story.sources.items()}
    cards = dict(zip(scans, card.papers, strict=True))
    notes = Notes(scans, cards, links(card.path) if links.absolute else "")
    prose = render_story(story.body, card.path, links, notes.marker)
    return Article(
        prose=prose,
        notes=list(notes),
        evidence=evidence_table(list(scans.values())),
        sources=[audit_of(scan, cards[key]) for key, scan in scans.items()],
        published=story.published.astimezone(settings.timezone),
        updated=last_changed(story, settings),
        model="" if story.writer == _BUILT_IN else story.writer,
        reviewed_by=story.reviewed_by,
        corrections=story.corrections,
    )


def last_changed(story: Story, settings: Settings) -> datetime:
    """A correction has only a day. Each adds a second, so that feed readers notice two on one day."""
    published = story.published.astimezone(settings.timezone)
    if not story.corrections:
        return published
    day = datetime.combine(story.corrections[-1].date, time(), settings.timezone)
    return max(published, day) + timedelta(seconds=len(story.corrections))


def story_jobs(catalogue: Catalogue) -> Iterator[Job]:
    coverage = earlier_coverage(catalogue)
    in_order = [story for story in catalogue.publication.stories if not story.withdrawn]
    cards = catalogue.cards_of(in_order)
    links: list[Link | None] = [None, *(Link(card.headline, card.path) for card in cards), None]
    for place, (story, card) in enumerate(zip(in_order, cards, strict=True)):
        yield _StoryJob(story, card, catalogue.cards_of(coverage[story.folder]), links[place], links[place + 2])
    for story in catalogue.publication.stories:
        if story.withdrawn:
            variables = {"reason": story.withdrawn, "date": story.date, "edition_path": edition_path(story.date)}
            yield PageJob(catalogue.cards[story.folder].path, "withdrawn.html", variables)


class _StoryJob(NamedTuple):
    story: Story
    card: StoryCard
    earlier: list[StoryCard]
    previous: Link | None
    next: Link | None

    def __call__(self, press: Press) -> list[str]:
        settings, path = press.settings, self.card.path
        article = article_of(self.story, self.card, links_from(path, settings), settings)
        edit_url, report_url = _repository_links(self.story, self.card, settings)
        return press.page(
            path,
            "story.html",
            story=self.card,
            article=article,
            edition_path=edition_path(self.story.date),
            earlier=self.earlier,
            previous=self.previous,
            next=self.next,
            edit_url=edit_url,
            report_url=report_url,
            structured_data=_news_article(self.card, article, settings),
        )


def _repository_links(story: Story, card: StoryCard, settings: Settings) -> tuple[str, str]:
    """Where to edit the story and where to report an error in it, on GitHub or GitLab.

    The first is the file's own page, a click from its editor: the editor's address needs a branch name that we lack.
    """
    if not settings.repository or story.status != "published":
        return "", ""
    file = quote(Path(os.path.relpath(story.path, settings.root)).as_posix())
    title = f"Error in: {card.headline[:200]}"
    body = f"Story: {settings.base_url}{card.path}\n\nWhat is wrong, and what does the paper say?\n"
    if "gitlab" in urlsplit(settings.repository).netloc:
        query = urlencode({"issue[title]": title, "issue[description]": body})
        return f"{settings.repository}/-/blob/HEAD/{file}", f"{settings.repository}/-/issues/new?{query}"
    query = urlencode({"title": title, "body": body})
    return f"{settings.repository}/blob/HEAD/{file}", f"{settings.repository}/issues/new?{query}"


def _news_article(card: StoryCard, article: Article, settings: Settings) -> dict[str, Any]:
    """The story in schema.org's terms."""
    url = absolute_links(settings)
    newspaper = {"@type": "Organization", "name": settings.title} | ({"url": url()} if settings.base_url else {})
    data = {
        "@context": "https://schema.org",
        "@type": "NewsArticle",
        "headline": card.headline,
        "description": card.standfirst,
        "articleSection": card.section.title,
        "datePublished": article.published.isoformat(),
        "dateModified": article.updated.isoformat(),
        "url": settings.base_url and url(card.path),
        "author": newspaper,
        "publisher": newspaper,
        "editor": article.reviewed_by and {"@type": "Person", "name": article.reviewed_by},
        "citation": [
            {"@type": "ScholarlyArticle", "name": source.card.title}
            | ({"url": source.addresses[0].url} if source.addresses else {})
            for source in article.sources
        ],
    }
    return {key: value for key, value in data.items() if value}
