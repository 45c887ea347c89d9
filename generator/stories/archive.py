"""Everything under `content/editions/` and `content/drafts/`, read and checked as a whole."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from functools import lru_cache, partial
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from generator.base.errors import BroadsheetError, Problem
from generator.base.files import digest_of
from generator.base.memory import do_not_keep, remembered
from generator.base.seen import Seen
from generator.base.workers import Workers
from generator.scans.jsonfile import MAX_BYTES
from generator.scans.library import Catalogued, read_cards
from generator.scans.matching import PaperIndex
from generator.scans.paper import Paper
from generator.scans.read import read_copy
from generator.stories.front_matter import parse_date
from generator.stories.namesakes import as_published
from generator.stories.read import is_rejected, read_sources, read_story
from generator.stories.story import EARLIER, STORY_FILE, Story, copy_name, running_order

EDITIONS = "editions"
DRAFTS = "drafts"

_READ = (".json", STORY_FILE)
_SLUG = re.compile(r"[a-z0-9][a-z0-9_-]*")


@dataclass(frozen=True)
class Archive:
    stories: list[Story] = field(default_factory=list)
    """Oldest edition first, then by position."""
    drafts: list[Story] = field(default_factory=list)
    spiked: list[Paper] = field(default_factory=list)
    """Copies in folders whose `story.md` an editor deleted or rejected. Their papers stay out of every story."""
    problems: list[Problem] = field(default_factory=list)

    def add(self, stories: Iterable[Story]) -> None:
        for story in stories:
            (self.drafts if story.status == "draft" else self.stories).append(story)
        self.stories.sort(key=running_order)
        self.drafts.sort(key=running_order)

    def live(self) -> list[Story]:
        """The drafts, and the stories that are not withdrawn."""
        return [story for story in (*self.stories, *self.drafts) if not story.withdrawn]

    def copies(self) -> Iterator[Paper]:
        """Every scan that a folder covers. A copy's folder is `paper.path.parent`."""
        for story in (*self.stories, *self.drafts):
            yield from story.sources.values()
        yield from self.spiked


_Read = Story | list[Paper] | tuple[Problem, ...]
"""What a folder holds: a story, spiked papers or mistakes."""


class _Folder(NamedTuple):
    """All that a story is read from."""

    path: Path
    edition: date | None
    files: dict[str, bytes]
    """Each name in it and in `earlier/`, with a digest if it is the story or a copy."""


class _Kept(NamedTuple):
    """What is remembered of a folder."""

    story: Story | None
    """Without its folder and its copies."""
    sources: dict[str, bytes]
    """By key, the digest of each copy."""
    earlier: dict[str, bytes]
    problems: tuple[Problem, ...] = ()


def read_archive(
    content: Path, now: datetime, workers: Workers, papers: Iterable[Paper] = (), seen: Seen | None = None
) -> Archive:
    """`now` stands in as the date of drafts. `papers` that have been read already save parsing their copies."""
    archive = Archive()
    editions: dict[Path, date | None] = {}
    for edition in _subfolders(content / EDITIONS):
        day = parse_date(edition.name)
        if day is None or day.isoformat() != edition.name or (edition / STORY_FILE).exists():
            advice = "is not an edition. A story lives in a folder such as editions/2026-06-29/its-slug/."
            archive.problems.append(Problem(edition, advice))
        else:
            editions[edition] = day
    editions[content / DRAFTS] = None

    def read(unseen: list[Path]) -> list[list[_Read]]:
        held = [[(folder, editions[edition]) for folder in _subfolders(edition)] for edition in unseen]
        results = _read_folders(list(chain(*held)), now, {paper.digest: paper for paper in papers}, workers)
        return [list(islice(results, len(places))) for places in held]

    stories = []
    for result in chain(*(seen or Seen()).each("editions", list(editions), read)):
        if isinstance(result, Story):
            stories.append(result)
        elif isinstance(result, list):
            archive.spiked.extend(result)
        else:
            archive.problems.extend(result)
    archive.add(stories)
    archive.problems.extend(_repeats([*archive.stories, *archive.drafts]))
    return archive


def _subfolders(folder: Path) -> list[Path]:
    if not folder.is_dir():
        return []
    with os.scandir(folder) as entries:
        names = [entry.name for entry in entries if entry.is_dir() and not entry.name.startswith(".")]
    return [folder / name for name in sorted(names)]


