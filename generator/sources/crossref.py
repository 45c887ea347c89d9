"""Crossref's record of a DOI."""

import json
import re
from dataclasses import replace
from typing import Any
from urllib.parse import quote

from generator.sources.client import Client
from generator.sources.csl import record_of
from generator.sources.records import Record, Unavailable

_STATUSES = {"retraction": "retracted", "removal": "retracted", "withdrawal": "withdrawn"}
# The page shows the status itself, and the title has to match the paper's own.
_MARKED_TITLE = re.compile(r"(RETRACTED|WITHDRAWN)(?: ARTICLE)?: ", re.I)


def look_up(client: Client, doi: str) -> Record | None:
    answer = client.get(f"/works/{quote(doi).replace('/.', '%2F.')}", lambda content: bool(_work_in(content)))
    if answer.status in (400, 404):
        return None
    if answer.status != 200:
        raise Unavailable(f"Crossref answered HTTP {answer.status}. Try again later.")
    work = _work_in(answer.content)
    record = replace(record_of(work, doi), doi=doi, status=_status(work, doi))
    if marked := _MARKED_TITLE.match(record.title):
        return replace(record, title=record.title[marked.end() :], status=record.status or marked[1].lower())
    return record


def _work_in(content: bytes) -> dict[str, Any]:
    try:
        work = json.loads(content)["message"]
    except (ValueError, RecursionError, LookupError, TypeError):
        return {}
    return work if isinstance(work, dict) else {}


def _status(work: dict[str, Any], doi: str) -> str:
    """`update-to` points from a notice to the work that it retracts, so it counts only when it points here."""
    own = [update for update in work.get("update-to") or () if str(update.get("DOI")).lower() == doi]
    kinds = {update.get("type") for update in (*(work.get("updated-by") or ()), *own)}
    return next((status for kind, status in _STATUSES.items() if kind in kinds), "")
