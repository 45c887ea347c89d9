"""The two commands that change a newspaper: `build`, and `story` for papers that an editor picked."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from generator.compose import picked_group, plan_today, publish_approved, write_groups
from generator.errors import BroadsheetError, Problem
from generator.newspaper import Newspaper, open_newspaper
from generator.parallel import Workers
from generator.rendering.output import check_output, write_site
from generator.rendering.publication import assemble
from generator.rendering.site import render_site, template_problems
from generator.settings import Settings
from generator.stories.story import Story
from generator.writing.article import Remark, Writer
from generator.writing.builtin.writer import BuiltInWriter


@dataclass(frozen=True)
class Outcome:
    newspaper: Newspaper
    """As it stands afterwards."""
    added: list[Story]
    remarks: list[Remark]


@contextmanager
def sole_access(root: Path, on_wait: Callable[[], None]) -> Iterator[None]:
    """One writer at a time in a newspaper's folder. The system frees the lock however its holder ends."""
    lock = FileLock(root / ".broadsheet.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        on_wait()
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def build(
    settings: Settings, out: Path, now: datetime, workers: Workers, *, compose: bool, everything: bool, strict: bool
) -> Outcome:
    """Compose today's edition, then render the whole site."""
    check_output(out, (settings.root, *settings.scans), (settings.content, settings.templates))
    newspaper = open_newspaper(settings, now, workers)
    if problems := newspaper.problems + template_problems(settings):
        raise BroadsheetError(*problems)
    if strict and newspaper.library.skipped:
        raise BroadsheetError(*newspaper.library.skipped, Problem(None, "Nothing was built, because of --strict."))

    added: list[Story] = []
    remarks: list[Remark] = []
    if compose:
        added = publish_approved(newspaper, now)
        plan = plan_today(newspaper, now, everything=everything)
        if groups := plan.stories + plan.briefs:
            writer = _writer(settings, strict)
            written = write_groups(newspaper, groups, writer, now, settings.content, workers.progress)
            newspaper.archive.add(written)
            added, remarks = added + written, writer.remarks()

    publication = assemble(newspaper.settings, newspaper.archive.stories, newspaper.library.papers, newspaper.pages)
    write_site(out, lambda stage: render_site(publication, stage, workers))
    return Outcome(newspaper, added, remarks)


def compose_picked(settings: Settings, paths: Sequence[Path], now: datetime, workers: Workers) -> Outcome:
    """One story from the given scans, however full the edition is."""
    newspaper = open_newspaper(settings, now, workers)
    if newspaper.archive.problems:
        raise BroadsheetError(*newspaper.archive.problems)
    group, writer = picked_group(newspaper, paths), _writer(settings, strict=False)
    written = write_groups(newspaper, [group], writer, now, settings.content, workers.progress)
    return Outcome(newspaper, written, writer.remarks())


def _writer(settings: Settings, strict: bool) -> Writer:
    if settings.model is None:
        return BuiltInWriter()
    from generator.writing.model.setup import model_writer

    return model_writer(settings, settings.model, BuiltInWriter(), strict=strict)
