"""A paper's BibTeX entry."""

import re
import unicodedata
from collections.abc import Iterable
from urllib.parse import quote

from generator.identity.authors import Author
from generator.identity.folding import slugify
from generator.scans.authors import other_parts
from generator.scans.identifiers import ARXIV, Id
from generator.scans.paper import Paper

# BibTeX counts braces even after a backslash, so a lone one has to be spelt out.
_NAMED = {"\\": "textbackslash", "{": "textbraceleft", "}": "textbraceright"}
_NAMED |= {"^": "textasciicircum", "~": "textasciitilde", "<": "textless", ">": "textgreater"}
_NAMED |= {"ß": "ss", "æ": "ae", "Æ": "AE", "œ": "oe", "Œ": "OE", "ø": "o", "Ø": "O", "ł": "l", "Ł": "L", "ı": "i"}
_SPELLINGS = {c: f"\\{c}" for c in "#$%&_"} | {c: f"{{\\{name}}}" for c, name in _NAMED.items()}
_SPELLINGS |= {"–": "--", "—": "---", "‘": "`", "’": "'", "“": "``", "”": "''"}
_SPELLINGS |= {
    c: f"{{$\\{name if c.islower() else name.title()}$}}"
    for c in "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΥΦΨΩ"
    for name in [unicodedata.name(c).split()[-1].lower().replace("lamda", "lambda")]
}
_SPECIAL = re.compile(f"[α-ωά-ώΑ-Ω]{{3,}}|[{re.escape(''.join(_SPELLINGS))}]|[^ -~]")
# Those that LaTeX has with no package.
_ACCENTS = dict(
    zip("\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327", "`'^~=u.\"rHvdc", strict=True)
)
# LaTeX knows some characters, but stops at them unless the document has a font for them.
_NO_FONT = (
    r"\def\TextSymbolUnavailable#1{?} \expandafter\def\csname not@base\endcsname#1{?} "
    r"\ProvideTextCommandDefault{\k}{\c} \ProvideTextCommandDefault{\DJ}{D} \ProvideTextCommandDefault{\dj}{d}"
)
_ASCII = frozenset(map(chr, range(128)))
_ARTICLES = ("a", "an", "the", "on")


def bibtex(paper: Paper) -> str:
    """Always `@misc`: a scan's venue does not say whether it is a journal, a conference or a website."""
    is_preprint = paper.arxiv_id and paper.venue in ("", "arXiv")
    source = f"arXiv preprint arXiv:{paper.arxiv_id}" if is_preprint else paper.venue
    fields = {
        # The second pair of braces keeps the title's capitals.
        "title": f"{{{_tex(paper.title)}}}",
        "author": " and ".join([*map(_name, paper.authors), *(["others"] if paper.more_authors else [])]),
        "year": str(paper.year or ""),
        "howpublished": _tex(source or "".join(id.label for id in paper.ids[:1])),
        "eprint": paper.arxiv_id,
        "archivePrefix": "arXiv" if paper.arxiv_id else "",
        "doi": quote(paper.doi, safe="/()<>:;[]+"),
        "url": Id(ARXIV, paper.arxiv_id).url if paper.arxiv_id else "",
        "note": "Expression of concern" if paper.status == "concern" else paper.status.capitalize(),
    }
    lines = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items() if value)
    return f"@misc{{{_key(paper)},\n{lines}}}"


def preamble(entries: Iterable[str]) -> str:
    """Entries keep the characters that plain LaTeX cannot spell, and this gives pdflatex a stand-in for each."""
    rare = sorted(set("".join(entry for entry in entries if not entry.isascii())) - _ASCII)
    names = {rf"\csname u8:\detokenize{{{character}}}\endcsname": _stand_in(character) for character in rare}
    lines = [rf"\expandafter\providecommand{name}{{{tex}}}" for name, tex in names.items()]
    return "@preamble{{{}}}\n\n".format("{" + "\n".join([_NO_FONT, *lines]) + "}") if rare else ""


def _stand_in(character: str) -> str:
    from pylatexenc.latexencode import get_builtin_uni2latex_dict

    if symbol := re.fullmatch(r"\\ensuremath\{(\\[a-zA-Z]+)\}", get_builtin_uni2latex_dict().get(ord(character), "")):
        return rf"\ifdefined{symbol[1]}{symbol[0]}\else?\fi"
    # Only a letter may lose its marks: ⅓ is not 13, and ≰ is not ≤.
    bare = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return bare if bare.isalpha() else "?"


def _key(paper: Paper) -> str:
    """It ends as the slug does, so that it is this paper's alone whichever others join the library."""
    surname = slugify(paper.authors[0].surname, 30).replace("-", "") if paper.authors else ""
    *words, digits = paper.slug.split("-")
    word = next((word for word in words if word not in _ARTICLES), "")
    return f"{surname}{paper.year or ''}{word}{digits}"


def _name(author: Author) -> str:
    """Surname first, or in braces where BibTeX would split the name wrongly."""
    given, generation = other_parts(author)
    if author.name.endswith(given) and re.fullmatch("[A-Z]{1,3}", given):
        given = " ".join(f"{letter}." for letter in given)
    if not given or "," in given + author.surname or "and" in author.name.lower().split():
        return f"{{{_tex(author.name)}}}"
    name = _tex(", ".join(filter(None, (author.surname, generation, given))))
    # BibTeX takes initials and labels by the byte, but keeps such a group whole.
    return name if name.isascii() else re.sub("[^ -~]+", r"{\\relax \g<0>}", name)


def _tex(text: str) -> str:
    return _SPECIAL.sub(lambda match: _SPELLINGS.get(match[0]) or _composed(match[0]), text)


def _composed(text: str) -> str:
    if len(text) == 1 and (raised := {"<sup": "^", "<sub": "_"}.get(unicodedata.decomposition(text)[:4])):
        plain = unicodedata.normalize("NFKD", text).replace("−", "-")
        return f"{{${raised}{{{plain}}}$}}" if plain.isascii() else text
    letter, *marks = list(unicodedata.normalize("NFD", text))
    if not (letter.isascii() and letter.isalpha() and _ACCENTS.keys() >= set(marks)):
        return text
    for mark in marks:
        letter = f"\\{_ACCENTS[mark]}{{{letter}}}"
    return f"{{{letter}}}"
