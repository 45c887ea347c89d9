"""arXiv's query API and its PDFs."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from functools import lru_cache
from io import BytesIO
from itertools import chain
from typing import Any
from urllib.parse import quote, urlencode

from generator.base.settings import FollowSettings
from generator.language.cleaning import clean
from generator.scans.identifiers import ARXIV, DOI, Id, one_of_each, parse_arxiv_id, parse_doi, value_of
from generator.scans.values import read_year
from generator.sources.arxiv_categories import is_category, nearest, query_for, spelt_out
from generator.sources.client import Host
from generator.sources.pdf import read_pdf
from generator.sources.records import Record, Refusal
from generator.sources.services.protocol import Mention, Rejected, Service
from generator.sources.text import PaperText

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
    batch = 100
    quiet_days = "It announces none at weekends or on some holidays."

    @staticmethod
    def recognise(text: str) -> Iterator[Mention]:
        for match in _MENTION.finditer(text):
            if number := parse_arxiv_id(match["id"].replace(match["subject"] or " ", "").lower()):
                yield Mention(match.span(), Id(ARXIV, number), (match["version"] or "").lower())

    @staticmethod
    def followed(follow: FollowSettings) -> list[str]:
        return [name for entry in follow.arxiv for name in spelt_out(entry)]

    def recent(self, followed: str, start: datetime, end: datetime) -> Iterator[Record | str]:
        listed = 0
        try:
            for record in chain(self._submitted(followed, start, end), self._announced(followed, start, end)):
                listed += 1
                yield record
        except Rejected as error:
            raise Rejected(f'follow.arxiv has "{followed}", which arXiv does not understand: {error}') from None
        if not listed:
            advice = nearest(followed) or "If that is unusual, check its spelling at arxiv.org/category_taxonomy."
            yield f'arXiv has no paper of the last {(end - start).days} days for "{followed}". {advice}'

    def text_of(self, record: Record) -> PaperText | None:
        if not (number := value_of(record.ids, ARXIV)):
            return None
        try:
            return self._download(f"/pdf/{number}{record.version}", _is_whole_pdf, lambda pdf: read_pdf(pdf).text)
        except Refusal as refusal:
            raise Refusal(f"Its PDF on arXiv {refusal}".removesuffix(" Download it again.")) from None

    def _submitted(self, followed: str, start: datetime, end: datetime) -> Iterator[Record]:
        """The papers of a category or a query that were first submitted in a span, the newest first."""
        start, end = start.astimezone(UTC), end.astimezone(UTC)
        query = f"({query_for(followed)}) AND submittedDate:[{start:%Y%m%d%H%M} TO {end:%Y%m%d%H%M}]"
        offset, total = 0, 1
        while offset < total:
            order = {"sortBy": "submittedDate", "sortOrder": "descending"}
            feed = self._feed({"search_query": query, **order, "start": offset, "max_results": _PAGE}, keep=True)
            recent = [entry for entry in feed.entries if f"{start:%FT%T}" <= entry.get("published", "")]
            yield from self._remember(_papers([entry for entry in recent if entry.published[:19] <= f"{end:%FT%T}"]))
            offset, total = offset + len(feed.entries), _count(feed, "totalresults") if recent else 0

    def _announced(self, category: str, start: datetime, end: datetime) -> Iterator[Record]:
        """Those that moderators held, or that were cross-listed late, which only the daily listing shows.

        It holds one day, so the ids of earlier days are kept.
        """
        if not is_category(category):
            return
        answer = self._client.get(f"/atom/{quote(category)}", _is_whole_feed, address="rss.arxiv.org")
        key = f"announced {self._client.origin} {category}"
        late = {number: day for number, day in (self._pending.get(key) or {}).items() if f"{start:%F}" <= day}
        for entry in _parsed(answer.content).entries if answer.status == 200 else ():
            for _, id, _ in self.recognise(entry.get("id", "").rpartition(":")[2]):
                if entry.get("arxiv_announce_type", "").startswith("replace"):
                    self.changed.add(id)
                elif id not in self._known:
                    late.setdefault(id.value, f"{end:%F}")
        self._pending.put(key, late)
        records = self.look_up_all([Id(ARXIV, number) for number in late])
        yield from (record for record in records if record.published <= f"{end:%F}")

    def _records(self, ids: list[Id]) -> Iterator[Record]:
        """The newest versions' details, which alone show a withdrawal."""
        return _papers(self._feed({"id_list": ",".join(id.value for id in ids), "max_results": len(ids)}).entries)

    def _feed(self, parameters: dict[str, Any], *, keep: bool = False) -> Any:
        path = f"/api/query?{urlencode(parameters)}"
        if keep and (kept := self._cache.get(self._client.origin + path)):
            return _parsed(kept.encode())

        def is_whole(content: bytes) -> bool:
            feed = _parsed(content)
            more = _count(feed, "totalresults") > parameters.get("start", 0) or parameters.get("start")
            return _is_whole_feed(content) and bool(feed.entries or not more)

        answer = self._client.get(path, is_whole)
        feed = _parsed(answer.content)
        errors = [entry.get("summary", "") for entry in feed.entries if "/api/errors" in entry.get("id", "")]
        if answer.status == 400 or (errors and answer.status == 200):
            raise Rejected(clean(errors[0]) if errors else "HTTP 400")
        self._client.require(answer)
        if keep and feed.entries:
            self._cache.put(self._client.origin + path, answer.content.decode(errors="replace"))
        return feed


@lru_cache(maxsize=1)
def _parsed(content: bytes) -> Any:
    import feedparser

    # Given bytes, feedparser would first try them as a file's name.
    return feedparser.parse(BytesIO(content), sanitize_html=False, resolve_relative_uris=False)


def _is_whole_feed(content: bytes) -> bool:
    return bool(_parsed(content).get("version")) and not _parsed(content).bozo


def _is_whole_pdf(content: bytes) -> bool:
    return b"%PDF-" in content[:1024] and b"%%EOF" in content.rstrip(b"\0")[-4096:]


def _count(feed: Any, name: str) -> int:
    number = str(feed.feed.get(f"opensearch_{name}", ""))
    return int(number) if re.fullmatch("[0-9]{1,9}", number) else 0


def _papers(entries: Sequence[Any]) -> Iterator[Record]:
    for entry in entries:
        title, abstract, comment = (clean(entry.get(key, "")) for key in ("title", "summary", "arxiv_comment"))
        published = entry.get("published", "")[:10]
        names = (clean(author.get("name", "")) for author in entry.get("authors", ()))
        doi = Id(DOI, parse_doi(entry.get("arxiv_doi", "").partition(" ")[0]))
        for named in list(Arxiv.recognise(entry.get("id", "")))[:1] if title else ():
            yield Record(
                name=named.id.value,
                title=title,
                authors=tuple(name for name in names if any(map(str.isalpha, name))),
                year=read_year(published),
                published=published,
                venue="arXiv",
                ids=one_of_each([named.id, doi]),
                version=named.version,
                abstract=abstract,
                status="withdrawn" if _WITHDRAWN.search(comment) or _WITHDRAWN.search(abstract[:80]) else "",
            )
