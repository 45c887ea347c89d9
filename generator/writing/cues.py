"""Guesses about a sentence from its words. They decide where it goes, never what it says."""

import re
from pathlib import Path

from generator.identity.folding import fold
from generator.language.figures import figures_in
from generator.language.pointers import POINTER
from generator.language.sentences import leans, word_count
from generator.language.word_lists import ordinary_words, word_lists

_WORDS = Path(__file__).parent / "data" / "words.txt"
_INSIDER = re.compile(r"\bthe (?:paper|proposed|authors?)\b|\b(?:our|we|this|these)\b|…|\.\.\.", re.I)
_NOTATION = re.compile(rf"[=<>≈±≤≥(\\_^]|\b{POINTER}\b")
# "The alert shortens…" and "the four tasks", but not "The risk of stroke…" or "The models tested…".
_TAKEN_AS_KNOWN = re.compile(
    r"^The (?!(?:\S+ ){1,2}(?:of|that|tested|studied) |[A-Z]\S*[A-Z\d]|authors? |paper )"
    r"|\bthe (?:two|three|four|five)\b"
)


def listed(name: str) -> frozenset[str]:
    return word_lists(_WORDS)[name]


def has_cue(text: str, *names: str) -> bool:
    words = fold(re.sub("n['’]t", " not", text)).replace("side effect", "adverse ").split()
    return any(not listed(name).isdisjoint(words) for name in names)


def is_fronted(sentence: str) -> bool:
    """Whether it has an introduction already: "In mice, …", "Tested on mice, …"."""
    first = re.split("[ ,:]", sentence, maxsplit=1)[0].lower()
    return first in listed("fronting") or bool(re.match(r"\w+ed (?:with|on|by|in|to|for|across) ", sentence))


def suits_a_stranger(claim: str) -> bool:
    """Whether it can be read before anything else of its paper: not "The alert works", or "Defaults raise uptake"."""
    return word_count(claim) > 3 and not (leans(claim) or _INSIDER.search(claim) or _TAKEN_AS_KNOWN.search(claim))


def measures(text: str) -> set[str]:
    """Its measured figures, as against names and counts. They are rounded, since a summary's 39% may be 38.7%."""
    figures = (f for f in figures_in(text) if f.unit != "label" and not (f.in_name or f.in_words or f.counts_things))
    return {f"{float(f.value):.2g}" for f in figures if not isinstance(f.value, str) and (f.unit or not f.after_name)}


def abbreviations(text: str) -> list[str]:
    """Those outside brackets, where a reader cannot step over them."""
    found = dict.fromkeys(re.findall(r"\b[A-Z]{2,3}\b(?!-\d|[^(]*\))", text))
    return [letters for letters in found if letters not in listed("known")]


def obscurity(text: str) -> float:
    """Roughly how many things in it would stop a reader from another field."""
    words = [word for word in re.findall(r"[^\W\d_]\w+", text) if word not in listed("known")]
    odd = sum(not word[1:].islower() or (len(word) > 6 and word.lower() not in ordinary_words()) for word in words)
    return len(_NOTATION.findall(text)) + len(abbreviations(text)) + odd / 2 + len(_TAKEN_AS_KNOWN.findall(text))


def reads_well(text: str) -> bool:
    return not re.search(rf"\b{POINTER}\b", text) and obscurity(text) < max(3.5, word_count(text) / 8)
