"""Crossref's record of a DOI."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import quote

from generator.scans.identifiers import DOI, Id, dois_in
from generator.sources.client import Host
from generator.sources.csl import record_of
from generator.sources.records import Record, Unavailable
from generator.sources.services.protocol import Mention, Service

_STATUSES = {"retraction": "retracted", "removal": "retracted", "withdrawal": "withdrawn"}
# The page shows the status itself, and the title has to match the paper's own.
_MARKED_TITLE = re.compile(r"(RETRACTED|WITHDRAWN)(?: ARTICLE)?: ", re.I)


class Crossref(Service):
    host = Host("Crossref", "api.crossref.org", "api.crossref.org", 0.25)
    looks_up = (DOI,)

    @staticmethod
    def recognise(text: str) -> Iterator[Mention]:
        """arXiv's own DOIs are not registered with Crossref."""
        return (Mention(span, Id(DOI, doi)) for span, doi in dois_in(text) if not doi.startswith("10.48550/"))

    def look_up(self, id: Id, upcoming: Sequence[Id]) -> Record | None:
        doi = id.value
        answer = self._client.get(f"/works/{quote(doi).replace('/.', '%2F.')}", lambda content: bool(_work_in(content)))
        if answer.status in (400, 404):
            return None
        if answer.status != 200:
            raise Unavailable(f"Crossref answered HTTP {answer.status}. Try again later.")
        work = _work_in(answer.content)
        record = replace(record_of(work, doi), ids=(id,), status=_status(work, doi))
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
