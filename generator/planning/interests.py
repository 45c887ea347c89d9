"""Which papers are on the reader's `interests`, in whatever words."""

import re
from collections import Counter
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

# Each pair is with the embedding and without. A paper this close to a phrase is on it.
ON = {True: 0.58, False: 0.9}
# What a paper gains for a title that holds the phrase, or for dwelling on the listed topic that the phrase names.
NAMED = {True: 0.2, False: 0.9}
# "Prompt Design" shares a word with "prompt injection". Unless a paper dwells on both, this stands in for its words.
OTHER_WORDS = 0.07
# A phrase of everyday words, such as "agent design", is a whole area, and no one paper is very close to it. Its bar
# falls by up to BROAD, as its rarest word's weight falls from RARE to nothing.
BROAD = 0.55
RARE = 3.0
# In characters.
MOST_TEXT = 2_500
OPENING = 500


def glance(title: str, text: str) -> Subject:
    """A paper as it is weighed among thousands. Its title is spelt out, as acronyms have little meaning."""
    return Subject(spelt_out(title, definitions(f"{title}. {text}")), text[:MOST_TEXT])


def closeness(measure: Measure, papers: Sequence[Subject], others: Sequence[Subject]) -> "Matrix":
    """A row for each paper. A text's opening gives its meaning as well as the whole does, in under half the time."""
    return measure.between(others, papers, OPENING).T


def margins(measure: Measure, papers: Sequence[Subject], phrases: Sequence[str]) -> "Matrix":
    """A row for each paper and a column for each phrase. From 0 up, the paper is on the phrase."""
    from generator.meaning.words import weight_of

    topics, model = list(map(topic_named, phrases)), measure.has_meaning
    long = [Subject(spelt_out(t.name if t.section else phrase, {})) for phrase, t in zip(phrases, topics, strict=True)]
    terms = [[word for word in words_of(phrase.title) if word != BREAK] for phrase in long]
    rarest = [
        RARE if t.section else max(map(weight_of, words), default=RARE) for t, words in zip(topics, terms, strict=True)
    ]
    bars = [ON[model] - model * BROAD * max(0, 1 - weight / RARE) for weight in rarest]
    whole = closeness(measure, papers, long)
    scores = measure.meaning([Subject(paper.title, paper.text[:OPENING]) for paper in papers], long) + OTHER_WORDS
    for paper, row, with_words in zip(papers, scores, whole, strict=True):
        if (with_words + NAMED[model] >= bars).any():
            title, found = words_of(paper.title), mentions(paper.title, paper.text)
            roots = Counter(word[:5] for word in (*title, *title, *words_of(paper.text)))
            for at, (topic, words) in enumerate(zip(topics, terms, strict=True)):
                if f" {' '.join(words)} " in f" {' '.join(title)} " or (topic in found and found[topic].dwells):
                    row[at] = with_words[at] + NAMED[model]
                elif min((roots[word[:5]] for word in words), default=0) > 1:
                    row[at] = with_words[at]
        row -= bars
    return scores


def misspelt(settings: Settings, texts: Iterable[str]) -> Iterator[Problem]:
    """The interests with a word that no text uses, and that is a slip away from one that is used or listed."""
    listed = (name for entry in entries() for name in (*entry.names, *entry.cues))
    text = " ".join([*texts, *listed]).lower() if settings.interests else ""
    for phrase in settings.interests:
        for word in re.findall("[a-z]{5,}", phrase.lower()):
            if word not in text and all(term not in text for term in words_of(word)):
                for usual in get_close_matches(word, sorted({*re.findall(rf"\b{word[0]}[a-z]+", text)}), 1, 0.88):
                    advice = f'Did you mean "{phrase.lower().replace(word, usual)}"?'
                    yield Problem(
                        settings.root / FILE_NAME, f'interests has "{phrase}", which matches no paper. {advice}'
                    )
