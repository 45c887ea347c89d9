"""From what names a paper to its details and its text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher

from generator.base.cache import Cache
from generator.base.text import join_words
from generator.identity.folding import fold_title
from generator.scans.authors import family_name
from generator.scans.identifiers import ARXIV, DOI, Id, value_of
from generator.scans.likeness import titles_overlap
from generator.scans.paper import STATUSES
from generator.sources.abstracts import abstract_in
from generator.sources.pdf import Pdf, open_pdf
from generator.sources.records import Record, Refusal, Unavailable
from generator.sources.services import SERVICES
from generator.sources.services.protocol import Service
from generator.sources.text import PaperText
from generator.sources.title_page import ANSWERING, own_record, possible_ids, read_title_page

# Of two titles that differ only by slips or by their mark-up.
_ALIKE = 0.9


@dataclass
class FoundPaper:
    record: Record
    text: PaperText | None = None
    is_guess: bool = False
    """Its title and authors are only what the PDF's metadata and largest print suggest."""
    notes: list[str] = field(default_factory=list)
    pdf_fingerprint: str = ""

    @property
    def fingerprint(self) -> str:
        """What recognises a PDF that has no id."""
        return "" if self.record.ids else self.pdf_fingerprint


class Lookup:
    """Each step raises Refusal for a paper that cannot be used, and Unavailable for one that has to wait."""

    def __init__(self, services: Sequence[Service], cache: Cache) -> None:
        self.services, self._cache = services, cache

    def details(self, ids: Sequence[Id]) -> tuple[dict[Id, Record], list[str]]:
        """The title and abstract of each id that is known, and any outages. They are cached, so have no status."""
        kept = {id: self._cache.get(f"details {id.label}") for id in ids}
        missing, outages = [id for id in kept if not kept[id]], dict[str, None]()
        for n, id in enumerate(missing):
            try:
                if known := self._known(FoundPaper(Record()), id, missing[n:]):
                    kept[id] = {"title": known.title, "abstract": known.abstract}
                    self._cache.put(f"details {id.label}", kept[id])
            except Unavailable as error:
                outages[str(error)] = None
        return {id: Record(id.value, ids=(id,), **fields) for id, fields in kept.items() if fields}, list(outages)

    def identify(self, record: Record, upcoming: Sequence[Id] = ()) -> FoundPaper:
        """Its details, and the text of a PDF that is at hand. Nothing is downloaded."""
        found = FoundPaper(record)
        pdf = self._open(found)
        page = read_title_page(pdf, record.name) if pdf else Record()
        if pdf:
            found.text, found.pdf_fingerprint = pdf.text, pdf.fingerprint
            # Only a preprint's stamp, which gives a version, is sure to name the paper that it is printed on.
            found.record = replace(record.filled_from(Record(ids=page.ids)), version=page.version)
        # The last to answer has the last word, and a DOI's details are the publisher's own.
        for id in sorted(found.record.ids, key=lambda id: id.kind == DOI):
            self._ask(found, id, upcoming)
        if pdf and record.pdf:
            if not found.record.ids:
                answers = {named: self._known(found, named.ids[0], ()) for named in possible_ids(pdf, record.pdf)}
                own = own_record(pdf, answers, found.notes)
                found.record = replace(own, name=found.record.name).filled_from(found.record)
            found.is_guess = not found.record.title
            found.record = found.record.filled_from(page)
        if not (found.record.title or found.text):
            names = join_words([service.host.name for id in record.ids[:1] for service in self._services_for(id)])
            advice = "If the id is right, add the paper's PDF, or a .bib entry with its title and abstract."
            unknown = f"is not known to {names.replace(' and ', ' or ')}. {advice}"
            raise Refusal(unknown if record.ids else "has no title or id.")
        return found

    def read(self, found: FoundPaper) -> None:
        """Gets its text from a service if there is none yet, and its abstract from its text."""
        record = found.record
        for service in self.services:
            try:
                found.text = found.text or service.text_of(record)
            except Refusal as refusal:
                found.notes.append(str(refusal))
        if found.text and not record.abstract:
            found.record = replace(record, abstract=abstract_in(found.text))
        if not (found.text or record.abstract):
            status = [f"It {STATUSES[record.status]}."] if record.status else []
            causes = ["cannot be scanned.", *found.notes, "It"] if found.notes else []
            raise Refusal(
                " ".join([*causes, "has neither full text nor an abstract.", *status, "Add its PDF instead."])
            )

    def _open(self, found: FoundPaper) -> Pdf | None:
        record = found.record
        try:
            return open_pdf(record.pdf) if record.pdf else None
        except Refusal as refusal:
            if not (record.title or record.ids):
                raise
            found.notes.append(f"{record.pdf} {refusal}")
            return None

    def _ask(self, found: FoundPaper, id: Id, upcoming: Sequence[Id]) -> None:
        """The service's details come first, unless they are plainly another paper's."""
        record, service, known = found.record, self._services_for(id)[0], self._known(found, id, upcoming)
        name, brings_text = service.host.name, id.kind in service.has_text_for
        if not (known and known.title):
            if not record.listed:
                found.notes.append(f"{name} does not know {id.value}, so it was not checked for a retraction.")
        elif record.title and not (may_be_same if record.listed else is_same_paper)(record, known):
            found.notes.append(f'{id.value} was left out: {name} says that it is "{known.title}".')
            others = tuple(other for other in record.ids if other != id)
            found.record = replace(record, ids=others, version="" if brings_text else record.version)
        else:
            # An export knows where a preprint was published, and a link or a stamp which version is meant.
            published = known.venue == name and record.venue not in ("", name)
            own = Record(record.name, venue=record.venue, year=record.year) if published else Record(record.name)
            found.record = replace(own, version=record.version).filled_from(known).filled_from(record)
            # The pages of a PDF at hand are not those of the newest version, unless its stamp says so.
            if found.text:
                found.record = replace(found.record, version=record.version)

    def _known(self, found: FoundPaper, id: Id, upcoming: Sequence[Id]) -> Record | None:
        """What the first service to know an id says, with the gaps that later ones can fill."""
        known: Record | None = None
        for service in self._services_for(id):
            if known and not service.has_text_for and (found.text or found.record.abstract or known.abstract):
                continue
            try:
                if record := service.look_up(id, upcoming):
                    known = known.filled_from(record) if known else record
            except Unavailable:
                # Otherwise an outage would hide a retraction, or settle for an abstract where the text can be had.
                if not ((known and found.text) or (found.record.listed and id.kind == DOI)):
                    raise
        return known

    def _services_for(self, id: Id) -> list[Service]:
        return [service for service in self.services if id.kind in service.looks_up]


