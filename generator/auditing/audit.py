"""A model's reply, compared with the paper. What the paper does not bear out is left out."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generator.base.errors import BroadsheetError
from generator.base.text import count_of, join_words
from generator.language.figures import Figure, figures_in
from generator.language.sentences import split_sentences
from generator.llm.replies import UnreadableReply, json_in
from generator.llm.second_reading import Statement
from generator.scans.authors import names_of
from generator.scans.paper import RATINGS, Claim, Reference, Scan
from generator.scans.read import parse_scan
from generator.sources.records import Record, without_blanks
from generator.sources.text import PaperText

MOST_QUOTED_WORDS = 40
_LEAST_QUOTED_WORDS = 4
_MOST_CLAIMS = 12
# "2.85 times" is how a ratio of 2.85 is said.
_RATIO = re.compile(r"(?i:\b(?:ratios?|relative (?:risk|rate|hazard)|factor of)\b)|\b(?:[aA]?I?[HOPR]R|S[IM]R)s?\b")
_EXPLAINING = ("background", "term")


@dataclass
class Audit:
    fields: dict[str, Any] = field(default_factory=dict)
    """Of a scan. Empty when no claim was borne out."""
    details: Record = field(default_factory=Record)
    """The title, authors and year, where the paper's opening has them as the model read them."""
    faults: list[str] = field(default_factory=list)
    """What was left out and why, in words for both the model and the user."""
    notes: list[str] = field(default_factory=list)
    """Losses too slight to be worth a second reply."""
    is_read: bool = True
    """False for a reply that is no audit at all."""
    pages: int = 0
    """How many a model was given, from the first."""
    quotations: int = 0
    found: int = 0
    statements: list[Statement] = field(default_factory=list)
    """All that it asserts of the paper, for the second reading."""
    objections: Mapping[Statement, str] = field(default_factory=dict)

    def admits(self, place: str, words: str) -> bool:
        """Nothing that the model says of the paper is kept unless it has come through here."""
        self.statements.append(statement := Statement(place, words, ("the paper",), place in _EXPLAINING))
        if why := self.objections.get(statement):
            self.faults.append(f'"{words}" in {place} failed the second reading: {why}.')
        return not why

    @property
    def merit(self) -> tuple[bool, int, int]:
        return self.is_read, len(self.fields.get("claims", ())), -len(self.faults)


def check_reply(reply: str, text: PaperText, objections: Mapping[Statement, str] | None = None) -> Audit:
    """Called again with the `objections` to its statements, it leaves those out too."""
    try:
        scan = read_audit(reply)
    except UnreadableReply as error:
        return Audit(faults=[f"{error}."], is_read=False)
    audit = Audit(details=_details(scan, text), quotations=len(scan.claims), objections=objections or {})
    claims = dict(_claims(scan, text, audit))
    if not claims:
        audit.faults = audit.faults or ["the reply has no claims."]
        return audit
    prose = {"key_findings": scan.paper.findings, "summary": scan.summary}
    prose |= {"background": scan.background, "why_it_matters": scan.why_it_matters}
    positions = {path: position for position, path in enumerate(claims)}
    study = scan.study._asdict() if scan.study else {}
    fields = {
        "topic": scan.paper.topic,
        **{name: _borne_out(name, passage, text, audit) for name, passage in prose.items()},
        "study": without_blanks(
            {name: _borne_out(f"study.{name}", words, text, audit) for name, words in study.items()}
        ),
        "terms": [
            {"term": term.term, "meaning": term.meaning}
            for term in scan.terms
            if audit.admits("term", f"{term.term}: {term.meaning}")
        ],
        "methodology_tags": scan.paper.methods,
        "claims": list(claims.values()),
        "red_flags": [
            without_blanks(
                {"flag": label, "detail": _borne_out("a red flag", flag.detail, text, audit)}
                | {"claim": positions.get(flag.claim)}
            )
            for flag in scan.red_flags
            if (label := _borne_out("a red flag's label", flag.label, text, audit))
        ],
        "cited_papers": _references(scan, text, audit),
        "checklist": _checklist(scan),
    }
    if not scan.paper.findings:
        audit.faults.append("key_findings is missing.")
    audit.fields = without_blanks(fields)
    return audit


def read_audit(reply: str) -> Scan:
    """As any scan is read, so that the same slips are forgiven."""
    data = json_in(reply, "claims")
    about = data["paper"] if isinstance(data.get("paper"), dict) else {}
    data["paper"] = about | {"title": about.get("title") or "?"}
    try:
        return parse_scan(Path("reply"), json.dumps(data).encode())
    except BroadsheetError as error:
        raise UnreadableReply(error.problems[0].message.rstrip(".")) from None


