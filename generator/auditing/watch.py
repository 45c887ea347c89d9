"""The retraction watch: ask after a share of the newspaper's papers, and write what is learnt into their scans."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from zlib import crc32

from generator.auditing.shelf import Shelf
from generator.base.terminal import complain, say
from generator.scans.identifiers import Id
from generator.scans.jsonfile import decode
from generator.scans.likeness import is_preprint
from generator.scans.matching import PaperIndex
from generator.scans.optional import CLEARED
from generator.scans.paper import STATUSES, Paper
from generator.sources.bookmarks import Bookmarks
from generator.sources.lookup import is_same_paper, may_be_same
from generator.sources.records import Record, Refusal, Unavailable, gravest, record_of
from generator.sources.services.protocol import Service

# Each id has its day in a round. With the longest wait for a run after that day, a month has not passed.
_ROUND, _LONGEST_WAIT = 21, 10
# So few cost a request or two, so a small newspaper has all of its papers checked every time.
_LEAST_SHARE = 100


class Watch:
    def __init__(self, shelf: Shelf, scans: Sequence[Paper]) -> None:
        self._shelf, self._scans = shelf, scans
        self._holders: dict[Id, list[Paper]] = defaultdict(list)
        self._found: dict[tuple[Paper, Record], None] = {}

    def run(self, services: Iterable[Service], bookmarks: Bookmarks, now: datetime, listed: Iterable[Record]) -> bool:
        """False when a service is down. It keeps its own place, and the others go on."""
        is_done = True
        # A duplicate or a story's copy may hold an id that the scan lacks.
        for paper in (papers := self._shelf.papers):
            for id in paper.ids:
                self._holders[id].append(paper)
        for record in listed:
            self._note(record, record.ids[:1])
        for service in (watched := [service for service in services if service.is_watched]):
            key = f"retractions at {service.host.name}"
            ids = dict.fromkeys(id for paper in papers if paper.status != "retracted" for id in _asked(paper, service))
            if not ids:
                continue
            share = [*(service.changed & self._holders.keys()), *share_of(list(ids), bookmarks.get(key), now)]
            try:
                in_journals = self._ask(service, share)
                for other in watched:
                    self._ask(other, [id for id in in_journals if id.kind == other.looks_up[0]])
                bookmarks.set(key, now)
            except Unavailable as error:
                complain("warning", [f"{error} The next fetch asks it about retractions."])
                is_done = False
        self._tell_scans()
        return is_done

    def _ask(self, service: Service, ids: list[Id]) -> list[Id]:
        """Returns the journal versions of the preprints among them, whose retraction is the preprint's too."""
        in_journals = []
        for record in service.statuses(list(dict.fromkeys(ids))):
            papers = self._note(record, [id for id in record.ids if id.kind in service.looks_up])
            preprints = [paper for paper in papers if is_preprint(paper.ids, paper.venue)]
            for id in (*record.versions, *record.ids):
                if preprints and id not in self._holders:
                    self._holders[id] = preprints
                    in_journals.append(id)
        return in_journals

    def _note(self, record: Record, ids: Sequence[Id]) -> list[Paper]:
        """The papers that have any of the ids for which the record speaks."""
        papers = [paper for id in ids for paper in self._holders.get(id, ())]
        self._found |= {(paper, record): None for paper in papers if record.status or record.reinstated}
        return papers

    def _tell_scans(self) -> None:
        current, changes = PaperIndex(self._scans if self._found else ()), dict[Paper, str]()
        cleared = set()
        for paper, record in self._found:
            is_own = set(paper.ids) & set(record.ids)
            if (paper.made and is_own) or (is_same_paper if is_own else may_be_same)(record_of(paper), record):
                if not (scan := current.find(paper)):
                    current.add(scan := paper)
                changes[scan] = gravest(record.status, changes.get(scan, scan.status))
                cleared |= {scan} if record.reinstated else set()
            elif is_own and record.status:
                other = f'"{record.title}", which {STATUSES[record.status]}'
                complain("warning", [f"{paper.path} has the id of another paper, {other}. Mend the id or the title."])
        for scan, status in changes.items():
            # Services go on listing a concern that has been lifted.
            if status == "concern" and (scan in cleared or _is_cleared(scan)):
                status = CLEARED if scan.status else ""
            if status != scan.status:
                said = f'"{scan.title}" {STATUSES.get(status, "is no longer under an expression of concern")}'
                try:
                    say([f"{said}, and {self._shelf.mark(scan, status)} now says so."])
                except (OSError, Refusal):
                    complain("warning", [f'{said}, but its scan could not be changed. Add "status": "{status}" to it.'])


def _is_cleared(scan: Paper) -> bool:
    return str(decode(scan.path.read_bytes())["paper"].get("status")).lower() == CLEARED


def _asked(paper: Paper, service: Service) -> list[Id]:
    """The one id, if any, by which the service is asked about it."""
    return [id for kind in service.looks_up for id in paper.ids if id.kind == kind][:1]


def share_of(ids: list[Id], last: datetime | None, now: datetime) -> list[Id]:
    """Those whose day has come since the last run. An id's day does not move when papers come and go."""
    today = now.toordinal()
    days = today - last.astimezone(now.tzinfo).toordinal() if last and last <= now else 1
    waited = {id: (today - crc32(id.value.encode())) % _ROUND for id in ids}
    due = len(ids) if days > _LONGEST_WAIT else sum(wait < days for wait in waited.values())
    return sorted(ids, key=waited.__getitem__)[: max(due, _LEAST_SHARE)]
