"""The page of each paper in the library."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from generator.rendering.data.bibtex import bibtex
from generator.rendering.output import Written
from generator.rendering.shared.audits import audit_of
from generator.rendering.shared.cards import Cited, PaperCard, StoryCard
from generator.rendering.shared.current import Shown
from generator.rendering.shared.listings import Listing
from generator.rendering.shared.renderer import Job, Outputs, Renderer
from generator.rendering.shared.site import Site
from generator.rendering.shared.urls import paper_path, story_path
from generator.rendering.shared.wording import credit_line
from generator.scans.identifiers import ARXIV, Id
from generator.scans.paper import Details, Paper

_CITERS_SHOWN = 30


class _Claim(NamedTuple):
    """Newspapers' own templates unpack this and `_Flag`, so neither can gain a field."""

    path: str
    text: str
    evidence: str
    rating: str


class _Flag(NamedTuple):
    path: str
    label: str
    detail: str


def paper_jobs(site: Site) -> Outputs:
    return ((paper_path(listing.slug), partial(_job, site, listing)) for listing in site.listings)


def _job(site: Site, listing: Listing) -> Job:
    citers = site.cited_by.get(listing.slug, [])
    return _PaperJob(
        paper=listing.paper,
        card=site.papers[listing.slug],
        story=site.story_about(listing),
        withdrawn=story_path(listing.story) if listing.story and listing.story_withdrawn else "",
        held=site.cites[listing.slug],
        cited_by=list(map(site.derived(_titles).__getitem__, citers[:_CITERS_SHOWN])),
        times_cited=len(citers),
    )


def _titles(site: Site) -> dict[str, tuple[str, str]]:
    return {slug: (paper.title, slug) for slug, paper, _ in site.listings}


class _PaperJob(NamedTuple):
    paper: Paper
    card: PaperCard
    story: StoryCard | None
    withdrawn: str
    """The path of its story, if that has been withdrawn."""
    held: list[str]
    """For each work that it cites, the slug of its page or nothing."""
    cited_by: list[tuple[str, str]]
    """Titles and slugs."""
    times_cited: int

    def __call__(self, renderer: Renderer) -> list[Written]:
        scan = Shown(self.paper)
        return renderer.page(
            self.card.path,
            "paper.html",
            audit=audit_of(scan, self.card),
            scan=scan,
            claims=[_Claim(*claim[:4]) for claim in scan.claims],
            red_flags=[_Flag(*flag[:3]) for flag in scan.red_flags],
            story=self.story,
            withdrawn=self.withdrawn,
            references=list(self._references(scan)),
            cited_by=[Cited(title, paper_path(slug)) for title, slug in self.cited_by],
            times_cited=self.times_cited,
            bibtex=bibtex(scan.paper),
        )

    def _references(self, scan: Details) -> Iterator[Cited]:
        for reference, slug in zip(scan.references, self.held, strict=True):
            url = Id(ARXIV, reference.arxiv_id).url if reference.arxiv_id else ""
            yield Cited(reference.title, slug and paper_path(slug), url, credit_line(reference), reference.relevance)
