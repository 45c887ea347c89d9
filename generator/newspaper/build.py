"""`broadsheet build`: compose today's edition, then render the site."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from generator.base.errors import BroadsheetError, Problem
from generator.base.settings import Settings
from generator.base.workers import Workers
from generator.newspaper.compose import plan_today, publish_approved, room_for_briefs, write_groups, writer_for
from generator.newspaper.edit_checks import published_faults
from generator.newspaper.folder import Newspaper, open_newspaper
from generator.rendering.output import check_output, write_site
from generator.rendering.render import render_site
from generator.rendering.theme.files import Theme
from generator.rendering.theme.lint import template_problems
from generator.stories.addresses import record_addresses
from generator.stories.story import Story
from generator.writing.writer import Remark


@dataclass(frozen=True)
class Built:
    newspaper: Newspaper
    """As it stands afterwards."""
    added: list[Story]
    remarks: list[Remark]


def build(
    settings: Settings, out: Path, now: datetime, workers: Workers, *, compose: bool, everything: bool, strict: bool
) -> Built:
    """Compose today's edition, then render the whole site."""
    check_output(out, (settings.root, *settings.scans), (settings.content, settings.templates))
    newspaper = open_newspaper(settings, now, workers)
    if problems := [*newspaper.problems, *template_problems(Theme(settings.templates))]:
        raise BroadsheetError(*problems)
    if strict and (unread := [*newspaper.library.unopened, *newspaper.library.skipped]):
        raise BroadsheetError(*unread, Problem(None, "Nothing was built, because of --strict."))

    newspaper.warnings[:0] = published_faults(newspaper.archive, workers)

    added: list[Story] = []
    remarks: list[Remark] = []
    if compose:
        added = publish_approved(newspaper, now)
        plan = plan_today(newspaper, now, everything=everything)
        if groups := plan.pieces:
            writer = writer_for(settings, strict)
            room = room_for_briefs(newspaper, now, everything=everything)
            written = write_groups(newspaper, groups, writer, now, settings.content, workers, room)
            newspaper.archive.add(written)
            added, remarks = added + written, writer.remarks()

    site = newspaper.site(newspaper.archive.stories)
    record_addresses(settings.content, site.addresses, newspaper.subjects.recorded)
    write_site(out, lambda stage: render_site(site, stage, workers))
    return Built(newspaper, added, remarks)
