"""TeX as Unicode, as titles, abstracts and models have it. What might change its meaning is left as it was typed."""

import re
import unicodedata
from functools import partial

from generator.identity.simple_maths import SCRIPTS, letter_of, symbol_of

_STYLES = (
    "emph|underline|uline|mbox|text(?:bf|it|tt|sc|sf|sl|rm|up|normal)?|math(?:rm|bf|it|sf|tt)|operatorname"
    "|boldsymbol|bm|ensuremath"
)
_SWITCHES = "em|it|bf|rm|tt|sc|sf|(?:it|sc)shape|bfseries|small|(?:footnote|script)size"
_MARKS = {"'": "\u0301", "`": "\u0300", "^": "\u0302", '"': "\u0308", "~": "\u0303", "=": "\u0304", ".": "\u0307"}
_MARKS |= {"c": "\u0327", "v": "\u030c", "u": "\u0306", "H": "\u030b", "k": "\u0328", "r": "\u030a"}
_MATHS_MARKS = {"hat": "\u0302", "tilde": "\u0303", "bar": "\u0304", "overline": "\u0304", "dot": "\u0307"}
_MATHS_MARKS |= {"widehat": "\u0302", "widetilde": "\u0303", "vec": "\u20d7"}
_SPELT = {"textless": "<", "textgreater": ">", "textasciicircum": "^", "textasciitilde": "~", "textbar": "|"}
_SPELT |= {
    "ne": "≠",
    "lt": "<",
    "gt": ">",
    "mid": "|",
    "ast": "*",
    "LaTeX": "LaTeX",
    "TeX": "TeX",
    "textunderscore": "_",
}
_WRAPPERS = {"enquote": "“{}”", "footnote": " ({})", "url": "{}"}
_WRAPPERS |= dict.fromkeys(("cite", "citep", "citet", "citealp"), "[{}]")

# Addresses, Windows paths and code.
_VERBATIM = (
    r"\\(?:url|href)\{(?P<address>[^{} ]+)\}(?:\{(?P<label>(?:[^{}]|\{[^{}]*\}){0,300})\})?|https?://[^\s{}]+"
    r"|(?:\b[A-Za-z]:|(?<!\S)(?:\\(?=\\\w)|\.\.?|~|%\w+%|HK[A-Z_]+))\\(?:[^\\\s]+(?: [^\\\s]+){0,2}\\)*\S*"
    r"|(?<![`\\])`[^`']{1,200}`(?!`)"
)
# No space inside either dollar, as for Pandoc. A digit after the last makes both prices, unless a macro is between.
_MATHS = (
    r"(?<![$\\])\$(?P<dollars>\{?\\[a-zA-Z][^$]{0,200}(?<![ \\])|(?<!\w\$)[^$ ][^$]{0,200}(?<![ \\/(,:;–-])(?=\$\W|\$$)"
    r"|[<>=]|[^$ ]{0,40}\\[a-zA-Z]+)\$(?!\$)|\\\((?P<brackets>.{1,200}?)\\\)"
)
_APART = re.compile(f"{_VERBATIM}|{_MATHS}")
_MAY_BE_TEX = re.compile(r"[\\$`]|\{,|--\S| -- |~(?<=\S~)")
_WORDS = re.compile(r"[a-zA-Z]{4}|^[\d.,]+[kKmMbB]?\b.* [a-zA-Z]{2}")
_MACRO = re.compile(r"\\([a-zA-Z]+)(\{\})?")
_GROUP = r"\{((?:[^{}]|\{[^{}]*\})*)\}"
_STYLED = re.compile(rf"\\(?:{_STYLES}) ?{_GROUP}|\{{(?<![_^a-zA-Z}}]\{{)\\(?:{_SWITCHES})\b ?([^{{}}]*)\}}")
_WRAPPED = re.compile(rf"~?\\({'|'.join(_WRAPPERS)}){_GROUP}")
_ACCENTED = re.compile(
    r"""(\{)?\\(['`^"~=.]|[cvuHkr](?=\{)|(?<=\{\\)[cvuHkr] )(\{)?(\\i\b ?|[a-zA-Z])(?(3)\})(?(1)\})"""
)
_LETTER = re.compile(r"\{\\(ss|aa|AA|ae|AE|oe|OE|[oOlLi])\}|\\(ss|aa|AA|ae|AE|oe|OE|[oOlLi])\{\}")
_ARGUMENT = r" ?(?:\{([^{}]+)\}|([^\W_]))"
_FRACTION = re.compile(rf"\\(?:[tdcs]|nice)?frac{_ARGUMENT}{_ARGUMENT}")
_ROOT = re.compile(rf"\\sqrt(?![a-zA-Z])(?:\[([0-9]+|n)\])?{_ARGUMENT}")
_MARKED = re.compile(rf"\\({'|'.join(_MATHS_MARKS)})(?![a-zA-Z]) ?(\{{)?([^\W\d_])(?(2)\}})")
_SCRIPT = re.compile(r"(?<!\\)([_^])(?:\{([^{}]+)\}|([0-9])(?![0-9]|\.[0-9]))|\\text(super|sub)script\{([^{}]+)\}")
_ATOM = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]\d*|[A-Z]+")
_TIE = re.compile(
    r"(?<=[a-z][a-z.)])~(?=[A-Z(\[])|(?:(?<=[a-z]\))|(?<=\d))~(?=[a-z])|\b([A-Z][a-z]+\.?)~(?=\d)(?![\d.,]+ ?[%×x])"
)
_DEEPEST = 4
# Stand-ins, from the controls that cleaned text never holds.
_HELD, _BRACES = "\0", str.maketrans("\1\2", "{}")

