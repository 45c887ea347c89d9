"""Signs that two papers with words in common are on one subject, and do not just share a method or a setting."""

from functools import lru_cache
from math import hypot, log
from typing import NamedTuple

from generator.planning.profile import ABOUT, Profile
from generator.planning.weights import term_weights
from generator.topics.lexicon import Topic, lexicon

# For a narrow topic that one has in its title and the other is about.
SUBJECT = 0.05
# For one line of work: a topic in common, even a broad one, and a citation or a shared reference.
LINE = 0.07
# Times the weight, from 0 to about 4, of the rarest word in both titles.
TITLE_WORD = 0.01
# Times what is left of their cosine without its few largest terms. One word, such as "causal", can make all the rest.
BREADTH = 0.5
LARGEST = 3


class _Subject(NamedTuple):
    vector: dict[str, float]
    """Of the paper's own terms, with a length of 1."""
    title: dict[str, float]
    topics: set[Topic]
    """Those that it is about."""
    titled: set[Topic]
    """The narrow ones of those that its title names."""
    works: set[str]
    """Itself and what it cites."""


def agreement(one: Profile, other: Profile) -> float:
    """To add to their similarity."""
    ours, theirs = _subject(one), _subject(other)
    shared = sorted(ours.vector[term] * theirs.vector[term] for term in ours.vector.keys() & theirs.vector.keys())
    title_word = max((weight for term, weight in ours.title.items() if term in theirs.title), default=0)
    same_subject = bool(ours.titled & theirs.topics or theirs.titled & ours.topics)
    same_line = bool(ours.topics & theirs.topics and ours.works & theirs.works)
    return SUBJECT * same_subject + LINE * same_line + TITLE_WORD * title_word + BREADTH * sum(shared[:-LARGEST])


@lru_cache(maxsize=512)
def _subject(profile: Profile) -> _Subject:
    title, weights = profile.title_terms, term_weights(dict.fromkeys(profile.own_terms, 1), 1)
    vector = {term: weights[term] * (1 + log(count)) for term, count in profile.own_terms.items()}
    length = hypot(*vector.values()) or 1
    topics = {topic for topic, count in profile.topics.items() if topic.breadth < 2 and count >= ABOUT}
    return _Subject(
        {term: weight / length for term, weight in vector.items()},
        {term: weights[term] for term in title},
        topics,
        {topic for topic in lexicon().mentions(title, title, in_field=True) if topic.breadth == 0} & topics,
        {profile.scan.paper.folded_title, *profile.references},
    )
