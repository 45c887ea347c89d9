"""The vetted list of topics, and how strongly a paper's terms point to each."""

from collections import Counter, defaultdict
from collections.abc import Container, Mapping
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from generator.language.terms import terms_of, words_of
from generator.language.word_lists import data_lines

TOPICS = Path(__file__).parent / "data" / "topics.txt"
MIN_JARGON = 3

Phrase = tuple[str, ...]
"""The terms that must all be present: one word, or the overlapping pairs of a longer phrase."""


class Topic(NamedTuple):
    name: str
    section: str
    breadth: int
    """0 for a narrow topic, 1 for a broad one and 2 for a whole field, which is too vague to be a story's."""
    computing: bool = False

    @property
    def weight(self) -> float:
        """How much it says about a paper."""
        return (1.0, 0.5, 0.15)[self.breadth]


NO_TOPIC = Topic("", "", 0)


class ListedTopic(NamedTuple):
    """A line of the list."""

    topic: Topic
    names: list[str]
    """Its own, then its synonyms."""
    cues: list[str]
    anywhere: bool
    """Its cues mean the same in a paper on computing, so they need not be in the title."""


@cache
def entries() -> list[ListedTopic]:
    """Reads the format that data/topics.txt describes."""
    found = []
    section, computing = "", False
    for line in data_lines(TOPICS):
        if line.startswith("["):
            section, computing = line[1 : line.index("]")], line.endswith("@computing")
        elif not line.startswith("@"):
            head, _, cues = line.partition(": ")
            names = head.lstrip("*~").split(" = ")
            topic = Topic(names[0], section, head.count("~"), computing)
            found.append(ListedTopic(topic, names, cues.split(", ") if cues else [], head.startswith("*")))
    return found


class Lexicon:
    """The list's cues, indexed by term. Each "a/b" choice is numbered, so that it is counted once."""

    def __init__(self) -> None:
        self._aliases: dict[str, list[Phrase]] = {}
        self._choices: dict[str, int] = {}
        self._phrases: dict[str, list[tuple[Phrase, int]]] = defaultdict(list)
        self._cues: dict[int, list[tuple[list[int], Topic]]] = defaultdict(list)
        self._vetoes: dict[Topic, list[int]] = defaultdict(list)
        self._title_only: set[int] = set()
        for line in data_lines(TOPICS):
            if line.startswith("@"):
                alias, _, choice = line.partition(" = ")
                self._aliases[alias] = self._parse_choice(choice)
        for entry in entries():
            self._add(entry.topic, [*entry.names, *entry.cues])
        self._anywhere = {entry.topic for entry in entries() if entry.anywhere}
        self._field = self._number("@computing")
        self._jargon = frozenset(phrase[0] for phrase in self._aliases["@jargon"])

    def _add(self, topic: Topic, cues: list[str]) -> None:
        for cue in cues:
            if cue.startswith("!"):
                self._vetoes[topic].append(self._number(cue[1:]))
            else:
                parts = [self._number(choice) for choice in cue.split(" + ")]
                self._cues[parts[0]].append((parts, topic))

    def _parse_choice(self, choice: str) -> list[Phrase]:
        return [phrase for text in choice.split("/") for phrase in self._aliases.get(text) or [phrase_of(text)]]

    def _number(self, choice: str) -> int:
        if choice not in self._choices:
            self._choices[choice] = len(self._choices)
            if choice.startswith("^"):
                self._title_only.add(self._choices[choice])
            for phrase in dict.fromkeys(self._parse_choice(choice.lstrip("^"))):
                self._phrases[phrase[0]].append((phrase, self._choices[choice]))
        return self._choices[choice]

    def mentions(
        self, counts: Mapping[str, float], title: Container[str], *, in_field: bool = False
    ) -> dict[Topic, float]:
        """How often each topic is mentioned, given how often each term is. `in_field` allows those of every field."""
        found: dict[int, float] = defaultdict(float)
        titled: set[int] = set()
        for term in filter(self._phrases.__contains__, counts):
            for phrase, choice in self._phrases[term]:
                if count := counts[term] if len(phrase) == 1 else min([counts.get(part, 0) for part in phrase]):
                    if term in title and all(part in title for part in phrase):
                        titled.add(choice)
                    elif choice in self._title_only:
                        continue
                    found[choice] += count
        topics: dict[Topic, float] = defaultdict(float)
        in_title: set[Topic] = set()
        for choice in found:
            for parts, topic in self._cues.get(choice, ()):
                count = min([found.get(part, 0) for part in parts])
                if count and found.keys().isdisjoint(self._vetoes.get(topic, ())):
                    topics[topic] = max(topics[topic], count)
                    in_title.update([topic] if choice in titled else ())
        if in_field:
            return dict(topics)
        # A title on statins outweighs a passing mention of software, and any amount of jargon.
        if any(not topic.computing and topic.breadth < 2 for topic in in_title - self._anywhere):
            computing = found.get(self._field, 0) >= MIN_JARGON
        else:
            computing = self._field in found or sum(map(counts.__contains__, self._jargon)) >= MIN_JARGON
        if not computing:
            return {topic: count for topic, count in topics.items() if not topic.computing}
        return {t: n for t, n in topics.items() if t.computing or t in self._anywhere or t in in_title}


def phrase_of(text: str) -> Phrase:
    stems = words_of(text)
    return tuple([f"{one} {other}" for one, other in pairwise(stems)]) or tuple(stems)


def topics_in(text: str) -> dict[Topic, float]:
    """Those of any field that a title or phrase names."""
    terms = Counter(terms_of(text))
    return lexicon().mentions(terms, terms, in_field=True)


@cache
def lexicon() -> Lexicon:
    return Lexicon()
