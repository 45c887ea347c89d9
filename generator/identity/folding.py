"""The folded forms of text that compare and name it."""

import re
import unicodedata

from generator.identity.simple_maths import restore_simple_macros, simple_maths_as_unicode

_BREAKS = re.compile("[\x0b\x0c\x85]")
_CONTROLS = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_ACCENTS = re.compile("[\u0300-\u036f]")
_LATIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ı": "i"})
_ASCII_FOLDED = bytes(ord(c.lower() if c.isascii() and c.isalnum() else " ") for c in map(chr, range(256)))
_UNUSUAL = re.compile("[^a-z0-9 +#]")
# "C", "C++" and "C#" are different subjects.
_WORD = re.compile(r"[^ +#]+[+#]*")
_SLUG_WORD = re.compile("[a-z0-9]+")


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


def fold_title(title: str) -> str:
    """A title that is all punctuation still has to differ from other such titles."""
    return fold(title) or title


def _collapsed(text: str) -> str:
    """A frozen copy of `base.text.collapsed`, which is free to change."""
    bare = text if text.isprintable() else _CONTROLS.sub("", _BREAKS.sub(" ", text))
    return unicodedata.normalize("NFC", " ".join(bare.split()))
