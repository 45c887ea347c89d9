"""What is known of a paper before it has a scan, and the ways in which getting it can fail."""

from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from generator.scans.identifiers import Id, one_of_each
from generator.scans.paper import Paper


class Refusal(Exception):
    """One paper cannot be used, and the others go on. The message follows the paper's name: the cause, then the fix."""


class Unavailable(Exception):
    """A service or the model cannot be used for now. The message is a whole sentence."""


@dataclass(frozen=True)
class Record:
    """What is not known is empty."""

    name: str = ""
    """What messages call it: what was typed, or its place in a file."""
    title: str = ""
    authors: tuple[str, ...] = ()
    year: int | None = None
    venue: str = ""
    ids: tuple[Id, ...] = ()
    """At most one of each kind, as `one_of_each` gives them."""
    version: str = ""
    """Of a preprint, such as "v2"."""
    abstract: str = ""
    status: str = ""
    """One of STATUSES, or empty."""
    pdf: Path | None = None
    published: str = ""
    """When it first appeared, as "2026-03-15"."""

    def filled_from(self, other: "Record") -> "Record":
        unknown = [field.name for field in fields(self) if not getattr(self, field.name)]
        filled = replace(self, **{name: getattr(other, name) for name in unknown})
        return replace(filled, ids=one_of_each(self.ids + other.ids))

    def as_scan(self) -> dict[str, Any]:
        about = {key: getattr(self, key) for key in ("title", "authors", "year", "published", "venue")}
        about |= dict(self.ids) | {"status": self.status}
        return without_blanks({"paper": without_blanks(about), "abstract": self.abstract})


def without_blanks(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value not in (None, "", (), [], {})}


def record_of(paper: Paper) -> Record:
    authors = (*(author.name for author in paper.authors), *(["et al."] if paper.more_authors else []))
    details = Record(str(paper.path), paper.title, authors, paper.year, paper.venue, paper.ids)
    return replace(details, abstract=paper.abstract, status=paper.status, published=paper.published)
