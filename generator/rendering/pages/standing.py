"""The pages that do not change with the news."""

from collections.abc import Iterator
from functools import partial

from generator.rendering.shared.prose import render_page
from generator.rendering.shared.renderer import Job, PageJob, Renderer
from generator.rendering.shared.site import Site
from generator.rendering.shared.urls import NOT_FOUND, links_from
from generator.stories.pages import Page

SUBSCRIBE = "subscribe"


def standing_jobs(site: Site) -> Iterator[Job]:
    yield PageJob(NOT_FOUND, "404.html", {})
    yield from (partial(_markdown_page, page) for page in site.pages)
    if all(page.slug != SUBSCRIBE for page in site.pages):
        yield PageJob(f"{SUBSCRIBE}/", "subscribe.html", {})


def _markdown_page(page: Page, renderer: Renderer) -> list[str]:
    path = f"{page.slug}/"
    body = render_page(page.body, path, links_from(path, renderer.settings))
    return renderer.page(path, "page.html", heading=page.title, body=body)
