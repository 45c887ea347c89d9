"""A story in full, as its page and the feeds carry it."""

from collections.abc import Mapping
from datetime import date, datetime, time, timedelta
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from generator.base.settings import Settings
from generator.rendering.shared.annotations import Annotator
from generator.rendering.shared.audits import Audit, audit_of
from generator.rendering.shared.cards import StoryCard
from generator.rendering.shared.checks import Row, evidence_table
from generator.rendering.shared.current import Shown
from generator.rendering.shared.notes import Note, Notes
from generator.rendering.shared.prose import Prose, render_remark, render_story
from generator.rendering.shared.renderer import Renderer
from generator.rendering.shared.urls import Links
from generator.scans.paper import Paper
from generator.stories.article import BUILT_IN
from generator.stories.story import Story


class Correction(NamedTuple):
    date: date
    note: Markup


class StoryText(NamedTuple):
    """What a story's card does not hold."""

    prose: Prose
    notes: list[Note]
    evidence: list[Row]
    sources: list[Audit]
    earlier_sources: list[Audit]
    published: datetime
    updated: datetime
    model: str
    """The language model that wrote it. Empty for the built-in writer."""
    reviewed_by: str
    corrections: tuple[Correction, ...]
    checks: tuple[str, ...]
    """Those that its writer's text passed."""
    edited: bool
    """Its text is known to be other than its writer's."""
    written_from: tuple[bool, ...]
    """Whether each paper had been audited then."""


def story_text(
    story: Story, current: Mapping[str, Paper], card: StoryCard, links: Links, renderer: Renderer
) -> StoryText:
    settings = renderer.settings
    scans = {key: Shown(paper) for key, paper in current.items()}
    told = dict(zip(scans, card.told, strict=True))
    cards = {key: each.paper for key, each in told.items()}
    notes = Notes(story, current, cards, links(card.path) if links.absolute else "")
    rerated = [rerating for _, rerating in card.rerated]
    additions = partial(Annotator(story, scans, told, rerated, renderer.theme), in_feed=links.absolute)
    prose = render_story(story.body, card.path, links, notes.marker, additions)
    audits = {key: audit_of(scans[key], cards[key]) for key in scans}
    return StoryText(
        prose=prose,
        notes=list(notes),
        evidence=evidence_table([scans[key] for key in story.sources]),
        sources=[audits[key] for key in story.sources],
        earlier_sources=[audits[key] for key in story.earlier],
        published=story.published.astimezone(settings.timezone),
        updated=last_changed(story, settings),
        model="" if story.writer == BUILT_IN else story.writer,
        reviewed_by=story.reviewed_by,
        corrections=tuple(Correction(day, render_remark(note, card.path, links)) for day, note in story.corrections),
        checks=story.checks,
        edited=story.edited and bool(story.checksum),
        written_from=tuple(copy.audited for copy in story.cited.values()),
    )


def last_changed(story: Story, settings: Settings) -> datetime:
    """A correction has only a day. Each adds a second, so that feed readers notice two on one day."""
    published = story.published.astimezone(settings.timezone)
    if not story.corrections:
        return published
    day = datetime.combine(story.corrections[-1].date, time(), settings.timezone)
    return max(published, day) + timedelta(seconds=len(story.corrections))
