"""Render the files of a site that are not as they should be, or just one."""

from collections.abc import Callable, Sequence
from copy import copy
from functools import partial
from itertools import chain

from generator.base.fingerprints import fingerprint
from generator.base.memory import remembered
from generator.base.settings import EditionSettings, Settings
from generator.base.workers import Workers, workers_share_memory
from generator.rendering.data.exports import export_jobs
from generator.rendering.data.search import search_jobs
from generator.rendering.data.sitemap import sitemap_jobs
from generator.rendering.feeds.items import feed_jobs
from generator.rendering.output import MemoryStage, Stage, Written
from generator.rendering.pages.editions import edition_jobs, section_jobs
from generator.rendering.pages.images import image_jobs
from generator.rendering.pages.library import library_jobs
from generator.rendering.pages.papers import paper_jobs
from generator.rendering.pages.pictures import picture_jobs
from generator.rendering.pages.standing import SUBSCRIBE, standing_jobs
from generator.rendering.pages.stories import story_jobs
from generator.rendering.pages.topics import topic_jobs
from generator.rendering.pages.trends import trends_jobs
from generator.rendering.shared.cards import Link
from generator.rendering.shared.renderer import Job, Masthead, Outputs, Renderer
from generator.rendering.shared.site import Site
from generator.rendering.shared.urls import file_name
from generator.rendering.theme.assets import asset_jobs
from generator.rendering.theme.files import Theme

_RENDERING = "Rendering pages"


def render_site(site: Site, stage: Stage, workers: Workers) -> set[str]:
    """The name of each of the site's files. A job is passed over if `stage` has what it made when it was last done."""
    renderer = _renderer(site, Theme(site.settings.templates), stage)
    site.weigh_stories(workers)
    makers = list(dict.fromkeys(make for _, make in _outputs(site, renderer.theme)))
    if not workers_share_memory():
        makers = [partial(copy, make()) for make in makers]
    return set(chain(*workers.in_batches(_RENDERING, partial(_render, renderer, renderer.fingerprint), makers)))


def _render(renderer: Renderer, context: bytes, makers: Sequence[Callable[[], Job]]) -> list[list[str]]:
    jobs = [make() for make in makers]
    keys = [fingerprint((context, type(job).__name__, job)) for job in jobs]
    done = remembered(_RENDERING, partial(_run, renderer), jobs, keys, holds=renderer.keeps)
    return [[file.name for file in files] for files in done]


def _run(renderer: Renderer, job: Job) -> list[Written]:
    return job(renderer)


def _outputs(site: Site, theme: Theme) -> Outputs:
    """The slowest jobs go early, so that no process is left with one when the others have finished."""
    return chain(
        asset_jobs(theme),
        export_jobs(site),
        standing_jobs(site),
        edition_jobs(site),
        story_jobs(site),
        trends_jobs(site),
        search_jobs(site),
        feed_jobs(site),
        section_jobs(site),
        topic_jobs(site),
        library_jobs(site),
        paper_jobs(site),
        image_jobs(site),
        sitemap_jobs(site),
        picture_jobs(site, theme),
    )


class Files:
    """A site's files, each rendered when it is asked for."""

    def __init__(self, site: Site, theme: Theme) -> None:
        self.site, self.theme = site, theme
        self._unlisted, self._listed = _outputs(site, theme), dict[str, Callable[[], Job]]()

    def content(self, name: str) -> bytes | None:
        if not self.has(name):
            return None
        self._listed[name]()(_renderer(self.site, self.theme, stage := MemoryStage()))
        return stage.files[name]

    def has(self, name: str) -> bool:
        while name not in self._listed and (output := next(self._unlisted, None)):
            self._listed[file_name(output[0])] = output[1]
        return name in self._listed


def _renderer(site: Site, theme: Theme, stage: Stage) -> Renderer:
    settings = site.settings
    pages = tuple(Link(page.title, f"{page.slug}/") for page in site.pages if page.slug != SUBSCRIBE)
    indexes = tuple(Link(route.title, route.path) for route in site.routes() if route.title)
    masthead = Masthead(
        settings.title, settings.tagline, settings.base_url, settings.edition.name, site.navigation(), pages, indexes
    )
    # Jobs get only the settings that pages show, so that a change to another renders nothing again.
    shown = {name: getattr(settings, name) for name in ("title", "tagline", "base_url", "timezone", "repository")}
    edition = EditionSettings(name=settings.edition.name)
    return Renderer(Settings(settings.root, (), edition=edition, **shown), masthead, theme, stage)
