"""The citation check on stories that editors have changed: it holds a signed draft, and warns of a published story."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from generator.base.errors import BroadsheetError, Problem
from generator.base.memory import remembered
from generator.base.settings import FILE_NAME
from generator.base.workers import Workers
from generator.scans.matching import NamedPapers, index_of
from generator.stories.archive import Archive
from generator.stories.cited import cited_sentences
from generator.stories.read import read_cited
from generator.stories.story import Story, checksum_of
from generator.writing.citation_check import CitationCheck

_MOST_RECHECKED = 40


def citation_faults(stories: list[Story], workers: Workers) -> list[list[Problem]]:
    return remembered("Checking citations", _faults, stories, workers=workers)


def _faults(story: Story) -> list[Problem]:
    try:
        citations = CitationCheck(read_cited(story))
    except BroadsheetError as error:  # a copy has gone since the story was read
        return list(error.problems)
    return [
        Problem(story.path, f"citation check: {fault}. Mend the sentence or its citation, or leave it uncited.", line)
        for line, sentence in cited_sentences(story)
        if checksum_of(sentence.text) not in story.excused
        for fault in citations.faults(sentence)
    ]


def hold_faulty_drafts(archive: Archive, exclude: Sequence[str], workers: Workers) -> Iterator[Problem]:
    """Take the signature off each draft with a slip in it, in memory only, and say why."""
    edited = [draft for draft in archive.drafts if draft.reviewed_by and draft.edited]
    faults = dict(zip((draft.folder for draft in edited), citation_faults(edited, workers), strict=True))
    lost = list(lost_earlier(archive, exclude, [draft for draft in archive.drafts if draft.reviewed_by]))
    for place, draft in enumerate(archive.drafts):
        found = [*draft.slips, *faults.get(draft.folder, ()), *(fault for fault in lost if fault.path == draft.path)]
        if draft.reviewed_by and found:
            archive.drafts[place] = replace(draft, reviewed_by="", held=True)
            yield Problem(draft.path, "is signed, but is held until its mistakes are mended.")
        yield from found


def lost_earlier(archive: Archive, exclude: Sequence[str], stories: list[Story]) -> Iterator[Problem]:
    """Follow-ups that lean on a paper which the newspaper no longer stands by."""
    if not any(story.earlier for story in stories):
        return
    covering = {copy.path: story for story in archive.stories for copy in story.sources.values()}
    copies, excluded = index_of(archive.copies()), NamedPapers(exclude)
    for story in stories:
        for paper in story.earlier.values():
            first = covering.get(copy.path) if (copy := copies.find(paper)) else None
            if excluded.names(paper):
                fate = f"which {FILE_NAME} excludes"
            elif first is None:
                fate = "which no published story covers"
            elif first.withdrawn:
                fate = f"whose story {first.folder} has been withdrawn"
            else:
                continue
            redraft = "Delete the draft's folder, and the next build writes it afresh"
            fix = redraft if story.status == "draft" else "See if it needs correcting"
            yield Problem(story.path, f'follows up "{paper.title}", {fate}. {fix}.')


def shared_positions(stories: Iterable[Story]) -> Iterator[Problem]:
    """`stories` are in running order, where a tie goes by the folders' names."""
    for first, second in pairwise(story for story in stories if story.position and not story.withdrawn):
        if (first.date, first.position) == (second.date, second.position):
            message = f"has position {second.position}, as has {first.slug}, which stays ahead of it."
            yield Problem(second.path, f"{message} Give each its own number. Position 0 leads the edition.")


def published_faults(archive: Archive, workers: Workers) -> list[Problem]:
    return [fault for faults in citation_faults(lately_edited(archive.stories), workers) for fault in faults]


def lately_edited(stories: Iterable[Story]) -> list[Story]:
    """As many as are quick to check. A story with no checksum may have been edited, and takes any room that is left."""
    edited = [story for story in stories if story.edited and not story.withdrawn]
    return sorted(edited, key=lambda story: (bool(story.checksum), _saved(story)), reverse=True)[:_MOST_RECHECKED]


def _saved(story: Story) -> float:
    try:
        return story.path.stat().st_mtime
    except OSError:  # it has gone since it was read
        return 0
