"""Render every file of a site."""

from generator.base.workers import Workers
from generator.rendering.data.search import put_search_index
from generator.rendering.data.sitemap import put_sitemap
from generator.rendering.feeds.items import feeds_job
from generator.rendering.output import Stage
from generator.rendering.pages.editions import edition_jobs, section_jobs
from generator.rendering.pages.library import library_jobs
from generator.rendering.pages.papers import paper_jobs
from generator.rendering.pages.standing import SUBSCRIBE, standing_jobs
from generator.rendering.pages.stories import story_jobs
from generator.rendering.pages.trends import trends_job
from generator.rendering.shared.cards import Link
from generator.rendering.shared.renderer import Job, Masthead, Renderer
from generator.rendering.shared.site import Site
from generator.rendering.theme.assets import theme_assets
from generator.rendering.theme.files import Theme


def render_site(site: Site, stage: Stage, workers: Workers) -> list[str]:
    """Put every file of the site on `stage`, and return their names."""
    settings = site.settings
    pages = tuple(Link(page.title, f"{page.slug}/") for page in site.pages if page.slug != SUBSCRIBE)
    masthead = Masthead(
        settings.title, settings.tagline, settings.base_url, settings.edition.name, site.navigation(), pages
    )
    renderer = Renderer(settings, masthead, Theme(settings.templates), stage)

    index = put_search_index(site, stage)
    names = [*index.stories, *index.papers, *put_sitemap(site, stage)]
    names += [stage.put(name, content) for name, content in theme_assets(renderer.theme).items()]
    # The slowest jobs go first, so that no process is left with one when the others have finished.
    jobs: list[Job] = [
        feeds_job(site),
        *standing_jobs(site),
        trends_job(site),
        *section_jobs(site),
        *edition_jobs(site),
        *story_jobs(site),
        *library_jobs(site, index),
        *paper_jobs(site),
    ]
    return names + [name for put in workers.map("Rendering pages", renderer.run, jobs) for name in put]
