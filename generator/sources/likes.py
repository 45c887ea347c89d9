"""What `like` and `less` name. A library is private, so all that is ever said of an entry is where it stands."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path

from generator import __version__
from generator.base.cache import Cache
from generator.base.errors import BroadsheetError, Problem
from generator.base.settings import FILE_NAME, Settings, Typed, path_in
from generator.identity.folding import fold_title
from generator.scans.identifiers import Id
from generator.sources.arguments import MAX_LIST_BYTES, entries_of
from generator.sources.bibliographies import RecordOrProblem, is_there
from generator.sources.lookup import Lookup
from generator.sources.pasted_ids import records_in
from generator.sources.records import Record

MOST_ENTRIES = 10_000

# Where an entry starts in BibTeX, RIS, PubMed's, EndNote's or Web of Science's format, or has its title in CSL.
_ENTRY = re.compile(rb'(?mi)^[ \t]*@(?!string|comment|preamble)\w+\s*[{(]|^(?:TY +-|PMID-|%0 |PT \w\s*$)|"title"\s*:')
_NO_PHRASE = re.compile(r"^\d+\.\d|://|\.(?:bib|ris|json|txt|nbib|enw|pdf)$", re.I)


@dataclass
class Likes:
    """Each record is named for its place, as "library.bib:12"."""

    liked: list[Record] = field(default_factory=list)
    unwanted: list[Record] = field(default_factory=list)
    unwanted_phrases: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    is_partial: bool = False
    """A service that knows some of the ids could not be used."""

    def others(self, records: Iterable[Record]) -> list[Record]:
        """Those that are not named: the reader has them already, and they are not to be made public."""
        named = {key for own in (*self.liked, *self.unwanted) for key in (fold_title(own.title), *own.ids)}
        return [record for record in records if named.isdisjoint((fold_title(record.title), *record.ids))]


def read_likes(settings: Settings, lookup: Lookup, cache: Cache) -> Likes:
    likes, path = Likes(), settings.root / FILE_NAME
    for key, typed, papers in (("like", settings.like, likes.liked), ("less", settings.less, likes.unwanted)):
        entries: list[RecordOrProblem] = []
        for text, line in _apart(settings.root, typed):
            if is_there(named := path_in(settings.root, text)):
                entries += _remembered(named, cache)
            elif records := records_in(text, f"{path}:{line}"):
                entries += records
            elif key == "less" and not _NO_PHRASE.search(text):
                likes.unwanted_phrases.append(text)
            else:
                hint = "Check its spelling" if _NO_PHRASE.search(text) else "A phrase belongs under interests"
                entries.append(Problem(path, f"an entry of {key} is no file, id or DOI. {hint}.", line))
        _refuse_past_limit(path, sum(isinstance(entry, Record) for entry in entries))
        likes.warnings += [entry for entry in entries if isinstance(entry, Problem)]
        papers += _with_titles([entry for entry in entries if isinstance(entry, Record)], lookup, likes)
    return likes


def read_bibliography(path: Path) -> list[RecordOrProblem]:
    """Its entries, each with no more than its place, title, abstract and ids."""
    if not path.is_file() or path.suffix.lower() == ".pdf":
        return [Problem(path, "is not a bibliography. Export one as BibTeX, RIS or CSL JSON.")]
    with path.open("rb") as file:
        _refuse_past_limit(path, len(_ENTRY.findall(file.read(MAX_LIST_BYTES))))
    entries = [_discreet(entry, path) for entry in entries_of([str(path)])]
    _refuse_past_limit(path, sum(isinstance(entry, Record) for entry in entries))
    return entries


def _discreet(entry: RecordOrProblem, path: Path) -> RecordOrProblem:
    if isinstance(entry, Problem):
        quotes = '"' in entry.message
        return replace(entry, message="this entry cannot be read. Mend it, or export it again.") if quotes else entry
    place = entry.name if entry.name.startswith(str(path)) else str(path)
    if not (entry.title or entry.ids):
        return Problem(None, f"{place}: this entry has no title, id or DOI.")
    return Record(place, entry.title, ids=entry.ids, abstract=entry.abstract)


def _refuse_past_limit(path: Path, entries: int) -> None:
    if entries > MOST_ENTRIES:
        advice = "Export one collection, or the last few years."
        raise BroadsheetError(Problem(path, f"names {entries:,} papers, and the limit is {MOST_ENTRIES:,}. {advice}"))


def _apart(root: Path, typed: tuple[Typed, ...]) -> Iterator[Typed]:
    """A list that was typed without its brackets is still a list."""
    for text, line in typed:
        parts = [text] if is_there(path_in(root, text)) else text.split(", ")
        yield from (Typed(part, line) for part in parts if part)


def _remembered(path: Path, cache: Cache) -> list[RecordOrProblem]:
    """Reading the TeX of a large library takes longer than all the rest of a day's choice."""
    if not path.is_file() or path.stat().st_size > MAX_LIST_BYTES:
        return read_bibliography(path)
    key = f"library {__version__} {path} {sha256(path.read_bytes()).hexdigest()}"
    if kept := cache.get(key):
        records = [
            Record(name, title, ids=tuple(Id(*id) for id in ids), abstract=text) for name, title, ids, text in kept[0]
        ]
        return [*records, *(Problem(path if named else None, message, line) for named, message, line in kept[1])]
    entries = read_bibliography(path)
    rows = [(entry.name, entry.title, entry.ids, entry.abstract) for entry in entries if isinstance(entry, Record)]
    cache.put(
        key, [rows, [(bool(each.path), each.message, each.line) for each in entries if isinstance(each, Problem)]]
    )
    return entries


def _with_titles(records: list[Record], lookup: Lookup, likes: Likes) -> Iterator[Record]:
    """A service is asked only about an entry that has nothing but an id."""
    known, outages = lookup.details([record.ids[0] for record in records if not record.title])
    likes.is_partial |= bool(outages)
    for record in records:
        if record.title or record.ids[0] in known:
            yield record if record.title else record.filled_from(known[record.ids[0]])
        else:
            fault = "could not be looked up today" if outages else "is known to no service. Check it"
            likes.warnings.append(Problem(None, f"{record.name}: this id {fault}."))
