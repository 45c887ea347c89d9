"""Find scan files at any depth under the scan folders."""

import os
import re
import stat
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from generator.base.errors import Problem
from generator.base.files import digest_of
from generator.base.seen import Seen
from generator.base.workers import Workers
from generator.scans.jsonfile import MAX_BYTES

_SCAN = re.compile(r"scan(?:-v([0-9]{1,6}))?\.json", re.I)
_JSON = re.compile(r"[^.].*\.json(?:\.txt)?", re.I)
_OPENING = re.compile(rb'"paper"\s*:\s*{\s*"(title|authors)"')
# These open as a scan does, and are none: a first pass at a paper, and a second rating of it.
_NEIGHBOURS = frozenset({"triage.json", "calibration.json"})
_STRAY = "looks like a scan, but is not read. Name it scan.json, in a folder of its own."


@dataclass
class Found:
    scans: dict[Path, bytes] = field(default_factory=dict)
    """One file a folder, in the order in which duplicates win, with its digest if it can be read."""
    superseded: list[Path] = field(default_factory=list)
    """Other versions beside a chosen file."""
    warnings: list[Problem] = field(default_factory=list)
    unopened: list[Problem] = field(default_factory=list)
    """Those of the warnings that are about a whole folder."""


class _Visit(NamedTuple):
    """What is in a folder. Names pass between processes far faster than paths do."""

    place: object
    """Which folder it really is."""
    versions: Sequence[str] = ()
    """Of its scan, the chosen one first. An empty name means that the folder is itself a file."""
    digest: bytes = b""
    subfolders: Sequence[str] = ()
    strays: Sequence[str] = ()
    fault: str = ""


def find_scans(folders: Sequence[Path], workers: Workers, seen: Seen | None = None) -> Found:
    """Links are followed, but each folder is entered once. Hidden folders are passed over.

    A file that is given in place of a folder is a scan, whatever its name.
    """
    found, entered, seen = Found(), set(), seen or Seen()

    def visits(paths: Sequence[Path]) -> list[tuple[Path, _Visit]]:
        made = seen.each("folders", paths, partial(workers.map, "Finding scans", _visit))
        return list(zip(paths, made, strict=True))[::-1]

    pending = visits(folders)
    while pending:
        folder, visit = pending.pop()
        if visit.place in entered:
            continue
        entered.add(visit.place)
        if visit.fault:
            found.unopened.append(Problem(folder, f"cannot be opened: {visit.fault}. Its scans are left out."))
            found.warnings.append(found.unopened[-1])
        if visit.versions:
            found.scans[folder / visit.versions[0]] = visit.digest
            found.superseded += [folder / name for name in visit.versions[1:]]
        found.warnings += [Problem(folder / name, _STRAY) for name in visit.strays]
        if visit.subfolders:
            pending += visits([folder / name for name in visit.subfolders])
    return found


def _visit(folder: Path) -> _Visit:
    """`scan.json` wins, then the highest version: later versions were rated by a smaller model."""
    try:
        status = folder.stat()
        # Some network and cloud drives number every file 0.
        place = status.st_dev, status.st_ino or folder.resolve()
        if stat.S_ISREG(status.st_mode):
            return _Visit(place, [""], digest_of(folder, MAX_BYTES))
        files, subfolders = _list(folder)
    except OSError as error:
        return _Visit(folder, fault=str(error.strerror))
    ranked = sorted((bool(m[1]), -int(m[1] or 0), name) for name in files if (m := _SCAN.fullmatch(name)))
    versions, strays = [name for _, _, name in ranked], []
    if len(files) > len(versions) and "story.md" not in files:
        others = [name for name in files if _JSON.fullmatch(name) and name not in versions]
        strays = [name for name in others if _looks_like_a_scan(folder / name)]
    digest = digest_of(f"{folder}/{versions[0]}", MAX_BYTES) if versions else b""
    return _Visit(place, versions, digest, [name for name in subfolders if not name.startswith(".")], strays)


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
