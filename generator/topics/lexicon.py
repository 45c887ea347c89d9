"""The vetted list of topics and default sections, and which topics a text's words propose."""

from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

from generator.language.terms import BREAK, words_of
from generator.language.word_lists import data_lines

TOPICS = Path(__file__).parent / "data" / "topics.txt"
LONGEST_CUE = 6

Phrase = tuple[str, ...]
Cue = list[frozenset[Phrase]]
"""Parts that must all be present, each in one of its forms."""


class Topic(NamedTuple):
    name: str
    section: str
    breadth: int
    """0 for a narrow topic, 1 for a broad one and 2 for a whole field, which is too vague to be a story's."""


NO_TOPIC = Topic("", "", 0)


class Section(NamedTuple):
    name: str
    fields: tuple[str, ...]
    description: str


class ListedTopic(NamedTuple):
    """A line of the list."""

    topic: Topic
    names: list[str]
    """Its own, then its synonyms."""
    cues: list[str]
    section: Section
    anywhere: bool
    """It means the same in a paper of any field."""


class Mention(NamedTuple):
    in_title: bool
    times: int
    words: frozenset[str]
    """Those that proposed the topic."""

    @property
    def dwells(self) -> bool:
        """Once or twice may be in passing."""
        return self.in_title or self.times >= 3


@cache
def entries() -> list[ListedTopic]:
    """Reads the format that data/topics.txt describes."""
    found, section = [], Section("", (), "")
    for line in data_lines(TOPICS):
        if line.startswith("["):
            name, _, rest = line[1:].partition("] ")
            fields, _, description = rest.partition(": ")
            section = Section(name, tuple(fields.split()), description)
        elif not line.startswith("@"):
            head, _, cues = line.partition(": ")
            names = head.lstrip("*~").split(" = ")
            topic = Topic(names[0], section.name, head.count("~"))
            found.append(ListedTopic(topic, names, cues.split(", ") if cues else [], section, head.startswith("*")))
    return found


def mentions(title: str, text: str = "") -> dict[Topic, Mention]:
    titled, counts = _phrases_in(title), _phrases_in(title) + _phrases_in(text)
    found: dict[Topic, Mention] = {}
    for phrase in filter(_cues().__contains__, counts):
        for topic, cue in _cues()[phrase]:
            present = [part & counts.keys() for part in cue]
            if all(present):
                times = [sum(map(counts.__getitem__, part)) for part in present]
                # A title leaves much understood: "Measuring Refusal" is on language models if its text dwells on one.
                named = phrase in titled and all(
                    n > 1 or part & titled.keys() for part, n in zip(cue[1:], times[1:], strict=True)
                )
                was = found.get(topic, Mention(False, 0, frozenset()))
                found[topic] = Mention(was.in_title or named, max(was.times, min(times)), was.words | {*phrase})
    return found


def _phrases_in(text: str) -> Counter[Phrase]:
    words = tuple(words_of(text))
    return Counter(words[at : at + size] for size in range(1, LONGEST_CUE + 1) for at in range(len(words) - size + 1))


@cache
def _cues() -> dict[Phrase, list[tuple[Topic, Cue]]]:
    """By each form of a cue's first part."""
    aliases: dict[str, frozenset[Phrase]] = {}

    def forms(choice: str) -> frozenset[Phrase]:
        return frozenset(form for text in choice.split("/") for form in aliases.get(text) or [tuple(words_of(text))])

    for line in data_lines(TOPICS):
        if line.startswith("@"):
            alias, _, choice = line.partition(" = ")
            aliases[alias] = forms(choice)
    cues = defaultdict(list)
    for entry in entries():
        for text in (*entry.names, *entry.cues):
            cue = list(map(forms, text.split(" + ")))
            # "Well-being" is all stop words, and would be found in any text.
            for phrase in (phrase for phrase in cue[0] if set(phrase) != {BREAK}):
                cues[phrase].append((entry.topic, cue))
    return dict(cues)
