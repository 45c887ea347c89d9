"""What every page is rendered with. It is small, because each worker process gets a copy."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from generator.rendering.cards import Link
from generator.rendering.output import Stage
from generator.rendering.theme import Theme
from generator.rendering.urls import Links, absolute_links, file_name, links_from
from generator.settings import Settings


class Site(NamedTuple):
    """The `site` of templates. It holds nothing that changes daily, or each build would rewrite every page."""

    title: str
    tagline: str
    base_url: str
    edition_name: str
    sections: tuple[Link, ...]
    pages: tuple[Link, ...]


@dataclass(frozen=True)
class Press:
    settings: Settings
    site: Site
    theme: Theme
    stage: Stage

    def page(self, path: str, template: str, **variables: Any) -> list[str]:
        html = self._render(template, path, links_from(path, self.settings), variables)
        return [self.stage.put(file_name(path), f"{html}\n".encode())]

    def feed_item(self, path: str, template: str, **variables: Any) -> str:
        """HTML that is read away from the site, so that its links are absolute."""
        return self._render(template, path, absolute_links(self.settings), variables)

    def _render(self, template: str, path: str, url: Links, variables: dict[str, Any]) -> str:
        return self.theme.render(template, {"site": self.site, "path": path, "url": url, **variables})

    def run(self, job: "Job") -> list[str]:
        return job(self)


Job = Callable[[Press], list[str]]
"""Renders some files and returns their names. It must pickle, and should hold only what those files show."""


class PageJob(NamedTuple):
    """A page whose variables are all known beforehand."""

    path: str
    template: str
    variables: dict[str, Any]

    def __call__(self, press: Press) -> list[str]:
        return press.page(self.path, self.template, **self.variables)
