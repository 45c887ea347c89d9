"""What is known of a paper before it has a scan, and the ways in which getting it can fail."""

import re
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from generator.scans.authors import as_listed, names_of
from generator.scans.identifiers import Id, one_of_each
from generator.scans.likeness import is_preprint
from generator.scans.paper import STATUSES, Paper

_MARKED_TITLE = re.compile(
    r"^(RETRACTED|WITHDRAWN)(?: ARTICLE)?: | \((Retracted|Withdrawn) (?:article|publication)\. See .*", re.I
)


class Refusal(Exception):
    """One paper cannot be used, and the others go on. The message follows the paper's name: the cause, then the fix."""


class Unavailable(Exception):
    """A service or the model cannot be used for now. The message is a whole sentence."""


class Stuck(Unavailable):
    """It is up, but fails for this paper. That may last."""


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
    reinstated: bool = False
    """Its publisher has lifted a notice."""
    pdf: Path | None = None
    published: str = ""
    """When it first appeared, as "2026-03-15"."""
    design: str = ""
    """From the publication type that a service gives it."""
    versions: tuple[Id, ...] = ()
    """The ids of its preprint, or of its version in a journal."""
    listed: bool = False
    """A service listed it in this run, so its details and status are fresh."""

    @property
    def is_preprint(self) -> bool:
        return is_preprint(self.ids, self.venue)

    def filled_from(self, other: "Record") -> "Record":
        unknown = [field.name for field in fields(self) if not getattr(self, field.name)]
        filled = replace(self, **{name: getattr(other, name) for name in unknown})
        return replace(
            filled,
            ids=one_of_each(self.ids + other.ids),
            versions=tuple(dict.fromkeys(self.versions + other.versions)),
            published=earliest(self.published, other.published),
            status=gravest(self.status, other.status),
        )

    def as_scan(self) -> dict[str, Any]:
        about = {key: getattr(self, key) for key in ("title", "authors", "year", "published", "venue")}
        about |= dict(self.ids) | {"authors": as_listed(self.authors), "status": self.status}
        study = without_blanks({"design": self.design})
        return without_blanks({"paper": without_blanks(about), "abstract": self.abstract, "study": study})


def gravest(*statuses: str) -> str:
    return next((status for status in STATUSES if status in statuses), "")


def earliest(*dates: str) -> str:
    """Of "2026" and "2026-03-15", the second, which says more."""
    return min(filter(None, dates), key=lambda date: f"{date}~", default="")


def unmarked(record: Record) -> Record:
    """Without "RETRACTED:" in its title: the page shows the status, and the title has to match the paper's own."""
    if marked := _MARKED_TITLE.search(record.title):
        status = gravest(record.status, (marked[1] or marked[2]).lower())
        return replace(record, title=record.title.replace(marked[0], "", 1), status=status)
    return record


def without_blanks(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value not in (None, "", (), [], {})}


def record_of(paper: Paper) -> Record:
    authors = (*names_of(paper), *(["et al."] if paper.more_authors else []))
    details = Record(str(paper.path), paper.title, authors, paper.year, paper.venue, paper.ids)
    return replace(details, abstract=paper.abstract, status=paper.status, published=paper.published)
