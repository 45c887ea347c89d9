"""The page of each paper in the library."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.rendering.data.bibtex import bibtex
from generator.rendering.shared.audits import audit_of
from generator.rendering.shared.cards import Cited, PaperCard, StoryCard
from generator.rendering.shared.current import Shown
from generator.rendering.shared.renderer import Job, Renderer
from generator.rendering.shared.site import Site
from generator.rendering.shared.wording import credit_line
from generator.scans.identifiers import ARXIV, Id
from generator.scans.paper import Details, Paper, Work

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


def paper_jobs(site: Site) -> Iterator[Job]:
    links = {slug: Cited(card.title, card.path) for slug, card in site.papers.items()}
    for listing in site.listings:
        citers = site.cited_by.get(listing.slug, [])
        yield _PaperJob(
            paper=listing.paper,
            card=site.papers[listing.slug],
            story=site.story_about(listing),
            withdrawn=site.cards[listing.story.folder].path if listing.story and listing.story_withdrawn else "",
            held={work: links[slug].path for work, slug in site.cites[listing.slug].items()},
            cited_by=[links[slug] for slug in citers[:_CITERS_SHOWN]],
            times_cited=len(citers),
        )


class _PaperJob(NamedTuple):
    paper: Paper
    card: PaperCard
    story: StoryCard | None
    withdrawn: str
    """The path of its story, if that has been withdrawn."""
    held: dict[Work, str]
    cited_by: list[Cited]
    times_cited: int

    @property
    def path(self) -> str:
        return self.card.path

    def __call__(self, renderer: Renderer) -> list[str]:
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
            cited_by=self.cited_by,
            times_cited=self.times_cited,
            bibtex=bibtex(scan.paper),
        )

    def _references(self, scan: Details) -> Iterator[Cited]:
        for reference, work in zip(scan.references, scan.paper.cites, strict=True):
            url = Id(ARXIV, reference.arxiv_id).url if reference.arxiv_id else ""
            yield Cited(reference.title, self.held.get(work, ""), url, credit_line(reference), reference.relevance)
