"""The front matter of `story.md`."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path

from yaml import Node

from generator.base.errors import BroadsheetError, Problem
from generator.base.yamlfile import Document
from generator.stories.story import CHECKS, FORMAT, Correction, Dispute, FrontMatter

_DATING = ("published", "position")
_STORED = ("format", "id", *_DATING, "section", "topic", "writer", "checks", "excused", "disputes", "checksum")
_EDITORS = ("reviewed_by", "rejected", "corrections", "withdrawn")
_NESTED = dict.fromkeys(("date", "note"), '"corrections:"')
_FENCE = re.compile(r"^---+[ \t]*$\n?", re.M)


def split_story(path: Path, text: str) -> tuple[str, str, str]:
    """The opening `---` line, the YAML, and the rest from the closing line on. They join back to `text`."""
    opening = _FENCE.match(text, len(text) - len(text.lstrip()))
    if not opening:
        raise BroadsheetError(Problem(path, 'must start with a "---" line and the front matter.', 1))
    closing = _FENCE.search(text, opening.end())
    if not closing:
        raise BroadsheetError(Problem(path, 'has no "---" line after the front matter. Add one above the headline.', 1))
    return text[: opening.end()], text[opening.end() : closing.start()], text[closing.start() :]


def read_front_matter(path: Path, source: str, first_line: int, undated: datetime | None) -> FrontMatter:
    """A draft is dated only when it is approved. Until then `undated` stands in."""
    document = Document(path, source, first_line)
    values = document.mapping(document.root, "the front matter", _STORED + _EDITORS, _NESTED)
    if not 1 <= (version := document.number(values.get("format"), "format", 1)) <= FORMAT:
        message = f"is in story format {version}, and this Broadsheet reads 1 to {FORMAT}. Upgrade Broadsheet."
        raise BroadsheetError(Problem(path, message, first_line))

    needed = ("id", "section", "writer") if undated else ("id", "section", "writer", "published")
    texts = {key: document.text(values.get(key), key) for key in (*needed, "topic", "excused", "checksum")}
    for key in needed:
        if not texts[key] and isinstance(values[key].value if key in values else "", str):
            advice = "Put it back; git history has the old value."
            if key == "published":
                advice += ' To publish a draft, leave it in drafts/ and add "reviewed_by: NAME".'
            document.complain(values.get(key), f"{key} is missing. {advice}")
    withdrawn, rejected = (_reason(document, values, key) for key in ("withdrawn", "rejected"))
    if withdrawn and undated:
        document.complain(values["withdrawn"], 'a draft has not run, so it cannot be withdrawn. Write "rejected:".')
    if rejected and not undated:
        document.complain(values["rejected"], 'only a draft can be rejected. This story has run: write "withdrawn:".')
    corrections = [_correction(document, item) for item in document.items(values.get("corrections"))]
    published = undated or _moment(document, values.get("published"), texts["published"])

    front = FrontMatter(
        format=version,
        id=texts["id"],
        published=published,
        position=document.number(values.get("position"), "position", 0),
        section=texts["section"],
        topic=texts["topic"],
        writer=texts["writer"],
        checks=tuple(_check(document, item) for item in document.items(values.get("checks"))),
        disputes=tuple(_dispute(document, item) for item in document.items(values.get("disputes"))),
        excused=tuple(texts["excused"].split()),
        checksum=texts["checksum"],
        reviewed_by=document.prose(values.get("reviewed_by"), "reviewed_by", "the reviewer's name"),
        corrections=tuple(sorted(filter(None, corrections), key=lambda correction: correction.date)),
        withdrawn=withdrawn,
        rejected=rejected,
    )
    document.finish()
    return front


def parse_date(text: str) -> date | None:
    """Only year-month-day: 01/07/2026 is a different day in London and in New York."""
    match = re.fullmatch(r"((?:19|2[0-9])[0-9]{2})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})", text)
    try:
        return date(*map(int, match.groups())) if match else None
    except ValueError:
        return None


def _moment(document: Document, node: Node | None, text: str) -> datetime:
    with suppress(ValueError):
        moment = datetime.fromisoformat(text)
        if moment.tzinfo and 1900 <= moment.year <= 2999:
            return moment
    if text:
        document.complain(node, f'published is "{text}". Write a time with its zone: 2026-06-29T06:00:00+00:00.')
    return datetime.min.replace(tzinfo=UTC)  # never used: the document has a problem


def _reason(document: Document, values: Mapping[str, Node], key: str) -> str:
    reason = document.prose(
        values.get(key), key, "the reason that readers will see" if key == "withdrawn" else "a reason"
    )
    if key in values and not reason:
        document.complain(values[key], f"{key} has no reason. Give one, or remove the line.")
    return reason


def _check(document: Document, node: Node) -> str:
    if (name := document.text(node, "a check")) and name not in CHECKS:
        document.complain(node, f'"{name[:40]}" is not a check. The checks are {", ".join(CHECKS)}.')
    return name


def _dispute(document: Document, node: Node) -> Dispute:
    values = document.mapping(node, "a dispute", Dispute._fields)
    dispute = Dispute(*(document.text(values.get(key), key) for key in Dispute._fields))
    if values and not all(dispute):
        document.complain(node, "a dispute needs two citation keys: - {by: tawny2026, of: noctule2025}")
    return dispute


def _correction(document: Document, node: Node) -> Correction | None:
    if isinstance(node.value, str):
        document.complain(node, "a correction needs a date and a note: - {date: 2026-07-01, note: 'What changed.'}")
        return None
    faults = len(document.problems)
    values = document.mapping(node, "a correction (quote a note that has commas)", ("date", "note"))
    given, note = document.text(values.get("date"), "date"), document.text(values.get("note"), "note")
    day = parse_date(given)
    if len(document.problems) == faults:
        if day is None:
            document.complain(node, f'the correction\'s date is "{given}". Write year-month-day: 2026-07-01.')
        if not note:
            document.complain(node, "the correction has no note. Say what changed.")
    return Correction(day, note) if day else None
