"""Acronyms spelt out: as the text itself defines them, or else as the shipped list does."""

import re
from functools import cache

from generator.language.word_lists import DATA, data_lines

_SHORT = r"[a-z]?[A-Z][A-Za-z0-9]{1,9}(?<=[A-Z0-9])"
_BRACKETED = re.compile(rf"\(({_SHORT})s?\)")
_CAPITALS = re.compile(rf"\b({_SHORT})s?\b(\))?")
_SYSTEM_NAME = re.compile(r"[A-Z][a-z]{2,}([A-Z]{3,})")


@cache
def _listed() -> dict[str, str]:
    """Long forms by acronym."""
    lines = (line.partition(": ") for line in data_lines(DATA / "acronyms.txt"))
    return {short: long for long, _, shorts in lines for short in shorts.split(", ")}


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
        if (name := _SYSTEM_NAME.fullmatch(short)) and name[1] in _listed():
            return f"{short[: name.start(1)]} {_listed()[name[1]]}{match[2] or ''}"
        long = defined.get(short) or _listed().get(short)
        return long + (match[2] or "") if long else match[0]

    return _CAPITALS.sub(long_form, text).replace("()", "")
