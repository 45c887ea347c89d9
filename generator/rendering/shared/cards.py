"""The short forms of papers and stories that lists show and that pages link by."""

from collections import Counter
from datetime import date
from functools import cached_property
from typing import NamedTuple

from generator.base.fingerprints import Shared
from generator.rendering.shared.current import is_withheld
from generator.rendering.shared.verdicts import Rerating, Verdict
from generator.rendering.shared.wording import author_line, clip, dotted, rating_words
from generator.scans.paper import RATINGS, STATUSES, STRUCK, Details, Made, Paper, Score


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
    """One of STATUSES, or empty."""
    made: Made | None
    shares: tuple[str, ...]
    """Of "code" and "data", those that it links. Only for a paper with no audit, which has nothing else to show."""
    story_withdrawn: bool = False
    withheld: bool = False
    """Its story was corrected and its scan has gone, so nothing is known of it that can be trusted."""

    @property
    def struck(self) -> bool:
        """It is retracted or withdrawn, and so has no rating and no score."""
        return self.status in STRUCK

    @property
    def notice(self) -> str:
        """What a reader must know before trusting it, in sentences that name it. Empty for most papers."""
        said = [f"{self.label} {STATUSES[self.status]}."] if self.status else []
        said += [f"The scan of {self.label} is not shown, since it predates a correction."] * self.withheld
        return " ".join(said + [f"Our story on {self.label} has been withdrawn."] * self.story_withdrawn)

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


class Told(NamedTuple):
    """One of a story's papers, as its current scan has it."""

    paper: PaperCard
    verdict: Verdict | None
    study: str
    """Its design and size in a few words, or empty."""


class StoryCard(Shared):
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
    """On its main paper. None too when that has been retracted, which outweighs any rating."""
    main_paper: PaperCard
    """The one that its verdict is on, or else its first."""
    stage: str
    """What the preview calls a story that is not published, such as "Draft"."""
    told: tuple[Told, ...]
    """For each of `papers`, and then of `earlier_papers`."""
    changed: tuple[PaperCard, ...]
    """The papers whose scans no longer say what the story cites."""
    rerated: tuple[tuple[PaperCard, Rerating], ...]

    @property
    def is_brief(self) -> bool:
        """On the page, where a follow-up of one paper is a full story."""
        return len(self.papers) == 1 and not self.earlier_papers

    @property
    def is_about_one(self) -> bool:
        """Whether its headline is about its main paper alone."""
        return self.is_brief or bool(self.verdict and self.verdict.stated)

    @property
    def retracted(self) -> list[PaperCard]:
        """The papers that it cites which have been retracted or withdrawn, or are under a concern."""
        return [paper for paper in self.papers + self.earlier_papers if paper.status]

    @property
    def new_ratings(self) -> tuple[str, ...]:
        """A sentence on each rating that the story's own words may still give, though it no longer stands."""
        said = (f"A claim of {by.label} that was rated {it.claim.rating} {it.change}." for by, it in self.rerated)
        return tuple(dict.fromkeys(said))

    @cached_property
    def notices(self) -> tuple[str, ...]:
        """What has happened to its papers, wherever the story is shown in short. A correction speaks for itself."""
        changed = () if self.corrected else self.changed
        return (
            *filter(None, (paper.notice for paper in self.papers + self.earlier_papers)),
            *(f"{paper.label} is no longer in this newspaper." for paper in self.earlier_papers if not paper.path),
            *(f"The scan of {paper.label} has changed since this was written." for paper in changed),
            *self.new_ratings,
        )

    @cached_property
    def trust(self) -> str:
        """The headline's rating if it is a claim. If not, a count that says what was rated and reprints no claim."""
        if self.verdict and self.verdict.stated:
            return rating_words(self.verdict.claim.rating)
        counts = Counter(_standing(told) for told in self.told[: len(self.papers)])
        if counts.keys().isdisjoint(RATINGS):
            return "Not audited" if set(counts) == {"not audited"} else ""
        if len(self.papers) == 1:
            return f"Evidence for the paper’s own claim: {next(iter(counts))}"
        listed = (f"{counts[word]} {word}" for word in dict.fromkeys([*RATINGS, *counts]) if counts[word])
        return f"Evidence for the papers’ own claims: {', '.join(listed)}"

    @property
    def trust_apart(self) -> str:
        """The same for where the headline is not just above it."""
        stated = self.verdict and self.verdict.stated
        return f"The headline’s claim: {self.trust[0].lower()}{self.trust[1:]}" if stated else self.trust


def _standing(told: Told) -> str:
    if told.verdict and told.verdict.claim.rating in RATINGS:
        return told.verdict.claim.rating
    if told.paper.withheld:
        return "not shown"
    return told.paper.status if told.paper.struck else "not rated" if told.paper.audited else "not audited"


def paper_card(paper: Paper, path: str, *, story_withdrawn: bool = False) -> PaperCard:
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
        story_withdrawn=story_withdrawn,
        withheld=is_withheld(paper),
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
