"""Compose: the only step that uses the time or may call a model. It adds stories and changes none."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from generator.base.settings import Settings
from generator.base.workers import Workers
from generator.newspaper.folder import Newspaper, fates_of
from generator.planning.covered import Coverage
from generator.planning.plan import Group, Plan, plan_edition
from generator.planning.priority import Priorities
from generator.stories.article import Assignment
from generator.stories.read import read_story
from generator.stories.slugs import assign_keys
from generator.stories.story import Story
from generator.stories.write import publish_draft, write_story
from generator.writing.builtin.writer import BuiltInWriter
from generator.writing.writer import Writer


def plan_today(newspaper: Newspaper, now: datetime, *, everything: bool = False) -> Plan:
    """What the next compose writes: as much as the edition has room for."""
    settings, archive = newspaper.settings, newspaper.archive
    # The build publishes the signed drafts before it composes, so a plan made beforehand has to count them.
    signed = [draft for draft in archive.drafts if draft.reviewed_by]
    plan = partial(
        plan_edition,
        fates_of(newspaper).waiting,
        settings.sections,
        coverage=coverage_of(newspaper, now, signed),
        priorities=Priorities(settings.first, settings.interests),
    )
    if everything:
        return plan(stories=None, briefs=None)
    placed = _taking_room(newspaper, now)
    briefs = sum(story.is_brief for story in placed)
    return plan(
        stories=max(0, settings.edition.stories - (len(placed) - briefs)),
        briefs=max(0, settings.edition.briefs - briefs),
        briefs_only=settings.edition.stories == 0,
    )


def coverage_of(newspaper: Newspaper, now: datetime, signed: Sequence[Story] = ()) -> Coverage:
    """What is published, or about to be."""
    return Coverage(
        [*newspaper.archive.stories, *signed],
        unsigned=[draft for draft in newspaper.archive.drafts if not draft.reviewed_by],
        exclude=newspaper.settings.exclude,
        scans=newspaper.library.papers,
        today=now.date(),
    )


def publish_approved(newspaper: Newspaper, now: datetime) -> list[Story]:
    """Move signed drafts into today's edition, on disk and in `newspaper.archive`."""
    archive, published = newspaper.archive, []
    for draft in [draft for draft in archive.drafts if draft.reviewed_by]:
        folder = publish_draft(newspaper.settings.content, draft, _next_position(_todays(newspaper, now)), now)
        published.append(read_story(folder, "published", now.date()))
        archive.drafts.remove(draft)
        archive.add(published[-1:])
    return published


def write_groups(
    newspaper: Newspaper, groups: Sequence[Group], writer: Writer, now: datetime, content: Path, workers: Workers
) -> list[Story]:
    """Write a story for each group under `content`: as drafts with `review`, else in today's edition."""
    review, stories = newspaper.settings.review, list[Story]()
    first = _next_position(_todays(newspaper, now) + (newspaper.archive.drafts if review else []))
    assignments = list(map(_assignment, groups))
    # A model's story has been paid for, so each is saved before the next is asked for.
    is_free = isinstance(writer, BuiltInWriter)
    articles = workers.map("Drafting stories", writer.write, assignments) if is_free else map(writer.write, assignments)
    workers.progress("Writing stories", 0, len(groups))
    for position, (assignment, article) in enumerate(zip(assignments, articles, strict=True), first):
        folder = write_story(content, assignment, article, position, None if review else now)
        known = {scan.paper.digest: scan.paper for scan in assignment.sources.values()}
        stories.append(
            read_story(folder, "draft" if review else "published", now.date(), now if review else None, known)
        )
        workers.progress("Writing stories", len(stories), len(groups))
    return stories


def _assignment(group: Group) -> Assignment:
    sources = assign_keys(group.scans)
    return Assignment(
        sources, group.topic, group.section, assign_keys((paper.scan for paper in group.earlier), sources)
    )


def writer_for(settings: Settings, strict: bool) -> Writer:
    if not (model := settings.model_for("stories")):
        return BuiltInWriter()
    from generator.llm.connect import connect

    server = connect(settings, model)
    from generator.writing.model.prompt import Prompt
    from generator.writing.model.writer import ModelWriter

    return ModelWriter(model, server, Prompt(settings), BuiltInWriter(), strict=strict)


def _taking_room(newspaper: Newspaper, now: datetime) -> list[Story]:
    """Under review, new drafts are for a later edition, so only unsigned ones are in their way.

    If the stories that were signed overnight counted too, there would be an edition only every other day.
    """
    if newspaper.settings.review:
        return [draft for draft in newspaper.archive.drafts if not draft.reviewed_by]
    return _todays(newspaper, now) + newspaper.archive.drafts


def _todays(newspaper: Newspaper, now: datetime) -> list[Story]:
    return [story for story in newspaper.archive.stories if story.date == now.date()]


def _next_position(stories: Iterable[Story]) -> int:
    return 1 + max((story.position for story in stories), default=0)
