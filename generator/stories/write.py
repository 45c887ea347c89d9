"""Add story folders to `content/`. Each is written aside and renamed into place, so a crash loses nothing."""

import os
import re
import shutil
from datetime import datetime
from pathlib import Path

from generator.base.files import read_typed_file, write_whole
from generator.identity.slugs import free_slug, story_slug
from generator.stories.archive import DRAFTS, EDITIONS
from generator.stories.article import Article, Assignment
from generator.stories.front_matter import split_story
from generator.stories.keys import story_id
from generator.stories.serialise import serialise
from generator.stories.story import EARLIER, STORY_FILE, Story, copy_name
from generator.topics.names import as_title

_ASIDE = ".writing"


def write_story(
    content: Path, assignment: Assignment, article: Article, position: int, published: datetime | None
) -> Path:
    """Store a new story in the edition of `published`, or as a draft without it. Returns its folder."""
    text = serialise(
        article,
        story_id=story_id(assignment.sources.values()),
        dating=_dating(position, published),
        section=assignment.section,
        topic=as_title(assignment.topic),
    )
    aside = _cleared_aside(content)
    for key, scan in assignment.sources.items():
        write_whole(aside / copy_name(key), scan.content)
    for key, scan in assignment.earlier.items():
        (aside / EARLIER).mkdir(exist_ok=True)
        write_whole(aside / EARLIER / copy_name(key), scan.content)
    write_whole(aside / STORY_FILE, text.encode())
    parent = content / DRAFTS if published is None else content / EDITIONS / published.date().isoformat()
    return _move(aside, parent, story_slug(article.headline.text, next(iter(assignment.sources.values())).paper.slug))


def publish_draft(content: Path, draft: Story, position: int, published: datetime) -> Path:
    """Date an approved draft and move it into its edition. The rest stays as the editor left it."""
    opening, front, rest = split_story(draft.path, read_typed_file(draft.path))
    # A run that was killed between dating and moving has left a date behind.
    undated = re.sub(r"""(?m)^["']?(?:published|position)["']? *:.*\n""", "", front)
    dated = opening + undated + _dating(position, published) + rest
    aside = _cleared_aside(content)
    write_whole(draft.path, dated.encode(), aside)
    aside.rmdir()
    return _move(draft.folder, content / EDITIONS / published.date().isoformat(), draft.slug)


def _dating(position: int, published: datetime | None) -> str:
    return (f"published: {published.isoformat(timespec='seconds')}\n" if published else "") + f"position: {position}\n"


def _cleared_aside(content: Path) -> Path:
    aside = content / _ASIDE
    if aside.exists():
        shutil.rmtree(aside)
    aside.mkdir(parents=True)
    return aside


def _move(folder: Path, parent: Path, stem: str) -> Path:
    parent.mkdir(parents=True, exist_ok=True)
    return folder.rename(parent / free_slug(stem, set(map(str.lower, os.listdir(parent)))))  # noqa: PTH208
