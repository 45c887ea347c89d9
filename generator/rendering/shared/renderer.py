"""What every page is rendered with. It is small, because each worker process gets a copy."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, NamedTuple, Protocol

from markupsafe import Markup

from generator.base.fingerprints import fingerprint
from generator.base.settings import Settings
from generator.rendering.output import Stage, Written
from generator.rendering.shared.cards import Link
from generator.rendering.shared.urls import INDEX_FILE, Links, absolute_links, file_name, links_from
from generator.rendering.theme.files import Theme


class Masthead(NamedTuple):
    """The `site` of templates. It holds nothing that changes daily, or each build would rewrite every page."""

    title: str
    tagline: str
    base_url: str
    edition_name: str
    sections: tuple[Link, ...]
    pages: tuple[Link, ...]
    indexes: tuple[Link, ...]


class Frame(NamedTuple):
    """The templates in `parts/` that thousands of pages have in common, rendered once for all of them."""

    links: Markup
    tools: Markup
    navigation: Markup
    footer: Markup


@dataclass(frozen=True)
class Renderer:
    settings: Settings
    masthead: Masthead
    theme: Theme
    stage: Stage
    _frames: dict[tuple[Links, str], Frame] = field(default_factory=dict)

    def page(self, path: str, template: str, **variables: Any) -> list[Written]:
        url = links_from(path, self.settings)
        frame = self._frame(url, path)
        html = self._render(template, url, path=path, frame=frame, **variables)
        return [self.stage.put_page(file_name(path), f"{html}\n".encode(), frame.navigation.encode())]

    def keeps(self, files: list[Written]) -> bool:
        """Whether the site has what a job once made. A page that lacks only today's menu is given it."""
        return all(self.stage.keeps(file, self._menu) for file in files)

    @cached_property
    def fingerprint(self) -> bytes:
        """Of all that it lends to a job. The theme's own templates show the sections only in the menu."""
        masthead = self.masthead if self.theme.has_own_templates else self.masthead._replace(sections=())
        return fingerprint((self.settings, masthead, self.theme))

    def feed_item(self, path: str, template: str, **variables: Any) -> str:
        """HTML that is read away from the site, so that its links are absolute."""
        return self._render(template, absolute_links(self.settings), path=path, **variables)

    def _menu(self, name: str) -> bytes:
        path = name.removesuffix(INDEX_FILE)
        return self._frame(links_from(path, self.settings), path).navigation.encode()

    @cached_property
    def _in_menu(self) -> frozenset[str]:
        return frozenset(link.path for link in self.masthead.sections + self.masthead.indexes)

    def _frame(self, url: Links, path: str) -> Frame:
        current = path if path in self._in_menu else ""
        if (url, current) not in self._frames:
            parts = (self._render(f"parts/{name}.html", url, current=current) for name in Frame._fields)
            self._frames[url, current] = Frame(*map(Markup, parts))
        return self._frames[url, current]

    def _render(self, template: str, url: Links, **variables: Any) -> str:
        return self.theme.render(template, {"site": self.masthead, "url": url, **variables})


class Job(Protocol):
    """Renders some files. Its fingerprint decides whether it is run, so it holds all that they show and little else."""

    def __call__(self, renderer: Renderer, /) -> list[Written]: ...


Outputs = Iterator[tuple[str, Callable[[], Job]]]
"""The path of each file or page, and what makes its job. Listing is quick, since the preview does it to find one."""


class PageJob(NamedTuple):
    """A page whose variables are all known beforehand."""

    path: str
    template: str
    variables: dict[str, Any]

    def __call__(self, renderer: Renderer) -> list[Written]:
        return renderer.page(self.path, self.template, **self.variables)


def page(path: str, template: str, **variables: Any) -> tuple[str, Callable[[], Job]]:
    return path, partial(PageJob, path, template, variables)


def together(paths: Iterable[str], make: Callable[[], Job]) -> Outputs:
    """Files that one job renders."""
    return ((path, make) for path in paths)