_ESCAPES = {"\b": "b", "\t": "t", "\f": "f", "\r": "r", "\n": "n"}
_TAKES_ARGUMENT = re.compile(f"{_STYLES}|{'|'.join([*_MATHS_MARKS, *_WRAPPERS])}|t?frac|textsu(?:per|b)script|boxed")


def restore_backslashes(text: str) -> str:
    r"""Undo what JSON does to TeX that is typed with single backslashes: "\tau" is read as a tab and "au"."""
    return re.sub("([\b\t\f\r\n])([a-zA-Z]+)", _restored, text)


def _restored(lost: re.Match[str]) -> str:
    """A line may well start with "u" or "e", so such names count only inside maths."""
    name, after = _ESCAPES[lost[1]] + lost[2], _after(lost, 200)
    opened = re.search(r"\$(?![ $]|\d+ )[^$]*$", _before(lost, 200))
    if opened and re.match(r"[^$]*(?<![ (])\$(?!\d)", after):
        is_macro = name[0] != "n" or name in ("not", "nolimits") or bool(symbol_for(name))
    elif after.startswith("{"):
        is_macro = bool(_TAKES_ARGUMENT.fullmatch(name))
    else:
        is_macro = name[0] != "n" and len(name) > 2 and len(symbol_for(name)) == 1
    return f"\\{name}" if is_macro else lost[0]


def tex_as_unicode(line: str) -> str:
    if not _MAY_BE_TEX.search(line):
        return line
    if not any(sign in line for sign in ("\\", "$", "`", "://")):  # so nothing is to be set aside
        return _prose(line)
    held: list[str] = []
    text = _prose(_APART.sub(partial(_hold, held), line))
    return "".join(piece + kept for piece, kept in zip(text.split(_HELD), [*held, ""], strict=True))


def _hold(held: list[str], found: re.Match[str]) -> str:
    """Set aside what the rules for prose must not touch."""
    if address := found["address"]:
        address, label = re.sub(r"\\([_%#&~])", r"\1", address), _prose(found["label"] or "")
        held.append(f"{label} ({address})" if label and label != address else address)
    elif tex := found["dollars"] or found["brackets"]:
        is_maths = re.search(r"\\[a-zA-Z]|[_^]\{", tex) or not _WORDS.search(tex)
        text = (is_maths and _maths(tex)) or found[0]
        is_mixed = _before(found).isdigit() and re.match(r"\d+/", text)
        held.append(f" {text}" if is_mixed else text)
    else:
        held.append(found[0])
    return _HELD


def _prose(text: str) -> str:
    if "--" in text:
        text = re.sub(r"\\texttt\{[^{}]*\}|--(?<=[\w%)}]--)-?(?=[\w\\\0])|--(?<=\S --)-?(?= [^-\s])", _dash, text)
    text = re.sub(r"``(?<!```)([^`]{1,300}?)(?:''|\")", r"“\1”", re.sub(r"\{,\}(?=\d)", ",", text))
    if "\\" in text:
        text = _LETTER.sub(lambda letter: symbol_of(letter[1] or letter[2]), _ACCENTED.sub(_accented, text))
        text = _MACRO.sub(_symbol_in_prose, text)
        for _ in range(min(_DEEPEST, text.count("{"))):
            text = _WRAPPED.sub(_unwrapped, _STYLED.sub(_unstyled, text))
            text = _ROOT.sub(_root, _FRACTION.sub(_fraction, text))
        text = _SCRIPT.sub(lambda script: _script(script) if script[4] else script[0], text)
        text = re.sub(r"(?<!\\)\\([%&#_$])", r"\1", re.sub(r"(?<=[\w.\0+])\\,(?=[\w\\\0+])|(?<=\w\.)\\ ", " ", text))
    return _TIE.sub(r"\1 ", text) if "~" in text else text


