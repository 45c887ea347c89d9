"""A story in full, as its page and the feeds carry it."""

from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from markupsafe import Markup

from generator.base.settings import Settings
from generator.rendering.shared.annotations import Annotator
from generator.rendering.shared.audits import Audit, audit_of
from generator.rendering.shared.cards import StoryCard
from generator.rendering.shared.checks import Row, evidence_table
from generator.rendering.shared.notes import Note, Notes
from generator.rendering.shared.prose import Prose, render_remark, render_story
from generator.rendering.shared.renderer import Renderer
from generator.rendering.shared.urls import Links
from generator.scans.paper import Details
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
    worth_a_glance: bool
    """Whether a list of its papers' main claims would say more than the headline and its rating."""


def story_text(story: Story, card: StoryCard, links: Links, renderer: Renderer) -> StoryText:
    settings = renderer.settings
    scans = {key: Details(copy) for key, copy in story.cited.items()}
    cards = dict(zip(scans, card.papers + card.earlier_papers, strict=True))
    notes = Notes(scans, cards, links(card.path) if links.absolute else "")
    prose = render_story(story.body, card.path, links, notes.marker, Annotator(scans, cards, renderer.theme))
    audits = {key: audit_of(scans[key], cards[key]) for key in scans}
    main_claims = {audit.verdict.claim for audit in audits.values() if audit.verdict}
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
        worth_a_glance=bool(main_claims - {card.verdict.claim} if card.verdict and card.is_brief else main_claims),
    )


def last_changed(story: Story, settings: Settings) -> datetime:
    """A correction has only a day. Each adds a second, so that feed readers notice two on one day."""
    published = story.published.astimezone(settings.timezone)
    if not story.corrections:
        return published
    day = datetime.combine(story.corrections[-1].date, time(), settings.timezone)
    return max(published, day) + timedelta(seconds=len(story.corrections))
