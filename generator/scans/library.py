"""Every paper under the scan folders, once each, and the fate of the files that gave none."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from generator.base.errors import BroadsheetError, Problem
from generator.base.workers import Workers
from generator.scans.find import find_scans
from generator.scans.identity import PaperIndex
from generator.scans.paper import Paper
from generator.scans.read import read_scan


@dataclass(frozen=True)
class Library:
    papers: list[Paper] = field(default_factory=list)
    twins: list[tuple[Paper, Paper]] = field(default_factory=list)
    """Each duplicate, and the paper that is used instead."""
    superseded: list[Path] = field(default_factory=list)
    skipped: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    unopened: list[Problem] = field(default_factory=list)
    """Folders that are missing or could not be read. They are among the warnings too."""

    @property
    def duplicates(self) -> list[Path]:
        return [duplicate.path for duplicate, _ in self.twins]


def read_library(folders: Sequence[Path], workers: Workers) -> Library:
    found = find_scans(folders)
    library, index = (
        Library(superseded=found.superseded, warnings=found.warnings, unopened=found.unopened),
        PaperIndex(),
    )
    for result in workers.read("Reading scans", _read_card, found.scans, Path):
        if isinstance(result, Problem):
            library.skipped.append(result)
            continue
        paper, warnings = result
        if first := index.find(paper):
            library.twins.append((paper, first))
            library.warnings.append(Problem(paper.path, f"is the same paper as {first.path}, which is used instead."))
            continue
        library.warnings.extend(Problem(paper.path, warning) for warning in warnings)
        if other := index.sharing_an_id(paper):
            message = f"has the arXiv id or DOI of {other.path} but another title. Both are kept; one id is wrong."
            library.warnings.append(Problem(paper.path, message))
        index.add(paper)
        library.papers.append(paper)
    return library


def _read_card(path: Path) -> tuple[Paper, tuple[str, ...]] | Problem:
    try:
        scan = read_scan(path)
    except BroadsheetError as error:
        return error.problems[0]
    return scan.paper, scan.warnings
