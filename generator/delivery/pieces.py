"""What a message says of each story, and of a paper that has since been retracted or put in doubt."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.language.sentences import split_sentences, with_stop
from generator.rendering.shared.cards import PaperCard, StoryCard, Told
from generator.rendering.shared.site import Site
from generator.rendering.shared.urls import absolute_links
from generator.rendering.shared.verdicts import holds
from generator.rendering.shared.wording import clip, gist, rating_words, short_date
from generator.scans.matching import PaperIndex
from generator.scans.paper import STATUSES
from generator.stories.story import Story

_LONGEST_FINDING = 280
_LONGEST_CATCH = 1_000


class Line(NamedTuple):
    """One of a story's papers."""

    label: str
    """Empty when the story has no other."""
    study: str = ""
    rating: str = ""
    words: str = ""
    """The claim that is rated. With no rating, the paper's title."""


class Piece(NamedTuple):
    """Plain text. Any part but the id, headline and link may be empty."""

    id: str
    headline: str
    link: str
    section: str
    finding: str = ""
    rating: str = ""
    """In words, such as "Moderate evidence"."""
    claim: str = ""
    """What is rated. Empty when the headline says just that."""
    catch: str = ""
    notices: tuple[str, ...] = ()
    """That a paper is retracted or not fully audited, or that the story has been corrected."""
    papers: tuple[Line, ...] = ()
    """The main paper first, whose line repeats `rating` and `claim`."""
    news: tuple[str, ...] = ()
    """The keys of the statuses that it tells."""


def piece_of(story: Story, site: Site) -> Piece:
    card = site.cards[story.folder]
    verdict = card.verdict
    lines = (_line(told, card) for told in sorted(card.told, key=lambda told: told.paper != card.main_paper))
    given = [told.verdict.claim for told in card.told if told.verdict]
    # An opening that nobody has edited since its scan changed may say what is no longer so.
    opening = [] if card.changed and not story.edited else split_sentences(card.standfirst)
    opening = [words for words in opening if not any(each.may_be_given_in(words) for _, each in card.rerated)]
    finding = " ".join(words for words in opening if not any(holds(words, each) for each in given))
    flag = verdict and verdict.catch
    catch = dict.fromkeys(with_stop(part) for part in (flag.label, flag.detail) if part) if flag else ()
    return Piece(
        id=story.id,
        headline=card.headline,
        link=absolute_links(site.settings)(card.path),
        section=card.section.title,
        finding=gist(finding, _LONGEST_FINDING),
        rating=rating_words(verdict.claim.rating) if verdict else "",
        claim=verdict.claim.text if verdict and not verdict.stated else "",
        catch=gist(" ".join(catch), _LONGEST_CATCH),
        notices=_notices(card),
        papers=tuple(lines),
        news=tuple(piece.id for piece in news_of(story, site)),
    )


def news_of(story: Story, site: Site, unlisted: PaperIndex | None = None) -> Iterator[Piece]:
    """One for each paper whose status is not what the story was written with. Its id is the same from any story."""
    for place, copy in enumerate(story.cited.values()):
        listing = site.listing_of_copy.get(copy.path)
        current = listing.paper if listing else unlisted.find(copy) if unlisted else None
        if current and (status := current.status) not in ("", copy.status):
            card = site.cards[story.folder]
            paper = card.told[place].paper
            key = f"{status}:{listing.slug if listing else copy.slug}"
            headline = f"“{clip(paper.title, 160)}” ({paper.label}) {STATUSES[status]}"
            finding = f"It is cited in a story that we sent you, from the edition of {short_date(story.date)}."
            yield Piece(
                key, headline, absolute_links(site.settings)(card.path), card.section.title, finding, news=(key,)
            )


def _line(told: Told, card: StoryCard) -> Line:
    """A claim is left out if it is the headline, or was sent with an earlier story."""
    paper, verdict, study = told
    label = paper.label if len(card.told) > 1 else ""
    is_earlier = paper in card.earlier_papers and paper != card.main_paper
    if verdict and not (verdict.stated or is_earlier):
        return Line(label, study, rating_words(verdict.claim.rating), verdict.claim.text)
    return Line(label, "Covered before" if is_earlier else study, "", label and clip(paper.title, _LONGEST_FINDING))


def _notices(card: StoryCard) -> tuple[str, ...]:
    def name(paper: PaperCard) -> str:
        return "This paper" if card.papers + card.earlier_papers == (paper,) else paper.label

    unaudited = [
        f"{name(paper)} is not audited: its claims are unchecked."
        for paper in card.papers
        if not (paper.audited or paper.withheld)
    ]
    if len(unaudited) == len(card.papers) > 1:
        unaudited = ["These papers are not audited: their claims are unchecked."]
    return (
        *card.notices,
        *unaudited,
        *(
            f"{name(paper)} was audited from its abstract only."
            for paper in card.papers
            if paper.audited and paper.made and paper.made.read == "abstract"
        ),
        *(["This story has been corrected."] if card.corrected else []),
    )
