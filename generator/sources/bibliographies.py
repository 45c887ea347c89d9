"""What the readers of every kind of bibliography share, and CSL JSON."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote

from generator.base.errors import Problem
from generator.scans.identifiers import PMID, one_of_each
from generator.scans.jsonfile import decode
from generator.sources.csl import record_of_csl, text_of
from generator.sources.pasted_ids import records_in
from generator.sources.records import Record, unmarked

RecordOrProblem = Record | Problem

# A line of a note that is only ids, as Zotero writes them, names the entry. "Compare with arXiv:…" does not.
_OWN_IDS = re.compile(
    r"(?:(?:arxiv|preprint|_?e-?print|doi|pmc?id|pmc|url|available|online|at|from)(?![a-z/])|\[[\w.-]+\]"
    r"|[\W_]|(?=[^\s/]*[\d/])\S+)*+",
    re.I,
)
_LABELLED = re.compile(r"[\w -]{1,30}: ?\S.*(?<![,;])|")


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
            fields = {key.lower(): str(value) for key, value in work.items() if isinstance(value, str | int)}
            ids = [*labelled_ids(fields), *(text_of(fields.get(key)) for key in ("doi", "url", "number"))]
            yield completed(record_of_csl(work, f"{path}, entry {number}"), ids, [fields.get("note", "")])


def labelled_ids(fields: Mapping[str, str]) -> list[str]:
    """These are bare numbers, which mean nothing without their labels."""
    return [f"{key.upper()}: {fields[key]}" for key in ("pmid", "pmcid") if fields.get(key)]


def completed(record: Record, ids: Iterable[str], notes: Iterable[str]) -> Record:
    """With the ids in the fields that are for them, and then those that its venue or its notes give as its own."""
    texts = [*filter(None, ids), record.venue]
    for line in "\n".join(notes).split("\n"):
        if _OWN_IDS.fullmatch(line := line.strip()):
            texts.append(line)
        elif not _LABELLED.fullmatch(line):
            break
    named = [
        named
        for text in texts
        for named in (records_in(text, "") if re.search(r"\d", text) else ())
        # A bare number may be an article's, or another database's.
        if named.ids[0].kind != PMID or re.search("(?i)pmid|pubmed|/med/", text)
    ]
    found = one_of_each(other.ids[0] for other in named)
    version = next((other.version for other in named if other.version and other.ids[0] in found), "")
    venue = "arXiv" if re.match("arxiv|corr$", record.venue, re.I) else record.venue
    return unmarked(replace(record, ids=found, version=version, venue=venue))


def attached(export: Path, paths: Iterable[str]) -> Path | None:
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
