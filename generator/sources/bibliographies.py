"""The entries of a bibliography: BibTeX, RIS or CSL JSON."""

import logging
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import Any
from urllib.parse import unquote

from generator.base.errors import Problem
from generator.language.cleaning import clean
from generator.scans.jsonfile import decode
from generator.scans.values import read_year
from generator.sources.csl import record_of, text_of
from generator.sources.pasted_ids import records_in
from generator.sources.records import Record

RecordOrProblem = Record | Problem

# With any spacing, since a web page or a word processor changes it.
RIS_TAG = re.compile(r"(?m)^([A-Z][A-Z0-9])[^\S\n]+[-–—](?:[^\S\n]|$)")

_BIBTEX_IDS = ("eprint", "arxivid", "doi", "url", "note", "journal", "volume", "howpublished", "number")
_RIS_IDS = ("doi", "urls", "notes", "note", "accession_number", "secondary_title", "journal_name")
_RIS_VENUES = ("secondary_title", "alternate_title3", "journal_name")
_CSL_IDS = ("DOI", "URL", "note", "number", "container-title")
# "Full Text:C\:\\Zotero\\x.pdf:application/pdf", or the path alone.
_ATTACHMENT = re.compile(r"(?:[^:]*(?<!\\)(?<!^[A-Za-z]):)?(?P<path>.+\.pdf)(?::[\w/]*)?", re.I)


def read_bibtex(path: Path, text: str) -> Iterator[RecordOrProblem]:
    from bibtexparser.entrypoint import parse_string
    from bibtexparser.middlewares.names import split_multiple_persons_names

    # What it would log is reported here, with the file's name.
    logging.getLogger("bibtexparser").setLevel(logging.CRITICAL)
    library: Any = parse_string(text)
    entries = list(library.entries)
    for block in library.failed_blocks:
        # Two papers can share a key, and an entry can repeat a field.
        if hasattr(block.ignore_error_block, "fields"):
            entries.append(block.ignore_error_block)
        else:
            opening = clean(block.raw or "")[:50]
            yield Problem(path, f'"{opening}" is not a whole entry. Check its braces.', block.start_line + 1)
    for entry in sorted(entries, key=lambda entry: entry.start_line):
        fields = {field.key.lower(): str(field.value) for field in entry.fields}
        names = split_multiple_persons_names(fields.get("author", ""))
        record = Record(
            name=f"{path}:{entry.start_line + 1}",
            title=_from_tex(fields.get("title", "")),
            authors=tuple(filter(None, map(_from_tex, names))),
            year=read_year(_first(fields, "year", "date")),
            venue=_from_tex(_first(fields, "journal", "journaltitle", "booktitle")),
            abstract=_from_tex(fields.get("abstract", "")),
        )
        files = (_ATTACHMENT.fullmatch(part.strip()) for part in re.split(r"(?<!\\);", _first(fields, "file", "pdf")))
        paths = [re.sub(r"\\([\\:;_&%$#])", r"\1", file["path"]) for file in files if file]
        ids = [re.sub(r"[\\{}]", "", fields.get(key, "")) for key in _BIBTEX_IDS]
        yield _completed(record, ids, _attached(path, paths))


def read_ris(path: Path, text: str) -> Iterator[RecordOrProblem]:
    import rispy

    text = RIS_TAG.sub(r"\1  - ", text)
    # rispy would drop an entry that lacks its end without a word, so each is given to it alone.
    starts = [match.start() for match in re.finditer(r"(?m)^TY  -", text)]
    for start, end in zip(starts, [*starts[1:], len(text)], strict=False):
        line = text.count("\n", 0, start) + 1
        lines = "\n".join(filter(str.strip, text[start:end].split("\n")))
        entries = rispy.loads(f"{lines}\n", list_tags=[*rispy.LIST_TYPE_TAGS, "L1"])
        if not entries:
            yield Problem(path, 'starts an entry that has no "ER  -" line. Export the file again.', line)
        for entry in entries:
            record = Record(
                name=f"{path}:{line}",
                title=text_of(_first(entry, "title", "primary_title")),
                authors=tuple(filter(None, map(text_of, _first(entry, "authors", "first_authors")))),
                year=read_year(_first(entry, "year", "publication_year", "date")),
                venue=text_of(_first(entry, *_RIS_VENUES)),
                abstract=text_of(_first(entry, "abstract", "notes_abstract")),
            )
            ids = [" ".join(value) if isinstance(value, list) else value for value in map(entry.get, _RIS_IDS) if value]
            yield _completed(record, ids, _attached(path, entry.get("file_attachments1", ())))


def read_csl(path: Path, text: str) -> Iterator[RecordOrProblem]:
    try:
        data = decode(text)
    except (ValueError, RecursionError) as error:
        yield Problem(path, "is not valid JSON. Export it again as CSL JSON.", getattr(error, "lineno", None))
        return
    if isinstance(data, dict) and {"claims", "paper"} & data.keys():
        advice = "Give a chat's reply as: add PAPER --reply FILE. Save a finished scan as scans/NAME/scan.json."
        yield Problem(path, f"is an audit, not a bibliography. {advice}")
        return
    works = data.get("items", [data]) if isinstance(data, dict) else data
    for number, work in enumerate(works if isinstance(works, list) else (), 1):
        if not isinstance(work, dict):
            yield Problem(path, f"entry {number} is not an object. Export the file as CSL JSON.")
        else:
            ids = [text_of(work.get(key)) for key in _CSL_IDS]
            yield _completed(record_of(work, f"{path}, entry {number}"), ids, None)


def _first(fields: Mapping[str, Any], *keys: str) -> Any:
    return next(filter(None, map(fields.get, keys)), "")


def _completed(record: Record, ids: Iterable[str], pdf: Path | None) -> Record:
    for text in ids:
        for named in records_in(text, record.name):
            record = record.filled_from(named)
    return replace(record, pdf=pdf, venue="arXiv" if re.match("arxiv|corr$", record.venue, re.I) else record.venue)


def _attached(export: Path, paths: Iterable[str]) -> Path | None:
    """The first attached PDF that is there. A path from another machine still names a file beside the export."""
    for text in paths:
        written = unquote(re.sub(r"^file://(?:/(?=\w:))?", "", text)) if text.startswith("file:") else text
        for path in (export.parent / written.replace("\\", "/"), export.parent / PureWindowsPath(written).name):
            if path.suffix.lower() == ".pdf" and is_there(path):
                return path
    return None


def is_there(path: Path) -> bool:
    """Unlike `Path.exists`, false for text that is too long to be a path."""
    try:
        return path.exists()
    except OSError:
        return False


def _from_tex(text: str) -> str:
    """Exports leave % and & bare, which TeX would read as a comment and a column."""
    escaped = re.sub(r"(?<!\\)([%&#])", r"\\\1", text)
    return clean(_converter().latex_to_text(escaped) if re.search(r"[\\{~]|--|``", text) else text)


@cache
def _converter() -> Any:
    from pylatexenc import latex2text

    context = latex2text.get_default_latex_context_db()
    symbols = {"textbackslash": "\\", "textgreater": ">", "textless": "<", "textasciitilde": "~", "textbar": "|"}
    macros = [latex2text.MacroTextSpec(name, symbol) for name, symbol in symbols.items()]
    context.add_context_category("exports", macros=macros, prepend=True)
    return latex2text.LatexNodes2Text(context, math_mode="verbatim")
