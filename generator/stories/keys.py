"""The names that a new story is given once and keeps: its citation keys and its id."""

from collections.abc import Container, Iterable
from itertools import count
from string import ascii_lowercase

from generator.identity.folding import slugify
from generator.identity.slugs import RESERVED_NAMES, id_from_slugs
from generator.scans.paper import Scan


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
