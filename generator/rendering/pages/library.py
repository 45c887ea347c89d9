"""The list of every paper, and the search page. Both narrow themselves in the browser with the search index."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from generator.rendering.data.search import IndexFiles
from generator.rendering.pages.paging import paginate
from generator.rendering.shared.cards import PaperCard
from generator.rendering.shared.checks import code_released
from generator.rendering.shared.renderer import Job, PageJob
from generator.rendering.shared.site import Site
from generator.rendering.shared.wording import clip, gist
from generator.scans.questions import method_label

_PER_PAGE = 50
_SUMMARY_LENGTH = 260
# Method tags are free text, so a large library has a long tail of them.
_METHODS_OFFERED = 30


class Entry(NamedTuple):
    card: PaperCard
    summary: str
    code: bool | None


def library_jobs(site: Site, index: IndexFiles) -> Iterator[Job]:
    listings = site.listings
    tags = Counter(tag for listing in listings for tag in listing.paper.methods)
    common = sorted(tags, key=lambda tag: (-tags[tag], tag))[:_METHODS_OFFERED]
    shared = {
        "total": len(listings),
        "methods": sorted(((tag, clip(method_label(tag), 40)) for tag in common), key=lambda method: method[::-1]),
        "years": sorted({listing.paper.recency[0] for listing in listings} - {0}, reverse=True),
        "index_files": index.papers,
    }
    entries = [
        Entry(site.papers[slug], gist(paper.findings, _SUMMARY_LENGTH), code_released(paper))
        for slug, paper, _ in listings
    ]
    for pager, shown in paginate("papers/", entries, _PER_PAGE):
        yield PageJob(pager.path, "library.html", shared | {"entries": shown, "pager": pager})
    yield PageJob("search/", "search.html", {"index_files": index.stories + index.papers})
