"""The citation check on stories that editors have changed: it holds a signed draft, and warns of a published story."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from generator.base.errors import BroadsheetError, Problem
from generator.base.workers import Workers
from generator.stories.archive import Archive
from generator.stories.cited import cited_sentences
from generator.stories.read import read_cited
from generator.stories.story import Story
from generator.writing.citation_check import CitationCheck

_MOST_RECHECKED = 40


def citation_faults(stories: list[Story], workers: Workers) -> list[list[Problem]]:
    return workers.read("Checking citations", _faults, stories, lambda story: story.folder)


def _faults(story: Story) -> list[Problem]:
    try:
        citations = CitationCheck(read_cited(story))
    except BroadsheetError as error:  # a copy has gone since the story was read
        return list(error.problems)
    return [
        Problem(story.path, f"citation check: {fault}. Mend the sentence or its citation, or leave it uncited.", line)
        for line, sentence in cited_sentences(story)
        for fault in citations.faults(sentence)
    ]


def hold_faulty_drafts(archive: Archive, workers: Workers) -> Iterator[Problem]:
    """Take the signature off each draft with a slip in it, in memory only, and say why."""
    edited = [draft for draft in archive.drafts if draft.reviewed_by and draft.edited]
    faults = dict(zip((draft.folder for draft in edited), citation_faults(edited, workers), strict=True))
    for place, draft in enumerate(archive.drafts):
        if draft.reviewed_by and (draft.slips or faults.get(draft.folder)):
            archive.drafts[place] = replace(draft, reviewed_by="", held=True)
            yield Problem(draft.path, "is signed, but is held until this is mended:")
        yield from (*draft.slips, *faults.get(draft.folder, ()))


def published_faults(archive: Archive, workers: Workers) -> list[Problem]:
    return [fault for faults in citation_faults(lately_edited(archive.stories), workers) for fault in faults]


def lately_edited(stories: Iterable[Story]) -> list[Story]:
    """As many as are quick to check. A story with no checksum may have been edited, and takes any room that is left."""
    edited = [story for story in stories if story.edited and not story.withdrawn]
    return sorted(edited, key=lambda story: (bool(story.checksum), story.saved), reverse=True)[:_MOST_RECHECKED]
