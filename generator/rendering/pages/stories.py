"""The page of each story."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.rendering.pages.coverage import earlier_coverage
from generator.rendering.pages.pictures import picture_of
from generator.rendering.pages.repository import repository_links, story_file
from generator.rendering.pages.structured_data import news_article
from generator.rendering.pages.threads import Thread, Threads
from generator.rendering.shared.cards import Link, StoryCard
from generator.rendering.shared.prose import render_remark
from generator.rendering.shared.renderer import Job, PageJob, Renderer
from generator.rendering.shared.site import Site
from generator.rendering.shared.story_text import story_text
from generator.rendering.shared.topics import Subject
from generator.rendering.shared.urls import edition_path, links_from
from generator.scans.paper import Paper
from generator.stories.story import Story


def story_jobs(site: Site, only: str | None = None) -> Iterator[Job]:
    """With `only`, a story's path, the other standing stories are passed over."""
    threads, coverage = site.kept(Threads), site.kept(earlier_coverage)
    in_order = [story for story in site.stories if not story.withdrawn]
    cards = site.cards_of(in_order)
    links: list[Link | None] = [None, *(Link(card.headline, card.path) for card in cards), None]
    for place, (story, card) in enumerate(zip(in_order, cards, strict=True)):
        if only in (None, card.path):
            earlier, subject = site.cards_of(coverage[story.folder]), site.topics.subject_of(story)
            yield _StoryJob(
                story, site.current(story), card, subject, threads.of(story), earlier, links[place], links[place + 2]
            )
    for story in site.stories:
        if story.withdrawn:
            path = site.cards[story.folder].path
            reason = render_remark(story.withdrawn, path, links_from(path, site.settings))
            variables = {"reason": reason, "date": story.date, "edition_path": edition_path(story.date)}
            yield PageJob(path, "withdrawn.html", variables)


class _StoryJob(NamedTuple):
    story: Story
    current: dict[str, Paper]
    card: StoryCard
    subject: Subject | None
    thread: Thread
    earlier: list[StoryCard]
    previous: Link | None
    next: Link | None

    @property
    def path(self) -> str:
        return self.card.path

    def __call__(self, renderer: Renderer) -> list[str]:
        settings, path = renderer.settings, self.card.path
        article = story_text(self.story, self.current, self.card, links_from(path, settings), renderer)
        edit_url, report_url = repository_links(self.story, self.card, settings)
        return renderer.page(
            path,
            "story.html",
            story=self.card,
            article=article,
            edition_path=edition_path(self.story.date),
            subject=self.subject,
            thread=self.thread,
            earlier=self.earlier,
            previous=self.previous,
            next=self.next,
            file=story_file(self.story, settings) if self.story.status != "published" else "",
            picture=picture_of(self.card, settings),
            edit_url=edit_url,
            report_url=report_url,
            structured_data=news_article(self.card, article, settings),
        )
