"""Which of a story's papers cite one another, and what work they share."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.scans.paper import Reference
from generator.writing.material import Material

_AT_ODDS = re.compile(
    r"\b(?:contradict|disput|refut|rebut|overturn|contrary|at odds|conflicts with|(?:not|to) replicate|re-?analy"
    r"|reassess|re-examin|contest(?:s|ed)\b|(?:is|are) (?:rejected|challenged)|challenges? its)"
)


class CrossCitation(NamedTuple):
    citing: Material
    reference: Reference
    cited: Material

    @property
    def disputes(self) -> bool:
        """Only a scan's own stance lets the story say so."""
        return self.reference.stance == "disputes"

    @property
    def is_news(self) -> bool:
        """A note that sounds like a dispute is printed high up too, and left to speak for itself."""
        return self.disputes or (not self.reference.stance and bool(_AT_ODDS.search(self.reference.relevance.lower())))


def links_among(papers: Sequence[Material]) -> list[CrossCitation]:
    links: dict[tuple[Material, Material], CrossCitation] = {}
    for citing in papers:
        for title, arxiv_id, reference in _references(citing):
            for cited in papers:
                paper = cited.scan.paper
                if cited is not citing and (title == paper.folded_title or (arxiv_id and arxiv_id == paper.arxiv_id)):
                    links.setdefault((citing, cited), CrossCitation(citing, reference, cited))
    return list(links.values())


def shared_work(papers: Sequence[Material]) -> dict[Material, Reference]:
    """Each paper's reference to the outside work that most of them cite. Empty unless two do."""
    inside = {source.scan.paper.folded_title for source in papers}
    works: dict[str, dict[Material, Reference]] = {}
    for source in papers:
        for title, _, reference in _references(source):
            if title and title not in inside:
                works.setdefault(title, {}).setdefault(source, reference)
    return max((work for work in works.values() if len(work) > 1), key=len, default={})


def _references(source: Material) -> Iterator[tuple[str, str, Reference]]:
    for work, reference in zip(source.scan.paper.cites, source.scan.references, strict=True):
        yield work.folded_title, work.arxiv_id, reference
