"""The pages that do not change with the news."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.rendering.shared.prose import render_page
from generator.rendering.shared.renderer import Job, PageJob, Renderer
from generator.rendering.shared.site import Site
from generator.rendering.shared.urls import NOT_FOUND, links_from
from generator.stories.pages import Page

SUBSCRIBE = "subscribe"


def standing_jobs(site: Site) -> Iterator[Job]:
    yield PageJob(NOT_FOUND, "404.html", {})
    yield from (_MarkdownJob(f"{page.slug}/", page) for page in site.pages)
    if all(page.slug != SUBSCRIBE for page in site.pages):
        yield PageJob(f"{SUBSCRIBE}/", "subscribe.html", {})


class _MarkdownJob(NamedTuple):
    path: str
    page: Page

    def __call__(self, renderer: Renderer) -> list[str]:
        body = render_page(self.page.body, self.path, links_from(self.path, renderer.settings))
        return renderer.page(self.path, "page.html", heading=self.page.title, body=body)
