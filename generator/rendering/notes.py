"""Citation notes: the scan text that each marker in a story stands for."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from generator.rendering.cards import PaperCard
from generator.rendering.evidence import OUTCOMES
from generator.rendering.wording import author_line, clip, dotted
from generator.scans.fields import Citation, resolve, texts_in
from generator.scans.paper import Scan
from generator.scans.questions import method_label, question_label
from generator.text import join_words

_LONGEST_LIST = 1_200
_THE_PAPER = "The paper"
_FIELD_LABELS = {"arxiv_id": "arXiv id", "doi": "DOI", "methodology_tags": "Methods", "cited_papers": "References"}


class Quote(NamedTuple):
    label: str
    """What kind of thing the scan says here, such as "Claim, rated strong"."""
    text: str
    detail: str = ""


class Note(NamedTuple):
    number: int
    sources: tuple[tuple[PaperCard, tuple[Quote, ...]], ...]


class Notes:
    """Numbers a story's notes as its markers are rendered. Markers that would show the same text share a number."""

    def __init__(self, scans: Mapping[str, Scan], cards: Mapping[str, PaperCard], page_url: str = "") -> None:
        """With a `page_url`, markers are links to the notes on that page."""
        self._scans, self._cards, self._page_url = scans, cards, page_url
        self._notes: dict[frozenset[tuple[str, Quote]], Note] = {}

    def __iter__(self) -> Iterator[Note]:
        return iter(self._notes.values())

    def marker(self, citations: Sequence[Citation]) -> str:
        number = self._note(citations).number
        if self._page_url:
            return Markup('<sup><a href="{0}#note-{1}">[{1}]</a></sup>').format(self._page_url, number)
        # The word joiner keeps the marker on its sentence's line.
        button = f'<button type="button" popovertarget="note-{number}" aria-label="Note {number}">{number}</button>'
        return f'<sup class="cite">&#8288;{button}</sup>'

    def _note(self, citations: Sequence[Citation]) -> Note:
        quoted = dict.fromkeys(
            (key, quote) for key, path in citations if key in self._scans for quote in _quotes(self._scans[key], path)
        )
        keys = dict.fromkeys(key for key, _ in quoted)
        # A paper's title and authors are seldom what a reader opened the note for.
        ordered = sorted(quoted, key=lambda pair: pair[1].label == _THE_PAPER)
        sources = tuple((self._cards[key], tuple(quote for of, quote in ordered if of == key)) for key in keys)
        return self._notes.setdefault(frozenset(quoted), Note(len(self._notes) + 1, sources))


def _quotes(scan: Scan, path: str) -> list[Quote]:
    """A field inside an entry is shown with the rest of its entry, which gives it its meaning."""
    try:
        value = resolve(scan, path)
    except LookupError:  # text that only looks like a citation, or a copy that changed while we were rendering
        return []
    text = ("Yes" if value else "No") if isinstance(value, bool) else " · ".join(texts_in(value))
    if entry := _entry(scan, path):
        shown = path.count(".") == entry[0].count(".") or isinstance(value, bool)
        if shown or text.lower() in " ".join(entry[1]).lower():
            return [entry[1]]
    named = next(step for step in reversed(path.split(".")) if not step.isdigit() or step == path.split(".")[0])
    field = Quote(_FIELD_LABELS.get(named) or question_label(named), _whole_field(scan, path, text) or "None recorded.")
    return [entry[1], field] if entry else [field]


def _entry(scan: Scan, path: str) -> tuple[str, Quote] | None:
    """The part of the scan that holds `path`, and that part's own path."""
    within, paper = f"{path}.", scan.paper
    if within.startswith("paper."):
        return "paper", Quote(_THE_PAPER, paper.title, dotted((author_line(paper, 12), paper.venue, paper.year)))
    if within.startswith("key_findings.") and paper.findings:
        return "key_findings", Quote("Key findings", paper.findings)
    for claim in scan.claims:
        if within.startswith(f"{claim.path}."):
            label = f"Claim, rated {claim.rating}" if claim.rating else "Claim"
            return claim.path, Quote(label, claim.text, claim.evidence)
    for flag in scan.red_flags:
        if within.startswith(f"{flag.path}."):
            return flag.path, Quote("Red flag", flag.label, flag.detail)
    for work in scan.references:
        if within.startswith(f"{work.path}."):
            credit = ", ".join(filter(None, (clip(join_words(list(work.authors)), 120), str(work.year or ""))))
            return work.path, Quote("Reference", f"{work.title} ({credit})" if credit else work.title, work.relevance)
    for check in scan.checks:
        if within.startswith(f"{check.path}."):
            label = f"{question_label(check.question)}: {OUTCOMES[check.met].words.lower()}"
            return check.path, Quote(label, check.reason or "The audit gives no reason.")
    return None


def _whole_field(scan: Scan, path: str, text: str) -> str:
    """A list or group is summed up by its entries' names, where it has them."""
    if path.startswith(("methodology_tags", "paper_type", "active_modules")):
        return ", ".join(map(method_label, text.split(" · "))) if text else ""
    names = [
        *((claim.path, claim.text) for claim in scan.claims),
        *((flag.path, flag.label) for flag in scan.red_flags),
        *((work.path, work.title) for work in scan.references),
        *((c.path, f"{question_label(c.question)}: {OUTCOMES[c.met].words.lower()}") for c in scan.checks),
    ]
    entries = " · ".join(name for part, name in names if part.startswith(f"{path}."))
    return clip(entries, _LONGEST_LIST) if entries else text
