"""What a scan holds once it has been read."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Raw, msgpack

from generator.base.memory import Bulk
from generator.identity.authors import Author
from generator.scans.identifiers import ARXIV, DOI, Id, value_of
from generator.scans.jsonfile import decode

RATINGS = ("strong", "moderate", "weak", "unsupported")
STANCES = ("builds on", "confirms", "disputes", "background")
SIGNALS = ("code", "data", "limitations", "preregistration", "funding", "conflicts")
STATUSES = {
    "retracted": "has been retracted",
    "withdrawn": "has been withdrawn",
    "concern": "is under an expression of concern",
}
"""The gravest first, each with what is said of such a paper."""
STRUCK = ("retracted", "withdrawn")
"""Such a paper is no evidence, whatever its audit found."""


class Score(NamedTuple):
    """Checks met, of those that apply. A question that does not apply is no failure."""

    met: int
    applicable: int


class Claim(NamedTuple):
    path: str
    text: str
    evidence: str
    rating: str
    """One of RATINGS, the scan's own word when it is none of them, or empty."""
    quote: str = ""
    """The paper's own words."""
    page: int | None = None
    section: str = ""
    """Where the quotation is, in a text with no pages."""

    @property
    def is_firm(self) -> bool:
        """Any other rating, or none, has to be told with the claim."""
        return self.rating in ("strong", "moderate")


class RedFlag(NamedTuple):
    path: str
    label: str
    detail: str
    claim: str = ""
    """The path of the claim that it bears on, such as `claims.2`."""


class Check(NamedTuple):
    path: str
    group: str
    question: str
    met: bool | None
    """None when the question does not apply."""
    reason: str


class Reference(NamedTuple):
    path: str
    title: str
    authors: tuple[str, ...]
    year: int | None
    arxiv_id: str
    relevance: str
    stance: str = ""
    """One of STANCES, or empty."""


class Term(NamedTuple):
    path: str
    term: str
    meaning: str


class Signal(NamedTuple):
    """A statement that a rule found in the paper. It is no part of the score."""

    path: str
    kind: str
    """One of SIGNALS."""
    quote: str
    page: int | None
    section: str = ""


class Study(NamedTuple):
    """Short phrases, any of which may be empty. Each is cited by its name, as in `study.design`."""

    design: str
    population: str
    size: str
    comparison: str
    outcome: str


class Made(NamedTuple):
    """How Broadsheet made a scan."""

    by: str
    """A model's name, "chat" or "rules"."""
    on: str
    version: str
    """Of the paper, such as "v2"."""
    read: str
    """How much of the paper: "whole", "part" or "abstract"."""
    second_reading: bool = False
    """Its statements were judged against the paper in a request of their own."""


class Paper(NamedTuple):
    """A paper's catalogue card, small enough to hold for a whole library. `Details(paper)` unpacks the rest.

    Text that the scan lacks is empty.
    """

    path: Path
    title: str
    authors: tuple[Author, ...]
    more_authors: bool
    """The scan's list ended in "et al."."""
    year: int | None
    published: str
    """When it first appeared: "2026-03-15", or as much of that as is known."""
    recency: tuple[int, int]
    """The year and month in which it appeared, or 0 for either when unknown."""
    venue: str
    ids: tuple[Id, ...]
    """At most one of each kind."""
    status: str
    """One of STATUSES, or empty."""
    findings: str
    abstract: str
    topic: str
    made: Made | None
    audited: bool
    """It has a score, claims or red flags. A paper can be audited and have no score."""
    methods: tuple[str, ...]
    rating: str
    """Of its main claim, which is its first."""
    score: Score | None
    """None for a paper with no checklist, which is not a score of 0."""
    outcomes: str
    """The questions that are met, and on a second line those that are not. One string loads in a tenth of the time."""
    cited_titles: str
    """Folded, each ending a line."""
    cited_ids: str
    """The same for their arXiv ids. Most lines are empty."""
    disputes_any: bool
    """Of the works that it cites. Few papers do, so their references are seldom worth unpacking to see."""
    folded_title: str
    identity: str
    """What the slug is made from. To tell whether two scans are one paper, use `PaperIndex`."""
    named_doi: str
    """What the slug takes in too, if another paper has the same identity."""
    slug: str
    digest: bytes
    """Of the file's bytes, to tell when a scan has changed."""
    details: Bulk
    """Its `Parts`, packed."""

    def __hash__(self) -> int:
        return hash(self.digest)

    def at(self, path: Path) -> "Paper":
        """The card of a copy. `_replace` takes five times as long."""
        return tuple.__new__(Paper, (path, *self[1:]))

    @property
    def cites(self) -> list[str]:
        """The folded title of each reference."""
        return self.cited_titles.split("\n")[:-1]

    @property
    def met(self) -> list[str]:
        return self.outcomes.partition("\n")[0].split()

    @property
    def unmet(self) -> list[str]:
        return self.outcomes.partition("\n")[2].split()

    @property
    def arxiv_id(self) -> str:
        return value_of(self.ids, ARXIV)

    @property
    def doi(self) -> str:
        return value_of(self.ids, DOI)

    @property
    def on_arxiv(self) -> bool:
        return bool(self.arxiv_id) or self.venue == "arXiv"

    @property
    def known_year(self) -> int | None:
        """The year to show and to file it under. A journal's can be later than that of `recency`."""
        return self.year or self.recency[0] or None


