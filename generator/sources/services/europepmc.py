"""Europe PMC: PubMed, bioRxiv and medRxiv, and the full text of open-access papers."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from generator.base.settings import FollowSettings
from generator.scans.authors import name_of
from generator.scans.identifiers import DOI, PMCID, PMID, Id, ids_under, parse_ids, value_of
from generator.scans.values import read_year
from generator.sources.client import Host
from generator.sources.csl import text_of
from generator.sources.jats import is_whole_xml, read_jats, with_decimal_points
from generator.sources.records import Record, Unavailable, earliest, gravest, unmarked
from generator.sources.services.protocol import Mention, Rejected, Service, Span, at, object_in
from generator.sources.text import PaperText

_REST = "/europepmc/webservices/rest"
_PAGE = 500
_TERMS = {PMID: "(EXT_ID:{} AND SRC:MED)", DOI: 'DOI:"{}"', PMCID: "PMCID:{}"}
_MENTION = re.compile(
    r"\b(?:(?:pmid|pubmed(?: id)?):? ?\d+|pmc\d+|(?:[\w.]{0,20}nlm\.nih\.gov|pubmed\.gov|europepmc\.org)/[\w/]*\d)\b"
    r"|^\s*\d+(?:[\s,;]+\d+)*[\s,;]*$",
    re.I | re.ASCII,
)
# Publication types, and the kinds of link from a paper to a notice.
_STATUSES = {
    **dict.fromkeys(("retracted publication", "retraction in"), "retracted"),
    **dict.fromkeys(("preprint-withdrawal", "preprint-removal"), "withdrawn"),
    **dict.fromkeys(("expression of concern in", "partial retraction in"), "concern"),
}
_NOTICES = {"published erratum", "retraction of publication", "retraction notice", "expression of concern"}
# The first that a paper has is its design.
_DESIGNS = {
    "clinical trial protocol": "trial protocol",
    "network meta-analysis": "network meta-analysis",
    "meta-analysis": "meta-analysis",
    "systematic review": "systematic review",
    "randomized controlled trial": "randomised controlled trial",
    "controlled clinical trial": "controlled trial",
    **{f"clinical trial, phase {phase.lower()}": f"phase {phase} trial" for phase in ("IV", "III", "II", "I")},
    "clinical trial": "clinical trial",
    "observational study": "observational study",
    "case reports": "case report",
    "review": "review",
}


class EuropePmc(Service):
    host = Host("Europe PMC", "www.ebi.ac.uk", "ebi.ac.uk", 0.2, contact="email")
    looks_up = (PMID, DOI, PMCID)
    batch = 25
    has_text_for = (PMCID,)

    @cached_property
    def _open_access(self) -> set[str]:
        """The only texts that a program may download."""
        return set()

    @staticmethod
    def recognise(text: str) -> Iterator[Mention]:
        """A bare number counts only where there is nothing but numbers."""
        for match in _MENTION.finditer(text):
            for part in re.finditer(r"\S.*" if match[0][0].isalpha() else r"\d+", match[0]):
                span = match.start() + part.start(), match.start() + part.end()
                yield from (Mention(span, id) for id in parse_ids(part[0]))

    @staticmethod
    def followed(follow: FollowSettings) -> list[str]:
        return [re.sub("[“”]", '"', query) for query in follow.europepmc]

    def recent(self, followed: str, span: Span) -> Iterator[Record | str]:
        """By the day of indexing, since a journal's own date can be a year ahead."""
        cursor, seen = "*", set[str]()
        query = f"({followed}) AND FIRST_IDATE:[{span.start:%F} TO {span.end:%F}]"
        while cursor and cursor not in seen:
            seen.add(cursor)
            try:
                check_query(followed)
                results, cursor = self._search(query, cursor)
            except (ValueError, Rejected) as error:
                raise Rejected(f"follow.europepmc has '{followed}', which cannot be asked: {error}") from None
            if not results and len(seen) == 1:
                advice = "If that is unusual, try it at europepmc.org."
                yield f"Europe PMC has no paper of {span} for '{followed}'. {advice}"
            for result in results:
                self.changed.update(_linked(result, "retraction of", "expression of concern for"))
            yield from self._remember(self._read([result for result in results if not _NOTICES & _types(result)]))

    def text_of(self, record: Record) -> PaperText | None:
        pmcid = value_of(record.ids, PMCID)
        if not (pmcid and self.look_up(Id(PMCID, pmcid)) and pmcid in self._open_access):
            return None
        return self._download("Its text at Europe PMC", f"{_REST}/{pmcid}/fullTextXML", is_whole_xml, read_jats)

    def _records(self, ids: list[Id]) -> list[Record]:
        return self._read(self._any_of([_TERMS[id.kind].format(re.sub(r'["\\]', r"\\\g<0>", id.value)) for id in ids]))

    def _any_of(self, terms: list[str]) -> list[Any]:
        """These queries are ours and well formed, so an error says nothing of the papers."""
        queries = [" OR ".join(terms[n : n + self.batch]) for n in range(0, len(terms), self.batch)]
        try:
            return [result for query in queries for result in self._search(query)[0]]
        except Rejected as error:
            raise Unavailable(f"Europe PMC could not look papers up: {error} Try again later.") from None

    def _read(self, results: list[Any]) -> list[Record]:
        """A paper names its preprint only by Europe PMC's own number, so those are looked up too."""
        numbers = [[link["id"] for link in _links(result, "preprint in")] for result in results]
        terms = [f"(EXT_ID:{number} AND SRC:PPR)" for own in numbers for number in own]
        preprints = {preprint.get("id"): ids_under(preprint) for preprint in self._any_of(terms)}
        self._open_access.update(result.get("pmcid") for result in results if result.get("isOpenAccess") == "Y")
        return [
            replace(record, versions=(*record.versions, *(id for number in own for id in preprints.get(number, ()))))
            for record, own in zip(map(_record, results), numbers, strict=True)
            if record.ids
        ]

    def _search(self, query: str, cursor: str = "") -> tuple[list[Any], str]:
        """A page, and the cursor of the next. A look-up gives no cursor."""
        asked = {"query": query, "format": "json", "resultType": "core", "pageSize": _PAGE, "cursorMark": cursor or "*"}
        # A mirror that lacks this service is still of use for DOIs.
        also = (400, 404) if self._client.mirror and not cursor else (400,)
        answer = self._client.get(f"{_REST}/search?{urlencode(asked)}", _is_whole, *also)
        reply = object_in(answer.content)
        if answer.status == 400 or "errCode" in reply:
            raise Rejected(f"{text_of(reply.get('errMsg'))[:300].rstrip('.') or 'HTTP 400'}.")
        results = [result for result in at(reply, "resultList", "result") or () if isinstance(result, dict)]
        return results, str(reply.get("nextCursorMark") or "") if results else ""


