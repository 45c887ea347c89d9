"""What a message says of each story."""

from typing import NamedTuple

from generator.rendering.shared.cards import PaperCard, StoryCard
from generator.rendering.shared.urls import Links
from generator.rendering.shared.wording import gist, rating_words

_LONGEST_FINDING = 280


class Piece(NamedTuple):
    """Plain text. Any part but the id, headline and link may be empty."""

    id: str
    headline: str
    link: str
    section: str
    finding: str
    rating: str
    """In words, such as "Moderate evidence"."""
    claim: str
    """What is rated. Empty when the headline says just that."""
    catch: str
    notices: tuple[str, ...]
    """That a paper is retracted or not fully audited, or that the story has been corrected."""


def piece_of(story_id: str, card: StoryCard, links: Links) -> Piece:
    verdict = card.verdict
    return Piece(
        id=story_id,
        headline=card.headline,
        link=links(card.path),
        section=card.section.title,
        finding=gist(card.standfirst, _LONGEST_FINDING),
        rating=rating_words(verdict.claim.rating) if verdict else "",
        claim=verdict.claim.text if verdict and not verdict.stated else "",
        catch=gist(verdict.catch.label or verdict.catch.detail, _LONGEST_FINDING) if verdict and verdict.catch else "",
        notices=_notices(card),
    )


def _notices(card: StoryCard) -> tuple[str, ...]:
    def name(paper: PaperCard) -> str:
        return "This paper" if card.papers == (paper,) else paper.label

    unaudited = [
        f"{name(paper)} is not audited: its claims are unchecked." for paper in card.papers if not paper.audited
    ]
    if len(unaudited) == len(card.papers) > 1:
        unaudited = ["These papers are not audited: their claims are unchecked."]
    return (
        *(f"{name(paper)} has been {paper.status}." for paper in card.retracted),
        *unaudited,
        *(
            f"{name(paper)} was audited from its abstract only."
            for paper in card.papers
            if paper.audited and paper.made and paper.made.read == "abstract"
        ),
        *(["This story has been corrected."] if card.corrected else []),
    )
