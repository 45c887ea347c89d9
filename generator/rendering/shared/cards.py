"""The short forms of papers and stories that lists show and that pages link by."""

from datetime import date
from typing import NamedTuple

from generator.rendering.shared.verdicts import Verdict
from generator.rendering.shared.wording import author_line, clip, dotted
from generator.scans.paper import Details, Made, Paper, Score


class Link(NamedTuple):
    title: str
    path: str


class PaperCard(NamedTuple):
    path: str
    """Empty for a story's source that has no page."""
    title: str
    authors: str
    label: str
    """Surname and year, such as "Li 2025"."""
    year: int | None
    venue: str
    score: Score | None
    audited: bool
    status: str
    """Empty, "retracted" or "withdrawn"."""
    made: Made | None
    shares: tuple[str, ...]
    """Of "code" and "data", those that it links. Only for a paper with no audit, which has nothing else to show."""

    @property
    def appeared(self) -> str:
        """Its venue and year. Many venues hold the year already."""
        return dotted((self.venue, "" if str(self.year) in self.venue else self.year))


class Cited(NamedTuple):
    """A work in a list of references."""

    title: str
    path: str
    """Its page, when the library holds it."""
    url: str = ""
    credit: str = ""
    relevance: str = ""


class StoryCard(NamedTuple):
    path: str
    headline: str
    standfirst: str
    date: date
    section: Link
    topic: str
    """Empty when it is vague, or would only repeat the section."""
    topic_path: str
    status: str
    corrected: bool
    papers: tuple[PaperCard, ...]
    earlier_papers: tuple[PaperCard, ...]
    """Those that it follows up."""
    verdict: Verdict | None
    """None too when the paper has been retracted, which outweighs any rating."""
    main_paper: PaperCard
    """The one that its verdict is on, or else its first."""
    stage: str
    """What the preview calls a story that is not published, such as "Draft"."""

    @property
    def is_brief(self) -> bool:
        """On the page, where a follow-up of one paper is a full story."""
        return len(self.papers) == 1 and not self.earlier_papers

    @property
    def retracted(self) -> list[PaperCard]:
        """The papers that it cites which have been retracted or withdrawn."""
        return [paper for paper in self.papers + self.earlier_papers if paper.status]


def paper_card(paper: Paper, path: str) -> PaperCard:
    name = clip(paper.authors[0].surname if paper.authors else paper.title, 24)
    label = f"{name} {paper.year}" if paper.year else name
    venue = paper.venue or ("arXiv" if paper.arxiv_id else "")
    signals = () if paper.audited else [signal.kind for signal in Details(paper).signals]
    return PaperCard(
        path=path,
        title=paper.title,
        authors=clip(author_line(paper, 2), 120),
        label=label,
        year=paper.year,
        venue=venue,
        score=paper.score,
        audited=paper.audited,
        status=paper.status,
        made=paper.made,
        shares=tuple(kind for kind in ("code", "data") if kind in signals),
    )


def told_apart(cards: list[PaperCard]) -> tuple[PaperCard, ...]:
    """Two papers of one story that are both "Li 2025" become "Li 2025a" and "Li 2025b"."""
    labels = [card.label for card in cards]
    return tuple(
        card._replace(label=card.label + _suffix(labels[:place].count(card.label), dated=bool(card.year)))
        if labels.count(card.label) > 1
        else card
        for place, card in enumerate(cards)
    )


def _suffix(number: int, *, dated: bool) -> str:
    return chr(ord("a") + number) if dated and number < 26 else f" ({number + 1})"
