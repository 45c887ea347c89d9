"""A newspaper's folder, read whole: its scans, stories and pages, and where each paper stands."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from generator.base.errors import BroadsheetError, Problem
from generator.base.seen import Seen
from generator.base.settings import FILE_NAME, Settings
from generator.base.workers import Workers
from generator.meaning.measure import Measure
from generator.newspaper.edit_checks import hold_faulty_drafts, shared_positions
from generator.planning.interests import misspelt
from generator.rendering.shared.site import Site
from generator.scans.library import Library, read_library
from generator.scans.matching import NamedPapers, index_of, matches
from generator.scans.paper import Paper
from generator.stories.archive import Archive, read_archive
from generator.stories.pages import Page, read_pages
from generator.stories.story import Story
from generator.stories.subjects import Subjects, read_subjects

_FIRST_SCAN = (
    "Make one with: broadsheet add ARXIV-ID-OR-PDF. "
    "Or put a scan.json in a folder there, name another folder with --scans, or try: broadsheet init DIR --samples"
)


@dataclass(frozen=True)
class Newspaper:
    settings: Settings
    library: Library
    archive: Archive
    pages: list[Page]
    subjects: Subjects
    problems: list[Problem]
    """Faults that stop a build."""
    warnings: list[Problem]
    measure: Measure

    def site(self, stories: Sequence[Story]) -> Site:
        return Site(self.settings, stories, self.library.papers, self.pages, self.subjects)

    def require_sound(self) -> None:
        if self.problems:
            raise BroadsheetError(*self.problems)


@dataclass(frozen=True)
class Fates:
    """Each paper of the library, once. There is no ledger: a paper waits when no story folder holds it."""

    published: list[Paper] = field(default_factory=list)
    drafted: list[Paper] = field(default_factory=list)
    waiting: list[Paper] = field(default_factory=list)
    kept_out: list[Problem] = field(default_factory=list)
    """By an editor's choice, so they fail nothing."""


def open_newspaper(settings: Settings, now: datetime, workers: Workers, seen: Seen | None = None) -> Newspaper:
    """Reads everything and raises nothing, so that all problems can be reported together."""
    # Git keeps no empty folder, so the usual one may be missing from a sound newspaper.
    folders = tuple(folder for folder in settings.scans if folder.exists() or folder != settings.root / "scans")
    library = (seen or Seen()).whole(folders, lambda: read_library(folders, workers, seen))
    archive = read_archive(settings.content, now, workers, library.papers, seen)
    library = library.beside(archive.copies())
    pages, page_problems = read_pages(settings.content)
    subjects, address_problems, unread = read_subjects(settings.content, [*archive.stories, *archive.drafts])
    # Stories come first, because a build prints only the first few warnings.
    warnings = [
        *hold_faulty_drafts(archive, settings.exclude, workers),
        *(slip for story in archive.stories if not story.withdrawn for slip in story.slips),
        *shared_positions(archive.stories),
        *_odd_dates(archive, now),
        *_lost_corrections(library, archive),
        *_idle_entries(settings, library, archive),
        *misspelt(settings, (f"{paper.title} {paper.findings} {paper.abstract}" for paper in library.papers)),
        *unread,
        *library.warnings,
    ]
    settings = replace(settings, exclude=(*settings.exclude, *_excluded_twins(settings, library)))
    problems = [
        *archive.problems,
        *page_problems,
        *address_problems,
        *_excluded_but_covered(settings, library, archive),
    ]
    if not library.papers and (library.skipped or not (archive.stories or archive.drafts or archive.problems)):
        places = ", ".join(str(folder.resolve()) for folder in settings.scans)
        if settings.follow.anything and not library.skipped:
            advice = "Run broadsheet fetch or, if that chose nothing, widen what you follow or your interests."
            warnings.append(Problem(None, f"No scans yet. {advice}"))
        else:
            found = f"No scan in {places} could be read." if library.skipped else f"No scans in {places}. {_FIRST_SCAN}"
            problems += [*library.warnings, *library.skipped, Problem(None, found)]
    measure = Measure(settings.embeddings, workers.progress)
    return Newspaper(settings, library, archive, pages, subjects, problems, warnings, measure)


