"""Guesses about a sentence from its words. They decide where it goes, never what it says."""

import re
from functools import cache, lru_cache
from pathlib import Path

from generator.identity.folding import fold
from generator.language.figures import figures_in
from generator.language.pointers import POINTER
from generator.language.stems import stem, stems
from generator.language.word_lists import ordinary_words, word_lists

_WORDS = Path(__file__).parent / "data" / "words.txt"
_ITSELF = re.compile(r"\bthis (?:\w+ )?(?:paper|study|work|trial|review|article|survey|report)\b", re.I)
_POINTS_BACK = re.compile(
    r"^(?:[^ ,]+ ){0,5}(?:also|further|then|additionally|of it|of them)\b"
    r"|\b(?:this|these|such(?! as| that)|the (?:latter|former|other way)|(?:do|does|did|doing) so)\b"
    r"|\b(?:either|too|as well)\.$|\bthose\b(?! (?:who|that|with|without|in|of|on|from|for|at|\w+ed|\w+ing|given)\b)"
    r"|^(?:\w+ ){0,2}(?:contrast|addition|turn|particular|a result|example|instance|comparison|that|other words),"
    r"|^even so\b"
    r"|^(?:[^ ,]+ ){0,8}[^ ,]+, (?:it|they|however)\b|^(?:\w+ ){0,2}\(?(?:\d|[ivx]+)\)",
    re.I,
)
_INSIDER = re.compile(r"\b(?:the|this) (?:paper|proposed|authors?)\b|\b(?:our|we)\b|…|\.\.\.", re.I)
_NOTATION = re.compile(rf"[=<>≈±≤≥(\\_^]|\b{POINTER}\b")
# "The alert shortens…" and "the four tasks", but not "The risk of stroke…" or "The models tested…".
_TAKEN_AS_KNOWN = re.compile(
    r"^The (?!(?:\S+ ){1,2}(?:of|that|tested|studied) |[A-Z]\S*[A-Z\d])|\bthe (?:two|three|four|five|six)\b"
)
_NOTE = re.compile(r"(?!There|Table|Figure|On |In )(?:\W|\w+ed |(?:\S+ ){0,2}[-+\d]|(?:\S+ ){0,3}\S+[;:])")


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


def suits_a_stranger(claim: str) -> bool:
    """Whether it can be read before anything else of its paper: not "The alert works", or "Defaults raise uptake"."""
    return length(claim) > 3 and not (
        leans(claim) or any(r.search(claim) for r in (_INSIDER, _ITSELF, _TAKEN_AS_KNOWN))
    )


def has_result(sentence: str) -> bool:
    """Whether it has a measured figure, as against a count of what was studied."""
    figures = [f for f in figures_in(sentence) if not (f.in_name or f.after_name or f.in_words or f.unit == "label")]
    if any(figure.unit in ("percent", "points", "times") for figure in figures):
        return True
    return any(f.unit or re.search(r"\.\d+$", f.text) for f in figures) and not has_verb(sentence, "doing")


def rounded_figures(text: str) -> set[str]:
    """A summary's 39% is the evidence's 38.7%. Years all round to one figure, and are left out."""
    figures = (f for f in figures_in(text) if f.unit != "label" and not (f.in_name or f.in_words))
    return {f"{float(figure.value):.2g}" for figure in figures if not isinstance(figure.value, str)} - {"2e+03"}


def direction(sentence: str) -> str:
    """ "against", "up" or "down". Empty when it is mixed or has none."""
    ways = [way for way in ("against", "up", "down") if holds(sentence, way)]
    return ways[0] if len(ways) == 1 or "against" in ways else ""


def points_away(text: str) -> bool:
    """Whether it speaks of a table or a figure, which the reader cannot see."""
    return bool(re.search(rf"\b{POINTER}\b", text))


def is_shorthand(text: str) -> bool:
    """Whether it may be a note and no sentence: "34 vs 16 cases", "Argued with no data"."""
    return length(text) < 10 or bool(_NOTE.match(text))


def abbreviations(text: str) -> set[str]:
    """Outside brackets, where a reader cannot step over them."""
    return set(re.findall(r"\b[A-Z]{2,3}\b(?!-\d|[^(]*\))", text)) - listed("known")


def reads_well(text: str) -> bool:
    return not points_away(text) and len(abbreviations(text)) < 2 and obscurity(text) < max(3.5, length(text) / 7)


def obscurity(text: str) -> float:
    """Roughly how many things in it would stop a reader from another field."""
    words = [word for word in re.findall(r"[^\W\d_]\w+", text) if word not in listed("known")]
    odd = sum(not word[1:].islower() or (len(word) > 6 and word.lower() not in ordinary_words()) for word in words)
    definite = 3 * len(_TAKEN_AS_KNOWN.findall(text)) + text.count(" the ") / 2
    return len(_NOTATION.findall(text)) + (odd + definite) / 2


@lru_cache(maxsize=1024)
def meaning(text: str) -> frozenset[str]:
    return frozenset(stems(text))


def share(text: str, other: str) -> float:
    """How much of a text's meaning is in another, from 0 to 1."""
    return len(meaning(text) & meaning(other)) / max(1, len(meaning(text)))


def length(*texts: str) -> int:
    return sum(len(text.split()) for text in texts)
