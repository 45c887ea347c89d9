"""A paper's current scan, which is the truth, beside the copy that a story was written from."""

from collections.abc import Sequence
from difflib import get_close_matches
from functools import cached_property
from typing import TypeVar

from generator.scans.paper import NO_DETAILS, STRUCK, Check, Claim, Details, Paper, RedFlag, Reference, Signal, Term

Part = Claim | RedFlag | Reference | Check | Term | Signal
_Part = TypeVar("_Part", bound=Part)


_NAMED_BY = {Claim: "text", RedFlag: "label", Reference: "title", Check: "question", Term: "term", Signal: "quote"}
_WITHHELD = b"withheld "


def as_shown(paper: Paper) -> Paper:
    return paper._replace(score=None, outcomes="") if paper.status in STRUCK else paper


def withheld(copy: Paper) -> Paper:
    """Only what names the paper, for a copy that may hold the error which a correction took back."""
    bare = copy._replace(findings="", abstract="", made=None, audited=False, methods=())
    bare = bare._replace(cited_titles="", cited_ids="", disputes_any=False)
    return bare._replace(rating="", score=None, outcomes="", details=NO_DETAILS, digest=_WITHHELD + copy.digest)


def is_withheld(paper: Paper) -> bool:
    return paper.digest.startswith(_WITHHELD)


class Shown(Details):
    """A scan as readers get it: a paper that is struck has no ratings and no checklist."""

    @cached_property
    def claims(self) -> tuple[Claim, ...]:
        claims = super().claims
        return tuple(claim._replace(rating="") for claim in claims) if self.paper.status in STRUCK else claims

    @cached_property
    def checks(self) -> tuple[Check, ...]:
        return () if self.paper.status in STRUCK else super().checks


def counterpart(part: _Part, then: Sequence[_Part], now: Sequence[_Part]) -> _Part | None:
    """What has become of an entry in a list that may since have been reordered, mended or cut."""
    if part in now:
        return part
    named, old = {_name(other): other for other in reversed(now)}, set(map(_name, then))
    if _name(part) in named or isinstance(part, Check):
        return named.get(_name(part))
    mended = get_close_matches(_name(part), [name for name in named if name not in old], 1)
    return named[mended[0]] if mended else None


def _name(part: Part) -> str:
    return str(getattr(part, _NAMED_BY[type(part)]))
