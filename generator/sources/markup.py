"""JATS, HTML and MathML as one line of text, with every value as it was printed."""

import html
import re
from contextlib import suppress
from itertools import pairwise
from typing import Any

from generator.base.text import printable
from generator.language.cleaning import clean

_HEADINGS = "title|h[1-6]"
_BLOCKS = "p|br|div|sec|abstract|label|caption|[uo]l|li|list|list-item|break|disp-formula|t[rdh]|mtr|mtd|mspace"
_MATHS = "math|semantics|m(?:row|style|frac|sqrt|root|su[bp]|subsup|over|under|underover|fenced|multiscripts)"
# In a fragment, only these are mark-up, or a name with a prefix. A paper may well be about <think> tags.
_KNOWN = re.compile(
    rf"{_HEADINGS}|{_BLOCKS}|{_MATHS}|m[inos]|mtext|mprescripts|none|annotation|alternatives|(?:inline-)?formula"
    "|tex(?:-math)?|[abiu]|em|strong|italic|bold|underline|scp?|su[bp]|inf|span|font|tt|monospace|xref|uri|ext-link"
    "|(?:named|styled)-content"
)
_TAG = re.compile(r"""<(/?)([a-z]\w*:)?([a-z][\w-]*)((?:\s+[\w:-]+=(?:"[^"]*"|'[^']*'|[^\s<>"']+?))*\s*/?>)""", re.I)
_NO_ABSTRACT = re.compile(r"(?i)\W*(?:no abstract(?: is)?|abstract (?:is )?(?:not|un))\W*\w*\W*")
_SIGNS = "0123456789+-−–"
SCRIPTS = {"^": str.maketrans(_SIGNS, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻"), "_": str.maketrans(_SIGNS, "₀₁₂₃₄₅₆₇₈₉₊₋₋₋")}
_LIMITS = {"msup": "^", "mover": "^", "msub": "_", "munder": "_", "msubsup": "_^", "munderover": "_^"}
_ACCENTS = dict(zip("¯‾^ˆ~˜˙→", "\u0304\u0304\u0302\u0302\u0303\u0303\u0307\u20d7", strict=True))


def without_markup(fragment: str) -> str:
    """A title or an abstract, which may be prose with a bare "<", or have its mark-up escaped once too often."""
    if _NO_ABSTRACT.fullmatch(fragment):
        return ""
    if "<" not in fragment and "&" not in fragment:
        return clean(fragment)
    from lxml import etree

    text = re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), fragment.replace("&amp;", "&"))
    text = re.sub(r"<!\[CDATA\[|\]\]>|<!--.*?-->", "", printable(text))
    closed = {tag[3].lower() for tag in _TAG.finditer(text) if tag[1]}
    pieces, reached = [], 0
    for tag in _TAG.finditer(text):
        name = tag[3].lower()
        is_whole = name in closed or tag[0].endswith("/>")
        if (is_whole and (tag[2] or _KNOWN.fullmatch(name))) or name in ("p", "br") or tag[2] == "jats:":
            # With a prefix of ours, HTML's own rules for <title> and <p> do not apply.
            pieces += [html.escape(text[reached : tag.start()]), f"<{tag[1]}x:{name}{tag[4]}" if is_whole else " "]
            reached = tag.end()
    return text_in(etree.HTML(f"<p>{''.join(pieces)}{html.escape(text[reached:])}</p>"))


def xml_root(content: bytes, name: str) -> Any:
    """None unless it is a whole document of that kind. No DTD is fetched, and no entity expanded."""
    from lxml import etree

    with suppress(etree.XMLSyntaxError):
        root = etree.fromstring(content, etree.XMLParser(resolve_entities=False, load_dtd=False, no_network=True))
        return root if _name(root) == name else None
    return None


def text_in(element: Any) -> str:
    """Of an element of a parsed document, without its tail."""
    text = re.sub(r"(?<=\d)\u2062(?=\d)", "×", _rendered(element))
    text = re.sub(r"(?<=\d)\u2064+(?=\d)", " ", text)
    # Crossref's copy of an abstract has each tag on a line of its own.
    return clean(re.sub(r"[\u2061-\u2064]|(?<=\d) *\n\s*(?=[⁺⁻⁰¹²³⁴-⁹])|(?<=\w) *\n\s*(?=[₀-₉])", "", text))


def _name(element: Any) -> str:
    """Empty for a comment or a processing instruction."""
    return re.sub(".*[:}]", "", element.tag) if isinstance(element.tag, str) else ""


