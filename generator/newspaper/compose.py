"""Compose: the only step that uses the time or may call a model. It adds stories and changes none."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from generator.base.settings import Settings
from generator.base.workers import Workers
from generator.identity.slugs import topic_slug
from generator.newspaper.folder import Newspaper, fates_of
from generator.planning.covered import Coverage
from generator.planning.plan import Group, Plan, describe_group, plan_edition
from generator.planning.priority import Priorities
from generator.stories.article import Article, Assignment
from generator.stories.keys import assign_keys
from generator.stories.read import read_story
from generator.stories.story import Story
from generator.stories.write import publish_draft, write_story
from generator.topics.standing import standing_texts
from generator.writing.builtin.writer import BuiltInWriter
from generator.writing.writer import NoTheme, Writer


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
        briefs_only=settings.edition.stories == 0,
        measure=newspaper.measure,
    )
    if everything:
        return plan(stories=None, briefs=None)
    stories, briefs = _room(newspaper, now)
    return plan(stories=stories, briefs=briefs)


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
    newspaper: Newspaper,
    groups: Sequence[Group],
    writer: Writer,
    now: datetime,
    content: Path,
    workers: Workers,
    brief_room: int = 0,
) -> list[Story]:
    """Write a story for each group under `content`: as drafts with `review`, else in today's edition.

    With `brief_room`, the most briefs that may be written, a model may part a group that has no theme.
    """
    review, stories = newspaper.settings.review, list[Story]()
    first = _next_position(_todays(newspaper, now) + (newspaper.archive.drafts if review else []))
    if isinstance(writer, BuiltInWriter):
        assignments = [_assignment(newspaper, group) for group in groups]
        written: Iterable[tuple[Assignment, Article]] = zip(
            assignments, workers.map("Drafting stories", writer.write, assignments), strict=True
        )
    else:
        written = _commissioned(newspaper, list(groups), writer, now, brief_room)
    workers.progress("Writing stories", 0, len(groups))
    for position, (assignment, article) in enumerate(written, first):
        folder = write_story(content, assignment, article, position, None if review else now)
        known = {scan.paper.digest: scan.paper for scan in assignment.cited.values()}
        stories.append(
            read_story(folder, "draft" if review else "published", now.date(), now if review else None, known)
        )
        workers.progress("Writing stories", min(len(stories), len(groups)), len(groups))
    return stories


def room_for_briefs(newspaper: Newspaper, now: datetime, *, everything: bool) -> int:
    return len(newspaper.library.papers) if everything else _room(newspaper, now)[1]


def _commissioned(
    newspaper: Newspaper, queue: list[Group], writer: Writer, now: datetime, brief_room: int
) -> Iterator[tuple[Assignment, Article]]:
    """One at a time, so that each story that has been paid for is saved before the next is asked for.

    The papers of a parted group go ahead of the other briefs. Those that the edition has no room for keep waiting.
    """
    may_part = brief_room > 0
    while queue:
        group = queue.pop(0)
        if len(group.scans) == 1 and may_part and (brief_room := brief_room - 1) < 0:
            continue
        assignment = _assignment(newspaper, group, may_part=brief_room > 0 and len(group.scans) > 1)
        try:
            yield assignment, writer.write(assignment)
        except NoTheme:
            place = next((n for n, later in enumerate(queue) if len(later.scans) == 1), len(queue))
            sections, coverage = newspaper.settings.sections, coverage_of(newspaper, now)
            queue[place:place] = [describe_group([scan], sections, coverage, newspaper.measure) for scan in group.scans]


def _assignment(newspaper: Newspaper, group: Group, *, may_part: bool = False) -> Assignment:
    sources = assign_keys(group.scans)
    earlier = assign_keys((paper.scan for paper in group.earlier), sources)
    subjects = newspaper.subjects
    own = subjects.texts.get(subjects.recorded.topics.get(group.topic) or topic_slug(group.topic))
    standing = own.body if own else standing_texts().get(group.topic, "")
    return Assignment(sources, group.topic, group.section, earlier, standing, may_part)


def writer_for(settings: Settings, strict: bool) -> Writer:
    if not (model := settings.model_for("stories")):
        return BuiltInWriter()
    from generator.llm.connect import connect

    server = connect(settings, model)
    from generator.writing.model.prompt import Prompt
    from generator.writing.model.writer import ModelWriter

    return ModelWriter(model, server, Prompt(settings), BuiltInWriter(), strict=strict)


def _room(newspaper: Newspaper, now: datetime) -> tuple[int, int]:
    """How many more stories and briefs the edition takes."""
    placed, edition = _taking_room(newspaper, now), newspaper.settings.edition
    briefs = sum(story.is_single for story in placed)
    return max(0, edition.stories - (len(placed) - briefs)), max(0, edition.briefs - briefs)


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
