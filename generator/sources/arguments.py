"""What was typed after `broadsheet add`, as papers."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from generator.base.errors import BroadsheetError, Problem
from generator.base.files import read_typed_file
from generator.base.text import printable
from generator.scans.read import read_scan
from generator.sources.bibliographies import RecordOrProblem, is_there, read_csl
from generator.sources.bibtex import read_bibtex
from generator.sources.pasted_ids import records_in
from generator.sources.records import Record, record_of
from generator.sources.tagged import read_table, read_tagged

MAX_LIST_BYTES = 60_000_000

_NO_ID = "holds no arXiv id, DOI, PMID or PMC id. Give one of those, or the paper's PDF."
# Not the "#" in a link, or in "Paper #2".
_COMMENT = re.compile(
    r"(?m)^[ \t]*[#%;].*|(?<!\S)(?:#(?!\d{1,3}(?![\d.]))|//|% ).*|<!--(?s:.*?)(?:-->|\Z)|(?<!\S)/\*(?s:.*?)(?:\*/|\Z)"
)
_KINDS = "Give a PDF, or a .bib, .ris, .nbib, .enw, CSL .json or text file."


def entries_of(things: Iterable[str]) -> Iterator[RecordOrProblem]:
    """A record for each paper, and a problem for each thing or entry that gives none."""
    for thing in things:
        path = Path(thing)
        if thing.strip() and is_there(path):
            try:
                yield from _in_folder(path) if path.is_dir() else _in_file(path)
            except BroadsheetError as error:
                yield from error.problems
        elif re.search(r"\.(?:pdf|n?bib|ris|enw|json|csv|txt)$", thing, re.I) and not re.search(r"\.\w+/|://", thing):
            yield Problem(path, "there is no such file.")
        else:
            yield from _named(thing, thing) or [Problem(None, f'"{thing[:200]}" is no file, and {_NO_ID}')]


def _in_folder(folder: Path) -> list[RecordOrProblem]:
    """Its PDFs or, with none, its scans."""
    found = [path for path in sorted(folder.rglob("*")) if not path.is_dir()]
    shown = [path for path in found if not any(part.startswith(".") for part in path.relative_to(folder).parts)]
    if pdfs := [path for path in shown if path.suffix.lower() == ".pdf"]:
        return [Record(str(path), pdf=path) for path in pdfs]
    scans = [str(path) for path in shown if path.name == "scan.json"]
    return list(entries_of(scans)) or [Problem(folder, "holds no PDF or scan.")]


def _in_file(path: Path) -> list[RecordOrProblem]:
    if not path.is_file():
        return [Problem(path, f"is not an ordinary file. {_KINDS}")]
    try:
        with path.open("rb") as file:
            opening = file.read(1024)
    except OSError as error:
        return [Problem(path, f"cannot be read: {error.strerror}.")]
    if path.suffix.lower() == ".pdf" or opening.startswith(b"%PDF-"):
        return [Record(str(path), pdf=path)]
    if re.fullmatch(r"scan(-v\d+)?\.json", path.name):
        return [record_of(read_scan(path).paper)]
    if opening.startswith(b"PK\3\4"):
        return [Problem(path, f"is a spreadsheet, a document or an archive. {_KINDS}")]
    if path.stat().st_size > MAX_LIST_BYTES:
        return [Problem(path, f"is larger than the limit of {MAX_LIST_BYTES // 1_000_000} MB for a list. Split it.")]
    text = printable(read_typed_file(path).replace("\f", "\n")).replace("\xa0", " ")
    return list(_in_text(path, text)) or [Problem(path, "names no paper.")]


def _in_text(path: Path, text: str) -> Iterator[RecordOrProblem]:
    """Exports are often saved as .txt, so their content tells them apart."""
    if path.suffix.lower() == ".json" or re.match(r'\s*\[?\s*\{\s*"', text):
        yield from read_csl(path, text)
    elif entries := list(read_tagged(path, text)) or list(read_table(path, text)):
        yield from entries
    elif path.suffix.lower() == ".bib" or re.search(r"(?m)^[ \t]*@\w+\s*[{(]", text):
        yield from read_bibtex(path, text)
    elif re.match(r"\s*<(?:\?xml|rdf:|!DOCTYPE Pubmed)", text):
        # Read as lines, it would also give the works that its papers cite.
        yield Problem(path, "is XML. Export it again as RIS or BibTeX.")
    else:
        # PubMed's "Abstract (text)" also names the comments on each paper, and their DOIs.
        if re.match(r"\s*1\. .*?\n\n.*\nPMID: \d", text, re.S) and re.search(
            r"(?m)^(?:DOI: |Author information)", text
        ):
            text = re.sub(r"(?m)^(?!PMID: \d).+", "", text)
        bare = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
        for number, line in enumerate(map(str.strip, bare.split("\n")), 1):
            if line:
                yield from _named(line, f"{path}:{number}") or [Problem(path, f'"{line[:80]}" {_NO_ID}', number)]


def _named(text: str, name: str) -> list[RecordOrProblem]:
    records = records_in(text, name)
    return [replace(record, name=record.ids[0].value) if len(records) > 1 else record for record in records]
