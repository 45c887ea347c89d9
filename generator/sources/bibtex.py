"""The entries of a BibTeX file."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from generator.base.errors import Problem
from generator.base.text import one_line
from generator.identity.simple_maths import letter_of
from generator.language.tex import symbol_for
from generator.language.word_lists import data_lines
from generator.scans.authors import name_of
from generator.scans.values import read_year
from generator.sources.bibliographies import RecordOrProblem, attached, completed, labelled_ids
from generator.sources.markup import without_markup
from generator.sources.records import Record

Fields = dict[str, str]

_IDS = ("eprint", "arxivid", "doi", "url", "volume", "number")
_INHERITED = ("author", "year", "date", "journal", "journaltitle", "booktitle")
_COMMAND = re.compile(r"%.*|@[ \t]*(\w+)\s*[{(]")
_NEXT_COMMAND = re.compile(r"\n[ \t]*@\w+\s*[{(]|\}[ ,]*(?=@\w+\{)")
# "Full Text:C\:\\Zotero\\x.pdf:application/pdf", or the path alone.
_ATTACHMENT = re.compile(r"(?:[^:]*(?<!\\)(?<!^[A-Za-z]):)?(?P<path>.+\.pdf)(?::[\w/]*)?", re.I)
_GROUP = r"\{(?:[^{}]|\{[^{}]*\})*\}"
_DEFINITION = re.compile(rf"\\(?:(?:re)?newcommand|providecommand|def)\*?\{{?\\([a-zA-Z]+)\}}?({_GROUP})")
_IN_TEXT_MODE = re.compile(r"(?s)\\ifmmode.{0,80}?\\else ?(.{0,80}?)\\fi\b ?")
_TEX = re.compile(
    # Maths, addresses and what wraps a value are for `clean`, which reads them in any scan.
    r"(?P<kept>\$(?:\\[^$]*|[^$\s](?:[^$]*[^$\s\\])?(?=\$(?!\d)))\$|\\\(.*?\\\)"
    rf"|\\(?:url|href|textsu(?:per|b)script|cite[pt]?|footnote|enquote|sqrt|[a-z]*frac)(?:{_GROUP})+"
    # Without their braces, two numbers would be one.
    rf"|\\[a-zA-Z]+(?=\{{[^{{}}]*\d\}}\{{\d)(?:{_GROUP})+)"
    r"|(?P<address>https?://[^\s{}]+)"
    r"""|(?P<accent>\\(?:[`'^"~=.]|[cvuHkrdb](?![a-zA-Z])) ?"""
    r"(?:\{(?:\\\W|\\[cvuHkrdb] ?)?(?:\{\\?\w\}|\\?\w)\}|\\[ij]\b ?|[^\W\d]))"
    r"|\\(?:text)?color\{\w+\}|\\(?P<macro>[a-zA-Z]+)(?P<after> |(?=\{[^}]))?|\\(?P<sign>.)|[{}]"
    r"|(?<=\w\w|\w\.)(?P<tie>~)(?=[^\W\d]|\\)"
)
_SILENT = re.compile("em|it|bf|rm|tt|s[cfl]|up|relax|protect|xspace|unskip|(?:it|sc|up)shape|bfseries|small|par")
_SYMBOLS = {"textbackslash": "\\", "textbraceleft": "{", "textbraceright": "}", "less": "<", "greater": ">"}
_SYMBOLS |= {"textquotesingle": "'", "textquotedbl": '"', "textdollar": "$", "textpercent": "%"}
_SIGNS = {"-": "", "/": "", "!": "", "@": "", ",": " ", ";": " ", "\\": " "}


def read_bibtex(path: Path, text: str) -> Iterator[RecordOrProblem]:
    entries: list[tuple[int, str, Fields]] = []
    for entry in _entries(path, text):
        if isinstance(entry, Problem):
            yield entry
        else:
            entries.append(entry)
    macros = _SYMBOLS | _journals() | {name: _text(body, {}) for name, body in _DEFINITION.findall(text)}
    by_key = {key: fields for _, key, fields in entries}
    parents = {fields[link].lower() for _, _, fields in entries for link in ("crossref", "xdata") if link in fields}
    for line, key, fields in entries:
        # A volume that is there to lend its details is no paper, and its ids are not its papers'.
        if key not in parents or "abstract" in fields:
            parent = by_key.get(_first(fields, "crossref", "xdata").lower() or "?", {})
            lent = {"booktitle": parent.get("title", "")} | {key: parent[key] for key in _INHERITED if key in parent}
            yield _record(path, line, lent | fields, macros)


def _entries(path: Path, text: str) -> Iterator[tuple[int, str, Fields] | Problem]:
    """Each is parsed alone, so that one with a brace missing does not swallow the next."""
    from pybtex.scanner import PybtexSyntaxError

    strings: Fields = {}
    line, counted, reached = 1, 0, 0
    while command := _COMMAND.search(text, reached):
        start, reached, kind = command.start(), command.end(), (command[1] or "").lower()
        line, counted = line + text.count("\n", counted, start), start
        if kind == "comment":
            with suppress(PybtexSyntaxError):
                parser = _parser()(text[reached:])
                reached += len(parser.flatten_string(parser.parse_string(parser.RBRACE)))
        elif kind:
            following = _NEXT_COMMAND.search(text, reached)
            parser = _parser()(text[start : following.start() + 1 if following else None], macros=strings)
            try:
                _, content = next(iter(parser))
            except PybtexSyntaxError:
                advice = "is not a whole entry. Check its braces and commas."
                yield Problem(path, f'"{one_line(parser.text[:50])}" {advice}', line)
                continue
            reached = start + parser.pos
            if kind == "string":
                strings[content[0].lower()] = strings.pop(content[0])
            elif kind != "preamble":
                fields = {name.lower(): value for name, parts in content[1] if (value := "".join(parts).strip())}
                yield line, content[0].strip().lower(), fields


@cache
def _parser() -> Any:
    from pybtex.database.input.bibtex import LowLevelParser
    from pybtex.scanner import Pattern

    class Parser(LowLevelParser):  # type: ignore[misc]
        """As forgiving as reference managers are of comments, of spaces in keys, and of unknown strings."""

        WHITESPACE = Pattern(r"(?:\s|%.*)+", "white space")
        KEY_BRACE = Pattern(r"(?:[^,=]*(?=[,}]))?", "key")
        NAME = Pattern(r"""[^\W\d][\w -]*\w(?= *=)|[^\s\d"#%(),={}][^\s"#%(),={}]*""", "name")
        QUOTE = Pattern(r'(?<!\\)"', "quotation mark")

        def substitute_macro(self, name: str) -> str:
            return str(self.macros.get(name.lower(), name))

    return Parser


def _record(path: Path, line: int, fields: Fields, macros: Fields) -> Record:
    from pybtex.bibtex.utils import split_name_list

    names = split_name_list(one_line(re.sub(r"(?<!\\)~", " ", fields.get("author", ""))))
    title, subtitle = (_text(fields.get(key, ""), macros) for key in ("title", "subtitle"))
    files = (_ATTACHMENT.fullmatch(part.strip()) for part in re.split(r"(?<!\\);", _first(fields, "file", "pdf")))
    record = Record(
        name=f"{path}:{line}",
        title=f"{title}: {subtitle}" if subtitle else title,
        authors=tuple(filter(None, (_name(name, macros) for name in names))),
        year=read_year(_first(fields, "year", "date")),
        venue=_text(_first(fields, "journal", "journaltitle", "booktitle"), macros),
        abstract=_text(fields.get("abstract", ""), macros),
        pdf=attached(path, [re.sub(r"\\([\\:;_&%$#])", r"\1", file["path"]) for file in files if file]),
    )
    if fields.get("eprinttype", "").lower() in ("pubmed", "pmid"):
        fields["pmid"] = fields.pop("eprint", "")
    *ids, place, note = (re.sub(r"\\url|[\\{}]", "", fields.get(key, "")) for key in (*_IDS, "howpublished", "note"))
    return completed(record, [*ids, place, *labelled_ids(fields)], [note])


def _name(name: str, macros: Fields) -> str:
    """Braces hold a family name together, as in "Yann {Le Cun}", and a second comma sets off "Jr"."""
    if parts := re.fullmatch(r"([^,{}]+),([^,{}]+),([^,{}]+)", name):
        return name_of(*(_text(parts[number], macros) for number in (3, 1, 2)))
    if parts := re.fullmatch(rf"([^,]+?) ((?:[a-z]+ )*{_GROUP})", name):
        return name_of(_text(parts[1], macros), _text(parts[2], macros))
    return _text(name, macros)


def _text(tex: str, macros: Fields) -> str:
    """Exports leave %, & and ~ bare, and mean them. An unknown macro is most often a name, and stays as one."""

    def plain(found: re.Match[str]) -> str:
        if name := found["macro"]:
            symbol = macros.get(name) or symbol_for(name)
            if not symbol and (found["after"] == "" or _SILENT.fullmatch(name)):
                return ""
            is_joined = symbol == "°" or (len(name) < 3 and symbol.isalpha())
            return (symbol or name) + ("" if is_joined else found["after"] or "")
        if found["accent"] or found["sign"]:
            return letter_of(found[0]) if found["accent"] else _SIGNS.get(found["sign"], found["sign"])
        return found["kept"] or (found["address"] or "").replace("\\", "") or (" " if found["tie"] else "")

    tex = tex.replace("---", "—")
    is_tex = "\\" in tex or "{" in tex or "~" in tex
    return without_markup(_TEX.sub(plain, _IN_TEXT_MODE.sub(r"\1", " ".join(tex.split()))) if is_tex else tex)


@cache
def _journals() -> Fields:
    return dict(line.split(" ", 1) for line in data_lines(Path(__file__).with_name("journal_macros.txt")))


def _first(fields: Fields, *keys: str) -> str:
    return next(filter(None, map(fields.get, keys)), "")
