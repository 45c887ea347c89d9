"""The newspaper as it would stand after the next build, with its drafts showing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.base.workers import Workers
from generator.identity.slugs import free_slug
from generator.newspaper.compose import plan_today, write_groups
from generator.newspaper.folder import Newspaper
from generator.stories.story import Story, running_order
from generator.writing.builtin.writer import BuiltInWriter


@contextmanager
def next_edition(newspaper: Newspaper, now: datetime) -> Iterator[list[Story]]:
    """What today's edition still has room for or, when it is full, tomorrow's.

    The stories go to a temporary folder, and always through the built-in writer, which costs nothing.
    """
    for when in (now, now + timedelta(days=1)):
        plan = plan_today(newspaper, when)
        if groups := plan.pieces:
            break
    with TemporaryDirectory(prefix="broadsheet-") as content:
        yield write_groups(newspaper, groups, BuiltInWriter(), when, Path(content), Workers(1))


def previewed(newspaper: Newspaper, coming: Sequence[Story], now: datetime) -> list[Story]:
    """Every story that the preview shows, in running order."""
    archive = newspaper.archive
    # Only a story that has a file for the editor to sign is called a draft.
    drafts = [
        replace(draft, date=now.date(), published=now, status="next" if draft.reviewed_by else "draft")
        for draft in archive.drafts
    ]
    shown = list(archive.stories)
    taken = {story.slug for story in shown if story.date >= now.date()}
    for story in (*drafts, *(replace(story, status="next") for story in coming)):
        shown.append(replace(story, slug=free_slug(story.slug, taken)))
        taken.add(shown[-1].slug)
    return sorted(shown, key=running_order)
