"""The scans that a newspaper holds already, and putting a new one among them."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from generator.base.errors import BroadsheetError
from generator.base.files import write_whole
from generator.identity.folding import slugify
from generator.scans.jsonfile import decode
from generator.scans.likeness import are_namesakes
from generator.scans.matching import NamedPapers, PaperIndex
from generator.scans.paper import Paper, Scan
from generator.scans.read import hold_details, parse_scan
from generator.sources.records import Record, Refusal, record_of

_READ = {"abstract": 0, "part": 1}


class Shelf:
    def __init__(
        self,
        folder: Path,
        scans: Sequence[Paper],
        covered: Sequence[Paper],
        exclude: Iterable[str],
        doubted: Iterable[Paper] = (),
    ) -> None:
        """New scans go in `folder`. `covered` are the copies that stories keep, and `doubted` corrected stories'."""
        self._folder, self._excluded, self._doubted = folder, NamedPapers(exclude), {copy.path for copy in doubted}
        self._index, self._covered = PaperIndex(), PaperIndex(covered)
        self._scans = {paper.path for paper in scans}
        self._by_title: dict[str, Paper] = {}
        self._by_ending: dict[str, Paper] = {}
        self.papers = (*scans, *covered)
        """As it was opened."""
        for paper in self.papers:
            self._note(paper)

    def excludes(self, record: Record) -> bool:
        return bool(self._excluded.names(scan_of(record).paper))

    def holding(self, record: Record, fingerprint: str = "") -> Paper | None:
        """The scan of this paper. One made from a PDF is also known by its folder's name, whatever its title."""
        paper = scan_of(record).paper
        same_id, same_title = self._index.sharing_an_id(paper), self._by_title.get(paper.folded_title)
        # A user's scan can hold a wrong id, and ours cannot. A paper's title may change between versions.
        if same_id and not (same_id.made or _surnames(same_id) == _surnames(paper) != []):
            same_id = None
        if same_title and ((same_title.authors and paper.authors) or are_namesakes(same_title, paper)):
            same_title = None
        named = (self._index.find(paper) or same_title) if record.title else None
        versions = (self.holding(Record(authors=record.authors, ids=(id,))) for id in record.versions)
        return (
            named
            or same_id
            or next(filter(None, versions), None)
            or (self._by_ending.get(fingerprint) if fingerprint else None)
        )

    def as_held(self, record: Record, held: Paper) -> Record:
        """The title and first author make a paper's identity and its address, so a new scan keeps the old one's."""
        old = record_of(held)
        if held.made and not held.authors and not self.story_of(held):
            return record.filled_from(old)
        same_first = _surnames(scan_of(record).paper) == _surnames(held)
        return replace(record.filled_from(old), title=old.title, authors=record.authors if same_first else old.authors)

    def put(self, data: dict[str, Any], prefix: str, fingerprint: str) -> Path:
        paper = _parsed(data).paper
        name = prefix + (f"{slugify(paper.title) or 'paper'}-{fingerprint}" if fingerprint else paper.slug)
        write_whole(path := self._new_path(name), _encoded(data))
        self._note(paper.at(path))
        return path

    def mark(self, held: Paper, status: str) -> Path:
        """Gives its scan a status. A paper of which only a story's copy is left gets a scan again."""
        content = held.path.read_bytes()
        if held.path in self._doubted:  # its audit may hold the error that was corrected
            content = _encoded({"paper": {k: v for k, v in decode(content)["paper"].items() if k != "abstract"}})
        content = with_status(content, status)
        path = held.path if self.has_file_of(held) else self._new_path(held.slug)
        hold_details(held)
        write_whole(path.resolve(), content)
        return path

    def story_of(self, held: Paper) -> Path | None:
        """The folder of the story or draft that covers it."""
        return copy.path.parent if (copy := self._covered.find(held)) else None

    def has_file_of(self, held: Paper) -> bool:
        """False for a story's copy, which is never rewritten."""
        return held.path in self._scans

    def replace(self, held: Paper, data: dict[str, Any]) -> Path | None:
        """Returns where the old scan is kept, since anyone may have edited it. None when it says the same."""
        old, new = held.path.read_bytes(), _parsed(data)
        if _substance(held, decode(old)) == _substance(new.paper, json.loads(new.content)):
            return None
        names = (held.path.with_name(f"replaced-{number}.bak") for number in count(1))
        kept = next(path for path in names if not path.exists())
        hold_details(held)
        write_whole(kept, old)
        write_whole(held.path, new.content)
        return kept

    def _new_path(self, name: str) -> Path:
        paths = (self._folder / (f"{name}-{n}" if n > 1 else name) / "scan.json" for n in count(1))
        self._scans.add(path := next(path for path in paths if not path.exists()))
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def _note(self, paper: Paper) -> None:
        self._index.add(paper)
        self._by_title.setdefault(paper.folded_title, paper)
        self._by_ending.setdefault(paper.path.parent.name.rpartition("-")[2], paper)


def is_less(data: dict[str, Any], held: Paper) -> bool:
    """Whether a new scan rests on less than the one held: on no audit, or on less of the paper."""

    def depth(paper: Paper) -> tuple[bool, int]:
        return paper.audited or bool(paper.findings), _READ.get(paper.made.read if paper.made else "", 2)

    new = _parsed(data).paper
    return depth(new) < depth(held) or bool(held.score and not new.score)


@lru_cache(maxsize=1)
def scan_of(record: Record) -> Scan:
    """Its details as a scan, to compare with others."""
    return _parsed(replace(record, title=record.title or "?").as_scan())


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


def _parsed(data: dict[str, Any]) -> Scan:
    try:
        return parse_scan(Path("scan.json"), _encoded(data))
    except BroadsheetError as error:
        raise Refusal(f"gives no usable scan: {error.problems[0].message}") from None


def _substance(paper: Paper, data: dict[str, Any]) -> object:
    """A scan but for its date, and the form in which its details were typed."""
    made = paper.made and paper.made._replace(on="")
    rest = {key: value for key, value in data.items() if key not in ("paper", "abstract", "made")}
    return replace(record_of(paper), name=""), made, rest


def _encoded(data: dict[str, Any]) -> bytes:
    return f"{json.dumps(data, ensure_ascii=False, indent=2)}\n".encode(errors="replace")


def _surnames(paper: Paper) -> list[str]:
    """Of the first author, as its identity has it."""
    return [paper.identity.rpartition("|")[2]] if paper.authors else []
