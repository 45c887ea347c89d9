"""The plain rules that part a line into names and find a surname.

Slugs are made from their results, so they never change: add to `scans/authors.py` instead.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

_ET_AL = re.compile(r"(?:^|,? )(?:et\.? al\.?|(?:and |& )?(?:[0-9]+ )?others|(?:and )?[0-9]+ more|\.\.\.|…)$", re.I)
ORGANISATION = re.compile(
    r"\b(?:AI|Inc|Ltd|LLC|(?i:institute?s?|universit\w+|college|team|labs?|laborator\w+|research|group|foundation"
    r"|consortium|collaboration|committee|council|cent(?:er|re)s?|association|society|agency|department|project"
    r"|initiative|organi[sz]ation|corporation|commission|office|deepmind|contributors"
    r"|administration|ministry|bureau|academy|alliance|network|services|systems|technologies))\b"
)
_ASIDE = re.compile(r"\([^()]*\)")
_SUFFIX = re.compile(r",? (?:Jr|Sr|II|III|IV|Ph\.?D)\.?$")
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


def parse_authors(names: Iterable[str]) -> tuple[tuple[Author, ...], bool]:
    """The authors, and whether an "et al." says that there are more."""
    authors, more = [], False
    for name in names:
        bare, cut = _ET_AL.subn("", name)
        more = more or bool(cut)
        if bare:
            authors.append(_parse_author(bare.removeprefix("and ").removeprefix("& ")))
    return tuple(authors), more


def split_names(line: str) -> list[str] | None:
    """Names typed as one line, or None when its commas could part either people or a surname from a given name."""
    if ORGANISATION.search(_ASIDE.sub("", line)) and not re.search("[,;]", line):
        return [line]
    names = []
    # A comma inside brackets belongs to an affiliation.
    for part in re.split(r" ?[;；、，] ?|,? (?:and|&) (?![^()]{0,200}\))", line):
        pieces = [piece.strip() for piece in re.split(r",(?![^()]{0,200}\)| ?(?:Jr|Sr|Ph\.?D)\b)", part)]
        ending = [pieces.pop()] if _ET_AL.fullmatch(pieces[-1]) else []
        pieces = [piece for piece in pieces if piece]
        if pieces and len(pieces) % 2 == 0 and all(map(_only_initials, pieces[1::2])):
            names += [f"{family}, {given}" for family, given in zip(pieces[::2], pieces[1::2], strict=True)]
        elif all(" " in piece for piece in pieces) and not _is_inverted(pieces):
            names += pieces
        elif len(pieces) <= 2:
            names.append(", ".join(pieces))
        else:
            return None
        names += ending
    return names


def _only_initials(text: str) -> bool:
    return all(_INITIALS.fullmatch(word) for word in text.split())


def _is_inverted(pieces: list[str]) -> bool:
    """Whether two pieces of several words are one name, as in "van der Berg, Jan Willem"."""
    return len(pieces) == 2 and (pieces[0].split()[0] in _PARTICLES or bool(re.search(r" [A-Z]\.$", pieces[1])))


@lru_cache(maxsize=4096)
def _parse_author(name: str) -> Author:
    if ORGANISATION.search(_ASIDE.sub("", name)):
        return Author(name, name)
    bare = _SUFFIX.sub("", name)
    family, _, given = (part.strip() for part in _ASIDE.sub("", bare).partition(","))
    if family and given:
        return Author(f"{given} {family}{name[len(bare) :]}", family)
    words = re.sub("[*†‡,¹²³⁴-⁹]", " ", _ASIDE.sub(" ", bare)).split() or [name]
    if len(words) == 2 and _INITIALS.fullmatch(words[1]) and not _INITIALS.fullmatch(words[0]):
        return Author(name, words[0])
    start = len(words) - 1
    while words[start - 1] in _PARTICLES and (start > 1 or (start == 1 and words[0].islower())):
        start -= 1
    return Author(name, " ".join(words[start:]))
