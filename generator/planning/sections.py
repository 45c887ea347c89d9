"""File a story under one of the newspaper's sections."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import sqrt
from statistics import fmean

from generator.identity.folding import fold
from generator.identity.topics import topic_key
from generator.language.word_lists import word_lists
from generator.planning.data_files import GRAMMAR
from generator.planning.interests import IN_TITLE, MENTION, MOST_UNTITLED, SUBJECT, Interests
from generator.planning.profile import ABOUT, Profile, prose_of
from generator.planning.weights import is_everyday
from generator.topics.lexicon import Topic, entries, topics_in
from generator.topics.names import topic_named, without_llms

GENERAL = "General"
# On the scale of an interest's match. A phrase in the title is enough, and so are three mentions. Two are not.
MIN_FIT = 0.5
# In fewer characters than this, two mentions are enough.
SHORT_PROSE = 600
# For a section that names the piece's topic, by the topic's breadth.
SAME_TOPIC = (1.0, 0.75)
# What the runner-up among a section's signs adds, and the most that a word which only qualifies its name can score.
SECOND_SIGN = 0.25
QUALIFIER = 0.3
# These gather too many subjects to stand for an editor's section of the same name, once that has a description.
_MIXED = ("Language", "Models", "Society")

_BETWEEN_PHRASES = re.compile(r"[,;:&/()]|\.(?:\s|$)|\b(?:and|or|such as|including)\b", re.I)
_LEAD_IN = re.compile(
    r"^(?:(?:all|any|new) )?(?:papers|research|studies|work|news|anything|everything) (?:on|about) ", re.I
)
_THE_REST = re.compile(r"(?:everything|anything|all) else|(?:all )?the rest|all other \w+")


def choose_section(profiles: Sequence[Profile], topic: Topic, sections: Mapping[str, str] | None) -> str:
    """Of an editor's own sections, the one that fits best. A weak fit is worse than none."""
    default = _default_section(profiles, topic)
    if sections is None:
        return default
    general = [name for name, description in sections.items() if _is_general(name, description)]
    fits = {name: _read(name, sections[name]).fit(profiles, topic, default) for name in sections if name not in general}
    best = max(fits, key=fits.__getitem__, default="")
    return best if best and fits[best] >= MIN_FIT else next(iter(general), GENERAL)


def _default_section(profiles: Sequence[Profile], topic: Topic) -> str:
    """Papers on computing stay in its sections, whatever they apply it to."""
    computing = all(any(other.computing for other in profile.topics) for profile in profiles)
    if topic.section and (topic.computing or not computing):
        return topic.section
    votes: dict[str, float] = defaultdict(float)
    for profile in profiles:
        for other, count in profile.topics.items():
            if count >= ABOUT and (other.computing or not computing):
                votes[other.section] += sqrt(count) * other.weight
    return max(sorted(votes), key=votes.__getitem__, default=topic.section or GENERAL)


def _is_general(name: str, description: str) -> bool:
    """Whether it takes what fits nowhere else, as "General news" does and "General relativity" does not."""
    first = fold(name).partition(" ")[0]
    named = first in word_lists(GRAMMAR)["general-sections"] and (first != "general" or not topic_named(name).name)
    return named or any(_THE_REST.fullmatch(fold(text)) for text in (name, description))


class _Section:
    """An editor's section as phrases, and the listed topics and default sections that they name."""

    def __init__(self, name: str, description: str) -> None:
        names, described = _phrases(name), _phrases(description)
        narrow = any(topic.breadth == 0 for topic in topics_in(name))
        # Under "Prompt injection", "attacks and defences" says which side of it is meant, and adds no subject.
        subjects = names + [phrase for phrase in described if not _qualifies(phrase, narrow)]
        # Papers on any subject say "language" or "alignment", so such a word counts only through the list of topics.
        telling = [phrase for phrase in subjects if " " in phrase or not is_everyday(topic_key(phrase))]
        self._subjects, self._in_topic = Interests(telling), Interests(subjects)
        self._qualifiers = Interests(phrase for phrase in names + described if phrase not in telling)
        self._topics = {topic for phrase in subjects for topic in _narrowest(phrase)}
        fields = {field for phrase in subjects for field in _fields(phrase)}
        self._fields = fields.difference(_MIXED if described else ())

    def fit(self, profiles: Sequence[Profile], topic: Topic, default: str) -> float:
        signs = [
            fmean(self._paper_fit(profile) for profile in profiles),
            SAME_TOPIC[topic.breadth] * (topic in self._topics),
            IN_TITLE * bool(self._in_topic.match(without_llms(topic.name), "")),
            MIN_FIT * (default in self._fields or topic.section in self._fields),
        ]
        return round(_combined(signs), 6)

    def _paper_fit(self, profile: Profile) -> float:
        title, prose = profile.scan.paper.title, f"{profile.scan.paper.topic}. {prose_of(profile.scan)}"
        subject, qualifier = (phrases.match(title, prose) for phrases in (self._subjects, self._qualifiers))
        listed = [
            IN_TITLE if topic in topics_in(title) else min(MENTION * profile.topics[topic], MOST_UNTITLED)
            for topic in self._topics & profile.topics.keys()
        ]
        best = max([subject.score if subject else 0, *listed])
        if len(prose) < SHORT_PROSE and best >= SUBJECT:
            best = max(best, MIN_FIT)
        return _combined([best, QUALIFIER * qualifier.score if qualifier else 0])


_read = lru_cache(maxsize=256)(_Section)


def _combined(signs: list[float]) -> float:
    best, second, *_ = sorted(signs, reverse=True)
    return best + SECOND_SIGN * second


def _phrases(text: str) -> list[str]:
    return [_LEAD_IN.sub("", phrase.strip()) for phrase in _BETWEEN_PHRASES.split(text) if phrase.strip()]


def _qualifies(phrase: str, narrow: bool) -> bool:
    """Whether a phrase of a description is too loose to bring a paper in by itself."""
    if any(topic.breadth < 2 for topic in topics_in(phrase)):
        return False
    loose = topic_key(phrase) in map(topic_key, word_lists(GRAMMAR)["vague-alone"] | word_lists(GRAMMAR)["aspects"])
    return loose or (narrow and " " not in phrase)


def _narrowest(phrase: str) -> list[Topic]:
    """A whole field counts only when it is all that the phrase says: "agent security" is not all of security."""
    topics = [topic for topic in topics_in(phrase) if topic.breadth < 2 or " " not in phrase]
    named = topic_named(phrase)
    return [named] if named.section else [t for t in topics if t.breadth == min(other.breadth for other in topics)]


def _fields(phrase: str) -> set[str]:
    """The default sections that a phrase means: "Security", "software engineering" or "economics"."""
    key = topic_key(phrase)
    return {
        topic.section
        for topic, names, *_ in entries()
        if key == topic_key(topic.section)
        or (
            topic.breadth == 2
            and key in map(topic_key, names)
            and (not topic.computing or topic_key(topic.section) in topic_key(topic.name))
        )
    }
