"""Text as it enters the program, and the folded forms that compare and name it.

Slugs and identities are built on `fold` and `slugify`, so a change to either moves published URLs.
"""

import re
import unicodedata
from functools import lru_cache

_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
# Pandoc's rule for telling maths from prices: no space inside either dollar, and no digit after the last.
_MATHS = re.compile(r"\$(?=\S)([^$]{1,200})(?<=\S)\$(?!\d)")
_LOOKS_LIKE_MATHS = re.compile(r"\\[a-zA-Z]|[\w}]\^|^\^|^[a-zA-Z](_.+| ?[=<>] ?[\w.]+)?$")
_MACRO = re.compile(r"\\([a-zA-Z]+)")
_STYLE_MACROS = frozenset({"text", "textbf", "textit", "mathrm", "mathbf", "mathit", "mathcal", "mathbb"})
_ACCENTS = re.compile("[\u0300-\u036f]")
_LATIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ı": "i"})
# "C", "C++" and "C#" are different subjects.
_ASCII_WORD = re.compile(r"[a-z0-9]+[+#]*")


def printable(text: str) -> str:
    """Drop the control characters and lone surrogates that break feeds and terminals."""
    return _UNPRINTABLE.sub("", text)


def one_line(text: str) -> str:
    """Printable text with its white space collapsed."""
    if text.isprintable() and "  " not in text:
        return unicodedata.normalize("NFC", text.strip())
    return unicodedata.normalize("NFC", " ".join(printable(text).split()))


def clean(text: str) -> str:
    """Scan text as readers see it: one line, with simple TeX maths as Unicode and prices left alone."""
    return one_line(_MATHS.sub(_maths_as_unicode, one_line(text)) if "$" in text else text)


def _maths_as_unicode(span: re.Match[str]) -> str:
    tex = span[1]
    simple = not re.search(r"(?<!\\)[%&#]|~", tex) and tex.count("{") == tex.count("}") <= 4
    if not simple or not _LOOKS_LIKE_MATHS.search(tex):
        return span[0]
    # pylatexenc drops a macro that it does not know, which would change the meaning.
    if all(macro in _STYLE_MACROS or _is_symbol(macro) for macro in _MACRO.findall(tex)):
        return _convert_tex(tex) or span[0]
    return span[0]


def _is_symbol(macro: str) -> bool:
    return len(_convert_tex(f"\\{macro}")) == 1


@lru_cache(maxsize=1024)
def _convert_tex(tex: str) -> str:
    from pylatexenc.latex2text import LatexNodes2Text
    from pylatexenc.latexwalker import LatexWalkerError

    try:
        return str(LatexNodes2Text(strict_latex_spaces="based-on-source").latex_to_text(tex)).strip()
    except (LatexWalkerError, AttributeError, IndexError, KeyError, TypeError):
        # It trips in all these ways over a macro that lacks its arguments.
        return ""


def fold(text: str) -> str:
    """Lower-case words with single spaces between them: no punctuation, no Latin accents."""
    if text.isascii():
        return " ".join(_ASCII_WORD.findall(text.lower()))
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold().translate(_LATIN)
    kept = "".join(c if c in "+#" or unicodedata.category(c)[0] in "LMN" else " " for c in bare)
    return " ".join(re.findall(r"[^ +#]+[+#]*", kept))


def slugify(text: str, limit: int = 60) -> str:
    """Lower-case ASCII words joined by hyphens, cut at a word. Empty when the text has none."""
    slug = "-".join(re.findall("[a-z0-9]+", fold(re.sub("['’]", "", text))))
    return slug if len(slug) <= limit else slug[: limit + 1].rsplit("-", 1)[0][:limit]


def count_of(number: int, noun: str, plural: str = "") -> str:
    """A number and its noun: "1 story", "2,000 stories"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def join_words(items: list[str]) -> str:
    """A list as prose: "a", "a and b", "a, b and c"."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
