"""A paper as its own page and a story's sources describe it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.rendering.shared.cards import PaperCard
from generator.rendering.shared.checks import CheckGroup, groups_of, study_of
from generator.rendering.shared.verdicts import Verdict, paper_verdict
from generator.rendering.shared.wording import author_line
from generator.scans.paper import Details, Paper, Signal, Study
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
    verdict: Verdict | None
    signals: tuple[Signal, ...]
    pdf: str
    study: Study


def audit_of(scan: Details, card: PaperCard) -> Audit:
    paper = scan.paper
    return Audit(
        card=card,
        authors=author_line(paper, _AUTHORS_SHOWN),
        addresses=list(_addresses(paper)),
        methods=[method_label(tag) for tag in paper.methods],
        findings=paper.findings,
        groups=groups_of(scan),
        verdict=paper_verdict(scan),
        signals=scan.signals,
        pdf=pdf_url(paper),
        study=study_of(scan),
    )


def pdf_url(paper: Paper) -> str:
    """Of the version that was read, when that is known, since page numbers move. Empty off arXiv."""
    version = paper.made.version if paper.made and re.fullmatch("v[0-9]+", paper.made.version) else ""
    return f"https://arxiv.org/pdf/{paper.arxiv_id}{version}" if paper.arxiv_id else ""


def _addresses(paper: Paper) -> Iterator[Address]:
    for id in paper.ids:
        # arXiv's own DOI leads to the same page.
        if not (paper.arxiv_id and id.value.startswith("10.48550/")):
            yield Address(id.label, id.url)
