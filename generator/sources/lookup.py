"""From what names a paper to its details and its text."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from generator.identity.folding import fold_title
from generator.scans.identifiers import Id
from generator.scans.likeness import titles_overlap
from generator.sources.abstracts import abstract_in
from generator.sources.pdf import Pdf, open_pdf
from generator.sources.records import Record, Refusal, Unavailable
from generator.sources.services import SERVICES
from generator.sources.services.protocol import Service
from generator.sources.text import PaperText
from generator.sources.title_page import own_record, possible_ids, read_title_page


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

    def __init__(self, services: Sequence[Service]) -> None:
        self.services = services

    def identify(self, record: Record, upcoming: Sequence[Id] = ()) -> FoundPaper:
        """Its details, and the text of a PDF that is at hand. Nothing is downloaded."""
        found = FoundPaper(record)
        pdf = self._open(found)
        page = read_title_page(pdf, record.name) if pdf else Record()
        if pdf:
            found.text, found.pdf_fingerprint = pdf.text, pdf.fingerprint
            # Only a preprint's stamp, which gives a version, is sure to name the paper that it is printed on.
            found.record = replace(record.filled_from(Record(ids=page.ids)), version=page.version)
        for id in found.record.ids:
            self._ask(found, id, upcoming)
        if pdf and record.pdf:
            if not found.record.ids:
                self._recognise(found, possible_ids(pdf, record.pdf), pdf)
            found.is_guess = not found.record.title
            found.record = found.record.filled_from(page)
        if not (found.record.title or found.text):
            raise Refusal("has no title, arXiv id or DOI.")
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
            advice = "has neither full text nor an abstract. Add its PDF instead."
            status = [f"It has been {record.status}."] if record.status else []
            raise Refusal(" ".join([advice, *status, *found.notes]))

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
        record, service = found.record, self._service_for(id)
        name, brings_text = service.host.name, id.kind in service.has_text_for
        try:
            known = service.look_up(id, upcoming)
        except Unavailable as error:
            # Going on without its text would settle for an abstract where the whole paper can be had tomorrow.
            if not (found.text or (not brings_text and (record.abstract or promises_text(record)))):
                raise
            found.notes.append(f"It was not checked for a retraction. {error}")
            return
        if not (known and known.title):
            if not (record.title or found.text or id != record.ids[-1]):
                raise Refusal(f"is not known to {name}. Check the id, or add the paper's PDF.")
            found.notes.append(f"{name} does not know {id.value}, so it was not checked for a retraction.")
        elif record.title and not _is_same(record, known):
            found.notes.append(f'{id.value} was left out: {name} says that it is "{known.title}".')
            others = tuple(other for other in record.ids if other.kind != id.kind)
            found.record = replace(record, ids=others, version="" if brings_text else record.version)
        else:
            # An export knows where a preprint was published, and a link or a stamp which version is meant.
            published = known.venue == name and record.venue not in ("", name)
            own = Record(record.name, venue=record.venue, year=record.year) if published else Record(record.name)
            found.record = replace(own, version=record.version).filled_from(known).filled_from(record)
            # The pages of a PDF at hand are not those of the newest version, unless its stamp says so.
            if found.text:
                found.record = replace(found.record, version=record.version)

    def _recognise(self, found: FoundPaper, candidates: list[Record], pdf: Pdf) -> None:
        answers: dict[Record, Record | None] = {}
        for named in candidates:
            id = named.ids[0]
            try:
                answers[named] = self._service_for(id).look_up(id, ())
            except Unavailable as error:
                answers[named] = None
                found.notes.append(f"{id.value}, which it names, could not be looked up. {error}")
        own = own_record(pdf, answers, found.notes)
        found.record = replace(own, name=found.record.name).filled_from(found.record)

    def _service_for(self, id: Id) -> Service:
        return next(service for service in self.services if id.kind in service.looks_up)


def promises_text(record: Record) -> bool:
    """Whether it has an id for which some service has the full text."""
    return any(id.kind in service.has_text_for for id in record.ids for service in SERVICES)


def _is_same(one: Record, other: Record) -> bool:
    """A paper can be given a new title, so the same first author will do."""
    firsts = [set(fold_title(record.authors[0]).split()) for record in (one, other) if record.authors]
    same_first = len(firsts) == 2 and any(len(word) > 2 for word in firsts[0] & firsts[1])
    return same_first or titles_overlap(fold_title(one.title), fold_title(other.title))
