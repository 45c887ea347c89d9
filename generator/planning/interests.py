"""How well a paper matches the editor's `interests`, each phrase taken as its user means it.

Both sides have their acronyms spelt out and their plurals and spellings folded. A phrase's words then have to stand
together, so "code" in one place and "review" in another are no match for "code review".
"""

import re
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from generator.language.acronyms import (
    definitions,
    is_acronym,
    listed_as,
    listed_meaning,
    spelt_out,
    standing_for,
    synonyms,
)
from generator.language.sentences import split_sentences
from generator.language.stems import stem
from generator.language.terms import BREAK, MAX_TEXT, split_words, term_of
from generator.language.word_lists import ordinary_words
from generator.topics.lexicon import Topic, topics_in

IN_TITLE = 0.6
MENTION = 0.2
MOST_UNTITLED = 0.55
# A match this good is the paper's subject. One mention may be in passing.
SUBJECT = 2 * MENTION
# What the matches other than the best add, as a share of their own scores.
OTHERS = 0.2
# A word alone matches its other forms only with a stem this long: "jailbreak" does, "reason" and "test" do not.
DISTINCT_STEM = 7

_SMALL = ("a", "an", "the", "of", "as", "to", "s")
_LINK = re.compile(" (?:in|for|on|and|with|among|by|from) ")
_BETWEEN = f"(?: (?:{'|'.join(_SMALL)}))* ?"


class Match(NamedTuple):
    score: float
    """From 0 to 1. At SUBJECT or over, the paper is about the interest."""
    phrase: str
    """The interest that matches best, as the editor wrote it."""
    reason: str
    """Such as: "RAG" is in the title"""


@dataclass(frozen=True)
class _Paper:
    title: str
    abstract: str
    fixed: dict[str, str]
    """Acronyms that the editor used and no list has, which are not spelt out."""

    @cached_property
    def letters(self) -> str:
        """As written and as folded."""
        return " ".join([self.title, self.abstract, *split_words(self.title), *split_words(self.abstract)])

    @cached_property
    def defined(self) -> dict[str, str]:
        return definitions(f"{self.title}. {self.abstract}")

    @cached_property
    def heading(self) -> str:
        return self._plain(self.title)

    @cached_property
    def sentences(self) -> list[str]:
        return list(map(self._plain, split_sentences(self.abstract)))

    @cached_property
    def topics(self) -> Container[Topic]:
        """Those that the title names. An acronym that the paper uses in another sense names none."""
        shorts = [short for short in self.defined if short in self.title and listed_meaning(short)]
        senses = {short: (_plain(self.defined[short]), _plain(listed_meaning(short))) for short in shorts}
        return () if any(own != usual for own, usual in senses.values()) else topics_in(self.title)

    def _plain(self, text: str) -> str:
        return _plain(spelt_out(text, self.defined | self.fixed))