def _rendered(element: Any) -> str:
    name, children = _name(element), [child for child in element if _name(child)]
    if name in ("", "mphantom", "annotation", "annotation-xml"):
        return ""
    if name == "alternatives" and children:
        return _rendered(min(children, key=lambda child: (_name(child) != "math", _name(child) != "tex-math")))
    if children and re.fullmatch(_MATHS, name):
        text = _maths(name, element, children)
    else:
        text = (element.text or "") + "".join(_rendered(child) + (child.tail or "") for child in element)
    if name in ("tex", "tex-math"):
        tex = re.sub(r"(?s).*\\begin\{document\}|\\end\{document\}", "", text).strip()
        return tex if tex.startswith(r"\(") else f"${tex.strip('$ ')}$"
    if (
        name == "xref"
        and element.get("ref-type", "bibr") in ("bibr", "fn")
        and text.strip().isdecimal()
        and _follows_figure(element)
    ):
        return f"[{text.strip()}]"
    if name in ("sup", "sub", "inf"):
        return _script("^" if name == "sup" else "_", text, in_prose=True)
    if re.fullmatch(_HEADINGS, name) and text.strip():
        return f" {text.strip().strip(':.')}: "
    return f" {text} " if re.fullmatch(_BLOCKS, name) else text


def _follows_figure(element: Any) -> bool:
    """A reference's number would then be read as more of its digits, or as its power."""
    return bool(re.search(r"[\d%]$", element.xpath("string(preceding::text()[1])")))


def _maths(name: str, element: Any, children: list[Any]) -> str:
    first, *rest = parts = [re.sub(r"^\s*\n\s*|\s*\n\s*$", "", _rendered(child)) for child in children]
    if name == "mover" and rest and rest[0] in _ACCENTS:
        return first + _ACCENTS[rest[0]]
    if name in _LIMITS:
        base = _grouped(first) if re.search(r"^[^(\[|].*[+−/-].", first) else first
        return base + "".join(map(_script, _LIMITS[name], rest))
    if name == "mmultiscripts":
        cut = [*map(_name, children), "mprescripts"].index("mprescripts")
        return "".join([*map(_script, "_^", parts[cut + 1 :]), first, *map(_script, "_^", parts[1:cut])])
    if name == "mfrac" and re.fullmatch(r"0[.0]*\D*", element.get("linethickness", "")):
        return " choose ".join(map(_grouped, parts))
    if name == "mfrac":
        fraction = "/".join(map(_grouped, parts))
        beside = [other for other in (element.getprevious(), element.getnext()) if other is not None]
        # After a digit it makes a mixed number. Unicode's invisible plus keeps the two apart.
        if re.fullmatch(r"\d+/\d+", fraction) and (not beside or _name(beside[0]) == "mn"):
            return f"\u2064{fraction}"
        return f"({fraction})" if any(_name(other) != "mo" for other in beside) else fraction
    if name == "mroot":
        return f"{_script('^', ''.join(rest))}√{_grouped(first)}"
    if name == "mfenced":
        return f"{element.get('open', '(')}{element.get('separators', ',')[:1].join(parts)}{element.get('close', ')')}"
    # Only plain numbers in a row are parts of one.
    for n, pair in enumerate(pairwise(children)):
        if {*map(_name, pair)} != {"mn"} and parts[n][-1:].isdecimal() and parts[n + 1][:1].isdecimal():
            parts[n] += "×"
    return f"√{_grouped(''.join(parts))}" if name == "msqrt" else "".join(parts)


def _script(sign: str, text: str, in_prose: bool = False) -> str:
    """Raised or lowered where Unicode can. In prose, "1st" and "HbA1c" need no sign, and "1,2" are references."""
    if re.fullmatch(r"[+−–-]?\d*[+−–-]?", bare := text.strip()):
        return (bare if "\n" in text else text).translate(SCRIPTS[sign])
    if in_prose and sign == "^" and re.fullmatch(r"\d+(?:[,–-] ?\d+)+", bare):
        return f"[{bare}]"
    if (
        not re.search(r"\w", bare)
        or re.fullmatch(r"\[\d+\].*", bare)
        or (in_prose and (sign == "_" or bare in ("st", "nd", "rd", "th")))
    ):
        return text.replace("∘", "°")
    return sign + _grouped(bare)


def _grouped(term: str) -> str:
    return term if re.fullmatch(r"\d+(?:\.\d+)?|[^\W\d_]+|\([^()]*\)", term) else f"({term})"
