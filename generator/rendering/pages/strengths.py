"""A topic's papers by their year and by the strength of the evidence for their main claims."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from generator.scans.paper import RATINGS, STRUCK, Paper

_UNRATED, _RETRACTED = "unrated", "retracted"
_STRENGTHS = (*RATINGS, _UNRATED, _RETRACTED)
_COLUMNS = 5
_DOTS = 20


class Chart(NamedTuple):
    years: list[str]
    rows: list[tuple[str, list[int]]]
    """Each strength, with its number of papers in each year."""
    per_dot: int


def strongest_first(paper: Paper) -> int:
    return _STRENGTHS.index(_strength(paper))


def strength_by_year(papers: Sequence[Paper]) -> Chart | None:
    """None when no paper has a rating. Years that do not fit a phone share the first column."""
    strengths = list(map(_strength, papers))
    if set(strengths) <= {_UNRATED}:
        return None
    years = [paper.known_year or 0 for paper in papers]
    known = sorted(set(years) - {0})
    room = _COLUMNS - (0 in years)
    labels = {year: str(year) for year in known} | ({0: "No year"} if 0 in years else {})
    if len(known) > room:
        labels |= dict.fromkeys(known[: 1 - room], f"Up to {known[-room]}")
    counts = Counter(zip(strengths, map(labels.get, years), strict=True))
    columns = list(dict.fromkeys(labels.values()))
    shown = [strength for strength in _STRENGTHS if strength in RATINGS or strength in strengths]
    rows = [(strength, [counts[strength, column] for column in columns]) for strength in shown]
    return Chart(columns, rows, ceil(max(counts.values()) / _DOTS))


def _strength(paper: Paper) -> str:
    if paper.status in STRUCK:
        return _RETRACTED
    return paper.rating if paper.rating in RATINGS else _UNRATED
