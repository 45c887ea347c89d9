"""Exports that tag each field: RIS, Web of Science, PubMed's .nbib, EndNote's .enw, and tables with a header."""

import csv
import re
from collections.abc import Iterator, Mapping
from functools import cache
from io import StringIO
from pathlib import Path
from typing import Any, NamedTuple

from generator.base.errors import Problem
from generator.scans.values import read_year
from generator.sources.bibliographies import RecordOrProblem, attached, completed, labelled_ids
from generator.sources.markup import without_markup
from generator.sources.records import Record


class Form(NamedTuple):
    """How a format tags a line, and then the tags of each field, best first."""

    tag: str
    start: str
    end: str
    """The line that ends an entry, for a format that prints none."""
    title: str
    authors: str
    year: str
    venue: str
    abstract: str
    ids: str
    pmid: str
    notes: str = ""
    files: str = ""
    database: str = ""
    """Where these tags are given, the number under `pmid` is one only if they name PubMed."""


# With any spacing, since a web page or a word processor changes it.
_RIS = Form(
    *(r"({})[^\S\n]+[-–—](?:[^\S\n]|$)", "TY", "", "TI T1 CT", "AU A1", "PY Y1 DA", "T2 JF JO JA J2 J1 BT", "AB N2"),
    *("DO DI L3 M3 UR C2", "AN", "N1 M1", "L1", "DB DP"),
)
_PUBMED = Form(
    r"({}) *[-–—](?: |$)", "PMID", "ER  -", "TI BTI", "FAU AU CN", "DP", "JT TA BTI", "AB OAB", "LID AID PMC", "PMID"
)
_WEB_OF_SCIENCE = Form("({})(?: |$)", "PT", "", "TI", "AF AU CA", "PY EA", "SO", "AB", "DI", "PM")
_ENDNOTE = Form("%({})(?: |$)", "0", "%ER", "T", "A", "D 8", "J B", "X", "R U 2", "M", "Z", ">", "~ W")
_TABLE = Form(
    *("", "", "", "title articletitle documenttitle ti", "af authors author au", "year publicationyear py"),
    *(
        "sourcetitle publicationtitle journal journalbook so",
        "abstract abstractnote ab",
        "doi di arxivid arxiv url link pmcid",
    ),
    "pmid pubmedid pm",
)


def read_tagged(path: Path, text: str) -> Iterator[RecordOrProblem]:
    """Nothing for text in none of these formats."""
    for form in (_RIS, _PUBMED, _WEB_OF_SCIENCE, _ENDNOTE):
        starts = [found.start() for found in re.finditer(f"(?m)^[ \t]*{form.tag.format(form.start)}", text)]
        if starts and re.search(f"(?m)^[ \t]*{form.tag.format(form.title.replace(' ', '|') + '|ER|A[UB]')}", text):
            line = 1 + text.count("\n", 0, starts[0])
            # rispy would drop an entry that lacks its end without a word, so each is given to it alone.
            for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
                indent = re.match("[ \t]*", text[start : start + 20])
                lines = [line.removeprefix(indent[0] if indent else "") for line in text[start:end].split("\n")]
                if entries := _parser(form).parse_lines(filter(str.strip, ["TY", *lines, form.end])):
                    yield _record(path, line, form, entries[0])
                else:
                    yield Problem(path, 'starts an entry that has no "ER" line. Export the file again.', line)
                line += len(lines) - 1
            return


def read_table(path: Path, text: str) -> Iterator[RecordOrProblem]:
    """Nothing unless a header names titles and ids. Other columns may hold the DOIs of cited works."""
    # A spreadsheet may have a caption above it.
    for above, header in enumerate(text[:20_000].split("\n")[:10]):
        delimiter = max("\t,;", key=header.count)
        columns = [re.sub(r"\W", "", name) for name in header.lower().split(delimiter)]
        if all(set(columns) & set(tags.split()) for tags in (_TABLE.title, f"{_TABLE.ids} {_TABLE.pmid}")):
            mark = None if columns[0] == "pt" else '"'  # Web of Science quotes nothing
            body = StringIO(text.split("\n", above)[-1].partition("\n")[2])
            rows = csv.reader(body, delimiter=delimiter, quotechar=mark, skipinitialspace=True)
            try:
                for row in rows:
                    cells = {name: cell for name, cell in zip(columns, row, strict=False) if cell.strip()}
                    fields = {k: v.split(";") if k in _TABLE.authors.split() else [v] for k, v in cells.items()}
                    if (record := _record(path, above + 1 + rows.line_num, _TABLE, fields)).title or record.ids:
                        yield record
            except csv.Error:
                yield Problem(path, "has a cell that is too long. Export the file as RIS.", above + 1 + rows.line_num)
            return


@cache
def _parser(form: Form) -> Any:
    import rispy

    tag, tags = re.compile(form.tag.format("ER|\\S" if form is _ENDNOTE else "[A-Z][A-Z0-9]{1,3}")), " ".join(form[3:])

    class Parser(rispy.RisParser):  # type: ignore[misc]
        def parse_line(self, line: str) -> tuple[str | None, str]:
            found = tag.match(line)
            return (found[1], line[found.end() :].strip()) if found else (None, line.strip())

    names = {name: name for name in tags.split()}
    return Parser(mapping=names | {"TY": "TY"}, list_tags=names, delimiter_tags_mapping={}, skip_unknown_tags=True)


def _record(path: Path, line: int, form: Form, fields: Mapping[str, list[str]]) -> Record:
    def lines(tags: str) -> list[str]:
        return [line for tag in tags.split() for line in fields.get(tag, ())]

    def first(tags: str) -> list[str]:
        return next((fields[tag] for tag in tags.split() if any(fields.get(tag, ()))), [])

    def text(tags: str) -> str:
        return without_markup(" ".join(dict.fromkeys(first(tags))))

    title = text(form.title)
    record = Record(
        name=f"{path}:{line}",
        title=title.removesuffix(".") if form is _PUBMED else title,
        authors=tuple(filter(None, (without_markup(name).rstrip(",") for name in first(form.authors)))),
        year=read_year(text(form.year)) or read_year(text(form.year)[:4]),
        venue=text(form.venue),
        abstract=text(form.abstract),
        pdf=attached(path, lines(form.files)),
    )
    from_pubmed = not form.database or re.search("(?i)pubmed|medline|nlm", " ".join(lines(form.database)))
    ids = [*lines(form.ids), *(labelled_ids({"pmid": text(form.pmid)}) if from_pubmed else lines(form.pmid))]
    return completed(record, ids, lines(form.notes))
