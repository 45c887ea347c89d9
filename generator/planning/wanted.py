"""Which of the listed papers to fetch: those that the reader wants, and of those the ones that make stories."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from generator.meaning.measure import Measure, Subject, subject_of
from generator.meaning.vectors import Matrix
from generator.meaning.words import in_common
from generator.planning.interests import closeness, glance, margins
from generator.planning.tastes import Flags, by_turns, standard
from generator.sources.likes import Likes
from generator.sources.records import Record
from generator.stories.story import Story

# Of a listing longer than READ_WHOLE, only a shortlist is read past the titles.
READ_WHOLE = 800
SHORTLIST = 450
RECENT_STORIES = 150
# With the embedding and without: a paper this close to one in `like` is wanted, and to one in `less` is not.
LIKE = {True: 0.62, False: 0.6}
LESS = {True: 0.75, False: 0.9}
# Within one field all papers are that close. So a paper must also be this much closer to one in `like` than it usually
# is to those listed, up to a closeness that leaves no doubt. On average over several entries less will do, down to
# BEYOND_ALL.
BEYOND = 0.4
BEYOND_ALL = 0.18
SURE = 0.85
# What the terms that the entries of a SMALL library share count for. They help to make a paper wanted only if it has
# DWELLS as much of them as the entries do, which a passing mention has not.
COMMON = 30
DWELLS = 0.6
SMALL = 100
# Two papers make a story when they are this much closer than is usual for each.
COMPANION = 0.45
# So few papers do not show what is usual.
FEW = 10
# A title says what a paper is about without how it was done, so in ranking its meaning counts again, for this much.
TITLES = 0.6
# In a long listing a paper is judged also by its neighbours, which together count for COMPANY times as much.
NEIGHBOURS = 20
LONG = 100
COMPANY = 3.0
# In standard deviations of the reader's liking: what making a story counts for, and nearness to `less`.
STORY = 0.2
DISLIKE = 0.5
# Each paper fetched makes its story closer still, so without a limit one topic would take over the newspaper.
MOST_A_TOPIC = 2


class Weighed(NamedTuple):
    record: Record
    reasons: list[str]
    """They give a library's entry by its place alone."""


class Choice:
    """Each matrix has a row for each paper that is weighed."""

    def __init__(
        self,
        records: Sequence[Record],
        interests: Sequence[str],
        likes: Likes,
        stories: Sequence[Story],
        measure: Measure,
    ) -> None:
        """There is at least one record."""
        self._records = _shortlist(records, interests, likes.liked, measure)
        self._interests, self._likes, self._model = interests, likes, measure.has_meaning
        recent = [story for story in stories[-RECENT_STORIES:] if not story.withdrawn]
        self._stories = [story for story in recent for _ in story.sources]
        covered = [glance(*subject_of(paper)[:2]) for story in recent for paper in story.sources.values()]
        papers = _glances(self._records)
        sides = [papers, list(map(Subject, interests)), _glances(likes.liked), _glances(likes.unwanted), covered]
        subjects, ends = [subject for side in sides for subject in side], np.cumsum(list(map(len, sides[:-1])))
        every = closeness(measure, papers, subjects)
        peers, _, self._liked, self._unwanted, earlier = np.split(every, ends, 1)
        common, dwells = np.zeros_like(self._liked), np.zeros(len(papers), bool)
        # An interest says better what the entries have in common, and a large library has only its field.
        if not interests and 1 < len(likes.liked) <= SMALL:
            common, dwells = _common(papers, sides[2])
        if interests or likes.liked:
            titles = [Subject(subject.title) for subject in subjects[: ends[2]]]
            kinship = every[:, : ends[2]] + TITLES * measure.meaning(titles[: len(papers)], titles)
            kinship[:, ends[1] :] += common
            self._liking = _liking(kinship, len(interests))
        self._on, self._off = np.split(
            margins(measure, papers, [*interests, *likes.unwanted_phrases]), [len(interests)], 1
        )

        np.fill_diagonal(peers, 0)
        self._usual = peers.sum(axis=1, keepdims=True) / max(len(papers) - 1, 1)
        self._peers, self._earlier = self._beyond_usual(peers), self._beyond_usual(earlier)
        np.fill_diagonal(self._peers, -1)
        entries = len(likes.liked) or 1
        beyond = np.array([BEYOND, max(BEYOND / entries**0.5, BEYOND_ALL)])
        bars = (self._usual + beyond).clip(LIKE[self._model], SURE)
        whole = (self._liked.sum(axis=1) + dwells * common.sum(axis=1)) / entries
        self._like = _best(np.column_stack([_best(self._liked), whole]) - bars)
        self._near = np.maximum(_best(self._on), self._like)
        disliked = _best(self._unwanted) - LESS[self._model] >= self._near.clip(0)
        self._refused = disliked | (_best(self._off) >= 0)
        self._wanted = ((self._near >= 0) | (not (interests or likes.liked))) & ~self._refused
        self._companions = np.where(self._wanted, self._peers, -1)
        self._spare_topics()

    def wanted(self) -> Iterator[Weighed]:
        """The best first."""
        story = np.maximum(_best(self._companions), _best(self._earlier))
        dislike = DISLIKE * standard(np.maximum(_best(self._off), _best(self._unwanted) - LESS[self._model])).clip(1)
        if self._interests or self._likes.liked:
            asked, liked = np.split(self._liking, [len(self._interests)], 1)
            on, like = (self._on >= 0) & self._wanted[:, None], (self._like >= 0) & self._wanted
            order: Iterable[int] = by_turns(asked, on, liked, like, STORY * (story >= COMPANION) - dislike)
        else:
            order = _ranked(standard(story) - dislike, self._wanted)
        for at in order:
            yield Weighed(self._records[at], list(self._reasons(at)) or ["it comes nearest to making a story"])

    def unwanted(self) -> Iterator[Weighed]:
        """The nearest first."""
        for at in _ranked(self._near, ~self._wanted):
            if self._off[at].max(initial=-1) >= 0:
                reason = f'it is on "{self._likes.unwanted_phrases[self._off[at].argmax()]}", which is in less'
            elif self._refused[at]:
                reason = f"it is close to a paper in less ({self._likes.unwanted[self._unwanted[at].argmax()].name})"
            elif self._interests and self._on[at].max() == self._near[at]:
                reason = f'it is not close enough to "{self._interests[self._on[at].argmax()]}"'
            else:
                reason = "it is not close enough to any paper in like"
            yield Weighed(self._records[at], [reason])

    def unmatched(self) -> list[str]:
        return [interest for interest, on in zip(self._interests, self._on.T, strict=True) if on.max() < 0]

    def _reasons(self, at: int) -> Iterator[str]:
        yield from (
            f'it is on "{interest}"' for interest, on in zip(self._interests, self._on[at], strict=True) if on >= 0
        )
        if self._like[at] >= 0:
            yield f"it is close to a paper in like ({self._likes.liked[self._liked[at].argmax()].name})"
        if self._companions[at].max() >= COMPANION:
            yield f'it is related to "{self._records[self._companions[at].argmax()].title}"'
        if self._earlier[at].max(initial=-1) >= COMPANION:
            yield f'it is close to the story "{self._stories[self._earlier[at].argmax()].headline}"'

    def _beyond_usual(self, scores: Matrix) -> Matrix:
        """Some papers are close to everything. A short listing cannot show which."""
        if len(scores) <= FEW:
            return scores - min(self._usual.mean(), COMPANION)
        beyond: Matrix = scores - self._usual - scores.mean(axis=0) + self._usual.mean()
        return beyond

    def _spare_topics(self) -> None:
        taken = Counter[str]()
        for at in _ranked(_best(self._earlier), self._wanted) if self._stories else ():
            story = self._stories[self._earlier[at].argmax()]
            taken[story.topic or story.id] += 1
            if taken[story.topic or story.id] > MOST_A_TOPIC:
                self._earlier[at] = -1


