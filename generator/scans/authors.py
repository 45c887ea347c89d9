"""Authors' names, in the forms that scans give them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

_ET_AL = re.compile(r"(?:^|,? )(?:et\.? al\.?|and others|others)$", re.I)
_ORGANISATION = re.compile(
    r"\b(?:AI|Inc|Ltd|LLC|(?i:institute?|universit\w+|college|team|labs?|laborator\w+|research|group|foundation"
    r"|consortium|collaboration|committee|council|cent(?:er|re)|association|society|agency|department|project"
    r"|initiative|organi[sz]ation|corporation|commission|office|deepmind|contributors))\b"
)
_SUFFIX = re.compile(r",? (?:Jr|Sr|II|III|IV)\.?$")
_INITIALS = re.compile(r"[A-Z]|(?:[A-Z]\.-?){1,3}|[B-DF-HJ-NP-TV-XZ]{2,3}")
_PARTICLES = frozenset(
    {"al", "bin", "da", "das", "de", "del", "della", "den", "der", "di", "dos", "du", "el", "la", "le", "ten", "ter"}
    | {"van", "von", "Da", "De", "Del", "Della", "Di", "El", "La", "Van", "Von"}
)


class Author(NamedTuple):
    name: str
    """Given names first: "Wei, J." becomes "J. Wei"."""
    surname: str
    """An organisation's whole name."""
    is_person: bool


def parse_authors(names: Iterable[str]) -> tuple[tuple[Author, ...], bool]:
    """The authors, and whether an "et al." says that there are more."""
    authors, more = [], False
    for name in names:
        bare, cut = _ET_AL.subn("", name)
        more = more or bool(cut)
        if bare:
            authors.append(_parse_author(bare))
    return tuple(authors), more


def split_names(line: str) -> list[str] | None:
    """Names typed as one line, or None when its commas could part either people or a surname from a given name."""
    names = []
    for part in re.split(r" ?; ?|,? (?:and|&) ", line):
        pieces = [piece.strip() for piece in part.split(",") if piece.strip()]
        if all(" " in piece and not _INITIALS.fullmatch(piece.split()[-1]) for piece in pieces):
            names += pieces
        elif len(pieces) <= 2:
            names.append(part)
        else:
            return None
    return names


@lru_cache(maxsize=4096)
def _parse_author(name: str) -> Author:
    if _ORGANISATION.search(name):
        return Author(name, name, is_person=False)
    bare = _SUFFIX.sub("", name)
    family, _, given = (part.strip() for part in bare.partition(","))
    if family and given:
        return Author(f"{given} {family}{name[len(bare) :]}", family, is_person=True)
    words = re.sub(r"\([^()]*\)|[*†‡,]", " ", bare).split() or [name]
    if len(words) == 2 and _INITIALS.fullmatch(words[1]) and not _INITIALS.fullmatch(words[0]):
        return Author(name, words[0], is_person=True)
    start = len(words) - 1
    while words[start - 1] in _PARTICLES and (start > 1 or (start == 1 and words[0].islower())):
        start -= 1
    return Author(name, " ".join(words[start:]), is_person=True)
