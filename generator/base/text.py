"""Text that is safe to print, and counts and lists in words."""

import re
import unicodedata

# A terminal's colour code goes whole.
_UNPRINTABLE = re.compile(
    r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff](?:(?<=\x1b)\[[0-9;]*m)?"
)
# Word and PDF text part lines with these, so dropping them would join two words.
_ODD_BREAKS = re.compile("[\x0b\x0c\x85]")
# An override, embedding or isolate that is left open turns round all the text that follows its own.
_DIRECTIONS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Drop the control characters and lone surrogates that break feeds and terminals."""
    return _DIRECTIONS.sub("", _UNPRINTABLE.sub("", text))


def one_line(text: str) -> str:
    """Printable text with its white space collapsed."""
    return collapsed(text if text.isprintable() else _DIRECTIONS.sub("", text))


def collapsed(text: str) -> str:
    if text.isprintable() and "  " not in text:
        return unicodedata.normalize("NFC", text.strip())
    return unicodedata.normalize("NFC", " ".join(_UNPRINTABLE.sub("", _ODD_BREAKS.sub(" ", text)).split()))


def count_of(number: int, noun: str, plural: str = "") -> str:
    """A number and its noun: "1 story", "2,000 stories"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def join_words(items: list[str]) -> str:
    """A list as prose: "a", "a and b", "a, b and c"."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def capitalised(text: str) -> str:
    """For our own words. A scan's "mRNA" or "o1" would be spoilt."""
    return text[:1].upper() + text[1:]
