"""The retraction watch: ask after a share of the newspaper's papers, and write what is learnt into their scans."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count
from pathlib import Path
from zlib import crc32

from generator.base.files import write_whole
from generator.scans.identifiers import Id
from generator.scans.jsonfile import decode
from generator.scans.matching import PaperIndex
from generator.scans.paper import STATUSES, Paper
from generator.sources.lookup import is_same_paper
from generator.sources.memory import Memory
from generator.sources.records import Record, Refusal, Unavailable, gravest, record_of
from generator.sources.services.protocol import Service

# Each id has its day in a round. With the longest wait for a run after that day, a month has not passed.
_ROUND, _LONGEST_WAIT = 21, 10
# So few cost a request or two, so a small newspaper has all of its papers checked every time.
_LEAST_SHARE = 100


@dataclass
class Watch:
    folder: Path
    """Where a paper gets a scan when only a story's copy of it is left."""
    scans: Sequence[Paper]
    others: Sequence[Paper]
    """Duplicates and stories' copies, which may hold an id that the scan lacks."""
    news: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    unavailable: list[str] = field(default_factory=list)

    def run(self, services: Iterable[Service], memory: Memory, now: datetime, listed: Iterable[Record]) -> None:
        """A service that is down keeps its own place, and the others go on."""
        holders: dict[Id, list[Paper]] = defaultdict(list)
        for paper in (papers := [*self.scans, *self.others]):
            for id in paper.ids:
                holders[id].append(paper)
        found = [record for record in listed if record.status]
        for service in (service for service in services if service.is_watched):
            key = f"retractions at {service.host.name}"
            ids = dict.fromkeys(id for paper in papers if paper.status != "retracted" for id in _asked(paper, service))
            if not ids:
                continue
            share = [*(id for id in service.changed if id in holders), *share_of(list(ids), memory.get(key), now)]
            try:
                for record in service.statuses(list(dict.fromkeys(share))):
                    found += [record] if record.status else []
                memory.set(key, now)
            except Unavailable as error:
                self.unavailable.append(f"{error} The next fetch asks it about retractions.")
        self._tell_scans([(paper, record) for record in found for id in record.ids for paper in holders.get(id, ())])

    def _tell_scans(self, found: list[tuple[Paper, Record]]) -> None:
        current, changes = PaperIndex(self.scans if found else ()), dict[Paper, str]()
        for paper, record in dict.fromkeys(found):
            if paper.made or is_same_paper(record_of(paper), record):
                if not (scan := current.find(paper)):
                    current.add(scan := paper)
                changes[scan] = gravest(record.status, changes.get(scan, scan.status))
            else:
                other = f'"{record.title}", which {STATUSES[record.status]}'
                self.warnings.append(f"{paper.path} has the id of another paper, {other}. Mend the id or the title.")
        for scan, status in changes.items():
            if status != scan.status:
                said = f'"{scan.title}" {STATUSES[status]}'
                try:
                    path = scan.path if scan in self.scans else self._new_path(scan)
                    write_whole(path.resolve(), with_status(scan.path.read_bytes(), status))
                    self.news.append(f"{said}, and {path} now says so.")
                except (OSError, Refusal):
                    self.warnings.append(f'{said}, but its scan could not be changed. Add "status": "{status}" to it.')

    def _new_path(self, copy: Paper) -> Path:
        folders = (self.folder / (f"{copy.slug}-{n}" if n > 1 else copy.slug) for n in count(1))
        (folder := next(folder for folder in folders if not folder.exists())).mkdir(parents=True)
        return folder / "scan.json"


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


def with_status(content: bytes, status: str) -> bytes:
    """A scan's file with only `paper.status` changed: its layout, figures and encoding stay as they were typed."""
    encoding, data = json.detect_encoding(content), decode(content)
    for edited in _edits(content.decode(encoding), status):
        with suppress(ValueError):
            if decode(edited) == data | {"paper": data["paper"] | {"status": status}}:
                return edited.encode(encoding)
    raise Refusal(f'could not be given the status "{status}".')


def _edits(text: str, status: str) -> Iterator[str]:
    """Other objects can have the same keys, so each place is tried."""
    for key in re.finditer(r'"status"\s*:\s*', text):
        with suppress(ValueError):
            yield f'{text[: key.end()]}"{status}"{text[json.JSONDecoder().raw_decode(text, key.end())[1] :]}'
    for key in re.finditer(r'"paper"\s*:\s*\{(\s*)', text):
        yield f'{text[: key.end()]}"status": "{status}",{key[1] or " "}{text[key.end() :]}'
