"""A paper's BibTeX entry."""

import re
from urllib.parse import quote

from generator.identity.authors import Author
from generator.identity.folding import slugify
from generator.scans.identifiers import ARXIV, Id
from generator.scans.paper import Paper

# BibTeX counts braces even after a backslash, so a lone one has to be spelt out.
_NAMED = {"\\": "textbackslash", "{": "textbraceleft", "}": "textbraceright"}
_NAMED |= {"^": "textasciicircum", "~": "textasciitilde", "<": "textless", ">": "textgreater"}
_SPELLINGS = {c: f"\\{c}" for c in "#$%&_"} | {c: f"{{\\{name}}}" for c, name in _NAMED.items()}
_SPECIAL = re.compile(f"[{re.escape(''.join(_SPELLINGS))}]")
_ARTICLES = ("a", "an", "the", "on")


def bibtex(paper: Paper) -> str:
    """Always `@misc`: a scan's venue does not say whether it is a journal, a conference or a website."""
    fields = {
        # The second pair of braces keeps the title's capitals.
        "title": f"{{{_tex(paper.title)}}}",
        "author": " and ".join([*map(_name, paper.authors), *(["others"] if paper.more_authors else [])]),
        "year": str(paper.year or ""),
        "howpublished": "" if paper.venue == "arXiv" and paper.arxiv_id else _tex(paper.venue),
        "eprint": paper.arxiv_id,
        "archivePrefix": "arXiv" if paper.arxiv_id else "",
        "doi": quote(paper.doi, safe="/()<>:;[]+"),
        "url": Id(ARXIV, paper.arxiv_id).url if paper.arxiv_id else "",
        "note": paper.status.capitalize(),
    }
    lines = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items() if value)
    return f"@misc{{{_key(paper)},\n{lines}}}"


def _key(paper: Paper) -> str:
    """It ends as the slug does, so that it is this paper's alone whichever others join the library."""
    surname = slugify(paper.authors[0].surname, 30).replace("-", "") if paper.authors else ""
    *words, digits = paper.slug.split("-")
    word = next((word for word in words if word not in _ARTICLES), "")
    return f"{surname}{paper.year or ''}{word}{digits}"


def _name(author: Author) -> str:
    """Surname first, or in braces where BibTeX would split the name wrongly."""
    given = author.name.removesuffix(f" {author.surname}")
    surname, _, initials = author.name.rpartition(" ")
    if given == author.name and surname == author.surname and re.fullmatch("[A-Z]{1,3}", initials):
        given = " ".join(f"{letter}." for letter in initials)
    if given == author.name or "," in author.name or "and" in author.name.lower().split():
        return f"{{{_tex(author.name)}}}"
    return _tex(f"{author.surname}, {given}")


def _tex(text: str) -> str:
    return _SPECIAL.sub(lambda match: _SPELLINGS[match[0]], text)
