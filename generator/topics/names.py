"""When two names are one topic, and when a name is too vague to be one."""

import re
from functools import cache, lru_cache
from pathlib import Path

from generator.base.text import fold
from generator.language.terms import BREAK, term_of
from generator.language.word_lists import word_lists
from generator.topics.lexicon import NO_TOPIC, Topic, entries

_VAGUE = Path(__file__).parent / "data" / "vague.txt"
# "Anaemia" and "fibre", as Americans spell them.
_BRITISH = re.compile(r"[ao]e(?=\w\w)|(?<=\w[bt])re$")
_SHORT_FORMS = {"large language model": "llm", "language model": "llm", "artificial intelligence": "ai"}


@lru_cache(maxsize=4_096)
def topic_key(name: str) -> str:
    """What spellings of one name share: they differ in case, hyphens, spaces, plurals or British endings."""
    return "".join(_words(name))


@lru_cache(maxsize=4_096)
def topic_named(name: str) -> Topic:
    """The listed topic that a name spells, or else one of that name. NO_TOPIC when it is vague."""
    topic = _listed().get(topic_key(name))
    if topic:
        return topic if topic.breadth < 2 else NO_TOPIC
    return NO_TOPIC if _vague_words().issuperset(_words(name)) else Topic(name, "", 0)


def stored_topic(name: str, section: str) -> Topic:
    """A story's topic. One that had none may have stored its section's name instead."""
    topic = topic_named(name)
    return NO_TOPIC if not topic.section and topic_key(name) == topic_key(section) else topic


def as_title(name: str) -> str:
    """With a capital, unless its first word has capitals of its own, as "mRNA" does."""
    return name[:1].upper() + name[1:] if name.partition(" ")[0].partition("-")[0].islower() else name


def without_llms(name: str) -> str:
    """A topic such as "privacy in language models" is about neither language nor models."""
    return name.replace("language models", "")


def _words(name: str) -> list[str]:
    """Small words and digits stay, since they tell "hepatitis A" and "type 2 diabetes" from their neighbours."""
    stems = [term_of(word).strip(BREAK) or word for word in fold(name).removeprefix("the ").split()]
    text = " ".join(_BRITISH.sub(lambda match: "er" if match[0] == "re" else "e", stem) for stem in stems)
    for phrase, short in _SHORT_FORMS.items():
        text = text.replace(phrase, short)
    return text.split()


@cache
def _listed() -> dict[str, Topic]:
    sections = {topic_key(entry.topic.section): Topic("", "", 2) for entry in entries()}
    return sections | {topic_key(name): entry.topic for entry in entries() for name in entry.names}


@cache
def _vague_words() -> frozenset[str]:
    return frozenset(word for listed in word_lists(_VAGUE)["vague"] for word in _words(listed))
