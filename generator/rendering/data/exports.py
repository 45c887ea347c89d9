"""The library as files to take away: CSV for a spreadsheet, JSON for a program, and BibTeX."""

import csv
import io
import json
import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

from msgspec.json import encode

from generator.base.fingerprints import Many
from generator.base.memory import remembered
from generator.rendering.data.bibtex import bibtex, preamble
from generator.rendering.output import Written
from generator.rendering.shared.checks import code_released
from generator.rendering.shared.current import Shown
from generator.rendering.shared.renderer import Job, Outputs, Renderer, together
from generator.rendering.shared.site import Site
from generator.rendering.shared.urls import absolute_links
from generator.scans.identifiers import ARXIV, ID_KINDS, value_of
from generator.scans.paper import Paper

# A spreadsheet runs a cell that starts so. In some countries it starts a new cell at each semicolon.
_FORMULA = re.compile(r";(?=[=+\-@＝＋－＠])")
_LONGEST_CELL = 32_000
_AT_ONCE = 40


class _Row(NamedTuple):
    paper: Paper
    path: str
    url: str
    story_url: str
    notice: str


class _Format(NamedTuple):
    part: Callable[[_Row], str]
    """What it says of one paper."""
    head: Callable[[Iterable[str]], str]
    """From the parts."""
    glue: str = ""
    tail: str = ""


class _Exports(NamedTuple):
    """Each file, and a script from which the library's page makes it for fewer papers, even when opened from disk."""

    rows: Many[_Row]

    def __call__(self, renderer: Renderer) -> list[Written]:
        files = []
        for name, (part_of, head_of, glue, tail) in _FORMATS.items():
            parts = remembered(f"Exporting {name}", part_of, self.rows.items, self.rows.keys)
            head = head_of(parts)
            files.append(renderer.stage.put_pieces(f"papers/{name}", _file(head, parts, glue, tail)))
            files.append(renderer.stage.put_pieces(f"papers/{name}.js", self._script(name, head, parts, glue, tail)))
        return files

    def _script(self, name: str, head: str, parts: list[str], glue: str, tail: str) -> Iterator[bytes]:
        """The byte-order mark overrules whichever charset a host declares."""
        yield b"%sbroadsheetExport(%s,%s,{" % (BOM_UTF8, encode(name), encode(head))
        for start in range(0, len(parts), _AT_ONCE):
            some = zip(self.rows.items[start : start + _AT_ONCE], parts[start : start + _AT_ONCE], strict=True)
            yield encode({row.path: part for row, part in some})[1:-1] + b","
        yield b"},%s,%s);\n" % (encode(glue), encode(tail))


def _file(head: str, parts: list[str], glue: str, tail: str) -> Iterator[bytes]:
    yield head.encode()
    for start in range(0, len(parts), _AT_ONCE):
        yield ((glue if start else "") + glue.join(parts[start : start + _AT_ONCE])).encode()
    yield tail.encode()


def export_jobs(site: Site) -> Outputs:
    return together((f"papers/{name}{twin}" for name in _FORMATS for twin in ("", ".js")), partial(_job, site))


def _job(site: Site) -> Job:
    url, rows = absolute_links(site.settings), []
    for listing in site.listings:
        story, card = listing.story_path, site.papers[listing.slug]
        rows.append(_Row(listing.paper, card.path, url(card.path), story and url(story), card.notice))
    return _Exports(Many(rows))


def _facts(row: _Row) -> dict[str, Any]:
    paper, score = row.paper, row.paper.score
    return {
        "title": paper.title,
        "authors": [author.name for author in paper.authors] + ["et al."] * paper.more_authors,
        "year": paper.known_year,
        "venue": paper.venue,
        **{kind: value_of(paper.ids, kind) for kind in ID_KINDS},
        "status": paper.status,
        "methods": list(paper.methods),
        # Two numbers, because a spreadsheet reads "3/4" as a date and cannot sort "3 of 4".
        "checks_met": score.met if score else None,
        "checks_applicable": score.applicable if score else None,
        "code_released": code_released(paper),
        "findings": paper.findings,
        "url": row.url,
        "story_url": row.story_url,
        "notice": row.notice,
    }


def _json_line(row: _Row) -> str:
    details = Shown(row.paper)
    claims = [{"claim": c.text, "rating": c.rating, "evidence": c.evidence} for c in details.claims]
    record = _facts(row) | {"claims": claims, "red_flags": [flag.label for flag in details.red_flags]}
    return json.dumps(record, ensure_ascii=False)


def _paper_line(row: _Row) -> str:
    return _lines([map((_facts(row) | _id_cells(row.paper)).get, _PAPER_COLUMNS)])


def _claim_lines(row: _Row) -> str:
    paper, (arxiv_id, doi, *other_ids) = row.paper, _id_cells(row.paper).values()
    last = (row.url, *other_ids, paper.status, row.notice)
    return _lines((paper.title, arxiv_id, doi, c.text, c.rating, c.evidence, *last) for c in Shown(paper).claims)


def _entry(row: _Row) -> str:
    return f"{bibtex(row.paper)}\n\n"


def _with_ids(*columns: str) -> list[str]:
    """Other kinds of id come last, since programs may read the columns by position."""
    return list(dict.fromkeys([*columns, *ID_KINDS]))


def _id_cells(paper: Paper) -> dict[str, str]:
    """Bare, 2601.20530 would be read as a number and lose its last digit."""
    return dict.fromkeys(ID_KINDS, "") | {id.kind: id.label if id.kind == ARXIV else id.value for id in paper.ids}


def _lines(table: Iterable[Iterable[Any]]) -> str:
    csv.writer(file := io.StringIO()).writerows(map(_cell, row) for row in table)
    return file.getvalue()


def _cell(value: Any) -> Any:
    if type(value) is list:
        value = "; ".join(value)[:_LONGEST_CELL]
    if type(value) is str:
        return _FORMULA.sub(";'", f";{value}")[1:] if value and (";" in value or not value[0].isalnum()) else value
    return ("yes" if value else "no") if type(value) is bool else value


_FIRST = "title authors year venue arxiv_id doi status methods checks_met checks_applicable code_released"
_PAPER_COLUMNS = [*_with_ids(*_FIRST.split(), "findings", "url", "story_url"), "notice"]
_CLAIM_COLUMNS = [*_with_ids("title", "arxiv_id", "doi", "claim", "rating", "evidence", "url"), "status", "notice"]
# Excel takes a file for UTF-8 only if it has the byte-order mark.
_FORMATS = {
    "papers.json": _Format(_json_line, lambda _: "[\n", ",\n", "\n]\n"),
    "claims.csv": _Format(_claim_lines, lambda _: f"\ufeff{_lines([_CLAIM_COLUMNS])}"),
    "papers.csv": _Format(_paper_line, lambda _: f"\ufeff{_lines([_PAPER_COLUMNS])}"),
    "library.bib": _Format(_entry, preamble),
}
