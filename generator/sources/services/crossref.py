"""Crossref's record of a DOI."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import quote, urlencode

from generator.scans.identifiers import DOI, Id, dois_in, ids_under
from generator.sources.client import Host
from generator.sources.csl import record_of_csl, text_of
from generator.sources.records import Record, earliest, gravest, unmarked
from generator.sources.services.protocol import Mention, Service, at, object_in

_STATUSES = {
    **dict.fromkeys(("retraction", "removal"), "retracted"),
    "withdrawal": "withdrawn",
    **dict.fromkeys(("expression_of_concern", "partial_retraction"), "concern"),
}
# A list gets one request a second, so for fewer works than this it is no quicker.
_LIST_PACE, _LEAST_LISTED = 1.0, 5


class Crossref(Service):
    host = Host("Crossref", "api.crossref.org", "api.crossref.org", 0.25, contact="mailto")
    looks_up = (DOI,)
    batch = 50

    @staticmethod
    def recognise(text: str) -> Iterator[Mention]:
        """arXiv's own DOIs are not registered with Crossref."""
        return (Mention(span, Id(DOI, doi)) for span, doi in dois_in(text) if not doi.startswith("10.48550/"))

    def statuses(self, ids: Sequence[Id]) -> Iterator[Record]:
        for n in range(0, len(ids), self.batch):
            yield from self._records(
                list(ids[n : n + self.batch]), select="DOI,title,author,updated-by,update-to,relation"
            )

    def _records(self, ids: list[Id], **options: str) -> Iterator[Record]:
        """A comma would end a DOI in a list's filter."""
        dois = [id.value for id in ids]
        if len(plain := [doi for doi in dois if "," not in doi]) >= _LEAST_LISTED:
            query = urlencode({"filter": ",".join(f"doi:{doi}" for doi in plain), "rows": len(plain), **options})
            if isinstance(works := at(self._message(f"/works?{query}", _LIST_PACE), "items"), list):
                yield from (_record(work, str(work.get("DOI")).lower()) for work in works)
                dois = [doi for doi in dois if "," in doi]
        for doi in dois:
            if work := self._message(f"/works/{quote(doi).replace('/.', '%2F.')}"):
                yield _record(work, doi)

    def _message(self, path: str, pace: float = 0) -> Any:
        answer = self._client.get(path, _is_whole, 400, 404, pace=pace)
        return object_in(answer.content)["message"] if answer.status == 200 else None


def _is_whole(content: bytes) -> bool:
    reply = object_in(content)
    return reply.get("status", "ok") == "ok" and isinstance(reply.get("message"), dict) and bool(reply["message"])


def _record(work: dict[str, Any], doi: str) -> Record:
    """`update-to` points from a notice to the work that it retracts, so it counts only when it points here."""
    own = [update for update in work.get("update-to") or () if str(update.get("DOI")).lower() == doi]
    notices = [
        (_date(update.get("updated")), str(update.get("type")).replace("-", "_"))
        for update in (*(work.get("updated-by") or ()), *own)
    ]
    lifted = max((day for day, kind in notices if kind == "reinstatement"), default="")
    status = gravest(*(_STATUSES.get(kind, "") for day, kind in notices if not day or day >= lifted))
    related = [one for kind in ("has-preprint", "is-preprint-of") for one in at(work, "relation", kind) or ()]
    record = record_of_csl(work, doi)
    record = replace(
        record,
        ids=(Id(DOI, doi),),
        versions=tuple(id for one in related for id in ids_under({DOI: at(one, "id")})),
        # An issue's date can be months after the paper went online.
        published=_date(work.get("issued")) and earliest(_date(work.get("issued")), _date(work.get("created"))),
        venue=record.venue or text_of(at(next(iter(work.get("institution") or ()), None), "name")),
        status=status,
        reinstated=bool(lifted and not status),
    )
    return unmarked(record)


def _date(date: Any) -> str:
    parts = next(iter(at(date, "date-parts") or ()), ())
    return "-".join(f"{part:02}" for part in parts if isinstance(part, int))
