"""arXiv's query API and its PDFs."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from functools import lru_cache
from io import BytesIO
from typing import Any
from urllib.parse import urlencode

from generator.base.cache import Cache
from generator.base.settings import FollowSettings
from generator.language.cleaning import clean
from generator.scans.identifiers import ARXIV, DOI, Id, one_of_each, parse_arxiv_id, parse_doi, value_of
from generator.sources.arxiv_categories import nearest, query_for, spelt_out
from generator.sources.client import Client, Host
from generator.sources.pdf import MAX_BYTES, TOO_LARGE, read_pdf
from generator.sources.records import Record, Refusal, Unavailable
from generator.sources.services.protocol import Mention, Rejected, Service
from generator.sources.text import PaperText

MOST_LISTED = 6_000

_IDS_A_REQUEST = 100
_PAGE = 500
_NEW_ID = r"\d\d(?:0[1-9]|1[0-2])\.\d{4,5}"
_ID = rf"(?P<id>{_NEW_ID}|[a-z-]{{2,20}}(?P<subject>\.[a-z]{{2}})?/\d{{7}})(?P<version>v\d{{1,3}})?(?!\d)"
# Some other sites use arXiv's ids in their own addresses.
_MENTION = re.compile(
    r"(?:arxiv[.: ]{0,3}|\b(?:abs|pdf|html)/(?=\d{4}\.)|(?:arxiv|alphaxiv|ar5iv)\.org/\w+/"
    r"|(?:huggingface|hf)\.co/papers/"
    rf"|(?<![^\s,;(\[<>\"'“`*|])(?={_NEW_ID}|[a-z-]+(?:\.[a-z]{{2}})?/\d{{7}})){_ID}",
    re.I | re.ASCII,
)
# arXiv has no flag for it. A comment that mentions some other withdrawn paper, or a submission elsewhere, is not one.
_WITHDRAWN = re.compile(
    r"^\W*(?:paper |article |manuscript )?withdrawn\b(?! from (?!arxiv))"
    r"|\b(?:this|the) (?:paper|article|manuscript|submission|preprint|work|draft) "
    r"(?:has been|is|is being|was) (?:\w+ly )?withdrawn\b(?! from (?!arxiv))"
    r"|\b(?:we|i|authors?) (?:\w+ ){0,4}withdraw(?:n|s|ing)? (?:this|the|our) (?:paper|article|manuscript|preprint)",
    re.I,
)


class Arxiv(Service):
    host = Host("arXiv", "export.arxiv.org", "arxiv.org", 3.0)
    looks_up = has_text_for = (ARXIV,)
    quiet_days = "It announces none at weekends or on some holidays."

    def __init__(self, client: Client, cache: Cache) -> None:
        super().__init__(client, cache)
        self._known: dict[str, Record | None] = {}

    @staticmethod
    def recognise(text: str) -> Iterator[Mention]:
        for match in _MENTION.finditer(text):
            if number := parse_arxiv_id(match["id"].replace(match["subject"] or " ", "").lower()):
                yield Mention(match.span(), Id(ARXIV, number), (match["version"] or "").lower())

    def look_up(self, id: Id, upcoming: Sequence[Id]) -> Record | None:
        """The newest version's details, which alone show a withdrawal."""
        if id.value not in self._known:
            numbers = dict.fromkeys(other.value for other in (id, *upcoming) if other.kind == ARXIV)
            self._look_up([number for number in numbers if number not in self._known][:_IDS_A_REQUEST])
        return self._known[id.value]

    @staticmethod
    def followed(follow: FollowSettings) -> list[str]:
        return [name for entry in follow.arxiv for name in spelt_out(entry)]

    def recent(self, followed: str, start: datetime, end: datetime) -> tuple[list[Record], list[str]]:
        try:
            records, total = self._submitted(followed, start, end)
        except Rejected as error:
            raise Rejected(f'follow.arxiv has "{followed}", which arXiv does not understand: {error}') from None
        if not records:
            advice = nearest(followed) or "If that is unusual, check its spelling at arxiv.org/category_taxonomy."
            return [], [f'arXiv has no paper of the last {(end - start).days} days for "{followed}". {advice}']
        too_many = f'"{followed}" has {total:,} papers. The newest {MOST_LISTED:,} are weighed.'
        return records, [too_many] if total > MOST_LISTED else []

    def text_of(self, record: Record) -> PaperText | None:
        number = value_of(record.ids, ARXIV)
        try:
            return self._pdf(f"/pdf/{number}{record.version}") if number else None
        except Refusal as refusal:
            raise Refusal(f"Its PDF on arXiv {refusal}".removesuffix(" Download it again.")) from None

    def _submitted(self, followed: str, start: datetime, end: datetime) -> tuple[list[Record], int]:
        """The papers of a category or a query that were first submitted in a span, and how many there are in all."""
        start, end = start.astimezone(UTC), end.astimezone(UTC)
        query = f"({query_for(followed)}) AND submittedDate:[{start:%Y%m%d%H%M} TO {end:%Y%m%d%H%M}]"
        records: dict[str, Record] = {}
        offset, total = 0, 1
        while offset < min(total, MOST_LISTED):
            order = {"sortBy": "submittedDate", "sortOrder": "descending"}
            feed = self._feed({"search_query": query, **order, "start": offset, "max_results": _PAGE}, keep=True)
            recent = [entry for entry in feed.entries if f"{start:%FT%T}" <= entry.get("published", "")]
            due = [entry for entry in recent if entry.published[:19] <= f"{end:%FT%T}"]
            records |= {record.name: record for record in _records(due)}
            offset, total = offset + len(feed.entries), _count(feed, "totalresults")
            if not recent:
                break
        self._known |= records
        return list(records.values()), total if offset >= MOST_LISTED else len(records)

    def _pdf(self, path: str) -> PaperText:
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
        self._known = dict.fromkeys(ids) | self._known | {record.name: record for record in _records(entries)}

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
        doi = Id(DOI, parse_doi(entry.get("arxiv_doi", "").partition(" ")[0]))
        for named in list(Arxiv.recognise(entry.get("id", "")))[:1] if title else ():
            yield Record(
                name=named.id.value,
                title=title,
                authors=tuple(clean(author["name"]) for author in entry.get("authors", ()) if author.get("name")),
                year=int(year) if year.isdecimal() else None,
                venue="arXiv",
                ids=one_of_each([named.id, doi]),
                version=named.version,
                abstract=abstract,
                status="withdrawn" if _WITHDRAWN.search(comment) or _WITHDRAWN.search(abstract[:80]) else "",
            )
