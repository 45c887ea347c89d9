"""The Markdown pages in `content/pages/`."""

import re
from dataclasses import dataclass
from pathlib import Path

from generator.base.errors import BroadsheetError, Problem
from generator.base.files import read_typed_file
from generator.identity.folding import slugify
from generator.identity.slugs import RESERVED_NAMES
from generator.stories.markdown import as_meant, parser, plain_text, refuse_conflict
from generator.stories.routes import ROUTES

# The pages that `init` writes. A newspaper without its own copy gets these, since every story links to them.
STANDARD_PAGES = Path(__file__).with_name("standard-pages")

IMAGE = re.compile(r"(?:[^./\\:][^/\\:]*/)*[^./\\:][^/\\:]*\.(?:png|jpe?g|gif|webp|avif|svg)", re.I)
"""The name of an image that may be published, from the folder of the Markdown that uses it."""

_MARKDOWN = re.compile(r".*\.(?:md|md\.txt|markdown)", re.I)
_TAKEN = RESERVED_NAMES | {route.path.rstrip("/") for route in ROUTES if not route.replaceable}


@dataclass(frozen=True)
class Page:
    path: Path
    slug: str
    title: str
    body: str
    """Markdown, with its `#` title line when it has one."""


def read_pages(content: Path) -> tuple[list[Page], list[Problem]]:
    """The newspaper's pages by slug, and the problems with them."""
    pages: dict[str, Page] = {}
    problems: list[Problem] = []
    for path in sorted((content / "pages").glob("[!.]*")):
        if not _MARKDOWN.fullmatch(path.name):
            advice = f"is not read in a subfolder. Move it to {path.parent}."
            problems += [Problem(page, advice) for page in sorted(path.glob("*.md"))]
            continue
        try:
            page = _read_page(path)
        except BroadsheetError as error:
            problems += error.problems
            continue
        if (other := pages.setdefault(page.slug, page)) is not page:
            problems.append(Problem(path, f"would be at /{page.slug}/, and so would {other.path}. Rename one."))
    for path in STANDARD_PAGES.glob("*.md"):
        if path.stem not in pages:
            pages[path.stem] = _read_page(path)
    return [pages[slug] for slug in sorted(pages)], problems


def _read_page(path: Path) -> Page:
    if path.suffix.lower() != ".md":
        raise BroadsheetError(Problem(path, 'is not read under this name. End the name with ".md".'))
    slug = slugify(path.stem)
    if not slug:
        raise BroadsheetError(Problem(path, "needs Latin letters or digits in its name, which is its URL. Rename it."))
    if slug in _TAKEN:
        raise BroadsheetError(Problem(path, f"would be at /{slug}/, which the site needs for itself. Rename it."))
    heading, body = read_markdown(path)
    return Page(path, slug, heading or path.stem.replace("-", " ").capitalize(), body)


def read_markdown(path: Path) -> tuple[str, str]:
    """The words of its `#` title line, if it has one, and its whole text."""
    text = read_typed_file(path)
    refuse_conflict(path, text)
    body = as_meant(path, text, 1)
    if body.lstrip().startswith("---"):
        raise BroadsheetError(Problem(path, 'has front matter, which pages do not take. Start it with "# Title".', 1))
    tokens = parser().parse(body)
    return plain_text(tokens[1].children or []) if tokens and tokens[0].tag == "h1" else "", body
