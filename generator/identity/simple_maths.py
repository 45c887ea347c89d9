"""The simplest TeX maths as Unicode.

Slugs are made from its results, so they never change: add to `language/tex.py` instead.
"""

import re
from functools import cache, lru_cache
from typing import Any

# Pandoc's rule for telling maths from prices: no space inside either dollar, and no digit after the last.
# "5$-10$" is a range of prices too.
_MATHS = re.compile(r"(?<![$\\])\$(?!(?<=\d\$)[-+–/,]?\d)(?=\S)([^$]{1,200})(?<=\S)\$(?![\d$])")
_LOOKS_LIKE_MATHS = re.compile(
    r"\\[a-zA-Z%]|[\w}]\^|^\^|^_\{?[0-9]|\{[,=]\}|^[a-zA-Zα-ωΑ-Ω](_.+| ?[=<>] ?-?[\w.]+)?$|^[-+]?[0-9]+(\.[0-9]+)?$"
)
# These have no plain form: comments, ties, other escapes, and the braces that group a power.
_NOT_SIMPLE = re.compile(r"(?<!\\)[%&#]|~|\\(?![a-zA-Z%&#_,; ])|[_^]\{[^{}]*\w ?[-+,/ ]")
_MACRO = re.compile(r"\\([a-zA-Z]+)")
_STYLED = re.compile(r"\\(?:text(?:bf|it|tt)?|math(?:rm|bf|it|cal|bb))\{([^{}]+)\}")
_DIGITS = re.compile(r"(?<!\\)([_^])(?:\{(-?[0-9]+)\}|([0-9])(?![0-9]|\.[0-9]))")
SCRIPTS = {"^": str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"), "_": str.maketrans("-0123456789", "₋₀₁₂₃₄₅₆₇₈₉")}
# JSON reads "\tau", typed with one backslash, as a tab and "au".
_LOST_BACKSLASH = re.compile(
    r"(?:\x08eta|\t(?:au|heta|imes|ext\w{0,2})|\frac|\r(?:ho|ightarrow)|\n(?:u|eq|abla))(?![a-z])"
)
_ESCAPES = {"\b": r"\b", "\t": r"\t", "\f": r"\f", "\r": r"\r", "\n": r"\n"}


def restore_simple_macros(text: str) -> str:
    return _LOST_BACKSLASH.sub(lambda match: _ESCAPES[match[0][0]] + match[0][1:], text)


def simple_maths_as_unicode(text: str) -> str:
    return _MATHS.sub(lambda span: _convert(span[1]) or span[0], text)


def _convert(tex: str) -> str:
    if _NOT_SIMPLE.search(tex) or tex.count("{") != tex.count("}") or not _LOOKS_LIKE_MATHS.search(tex):
        return ""
    text = _STYLED.sub(_unstyled, _MACRO.sub(_spelt_out, tex))
    if _MACRO.search(text):
        return ""
    text = _DIGITS.sub(lambda digits: (digits[2] or digits[3]).translate(SCRIPTS[digits[1]]), text)
    return re.sub(r"\\([%&#_])|[{}]", r"\1", re.sub(r"\\[,; ]", " ", text)).strip()


def _spelt_out(macro: re.Match[str]) -> str:
    symbol, before = symbol_of(macro[1]), macro.string[: macro.start()]
    return f" {symbol}" if len(symbol) > 1 and before[-1:].isalnum() else symbol or macro[0]


def _unstyled(styled: re.Match[str]) -> str:
    """A letter in these two alphabets means something else. Bold and italic can go."""
    return letter_of(styled[0]) if re.fullmatch(r"\\math(?:bb|cal)\{[A-Z]\}", styled[0]) else styled[1]


@cache
def letter_of(tex: str) -> str:
    return str(_converter().latex_to_text(tex))


@lru_cache(maxsize=1024)
def symbol_of(macro: str) -> str:
    """The character that a macro stands for, the name of a function, or nothing."""
    symbol = getattr(_converter().latex_context.get_macro_spec(macro), "simplify_repl", None)
    if symbol == macro:  # such as \log
        return macro
    return symbol if isinstance(symbol, str) and len(symbol) == 1 and not symbol.isascii() else ""


@cache
def _converter() -> Any:
    from pylatexenc.latex2text import LatexNodes2Text

    return LatexNodes2Text()
