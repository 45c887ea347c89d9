"""The pages that list stories: the front page, editions, the archive and sections."""

from collections.abc import Sequence
from datetime import date
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from generator.identity.folding import fold_title
from generator.rendering.output import Written
from generator.rendering.pages.layout import Layout, by_prominence, lay_out
from generator.rendering.pages.paging import Pager, paginate
from generator.rendering.shared.audits import audit_of
from generator.rendering.shared.cards import Link, StoryCard
from generator.rendering.shared.current import Shown
from generator.rendering.shared.prose import first_passage
from generator.rendering.shared.renderer import Job, Outputs, PageJob, Renderer, page
from generator.rendering.shared.site import Site
from generator.rendering.shared.topics import TopicCard
from generator.rendering.shared.urls import edition_path
from generator.scans.paper import Paper
from generator.stories.story import Story

_PER_EDITION_PAGE = 60
_PER_SECTION_PAGE = 30
_PER_ARCHIVE_PAGE = 30
_HEADLINES = 3
_RECENT_EDITIONS = 3
_TOPICS = 8
_LONGEST_OPENING = 1_400


class Edition(NamedTuple):
    """An edition as the archive lists it."""

    path: str
    date: date
    stories: int
    briefs: int
    top: list[StoryCard]


def edition_jobs(site: Site) -> Outputs:
    readable = [day for day, stories in site.editions.items() if stories]

    @cache
    def edition(day: date) -> Edition:
        cards = site.cards_of(by_prominence(site.editions[day]))
        briefs = sum(card.is_brief for card in cards)
        return Edition(edition_path(day), day, len(cards) - briefs, briefs, cards[:_HEADLINES])

    def edition_job(path: str, day: date, pager: Pager) -> Job:
        stories = by_prominence(site.editions[day])[(pager.number - 1) * _PER_EDITION_PAGE :][:_PER_EDITION_PAGE]
        body, papers = (stories[0].body, list(site.current(stories[0]).values())) if stories else ("", [])
        earlier = [edition(other) for other in islice((other for other in readable if other < day), _RECENT_EDITIONS)]
        later = next((edition(other) for other in reversed(readable) if other > day), None)
        layout, topics = lay_out(site.cards_of(stories)), [] if path else site.topics.latest(_TOPICS)
        return _EditionJob(path, edition(day), layout, body, papers, pager, earlier, later, topics)

    def archive_job(pager: Pager, days: Sequence[date]) -> Job:
        variables = {"editions": list(map(edition, days)), "total": len(site.editions), "pager": pager}
        return PageJob(pager.path, "archive.html", variables)

    if not readable:
        yield page("", "no-edition.html", papers=len(site.listings))
    for day, stories in site.editions.items():
        for pager, _ in paginate(edition_path(day), stories, _PER_EDITION_PAGE):
            yield pager.path, partial(edition_job, pager.path, day, pager)
            if pager.number == 1 and readable[:1] == [day]:
                yield "", partial(edition_job, "", day, pager)
    for pager, days in paginate("editions/", list(site.editions), _PER_ARCHIVE_PAGE):
        yield pager.path, partial(archive_job, pager, days)


def section_jobs(site: Site) -> Outputs:
    described = {fold_title(name): text for name, text in (site.settings.sections or {}).items()}

    def job(section: Link, pager: Pager, shown: Sequence[Story]) -> Job:
        about = {"section": section, "description": described.get(fold_title(section.title), "")}
        listed = {"total": len(site.sections[section]), "stories": site.cards_of(shown), "pager": pager}
        return PageJob(pager.path, "section.html", about | listed)

    for section, stories in site.sections.items():
        for pager, shown in paginate(section.path, stories, _PER_SECTION_PAGE):
            yield pager.path, partial(job, section, pager, shown)


class _EditionJob(NamedTuple):
    path: str
    edition: Edition
    layout: Layout
    lead_body: str
    lead_papers: list[Paper]
    pager: Pager
    earlier: list[Edition]
    later: Edition | None
    topics: list[TopicCard]
    """On the front page alone, so that old editions do not change with them."""

    def __call__(self, renderer: Renderer) -> list[Written]:
        opening, told = self._opening(), self.layout.lead.told if self.layout.lead else ()
        return renderer.page(
            self.path,
            "edition.html" if self.path else "front.html",
            edition=self.edition,
            layout=self.layout,
            opening=[words for words, _ in opening],
            catch_told=any(is_catch for _, is_catch in opening),
            lead_sources=[audit_of(Shown(paper), it.paper) for paper, it in zip(self.lead_papers, told, strict=True)],
            pager=self.pager,
            earlier=self.earlier,
            later=self.later,
            topics=self.topics,
        )

    def _opening(self) -> list[tuple[str, bool]]:
        """The lead's first passage, whole or not at all: its last sentence may be the one that limits the rest."""
        passage, standfirst = first_passage(self.lead_body), self.layout.lead.standfirst if self.layout.lead else ""
        return passage if len(standfirst) + sum(len(words) for words, _ in passage) <= _LONGEST_OPENING else []
