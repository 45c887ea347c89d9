"""What is known of a paper before it has a scan, and the ways in which getting it can fail."""

from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from generator.scans.paper import Paper


class Refusal(Exception):
    """One paper cannot be used, and the others go on. The message follows the paper's name: the cause, then the fix."""


class Unavailable(Exception):
    """arXiv, Crossref or the model cannot be used for now. The message is a whole sentence."""


@dataclass(frozen=True)
class Record:
    """What is not known is empty."""

    name: str = ""
    """What messages call it: what was typed, or its place in a file."""
    title: str = ""
    authors: tuple[str, ...] = ()
    year: int | None = None
    venue: str = ""
    arxiv_id: str = ""
    version: str = ""
    """On arXiv, such as "v2"."""
    doi: str = ""
    abstract: str = ""
    status: str = ""
    """Empty, "retracted" or "withdrawn"."""
    pdf: Path | None = None

    def filled_from(self, other: "Record") -> "Record":
        unknown = [field.name for field in fields(self) if not getattr(self, field.name)]
        return replace(self, **{name: getattr(other, name) for name in unknown})

    def as_scan(self) -> dict[str, Any]:
        about = {key: getattr(self, key) for key in ("title", "authors", "year", "venue", "arxiv_id", "doi", "status")}
        return without_blanks({"paper": without_blanks(about), "abstract": self.abstract})


def without_blanks(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value not in (None, "", (), [], {})}


def record_of(paper: Paper) -> Record:
    authors = (*(author.name for author in paper.authors), *(["et al."] if paper.more_authors else []))
    details = Record(str(paper.path), paper.title, authors, paper.year, paper.venue, paper.arxiv_id)
    return replace(details, doi=paper.doi, abstract=paper.abstract, status=paper.status)
