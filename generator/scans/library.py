"""Every paper under the scan folders, once each, and the fate of the files that gave none."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from generator.base.errors import BroadsheetError, Problem
from generator.base.memory import do_not_keep, remembered
from generator.base.seen import Seen
from generator.base.workers import Workers
from generator.scans.find import find_scans
from generator.scans.matching import PaperIndex, named_apart
from generator.scans.paper import Paper
from generator.scans.read import read_copy

_NOWHERE = Path()


class Catalogued(NamedTuple):
    """What is kept of a `Scan`."""

    paper: Paper
    warnings: tuple[str, ...]
    fault: str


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
    faulty: list[tuple[Paper, Problem]] = field(default_factory=list)
    """Those of the skipped that could be read in part."""

    @property
    def duplicates(self) -> list[Path]:
        return [duplicate.path for duplicate, _ in self.twins]

    @property
    def passed_over(self) -> list[Problem]:
        """For each other version of a scan, which file is used."""
        used = {paper.path.parent: paper.path.name for paper in self.papers} if self.superseded else {}
        advice = "is not read, because {} beside it is used. To use this one, remove that."
        return [Problem(path, advice.format(used[path.parent])) for path in self.superseded if path.parent in used]

    def beside(self, covered: Iterable[Paper]) -> "Library":
        """As it stands beside the copies that stories hold. They keep their slugs, and their scans are not skipped."""
        copies = list(covered)
        index = PaperIndex(copies if self.faulty else ())
        spared = {problem: paper for paper, problem in self.faulty if index.find(paper)}
        return replace(
            self,
            papers=list(named_apart([*self.papers, *spared.values()], copies)),
            skipped=[problem for problem in self.skipped if problem not in spared],
            warnings=[*self.warnings, *spared],
        )


def read_library(folders: Sequence[Path], workers: Workers, seen: Seen | None = None) -> Library:
    def read(paths: list[Path]) -> Iterator[Catalogued | Problem]:
        return read_cards(paths, [found.scans[path] for path in paths], workers)

    seen = seen or Seen()
    found, index = find_scans(folders, workers, seen), PaperIndex()
    library = Library(superseded=found.superseded, warnings=found.warnings, unopened=found.unopened)
    for result in seen.each("scans", list(found.scans), read):
        if isinstance(result, Problem):
            library.skipped.append(result)
            continue
        paper, warnings, fault = result
        if fault:
            library.skipped.append(Problem(paper.path, fault))
            library.faulty.append((paper, library.skipped[-1]))
            continue
        if first := index.find(paper):
            library.twins.append((paper, first))
            library.warnings.append(Problem(paper.path, f"is the same paper as {first.path}, which is used instead."))
            continue
        library.warnings.extend(Problem(paper.path, warning) for warning in warnings)
        if other := index.sharing_an_id(paper):
            message = f"has an id of {other.path} but another title. Both are kept; one id is wrong."
            library.warnings.append(Problem(paper.path, message))
        index.add(paper)
        library.papers.append(paper)
    return library


def read_cards(paths: Sequence[Path], digests: Sequence[bytes], workers: Workers) -> Iterator[Catalogued | Problem]:
    """A file that has been read before, under any name, is not parsed again."""
    keys = [digest or os.fsencode(path) for path, digest in zip(paths, digests, strict=True)]
    cards = remembered("Reading scans", _read_card, list(zip(paths, keys, strict=True)), keys, workers)
    for path, card in zip(paths, cards, strict=True):
        yield replace(card, path=path) if isinstance(card, Problem) else Catalogued(card[0].at(path), *card[1:])


def _read_card(file: tuple[Path, bytes]) -> Catalogued | Problem:
    try:
        scan = read_copy(file[0])
    except BroadsheetError as error:
        do_not_keep()
        return error.problems[0]
    if scan.paper.digest != file[1]:
        do_not_keep()
    return Catalogued(scan.paper.at(_NOWHERE), scan.warnings, scan.fault)
