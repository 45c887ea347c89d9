"""Name what some papers are all about, as a person would say it."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import chain
from math import sqrt
from statistics import fmean

from generator.identity.topics import topic_key
from generator.language.terms import BREAK, terms_of, words_of
from generator.planning.phrases import noun_phrases, own_topic
from generator.planning.profile import ABOUT, TITLE_COUNT, Profile
from generator.planning.weights import is_everyday
from generator.topics.lexicon import NO_TOPIC, Topic, lexicon, phrase_of, topics_in
from generator.topics.names import topic_named, without_llms

# A topic in the title is the paper's subject, where one in the findings may be only its method.
TITLE_BONUS = 2.0
# So is a narrow one in the main claim, which also decides between two that the title names.
CLAIM_BONUS = 1.0
# Findings and claims that mention a narrow topic this often make it the paper's subject, though the title does not.
DWELLS = 5
# "Bias in LLM judges" replaces "LLM judges" when it has this share of its support.
REFINEMENT_SHARE = 0.6
# Titles leave these understood: "Measuring Refusal" is about refusal in language models if the findings name one.
UNDERSTOOD = ("llm", "language model", "ai", "agent")


def choose_topic(profiles: Sequence[Profile], thread: Sequence[Topic] = ()) -> Topic:
    """A follow-up joins its `thread`, the stories that it follows, unless it has left their topic for another.

    A phrase from the papers has no section, and the name is empty when nothing is surely true of every paper.
    """
    near = [topic for topic in thread if not topic.section or any(_touches(p, topic) for p in profiles)]
    named = (topic_named(topic.name) for topic in chain(near, _candidates(profiles), thread))
    return next((topic for topic in named if topic.name), NO_TOPIC)


def _touches(profile: Profile, topic: Topic) -> bool:
    """Whether a paper, or the title of a work that it cites, mentions a listed topic at all."""
    return topic in lexicon().mentions(profile.terms, profile.terms, in_field=True)


def _candidates(profiles: Sequence[Profile]) -> Iterator[Topic]:
    """The best first. A listed name is preferred to the papers' own words, so that their stories share a page."""
    own = [topic_named(own_topic(profile.scan)) for profile in profiles]
    agreed = [
        topic
        for topic in own
        if topic.name and all(_is_on(topic, its, profile) for its, profile in zip(own, profiles, strict=True))
    ]
    firm, likely = _listed(profiles)
    yield from (topic for topic in agreed if topic.section and topic.breadth == 0)
    within = topics_in(". ".join(topic.name for topic in agreed))
    yield from _best({topic: support for topic, support in firm.items() if topic.breadth == 0 and topic in within})
    yield from agreed
    yield from _best(firm)
    # A brief can do without a topic, so it gets none that is doubtful. In computing, a phrase that the list lacks
    # is nearly always the paper's own coinage.
    if len(profiles) > 1 or not any(topic.computing for topic in profiles[0].topics):
        yield from _shared_phrases(profiles)
    if len(profiles) > 1:
        yield from _best(likely)


def _is_on(topic: Topic, its_own: Topic, profile: Profile) -> bool:
    """Whether a paper's scan gives this topic too, or the paper dwells on it."""
    terms = phrase_of(topic.name)
    mentions = profile.topics.get(topic) or min((profile.own_terms[term] for term in terms), default=0)
    return mentions >= ABOUT or topic_key(topic.name) == topic_key(its_own.name)


def _listed(profiles: Sequence[Profile]) -> tuple[dict[Topic, float], dict[Topic, float]]:
    """The support for listed topics that every paper is about: those that are the subject of one, and the rest."""
    titled = [_named_in(f"{p.scan.paper.title}. {p.scan.paper.topic}", p) for p in profiles]
    claimed = [_named_in(p.scan.claims[0].text, p) for p in profiles if p.scan.claims]
    firm: dict[Topic, float] = {}
    likely: dict[Topic, float] = {}
    for topic in profiles[0].topics:
        counts = [profile.topics.get(topic, 0) for profile in profiles]
        named = [topic in topics for topics in titled]
        if topic.breadth < 2 and min(counts) >= ABOUT:
            claims = sum(topic in topics for topics in claimed) / len(profiles)
            bonus = TITLE_BONUS * fmean(named) + CLAIM_BONUS * claims
            subject = any(named) or (topic.breadth == 0 and (claims or max(counts) >= DWELLS))
            (firm if subject else likely)[topic] = topic.weight * (fmean(sqrt(min(n, 9)) for n in counts) + bonus)
    return firm, likely


def _named_in(text: str, profile: Profile) -> Container[Topic]:
    understood = {term: 1 for term in UNDERSTOOD if term in profile.own_terms}
    terms = Counter(terms_of(text))
    return lexicon().mentions(understood | terms, terms, in_field=True)


def _best(support: dict[Topic, float]) -> Iterator[Topic]:
    ranked = sorted(support, key=lambda topic: (-support[topic], topic.name))
    for best in ranked[:1]:
        close = (topic for topic in ranked if support[topic] >= REFINEMENT_SHARE * support[best])
        yield next((topic for topic in close if _telling_words(best) < _telling_words(topic)), best)


def _telling_words(topic: Topic) -> set[str]:
    return set(words_of(without_llms(topic.name))) - {BREAK}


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
