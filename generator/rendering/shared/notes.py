"""Citation notes: the scan text that each marker in a story stands for."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from html import escape
from operator import attrgetter
from typing import NamedTuple

from generator.base.errors import BroadsheetError
from generator.rendering.shared.audits import pdf_url
from generator.rendering.shared.cards import PaperCard
from generator.rendering.shared.checks import NO_REASON, OUTCOMES
from generator.rendering.shared.current import Part, Shown, counterpart, is_withheld
from generator.rendering.shared.wording import author_line, clip, credit_line, dotted
from generator.scans.fields import Citation, resolve, texts_in
from generator.scans.identifiers import ID_KINDS
from generator.scans.paper import Check, Claim, Details, Paper, RedFlag, Scan, Signal, Term
from generator.scans.questions import method_label, question_label
from generator.scans.read import reread
from generator.stories.markdown import CITATION
from generator.stories.story import Story

_LONGEST_LIST = 1_200
_ABOUT_THE_PAPER = ("paper", "paper.title", "paper.authors", "paper.year", "paper.venue")
_FIELD_LABELS = {"methodology_tags": "Methods", "cited_papers": "References"}
_FIELD_LABELS |= {key: kind.name for key, kind in ID_KINDS.items()}


class Quote(NamedTuple):
    label: str
    """What kind of thing the scan says here, such as "Claim, rated strong"."""
    text: str
    detail: str = ""
    excerpt: str = ""
    """The paper's own words, which are on `page` of `pdf`."""
    page: int | None = None
    pdf: str = ""
    section: str = ""
    """Where they are, in a text with no pages."""


_GONE = Quote("No longer in the scan", "")
_WITHHELD = Quote("Not shown, since it predates a correction", "")
_NAMES = attrgetter("folded_title", "authors")


class Note(NamedTuple):
    number: int
    sources: list[tuple[PaperCard, list[Quote]]]


class Notes:
    """Numbers a story's notes as its markers are rendered. Markers that would show the same text share a number."""

    def __init__(
        self, story: Story, current: Mapping[str, Paper], cards: Mapping[str, PaperCard], page_url: str
    ) -> None:
        """With a `page_url`, markers are links to the notes on that page."""
        self._sources = {key: _Cited(copy, current[key]) for key, copy in story.cited.items()}
        self._corrected = bool(story.corrections)
        self._cards, self._page_url = cards, page_url
        self._notes: dict[frozenset[tuple[str, Quote]], Note] = {}

    def __iter__(self) -> Iterator[Note]:
        return iter(self._notes.values())

    def marker(self, citations: Sequence[Citation]) -> str:
        number = self._note(citations).number
        if self._page_url:
            return f'<sup><a href="{escape(self._page_url)}#note-{number}">[{number}]</a></sup>'
        # The word joiner keeps the marker on its sentence's line.
        button = f'<button type="button" popovertarget="note-{number}" aria-label="Note {number}">{number}</button>'
        return f'<sup class="cite">&#8288;{button}</sup>'

    def _note(self, citations: Sequence[Citation]) -> Note:
        quoted: dict[str, list[Quote]] = {}
        # A paper's title and authors are seldom what a reader opened the note for.
        for key, path in sorted(citations, key=lambda cited: cited.path.partition(".")[0] == "paper"):
            quotes = quoted.setdefault(key, [])
            quotes += [
                quote for quote in self._sources[key].quotes(path, corrected=self._corrected) if quote not in quotes
            ]
        shown = frozenset([(key, quote) for key, quotes in quoted.items() for quote in quotes])
        sources = [(self._cards[key], quotes) for key, quotes in quoted.items()]
        return self._notes.setdefault(shown, Note(len(self._notes) + 1, sources))


def changed_keys(story: Story, current: Mapping[str, Paper]) -> list[str]:
    """The papers whose scans no longer say what the story cites."""
    rescanned = {
        key: _Cited(copy, now)
        for key, copy in story.cited.items()
        if copy.digest != (now := current[key]).digest and not is_withheld(now)
    }
    cited = dict.fromkeys(CITATION.findall(story.body) if rescanned else ())
    return list(dict.fromkeys(key for key, path in cited if key in rescanned and rescanned[key].has_changed(path)))


