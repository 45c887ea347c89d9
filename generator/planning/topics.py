"""Name what some papers are all about, as a person would say it."""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean

from generator.planning.lexicon import Topic, lexicon, phrase_of
from generator.planning.phrases import title_phrases
from generator.planning.profile import ABOUT, TITLE_COUNT, Profile
from generator.planning.words import stems_of

# A topic in the title is the paper's subject, where one in the findings may be only its method.
TITLE_BONUS = 2.0
# "Bias in LLM judges" replaces "LLM judges" when it has this share of its support.
REFINEMENT_SHARE = 0.6


def choose_topic(profiles: Sequence[Profile]) -> Topic:
    """A phrase from a title has no section, and the name is empty when nothing is true of every paper."""
    return next(_candidates(profiles), Topic("", "", 0))


def _candidates(profiles: Sequence[Profile]) -> Iterator[Topic]:
    """The best first. A vetted name is preferred to a title's phrase unless it says next to nothing."""
    support = _support(profiles)
    firm = {topic: score for topic, score in support.items() if all(p.topics[topic] >= ABOUT for p in profiles)}
    yield from _best({topic: score for topic, score in firm.items() if topic.breadth < 2})
    yield from _shared_phrases(profiles, ABOUT)
    if len(profiles) > 1:
        # Beside papers that dwell on a topic, one mention shows that another is about it too.
        central = (t for t in support if t.breadth < 2 and fmean(p.topics[t] for p in profiles) >= ABOUT)
        yield from _best({topic: support[topic] for topic in central})
        yield from _shared_phrases(profiles, 1)
    yield from _best({topic: score for topic, score in support.items() if topic.breadth == 2})


def _support(profiles: Sequence[Profile]) -> dict[Topic, float]:
    titles = [lexicon().mentions(profile.title_terms, in_field=True) for profile in profiles]
    return {
        topic: topic.weight
        * fmean(
            sqrt(min(profile.topics[topic], 3 * TITLE_COUNT)) + TITLE_BONUS * (topic in title)
            for profile, title in zip(profiles, titles, strict=True)
        )
        for topic in profiles[0].topics
        if all(topic in profile.topics for profile in profiles)
    }


def _best(support: dict[Topic, float]) -> Iterator[Topic]:
    ranked = sorted(support, key=lambda topic: (-support[topic], topic.name))
    for best in ranked[:1]:
        words = set(stems_of(best.name))
        close = (topic for topic in ranked if support[topic] >= REFINEMENT_SHARE * support[best])
        yield next((topic for topic in close if words < set(stems_of(topic.name))), best)


def _shared_phrases(profiles: Sequence[Profile], mentions: int) -> Iterator[Topic]:
    """Phrases that every paper uses this often: those of several words first, then the most used."""
    found = []
    for phrase in dict.fromkeys(phrase for profile in profiles for phrase in title_phrases(profile.scan)):
        counts = [min(profile.own_terms[term] for term in phrase_of(phrase)) for profile in profiles]
        one_word = " " not in phrase
        if min(counts) >= (TITLE_COUNT + 1 if one_word else mentions):
            found.append((one_word, -sum(counts), len(found), phrase))
    return (Topic(phrase, "", 0) for *_, phrase in sorted(found))
