"""Read one scan file. This is the only place where a scan is validated."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from msgspec import Raw, msgpack

from generator.base.errors import BroadsheetError, Problem
from generator.base.fingerprints import digest
from generator.base.memory import Bulk, do_not_keep
from generator.base.text import one_line
from generator.identity.folding import as_named, fold_title
from generator.identity.slugs import doi_as_named, identity_of, slug_of
from generator.scans import unknown_keys
from generator.scans.authors import first_surname, read_authors, read_names
from generator.scans.checklist import read_checks
from generator.scans.identifiers import (
    ARXIV,
    DOI,
    ID_KINDS,
    Id,
    is_placeholder,
    one_of_each,
    parse_arxiv_id,
    parse_field,
    value_of,
)
from generator.scans.jsonfile import parse_json, read_bytes
from generator.scans.optional import OptionalFields
from generator.scans.paper import RATINGS, STANCES, Claim, Paper, Parts, RedFlag, Reference, Scan, Score
from generator.scans.phrases import is_filler, rating_of
from generator.scans.values import (
    MAX_NAME,
    FieldError,
    kind_of,
    means_unknown,
    parse_venue,
    read_list,
    read_text,
    read_year,
)

MAX_TITLE = 1_000
MAX_ENTRIES = 1_000

_BIORXIV_MONTH = re.compile(r"10\.(?:1101|64898)/(\d{4})\.(\d\d)\.")
_INVISIBLE = " \xad\u200b\u200c\u200d\u200e\u200f\u2060"


def read_scan(path: Path) -> Scan:
    """Raises BroadsheetError, naming the file and the field, when the scan cannot be used."""
    return parse_scan(path, read_bytes(path))


def parse_scan(path: Path, content: bytes) -> Scan:
    """As `read_scan`, for bytes that are not yet saved at `path`."""
    scan = _parsed(path, content)
    if scan.fault:
        raise BroadsheetError(Problem(path, scan.fault))
    return scan


def read_copy(path: Path, known: Mapping[bytes, Paper] | None = None) -> Scan:
    """As `read_scan`, but a `fault` is let pass: what a story was once written from must always open.

    A file with the same bytes as a `known` card, by digest, is not parsed again.
    """
    content = read_bytes(path)
    if known and (paper := known.get(digest(content))):
        return Scan(paper if paper.path == path else paper.at(path), content)
    return _parsed(path, content)


def reread(paper: Paper) -> Scan:
    """The whole scan behind a card, or the file as it now is if it has changed."""
    scan = None
    try:
        return (scan := read_copy(paper.path, {paper.digest: paper}))
    finally:
        if not scan or scan.paper.digest != paper.digest:
            do_not_keep()


def details_again(paper: Paper) -> Bulk:
    """For a card whose details have gone from the cache."""
    if (now := read_copy(paper.path).paper).digest != paper.digest:
        raise BroadsheetError(Problem(paper.path, "changed while it was being read. Try again."))
    return now.details


def hold_details(paper: Paper) -> None:
    """Before its file is rewritten, since the card may be used afterwards and the cache is not to be relied on."""
    paper.details.content = paper.details.read(lambda: details_again(paper))


def _parsed(path: Path, content: bytes) -> Scan:
    try:
        return _scan(path, parse_json(path, content), content)
    except FieldError as error:
        raise BroadsheetError(Problem(path, str(error))) from None


def _scan(path: Path, data: dict[str, Any], content: bytes) -> Scan:
    about = data.get("paper")
    named = read_text(about.get("title"), "paper.title", MAX_TITLE, as_named) if isinstance(about, dict) else ""
    if about is None or not named.strip(_INVISIBLE):
        raise FieldError(unknown_keys.why_untitled(data))

    title = read_text(about["title"], "paper.title", MAX_TITLE) or one_line(named) or "?"
    warnings = unknown_keys.stray_keys(data, unknown_keys.SCAN, "")
    warnings += unknown_keys.stray_keys(about, unknown_keys.PAPER, "paper.")
    warnings += unknown_keys.misplaced_keys(data, about)
    authors, more_authors = read_authors(about.get("authors"), warnings)
    ids = _ids(about, warnings)
    checks, fault = read_checks(data, warnings)
    claims = tuple(_claims(data, warnings))
    red_flags = tuple(_red_flags(data, claims, warnings))
    references = tuple(_references(data, warnings))
    optional = OptionalFields(warnings)
    parts = Parts(
        claims=claims,
        red_flags=red_flags,
        references=references,
        paper_type=read_text(data.get("paper_type"), "paper_type", MAX_NAME).lower(),
        summary=optional.text(data, "summary"),
        background=optional.text(data, "background"),
        why_it_matters=optional.text(data, "why_it_matters"),
        terms=tuple(optional.terms(data)),
        signals=tuple(optional.signals(data)),
        study=optional.study(data),
        checks=Raw(msgpack.encode(checks)),
    )
    met, unmet = ([check.question for check in checks if check.met is outcome] for outcome in (True, False))
    identity = identity_of(fold_title(named), first_surname(about.get("authors")))
    year, published = _year(about.get("year"), warnings), optional.date(about, "published", "paper.")
    paper = Paper(
        path=path,
        title=title,
        authors=authors,
        more_authors=more_authors,
        year=year,
        published=published,
        recency=_recency(published, year, ids),
        venue=parse_venue(read_text(about.get("venue"), "paper.venue", MAX_TITLE)),
        ids=ids,
        status=optional.status(about),
        findings=read_text(data.get("key_findings"), "key_findings"),
        abstract=optional.text(data, "abstract") or optional.text(about, "abstract", "paper."),
        topic=optional.text(data, "topic", limit=MAX_NAME),
        made=optional.made(data),
        audited=bool(claims or red_flags or met or unmet),
        methods=_methods(data.get("methodology_tags")),
        rating=claims[0].rating if claims else "",
        score=Score(len(met), len(met) + len(unmet)) if met or unmet else None,
        outcomes=_outcomes(met, unmet),
        cited_titles="".join([f"{fold_title(reference.title)}\n" for reference in references]),
        cited_ids="".join([f"{reference.arxiv_id}\n" for reference in references]),
        disputes_any=any(reference.stance == "disputes" for reference in references),
        folded_title=fold_title(title),
        identity=identity,
        named_doi=doi_as_named(read_text(about.get(DOI), DOI)) or doi_as_named(read_text(about.get(ARXIV), ARXIV)),
        slug=slug_of(named, identity),
        digest=digest(content),
        details=Bulk(msgpack.encode(parts)),
    )
    return Scan(paper, content, tuple(warnings), fault)


def _outcomes(met: list[str], unmet: list[str]) -> str:
    """Two groups may ask one question. It is named once, and is met if either says so."""
    once = dict.fromkeys(met)
    return f"{' '.join(once)}\n{' '.join([question for question in dict.fromkeys(unmet) if question not in once])}"


def _year(value: Any, warnings: list[str]) -> int | None:
    year = read_year(value)
    if year is None and not means_unknown(text := read_text(value, "paper.year")):
        warnings.append(f'paper.year "{text[:40]}" is not a year and was left out. Write four digits.')
    return year


def _recency(published: str, year: int | None, ids: tuple[Id, ...]) -> tuple[int, int]:
    """Without `published`, a preprint's id gives the month, unless that is from another year."""
    year, month = int(published[:4] or year or 0), int(published[5:7] or 0)
    if digits := value_of(ids, ARXIV).rpartition("/")[2]:
        by_id = 1991 + (int(digits[:2]) - 91) % 100, int(digits[2:4])
    else:
        by_id = (int(dated[1]), int(dated[2])) if (dated := _BIORXIV_MONTH.match(value_of(ids, DOI))) else (0, 0)
    year = year or by_id[0]
    return year, month or (by_id[1] if year == by_id[0] and by_id[1] <= 12 else 0)


