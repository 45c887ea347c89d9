"""The pages that list stories: the front page, editions, the archive and sections."""

from collections.abc import Iterator
from datetime import date
from itertools import islice
from typing import NamedTuple

from generator.identity.folding import fold_title
from generator.rendering.pages.layout import Layout, by_prominence, lay_out
from generator.rendering.pages.paging import Pager, paginate
from generator.rendering.shared.audits import audit_of
from generator.rendering.shared.cards import StoryCard
from generator.rendering.shared.current import Shown
from generator.rendering.shared.prose import first_passage
from generator.rendering.shared.renderer import Job, PageJob, Renderer
from generator.rendering.shared.site import Site
from generator.rendering.shared.topics import TopicCard
from generator.rendering.shared.urls import edition_path
from generator.scans.paper import Paper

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


def edition_jobs(site: Site) -> Iterator[Job]:
    ordered = {day: by_prominence(stories) for day, stories in site.editions.items()}
    editions = [_edition(day, site.cards_of(stories)) for day, stories in ordered.items()]
    readable = [edition for edition in editions if edition.top]
    later = None
    for place, edition in enumerate(editions):
        earlier = list(islice((other for other in editions[place + 1 :] if other.top), _RECENT_EDITIONS))
        for pager, stories in paginate(edition.path, ordered[edition.date], _PER_EDITION_PAGE):
            layout = lay_out(site.cards_of(stories))
            body, papers = (stories[0].body, list(site.current(stories[0]).values())) if stories else ("", [])
            job = _EditionJob(pager.path, edition, layout, body, papers, pager, earlier, later, [])
            yield job
            if pager.number == 1 and readable and edition is readable[0]:
                yield job._replace(path="", topics=site.topics.latest(_TOPICS))
        later = edition if edition.top else later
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
    briefs = sum(card.is_brief for card in cards)
    return Edition(edition_path(day), day, len(cards) - briefs, briefs, cards[:_HEADLINES])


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

    def __call__(self, renderer: Renderer) -> list[str]:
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
