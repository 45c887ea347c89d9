"""Text as it enters the program, and the folded forms that compare and name it.

Slugs and identities are built on `as_named`, `fold` and `slugify`, so a change to any of them moves published URLs.
"""

import re
import unicodedata

from generator.base.simple_maths import restore_simple_macros, simple_maths_as_unicode
from generator.base.tex import restore_backslashes, tex_as_unicode

# A terminal's colour code goes whole.
_UNPRINTABLE = re.compile(
    r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff](?:(?<=\x1b)\[[0-9;]*m)?"
)
# Word and PDF text part lines with these, so dropping them would join two words.
_ODD_BREAKS = re.compile("[\x0b\x0c\x85]")
# An override, embedding or isolate that is left open turns round all the text that follows its own.
_DIRECTIONS = re.compile("[\u202a-\u202e\u2066-\u2069]")
_ACCENTS = re.compile("[\u0300-\u036f]")
_LATIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ı": "i"})
_ASCII_FOLDED = bytes(ord(c.lower() if c.isascii() and c.isalnum() else " ") for c in map(chr, range(256)))
_UNUSUAL = re.compile("[^a-z0-9 +#]")
# "C", "C++" and "C#" are different subjects.
_WORD = re.compile(r"[^ +#]+[+#]*")
_SLUG_WORD = re.compile("[a-z0-9]+")


def printable(text: str) -> str:
    """Drop the control characters and lone surrogates that break feeds and terminals."""
    return _DIRECTIONS.sub("", _UNPRINTABLE.sub("", text))


def one_line(text: str) -> str:
    """Printable text with its white space collapsed."""
    return _collapsed(text if text.isprintable() else _DIRECTIONS.sub("", text))


def _collapsed(text: str) -> str:
    if text.isprintable() and "  " not in text:
        return unicodedata.normalize("NFC", text.strip())
    return unicodedata.normalize("NFC", " ".join(_UNPRINTABLE.sub("", _ODD_BREAKS.sub(" ", text)).split()))


def clean(text: str) -> str:
    """Scan text as readers see it: one line, with TeX as Unicode, and prices and paths left alone."""
    # Nearly all text is clean already, and a scan has over a hundred texts.
    may_be_tex = "$" in text or "\\" in text or "`" in text or "{" in text or "~" in text or "--" in text
    if not may_be_tex and text.isprintable():
        return text.strip() if text.isascii() and "  " not in text else _collapsed(text)
    return one_line(tex_as_unicode(as_named(_collapsed(restore_backslashes(text)))))


def as_named(text: str) -> str:
    """Scan text as slugs are made from it: one line, with only the simplest maths as Unicode."""
    return _collapsed(simple_maths_as_unicode(_collapsed(restore_simple_macros(text))) if "$" in text else text)


def fold(text: str) -> str:
    """Lower-case words with single spaces between them: no punctuation, no Latin accents."""
    if text.isascii() and "+" not in text and "#" not in text:
        return " ".join(text.encode().translate(_ASCII_FOLDED).decode().split())
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold().translate(_LATIN)
    kept = _UNUSUAL.sub(lambda found: found[0] if unicodedata.category(found[0])[0] in "LMN" else " ", bare)
    return " ".join(_WORD.findall(kept))


def slugify(text: str, limit: int = 60) -> str:
    """Lower-case ASCII words joined by hyphens, cut at a word. Empty when the text has none."""
    slug = "-".join(_SLUG_WORD.findall(fold(text.replace("'", "").replace("’", ""))))
    return slug if len(slug) <= limit else slug[: limit + 1].rsplit("-", 1)[0][:limit]


def count_of(number: int, noun: str, plural: str = "") -> str:
    """A number and its noun: "1 story", "2,000 stories"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def join_words(items: list[str]) -> str:
    """A list as prose: "a", "a and b", "a, b and c"."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
