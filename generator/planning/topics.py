"""Name what some papers are all about, as a person would say it."""

from collections.abc import Container, Iterator, Sequence
from itertools import chain
from math import sqrt
from statistics import fmean

from generator.language.terms import stems_of
from generator.planning.phrases import noun_phrases
from generator.planning.profile import ABOUT, TITLE_COUNT, Profile
from generator.planning.weights import is_everyday
from generator.topics.lexicon import NO_TOPIC, Topic, lexicon, phrase_of
from generator.topics.names import topic_named

# A topic in the title is the paper's subject, where one in the findings may be only its method.
TITLE_BONUS = 2.0
# Findings and claims that mention a narrow topic this often make it the paper's subject, though the title does not.
DWELLS = 5
# "Bias in LLM judges" replaces "LLM judges" when it has this share of its support.
REFINEMENT_SHARE = 0.6
# Titles leave these understood: "Measuring Refusal" is about refusal in language models if the findings name one.
UNDERSTOOD = ("llm", "language model", "ai", "agent")


def choose_topic(profiles: Sequence[Profile], thread: Sequence[Topic] = ()) -> Topic:
    """A follow-up takes the first topic of its `thread`, which is the stories that it follows.

    A phrase from the papers has no section, and the name is empty when nothing is surely true of every paper.
    """
    named = (topic_named(topic.name) for topic in chain(thread, _candidates(profiles)))
    return next((topic for topic in named if topic.name), NO_TOPIC)


def _candidates(profiles: Sequence[Profile]) -> Iterator[Topic]:
    """The best first. A vetted name is preferred to the papers' own phrase unless it says next to nothing."""
    titled = [_in_title(profile) for profile in profiles]
    firm: dict[Topic, float] = {}
    likely: dict[Topic, float] = {}
    for topic in profiles[0].topics:
        counts = [profile.topics.get(topic, 0) for profile in profiles]
        named = [topic in topics for topics in titled]
        if min(counts) >= ABOUT:
            support = topic.weight * (fmean(sqrt(min(count, 9)) for count in counts) + TITLE_BONUS * fmean(named))
            (firm if any(named) or (topic.breadth == 0 and max(counts) >= DWELLS) else likely)[topic] = support
    yield from _best({topic: support for topic, support in firm.items() if topic.breadth < 2})
    yield from _shared_phrases(profiles)
    # A brief can do without a topic, so it gets none that is doubtful, and a vague one only from its title.
    if len(profiles) > 1:
        yield from _best({topic: support for topic, support in likely.items() if topic.breadth < 2})
        yield from _best(firm | likely)
    yield from _best(firm)


def _in_title(profile: Profile) -> Container[Topic]:
    understood = {term: 1 for term in UNDERSTOOD if term in profile.own_terms}
    title = profile.title_terms
    alone, helped = (lexicon().mentions(terms, title, in_field=True) for terms in (title, understood | title))
    return alone.keys() | {topic for topic in helped if topic.breadth < 2}


def _best(support: dict[Topic, float]) -> Iterator[Topic]:
    ranked = sorted(support, key=lambda topic: (-support[topic], topic.name))
    for best in ranked[:1]:
        words = set(stems_of(best.name))
        close = (topic for topic in ranked if support[topic] >= REFINEMENT_SHARE * support[best])
        yield next((topic for topic in close if words < set(stems_of(topic.name))), best)


def _shared_phrases(profiles: Sequence[Profile]) -> Iterator[Topic]:
    """Phrases that every paper uses: those of several words first, then the most used."""
    found: list[tuple[bool, float, int, int, str]] = []
    for phrase in dict.fromkeys(noun_phrases([profile.scan for profile in profiles])):
        if not (terms := phrase_of(phrase)):
            continue
        counts = [min(profile.own_terms[term] for term in terms) for profile in profiles]
        titles = sum(all(term in profile.title_terms for term in terms) for profile in profiles)
        if one_word := " " not in terms[0]:
            # One word is a subject only when separate titles agree on it.
            sure = titles > 1 and min(counts) >= ABOUT and not is_everyday(terms[0])
        elif len(profiles) == 1:
            sure = titles == 1 and counts[0] >= TITLE_COUNT + ABOUT and not phrase.startswith("the ")
        else:
            sure = min(counts) >= (1 if titles > len(profiles) / 2 else ABOUT if titles else TITLE_COUNT)
        if sure:
            # Of two phrases that are used equally often, the longer is the whole one.
            found.append((one_word, -sum(map(sqrt, counts)), -len(terms), sum(map(str.isupper, phrase)), phrase))
    return (Topic(phrase, "", 0) for *_, phrase in sorted(found))
