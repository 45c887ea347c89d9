"""arXiv's query API and its PDFs."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from functools import lru_cache
from io import BytesIO
from typing import Any, NamedTuple
from urllib.parse import urlencode

from generator.base.cache import Cache
from generator.language.cleaning import clean
from generator.scans.identifiers import parse_doi
from generator.sources.arxiv_categories import query_for
from generator.sources.client import Client
from generator.sources.pasted_ids import records_in
from generator.sources.pdf import MAX_BYTES, TOO_LARGE, read_pdf
from generator.sources.records import Record, Refusal, Unavailable
from generator.sources.text import PaperText

MOST_LISTED = 6_000

_IDS_A_REQUEST = 100
_PAGE = 500
# arXiv has no flag for it. A comment that mentions some other withdrawn paper, or a submission elsewhere, is not one.
_WITHDRAWN = re.compile(
    r"^\W*(?:paper |article |manuscript )?withdrawn\b(?! from (?!arxiv))"
    r"|\b(?:this|the) (?:paper|article|manuscript|submission|preprint|work|draft) "
    r"(?:has been|is|is being|was) (?:\w+ly )?withdrawn\b(?! from (?!arxiv))"
    r"|\b(?:we|i|authors?) (?:\w+ ){0,4}withdraw(?:n|s|ing)? (?:this|the|our) (?:paper|article|manuscript|preprint)",
    re.I,
)


class Rejected(Exception):
    """arXiv could not understand a request. The message is its reason."""


class Listing(NamedTuple):
    records: list[Record]
    """Newest first."""
    total: int
    """How many arXiv says there are."""


class Arxiv:
    def __init__(self, client: Client, cache: Cache) -> None:
        self._client, self._cache = client, cache
        self._known: dict[str, Record | None] = {}

    def look_up(self, arxiv_id: str, upcoming: Sequence[str]) -> Record | None:
        """The newest version's details, which alone show a withdrawal. Ids that are `upcoming` share the request."""
        if arxiv_id not in self._known:
            ids = [other for other in dict.fromkeys([arxiv_id, *upcoming]) if other not in self._known]
            self._look_up(ids[:_IDS_A_REQUEST])
        return self._known[arxiv_id]

    def submitted(self, followed: str, start: datetime, end: datetime) -> Listing:
        """The papers of a category or a query that were first submitted in a span of time."""
        start, end = start.astimezone(UTC), end.astimezone(UTC)
        query = f"({query_for(followed)}) AND submittedDate:[{start:%Y%m%d%H%M} TO {end:%Y%m%d%H%M}]"
        records: dict[str, Record] = {}
        offset, total = 0, 1
        while offset < min(total, MOST_LISTED):
            order = {"sortBy": "submittedDate", "sortOrder": "descending"}
            feed = self._feed({"search_query": query, **order, "start": offset, "max_results": _PAGE}, keep=True)
            recent = [entry for entry in feed.entries if f"{start:%FT%T}" <= entry.get("published", "")]
            due = [entry for entry in recent if entry.published[:19] <= f"{end:%FT%T}"]
            records |= {record.arxiv_id: record for record in _records(due)}
            offset, total = offset + len(feed.entries), _count(feed, "totalresults")
            if not recent:
                break
        self._known |= records
        return Listing(list(records.values()), total if offset >= MOST_LISTED else len(records))

    def text_of(self, record: Record) -> PaperText:
        """Raises Refusal when arXiv has no PDF that can be read."""
        path = f"/pdf/{record.arxiv_id}{record.version}"
        if pages := self._cache.get(self._client.origin + path):
            return PaperText(tuple(pages))
        answer = self._client.get(path)
        if answer.status != 200:
            raise Refusal(f"could not be had (HTTP {answer.status}).")
        if len(answer.content) > MAX_BYTES:
            raise Refusal(TOO_LARGE)
        text = read_pdf(answer.content).text
        self._cache.put(self._client.origin + path, text.pages)
        return text

    def _look_up(self, ids: list[str]) -> None:
        """One id that arXiv finds malformed spoils a whole request, so a rejected one is halved."""
        try:
            entries = self._feed({"id_list": ",".join(ids), "max_results": len(ids)}).entries
        except Rejected:
            entries = []
            for half in (ids[: len(ids) // 2], ids[len(ids) // 2 :]) if len(ids) > 1 else ():
                self._look_up(half)
        self._known = dict.fromkeys(ids) | self._known | {record.arxiv_id: record for record in _records(entries)}

    def _feed(self, parameters: dict[str, Any], *, keep: bool = False) -> Any:
        path = f"/api/query?{urlencode(parameters)}"
        if keep and (kept := self._cache.get(self._client.origin + path)):
            return _parsed(kept.encode())

        def is_whole(content: bytes) -> bool:
            feed = _parsed(content)
            more = _count(feed, "totalresults") > parameters.get("start", 0) or parameters.get("start")
            return bool(feed.version and not feed.bozo and (feed.entries or not more))

        answer = self._client.get(path, is_whole)
        feed = _parsed(answer.content)
        errors = [entry.get("summary", "") for entry in feed.entries if "/api/errors" in entry.get("id", "")]
        if answer.status == 400 or (errors and answer.status == 200):
            raise Rejected(clean(errors[0]) if errors else "HTTP 400")
        if answer.status != 200:
            raise Unavailable(f"arXiv answered HTTP {answer.status}. Try again later.")
        if keep and feed.entries:
            self._cache.put(self._client.origin + path, answer.content.decode(errors="replace"))
        return feed


@lru_cache(maxsize=1)
def _parsed(content: bytes) -> Any:
    import feedparser

    # Given bytes, feedparser would first try them as a file's name.
    return feedparser.parse(BytesIO(content), sanitize_html=False, resolve_relative_uris=False)


def _count(feed: Any, name: str) -> int:
    number = str(feed.feed.get(f"opensearch_{name}", ""))
    return int(number) if re.fullmatch("[0-9]{1,9}", number) else 0


def _records(entries: Sequence[Any]) -> Iterator[Record]:
    for entry in entries:
        title, abstract, comment = (clean(entry.get(key, "")) for key in ("title", "summary", "arxiv_comment"))
        year = entry.get("published", "")[:4]
        for named in records_in(entry.get("id", ""), "")[:1] if title else ():
            yield Record(
                name=named.arxiv_id,
                title=title,
                authors=tuple(clean(author["name"]) for author in entry.get("authors", ()) if author.get("name")),
                year=int(year) if year.isdecimal() else None,
                venue="arXiv",
                arxiv_id=named.arxiv_id,
                version=named.version,
                doi=parse_doi(entry.get("arxiv_doi", "").partition(" ")[0]),
                abstract=abstract,
                status="withdrawn" if _WITHDRAWN.search(comment) or _WITHDRAWN.search(abstract[:80]) else "",
            )
