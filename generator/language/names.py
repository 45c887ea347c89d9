"""The names in a sentence. A capital tells them apart, except where any word would have one."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from generator.identity.folding import fold
from generator.language.stems import COMMON_WORDS
from generator.language.word_lists import ordinary_words

_WORD = re.compile(r"[^\W_]+(?:(?:[-‑]|(?<=\d)\.(?=\d)|['’](?=[A-Z]))[^\W_]+)*")
_OPENING = re.compile(r"(?:^|[.!?:;—–|][”\"’')]* ?|[“\"‘(]| ')\W*$")
_LEADS = re.compile(r" and (?:colleagues|co-?authors)| et al\b|['’]s? (?:\d{4} )?(?:paper|study|team|group)\b")
_REPORTS = "(?:argue|find|report|say|show|write|warn|conclude)"
_ACTS = re.compile(
    rf"['’]s\b| (?:{_REPORTS}s|found|said|wrote|cannot|does|did|\w{{3,}}ed)\b"
    rf"|(?:(?:,| and)(?: [A-Z]\w+)+)+ {_REPORTS}\b"
)
_ORDINARY_ENDING = re.compile(r"(?:s|ly|ing|ed|ion|ity|ment|ism|[ae]nce|ship|ful|ive|ble|er|est|one|body)$")
_MODEL_IN_LOWER_CASE = re.compile(r"o[134](?:-[a-z]+)?|(?:gpt|claude|llama|gemini|qwen)-?\d[\w.-]*")


class Name(NamedTuple):
    text: str
    leads: bool
    """As in "Li and colleagues" or "Li’s paper"."""
    acts: bool
    """As in "Li finds" or "Li’s gains"."""


class NameFinder:
    """Reads a sentence with the help of the story's own scans, which show how each word is usually written."""

    def __init__(self, surnames: Collection[str], prose: Collection[str]) -> None:
        self._surnames = surnames
        self._lower_case = {word for text in prose for word in re.findall(r"\b[a-z]+\b", text)}
        self._capitalised = {word.lower() for text in prose for word in re.findall(r"(?<=[a-z,] )[A-Z][a-z]+\b", text)}

    def names_in(self, text: str) -> Iterator[Name]:
        words = list(_WORD.finditer(text))
        long_words = [word[0] for word in words if len(word[0]) > 3 and fold(word[0]) not in COMMON_WORDS]
        title_case = len(long_words) > 3 and not any(word.islower() for word in long_words) and text[-1] != "."
        for word in words:
            if not (part := _named_part(word[0])):
                continue
            name = Name(part, bool(_LEADS.match(text, word.end())), bool(_ACTS.match(text, word.end())))
            opens = title_case or _OPENING.search(text[max(0, word.start() - 12) : word.start()])
            plain = part.istitle() and part.replace("-", "").isalpha()
            if not (opens and plain) or self._is_name_anyway(name):
                yield name

    def _is_name_anyway(self, name: Name) -> bool:
        word = fold(name.text)
        if word in COMMON_WORDS:
            return name.leads and word in self._surnames
        ordinary = word in self._lower_case or word in ordinary_words()
        if word in self._surnames:
            # Some surnames are words too: Long, Young.
            return name.leads or name.acts or not ordinary
        if name.leads or ordinary:
            return name.leads
        return word in self._capitalised or (name.acts and not _ORDINARY_ENDING.search(word))


def _named_part(word: str) -> str:
    """The part that has capitals: "GPT-4" of "GPT-4-based", "GPT" of "non-GPT"."""
    if _MODEL_IN_LOWER_CASE.fullmatch(word):
        return word.removesuffix("-based")
    parts = re.split("[-‑]", word)
    named = [n for n, part in enumerate(parts) if part != part.lower() and not re.fullmatch(r"[\d.]+[KMBX]", part)]
    if not named:
        return ""
    last = max(n for n, part in enumerate(parts) if n in named or any(map(str.isdigit, part)))
    return "-".join(parts[named[0] : last + 1])
