"""How near some papers are to each listed topic and default section."""

from collections.abc import Sequence
from functools import cached_property
from math import sqrt
from typing import TYPE_CHECKING

from generator.meaning.measure import Measure, Subject
from generator.topics.lexicon import Section, Topic, entries, mentions
from generator.topics.standing import standing_texts

if TYPE_CHECKING:
    from generator.meaning.vectors import Matrix

# What a section gains when every listed topic that the papers mention is its own, and each one's say, by its breadth.
VOTES = 0.3
SAY = (1.0, 0.6, 0.4)
# With the embedding and without, a weaker fit than this shows nothing.
LEAST_FIT = {True: 0.12, False: 0.05}


class Listed:
    def __init__(self, measure: Measure) -> None:
        self.measure = measure
        self.entries = {entry.topic: entry for entry in entries()}
        self._sections = list(dict.fromkeys(entry.section for entry in entries()))

    @property
    def least_fit(self) -> float:
        return LEAST_FIT[self.measure.has_meaning]

    def gaps(self, papers: Sequence[Subject]) -> dict[Topic, float]:
        """How far in meaning each topic falls short of the nearest. Without the model none does."""
        close = self._topic_vectors @ self.measure.vectors(papers).mean(axis=0)
        return dict(zip(self.entries, (close.max() - close).tolist(), strict=True))

    def fits(self, papers: Sequence[Subject]) -> dict[Section, float]:
        """By meaning, and by the topics that they mention."""
        close = self._section_vectors @ self.measure.vectors(papers).mean(axis=0)
        fits = dict(zip(self._sections, close.tolist(), strict=True))
        votes = [
            (self.entries[topic].section, SAY[topic.breadth] * (sqrt(mention.times) + mention.in_title))
            for paper in papers
            for topic, mention in mentions(paper.title, paper.text).items()
        ]
        # A few mentions are no landslide.
        total = sum(say for _, say in votes) + len(papers)
        for section, say in votes:
            fits[section] += VOTES * say / total
        return fits

    @cached_property
    def _topic_vectors(self) -> "Matrix":
        texts = {name: text.partition(". ")[0] for name, text in standing_texts().items()}
        cues = {entry.topic.name: ", ".join(entry.cues).replace("/", ", ") for entry in entries()}
        return self.measure.vectors([Subject(name, texts.get(name, cues[name])) for name in cues])

    @cached_property
    def _section_vectors(self) -> "Matrix":
        """Between its description and the middle of its topics."""
        import numpy as np

        described = self.measure.vectors([Subject(section.description) for section in self._sections])
        members = np.array([[entry.section == section for entry in entries()] for section in self._sections], "f")
        middles = members @ self._topic_vectors
        vectors: Matrix = (2 * described + middles / np.linalg.norm(middles, axis=1, keepdims=True)) / 3
        return vectors