def _read_folders(
    places: list[tuple[Path, date | None]], now: datetime, known: dict[bytes, Paper], workers: Workers
) -> Iterator[_Read]:
    """A copy shares its card with the scan that it is a copy of."""
    surveys = workers.map("Finding stories", _survey, places)
    folders = [_Folder(*place, survey) for place, survey in zip(places, surveys, strict=True)]
    others = {
        digest: folder.path / name
        for folder in folders
        for name, digest in folder.files.items()
        if digest and digest not in known and name != STORY_FILE
    }
    cards = read_cards(list(others.values()), list(others), workers)
    known |= {card.paper.digest: card.paper for card in cards if isinstance(card, Catalogued)}
    results = remembered("Reading stories", partial(_kept, now, known), folders, workers=workers)
    for folder, (story, sources, earlier, problems) in zip(folders, results, strict=True):
        copies = _copies(known, folder.path, sources)
        if story:
            followed = _copies(known, folder.path / EARLIER, earlier) if earlier else {}
            yield story.placed(folder.path, as_published(copies, story.id), followed)
        else:
            yield problems or list(copies.values())


def _survey(place: tuple[Path, date | None]) -> dict[str, bytes]:
    folder, names = place[0], []
    with suppress(OSError):  # reading it will say what is wrong
        names = sorted(os.listdir(folder))  # noqa: PTH208
        if EARLIER in map(str.lower, names) and (folder / EARLIER).is_dir():
            names += sorted(f"{EARLIER}/{path.name}" for path in (folder / EARLIER).iterdir())
    return {name: digest_of(f"{folder}/{name}", MAX_BYTES) if name.endswith(_READ) else b"" for name in names}


def _kept(now: datetime, known: Mapping[bytes, Paper], folder: _Folder) -> _Kept:
    result = _read_folder(now, known, folder.path, folder.edition)
    is_settled = folder.files.get(STORY_FILE) and _survey(folder[:2]) == folder.files
    if not (isinstance(result, Story) and folder.edition and is_settled):
        do_not_keep()
    if isinstance(result, tuple):
        return _Kept(None, {}, {}, result)
    if isinstance(result, list):
        return _Kept(None, {copy.path.stem: copy.digest for copy in result}, {})
    sources, earlier = ({key: it.digest for key, it in held.items()} for held in (result.sources, result.earlier))
    return _Kept(replace(result, folder=Path(), sources={}, earlier={}), sources, earlier)


def _copies(known: Mapping[bytes, Paper], folder: Path, digests: Mapping[str, bytes]) -> dict[str, Paper]:
    copies = {}
    for key, digest in digests.items():
        path = folder / copy_name(key)
        copies[key] = known[digest].at(path) if digest in known else read_copy(path).paper
    return copies


def _read_folder(now: datetime, known: Mapping[bytes, Paper], folder: Path, edition: date | None) -> _Read:
    try:
        if not (folder / STORY_FILE).exists():
            for stray in folder.glob("[Ss][Tt][Oo][Rr][Yy].[Mm]*"):
                if stray.suffix.lower() in (".md", ".txt", ".markdown"):
                    raise BroadsheetError(Problem(stray, f"is not read under this name. Rename it {STORY_FILE}."))
            return [scan.paper for scan in read_sources(folder, known).values()]
        if edition is None and is_rejected(folder, now):
            return [scan.paper for scan in read_sources(folder, known).values()]
        if not _SLUG.fullmatch(folder.name):
            raise BroadsheetError(Problem(folder, "is a story's URL. Name it with a-z, 0-9 and hyphens only."))
        if edition is None:
            return read_story(folder, "draft", now.date(), undated=now, known=known)
        return read_story(folder, "published", edition, known=known)
    except BroadsheetError as error:
        return error.problems
    except OSError as error:
        return (Problem(folder, f"cannot be opened: {error.strerror}."),)


def _repeats(stories: list[Story]) -> Iterator[Problem]:
    held, ids = _held_twice(tuple(copy for story in stories for copy in story.sources.values())), dict[str, Story]()
    advice = f"Delete one of the two, or move the copy to {EARLIER}/ in the story that follows it up."
    for story in stories:
        repeated = [copy for copy in story.sources.values() if copy in held]
        faults = [f'covers "{copy.title}", which {held[copy]} also holds. {advice}' for copy in repeated]
        if (other := ids.setdefault(story.id, story)) is not story and not faults:
            faults.append(f"has the same id as {other.path}, so feed readers would hide one. Change this one's id.")
        yield from (Problem(story.path, fault, 1) for fault in faults)


@lru_cache(maxsize=1)
def _held_twice(copies: tuple[Paper, ...]) -> dict[Paper, Path]:
    index, firsts = PaperIndex(), {}
    for copy in copies:
        if first := index.find_by_name(copy):
            firsts[copy] = first.path
        index.add(copy)
    return firsts
