"""Render a publication into the files of a site."""

from collections.abc import Iterator
from functools import partial

from generator.errors import Problem
from generator.parallel import Workers
from generator.rendering.cards import Link
from generator.rendering.catalogue import Catalogue
from generator.rendering.edition_pages import edition_jobs, section_jobs
from generator.rendering.feeds import feeds_job
from generator.rendering.library import library_jobs
from generator.rendering.output import Stage
from generator.rendering.paper_pages import paper_jobs
from generator.rendering.press import Job, PageJob, Press, Site
from generator.rendering.prose import render_page
from generator.rendering.publication import Publication
from generator.rendering.search import put_search_index
from generator.rendering.sitemap import put_sitemap
from generator.rendering.story_pages import story_jobs
from generator.rendering.theme import Theme
from generator.rendering.trends import trends_job
from generator.rendering.urls import NOT_FOUND, links_from
from generator.settings import Settings
from generator.stories.pages import Page

_SUBSCRIBE = "subscribe"


def render_site(publication: Publication, stage: Stage, workers: Workers) -> list[str]:
    """Put every file of the site on `stage`, and return their names."""
    settings, catalogue = publication.settings, Catalogue(publication)
    pages = tuple(Link(page.title, f"{page.slug}/") for page in publication.pages if page.slug != _SUBSCRIBE)
    site = Site(
        settings.title, settings.tagline, settings.base_url, settings.edition.name, catalogue.navigation(), pages
    )
    press = Press(settings, site, Theme(settings.templates), stage)

    index = put_search_index(catalogue, stage)
    names = [*index.stories, *index.papers, *put_sitemap(catalogue, stage)]
    names += [stage.put(name, content) for name, content in press.theme.assets().items()]
    # The slowest jobs go first, so that no process is left with one when the others have finished.
    jobs: list[Job] = [
        feeds_job(catalogue),
        *_standing_pages(publication),
        trends_job(catalogue),
        *section_jobs(catalogue),
        *edition_jobs(catalogue),
        *story_jobs(catalogue),
        *library_jobs(catalogue, index),
        *paper_jobs(catalogue),
    ]
    return names + [name for put in workers.map("Rendering pages", press.run, jobs) for name in put]


def template_problems(settings: Settings) -> list[Problem]:
    """The mistakes in the newspaper's own templates that show without rendering them."""
    return list(Theme(settings.templates).problems())


def _standing_pages(publication: Publication) -> Iterator[Job]:
    yield PageJob(NOT_FOUND, "404.html", {})
    yield from (partial(_markdown_page, page) for page in publication.pages)
    if all(page.slug != _SUBSCRIBE for page in publication.pages):
        yield PageJob(f"{_SUBSCRIBE}/", "subscribe.html", {})


def _markdown_page(page: Page, press: Press) -> list[str]:
    path = f"{page.slug}/"
    body = render_page(page.body, path, links_from(path, press.settings))
    return press.page(path, "page.html", heading=page.title, body=body)
