"""File a piece under one of the newspaper's sections."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from generator.identity.folding import fold
from generator.meaning.measure import Subject
from generator.planning.listed import Listed
from generator.topics.lexicon import Topic, mentions
from generator.topics.names import topic_named

GENERAL = "General"
# What a default section gains for being the topic's, and for being in regular use, by its share of the pieces.
TOPICS_OWN = 0.15
HABIT = 0.2
REGULAR = 0.25
# A weak fit is worse than none. For a default section and for an editor's, with the embedding and without.
LEAST_DEFAULT = {True: 0.12, False: 0.08}
LEAST_OWN = {True: 0.55, False: 0.2}

_THE_REST = re.compile(r"(?:everything|anything|all) else|(?:all )?the rest|all other \w+")
_GENERAL = ("general", "other", "others", "miscellaneous", "misc", "elsewhere")


class Sections:
    def __init__(self, listed: Listed, own: Mapping[str, str] | None, used: Iterable[str]) -> None:
        """`own` is the setting, and `used` has the section of each story so far."""
        self._listed, self._measure, self._own, self._used = listed, listed.measure, own, Counter(used)

    def choose(self, papers: Sequence[Subject], topic: Topic, about: Sequence[Topic]) -> str:
        """`about` are the listed topics that the papers dwell on, whole fields too."""
        default = self._default(papers, topic)
        if self._own is None:
            return default
        general = [name for name, description in self._own.items() if _is_general(name, description)]
        names = (topic.name, default, *(other.name for other in (*about, *mentions(topic.name))))
        labels = [Subject(name) for name in dict.fromkeys(names) if name not in ("", GENERAL)]
        fits = {name: self._own_fit(papers, labels, name) for name in self._own if name not in general}
        best = max(fits, key=fits.__getitem__, default="")
        return best if best and fits[best] >= LEAST_OWN[self._measure.has_meaning] else next(iter(general), GENERAL)

    def _default(self, papers: Sequence[Subject], topic: Topic) -> str:
        """Where a piece would do in several, it goes with the others, so that a newspaper in one field has few."""
        fits = self._listed.fits(papers)
        home = self._listed.entries[topic].section if topic in self._listed.entries else None
        fits = {section: fit + TOPICS_OWN * (section == home) for section, fit in fits.items()}
        fitting = [section for section, fit in fits.items() if fit >= LEAST_DEFAULT[self._measure.has_meaning]]
        regular = REGULAR * max(self._used.total(), 20)
        best = max(fitting, key=lambda s: fits[s] + HABIT * min(1, self._used[s.name] / regular), default=None)
        return best.name if best else GENERAL

    def _own_fit(self, papers: Sequence[Subject], labels: Sequence[Subject], name: str) -> float:
        """How close the papers are to the section, and the nearest of their labels to one of its phrases."""
        description = (self._own or {})[name]
        phrases = [Subject(phrase) for phrase in (name, *re.split(r"[,;] ", description)) if phrase]
        whole = [Subject(name, description)]
        close = self._measure.meaning(papers, whole) + self._measure.words(papers, whole) / 2
        # Any two names in one field are somewhat close, and the square leaves those that mean the same.
        labelled = self._measure.between(labels, phrases).clip(0, 1).max(initial=0) ** 2
        return float(close.mean() + labelled)


def _is_general(name: str, description: str) -> bool:
    """Whether it takes what fits nowhere else, as "General news" does and "General relativity" does not."""
    first = fold(name).partition(" ")[0]
    named = first in _GENERAL and (first != "general" or not topic_named(name).name)
    return named or any(_THE_REST.fullmatch(fold(text)) for text in (name, description))
