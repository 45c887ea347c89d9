"""The page of each paper in the library."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.rendering.bibtex import bibtex
from generator.rendering.cards import Cited, PaperCard, StoryCard
from generator.rendering.catalogue import Catalogue
from generator.rendering.evidence import Group, groups_of
from generator.rendering.press import Job, Press
from generator.rendering.wording import author_line, credit_line
from generator.scans.identifiers import arxiv_url, doi_url
from generator.scans.paper import Details, Paper, Work
from generator.scans.questions import method_label

_AUTHORS_SHOWN = 30
_CITERS_SHOWN = 30


class Address(NamedTuple):
    """Somewhere off the site."""

    title: str
    url: str


class Audit(NamedTuple):
    """A paper as its own page and a story's sources describe it."""

    card: PaperCard
    authors: str
    addresses: list[Address]
    methods: list[str]
    findings: str
    groups: list[Group]


def audit_of(scan: Details, card: PaperCard) -> Audit:
    paper = scan.paper
    return Audit(
        card=card,
        authors=author_line(paper, _AUTHORS_SHOWN),
        addresses=list(_addresses(paper)),
        methods=[method_label(tag) for tag in paper.methods],
        findings=paper.findings,
        groups=groups_of(scan),
    )


def paper_jobs(catalogue: Catalogue) -> Iterator[Job]:
    links = {slug: Cited(card.title, card.path) for slug, card in catalogue.papers.items()}
    for listing in catalogue.publication.listings:
        citers = catalogue.cited_by.get(listing.slug, [])
        yield _PaperJob(
            paper=listing.paper,
            card=catalogue.papers[listing.slug],
            story=catalogue.story_about(listing),
            held={work: links[slug].path for work, slug in catalogue.cites[listing.slug].items()},
            cited_by=[links[slug] for slug in citers[:_CITERS_SHOWN]],
            times_cited=len(citers),
        )


class _PaperJob(NamedTuple):
    paper: Paper
    card: PaperCard
    story: StoryCard | None
    held: dict[Work, str]
    cited_by: list[Cited]
    times_cited: int

    def __call__(self, press: Press) -> list[str]:
        scan = Details(self.paper)
        return press.page(
            self.card.path,
            "paper.html",
            audit=audit_of(scan, self.card),
            claims=scan.claims,
            red_flags=scan.red_flags,
            story=self.story,
            references=list(self._references(scan)),
            cited_by=self.cited_by,
            times_cited=self.times_cited,
            bibtex=bibtex(scan.paper),
        )

    def _references(self, scan: Details) -> Iterator[Cited]:
        for reference, work in zip(scan.references, scan.paper.cites, strict=True):
            url = arxiv_url(reference.arxiv_id) if reference.arxiv_id else ""
            yield Cited(reference.title, self.held.get(work, ""), url, credit_line(reference), reference.relevance)


def _addresses(paper: Paper) -> Iterator[Address]:
    if paper.arxiv_id:
        yield Address(f"arXiv:{paper.arxiv_id}", arxiv_url(paper.arxiv_id))
    # arXiv's own DOI leads to the same page.
    if paper.doi and not (paper.arxiv_id and paper.doi.startswith("10.48550/")):
        yield Address(f"DOI {paper.doi}", doi_url(paper.doi))
