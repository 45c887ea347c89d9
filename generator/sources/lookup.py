"""From what names a paper to its details and its text."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from generator.identity.folding import fold_title
from generator.scans.likeness import titles_overlap
from generator.sources import crossref
from generator.sources.arxiv import Arxiv
from generator.sources.client import Client
from generator.sources.pdf import Pdf, open_pdf
from generator.sources.records import Record, Refusal, Unavailable
from generator.sources.text import PaperText
from generator.sources.title_page import abstract_in, possible_ids, read_title_page


@dataclass
class FoundPaper:
    record: Record
    text: PaperText | None = None
    is_guess: bool = False
    """Its title is only the first page's largest print."""
    notes: list[str] = field(default_factory=list)

    @property
    def fingerprint(self) -> str:
        """What recognises a PDF that has no id."""
        return self.text.fingerprint if self.text and not (self.record.arxiv_id or self.record.doi) else ""


class Lookup:
    """Each step raises Refusal for a paper that cannot be used, and Unavailable for one that has to wait."""

    def __init__(self, arxiv: Arxiv, crossref_client: Client) -> None:
        self.arxiv, self._crossref = arxiv, crossref_client

    def identify(self, record: Record, upcoming: Sequence[str] = ()) -> FoundPaper:
        """Its details, and the text of a PDF that is at hand. Nothing is downloaded."""
        source = FoundPaper(record)
        pdf = self._open(source)
        page = read_title_page(pdf, record.name) if pdf else Record()
        if pdf:
            source.text = pdf.text
            source.record = replace(record, arxiv_id=record.arxiv_id or page.arxiv_id, version=page.version)
        named = source.record
        if named.arxiv_id:
            self._ask(source, Record(arxiv_id=named.arxiv_id), upcoming)
        if named.doi:
            self._ask(source, Record(doi=named.doi))
        if pdf and record.pdf:
            if not (source.record.arxiv_id or source.record.doi):
                self._recognise(source, possible_ids(pdf, record.pdf), pdf.text)
            source.is_guess = not source.record.title and page.title != pdf.metadata["Title"]
            source.record = source.record.filled_from(page)
        if not (source.record.title or source.text):
            raise Refusal("has no title, arXiv id or DOI.")
        return source

    def read(self, source: FoundPaper) -> None:
        """Gets its text from arXiv if there is none yet, and its abstract from its text."""
        record = source.record
        if not source.text and record.arxiv_id:
            try:
                source.text = self.arxiv.text_of(record)
            except Refusal as refusal:
                source.notes.append(f"Its PDF on arXiv {refusal}".removesuffix(" Download it again."))
        if source.text and not record.abstract:
            source.record = replace(record, abstract=abstract_in(source.text))
        if not (source.text or record.abstract):
            advice = "has neither full text nor an abstract. Add its PDF instead."
            status = [f"It has been {record.status}."] if record.status else []
            raise Refusal(" ".join([advice, *status, *source.notes]))

    def _open(self, source: FoundPaper) -> Pdf | None:
        record = source.record
        try:
            return open_pdf(record.pdf) if record.pdf else None
        except Refusal as refusal:
            if not (record.title or record.arxiv_id or record.doi):
                raise
            source.notes.append(f"{record.pdf} {refusal}")
            return None

    def _ask(self, source: FoundPaper, named: Record, upcoming: Sequence[str] = ()) -> None:
        """The service's details come first, unless they are plainly another paper's."""
        record = source.record
        service, key = ("arXiv", named.arxiv_id) if named.arxiv_id else ("Crossref", named.doi)
        try:
            found = self._look_up(named, upcoming)
        except Unavailable as error:
            # Going on without arXiv would settle for an abstract where the whole paper can be had tomorrow.
            if not (source.text or (named.doi and (record.abstract or record.arxiv_id))):
                raise
            source.notes.append(f"It was not checked for a retraction. {error}")
            return
        if not (found and found.title):
            if not (record.title or source.text or (named.arxiv_id and record.doi)):
                raise Refusal(f"is not known to {service}. Check the id, or add the paper's PDF.")
            source.notes.append(f"{service} does not know {key}, so it was not checked for a retraction.")
        elif record.title and not _is_same(record, found):
            source.notes.append(f'{key} was left out: {service} says that it is "{found.title}".')
            source.record = replace(record, doi="") if named.doi else replace(record, arxiv_id="", version="")
        else:
            # An export knows where a preprint was published, and a link or a stamp which version is meant.
            published = named.arxiv_id and record.venue not in ("", "arXiv")
            own = Record(record.name, venue=record.venue, year=record.year) if published else Record(record.name)
            source.record = replace(own, version=record.version).filled_from(found).filled_from(record)
            # The pages of a PDF at hand are not those of arXiv's newest version, unless its stamp says so.
            if source.text:
                source.record = replace(source.record, version=record.version)

    def _recognise(self, source: FoundPaper, ids: list[Record], text: PaperText) -> None:
        for named in ids:
            try:
                found = self._look_up(named, ())
            except Unavailable as error:
                source.notes.append(f"{named.arxiv_id or named.doi}, which it names, could not be looked up. {error}")
                continue
            if found and found.title in text.opening:
                known = replace(found, name=source.record.name, version=named.version)
                source.record = known.filled_from(source.record)
                return

    def _look_up(self, named: Record, upcoming: Sequence[str]) -> Record | None:
        if named.arxiv_id:
            return self.arxiv.look_up(named.arxiv_id, upcoming)
        return crossref.look_up(self._crossref, named.doi)


def _is_same(one: Record, other: Record) -> bool:
    """A paper can be given a new title, so the same first author will do."""
    firsts = [set(fold_title(record.authors[0]).split()) for record in (one, other) if record.authors]
    same_first = len(firsts) == 2 and any(len(word) > 2 for word in firsts[0] & firsts[1])
    return same_first or titles_overlap(fold_title(one.title), fold_title(other.title))
