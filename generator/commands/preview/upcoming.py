"""The newspaper as it would stand after the next build, with its drafts showing."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.base.workers import Workers
from generator.commands.compose import plan_today, write_groups
from generator.commands.newspaper import Newspaper
from generator.planning.plan import Group
from generator.rendering.shared.site import Site
from generator.stories.slugs import free_slug
from generator.stories.story import running_order
from generator.writing.builtin.writer import BuiltInWriter


@contextmanager
def previewed(newspaper: Newspaper, now: datetime) -> Iterator[Site]:
    """The next stories go to a temporary folder, and always through the built-in writer, which costs nothing."""
    settings, archive = newspaper.settings, newspaper.archive
    with TemporaryDirectory(prefix="broadsheet-") as content:
        when, groups = _next_edition(newspaper, now)
        coming = write_groups(newspaper, groups, BuiltInWriter(), when, Path(content), Workers().progress)

        shown = list(archive.stories)
        for story in (*archive.drafts, *coming):
            taken = {other.slug for other in shown if other.date == story.date}
            # Only a story that has a file for the editor to sign is called a draft.
            unsigned = story in archive.drafts and not story.reviewed_by
            shown.append(replace(story, slug=free_slug(story.slug, taken), status="draft" if unsigned else "next"))
        shown.sort(key=running_order)
        yield Site(settings, shown, newspaper.library.papers, newspaper.pages, newspaper.subjects)


def _next_edition(newspaper: Newspaper, now: datetime) -> tuple[datetime, list[Group]]:
    """What today's edition still has room for or, when it is full, tomorrow's."""
    for when in (now, now + timedelta(days=1)):
        plan = plan_today(newspaper, when)
        if groups := plan.pieces:
            return when, groups
    return now, []
