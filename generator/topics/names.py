"""The listed topic that a name spells, and when a name is too vague to be one."""

from functools import cache, lru_cache
from pathlib import Path

from generator.base.text import capitalised
from generator.identity.topics import topic_key, topic_words
from generator.language.word_lists import word_lists
from generator.topics.lexicon import NO_TOPIC, Topic, entries

_VAGUE = Path(__file__).parent / "data" / "vague.txt"


@lru_cache(maxsize=4_096)
def topic_named(name: str) -> Topic:
    """The listed topic that a name spells, or else one of that name. NO_TOPIC when it is vague."""
    topic = _listed().get(topic_key(name))
    if topic:
        return topic if topic.breadth < 2 else NO_TOPIC
    return NO_TOPIC if _words("vague").issuperset(topic_words(name)) else Topic(name, "", 0)


def stored_topic(name: str, section: str) -> Topic:
    """A story's topic. One that had none may have stored its section's name instead."""
    topic = topic_named(name)
    return NO_TOPIC if not topic.section and topic_key(name) == topic_key(section) else topic


def as_title(name: str) -> str:
    """With a capital, unless its first word has capitals of its own, as "mRNA" does."""
    return capitalised(name) if name.partition(" ")[0].partition("-")[0].islower() else name


def gist_of(name: str) -> tuple[str, ...]:
    """What near-identical names share: "requirements" and "requirements engineering", or "reviews of code"."""
    words = [word for part in reversed(name.lower().split(" of ")) for word in topic_words(part)]
    return tuple(word for word in words if word not in _words("idle"))


@cache
def _listed() -> dict[str, Topic]:
    sections = {topic_key(entry.topic.section): Topic("", "", 2) for entry in entries()}
    return sections | {topic_key(name): entry.topic for entry in entries() for name in entry.names}


@cache
def _words(kind: str) -> frozenset[str]:
    return frozenset(word for listed in word_lists(_VAGUE)[kind] for word in topic_words(listed))