def _details(scan: Scan, text: PaperText) -> Record:
    paper = scan.paper
    return Record(
        title=paper.title if paper.title in text.opening else "",
        authors=tuple(names_of(paper)) if all(author.name in text.opening for author in paper.authors) else (),
        year=paper.year if str(paper.year) in text.pages[0] else None,
    )


def _claims(scan: Scan, text: PaperText, audit: Audit) -> Iterator[tuple[str, dict[str, Any]]]:
    if len(scan.claims) > _MOST_CLAIMS:
        audit.faults.append(f"the claims after the first {_MOST_CLAIMS} are too many.")
    for claim in scan.claims[:_MOST_CLAIMS]:
        page = text.passages.page_of(claim.quote)
        audit.found += page is not None
        if fault := _fault(claim, page, text):
            audit.faults.append(f'the claim "{claim.text}" {fault}')
        elif audit.admits("a claim", f"{claim.text} Quotation: “{claim.quote}”"):
            evidence = _borne_out("that claim's evidence", claim.evidence, text, audit)
            fields = {"claim": claim.text, "evidence": evidence, "supported": claim.rating}
            yield claim.path, without_blanks(fields | {"quote": claim.quote} | text.place(page or 1))


def _fault(claim: Claim, page: int | None, text: PaperText) -> str:
    if not claim.quote:
        return "has no quote."
    if page is None:
        return f'has a quote that is not in the paper word for word: "{claim.quote}"'
    if (words := len(claim.quote.split())) > MOST_QUOTED_WORDS:
        return f"has a quote of {words} words, and the limit is {MOST_QUOTED_WORDS}."
    # Scripts without spaces are measured by their length.
    if words < _LEAST_QUOTED_WORDS and (claim.quote.isascii() or len(claim.quote) < 12):
        return "has a quote too short to state it."
    quoted = figures_in(claim.quote)
    # In "3 to 5%" the 3 has no unit of its own, but "3 kg" never backs "3%".
    units = {"", "label", "currency", "points", *(f.unit for f in quoted)}
    units |= {"times"} if _RATIO.search(claim.quote) else set()
    asserted = _asserted(claim.text, text)
    if lacking := [f.text for f in asserted if f.unit not in units or not any(map(f.is_backed_by, quoted))]:
        return f"has {join_words(lacking)}, which its quote lacks."
    return "" if claim.rating in RATINGS else f'needs "supported" to be one of {", ".join(RATINGS)}.'


def _asserted(sentence: str, text: PaperText) -> Iterator[Figure]:
    """Its figures, but for those in a name that the paper uses, such as "GPT-4", and for "one", which is an article."""
    for figure in figures_in(sentence):
        words = sentence[: figure.start].split()
        in_name = figure.in_name or (figure.after_name and len(words) > 1)
        if not (in_name and f"{words[-1]} {figure.text}" in text.passages) and figure.text.lower() != "one":
            yield figure


def _borne_out(place: str, passage: str, text: PaperText, audit: Audit) -> str:
    """Its sentences that pass. The number of a table is let through, as a PDF's text often loses captions."""
    kept = []
    for sentence in split_sentences(passage):
        figures = [figure for figure in _asserted(sentence, text) if figure.unit != "label"]
        if lacking := [figure.text for figure in figures if not any(map(figure.is_backed_by, text.source.figures))]:
            audit.faults.append(f'"{sentence}" in {place} has {join_words(lacking)}, which the paper lacks.')
        elif audit.admits(place, sentence):
            kept.append(sentence)
    return " ".join(kept)


def _references(scan: Scan, text: PaperText, audit: Audit) -> list[dict[str, Any]]:
    cited = [work for work in scan.references if work.title in text.passages]
    if missing := len(scan.references) - len(cited):
        audit.notes.append(f"Left out {count_of(missing, 'reference')} whose title is not in the paper.")
    return [
        without_blanks(
            {"title": work.title, "authors": work.authors, "year": work.year}
            | {"arxiv_id": work.arxiv_id if any(work.arxiv_id in page for page in text.pages) else ""}
            | (_bearing(work, audit))
        )
        for work in cited
    ]


def _bearing(work: Reference, audit: Audit) -> dict[str, str]:
    """How the paper uses a work. A wrong "disputes" would be told as news."""
    said = f"“{work.title}” ({work.stance or 'cited'}). {work.relevance}".strip()
    is_sound = (work.stance or work.relevance) and audit.admits("a reference", said)
    return {"stance": work.stance, "relevance": work.relevance} if is_sound else {}


def _checklist(scan: Scan) -> dict[str, Any]:
    groups: dict[str, Any] = {}
    for check in scan.checks:
        answer = {"applies": check.met is not None, "answer": bool(check.met), "justification": check.reason}
        groups.setdefault(check.group, {})[check.question] = without_blanks(answer)
    return groups
