"""One run of `add` or `fetch`: each paper's way to the shelf, and its fate."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Literal, NamedTuple

from generator.auditing.auditors import Chat, Model
from generator.auditing.scan_fields import remarks_on, scan_fields
from generator.auditing.shelf import Shelf, is_less
from generator.scans.paper import STATUSES, Paper
from generator.sources.lookup import FoundPaper, Lookup, promises_text
from generator.sources.records import Record, Refusal, Stuck, Unavailable, gravest

Fate = Literal["added", "replaced", "held", "excluded", "refused", "left for later"]
# No service takes more ids in one request.
_LOOK_AHEAD = 100


class Outcome(NamedTuple):
    fate: Fate
    record: Record
    notes: Sequence[str] = ()
    """For a paper that is refused or left, the reason."""
    path: Path | None = None


@dataclass
class Run:
    shelf: Shelf
    lookup: Lookup
    auditor: Chat | Model | None
    today: date
    again: bool = False
    prefix: str = ""
    """Of each new scan's folder."""
    stuck: list[Record] = field(default_factory=list)
    """Those left for later by a fault that may be their own."""
    _made: set[Path] = field(default_factory=set)

    def add(self, records: Sequence[Record]) -> Iterator[Outcome]:
        """Each scan is saved before the next paper is begun."""
        finished = True
        for position, record in enumerate(records):
            try:
                if not (outcome := self._passed_over(FoundPaper(record))):
                    upcoming = [id for later in records[position : position + _LOOK_AHEAD] for id in later.ids]
                    found = self.lookup.identify(record, upcoming)
                    record = found.record
                    outcome = self._passed_over(found) or self._scan(found)
            except Refusal as refusal:
                outcome = Outcome("refused", record, [str(refusal)])
            except Unavailable as error:
                outcome, finished = Outcome("left for later", record, [str(error)]), False
                self.stuck += [records[position]] if isinstance(error, Stuck) else []
            yield outcome
        if isinstance(self.auditor, Model) and finished:
            self.auditor.finish()

    def _passed_over(self, found: FoundPaper) -> Outcome | None:
        if self.shelf.excludes(found.record):
            return Outcome("excluded", found.record)
        held = self.shelf.holding(found.record, found.fingerprint)
        if held and (not self.again or held.path in self._made):
            return Outcome("held", found.record, [] if self.again else self._advice(held, found.record), held.path)
        return None

    def _advice(self, held: Paper, record: Record) -> list[str]:
        if isinstance(self.auditor, Chat):
            return ["The reply was not used. With --again, it replaces that scan."]
        if held.made and held.made.read == "abstract" and (record.pdf or promises_text(record)):
            return ["That scan has only the abstract. --again reads the whole paper."]
        return ["It is not audited. --again replaces its scan."] if self.auditor and not held.audited else []

    def _scan(self, found: FoundPaper) -> Outcome:
        if isinstance(self.auditor, Model) and self.auditor.stopped:
            raise self.auditor.stopped
        held = self.shelf.holding(found.record, found.fingerprint)
        try:
            self.lookup.read(found)
        except Refusal:
            if held and self.shelf.has_file_of(held) and found.record.status:
                return self._keep(held, found)
            raise
        fields = scan_fields(found, self.auditor, self.today)
        # A model's reading of the title can show that the paper is one that is held or excluded.
        if not held and (outcome := self._passed_over(found)):
            return outcome
        if held := held or self.shelf.holding(found.record):
            found.record = self.shelf.as_held(found.record, held)
        data = found.record.as_scan() | fields
        if held and self.shelf.has_file_of(held):
            self._made.add(held.path)
            if is_less(data, held):
                return self._keep(held, found)
            kept = self.shelf.replace(held, data)
            notes = [*remarks_on(found), f"The old scan is kept as {kept}." if kept else "It came out the same."]
            if kept and (story := self.shelf.story_of(held)):
                notes.append(f"Its page shows the new scan at the next build. Its story, {story}, stays as written.")
            return Outcome("replaced", found.record, notes, held.path)
        path = self.shelf.put(data, self.prefix, found.fingerprint)
        self._made.add(path)
        return Outcome("added", found.record, remarks_on(found), path)

    def _keep(self, held: Paper, found: FoundPaper) -> Outcome:
        """The old scan stands, but takes the news of a retraction."""
        causes = found.notes or (["No model is set to audit it."] if held.audited and not self.auditor else [])
        notes = [*causes, "Its scan was kept: the new one rests on less. To replace it all the same, delete it first."]
        if (status := gravest(found.record.status, held.status)) != held.status:
            self.shelf.mark(held, status)
            notes.append(f"It {STATUSES[status]}, and its scan now says so.")
        return Outcome("held", found.record, notes, held.path)
