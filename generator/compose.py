"""Compose: the only step that uses the time or may call a model. It adds stories and changes none."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from pathlib import Path

from generator.errors import BroadsheetError, Problem
from generator.newspaper import Newspaper, fates_of
from generator.parallel import Progress
from generator.planning.plan import Group, Plan, describe_group, plan_edition
from generator.scans.find import find_scans
from generator.scans.identity import Exclusions, PaperIndex
from generator.scans.paper import Scan
from generator.scans.read import read_scan
from generator.settings import FILE_NAME
from generator.stories.names import assign_keys
from generator.stories.read import read_story
from generator.stories.story import Story
from generator.stories.write import publish_draft, write_story
from generator.writing.article import Assignment, Writer

MOST_PICKED = 8


def plan_today(newspaper: Newspaper, now: datetime, *, everything: bool = False) -> Plan:
    """What the next compose writes: as much as the edition has room for."""
    settings, waiting = newspaper.settings, fates_of(newspaper).waiting
    if everything:
        return plan_edition(waiting, settings.sections, stories=None, briefs=None)
    placed = _taking_room(newspaper, now)
    briefs = sum(story.is_brief for story in placed)
    return plan_edition(
        waiting,
        settings.sections,
        stories=max(0, settings.edition.stories - (len(placed) - briefs)),
        briefs=max(0, settings.edition.briefs - briefs),
        briefs_only=settings.edition.stories == 0,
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
    newspaper: Newspaper, groups: Sequence[Group], writer: Writer, now: datetime, content: Path, progress: Progress
) -> list[Story]:
    """Write a story for each group under `content`: as drafts with `review`, else in today's edition."""
    review, stories = newspaper.settings.review, list[Story]()
    first = _next_position(_todays(newspaper, now) + (newspaper.archive.drafts if review else []))
    for position, group in enumerate(groups, first):
        progress("Writing stories", len(stories), len(groups))
        assignment = Assignment(assign_keys(group.scans), group.topic, group.section, position)
        folder = write_story(content, assignment, writer.write(assignment), position, None if review else now)
        stories.append(read_story(folder, "draft" if review else "published", now.date(), now if review else None))
    progress("Writing stories", len(stories), len(groups))
    return stories


def picked_group(newspaper: Newspaper, paths: Iterable[Path]) -> Group:
    """The papers that an editor named, by scan file or by folder."""
    held, excluded = PaperIndex(newspaper.archive.copies()), Exclusions(newspaper.settings.exclude)
    picked, scans, problems = PaperIndex(), list[Scan](), list[Problem]()
    for path in paths:
        try:
            found = list(_scans_at(path))
        except BroadsheetError as error:
            problems += error.problems
            continue
        for scan in found:
            paper = scan.paper
            if copy := held.find(paper):
                advice = f"To use it in another story, delete {copy.path.parent}"
                problems.append(Problem(paper.path, f"is in a story already. {advice}"))
            elif excluded.names(paper):
                problems.append(Problem(paper.path, f"is excluded in {FILE_NAME}. Remove it from that list first."))
            elif not picked.find(paper):
                picked.add(paper)
                scans.append(scan)
    if len(scans) > MOST_PICKED:
        problems.append(Problem(None, f"That is {len(scans)} papers, and a story takes at most {MOST_PICKED}."))
    if problems:
        raise BroadsheetError(*problems)
    return describe_group(scans, newspaper.settings.sections)


def _scans_at(path: Path) -> Iterator[Scan]:
    files = find_scans([path]).scans if path.is_dir() else [path]
    if not files:
        raise BroadsheetError(Problem(path, "holds no scan.json."))
    return map(read_scan, files)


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
