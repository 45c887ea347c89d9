"""arXiv's query API and its PDFs."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from typing import Any
from urllib.parse import quote, urlencode

from generator.base.settings import FollowSettings
from generator.language.cleaning import clean
from generator.scans.identifiers import ARXIV, DOI, Id, one_of_each, parse_arxiv_id, parse_doi, value_of
from generator.scans.values import read_year
from generator.sources.arxiv_categories import in_arxiv_spelling, is_category, nearest, query_for
from generator.sources.client import Host
from generator.sources.markup import xml_root
from generator.sources.pdf import is_whole_pdf, read_pdf
from generator.sources.records import Record
from generator.sources.services.protocol import Mention, Rejected, Service, Span
from generator.sources.text import PaperText

_PAGE = 500
# Moderators can hold a paper for a month, and a week can pass before the next run.
_HELD = timedelta(days=38)
# With longer between two runs, a daily listing has been missed.
_GAP = timedelta(hours=36)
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
    r"^\W*(?:paper |article |manuscript )?(?:withdrawn|retracted(?=\W*$| due| by| because))\b(?! from (?!arxiv))"
    r"|\b(?:this|the) (?:paper|article|manuscript|submission|preprint|work|draft|version) "
    r"(?:has been|is|is being|was) (?:\w+ly )?(?:withdrawn|retracted|removed by arxiv)\b(?! from (?!arxiv))"
    r"|\b(?:we|i|authors?) (?:\w+ ){0,4}(?:withdraw|retract)(?:n|s|ed|ing)? "
    r"(?:(?:this|the|our) (?:paper|article|manuscript|preprint)|this (?:work|submission))",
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
        return [name for entry in follow.arxiv for name in in_arxiv_spelling(entry)]

    def recent(self, followed: str, span: Span) -> Iterator[Record | str]:
        listed: list[str] = []
        try:
            for record in self._submitted(followed, span.start, span.end):
                listed.append(record.name)
                yield record
            if is_category(followed):
                yield from (record for record in self._announced(followed) if record.published <= f"{span.end:%F}")
            if span.last and (span.end - span.last > _GAP or not is_category(followed)):
                # Ids are given in the order of announcement, so an older paper with a newer id was held.
                first = max(min(listed, default=""), f"{span.start:%y%m}")
                yield from self._submitted(followed, span.end - _HELD, span.start, above=first)
        except Rejected as error:
            raise Rejected(f'follow.arxiv has "{followed}", which arXiv does not understand: {error}') from None
        if not listed:
            advice = nearest(followed) or "If that is unusual, check its spelling at arxiv.org/category_taxonomy."
            yield f'arXiv has no paper of {span} for "{followed}". {advice}'

    def text_of(self, record: Record) -> PaperText | None:
        if not (number := value_of(record.ids, ARXIV)):
            return None
        path = f"/pdf/{number}{record.version}"
        return self._download("Its PDF on arXiv", path, is_whole_pdf, lambda pdf: read_pdf(pdf).text)

    def _submitted(self, followed: str, start: datetime, end: datetime, above: str = "") -> Iterator[Record]:
        """The papers that were first submitted between two times in UTC, the newest first, with ids `above` one."""
        query = f"({query_for(followed)}) AND submittedDate:[{start:%Y%m%d%H%M} TO {end:%Y%m%d%H%M}]"
        offset, total = 0, 1
        while offset < total:
            order = {"sortBy": "submittedDate", "sortOrder": "descending"}
            feed = self._feed({"search_query": query, **order, "start": offset, "max_results": _PAGE}, keep=True)
            entries = feed.findall("{*}entry")
            recent = [entry for entry in entries if f"{start:%FT%T}" <= _text(entry, "published")]
            within = (entry for entry in recent if _text(entry, "published")[:19] <= f"{end:%FT%T}")
            yield from self._remember(_papers(one for one in within if _text(one, "id").partition("/abs/")[2] >= above))
            offset, total = offset + len(entries), _total(feed) if recent else 0

    def _announced(self, category: str) -> Iterator[Record]:
        """Those that moderators held, or that were cross-listed late, from the listing of the last day."""
        answer = self._client.get(f"/atom/{quote(category)}", _is_whole, 400, 404, address="rss.arxiv.org")
        late = []
        for entry in xml_root(answer.content, "feed").findall("{*}entry") if answer.status == 200 else ():
            for _, id, _ in self.recognise(_text(entry, "id").rpartition(":")[2]):
                if _text(entry, "announce_type").startswith("replace"):
                    self.changed.add(id)
                elif id not in self._known:
                    late.append(id)
        return self.look_up_all(late)

    def _records(self, ids: list[Id]) -> Iterator[Record]:
        """The newest versions' details, which alone show a withdrawal."""
        feed = self._feed({"id_list": ",".join(id.value for id in ids), "max_results": len(ids)})
        return _papers(feed.findall("{*}entry"))

    def _feed(self, parameters: dict[str, Any], *, keep: bool = False) -> Any:
        path = f"/api/query?{urlencode(parameters)}"
        if keep and (kept := self._cache.get(self._client.origin + path)):
            return xml_root(kept.encode(), "feed")
        answer = self._client.get(path, lambda content: _is_whole(content, parameters.get("start", 0)), 400)
        feed = xml_root(answer.content, "feed")
        entries = [] if feed is None else feed.findall("{*}entry")
        errors = [_text(entry, "summary") for entry in entries if "/api/errors" in _text(entry, "id")]
        if answer.status == 400 or errors:
            raise Rejected(clean(errors[0]) if errors else "HTTP 400")
        if keep and entries:
            self._cache.put(self._client.origin + path, answer.content.decode(errors="replace"))
        return feed


def _is_whole(content: bytes, offset: int = 0) -> bool:
    """A page can come empty though there is more to list."""
    feed = xml_root(content, "feed")
    return feed is not None and (feed.find("{*}entry") is not None or not (offset or _total(feed)))


def _text(element: Any, name: str) -> str:
    return str(element.findtext(f"{{*}}{name}", "")).strip()


def _total(feed: Any) -> int:
    return int(number) if re.fullmatch("[0-9]{1,9}", number := _text(feed, "totalResults")) else 0


def _papers(entries: Iterable[Any]) -> Iterator[Record]:
    for entry in entries:
        title, abstract, comment, day = (
            clean(_text(entry, key)) for key in ("title", "summary", "comment", "published")
        )
        names = (clean(_text(author, "name")) for author in entry.findall("{*}author"))
        for named in list(Arxiv.recognise(_text(entry, "id")))[:1] if title else ():
            yield Record(
                name=named.id.value,
                title=title,
                authors=tuple(name for name in names if any(map(str.isalpha, name))),
                year=read_year(day[:10]),
                published=day[:10],
                venue="arXiv",
                ids=one_of_each([named.id, Id(DOI, parse_doi(_text(entry, "doi").partition(" ")[0]))]),
                version=named.version,
                abstract=abstract,
                status="withdrawn" if _WITHDRAWN.search(comment) or _WITHDRAWN.search(abstract[:80]) else "",
            )
