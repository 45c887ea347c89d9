"""Guesses about a sentence from its words. They decide where it goes, never what it says."""

import re
from functools import cache, lru_cache
from pathlib import Path

from generator.base.text import fold
from generator.language.figures import figures_in
from generator.language.stems import stem, stems
from generator.language.word_lists import ordinary_words, word_lists

_WORDS = Path(__file__).parent / "data" / "words.txt"
_ITSELF = re.compile(r"\bthis (?:\w+ )?(?:paper|study|work|trial|review|article|survey|report)\b", re.I)
_POINTS_BACK = re.compile(
    r"^(?:[^ ,]+ ){0,5}(?:also|further|then|additionally)\b"
    r"|\b(?:this|these|such(?! as| that)|the (?:latter|former|other way)|(?:do|does|did|doing) so)\b"
    r"|\b(?:either|too|as well)\.$|\bthose\b(?! (?:who|that|with|without|in|of|on|from|for|at|\w+ed|\w+ing|given)\b)"
    r"|^(?:\w+ ){0,2}(?:contrast|addition|turn|particular|a result|example|instance|comparison),|^even so\b"
    r"|^(?:[^ ,]+ ){0,8}[^ ,]+, (?:it|they|however)\b|^(?:\w+ ){0,2}\(?(?:\d|[ivx]+)\)",
    re.I,
)
_INSIDER = re.compile(r"\b(?:the|this) (?:paper|proposed|authors?)\b|\b(?:our|we)\b|…|\.\.\.", re.I)
_NOTATION = re.compile(r"[=<>≈±≤≥(\\_^]|\b(?:Tables?|Figures?|Sections?|Appendix)\b")
# "The failure", "the four tasks", and twice over "The attribution method".
_TAKEN_AS_KNOWN = re.compile(
    r"^The |\bthe (?:two|three|four|five|six)\b|(?<=^The )(?:\S+ ){0,3}(?:method|approach|framework|system|model)\b"
)


def listed(name: str) -> frozenset[str]:
    return word_lists(_WORDS)[name]


def holds(text: str, name: str) -> bool:
    return not listed(name).isdisjoint(fold(text.replace("n't", " not").replace("n’t", " not")).split())


def opens_with(text: str, name: str) -> bool:
    return re.split("[ ,:]", text, maxsplit=1)[0].lower() in listed(name)


@cache
def _verbs(name: str) -> frozenset[str]:
    return frozenset(map(stem, listed(name)))


def has_verb(text: str, name: str) -> bool:
    return not _verbs(name).isdisjoint(map(stem, fold(text).split()))


def leans(sentence: str) -> bool:
    """Whether it needs the sentence before it: "It also…", "Those rows…"."""
    rest = _ITSELF.sub("the paper", sentence)
    return opens_with(rest, "leaning") or bool(_POINTS_BACK.search(rest))


def is_fronted(sentence: str) -> bool:
    """Whether it has an introduction already: "In mice, …", "Tested on mice, …"."""
    return opens_with(sentence, "fronting") or bool(re.match(r"\w+ed (?:with|on|by|in|to|for|across) ", sentence))


def harks_back(sentence: str) -> bool:
    """Whether it may limit the sentence before it, or take it as read: "Results were similar", "The price was…"."""
    return sentence.startswith("The ") or holds(sentence, "limiting") or holds(sentence, "comparing")


def stands_alone(sentence: str) -> bool:
    """Whether it can be read before anything else of its paper."""
    return not (leans(sentence) or _INSIDER.search(sentence) or _ITSELF.search(sentence))


def has_result(sentence: str) -> bool:
    """Whether it has a measured figure, as against a count of what was studied."""
    figures = [f for f in figures_in(sentence) if not (f.in_name or f.after_name or f.in_words or f.unit == "label")]
    if any(figure.unit in ("percent", "points", "times") for figure in figures):
        return True
    return any(f.unit or re.search(r"\.\d+$", f.text) for f in figures) and not has_verb(sentence, "doing")


def direction(sentence: str) -> str:
    """ "against", "up" or "down". Empty when it is mixed or has none."""
    ways = [way for way in ("against", "up", "down") if holds(sentence, way)]
    return ways[0] if len(ways) == 1 or "against" in ways else ""


def is_plain(text: str) -> bool:
    return not _NOTATION.search(text) and obscurity(text) < 2


def obscurity(text: str) -> float:
    """Roughly how many things in it would stop a reader from another field."""
    words = [word for word in re.findall(r"[^\W\d_]\w+", text) if word not in listed("known")]
    short_forms = sum(not word[1:].islower() for word in words)
    rare = sum(len(word) > 6 and word[1:].islower() and word.lower() not in ordinary_words() for word in words)
    definite = 3 * len(_TAKEN_AS_KNOWN.findall(text)) + text.count(" the ") / 2
    return short_forms / 2 + len(_NOTATION.findall(text)) + (rare + definite) / 2


@lru_cache(maxsize=1024)
def meaning(text: str) -> frozenset[str]:
    return frozenset(stems(text))


def share(text: str, other: str) -> float:
    """How much of a text's meaning is in another, from 0 to 1."""
    return len(meaning(text) & meaning(other)) / max(1, len(meaning(text)))


def length(*texts: str) -> int:
    return sum(len(text.split()) for text in texts)