def _ids(about: Mapping[str, Any], warnings: list[str]) -> tuple[Id, ...]:
    """An id under another kind's key counts, unless its own key has one."""
    placed: list[Id] = []
    misplaced: list[Id] = []
    for key, kind in ID_KINDS.items():
        if key in (ARXIV, DOI):
            text = read_text(about.get(key), f"paper.{key}", MAX_NAME)
        else:
            text = OptionalFields(warnings).text(about, key, "paper.", MAX_NAME)
        ids = parse_field(key, text) if text else []
        if not (ids or means_unknown(text) or is_placeholder(text)):
            warnings.append(f'paper.{key} "{text[:60]}" is not an id and was left out. Write it like "{kind.example}".')
        for id in ids:
            (placed if id.kind == key else misplaced).append(id)
    return one_of_each(placed + misplaced)


def _methods(value: Any) -> tuple[str, ...]:
    tags = [read_text(item, path, MAX_NAME) for path, item in read_list(value, "methodology_tags", MAX_ENTRIES)]
    words = ("-".join(part.lower().replace("_", " ").split()) for tag in tags for part in tag.split(","))
    return tuple(dict.fromkeys(filter(None, words)))


def _entries(
    data: Mapping[str, Any], field: str, main: str, keys: unknown_keys.Keys, warnings: list[str]
) -> Iterator[tuple[str, str, Mapping[str, Any]]]:
    """Each entry's path, main text and fields. Bare text stands for an entry with only its main field."""
    for path, item in read_list(data.get(field), field, MAX_ENTRIES):
        if isinstance(item, str):
            item = {main: item}
        elif not isinstance(item, dict):
            raise FieldError(f'{path} is {kind_of(item)}. Write {{"{main}": "…"}}.')
        if not item.keys() <= keys.known:
            warnings += unknown_keys.stray_keys(item, keys, f"{path}.")
        text = read_text(item.get(main), f"{path}.{main}")
        if is_filler(text, item.get("detail") or item.get("evidence")):
            continue
        if text:
            yield path, text, item
        elif any(item.values()):
            warnings.append(f'{path} has no "{main}" and was left out. Add one.')


