"""Simple TeX maths as Unicode. Anything that might change its meaning on the way is left as it was typed."""

import re
from functools import cache, lru_cache
from typing import Any

# Pandoc's rule for telling maths from prices: no space inside either dollar, and no digit after the last.
_MATHS = re.compile(r"(?<![$\\])\$(?=\S)([^$]{1,200})(?<=\S)\$(?![\d$])")
_LOOKS_LIKE_MATHS = re.compile(r"\\[a-zA-Z]|[\w}]\^|^\^|^[a-zA-Z](_.+| ?[=<>] ?[\w.]+)?$")
# pylatexenc would drop or reshape these: comments, ties, other escapes, and the braces that group a power.
_NOT_SIMPLE = re.compile(r"(?<!\\)[%&#]|~|\\(?![a-zA-Z%&#_,; ])|[_^]\{[^{}]*\w ?[-+,/ ]")
_MACRO = re.compile(r"\\([a-zA-Z]+)")
_STYLED = re.compile(r"\\(?:text(?:bf|it)?|math(?:rm|bf|it|cal|bb))(?=\{[^{}]+\})")
# JSON reads "\tau", typed with one backslash, as a tab and "au".
_LOST_BACKSLASH = re.compile(
    r"(?:\x08eta|\t(?:au|heta|imes|ext\w{0,2})|\frac|\r(?:ho|ightarrow)|\n(?:u|eq|abla))(?![a-z])"
)
_ESCAPES = {"\b": r"\b", "\t": r"\t", "\f": r"\f", "\r": r"\r", "\n": r"\n"}


def restore_backslashes(text: str) -> str:
    return _LOST_BACKSLASH.sub(lambda match: _ESCAPES[match[0][0]] + match[0][1:], text)


def maths_as_unicode(text: str) -> str:
    return _MATHS.sub(lambda span: _convert(span[1]) or span[0], text)


@lru_cache(maxsize=1024)
def _convert(tex: str) -> str:
    if _NOT_SIMPLE.search(tex) or not tex.count("{") == tex.count("}") <= 4 or not _LOOKS_LIKE_MATHS.search(tex):
        return ""
    rest = _MACRO.sub(lambda macro: _symbol(macro[1]) or macro[0], tex)
    # pylatexenc drops a macro that it does not know.
    return "" if _MACRO.search(_STYLED.sub("", rest)) else str(_converter().latex_to_text(rest)).strip()


def _symbol(macro: str) -> str:
    symbol = getattr(_converter().latex_context.get_macro_spec(macro), "simplify_repl", None)
    return symbol if isinstance(symbol, str) and len(symbol) == 1 and not symbol.isascii() else ""


@cache
def _converter() -> Any:
    from pylatexenc.latex2text import LatexNodes2Text

    return LatexNodes2Text(strict_latex_spaces="based-on-source")
