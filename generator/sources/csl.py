"""A work in CSL JSON, as reference managers export it. Crossref's records have the same shape."""

import re
from collections.abc import Mapping
from typing import Any

from generator.scans.authors import name_of
from generator.scans.values import read_year
from generator.sources.markup import without_markup
from generator.sources.records import Record

_NAME = (("given", "dropping-particle"), ("non-dropping-particle", "family", "literal", "name"), ("suffix",))
_LABEL = re.compile(r"^(?:Abstract|ABSTRACT|Summary)[:.]? (?=[A-Z])")


def record_of_csl(work: Mapping[str, Any], name: str) -> Record:
    title, subtitle = text_of(work.get("title")), text_of(work.get("subtitle"))
    people = work.get("author")
    return Record(
        name=name,
        title=f"{title}: {subtitle}" if subtitle and subtitle not in title else title,
        authors=tuple(filter(None, map(_name_of, people if isinstance(people, list) else ()))),
        year=_year_of(work.get("issued")),
        venue=text_of(work.get("container-title")),
        abstract=_LABEL.sub("", text_of(work.get("abstract"))),
    )


def text_of(value: Any) -> str:
    """Without its mark-up. Crossref wraps a title in a list."""
    value = value[0] if isinstance(value, list) and value else value
    return without_markup(value) if isinstance(value, str) else ""


def _name_of(person: Any) -> str:
    if not isinstance(person, dict):
        return text_of(person)
    given, family, suffix = (" ".join(filter(None, (text_of(person.get(key)) for key in keys))) for keys in _NAME)
    return name_of(given, family, suffix)


def _year_of(date: Any) -> int | None:
    match date:
        case {"date-parts": [[year, *_], *_]} | {"raw": year} | {"literal": year}:
            return read_year(year)
    return read_year(date)