def _maths(tex: str) -> str:
    """Empty when some of it has no plain form."""
    if re.search(r"(?<!\\)[%&#]|\\\\", tex):
        return ""
    text = re.sub(r"\\(?:left|right|[bB]igg?[lr]?)(?![a-zA-Z])|\\!|\\(?:rm|bf|it) ", "", tex)
    text = re.sub(r"\\[,;: ]|~|\\q?quad\b", " ", text).replace(r"\{", "\1").replace(r"\}", "\2").replace(r"\|", "‖")
    text = re.sub(
        r"\\math(?:bb|cal)\{[A-Z]\}",
        lambda letter: letter_of(letter[0]),
        re.sub(r"\{([,=+<>-]|\\(?:sim|approx|times))\}", r"\1{}", text),
    )
    text = re.sub(r"(?<=[,=+<>-])\{\}", "", _MACRO.sub(_symbol_in_maths, text))
    for _ in range(_DEEPEST):
        text = _MARKED.sub(lambda marked: marked[3] + _MATHS_MARKS[marked[1]], _STYLED.sub(_unstyled, text))
        text = _SCRIPT.sub(_script, _ROOT.sub(_root, _FRACTION.sub(_fraction, text)))
    text = re.sub(r"\\([%&#_$])", r"\1", text).replace("^∘", "°")
    return "" if re.search(r"[\\{}]", text) else text.translate(_BRACES).strip()


def symbol_for(name: str) -> str:
    return _SPELT.get(name) or symbol_of(name)


def _symbol_in_maths(macro: re.Match[str]) -> str:
    symbol = symbol_for(macro[1])
    return f" {symbol}" if len(symbol) > 1 and _before(macro).isalnum() else symbol or macro[0]


def _symbol_in_prose(macro: re.Match[str]) -> str:
    r"""Not "\log" or "\o", nor a step of a path such as "src\alpha"."""
    symbol = symbol_for(macro[1])
    in_path = re.search(r"[a-zA-Z]{2}$|\\$", _before(macro, 2)) or re.match(r"[\\.]\w", _after(macro))
    if len(macro[1]) < 2 or (in_path and not macro[1].startswith("text") and not macro[2]):
        return macro[0]
    return symbol if len(symbol) == 1 or macro[1] in _SPELT else macro[0]


def _dash(found: re.Match[str]) -> str:
    return {"--": "–", "---": "—"}.get(found[0], found[0])


def _accented(found: re.Match[str]) -> str:
    r"""As in "\.txt" or "\"quoted\"", a backslash may be no accent: one that is bare must be in a word."""
    letter = unicodedata.normalize("NFC", found[4].strip()[-1] + _MARKS[found[2].strip()])
    in_word = found[2] in "'`\"~^" and (_before(found).isalpha() or (found[2] == "'" and found[4] in "AEIOU"))
    return letter if len(letter) == 1 and (found[1] or found[3] or in_word) else found[0]


def _unstyled(styled: re.Match[str]) -> str:
    return styled[1] or styled[2] or ""


def _unwrapped(found: re.Match[str]) -> str:
    inside = re.sub(rf"^\\(?:{_SWITCHES}) ", "", found[2])
    return " " * found[0].startswith("~") + _WRAPPERS[found[1]].format(inside)


def _fraction(found: re.Match[str]) -> str:
    """In brackets beside a factor or a power. After a digit it may be a mixed number, and is left."""
    if _before(found).isdigit():
        return found[0]
    text = f"{_grouped(found[1] or found[2])}/{_grouped(found[3] or found[4])}"
    beside = re.match(r"[\w/^)√]", _before(found)) or re.match(r"[\w/^(\\√∑∫!]| [^\W\d]\b", _after(found, 3))
    return f"({text})" if beside else text


def _root(found: re.Match[str]) -> str:
    degree, inside = found[1] or "", found[2] or found[3]
    sign = {"3": "∛", "4": "∜", "n": "ⁿ√"}.get(degree) or f"{degree.translate(SCRIPTS['^'])}√"
    return sign + (f"({inside})" if re.match(r"[\w^]", _after(found)) else _grouped(inside))


def _script(found: re.Match[str]) -> str:
    sign, inside = found[1] or ("^" if found[4] == "super" else "_"), found[2] or found[3] or found[5]
    if re.fullmatch("-?[0-9]+", inside):
        return inside.translate(SCRIPTS[sign])
    if inside in ("st", "nd", "rd", "th") and _before(found).isdigit():
        return inside
    if "\\" in inside:
        return found[0]
    is_whole = len(inside) == 1 or (sign == "_" and inside.isalnum())
    return sign + (inside if is_whole and not _after(found)[:1].isalnum() else f"({inside})")


def _grouped(term: str) -> str:
    return term if _ATOM.fullmatch(term) else f"({term.strip()})"


def _before(found: re.Match[str], length: int = 1) -> str:
    return found.string[max(0, found.start() - length) : found.start()]


def _after(found: re.Match[str], length: int = 2) -> str:
    return found.string[found.end() : found.end() + length]