class Parts(NamedTuple):
    """All that a card leaves out."""

    claims: tuple[Claim, ...]
    red_flags: tuple[RedFlag, ...]
    references: tuple[Reference, ...]
    terms: tuple[Term, ...]
    signals: tuple[Signal, ...]
    study: Study | None
    paper_type: str
    summary: str
    background: str
    why_it_matters: str
    checks: Raw
    """Packed once more, since they are most of a scan and few callers want them."""


NO_DETAILS = Bulk(msgpack.encode(Parts((), (), (), (), (), None, "", "", "", "", Raw(msgpack.encode(())))))

_unpack = msgpack.Decoder(Parts).decode
_unpack_checks = msgpack.Decoder(tuple[Check, ...]).decode


@dataclass(frozen=True)
class Details:
    """What a card holds packed, unpacked as it is asked for. Each part carries the `path` by which a story cites it."""

    paper: Paper

    @cached_property
    def _parts(self) -> Parts:
        return _unpack(self.paper.details.read(self._read_again))

    def _read_again(self) -> Bulk:
        from generator.scans.read import details_again

        return details_again(self.paper)

    @property
    def claims(self) -> tuple[Claim, ...]:
        return self._parts.claims

    @property
    def red_flags(self) -> tuple[RedFlag, ...]:
        return self._parts.red_flags

    @cached_property
    def checks(self) -> tuple[Check, ...]:
        return _unpack_checks(self._parts.checks)

    @property
    def references(self) -> tuple[Reference, ...]:
        return self._parts.references

    @property
    def paper_type(self) -> str:
        return self._parts.paper_type

    @property
    def summary(self) -> str:
        return self._parts.summary

    @property
    def background(self) -> str:
        return self._parts.background

    @property
    def why_it_matters(self) -> str:
        return self._parts.why_it_matters

    @property
    def terms(self) -> tuple[Term, ...]:
        return self._parts.terms

    @property
    def signals(self) -> tuple[Signal, ...]:
        return self._parts.signals

    @property
    def study(self) -> Study | None:
        return self._parts.study

    def check(self, question: str) -> Check | None:
        return next((check for check in self.checks if check.question == question), None)


@dataclass(frozen=True)
class Scan(Details):
    """A whole scan: its details, and the file that they came from."""

    content: bytes
    warnings: tuple[str, ...] = ()
    """Fields that could not be understood and were left out."""
    fault: str = ""
    """Why no new story may be written from it."""

    @cached_property
    def paths(self) -> frozenset[str]:
        """The usual fields, known without parsing the file. Only the citable ones are sure to resolve."""
        lists = (self.claims, self.red_flags, self.references, self.checks)
        about = ("paper", "paper.title", "key_findings") if self.paper.findings else ("paper", "paper.title")
        return frozenset([*about, *[part.path for parts in lists for part in parts]])

    @cached_property
    def data(self) -> Mapping[str, Any]:
        data: Mapping[str, Any] = decode(self.content)
        return data


def score_of(checks: Iterable[Check]) -> Score:
    outcomes = [check.met for check in checks if check.met is not None]
    return Score(sum(outcomes), len(outcomes))
