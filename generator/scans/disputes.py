"""Who cites whom, and who disputes whom. Stories and pages both ask here, so that they cannot differ."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from generator.scans.matching import PaperIndex
from generator.scans.paper import Details, Reference


class CrossCitation(NamedTuple):
    citing: str
    reference: Reference
    cited: str


def is_dispute(reference: Reference) -> bool:
    """Only a scan's own stance says so. A note such as "re-examines" may as well end in agreement."""
    return reference.stance == "disputes"


def citations_among(papers: Mapping[str, Details]) -> Iterator[CrossCitation]:
    """Each pair once, by the keys of `papers`. Of two references to one paper, a dispute counts."""
    index, keys = PaperIndex(scan.paper for scan in papers.values()), {s.paper.digest: k for k, s in papers.items()}
    for citing, scan in papers.items():
        found: dict[str, Reference] = {}
        for paper, reference in zip(index.find_cited(scan.paper), scan.references, strict=True):
            cited = keys[paper.digest] if paper else citing
            if cited != citing and (cited not in found or is_dispute(reference)):
                found[cited] = reference
        yield from (CrossCitation(citing, reference, cited) for cited, reference in found.items())


def disputes_among(papers: Mapping[str, Details]) -> list[CrossCitation]:
    return [link for link in citations_among(papers) if is_dispute(link.reference)]
