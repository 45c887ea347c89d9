"""The pages that list stories: the front page, editions, the archive and sections."""

from collections.abc import Iterator
from datetime import date
from itertools import islice
from typing import NamedTuple

from generator.rendering.pages.layout import Layout, by_prominence, lay_out
from generator.rendering.pages.paging import Pager, paginate
from generator.rendering.shared.cards import StoryCard
from generator.rendering.shared.prose import opening_paragraphs
from generator.rendering.shared.renderer import Job, PageJob, Renderer
from generator.rendering.shared.site import Site
from generator.rendering.shared.urls import edition_path
from generator.rendering.shared.wording import gist
from generator.scans.identity import fold_title

_PER_EDITION_PAGE = 60
_PER_SECTION_PAGE = 30
_PER_ARCHIVE_PAGE = 30
_HEADLINES = 3
_RECENT_EDITIONS = 3
_OPENING_A_PAPER = 200


class Edition(NamedTuple):
    """An edition as the archive lists it."""

    path: str
    date: date
    stories: int
    briefs: int
    top: list[StoryCard]


def edition_jobs(site: Site) -> Iterator[Job]:
    ordered = {day: by_prominence(stories) for day, stories in site.editions.items()}
    editions = [_edition(day, site.cards_of(stories)) for day, stories in ordered.items()]
    readable = [edition for edition in editions if edition.top]
    for place, edition in enumerate(editions):
        earlier = list(islice((other for other in editions[place + 1 :] if other.top), _RECENT_EDITIONS))
        for pager, stories in paginate(edition.path, ordered[edition.date], _PER_EDITION_PAGE):
            layout = lay_out(site.cards_of(stories))
            later = editions[place - 1] if place else None
            job = _EditionJob(pager.path, edition, layout, stories[0].body if stories else "", pager, earlier, later)
            yield job
            if pager.number == 1 and readable and edition is readable[0]:
                yield job._replace(path="", later=None)
    if not readable:
        yield PageJob("", "no-edition.html", {"papers": len(site.papers)})
    for pager, shown in paginate("editions/", editions, _PER_ARCHIVE_PAGE):
        yield PageJob(pager.path, "archive.html", {"editions": shown, "total": len(editions), "pager": pager})


def section_jobs(site: Site) -> Iterator[Job]:
    described = {fold_title(name): text for name, text in (site.settings.sections or {}).items()}
    for section, stories in site.sections.items():
        about = {"section": section, "description": described.get(fold_title(section.title), ""), "total": len(stories)}
        for pager, shown in paginate(section.path, site.cards_of(stories), _PER_SECTION_PAGE):
            yield PageJob(pager.path, "section.html", about | {"stories": shown, "pager": pager})


def _edition(day: date, cards: list[StoryCard]) -> Edition:
    briefs = sum(len(card.papers) == 1 for card in cards)
    return Edition(edition_path(day), day, len(cards) - briefs, briefs, cards[:_HEADLINES])


class _EditionJob(NamedTuple):
    path: str
    edition: Edition
    layout: Layout
    lead_markdown: str
    pager: Pager
    earlier: list[Edition]
    later: Edition | None

    def __call__(self, renderer: Renderer) -> list[str]:
        return renderer.page(
            self.path,
            "edition.html" if self.path else "front.html",
            edition=self.edition,
            layout=self.layout,
            opening=list(self._opening()),
            pager=self.pager,
            earlier=self.earlier,
            later=self.later,
        )

    def _opening(self) -> Iterator[str]:
        """About as much of the lead as stands beside its papers' scores without leaving a hole under either."""
        room = _OPENING_A_PAPER * min(4, max(2, len(self.layout.lead.papers))) if self.layout.lead else 0
        for paragraph in opening_paragraphs(self.lead_markdown):
            shown = gist(paragraph, room)
            yield shown
            room -= len(shown)
            if shown != paragraph or room < _OPENING_A_PAPER // 2:
                return