def _liking(kinship: Matrix, interests: int) -> Matrix:
    """How much each interest and entry likes each paper. `kinship` has the papers' own columns before theirs."""
    peers, liking = np.split(kinship, [len(kinship)], 1)
    np.fill_diagonal(peers, 0)
    usual = peers.mean(axis=1) * (len(peers) > FEW)
    liking[:, interests:] -= usual[:, None]
    if len(peers) >= LONG:
        company = np.eye(len(peers), dtype=np.float32)
        np.put_along_axis(company, np.argsort(usual - peers, kind="stable")[:, :NEIGHBOURS], COMPANY / NEIGHBOURS, 1)
        liking = company @ liking
    return standard(liking)


def _common(papers: Sequence[Subject], liked: Sequence[Subject]) -> tuple[Matrix, Flags]:
    """What each paper gains with each entry by using their common terms more than is usual, and whether it dwells."""
    own, listed = in_common([entry[:2] for entry in liked], [paper[:2] for paper in papers])
    beyond = (listed - listed.mean(axis=0)).clip(0)
    return COMMON * beyond, beyond.mean(axis=1) >= DWELLS * (own.mean() - listed.mean())


def _glances(records: Sequence[Record]) -> list[Subject]:
    return [glance(record.title, record.abstract) for record in records]


def _shortlist(
    records: Sequence[Record], interests: Sequence[str], liked: Sequence[Record], measure: Measure
) -> Sequence[Record]:
    """By their words and their titles' meaning. With nothing asked for, those whose words have a match."""
    if len(records) <= READ_WHOLE:
        return records
    papers = _glances(records)
    if wants := [*map(Subject, interests), *_glances(liked[:: len(liked) // READ_WHOLE + 1])]:
        scores = standard(measure.words(wants, papers).T + measure.meaning([Subject(p.title) for p in papers], wants))
    else:
        scores = measure.words(papers, papers)
        np.fill_diagonal(scores, 0)
    return [records[at] for at in sorted(_ranked(_best(scores))[:SHORTLIST])]


def _ranked(scores: Matrix, among: Flags | None = None) -> list[int]:
    """Rounded, because the last digits differ between machines."""
    return [at for at in np.argsort(-scores.round(3), kind="stable").tolist() if among is None or among[at]]


def _best(scores: Matrix) -> Matrix:
    best: Matrix = scores.max(axis=1, initial=-1)
    return best
