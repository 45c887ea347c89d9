"""Which papers are on the reader's `interests`, in whatever words."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from typing import TYPE_CHECKING

from generator.base.errors import Problem
from generator.base.settings import FILE_NAME, Settings
from generator.language.acronyms import definitions, spelt_out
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
MOST_TEXT = 2_500
OPENING = 500
WORDS=1


def glance(title: str, text: str) -> Subject:
    """A paper as it is weighed among thousands. An acronym means little to the embedding, so its title's are spelt out."""
    return Subject(spelt_out(title, definitions(f"{title}. {text}")), text[:MOST_TEXT])


def closeness(measure: Measure, papers: Sequence[Subject], others: Sequence[Subject]) -> "Matrix":
    """A row for each paper. A text's opening gives its meaning as well as the whole does, in under half the time."""
    scores = measure.words(others, papers).T
    scores *= WORDS
    scores += measure.meaning(*([Subject(title, text[:OPENING]) for title, text, _ in side] for side in (papers, others)))
    return scores


def margins(measure: Measure, papers: Sequence[Subject], phrases: Sequence[str]) -> "Matrix":
    """A row for each paper and a column for each phrase. From 0 up, the paper is on the phrase."""
    from generator.meaning.words import weight_of

    topics = list(map(topic_named, phrases))
    long = [spelt_out(topic.name if topic.section else phrase, {}) for phrase, topic in zip(phrases, topics, strict=True)]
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
