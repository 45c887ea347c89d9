"""The pages that do not change with the news."""

from functools import partial
from typing import NamedTuple

from generator.rendering.output import Written
from generator.rendering.shared.prose import render_page
from generator.rendering.shared.renderer import Outputs, Renderer, page
from generator.rendering.shared.site import Site
from generator.rendering.shared.urls import NOT_FOUND, links_from

SUBSCRIBE = "subscribe"


def standing_jobs(site: Site) -> Outputs:
    yield page(NOT_FOUND, "404.html")
    yield from ((f"{own.slug}/", partial(_MarkdownJob, f"{own.slug}/", own.title, own.body)) for own in site.pages)
    if all(own.slug != SUBSCRIBE for own in site.pages):
        yield page(f"{SUBSCRIBE}/", "subscribe.html", sections=site.navigation())


class _MarkdownJob(NamedTuple):
    path: str
    title: str
    body: str

    def __call__(self, renderer: Renderer) -> list[Written]:
        body = render_page(self.body, self.path, links_from(self.path, renderer.settings))
        return renderer.page(self.path, "page.html", heading=self.title, body=body)