def fates_of(newspaper: Newspaper) -> Fates:
    archive, fates = newspaper.archive, Fates()
    papers, excluded = tuple(newspaper.library.papers), NamedPapers(newspaper.settings.exclude)
    published = {copy.path for story in archive.stories for copy in story.sources.values()}
    drafted = {copy.path for draft in archive.drafts for copy in draft.sources.values()}
    for paper, copy in zip(papers, matches(papers, tuple(archive.copies())), strict=True):
        if excluded.names(paper):
            fates.kept_out.append(Problem(paper.path, f"is excluded in {FILE_NAME}."))
        elif copy is None:
            fates.waiting.append(paper)
        elif copy.path in published:
            fates.published.append(paper)
        elif copy.path in drafted:
            fates.drafted.append(paper)
        else:
            fates.kept_out.append(Problem(paper.path, f"is kept out by {copy.path.parent}, which has no story.md."))
    return fates


def _excluded_twins(settings: Settings, library: Library) -> list[str]:
    """An entry may match only the duplicate of a paper, as when one of two scans has the arXiv id."""
    excluded = NamedPapers(settings.exclude)
    return [used.title for duplicate, used in library.twins if excluded.names(duplicate) and not excluded.names(used)]


def _odd_dates(archive: Archive, now: datetime) -> Iterator[Problem]:
    """A mistyped year would date the feeds. A day's grace allows for time zones."""
    grace = timedelta(days=1)
    for story in archive.stories:
        for day, _ in story.corrections:
            if not story.date - grace <= day <= now.date() + grace:
                when = "before the story" if day < story.date else "in the future"
                yield Problem(story.path, f"has a correction dated {day}, which is {when}. Check the date.")


def _lost_corrections(library: Library, archive: Archive) -> Iterator[Problem]:
    """A story's copy of a scan is never mended, so it may not be fit to stand in for a scan that has gone."""
    for story in (story for story in archive.stories if story.corrections and not story.withdrawn):
        for copy in story.sources.values():
            if not index_of(library.papers).find(copy):
                shown = "No earlier copy is shown" if story.doubts_copies else "The site shows this story's copy"
                fault = f'has a correction, but "{copy.title}" has no scan. {shown}.'
                fix = f"Put the mended scan back or, if it was right, copy {copy.path.name} to scans/NAME/scan.json."
                yield Problem(story.path, f"{fault} {fix}")


def _excluded_but_covered(settings: Settings, library: Library, archive: Archive) -> Iterator[Problem]:
    if not settings.exclude:
        return
    excluded, current = NamedPapers(settings.exclude), index_of(library.papers)
    for story in (*archive.stories, *archive.drafts):
        fix = "Delete the draft's folder" if story.status == "draft" else 'Add "withdrawn: REASON" to the story'
        for copy in story.sources.values():
            if not story.withdrawn and (excluded.names(copy) or excluded.names(current.find(copy) or copy)):
                yield Problem(story.path, f'covers "{copy.title}", which {FILE_NAME} excludes. {fix} first.', 1)


def _idle_entries(settings: Settings, library: Library, archive: Archive) -> Iterator[Problem]:
    """A mistyped entry would otherwise leave its paper on the site, or in the queue, without a word."""
    for key, entries in (("exclude", settings.exclude), ("first", settings.first)):
        if not entries:
            continue
        named = NamedPapers(entries)
        papers = (*library.papers, *(duplicate for duplicate, _ in library.twins), *archive.copies())
        used = {entry for paper in papers for entry in named.names(paper)}
        path = settings.root / FILE_NAME
        for entry in entries:
            if entry not in used:
                fix = " If its paper has no scan yet, give it to: broadsheet add" if key == "first" else ""
                yield Problem(path, f'{key} has "{entry}", which is no paper\'s arXiv id, DOI or whole title.{fix}')
