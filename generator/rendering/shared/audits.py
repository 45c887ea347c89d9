"""A paper as its own page and a story's sources describe it."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.rendering.shared.cards import PaperCard
from generator.rendering.shared.checks import CheckGroup, groups_of
from generator.rendering.shared.wording import author_line
from generator.scans.identifiers import arxiv_url, doi_url
from generator.scans.paper import Details, Paper
from generator.scans.questions import method_label

_AUTHORS_SHOWN = 30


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
    groups: list[CheckGroup]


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


def _addresses(paper: Paper) -> Iterator[Address]:
    if paper.arxiv_id:
        yield Address(f"arXiv:{paper.arxiv_id}", arxiv_url(paper.arxiv_id))
    # arXiv's own DOI leads to the same page.
    if paper.doi and not (paper.arxiv_id and paper.doi.startswith("10.48550/")):
        yield Address(f"DOI {paper.doi}", doi_url(paper.doi))
