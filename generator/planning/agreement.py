"""Signs that two papers with words in common are on one subject, and do not just share a method or a setting."""

from functools import cache, lru_cache
from math import hypot, log
from typing import NamedTuple

from generator.language.terms import words_of
from generator.planning.profile import ABOUT, Profile
from generator.planning.weights import term_weights
from generator.topics.lexicon import Topic, entries, lexicon

# For a narrow topic that one has in its title and the other is about.
SUBJECT = 0.05
# Taken off for each of the two whose title names a narrow topic that the other is not about.
OTHER_SUBJECT = 0.02
# For one line of work: a topic in common, even a broad one, and a citation or a shared reference.
LINE = 0.15
# Times what is left of their cosine without its few largest terms, or the words of the topics that they share.
# One word, such as "causal", can make all the rest, and any two papers on speech recognition say "word error rate".
BREADTH = 1.2
LARGEST = 3


class _Subject(NamedTuple):
    vector: dict[str, float]
    """Of the paper's own terms, with a length of 1."""
    topics: set[Topic]
    """Those that it is about."""
    titled: set[Topic]
    """The narrow ones of those that its title names."""
    works: set[str]
    """Itself and what it cites."""


def agreement(one: Profile, other: Profile) -> float:
    """To add to their similarity."""
    ours, theirs = _subject(one), _subject(other)
    topics = ours.topics & theirs.topics
    usual = {word for topic in topics for word in _topic_words()[topic]}
    beyond = (term for term in ours.vector.keys() & theirs.vector.keys() if not usual.issuperset(term.split()))
    shared = sorted(ours.vector[term] * theirs.vector[term] for term in beyond)
    same_subject = bool(ours.titled & theirs.topics or theirs.titled & ours.topics)
    other_subjects = bool(ours.titled - theirs.topics) + bool(theirs.titled - ours.topics)
    same_line = bool(topics and ours.works & theirs.works)
    return SUBJECT * same_subject - OTHER_SUBJECT * other_subjects + LINE * same_line + BREADTH * sum(shared[:-LARGEST])


@cache
def _topic_words() -> dict[Topic, set[str]]:
    return {entry.topic: set(words_of(" ".join([*entry.names, *entry.cues]))) for entry in entries()}


@lru_cache(maxsize=512)
def _subject(profile: Profile) -> _Subject:
    title, weights = profile.title_terms, term_weights(dict.fromkeys(profile.own_terms, 1), 1)
    vector = {term: weights[term] * (1 + log(count)) for term, count in profile.own_terms.items()}
    length = hypot(*vector.values()) or 1
    topics = {topic for topic, count in profile.topics.items() if topic.breadth < 2 and count >= ABOUT}
    return _Subject(
        {term: weight / length for term, weight in vector.items()},
        topics,
        {topic for topic in lexicon().mentions(title, title, in_field=True) if topic.breadth == 0} & topics,
        {profile.scan.paper.folded_title, *profile.references},
    )