def promises_text(record: Record) -> bool:
    """Whether it has an id for which some service has the full text."""
    return any(id.kind in service.has_text_for for id in record.ids for service in SERVICES)


def is_same_paper(one: Record, other: Record) -> bool:
    """For two with one id, which may have been pasted into the wrong entry. A preprint can be given a new title."""
    short, long = sorted((fold_title(one.title), fold_title(other.title)), key=len)
    if fold_title(other.title) == fold_title(one.venue) != fold_title(one.title):  # a chapter with its book's DOI
        return False
    answers = [bool(re.search(rf"\b(?:{ANSWERING}|comment)\b", title)) for title in (short, long)]
    if answers == [False, True] and one.authors and other.authors and not same_first_author(one, other):
        return False
    if long.startswith(short) or SequenceMatcher(None, short, long, autojunk=False).ratio() >= _ALIKE:
        return True
    if len(set(one.ids) & set(other.ids)) > 1:
        return may_be_same(one, other)
    if one.abstract and other.abstract:
        return may_be_same(one, other) and titles_overlap(fold_title(one.abstract), fold_title(other.abstract))
    is_revised = any(record.is_preprint or value_of(record.ids, ARXIV) for record in (one, other))
    is_its_author = same_first_author(one, other) or (not one.authors and titles_overlap(short, long))
    return is_its_author and (is_revised or set(short.split()) <= set(long.split()))


def may_be_same(one: Record, other: Record) -> bool:
    """Enough for two that a service has linked."""
    return same_first_author(one, other) or titles_overlap(fold_title(one.title), fold_title(other.title))


def same_first_author(one: Record, other: Record) -> bool:
    """Sources differ on where a family name starts, and on the order of a name. A shared given name proves nothing."""
    names = [record.authors[0] for record in (one, other) if record.authors]
    words, families = ([set(fold_title(part(name)).split()) for name in names] for part in (str, family_name))
    return len(names) == 2 and (families[0] <= words[1] or families[1] <= words[0])
