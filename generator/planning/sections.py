"""File a piece under one of the newspaper's sections."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from generator.identity.folding import fold
from generator.identity.topics import topic_words
from generator.meaning.measure import Subject
from generator.planning.listed import Listed
from generator.topics.lexicon import Section, Topic, mentions
from generator.topics.names import topic_named

GENERAL = "General"
# What a default section gains for being the topic's.
TOPICS_OWN = 0.12
# Its fit grows by this share for being in regular use, and for being in a field that is. Regular is a share of pieces.
HABIT = 1.3
FIELD_HABIT = 0.4
REGULAR = 0.35
# Until a newspaper has this many pieces, the papers at hand show its habits too.
SETTLED = 20
# A weak fit to one of the editor's sections is worse than none.
LEAST_OWN = 0.54
# "Nature" is as good as the whole of ecology, but "Jobs" is only a part of economics.
SAME_FIELD = 0.4

_THE_REST = re.compile(r"(?:everything|anything|all) else|(?:all )?the rest|all other \w+")
_GENERAL = ("general", "other", "others", "miscellaneous", "misc", "elsewhere")


class Sections:
    def __init__(self, listed: Listed, own: Mapping[str, str] | None, used: Iterable[str]) -> None:
        """`own` is the setting, and `used` has the section of each story so far."""
        self._listed, self._measure, self._own, self._used = listed, listed.measure, own, Counter(used)

    def expect(self, papers: Iterable[Subject]) -> None:
        for paper in islice(papers, max(0, SETTLED - self._used.total())):
            fits = self._listed.fits([paper])
            self._used[max(fits, key=fits.__getitem__).name] += 1

    def choose(self, papers: Sequence[Subject], topic: Topic, about: Sequence[Topic]) -> str:
        """`about` are the listed topics that the papers come back to, whole fields too."""
        default = self._default(papers, topic)
        if self._own is None:
            return default
        general = [name for name, description in self._own.items() if _is_general(name, description)]
        topics = [other for other in (topic, *about, *mentions(topic.name)) if other.name]
        fits = {name: self._own_fit(papers, topics, default, name) for name in self._own if name not in general}
        best = max(fits, key=fits.__getitem__, default="")
        return best if best and fits[best] >= LEAST_OWN else next(iter(general), GENERAL)

    def _default(self, papers: Sequence[Subject], topic: Topic) -> str:
        """Where a piece would do in several, it goes with the others, so that a newspaper in one field has few."""
        fits = self._listed.fits(papers)
        home = self._listed.entries[topic].section if topic in self._listed.entries else None
        fits = {section: fit + TOPICS_OWN * (section == home) for section, fit in fits.items()}
        fitting = [section for section, fit in fits.items() if fit >= self._listed.least_fit]
        fields, regular = Counter[str](), REGULAR * max(self._used.total(), 10)
        for section in fits:
            fields[section.fields[0]] += self._used[section.name]

        def merit(section: Section) -> float:
            own, field = (min(1, used / regular) for used in (self._used[section.name], fields[section.fields[0]]))
            return fits[section] * (1 + HABIT * own + FIELD_HABIT * field)

        best = max(fitting, key=merit, default=None)
        return best.name if best else GENERAL

    def _own_fit(self, papers: Sequence[Subject], topics: Sequence[Topic], default: str, name: str) -> float:
        """How close the papers are to the section, plus how nearly one of its phrases names their topic or field."""
        measure, description = self._measure, (self._own or {})[name]
        phrases = [phrase for phrase in (name, *re.split(r"[,;] | and ", description)) if fold(phrase)]
        whole = [Subject(name, description)]
        close = measure.meaning(papers, whole) + measure.words(papers, whole) * (0.5 if measure.has_meaning else 4)
        topic = self._naming(phrases, [topic.name for topic in topics if topic.breadth < 2])
        field = self._naming(phrases, [default, *(topic.name for topic in topics if topic.breadth == 2)])
        return float(close.mean()) + max(topic, field if field >= SAME_FIELD and default != GENERAL else 0)

    def _naming(self, phrases: Sequence[str], names: Sequence[str]) -> float:
        """Any two names in one field are somewhat close, and the square leaves those that mean the same."""
        if any({*topic_words(phrase)} <= {*topic_words(name)} for phrase in phrases for name in names):
            return 1
        return float(self._measure.meaning(list(map(Subject, names)), list(map(Subject, phrases))).max(initial=0)) ** 2


def _is_general(name: str, description: str) -> bool:
    """Whether it takes what fits nowhere else, as "General news" does and "General relativity" does not."""
    first = fold(name).partition(" ")[0]
    named = first in _GENERAL and (first != "general" or not topic_named(name).name)
    return named or any(_THE_REST.fullmatch(fold(text)) for text in (name, description))
