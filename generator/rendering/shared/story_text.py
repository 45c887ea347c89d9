"""A story in full, as its page and the feeds carry it."""

from datetime import datetime, time, timedelta
from typing import NamedTuple

from generator.base.settings import Settings
from generator.rendering.shared.audits import Audit, audit_of
from generator.rendering.shared.cards import StoryCard
from generator.rendering.shared.checks import Row, evidence_table
from generator.rendering.shared.notes import Note, Notes
from generator.rendering.shared.prose import Prose, render_story
from generator.rendering.shared.urls import Links
from generator.scans.paper import Details
from generator.stories.article import BUILT_IN
from generator.stories.story import Correction, Story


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


def story_text(story: Story, card: StoryCard, links: Links, settings: Settings) -> StoryText:
    scans = {key: Details(copy) for key, copy in story.cited.items()}
    cards = dict(zip(scans, card.papers + card.earlier_papers, strict=True))
    notes = Notes(scans, cards, links(card.path) if links.absolute else "")
    prose = render_story(story.body, card.path, links, notes.marker)
    return StoryText(
        prose=prose,
        notes=list(notes),
        evidence=evidence_table([scans[key] for key in story.sources]),
        sources=[audit_of(scans[key], cards[key]) for key in story.sources],
        earlier_sources=[audit_of(scans[key], cards[key]) for key in story.earlier],
        published=story.published.astimezone(settings.timezone),
        updated=last_changed(story, settings),
        model="" if story.writer == BUILT_IN else story.writer,
        reviewed_by=story.reviewed_by,
        corrections=story.corrections,
    )


def last_changed(story: Story, settings: Settings) -> datetime:
    """A correction has only a day. Each adds a second, so that feed readers notice two on one day."""
    published = story.published.astimezone(settings.timezone)
    if not story.corrections:
        return published
    day = datetime.combine(story.corrections[-1].date, time(), settings.timezone)
    return max(published, day) + timedelta(seconds=len(story.corrections))
