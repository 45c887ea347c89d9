"""Where each page lives, and how one page links to another.

A *path* is a place in the site with no leading slash: `""` for the front page, `papers/`, `feed.xml`.
"""

import posixpath
import re
from datetime import date
from functools import cache
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from generator.base.settings import Settings
from generator.identity.folding import slugify
from generator.stories.routes import EDITIONS, PAPERS, SECTIONS, TOPICS
from generator.stories.story import STORY_FILE, Story

PREVIEW_URL = "http://127.0.0.1:8000/"
"""What feeds point at when the newspaper has no `base_url`."""

NOT_FOUND = "404.html"
INDEX_FILE = "index.html"

_LEAVES_THE_SITE = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:|//")


class Links(NamedTuple):
    """Turns a path into a link."""

    root: str
    index_file: str = ""
    """What follows a folder's name. A browser that opens a folder on disk lists it, and shows no page."""

    def __call__(self, path: str = "") -> str:
        return self.root + path.lstrip("/") + (self.index_file if path[-1:] in ("", "/") else "") or "./"

    @property
    def absolute(self) -> bool:
        return "://" in self.root

    def typed(self, target: str, page: str) -> str:
        """A link as an editor wrote it on `page`, where `/` stands for the site's own root."""
        if _LEAVES_THE_SITE.match(target):
            return f"https:{target}" if target.startswith("//") else target
        if target.startswith("#") and not self.absolute:
            return target
        typed = re.split("[?#]", target)[0]
        return self(_place(typed, page)) + target[len(typed) :]


def _place(typed: str, page: str) -> str:
    path = posixpath.normpath(posixpath.join(f"/{page}", typed)).lstrip("/")
    if path.lower().endswith(".md") and not path.startswith("assets/"):
        return _page_of(path)
    return f"{path}/" if path and "." not in posixpath.basename(path) else path


def _page_of(markdown: str) -> str:
    """A link to a file in `content/`, as it would work on GitHub, means that file's page."""
    *folders, name = markdown.split("/")
    if name == STORY_FILE and len(folders) > 1:
        return f"editions/{folders[-2]}/{folders[-1]}/"
    return f"{'topics/' if folders[-1:] == ['topics'] else ''}{slugify(unquote(name[:-3]))}/"


def file_linked(target: str, page: str) -> str | None:
    """The file of the site that an editor's link on `page` leads to, or None when it leads elsewhere."""
    return None if _LEAVES_THE_SITE.match(target) else file_name(_place(unquote(re.split("[?#]", target)[0]), page))


def absolute_links(settings: Settings) -> Links:
    return Links(settings.base_url or PREVIEW_URL)


def links_from(path: str, settings: Settings) -> Links:
    """Relative, so that the site works under any sub-path."""
    if not settings.base_url:
        return Links("../" * path.count("/"), INDEX_FILE)
    # A host shows this page at whatever address was missing, so it cannot know how deep it is.
    return Links(urlsplit(settings.base_url).path if path == NOT_FOUND else "../" * path.count("/"))


def file_name(path: str) -> str:
    return Links("", INDEX_FILE)(path)


@cache
def edition_path(day: date) -> str:
    return f"{EDITIONS.path}{day}/"


def story_path(story: Story) -> str:
    return f"{edition_path(story.date)}{story.slug}/"


def paper_path(slug: str) -> str:
    return f"{PAPERS.path}{slug}/"


def section_path(slug: str) -> str:
    return f"{SECTIONS.path}{slug}/"


def topic_path(slug: str) -> str:
    return f"{TOPICS.path}{slug}/"
