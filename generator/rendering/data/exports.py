"""The library as files to take away: CSV for a spreadsheet, JSON for a program, and BibTeX."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from generator.rendering.data.bibtex import bibtex
from generator.rendering.shared.checks import code_released
from generator.rendering.shared.current import Shown
from generator.rendering.shared.renderer import Job, Renderer
from generator.rendering.shared.site import Site
from generator.rendering.shared.urls import absolute_links, paper_path
from generator.scans.identifiers import ARXIV, ID_KINDS, value_of
from generator.scans.paper import Paper

# A spreadsheet runs a cell that starts so. In some countries it starts a new cell at each semicolon.
_FORMULA = re.compile(r"(^|;)(?=[=+\-@＝＋－＠])")
_LONGEST_CELL = 32_000


class _Row(NamedTuple):
    paper: Paper
    url: str
    story_url: str
    notice: str


class _Export(NamedTuple):
    path: str
    write: Callable[[list[_Row]], bytes]
    rows: list[_Row]

    def __call__(self, renderer: Renderer) -> list[str]:
        return [renderer.stage.put(self.path, self.write(self.rows))]


def export_jobs(site: Site) -> Iterator[Job]:
    url, rows = absolute_links(site.settings), []
    for listing in site.listings:
        story = site.story_about(listing)
        rows.append(
            _Row(
                listing.paper,
                url(paper_path(listing.slug)),
                url(story.path) if story else "",
                site.papers[listing.slug].notice,
            )
        )
    files = {"papers.json": _json, "claims.csv": _claims_csv, "papers.csv": _papers_csv, "library.bib": _bib}
    return (_Export(f"papers/{name}", write, rows) for name, write in files.items())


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


def _json(rows: list[_Row]) -> bytes:
    """One paper a line."""
    return b"[\n%b\n]\n" % b",\n".join(json.dumps(_record(row), ensure_ascii=False).encode() for row in rows)


def _record(row: _Row) -> dict[str, Any]:
    details = Shown(row.paper)
    return _facts(row) | {
        "claims": [{"claim": c.text, "rating": c.rating, "evidence": c.evidence} for c in details.claims],
        "red_flags": [flag.label for flag in details.red_flags],
    }


def _papers_csv(rows: list[_Row]) -> bytes:
    first = "title authors year venue arxiv_id doi status methods checks_met checks_applicable code_released"
    columns = [*_with_ids(*first.split(), "findings", "url", "story_url"), "notice"]
    return _csv(columns, (map((_facts(row) | _id_cells(row.paper)).get, columns) for row in rows))


def _claims_csv(rows: list[_Row]) -> bytes:
    table = (
        (paper.title, arxiv_id, doi, claim.text, claim.rating, claim.evidence, url, *other_ids, paper.status, notice)
        for paper, url, _, notice in rows
        for arxiv_id, doi, *other_ids in [_id_cells(paper).values()]
        for claim in Shown(paper).claims
    )
    return _csv(
        [*_with_ids("title", "arxiv_id", "doi", "claim", "rating", "evidence", "url"), "status", "notice"], table
    )


def _with_ids(*columns: str) -> list[str]:
    """Other kinds of id come last, since programs may read the columns by position."""
    return list(dict.fromkeys([*columns, *ID_KINDS]))


def _id_cells(paper: Paper) -> dict[str, str]:
    """Bare, 2601.20530 would be read as a number and lose its last digit."""
    return dict.fromkeys(ID_KINDS, "") | {id.kind: id.label if id.kind == ARXIV else id.value for id in paper.ids}


def _csv(columns: Sequence[str], table: Iterable[Iterable[Any]]) -> bytes:
    """Excel takes a file for UTF-8 only if it has the byte-order mark."""
    file = io.TextIOWrapper(content := io.BytesIO(), encoding="utf-8-sig", newline="")
    writer = csv.writer(file)
    writer.writerow(columns)
    writer.writerows(map(_cell, row) for row in table)
    file.flush()
    return content.getvalue()


def _cell(value: Any) -> Any:
    if isinstance(value, list):
        value = "; ".join(value)[:_LONGEST_CELL]
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str) and (";" in value or not value[:1].isalnum()):
        return _FORMULA.sub(r"\1'", value)
    return value


def _bib(rows: list[_Row]) -> bytes:
    return "".join(f"{bibtex(row.paper)}\n\n" for row in rows).encode()