def check_query(query: str) -> None:
    """Europe PMC would take such a query without a word, and with it every date. Raises ValueError."""
    bare, closed = re.sub(r'"[^"]*"', "", query), 1
    while closed:
        bare, closed = re.subn(r"\([^()]*\)", "", bare)
    if not query.strip() or re.search(r'["()]', bare):
        raise ValueError("it is empty, or a bracket or quotation mark has no pair.")


def _is_whole(content: bytes) -> bool:
    """An error inside a 200 is a passing one, unless its code blames the request."""
    reply = object_in(content)
    return isinstance(at(reply, "resultList", "result"), list) or str(reply.get("errCode")) in ("400", "404")


def _types(result: Any) -> set[str]:
    types = at(result, "pubTypeList", "pubType") or ()
    return {str(kind).lower() for kind in ([types] if isinstance(types, str) else types)}


def _links(result: Any, *kinds: str) -> list[Any]:
    links = at(result, "commentCorrectionList", "commentCorrection") or ()
    return [link for link in links if at(link, "id") and str(link.get("type")).lower() in kinds]


def _linked(result: Any, *kinds: str) -> tuple[Id, ...]:
    return tuple(Id(PMID, str(link["id"])) for link in _links(result, *kinds) if link.get("source") == "MED")


def _record(result: Any) -> Record:
    ids, types = ids_under(result), _types(result)
    notices = {str(at(link, "type")).lower() for link in at(result, "commentCorrectionList", "commentCorrection") or ()}
    journal = at(result, "journalInfo", "journal", "title") or at(result, "bookOrReportDetails", "publisher")
    record = Record(
        name=ids[0].value if ids else "",
        title=text_of(result.get("title")).removesuffix("."),
        authors=tuple(filter(None, map(_name, at(result, "authorList", "author") or ()))),
        year=read_year(result.get("pubYear")),
        published=earliest(*(text_of(result.get(key)) for key in ("firstPublicationDate", "firstIndexDate"))),
        # The catalogue adds a town or a subtitle, as in "Lancet (London, England)".
        venue=re.split(r" \(| : ", text_of(journal))[0],
        ids=ids,
        versions=_linked(result, "preprint of"),
        abstract=with_decimal_points(text_of(result.get("abstractText"))),
        status=gravest(*(_STATUSES.get(kind, "") for kind in types | notices)),
        design=next((design for kind, design in _DESIGNS.items() if kind in types), ""),
    )
    return unmarked(record)


def _name(author: Any) -> str:
    family, given = text_of(at(author, "lastName")), text_of(at(author, "firstName") or at(author, "initials"))
    return name_of(given, family) if family else text_of(at(author, "collectiveName") or at(author, "fullName"))
