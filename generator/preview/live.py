"""The newspaper in memory, kept up with its folder.

Nothing here knows which page needs what. After a save the newspaper is put together again as a build does it, without
looking at the files that the watch did not name, and a page is rendered when it is asked for.
"""

import gc
from collections.abc import Collection
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path
from time import monotonic

from generator.base.errors import BroadsheetError, Problem
from generator.base.fingerprints import fingerprint
from generator.base.seen import Seen
from generator.base.settings import read_settings
from generator.base.workers import Workers
from generator.newspaper.check import trial_problems
from generator.newspaper.folder import open_newspaper
from generator.newspaper.upcoming import next_edition, previewed
from generator.preview.notices import notices_for
from generator.rendering.render import Files
from generator.rendering.theme.files import Theme
from generator.rendering.theme.lint import template_problems
from generator.stories.story import Story


class LiveSite(ExitStack):
    """Closing it removes the next edition's temporary files."""

    def __init__(self, root: Path, scans: tuple[Path, ...], url: str) -> None:
        super().__init__()
        self._root, self._scans, self._url = root, scans, url
        self._seen = Seen()
        self._folders: dict[Path, Path] = {}
        self._now = datetime.now(UTC)
        self._files: Files | None = None
        self._coming: list[Story] = []
        self.planning_time = 0.0

    def refresh(self, changed: Collection[Path], workers: Workers, *, plan: bool = True) -> list[Problem]:
        """Catch up with changes in and under these paths. Returns the skipped scans, and raises what stops a build.

        Without `plan`, the next edition stays as it was.
        """
        self._seen.forget([spelt for path in changed for spelt in self._as_read(path.absolute())])
        settings = read_settings(self._root, self._scans, self._url)
        self._folders.update((folder, folder.resolve()) for folder in (settings.content, *settings.scans))
        # The clock stands still for a day, or the next edition would differ at every reading.
        now, self._now = datetime.now(settings.timezone), self._now.astimezone(settings.timezone)
        self._now = self._now if now.date() == self._now.date() else now
        newspaper = open_newspaper(settings, self._now, workers, self._seen)
        newspaper.require_sound()
        self._newspaper = newspaper
        if not self._files:
            gc.freeze()  # or each collection would look through the whole archive
        if plan:
            self.plan()
        site = newspaper.site(previewed(newspaper, self._coming, self._now))
        self._files = Files(site, Theme(settings.templates))
        self._template_faults = trial_problems(site, workers)
        if problems := list(template_problems(self._files.theme)):
            raise BroadsheetError(*problems)
        return newspaper.library.skipped

    def plan(self) -> bool:
        """Write the next edition afresh, and say whether it differs. The next `refresh` shows it."""
        start = monotonic()
        with ExitStack() as fresh:
            coming = fresh.enter_context(next_edition(self._newspaper, self._now))
            old, new = (fingerprint(list(map(_anywhere, each))) for each in (self._coming, coming))
            if old != new:
                self._coming = coming
                self.close()
                self.push(fresh.pop_all())
        gc.collect()  # the sites of earlier saves
        self.planning_time = monotonic() - start
        return old != new

    def content(self, name: str) -> bytes | None:
        """The bytes that a build would give the file `name`."""
        return self._files.content(name) if self._files else None

    def notices(self, name: str) -> list[str]:
        if not self._files:
            return []
        notices = notices_for(name, self._newspaper, self._files)
        return [*(f"Error: {problem}" for problem in self._template_faults), *notices]

    def _as_read(self, path: Path) -> list[Path]:
        """The watch names a file by where it really is, and the newspaper by the way to it."""
        if path == self._root.absolute():
            return list(self._folders)
        return [folder / path.relative_to(real) for folder, real in self._folders.items() if path.is_relative_to(real)]


def _anywhere(story: Story) -> Story:
    """Without the temporary folder that it was written in."""
    sources, earlier = ({key: it.at(Path()) for key, it in held.items()} for held in (story.sources, story.earlier))
    return story.placed(Path(), sources, earlier)
