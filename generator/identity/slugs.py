"""The slugs of papers, stories, sections and topics, and a story's GUID."""

import re
import uuid
from collections.abc import Container, Iterable
from hashlib import sha256
from itertools import count
from urllib.parse import unquote

from generator.identity.folding import fold, fold_title, slugify

_NAMESPACE = uuid.UUID("6f1d4c1e-8a57-4b0e-9d3c-b70ad5e3e7a1")
# A headline in English may have a few foreign letters as symbols, as in "β-blockers".
_SYMBOLS = 2
# `page` continues lists, and Windows keeps the rest for devices.
RESERVED_NAMES = frozenset(
    {"page", "con", "prn", "aux", "nul", *(f"{d}{n}" for d in ("com", "lpt") for n in range(10))}
)
_DOI = re.compile(
    r"(?:(?:https?://)?(?:dx\.|www\.)?doi\.org/|https?://[\w.-]+/(?:doi|article|chapter)/(?:abs/|full/|e?pdf/)?"
    r"|doi[: ] ?)?(10\.\d{4,9}/[!-~]+?)\.?",
    re.I | re.ASCII,
)
_PLACEHOLDER = re.compile(r"n{4}|x{4}|/0+(?:\.0+)?$|\?\?|/(?:tbd|todo)$|/1122445\.1122456$", re.I)


def identity_of(folded_title: str, surname: str) -> str:
    """Spaces go too, so that "multi-agent" and "multiagent" agree."""
    return f"{folded_title}|{fold(surname)}".replace(" ", "")


def doi_as_named(text: str) -> str:
    """A DOI as a namesake's slug takes it in, right or wrong. Links use `parse_doi`, which is free to change."""
    match = _DOI.fullmatch(unquote(text.partition("?")[0]) if re.search(r"doi\.org/|^https?:", text) else text)
    return match[1].lower() if match and not _PLACEHOLDER.search(match[1]) else ""


def slug_of(title: str, identity: str) -> str:
    return f"{slugify(title) or 'paper'}-{sha256(identity.encode()).hexdigest()[:6]}"


def id_from_slugs(slugs: Iterable[str]) -> str:
    return uuid.uuid5(_NAMESPACE, " ".join(sorted(slugs))).urn


def story_slug(headline: str, lead_slug: str) -> str:
    """A slug keeps only Latin letters. With words in another script lost, what is left would not name the story."""
    lost = sum(letter.isalpha() and not letter.isascii() for letter in fold(headline))
    return (slugify(headline) if lost <= _SYMBOLS else "") or lead_slug


def free_slug(stem: str, taken: Container[str]) -> str:
    slugs = (stem if n == 1 else f"{stem}-{n}" for n in count(1))
    return next(slug for slug in slugs if slug not in taken and slug not in RESERVED_NAMES)


def topic_slug(name: str) -> str:
    return _own_slug(re.sub("(?i)^the ", "", name), "topic")


def section_slug(name: str) -> str:
    return _own_slug(name, "section")


def _own_slug(name: str, kind: str) -> str:
    """When a slug leaves out some of the name, a mark keeps it from those that leave out something else."""
    if not {"+", "#"}.isdisjoint(fold_title(name)) and slugify(name):
        name = name.replace("+", " plus ").replace("#", " sharp ")
    slug = slugify(name)
    whole = slug.replace("-", "") == fold_title(name).replace(" ", "")
    return slug if whole and slug not in RESERVED_NAMES else marked(slug or kind, name)


def marked(slug: str, name: str) -> str:
    return f"{slug}-{sha256(fold_title(name).encode()).hexdigest()[:6]}"