class Interests:
    """The phrases, prepared once for many papers."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._interests = [interest for interest in map(_Interest, phrases) if interest.parts]
        self._fixed = {short: form for interest in self._interests for short, form in interest.fixed.items()}

    def match(self, title: str, abstract: str) -> Match | None:
        """None when the paper mentions no interest. Findings can stand in for the abstract."""
        if not self._interests:
            return None
        paper = _Paper(title, abstract[:MAX_TEXT], self._fixed)
        matches = [match for interest in self._interests if (match := interest.match(paper))]
        if not matches:
            return None
        best, *others = sorted(matches, key=lambda match: -match.score)
        score = best.score + (1 - best.score) * min(1, OTHERS * sum(other.score for other in others))
        return Match(round(score, 6), best.phrase, "; ".join(match.reason for match in (best, *others)))


class _Interest:
    """One phrase. "Bias in LLM judges" has two parts, which one sentence has to hold."""

    def __init__(self, phrase: str) -> None:
        self.phrase = phrase
        words = [listed_as(word) or word for word in re.findall(r"\w+[+#]*", phrase)]
        unlisted = [word.removesuffix("s") for word in words if is_acronym(word) and not listed_as(word)]
        # Folding would lose the capitals that tell "WHO" from "who", so such a word is marked.
        self.fixed = {short: f"{short}#" if short.lower() in ordinary_words() else short for short in unlisted}
        plain = _plain(spelt_out(" ".join(words), self.fixed))
        # A link inside a name, as in "human-in-the-loop" or the long form of "RLHF", divides nothing.
        parts = _LINK.split(plain) if _LINK.search(phrase.lower()) else [plain]
        self.parts = [kept for part in parts if (kept := tuple(w for w in part.split() if w not in _SMALL))]
        named = (topic for topic in topics_in(f"{phrase}. {plain}") if _plain(spelt_out(topic.name, {})) == plain)
        self._topic = next(named, None)
        self._short = unlisted[0].lower() if unlisted and len(words) == 1 and len(unlisted[0]) >= 3 else ""
        self._initials = "".join(word[0] for part in self.parts for word in part)
        self._clues = [_clues(word) for part in self.parts for word in part]

    def match(self, paper: _Paper) -> Match | None:
        titled, mentions = False, 0
        # Most papers of a backlog lack some word of the phrase, which is far quicker to see than where its words stand.
        if all(any(clue in paper.letters for clue in clues) for clues in self._clues):
            titled, mentions = self._count(paper.heading) > 0, sum(map(self._count, paper.sentences))
        if not (titled or mentions):
            titled, mentions = self._by_initials(paper)
        # The topic list knows other ways to say a topic's name: "GUI agents" are "computer-use agents".
        titled = titled or (self._topic is not None and self._topic in paper.topics)
        if not (titled or mentions):
            return None
        times = "once" if mentions == 1 else "twice" if mentions == 2 else f"{mentions} times"
        score = IN_TITLE + (1 - IN_TITLE) * min(mentions, 3) / 3 if titled else min(MENTION * mentions, MOST_UNTITLED)
        return Match(score, self.phrase, f'"{self.phrase}" is ' + ("in the title" if titled else f"mentioned {times}"))

    def _count(self, text: str) -> int:
        return min(_occurrences(part, text) for part in self.parts)

    def _by_initials(self, paper: _Paper) -> tuple[bool, int]:
        """An acronym that no list has and the paper does not define. Initials agree by chance, so this asks more."""
        if self._short:
            runs = r"(?<!\S)" + " ".join(rf"{letter}\w{{2,}}" for letter in self._short)
            for run in re.findall(runs, paper.heading):
                if BREAK not in map(term_of, run.split()) and (count := sum(run in text for text in paper.sentences)):
                    return True, count
        elif len(short := self._initials.upper()) >= 4 and short not in paper.defined and not listed_meaning(short):
            used = re.compile(rf"\b{re.escape(short)}s?\b")
            return bool(used.search(paper.title)), len(used.findall(paper.abstract))
        return False, 0


def _clues(word: str) -> list[str]:
    """Letters of which a text that uses the word has one: its opening, or an acronym for it."""
    return [stem(word.rstrip("#"))[:4].rstrip("iy"), *standing_for(word)]


def _plain(text: str) -> str:
    """Folded words, singular and in American spelling, with BREAK for punctuation."""
    plain = " ".join(map(_folded, split_words(text)))
    for phrase, long in synonyms().items():
        plain = plain.replace(phrase, long)
    return plain


@lru_cache(maxsize=65_536)
def _folded(word: str) -> str:
    return word if (term := term_of(word)) in ("", BREAK) else term


def _occurrences(part: tuple[str, ...], text: str) -> int:
    return sum(_agree(part, found) for found in _candidates(part, text))


def _candidates(part: tuple[str, ...], text: str) -> Iterator[list[str]]:
    """The part as it is written, and turned round: "review of code", but not "review of code generation"."""
    for found in _pattern(part).finditer(text):
        yield [word for word in found[0].split() if word not in _SMALL]
    if len(part) > 1:
        for found in _turned_pattern(part).finditer(text):
            following = text[found.end() :].split(maxsplit=1)[:1]
            if not following or term_of(following[0]) in ("", BREAK):
                yield [*found["rest"].split(), found["head"]]


@cache
def _pattern(part: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(r"(?<!\S)" + _BETWEEN.join(map(_word_pattern, part)) + r"(?!\S)")


@cache
def _turned_pattern(part: tuple[str, ...]) -> re.Pattern[str]:
    head, rest = _word_pattern(part[-1]), " ".join(map(_word_pattern, part[:-1]))
    return re.compile(rf"(?<!\S)(?P<head>{head}) (?:of|in|for|among) (?:the )?(?P<rest>{rest})(?!\S)")


def _word_pattern(word: str) -> str:
    """Anything that opens as the word's stem does, with or without a space inside: "multi agent" is "multiagent"."""
    root = word[: max(len(stem(word)) - 1, 3)]
    return " ?".join(map(re.escape, root)) + r"\S*?"


def _agree(words: tuple[str, ...], found: list[str]) -> bool:
    ours, theirs = "".join(words), "".join(found)
    if ours == theirs:
        return True
    if len(words) == len(found) > 1:
        return all(stem(one) == stem(other) for one, other in zip(words, found, strict=True))
    return len(stem(ours)) >= DISTINCT_STEM and stem(ours) == stem(theirs)
