"""`broadsheet story`: one story from papers that an editor picked."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from pathlib import Path

from generator.base.errors import BroadsheetError, Problem
from generator.base.settings import FILE_NAME, Settings
from generator.base.workers import Workers
from generator.newspaper.build import Built
from generator.newspaper.compose import coverage_of, write_groups, writer_for
from generator.newspaper.folder import Newspaper, open_newspaper
from generator.planning.plan import Group, describe_group
from generator.scans.find import find_scans
from generator.scans.matching import NamedPapers, PaperIndex, named_apart
from generator.scans.paper import Scan
from generator.scans.read import read_scan, reread

MOST_PICKED = 8


def compose_picked(settings: Settings, paths: Sequence[Path], now: datetime, workers: Workers) -> Built:
    """One story from the given scans, however full the edition is."""
    newspaper = open_newspaper(settings, now, workers)
    if newspaper.archive.problems:
        raise BroadsheetError(*newspaper.archive.problems)
    group, writer = _picked_group(newspaper, paths, now), writer_for(settings, strict=False)
    written = write_groups(newspaper, [group], writer, now, settings.content, workers)
    return Built(newspaper, written, writer.remarks())


def _picked_group(newspaper: Newspaper, paths: Iterable[Path], now: datetime) -> Group:
    """The papers that an editor named, by scan file or by folder."""
    held, excluded = PaperIndex(newspaper.archive.copies()), NamedPapers(newspaper.settings.exclude)
    picked, scans, problems = PaperIndex(), list[Scan](), list[Problem]()
    for path in paths:
        try:
            found = list(_scans_at(path))
        except BroadsheetError as error:
            problems += error.problems
            continue
        for scan in found:
            paper = scan.paper
            if copy := held.find(paper):
                advice = f"To use it in another story, delete {copy.path.parent}"
                problems.append(Problem(paper.path, f"is in a story already. {advice}"))
            elif excluded.names(paper):
                problems.append(Problem(paper.path, f"is excluded in {FILE_NAME}. Remove it from that list first."))
            elif not picked.find(paper):
                picked.add(paper)
                scans.append(scan)
    if len(scans) > MOST_PICKED:
        problems.append(Problem(None, f"That is {len(scans)} papers, and a story takes at most {MOST_PICKED}."))
    if problems:
        raise BroadsheetError(*problems)
    scans = [reread(paper) for paper in named_apart((scan.paper for scan in scans), newspaper.archive.copies())]
    return describe_group(scans, newspaper.settings.sections, coverage_of(newspaper, now), newspaper.measure)


def _scans_at(path: Path) -> Iterator[Scan]:
    files = list(find_scans([path], Workers(1)).scans) if path.is_dir() else [path]
    if not files:
        raise BroadsheetError(Problem(path, "holds no scan.json."))
    return map(read_scan, files)
