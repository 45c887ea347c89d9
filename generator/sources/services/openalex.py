"""OpenAlex: what a journal or an author publishes, what cites a paper, and abstracts that others lack."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any
from urllib.parse import quote, urlencode

from generator.base.settings import FollowSettings
from generator.scans.identifiers import ARXIV, DOI, PMID, Id, ids_under, parse_ids
from generator.scans.values import read_year
from generator.sources.client import Host
from generator.sources.csl import text_of
from generator.sources.records import Record, unmarked
from generator.sources.services.protocol import Rejected, Service, Span, at, object_in

# Only a paid plan can ask what has been added, and a work can arrive weeks after its date.
_LATE = timedelta(days=21)
_FIELDS = "id,doi,ids,title,type,publication_date,primary_location,authorships,abstract_inverted_index,is_retracted"
_NOT_PAPERS = ("erratum", "retraction", "paratext", "peer-review", "dataset", "supplementary-materials")
_ADDRESSES = {DOI: "doi:", ARXIV: "doi:10.48550/arxiv.", PMID: "pmid:"}
_ISSN = re.compile(r"(?:[ep]?-?issn:? ?)?(\d{4})[-–](\d{3}[\dx])", re.I | re.ASCII)
_ORCID = re.compile(
    r"(?:(?:https?://)?(?:www\.)?orcid(?:\.org/|:? ?))?(\d{4})-?(\d{4})-?(\d{4})-?(\d{3}[\dx])/?", re.I | re.ASCII
)
_ADVICE = {
    "journals": "an ISSN such as 2167-8359",
    "authors": "an ORCID such as 0000-0002-1825-0097",
    "citing": "a DOI, an arXiv id or a PMID",
}


class OpenAlex(Service):
    host = Host("OpenAlex", "api.openalex.org", "api.openalex.org", 0.1, "mailto", "/openalex", "OPENALEX_API_KEY")
    looks_up = (DOI,)
    # Its retractions are those that Crossref has, and each list is paid for from a daily allowance.
    is_watched = False

    @staticmethod
    def followed(follow: FollowSettings) -> list[str]:
        return [f"{key}: {entry}" for key in _ADVICE for entry in getattr(follow, key)]

    def recent(self, followed: str, span: Span) -> Iterator[Record | str]:
        key, _, entry = followed.partition(": ")
        named = f'follow.{key} has "{entry}"'
        if not (wanted := self._filter(key, entry, named)):
            yield f"{named}, which OpenAlex does not know. Check it, unless the paper is very new."
            return
        is_empty = True
        for work in self._works(wanted, span.start - _LATE, span.end, named):
            is_empty = False
            if at(work, "type") not in _NOT_PAPERS and (record := _record(work)).ids:
                yield from self._remember([record])
        if is_empty and is_mistyped(entry):
            raise Rejected(f"{named}, which is mistyped: its last digit does not fit the others.")
        if is_empty and key != "citing" and not any(self._works(wanted, date(1900, 1, 1), span.end, named)):
            yield f"{named}, for which OpenAlex has no paper of any date. Check it."

    def _works(self, wanted: str, start: date, end: date, named: str) -> Iterator[Any]:
        span = f"from_publication_date:{start:%F},to_publication_date:{end:%F}"
        parameters = {"filter": f"{wanted},{span}", "sort": "publication_date:desc", "select": _FIELDS, "per_page": 100}
        cursor, seen = "*", set[str]()
        while cursor and cursor not in seen:
            seen.add(cursor)
            path = f"/works?{urlencode(parameters | {'cursor': cursor})}"
            answer = self._client.get(path, lambda content: isinstance(object_in(content).get("results"), list), 400)
            reply = object_in(answer.content)
            if answer.status == 400:
                raise Rejected(f"{named}, which OpenAlex does not understand: {text_of(reply.get('message'))[:300]}")
            yield from reply["results"]
            cursor = at(reply, "meta", "next_cursor") if reply["results"] else ""

    def _filter(self, key: str, entry: str, named: str) -> str:
        """Empty for a cited paper that it does not know."""
        if key == "journals" and (issn := parse_issn(entry)):
            return f"primary_location.source.issn:{issn}"
        if key == "authors" and (orcid := parse_orcid(entry)):
            return f"authorships.author.orcid:{orcid}"
        if key == "citing" and (ids := [id for id in parse_ids(entry) if id.kind in _ADDRESSES]):
            own_id = re.search(r"W\d+$", str(self._work(ids[0]).get("id")))
            return f"cites:{own_id[0]}" if own_id else ""
        raise Rejected(f"{named}. Write {_ADVICE[key]}.")

    def _records(self, ids: list[Id]) -> list[Record]:
        """One at a time, which costs nothing."""
        return [Record(ids=(id,)).filled_from(_record(work)) for id in ids if (work := self._work(id))]

    def _work(self, id: Id) -> dict[str, Any]:
        path = f"/works/{_ADDRESSES[id.kind]}{quote(id.value).replace('/.', '%2F.')}"
        answer = self._client.get(path, lambda content: "id" in object_in(content), 400, 404)
        return object_in(answer.content) if answer.status == 200 else {}


def parse_issn(text: str) -> str:
    return "-".join(match.groups()).upper() if (match := _ISSN.fullmatch(text)) else ""


def parse_orcid(text: str) -> str:
    return "-".join(match.groups()).upper() if (match := _ORCID.fullmatch(text)) else ""


def is_mistyped(text: str) -> bool:
    """Whether an ISSN or an ORCID fails its check digit."""
    issn, orcid = parse_issn(text), parse_orcid(text)
    digits = [10 if digit == "X" else int(digit) for digit in reversed((issn or orcid).replace("-", ""))]
    total = sum(digit * (place + 1 if issn else 2**place) for place, digit in enumerate(digits))
    return bool(digits) and total % 11 != (0 if issn else 1)


def _record(work: Any) -> Record:
    ids = ids_under({key: at(work, key) or at(work, "ids", key) for key in ("doi", "pmid", "pmcid")})
    words = {place: word for word, places in (at(work, "abstract_inverted_index") or {}).items() for place in places}
    names = (at(one, "author", "display_name") or at(one, "raw_author_name") for one in at(work, "authorships") or ())
    record = Record(
        name=ids[0].value if ids else "",
        title=text_of(at(work, "title") or at(work, "display_name")),
        authors=tuple(filter(None, map(text_of, names))),
        year=read_year(at(work, "publication_date")),
        published=text_of(at(work, "publication_date")),
        venue=text_of(at(work, "primary_location", "source", "display_name")).partition(" (")[0],
        ids=ids,
        abstract=re.sub("^Abstract:? (?=[A-Z])", "", text_of(" ".join(words[place] for place in sorted(words)))),
        status="retracted" if at(work, "is_retracted") else "",
    )
    return unmarked(record)
