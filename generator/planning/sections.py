"""File a story under one of the newspaper's sections."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import sqrt

from generator.base.text import fold
from generator.language.terms import terms_of
from generator.language.word_lists import word_lists
from generator.planning.data_files import GRAMMAR
from generator.planning.profile import ABOUT, Profile
from generator.planning.weights import term_weights
from generator.topics.lexicon import Topic, lexicon

GENERAL = "General"
# About what one mention of an uncommon word in each paper scores.
MIN_FIT = 2.0
TOPIC_FIT = 3.0


def choose_section(profiles: Sequence[Profile], topic: Topic, sections: Mapping[str, str] | None) -> str:
    default = topic.section if topic.section and topic.breadth < 2 else _by_vote(profiles) or topic.section
    if sections is None:
        return default or GENERAL
    fits = {name: round(_fit(profiles, topic, default, name, text), 6) for name, text in sections.items()}
    if fits and max(fits.values()) >= MIN_FIT:
        return max(fits, key=fits.__getitem__)
    general = word_lists(GRAMMAR)["general-sections"]
    return next((name for name in sections if general.intersection(fold(name).split()[:1])), GENERAL)


def _by_vote(profiles: Sequence[Profile]) -> str:
    votes: dict[str, float] = defaultdict(float)
    for profile in profiles:
        for topic, count in profile.topics.items():
            if count >= ABOUT:
                votes[topic.section] += sqrt(count) * topic.weight
    return max(sorted(votes), key=votes.__getitem__, default="")


def _fit(profiles: Sequence[Profile], topic: Topic, default: str, name: str, description: str) -> float:
    """How well a user's section suits the papers.

    The vetted list supplies what a short description leaves out: a bare "Security" takes prompt injection.
    """
    weights, topics = _read_section(name, description)
    words = sum(weight * sqrt(min(p.own_terms[term], 9)) for p in profiles for term, weight in weights.items())
    named = terms_of(topic.name)
    fit = words / len(profiles) + sum(weights.get(term, 0) for term in named)
    fit += TOPIC_FIT * (topic in topics) + TOPIC_FIT * any(other.section == default for other in topics)
    return fit + 2 * TOPIC_FIT * any(term in terms_of(name) for term in terms_of(default))


@lru_cache(maxsize=256)
def _read_section(name: str, description: str) -> tuple[dict[str, float], frozenset[Topic]]:
    terms = dict.fromkeys(terms_of(f"{name}. {description}"), 1)
    weights = term_weights(terms, 1)
    topics = frozenset(topic for topic in lexicon().mentions(terms, terms, in_field=True) if topic.breadth < 2)
    return {term: weights[term] for term in terms}, topics
