"""The library as files to take away: CSV for a spreadsheet, JSON for a program, and BibTeX."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from generator.rendering.data.bibtex import bibtex, preamble
from generator.rendering.shared.checks import code_released
from generator.rendering.shared.current import Shown
from generator.rendering.shared.renderer import Job, Renderer
from generator.rendering.shared.site import Site
from generator.rendering.shared.urls import absolute_links
from generator.scans.identifiers import ARXIV, ID_KINDS, value_of
from generator.scans.paper import Paper

# A spreadsheet runs a cell that starts so. In some countries it starts a new cell at each semicolon.
_FORMULA = re.compile(r"(^|;)(?=[=+\-@＝＋－＠])")
_LONGEST_CELL = 32_000


class _Row(NamedTuple):
    paper: Paper
    path: str
    url: str
    story_url: str
    notice: str


class _Text(NamedTuple):
    head: str
    parts: list[str]
    """One for each paper."""
    glue: str = ""
    tail: str = ""


class _Export(NamedTuple):
    """The file, and a script from which the library's page makes it for fewer papers, even when opened from disk."""

    name: str
    write: Callable[[list[_Row]], _Text]
    rows: list[_Row]
    path: None = None

    def __call__(self, renderer: Renderer) -> list[str]:
        head, parts, glue, tail = self.write(self.rows)
        by_path = {row.path: part for row, part in zip(self.rows, parts, strict=True)}
        script = f"broadsheetExport(...{json.dumps([self.name, head, by_path, glue, tail])});\n"
        files = {self.name: head + glue.join(parts) + tail, f"{self.name}.js": script}
        return [renderer.stage.put(f"papers/{name}", text.encode()) for name, text in files.items()]


def export_jobs(site: Site) -> Iterator[Job]:
    url, rows = absolute_links(site.settings), []
    for listing in site.listings:
        story, card = site.story_about(listing), site.papers[listing.slug]
        rows.append(_Row(listing.paper, card.path, url(card.path), url(story.path) if story else "", card.notice))
    files = {"papers.json": _json, "claims.csv": _claims_csv, "papers.csv": _papers_csv, "library.bib": _bib}
    return (_Export(name, write, rows) for name, write in files.items())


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


def _json(rows: list[_Row]) -> _Text:
    """One paper a line."""
    return _Text("[\n", [json.dumps(_record(row), ensure_ascii=False) for row in rows], ",\n", "\n]\n")


def _record(row: _Row) -> dict[str, Any]:
    details = Shown(row.paper)
    return _facts(row) | {
        "claims": [{"claim": c.text, "rating": c.rating, "evidence": c.evidence} for c in details.claims],
        "red_flags": [flag.label for flag in details.red_flags],
    }


def _papers_csv(rows: list[_Row]) -> _Text:
    first = "title authors year venue arxiv_id doi status methods checks_met checks_applicable code_released"
    columns = [*_with_ids(*first.split(), "findings", "url", "story_url"), "notice"]
    return _csv(columns, ([map((_facts(row) | _id_cells(row.paper)).get, columns)] for row in rows))


def _claims_csv(rows: list[_Row]) -> _Text:
    def claims(row: _Row) -> Iterator[tuple[str, ...]]:
        paper, (arxiv_id, doi, *other_ids) = row.paper, _id_cells(row.paper).values()
        last = (row.url, *other_ids, paper.status, row.notice)
        return ((paper.title, arxiv_id, doi, c.text, c.rating, c.evidence, *last) for c in Shown(paper).claims)

    columns = _with_ids("title", "arxiv_id", "doi", "claim", "rating", "evidence", "url")
    return _csv([*columns, "status", "notice"], map(claims, rows))


def _with_ids(*columns: str) -> list[str]:
    """Other kinds of id come last, since programs may read the columns by position."""
    return list(dict.fromkeys([*columns, *ID_KINDS]))


def _id_cells(paper: Paper) -> dict[str, str]:
    """Bare, 2601.20530 would be read as a number and lose its last digit."""
    return dict.fromkeys(ID_KINDS, "") | {id.kind: id.label if id.kind == ARXIV else id.value for id in paper.ids}


def _csv(columns: Sequence[str], tables: Iterable[Iterable[Iterable[Any]]]) -> _Text:
    """Excel takes a file for UTF-8 only if it has the byte-order mark."""
    return _Text(f"\ufeff{_lines([columns])}", list(map(_lines, tables)))


def _lines(table: Iterable[Iterable[Any]]) -> str:
    csv.writer(file := io.StringIO()).writerows(map(_cell, row) for row in table)
    return file.getvalue()


def _cell(value: Any) -> Any:
    if isinstance(value, list):
        value = "; ".join(value)[:_LONGEST_CELL]
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str) and (";" in value or not value[:1].isalnum()):
        return _FORMULA.sub(r"\1'", value)
    return value


def _bib(rows: list[_Row]) -> _Text:
    entries = [f"{bibtex(row.paper)}\n\n" for row in rows]
    return _Text(preamble("".join(entries)), entries)
