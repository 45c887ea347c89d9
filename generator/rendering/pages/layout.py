"""Where an edition's stories stand on the page."""

from collections.abc import Sequence
from itertools import chain, takewhile
from math import ceil
from typing import NamedTuple

from generator.rendering.shared.cards import StoryCard
from generator.stories.story import Story

_COLUMNS = 3
_FEW_BRIEFS = 4

Rows = list[Sequence[StoryCard]]


class Layout(NamedTuple):
    lead: StoryCard | None
    beside: Rows
    """Under the lead, next to the rail."""
    rail: Sequence[StoryCard]
    below: Rows
    """Across the whole page, once the rail has ended."""

    @property
    def roomy_rail(self) -> bool:
        """Whether the briefs are few enough to show their standfirsts."""
        return len(self.rail) <= _FEW_BRIEFS

    @property
    def cards(self) -> list[StoryCard]:
        return [card for card in chain([self.lead], *self.beside, *self.below, self.rail) if card]

    @property
    def unpublished(self) -> bool:
        """Whether it shows a draft or a story of the next edition, as only the preview does."""
        return any(card.status != "published" for card in self.cards)


def by_prominence(stories: Sequence[Story]) -> list[Story]:
    """Stories before briefs, even when an edition was topped up with a story after its briefs.

    From format 2, a brief that was put ahead of a story published along with it keeps its place.
    """
    full = {story.folder for story in stories if story.earlier or not story.is_single}
    last = {story.published: story.position for story in stories if story.folder in full and story.format > 1}
    return sorted(stories, key=lambda it: it.folder not in full and it.position >= last.get(it.published, it.position))


def lay_out(cards: Sequence[StoryCard]) -> Layout:
    """Keep the columns about as long as the rail, whatever the mix of stories and briefs."""
    lead, rest = (cards[0] if cards else None), cards[1:]
    briefs = len(list(takewhile(lambda card: card.is_brief, reversed(rest))))
    # Briefs that would leave the rail hanging below the columns run in the columns.
    in_rail = next(n for n in range(briefs, -1, -1) if _rows_beside(rest[len(rest) - n :]) <= ceil((len(rest) - n) / 2))
    columns, rail = rest[: len(rest) - in_rail], rest[len(rest) - in_rail :]
    beside = max(1, _rows_beside(rail))
    rows = _rows(columns, max(_rows_beside(rail), ceil((len(columns) + 1) / _COLUMNS) if len(columns) > 3 else 1))
    return Layout(lead, rows[:beside], rail, rows[beside:])


def _rows_beside(rail: Sequence[StoryCard]) -> int:
    """A row is as tall as two briefs, or as one with its standfirst. The lead is as tall as two rows.

    A brief with no audit always has its standfirst, which is a quotation and so runs longer.
    """
    quoted = sum(not card.main_paper.audited for card in rail)
    rated = len(rail) - quoted
    return max(0, ceil(1.25 * quoted + (rated - 2 if len(rail) <= _FEW_BRIEFS else (rated - 3) / 2)))


def _rows(cards: Sequence[StoryCard], count: int) -> Rows:
    """Rows of even length, the shorter ones first, so that stories shrink down the page and none is left over."""
    rows: Rows = []
    while cards:
        length = len(cards) // (count - len(rows))
        rows.append(cards[:length])
        cards = cards[length:]
    return rows
