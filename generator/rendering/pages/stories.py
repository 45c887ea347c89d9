"""The page of each story."""

from functools import partial
from typing import NamedTuple

from generator.rendering.output import Written
from generator.rendering.pages.coverage import earlier_coverage
from generator.rendering.pages.pictures import picture_of
from generator.rendering.pages.repository import repository_links, story_file
from generator.rendering.pages.structured_data import news_article
from generator.rendering.pages.threads import Thread, Threads
from generator.rendering.shared.cards import Link, StoryCard
from generator.rendering.shared.prose import render_remark
from generator.rendering.shared.renderer import Job, Outputs, Renderer, page
from generator.rendering.shared.site import Site
from generator.rendering.shared.story_text import story_text
from generator.rendering.shared.topics import Subject
from generator.rendering.shared.urls import edition_path, links_from, story_path
from generator.scans.paper import Paper
from generator.stories.story import Story


def story_jobs(site: Site) -> Outputs:
    in_order = [story for story in site.stories if not story.withdrawn]

    def link(place: int) -> Link | None:
        card = site.cards[in_order[place].folder] if 0 <= place < len(in_order) else None
        notices = [paper.notice for paper in card.papers if paper.notice] if card else []
        return Link(" ".join([*notices, card.headline]), card.path) if card else None

    def job(place: int, story: Story) -> Job:
        card, subject, thread = site.cards[story.folder], site.topics.subject_of(story), site.derived(Threads).of(story)
        earlier = site.cards_of(site.derived(earlier_coverage)[story.folder])
        return _StoryJob(story, site.current(story), card, subject, thread, earlier, link(place - 1), link(place + 1))

    for place, story in enumerate(in_order):
        yield story_path(story), partial(job, place, story)
    for story in site.stories:
        if story.withdrawn:
            path = story_path(story)
            reason = render_remark(story.withdrawn, path, links_from(path, site.settings))
            yield page(path, "withdrawn.html", reason=reason, date=story.date, edition_path=edition_path(story.date))


class _StoryJob(NamedTuple):
    story: Story
    current: dict[str, Paper]
    card: StoryCard
    subject: Subject | None
    thread: Thread
    earlier: list[StoryCard]
    previous: Link | None
    next: Link | None

    def __call__(self, renderer: Renderer) -> list[Written]:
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
            picture=picture_of(self.card, renderer.theme),
            edit_url=edit_url,
            report_url=report_url,
            structured_data=news_article(self.card, article, settings),
        )
