"""Everything under `content/editions/` and `content/drafts/`, read and checked as a whole."""

import os
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from functools import partial
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from generator.base.errors import BroadsheetError, Problem
from generator.base.workers import Workers, workers_share_memory
from generator.scans.matching import PaperIndex
from generator.scans.paper import Paper
from generator.stories.front_matter import parse_date
from generator.stories.read import is_rejected, read_sources, read_story
from generator.stories.story import EARLIER, STORY_FILE, Story, running_order

EDITIONS = "editions"
DRAFTS = "drafts"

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

    def with_edits(self, folders: Collection[Path], now: datetime) -> "Archive | None":
        """With some stories read again, or None unless each folder is a story with the same id and copies."""
        fresh = {}
        for old in (story for story in (*self.stories, *self.drafts) if story.folder in folders):
            new = _read_folder(now, {}, (old.folder, None if old.status == "draft" else old.date))
            if isinstance(new, Story) and (new.id, new.sources) == (old.id, old.sources):
                fresh[old.folder] = new
        if self.problems or len(fresh) < len(folders):
            return None
        stories, drafts = ([fresh.get(story.folder, story) for story in each] for each in (self.stories, self.drafts))
        return replace(self, stories=sorted(stories, key=running_order), drafts=sorted(drafts, key=running_order))

    def copies(self) -> Iterator[Paper]:
        """Every scan that a folder covers. A copy's folder is `paper.path.parent`."""
        for story in (*self.stories, *self.drafts):
            yield from story.sources.values()
        yield from self.spiked


class _Sent(NamedTuple):
    """A story on its way from a worker. A copy of a known scan travels as its digest, far lighter than its card."""

    story: Story
    copies: dict[str, Paper | tuple[bytes, Path]]
    """All that it cites. Those of `earlier` are last."""
    own: int

    @classmethod
    def of(cls, story: Story, known: Mapping[bytes, Paper]) -> "_Sent":
        light = {
            key for key, copy in story.cited.items() if copy.digest in known and known[copy.digest].slug == copy.slug
        }
        copies = {key: (copy.digest, copy.path) if key in light else copy for key, copy in story.cited.items()}
        return cls(replace(story, sources={}, earlier={}), copies, len(story.sources))

    def received(self, known: Mapping[bytes, Paper]) -> Story:
        copies = [
            (key, copy if isinstance(copy, Paper) else known[copy[0]]._replace(path=copy[1]))
            for key, copy in self.copies.items()
        ]
        return replace(self.story, sources=dict(copies[: self.own]), earlier=dict(copies[self.own :]))


def read_archive(content: Path, now: datetime, workers: Workers, papers: Iterable[Paper] = ()) -> Archive:
    """`now` stands in as the date of drafts. `papers` that have been read already save parsing their copies."""
    archive = Archive()
    folders: list[tuple[Path, date | None]] = []
    for edition in _subfolders(content / EDITIONS):
        day = parse_date(edition.name)
        if day is None or day.isoformat() != edition.name or (edition / STORY_FILE).exists():
            advice = "is not an edition. A story lives in a folder such as editions/2026-06-29/its-slug/."
            archive.problems.append(Problem(edition, advice))
        else:
            folders += [(folder, day) for folder in _subfolders(edition)]
    folders += [(folder, None) for folder in _subfolders(content / DRAFTS)]

    stories = []
    # A result that is kept must not lean on scans, which may have gone when it is next used.
    shares = folders and workers.kept is None and workers_share_memory()
    known = {paper.digest: paper for paper in papers} if shares else {}
    for result in workers.read("Reading stories", partial(_read_folder, now, known), folders, itemgetter(0)):
        if isinstance(result, BroadsheetError):
            archive.problems.extend(result.problems)
        elif isinstance(result, list):
            archive.spiked.extend(result)
        else:
            stories.append(result.received(known) if isinstance(result, _Sent) else result)
    archive.add(stories)
    archive.problems.extend(_repeats([*archive.stories, *archive.drafts]))
    return archive


def _subfolders(folder: Path) -> list[Path]:
    if not folder.is_dir():
        return []
    with os.scandir(folder) as entries:
        names = [entry.name for entry in entries if entry.is_dir() and not entry.name.startswith(".")]
    return [folder / name for name in sorted(names)]


def _read_folder(
    now: datetime, known: Mapping[bytes, Paper], place: tuple[Path, date | None]
) -> Story | _Sent | list[Paper] | BroadsheetError:
    folder, edition = place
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
            story = read_story(folder, "draft", now.date(), undated=now, known=known)
        else:
            story = read_story(folder, "published", edition, known=known)
        return _Sent.of(story, known) if known else story
    except BroadsheetError as error:
        return error
    except OSError as error:
        return BroadsheetError(Problem(folder, f"cannot be opened: {error.strerror}."))


def _repeats(stories: list[Story]) -> Iterator[Problem]:
    index, ids = PaperIndex(), dict[str, Story]()
    for story in stories:
        faults = []
        for paper in story.sources.values():
            if first := index.find_by_name(paper):
                advice = f"Delete one of the two, or move the copy to {EARLIER}/ in the story that follows it up."
                faults.append(f'covers "{paper.title}", which {first.path} also holds. {advice}')
            index.add(paper)
        if (other := ids.setdefault(story.id, story)) is not story and not faults:
            faults.append(f"has the same id as {other.path}, so feed readers would hide one. Change this one's id.")
        yield from (Problem(story.path, fault, 1) for fault in faults)
