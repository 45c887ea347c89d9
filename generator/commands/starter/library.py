"""`init --like FILE`: a copy of the reader's library that is fit to be committed."""

import json
from pathlib import Path

from generator.base.errors import BroadsheetError, Problem
from generator.base.terminal import warn_briefly
from generator.base.text import count_of
from generator.scans.identifiers import DOI, value_of
from generator.sources.records import Record, without_blanks
from generator.sources.likes import read_library

LIBRARY = "like.json"


def library_from(export: Path) -> tuple[bytes, str]:
    """CSL JSON with an entry a line, and what to tell its owner."""
    entries = read_library(export)
    records, problems = [e for e in entries if isinstance(e, Record)], [e for e in entries if isinstance(e, Problem)]
    if not records:
        raise BroadsheetError(*problems[:5])
    warn_briefly(problems)
    lines = ",\n".join(json.dumps(_csl(record), ensure_ascii=False) for record in records)
    notice = (
        f"{LIBRARY} holds the titles, abstracts and ids of {count_of(len(records), 'paper')}, and no notes or paths. "
        "Anyone who can read the repository can read them: everyone, if it is public. They never reach the site."
    )
    return f"[\n{lines}\n]\n".encode(errors="replace"), notice


def _csl(record: Record) -> dict[str, str]:
    link = next((id.url for id in record.ids if id.kind != DOI), "")
    return without_blanks(
        {"title": record.title, "abstract": record.abstract, "DOI": value_of(record.ids, DOI), "URL": link}
    )
