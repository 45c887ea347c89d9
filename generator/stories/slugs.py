"""The names that a new story is given once and keeps: citation keys, id and slug."""

import uuid
from collections.abc import Container, Iterable
from itertools import count
from string import ascii_lowercase

from generator.base.text import fold, slugify
from generator.scans.paper import Scan

_NAMESPACE = uuid.UUID("6f1d4c1e-8a57-4b0e-9d3c-b70ad5e3e7a1")
# A headline in English may have a few foreign letters as symbols, as in "β-blockers".
_SYMBOLS = 2
# `page` continues lists, and Windows keeps the rest for devices.
RESERVED_NAMES = frozenset(
    {"page", "con", "prn", "aux", "nul", *(f"{d}{n}" for d in ("com", "lpt") for n in range(10))}
)


def assign_keys(scans: Iterable[Scan], taken: Container[str] = ()) -> dict[str, Scan]:
    """Each scan by its key: surname and year in ASCII, then `b`, `c` on a clash."""
    keyed: dict[str, Scan] = {}
    for scan in scans:
        paper = scan.paper
        surname = slugify(paper.authors[0].surname, 30).replace("-", "") if paper.authors else ""
        stem = f"{surname or 'paper'}{paper.year or ''}"
        keys = (stem + ("z" * (n // 26) + ascii_lowercase[n % 26] if n else "") for n in count())
        # A copy named scan.json could be mistaken for a scan that is waiting.
        free = (key for key in keys if not (key in keyed or key in taken or key in RESERVED_NAMES or key == "scan"))
        keyed[next(free)] = scan
    return keyed


def story_id(scans: Iterable[Scan]) -> str:
    """Depends on the papers alone, so composing them again does not notify subscribers twice."""
    return id_from_slugs(scan.paper.slug for scan in scans)


def id_from_slugs(slugs: Iterable[str]) -> str:
    return uuid.uuid5(_NAMESPACE, " ".join(sorted(slugs))).urn


def story_slug(headline: str, lead: Scan) -> str:
    """A slug keeps only Latin letters. With words in another script lost, what is left would not name the story."""
    lost = sum(letter.isalpha() and not letter.isascii() for letter in fold(headline))
    return (slugify(headline) if lost <= _SYMBOLS else "") or lead.paper.slug


def free_slug(stem: str, taken: Container[str]) -> str:
    slugs = (stem if n == 1 else f"{stem}-{n}" for n in count(1))
    return next(slug for slug in slugs if slug not in taken and slug not in RESERVED_NAMES)