class _Cited:
    """A story's copy of a scan, beside the current one."""

    def __init__(self, copy: Paper, current: Paper) -> None:
        self._then = _Source(Shown(copy._replace(status=current.status)))
        self._now = self._then if copy.digest == current.digest else _Source(Shown(current))

    def quotes(self, path: str, *, corrected: bool) -> list[Quote]:
        """The copy's words, but never a rating that has lapsed, nor words that a correction has taken back."""
        then = self._then.quotes(path)
        if not self.has_changed(path):
            return then
        if is_withheld(self._now.paper):
            return [_WITHHELD]
        now = self._instead(path)
        if corrected or [quote.text for quote in then] == [quote.text for quote in now]:
            return [quote._replace(label=f"{quote.label} (as it now stands)") for quote in now] or [_GONE]
        return [quote._replace(label=f"{quote.label.partition(', rated ')[0]} (since changed)") for quote in then]

    def has_changed(self, path: str) -> bool:
        if self._now is self._then:
            return False
        if path in _ABOUT_THE_PAPER:  # a preprint that has found a journal is as it was
            return _NAMES(self._then.paper) != _NAMES(self._now.paper)
        said = [quote[:3] for quote in self._then.quotes(path)]
        return is_withheld(self._now.paper) or said != [quote[:3] for quote in self._instead(path)]

    def _instead(self, path: str) -> list[Quote]:
        entry = self._then.parts.get(path) or self._then.parts.get(path.rpartition(".")[0])
        if not entry:
            return self._now.quotes(path)
        then, now = ([it for it in scan.parts.values() if type(it) is type(entry)] for scan in (self._then, self._now))
        moved = counterpart(entry, then, now)
        return self._now.quotes(moved.path + path.removeprefix(entry.path)) if moved else []


class _Source:
    """One scan's fields, as notes quote them."""

    def __init__(self, scan: Details) -> None:
        self.paper = scan.paper
        parts: tuple[Part, ...] = (*scan.claims, *scan.red_flags, *scan.references, *scan.checks)
        self.parts = {part.path: part for part in (*parts, *scan.terms, *scan.signals)}

    def quotes(self, path: str) -> list[Quote]:
        """A field inside an entry is shown with the rest of its entry, which gives it its meaning."""
        if entry := self._entry(path.removesuffix(".supported")):
            return [entry]
        try:
            value = resolve(self._file, path)
        except (LookupError, BroadsheetError):  # the file has changed, or gone, since it was read
            return []
        text = ("Yes" if value else "No") if isinstance(value, bool) else " · ".join(texts_in(value))
        entry = self._entry(path.rpartition(".")[0])
        if entry and (isinstance(value, bool) or text.lower() in " ".join(map(str, entry)).lower()):
            return [entry]
        named = next((step for step in reversed(path.split(".")) if not step.isdigit()), path)
        label = _FIELD_LABELS.get(named) or question_label(named)
        return [*filter(None, [entry]), Quote(label, self._summed_up(path, text) or "None recorded.")]

    @cached_property
    def _file(self) -> Scan:
        return reread(self.paper)

    def _entry(self, path: str) -> Quote | None:
        paper = self.paper
        if path in _ABOUT_THE_PAPER:
            return Quote("The paper", paper.title, dotted((author_line(paper, 12), paper.venue, paper.year)))
        if path == "key_findings" and paper.findings:
            return Quote("Key findings", paper.findings)
        if path == "abstract" and paper.abstract:
            return Quote("The abstract, in the authors’ own words", paper.abstract)
        return _quote(self.parts[path])._replace(pdf=pdf_url(paper)) if path in self.parts else None

    def _summed_up(self, path: str, text: str) -> str:
        """A list or group is shown by the first words of each entry, and never by its keys."""
        if text and path.startswith(("methodology_tags", "paper_type", "active_modules")):
            return ", ".join(map(method_label, text.split(" · ")))
        within = [part for at, part in self.parts.items() if at.startswith(f"{path}.")]
        names = [_quote(part).label if isinstance(part, Check | Signal) else _quote(part).text for part in within]
        return clip(" · ".join(names), _LONGEST_LIST) if names else text


def _quote(part: Part) -> Quote:
    if isinstance(part, Claim):
        label = f"Claim, rated {part.rating}" if part.rating else "Claim"
        return Quote(label, part.text, part.evidence, part.quote, part.page, section=part.section)
    if isinstance(part, Signal):
        return Quote(f"Found by rule: {part.kind}", "", excerpt=part.quote, page=part.page, section=part.section)
    if isinstance(part, Term):
        return Quote("Term", part.term, part.meaning)
    if isinstance(part, RedFlag):
        return Quote("Red flag", part.label, part.detail)
    if isinstance(part, Check):
        label = f"{question_label(part.question)}: {OUTCOMES[part.met].words.lower()}"
        return Quote(label, part.reason or NO_REASON)
    credit = credit_line(part)
    return Quote("Reference", f"{part.title} ({credit})" if credit else part.title, part.relevance)
