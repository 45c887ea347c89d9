"""A paper's details, text and audit, put together as a scan."""

from datetime import date
from typing import Any

from generator.auditing.auditors import Chat, Model
from generator.auditing.signals import signals_in, signals_in_abstract
from generator.base.text import count_of, join_words
from generator.scans.paper import STATUSES
from generator.sources.lookup import FoundPaper
from generator.sources.records import Refusal, without_blanks


def scan_fields(found: FoundPaper, auditor: Chat | Model | None, today: date) -> dict[str, Any]:
    """All of a scan but its details. The paper gains notes on how it was made, and the details that a model read."""
    text, notes = found.text, found.notes
    made: dict[str, Any] = {"by": "rules", "on": today.isoformat(), "version": found.record.version, "read": "whole"}
    fields: dict[str, Any] = {}
    if text is None:
        if isinstance(auditor, Chat):
            raise Refusal("has no full text to check the reply against. Give its PDF.")
        made["read"] = "abstract"
        notes.append("There is no full text, so the scan holds only the abstract, and is not audited.")
    elif auditor:
        audit = auditor.read(text)
        if fields := audit.fields:
            made["by"] = auditor.name
            claims = count_of(len(fields["claims"]), "claim")
            was_read = made["second_reading"] = isinstance(auditor, Model)
            reading = "They passed a second reading." if was_read else "They had no second reading."
            notes += [f"Kept {claims}, each with its quotation found in the paper. {reading}", *audit.notes]
            notes += [f"Left out: {fault}" for fault in audit.faults]
            read, own = audit.details, found.record
            found.record = read.filled_from(own) if found.is_guess else own.filled_from(read)
        else:
            notes.append(f"It is not audited, as {auditor.name} gave no usable audit: {audit.faults[0]}")
        if fields and 0 < audit.pages < len(text.pages):
            made["read"] = "part"
            # What the first pages lack, the rest may have.
            fields.pop("checklist", None)
            parts = count_of(len(text.pages), "section" if text.sections else "page")
            notes.append(f"The model's context held only {audit.pages} of its {parts}, so it has no score.")
    if not found.record.title:
        raise Refusal("has no title that could be read. Add it from a .bib file that gives its title and this file.")
    signals = signals_in(text) if text else signals_in_abstract(found.record.abstract)
    return without_blanks({**fields, "signals": signals, "made": without_blanks(made)})


def remarks_on(found: FoundPaper) -> list[str]:
    record = found.record
    details = {"authors": record.authors, "year": record.year, "abstract": record.abstract}
    unknown = [name for name, value in details.items() if not value]
    unknown += [] if record.ids else ["id"]
    status = [f"It {STATUSES[record.status]}."] if record.status else []
    return [*status, *found.notes, *([f"Unknown: its {join_words(unknown)}."] if unknown else [])]
