"""`init --like FILE`: a copy of the reader's library that is fit to be committed."""

import json
import re
from pathlib import Path

from generator.base.errors import BroadsheetError, Problem
from generator.base.terminal import warn_briefly
from generator.scans.identifiers import DOI, value_of
from generator.sources.likes import read_bibliography
from generator.sources.records import Record, without_blanks

LIBRARY = "like.json"
WHO_SEES = (
    f"{LIBRARY} holds your library's titles, abstracts and ids, and no notes or paths. They never reach the site, "
    "but anyone who can read the repository can read them: everyone, if it is public."
)


def library_from(export: Path) -> bytes:
    """CSL JSON with an entry a line."""
    entries = read_bibliography(export)
    records, problems = [e for e in entries if isinstance(e, Record)], [e for e in entries if isinstance(e, Problem)]
    if not records:
        raise BroadsheetError(*problems[:5] or [Problem(export, "names no paper.")])
    warn_briefly(problems)
    lines = ",\n".join(json.dumps(_csl(record), ensure_ascii=False) for record in records)
    return f"[\n{lines}\n]\n".encode(errors="replace")


def export_to_ignore(export: Path | None, folder: Path) -> list[str]:
    """A line for .gitignore when the export, with its notes, lies in the newspaper's folder."""
    if not (export and export.resolve().is_relative_to(folder.resolve())):
        return []
    name = export.resolve().relative_to(folder.resolve()).as_posix()
    return [] if name == LIBRARY else ["/" + re.sub(r"[*?\[\\]", r"\\\g<0>", name)]


def _csl(record: Record) -> dict[str, str]:
    link = next((id.url for id in record.ids if id.kind != DOI), "")
    return without_blanks(
        {"title": record.title, "abstract": record.abstract, "DOI": value_of(record.ids, DOI), "URL": link}
    )
