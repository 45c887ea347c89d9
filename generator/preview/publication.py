"""The newspaper as it would stand after the next build, with its drafts showing."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.compose import plan_today, write_groups
from generator.newspaper import Newspaper
from generator.parallel import Workers
from generator.rendering.publication import Publication, assemble
from generator.stories.names import free_slug
from generator.stories.story import running_order
from generator.writing.builtin.writer import BuiltInWriter


@contextmanager
def previewed(newspaper: Newspaper, now: datetime) -> Iterator[Publication]:
    """The next stories go to a temporary folder, and always through the built-in writer, which costs nothing."""
    settings, archive = newspaper.settings, newspaper.archive
    with TemporaryDirectory(prefix="broadsheet-") as content:
        plan = plan_today(newspaper, now)
        groups = plan.stories + plan.briefs
        coming = write_groups(newspaper, groups, BuiltInWriter(), now, Path(content), Workers().progress)

        shown = list(archive.stories)
        taken = {story.slug for story in archive.stories if story.date == now.date()}
        for story in (*archive.drafts, *coming):
            slug, unsigned = free_slug(story.slug, taken), story.status == "draft" and not story.reviewed_by
            shown.append(replace(story, slug=slug, status="draft" if unsigned else "next"))
            taken.add(slug)
        shown.sort(key=running_order)
        yield assemble(settings, shown, newspaper.library.papers, newspaper.pages, preview=True)
