"""Which papers are on the reader's `interests`, in whatever words."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from typing import TYPE_CHECKING

from generator.base.errors import Problem
from generator.base.settings import FILE_NAME, Settings
from generator.language.acronyms import spelt_out
from generator.language.terms import BREAK, words_of
from generator.meaning.measure import Measure, Subject
from generator.topics.lexicon import entries, mentions
from generator.topics.names import topic_named

if TYPE_CHECKING:
    from generator.meaning.vectors import Matrix

# A paper this close to a phrase is on it, with the embedding and without.
ON = {True: 0.52, False: 0.15}
# What a paper gains for dwelling on the listed topic that a phrase names.
LISTED = 0.2
# What it loses for a title with only some of the phrase's words, as "Prompt Design" has of "prompt injection".
PARTLY = 0.08
# A phrase of everyday words, such as "agent design", is a whole area, and no one paper is very close to it. Its bar
# falls by up to BROAD, as its rarest word's weight falls from RARE to nothing.
BROAD = 0.4
RARE = 3.0


class Glance(Subject):
    """A paper as it is weighed among thousands. Its opening gives its meaning as well, in under half the time."""

    @property
    def passage(self) -> str:
        return f"{self.title}. {self.text[:500]}" if self.text else self.title


def closeness(measure: Measure, ours: Sequence[Subject], theirs: Sequence[Subject]) -> "Matrix":
    return measure.meaning(ours, theirs) + measure.words(ours, theirs)


def margins(measure: Measure, papers: Sequence[Subject], phrases: Sequence[str]) -> "Matrix":
    """A row for each paper and a column for each phrase. From 0 up, the paper is on the phrase."""
    from generator.meaning.words import weight_of

    topics = list(map(topic_named, phrases))
    long = [spelt_out(topic.name if topic.section else phrase, {}) for phrase, topic in zip(phrases, topics, strict=True)]
    # An acronym means little to the embedding, and its long form may be in no paper.
    scores = closeness(measure, papers, list(map(Subject, [*phrases, *long]))) - ON[measure.has_meaning]
    scores = scores[:, : len(phrases)].clip(min=scores[:, len(phrases) :])
    words = [set(words_of(phrase)) - {BREAK} for phrase in phrases]
    for at, topic in enumerate(topics):
        if measure.has_meaning and not topic.section:
            scores[:, at] += BROAD * max(0, 1 - max(map(weight_of, words[at]), default=RARE) / RARE)
    for paper, row in zip(papers, scores, strict=True):
        if row.max(initial=-1) >= -LISTED:
            title, found = set(words_of(paper.title)), mentions(paper.title, paper.text)
            for at, topic in enumerate(topics):
                dwells = topic in found and found[topic].dwells
                row[at] += LISTED if dwells else -PARTLY * (0 < len(words[at] & title) < len(words[at]))
    return scores


def misspelt(settings: Settings, texts: Iterable[str]) -> Iterator[Problem]:
    """The interests with a word that no text uses, and that is a slip away from one that is used or listed."""
    listed = (name for entry in entries() for name in (*entry.names, *entry.cues))
    text = " ".join([*texts, *listed]).lower() if settings.interests else ""
    for phrase in settings.interests:
        for word in re.findall("[a-z]{5,}", phrase.lower()):
            if word[:-1] not in text and all(term not in text for term in words_of(word)):
                for usual in get_close_matches(word, sorted({*re.findall(rf"\b{word[0]}[a-z]+", text)}), 1, 0.88):
                    advice = f'Did you mean "{phrase.lower().replace(word, usual)}"?'
                    yield Problem(settings.root / FILE_NAME, f'interests has "{phrase}", which matches no paper. {advice}')
