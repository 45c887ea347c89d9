"""The list of every paper, and the search page. Both narrow themselves in the browser with the search index."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from generator.base.memory import remembered
from generator.rendering.data.search import has_code, index_files
from generator.rendering.output import Written
from generator.rendering.pages.paging import Pager, paginate
from generator.rendering.shared.cards import PaperCard
from generator.rendering.shared.listings import Listing
from generator.rendering.shared.renderer import Job, Outputs, Renderer, page
from generator.rendering.shared.site import Site
from generator.rendering.shared.wording import clip, gist
from generator.scans.questions import method_label

_PER_PAGE = 50
_SUMMARY_LENGTH = 260
# Method tags are free text, so a large library has a long tail of them.
_METHODS_OFFERED = 30


class LibraryRow(NamedTuple):
    card: PaperCard
    summary: str
    code: bool | None


def library_jobs(site: Site) -> Outputs:
    def job(pager: Pager, shown: Sequence[Listing]) -> Job:
        cards = [(site.papers[it.slug], it.paper) for it in shown]
        rows = [LibraryRow(card, paper.findings, has_code(paper, card)) for card, paper in cards]
        return _LibraryJob(pager.path, rows, site.derived(_filters) | {"pager": pager})

    for pager, shown in paginate("papers/", site.listings, _PER_PAGE):
        yield pager.path, partial(job, pager, shown)
    index = index_files(site)
    yield page("search/", "search.html", index_files=index.stories + index.papers)


def _filters(site: Site) -> dict[str, Any]:
    tags = Counter(tag for listing in site.listings for tag in listing.paper.methods)
    common = sorted(tags, key=lambda tag: (-tags[tag], tag))[:_METHODS_OFFERED]
    return {
        "total": len(site.listings),
        "methods": sorted(((tag, clip(method_label(tag), 40)) for tag in common), key=lambda method: method[::-1]),
        "years": sorted({listing.paper.known_year or 0 for listing in site.listings} - {0}, reverse=True),
        "index_files": index_files(site).papers,
    }


class _LibraryJob(NamedTuple):
    path: str
    rows: list[LibraryRow]
    """With their whole findings."""
    variables: dict[str, Any]

    def __call__(self, renderer: Renderer) -> list[Written]:
        summaries = remembered("Summing up", _summary, [row.summary for row in self.rows])
        entries = [LibraryRow(row.card, summary, row.code) for row, summary in zip(self.rows, summaries, strict=True)]
        return renderer.page(self.path, "library.html", entries=entries, **self.variables)


def _summary(findings: str) -> str:
    return gist(findings, _SUMMARY_LENGTH)
