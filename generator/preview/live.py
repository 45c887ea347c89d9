"""The newspaper in memory, kept up with its folder.

Nothing here knows which page needs what. A file is rendered when it is asked for, and what is kept goes by three
rules: a scan or story is read again if its files changed; the site's arrangement is worked out again unless only
words changed, and the next edition too if the change bears on it; and templates are compiled again after any change
outside `content/`.
"""

import gc
from collections.abc import Collection
from contextlib import ExitStack
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from generator.base.errors import BroadsheetError, Problem
from generator.base.settings import Settings, read_settings
from generator.base.workers import Workers
from generator.newspaper.check import trial_problems
from generator.newspaper.folder import Newspaper, newspaper_of, read_scans
from generator.newspaper.upcoming import bears_on, next_edition, previewed
from generator.preview.notices import notices_for
from generator.rendering.render import Files
from generator.rendering.theme.files import Theme
from generator.rendering.theme.lint import template_problems
from generator.stories.archive import Archive, read_archive
from generator.stories.story import Story, same_but_for_words
from generator.stories.subjects import Subjects


class _Reading(NamedTuple):
    newspaper: Newspaper
    coming: list[Story]
    files: Files


class LiveSite(ExitStack):
    """Closing it removes the next edition's temporary files."""

    def __init__(self, root: Path, scans: tuple[Path, ...], url: str) -> None:
        super().__init__()
        self._root, self._scans, self._url = root, scans, url
        self._kept: dict[str, Any] = {}
        self._last: _Reading | None = None
        self._unread = {root.resolve()}
        """What has changed since `_last`. A reading that fails leaves it as it is."""

    def refresh(self, changed: Collection[Path], workers: Workers) -> list[Problem]:
        """Catch up with changes in and under these paths. Returns the skipped scans, and raises what stops a build."""
        self._unread.update(path.resolve() for path in changed)
        settings = read_settings(self._root)
        settings = replace(settings, scans=self._scans or settings.scans, base_url=self._url)
        now = datetime.now(settings.timezone)
        if not self._last or now.date() != self._now.date() or not self._only_in(settings.templates):
            self._last = self._read(settings, now, replace(workers, kept=self._kept))
        if not self._only_in(settings.content):
            self._theme = Theme(settings.templates)
            self._template_faults = trial_problems(self._last.files.site, workers)
        self._unread.clear()
        if problems := list(template_problems(self._theme)):
            raise BroadsheetError(*problems)
        return self._last.newspaper.library.skipped

    def content(self, name: str) -> bytes | None:
        """The bytes that a build would give the file `name`."""
        return self._last.files.content(name, self._theme) if self._last else None

    def notices(self, name: str) -> list[str]:
        if not self._last:
            return []
        notices = notices_for(name, self._last.newspaper, self._last.files, self._theme, Workers(1, kept=self._kept))
        return [*(f"Error: {problem}" for problem in self._template_faults), *notices]

    def _only_in(self, *folders: Path) -> bool:
        return all(any(path.is_relative_to(folder.resolve()) for folder in folders) for path in self._unread)

    def _saved_in(self, content: Path) -> set[Path]:
        """The folders of what has changed, spelt as the archive spells those that are in `content`."""
        top = content.resolve()
        folders = (path.parent for path in self._unread)
        return {content / folder.relative_to(top) if folder.is_relative_to(top) else folder for folder in folders}

    def _read(self, settings: Settings, now: datetime, workers: Workers) -> _Reading:
        last = self._last if self._last and now.date() == self._now.date() else None
        # The clock stands still for a day, or the next edition would differ at every reading.
        now = self._now if last else now
        if not self._only_in(settings.content, settings.templates):
            self._library = read_scans(settings, workers)
        edited = self._archive.with_edits(self._saved_in(settings.content), now) if last else None
        self._archive: Archive = edited or read_archive(settings.content, now, workers)
        newspaper = newspaper_of(settings, self._library, self._archive, now, workers)
        newspaper.require_sound()
        edits = _edits_beyond_words(last.newspaper, newspaper) if last else None
        if last and edits == []:
            last.files.site.reword(previewed(newspaper, last.coming, now), newspaper.pages, newspaper.subjects)
            return _Reading(newspaper, last.coming, Files(last.files.site))
        before = self._last.files.site if self._last else None
        if last and edits and not any(bears_on(last.coming, *edit) for edit in edits):
            coming, site = last.coming, newspaper.site(previewed(newspaper, last.coming, now), before)
        else:
            with ExitStack() as fresh:
                coming = fresh.enter_context(next_edition(newspaper, now))
                site = newspaper.site(previewed(newspaper, coming, now), before)
                self.close()
                self.push(fresh.pop_all())
        self._now: datetime = now
        gc.freeze()  # or any save could wait for the collector to look through the whole archive
        return _Reading(newspaper, coming, Files(site))


def _edits_beyond_words(old: Newspaper, new: Newspaper) -> list[tuple[Story, Story]] | None:
    """Each such story, as it was and as it is. None when more has changed than what is in stories."""
    before, after = ([*archive.stories, *archive.drafts] for archive in (old.archive, new.archive))
    if (
        old.library.papers != new.library.papers
        or (old.settings, old.archive.spiked, len(before)) != (new.settings, new.archive.spiked, len(after))
        or _topic_names(old.subjects) != _topic_names(new.subjects)
    ):
        return None
    return [pair for pair in zip(before, after, strict=True) if not same_but_for_words(*pair)]


def _topic_names(subjects: Subjects) -> object:
    return subjects.recorded, {slug: text.title for slug, text in subjects.texts.items()}