def _claims(data: Mapping[str, Any], warnings: list[str]) -> Iterator[Claim]:
    optional = OptionalFields(warnings)
    for path, text, item in _entries(data, "claims", "claim", unknown_keys.CLAIM, warnings):
        given = item.get("supported")
        rating = rating_of(str(given) if isinstance(given, bool) else read_text(given, f"{path}.supported", MAX_NAME))
        if rating and rating not in RATINGS:
            warnings.append(f'{path}.supported "{rating}" is shown as it is but not ranked. Use {", ".join(RATINGS)}.')
        quote, page = optional.text(item, "quote", f"{path}."), optional.number(item, "page", f"{path}.", 1)
        section = optional.text(item, "section", f"{path}.", MAX_NAME)
        yield Claim(path, text, read_text(item.get("evidence"), f"{path}.evidence"), rating, quote, page, section)


def _red_flags(data: Mapping[str, Any], claims: tuple[Claim, ...], warnings: list[str]) -> Iterator[RedFlag]:
    for path, label, item in _entries(data, "red_flags", "flag", unknown_keys.FLAG, warnings):
        claim = OptionalFields(warnings).flagged_claim(item, f"{path}.", claims)
        yield RedFlag(path, label, read_text(item.get("detail"), f"{path}.detail"), claim)


def _references(data: Mapping[str, Any], warnings: list[str]) -> Iterator[Reference]:
    for path, title, item in _entries(data, "cited_papers", "title", unknown_keys.REFERENCE, warnings):
        arxiv_id = item.get("arxiv_id")
        yield Reference(
            path,
            title,
            tuple(read_names(item.get("authors"), f"{path}.authors", warnings)),
            read_year(item.get("year")),
            parse_arxiv_id(read_text(arxiv_id, f"{path}.arxiv_id", MAX_NAME)) if arxiv_id else "",
            read_text(item.get("relevance"), f"{path}.relevance"),
            OptionalFields(warnings).choice(item, "stance", STANCES, f"{path}.") if "stance" in item else "",
        )
