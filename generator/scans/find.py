"""Find scan files at any depth under the scan folders."""

import os
import re
import stat
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from generator.base.errors import Problem
from generator.base.seen import Seen

_SCAN = re.compile(r"scan(?:-v([0-9]{1,6}))?\.json", re.I)
_JSON = re.compile(r"[^.].*\.json(?:\.txt)?", re.I)
_OPENING = re.compile(rb'"paper"\s*:\s*{\s*"(title|authors)"')
# These open as a scan does, and are none: a first pass at a paper, and a second rating of it.
_NEIGHBOURS = frozenset({"triage.json", "calibration.json"})


@dataclass
class Found:
    scans: list[Path] = field(default_factory=list)
    """One file a folder, in the order in which duplicates win."""
    superseded: list[Path] = field(default_factory=list)
    """Other versions beside a chosen file."""
    warnings: list[Problem] = field(default_factory=list)
    unopened: list[Problem] = field(default_factory=list)
    """Those of the warnings that are about a whole folder."""


def find_scans(folders: Iterable[Path], seen: Seen | None = None) -> Found:
    """Links are followed, but each folder is entered once. Hidden folders are passed over.

    A file that is given in place of a folder is a scan, whatever its name.
    """
    found, entered, seen = Found(), set(), seen or Seen()
    pending = list(folders)[::-1]
    while pending:
        [(place, here, subfolders)] = seen.each("folders", [pending.pop()], partial(map, _visit))
        if place not in entered:
            entered.add(place)
            for kind, items in vars(here).items():
                vars(found)[kind] += items
            pending += subfolders
    return found


def _visit(folder: Path) -> tuple[object, Found, list[Path]]:
    """Which folder it really is, what it holds itself, and its subfolders with the last first."""
    try:
        status = folder.stat()
        # Some network and cloud drives number every file 0.
        place = status.st_dev, status.st_ino or folder.resolve()
        if stat.S_ISREG(status.st_mode):
            return place, Found([folder]), []
        files, subfolders = _list(folder)
    except OSError as error:
        problem = Problem(folder, f"cannot be opened: {error.strerror}. Its scans are left out.")
        return folder, Found(warnings=[problem], unopened=[problem]), []
    _choose(folder, files, found := Found())
    return place, found, [folder / name for name in reversed(subfolders) if not name.startswith(".")]


def _list(folder: Path) -> tuple[list[str], list[str]]:
    files, subfolders = [], []
    with os.scandir(folder) as entries:
        for entry in entries:
            # DirEntry.is_dir raises on a link that points at itself; Path.is_dir does not.
            if Path(entry).is_dir() if entry.is_symlink() else entry.is_dir():
                subfolders.append(entry.name)
            else:
                files.append(entry.name)
    return sorted(files), sorted(subfolders)


def _choose(folder: Path, files: list[str], found: Found) -> None:
    """`scan.json` wins, then the highest version: later versions were rated by a smaller model."""
    versions = sorted((bool(m[1]), -int(m[1] or 0), name) for name in files if (m := _SCAN.fullmatch(name)))
    if versions:
        found.scans.append(folder / versions[0][2])
        found.superseded += [folder / name for _, _, name in versions[1:]]
    if len(files) > len(versions) and "story.md" not in files:
        advice = "looks like a scan, but is not read. Name it scan.json, in a folder of its own."
        others = [name for name in files if _JSON.fullmatch(name) and not _SCAN.fullmatch(name)]
        found.warnings += [Problem(folder / name, advice) for name in others if _looks_like_a_scan(folder / name)]


def _looks_like_a_scan(path: Path) -> bool:
    """A scan saved as `smith.json` or `scan (1).json` must not go missing without a word."""
    if path.name in _NEIGHBOURS:
        return False
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            opening = file.read(1000).replace(b"\0", b"")
    except OSError:
        return False
    return path.name.lower().startswith("scan.json") or bool(_OPENING.search(opening))
