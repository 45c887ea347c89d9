"""Render every file of a site, or just one."""

from collections.abc import Callable, Iterable, Sequence
from fnmatch import fnmatchcase
from functools import cache

from generator.base.workers import Workers
from generator.rendering.data.search import put_search_index
from generator.rendering.data.sitemap import put_sitemap
from generator.rendering.feeds.items import feeds_job
from generator.rendering.output import Stage
from generator.rendering.pages.editions import edition_jobs, section_jobs
from generator.rendering.pages.images import image_jobs
from generator.rendering.pages.library import library_jobs
from generator.rendering.pages.papers import paper_jobs
from generator.rendering.pages.standing import SUBSCRIBE, standing_jobs
from generator.rendering.pages.stories import story_jobs
from generator.rendering.pages.topics import topic_jobs
from generator.rendering.pages.trends import trends_job
from generator.rendering.shared.cards import Link
from generator.rendering.shared.renderer import Job, Masthead, Renderer
from generator.rendering.shared.site import Site
from generator.rendering.shared.urls import file_name
from generator.rendering.theme.assets import theme_assets
from generator.rendering.theme.files import Theme

_Part = tuple[str, Callable[[], Iterable[Job | str]]]
"""Patterns that match all of a part's files, and what makes them: it gives jobs, or the names of files that it put."""


def render_site(site: Site, stage: Stage, workers: Workers) -> list[str]:
    """Put every file of the site on `stage`, and return their names."""
    renderer = _renderer(site, stage)
    made = [item for _, make in _parts(site, renderer) for item in make()]
    names, jobs = [item for item in made if isinstance(item, str)], [item for item in made if not isinstance(item, str)]
    return names + [name for put in workers.map("Rendering pages", renderer.run, jobs) for name in put]


def render_file(site: Site, stage: Stage, name: str) -> bool:
    """Put the file `name` on `stage`, with any that are made along with it. Returns whether the site has it."""
    renderer = _renderer(site, stage)
    for patterns, make in _parts(site, renderer):
        matches = any(fnmatchcase(name, pattern) for pattern in patterns.split())
        if matches and any(name in _put(item, name, renderer) for item in make()):
            return True
    return False


def _parts(site: Site, renderer: Renderer) -> list[_Part]:
    """The slowest jobs go first, so that no process is left with one when the others have finished."""
    stage = renderer.stage
    index = cache(lambda: put_search_index(site, stage))
    return [
        ("assets/*", lambda: [stage.put(name, content) for name, content in theme_assets(renderer.theme).items()]),
        ("search/*.js", lambda: index().stories + index().papers),
        ("sitemap*.xml", lambda: put_sitemap(site, stage)),
        ("*feed.xml atom.xml", lambda: [feeds_job(site)]),
        ("*", lambda: standing_jobs(site)),
        ("trends/*", lambda: [trends_job(site)]),
        ("topics/*", lambda: topic_jobs(site)),
        ("sections/*", lambda: section_jobs(site)),
        ("index.html editions/*", lambda: edition_jobs(site)),
        ("editions/*", lambda: story_jobs(site)),
        ("papers/index.html papers/page/* search/*", lambda: library_jobs(site, index())),
        ("papers/*", lambda: paper_jobs(site)),
        ("*", lambda: image_jobs(site)),
    ]


def _put(item: Job | str, wanted: str, renderer: Renderer) -> Sequence[str]:
    if isinstance(item, str):
        return [item]
    return item(renderer) if item.path is None or file_name(item.path) == wanted else []


def _renderer(site: Site, stage: Stage) -> Renderer:
    settings = site.settings
    pages = tuple(Link(page.title, f"{page.slug}/") for page in site.pages if page.slug != SUBSCRIBE)
    indexes = tuple(Link(route.title, route.path) for route in site.routes() if route.title)
    masthead = Masthead(
        settings.title, settings.tagline, settings.base_url, settings.edition.name, site.navigation(), pages, indexes
    )
    return Renderer(settings, masthead, Theme(settings.templates), stage)
