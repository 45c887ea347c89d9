"""Acronyms spelt out: as the text itself defines them, or else as the shipped list does."""

import re
from functools import cache

from generator.language.word_lists import DATA, data_lines

_SHORT = r"[a-z]?[A-Z][A-Za-z0-9]{1,9}(?<=[A-Z0-9])"
_BRACKETED = re.compile(rf"\(({_SHORT})s?\)")
_CAPITALS = re.compile(rf"\b({_SHORT})s?\b(\))?")
_SYSTEM_NAME = re.compile(r"[A-Z][a-z]{2,}([A-Z]{3,})")


@cache
def _list() -> tuple[dict[str, str], dict[str, str]]:
    """Long forms by acronym, and by the other phrases that mean the same."""
    acronyms: dict[str, str] = {}
    phrases: dict[str, str] = {}
    for line in data_lines(DATA / "acronyms.txt"):
        long, _, others = line.partition(": ")
        for other in others.split(", "):
            (phrases if other.islower() else acronyms)[other] = long
    return acronyms, phrases


def synonyms() -> dict[str, str]:
    """Phrases that the list treats as another: "large language model" is "language model"."""
    return _list()[1]


def listed_meaning(short: str) -> str:
    return _list()[0].get(short, "")


def standing_for(word: str) -> list[str]:
    """The listed acronyms and phrases whose long form has a word that opens as this one does."""
    return [other for forms in _list() for other, long in forms.items() if f" {word[:5]}" in f" {long.lower()}"]


def listed_as(word: str) -> str:
    """The listed acronym that a word is, however it was typed, or empty."""
    lowered = word.lower()
    return next((short for short in _list()[0] if lowered in (short.lower(), f"{short.lower()}s")), "")


def is_acronym(word: str) -> bool:
    return bool(_CAPITALS.fullmatch(word)) and sum(map(str.isupper, word)) > 1


def definitions(text: str) -> dict[str, str]:
    """What each acronym in brackets stands for: the fewest words before it that hold its letters in order."""
    found: dict[str, str] = {}
    for bracket in _BRACKETED.finditer(text):
        letters = bracket[1].lower()
        before = re.split(r"[.;:()]", text[max(0, bracket.start() - 150) : bracket.start()])[-1]
        words = before.replace("-", " ").split()[-2 * len(letters) :]
        for start in reversed(range(len(words))):
            long = " ".join(words[start:])
            remaining = iter(long[1:].lower())
            if long[0].lower() == letters[0] and all(letter in remaining for letter in letters[1:]):
                found.setdefault(bracket[1], long)
                break
    return found


def spelt_out(text: str, defined: dict[str, str]) -> str:
    """The text with long forms in place of acronyms. A definition counts once."""

    def long_form(match: re.Match[str]) -> str:
        short = match[1]
        if short in defined and match[2] and text[match.start() - 1] == "(":
            return ")"
        # "GraphRAG" is a kind of RAG.
        if (name := _SYSTEM_NAME.fullmatch(short)) and listed_meaning(name[1]):
            return f"{short[: name.start(1)]} {listed_meaning(name[1])}{match[2] or ''}"
        long = defined.get(short) or listed_meaning(short)
        return long + (match[2] or "") if long else match[0]

    return _CAPITALS.sub(long_form, text).replace("()", "")
