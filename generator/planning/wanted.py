"""Which of the listed papers to fetch: those that the reader wants, and of those the ones that make stories."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from generator.meaning.measure import Measure, Subject, subject_of
from generator.meaning.vectors import Matrix
from generator.planning.interests import closeness, glance, margins
from generator.planning.tastes import Flags, by_turns, standard, tastes_of
from generator.sources.likes import Likes
from generator.sources.records import Record
from generator.stories.story import Story

# Of a longer listing, only so many are read past their titles.
SHORTLIST = 800
RECENT_STORIES = 150
# With the embedding and without: a paper this close to one in `like` is wanted, and to one in `less` is not.
LIKE = {True: 0.62, False: 0.6}
LESS = {True: 0.75, False: 0.9}
# Within one field all papers are that close. So a paper must also be this much closer to one in `like` than it usually
# is to those listed, up to a closeness that leaves no doubt.
BEYOND = 0.4
SURE = 0.85
# Two papers make a story when they are this much closer than is usual for each.
COMPANION = 0.45
# A paper is judged also by its neighbours in a listing that is long enough to have some.
NEIGHBOURS = 10
LONG = 100
# In standard deviations of the reader's liking: what the neighbours count for, making a story, and nearness to `less`.
COMPANY = 3.0
STORY = 0.2
DISLIKE = 0.5
# Each paper fetched makes its story closer still, so without a limit one topic would take over the newspaper.
MOST_A_TOPIC = 2


class Verdict(NamedTuple):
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
        every = closeness(measure, papers, [subject for side in sides for subject in side])
        peers, self._asked, self._liked, self._unwanted, earlier = np.split(
            every, np.cumsum(list(map(len, sides[:-1]))), 1
        )
        self._on, self._off = np.split(
            margins(measure, papers, [*interests, *likes.unwanted_phrases]), [len(interests)], 1
        )

        np.fill_diagonal(peers, 0)
        self._usual = peers.sum(axis=1, keepdims=True) / max(len(papers) - 1, 1)
        self._peers, self._earlier = self._beyond_usual(peers), self._beyond_usual(earlier)
        np.fill_diagonal(self._peers, -1)
        self._like = self._liked - (self._usual + BEYOND).clip(LIKE[self._model], SURE)
        self._near = np.maximum(_best(self._on), _best(self._like))
        disliked = _best(self._unwanted) - LESS[self._model] >= self._near.clip(0)
        self._refused = disliked | (_best(self._off) >= 0)
        self._wanted = ((self._near >= 0) | (not (interests or likes.liked))) & ~self._refused
        self._companions = np.where(self._wanted, self._peers, -1)
        self._spare_topics()

    def wanted(self) -> Iterator[Verdict]:
        """The best first."""
        story = np.maximum(_best(self._companions), _best(self._earlier))
        dislike = DISLIKE * standard(np.maximum(_best(self._off), _best(self._unwanted) - LESS[self._model])).clip(1)
        liked, like = self._beyond_usual(self._liked), self._like >= 0
        neighbours = np.argsort(-self._peers, kind="stable")[:, :NEIGHBOURS]
        tastes, queues = tastes_of(self._asked, liked), []
        for taste in tastes:
            scores = taste.scores(self._asked, liked)
            scores = standard(scores + COMPANY * (len(scores) >= LONG) * scores[neighbours].mean(axis=1))
            merit = scores + STORY * (story >= COMPANION) - dislike
            queues.append(_ranked(merit, taste.wants(self._on >= 0, like) & self._wanted))
        for at in by_turns(tastes, queues) if tastes else _ranked(standard(story) - dislike, self._wanted):
            yield Verdict(self._records[at], list(self._reasons(at)) or ["it comes nearest to making a story"])

    def unwanted(self) -> Iterator[Verdict]:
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
            yield Verdict(self._records[at], [reason])

    def unmatched(self) -> list[str]:
        return [interest for interest, on in zip(self._interests, self._on.T, strict=True) if on.max() < 0]

    def _reasons(self, at: int) -> Iterator[str]:
        yield from (
            f'it is on "{interest}"' for interest, on in zip(self._interests, self._on[at], strict=True) if on >= 0
        )
        if self._like[at].max(initial=-1) >= 0:
            yield f"it is close to a paper in like ({self._likes.liked[self._liked[at].argmax()].name})"
        if self._companions[at].max() >= COMPANION:
            yield f'it has a companion, "{self._records[self._companions[at].argmax()].title}"'
        if self._earlier[at].max(initial=-1) >= COMPANION:
            yield f'it is close to the story "{self._stories[self._earlier[at].argmax()].headline}"'

    def _beyond_usual(self, scores: Matrix) -> Matrix:
        """Some papers are close to everything. A short listing cannot show which."""
        if len(scores) <= NEIGHBOURS:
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


def _glances(records: Sequence[Record]) -> list[Subject]:
    return [glance(record.title, record.abstract) for record in records]


def _shortlist(
    records: Sequence[Record], interests: Sequence[str], liked: Sequence[Record], measure: Measure
) -> Sequence[Record]:
    """By their words and their titles' meaning. With nothing asked for, those whose words have a match."""
    if len(records) <= SHORTLIST:
        return records
    papers = _glances(records)
    if wants := [*map(Subject, interests), *_glances(liked[:: len(liked) // SHORTLIST + 1])]:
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
