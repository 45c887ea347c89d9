"""Render every file of a site, or just one."""

from collections.abc import Callable, Iterable, Iterator
from fnmatch import fnmatchcase

from generator.base.workers import Workers
from generator.rendering.data.exports import export_jobs
from generator.rendering.data.search import search_jobs
from generator.rendering.data.sitemap import put_sitemap
from generator.rendering.feeds.items import feeds_job
from generator.rendering.output import MemoryStage, Stage
from generator.rendering.pages.editions import edition_jobs, section_jobs
from generator.rendering.pages.images import image_jobs
from generator.rendering.pages.library import library_jobs
from generator.rendering.pages.papers import paper_jobs
from generator.rendering.pages.pictures import picture_jobs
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

_EDITION = "editions/????-??-??"


def render_site(site: Site, stage: Stage, workers: Workers) -> list[str]:
    """Put every file of the site on `stage`, and return their names."""
    renderer = _renderer(site, Theme(site.settings.templates), stage)
    made = [item for _, make in _parts(site, stage) for item in make()]
    names, jobs = [item for item in made if isinstance(item, str)], [item for item in made if not isinstance(item, str)]
    return names + [name for put in workers.map("Rendering pages", renderer.run, jobs) for name in put]


def _parts(site: Site, stage: Stage, only: str | None = None) -> list[_Part]:
    """The slowest jobs go first, so that no process is left with one when the others have finished.

    A part may save time by giving `only` the job with that path.
    """
    return [
        ("search/*.js", lambda: search_jobs(site)),
        ("sitemap*.xml", lambda: put_sitemap(site, stage)),
        ("*feed.xml atom.xml", lambda: [feeds_job(site)]),
        ("assets/card*.png", lambda: picture_jobs(site)),
        ("assets/*", lambda: [_AssetsJob()]),
        ("papers/*.csv papers/*.json papers/*.bib papers/*.js", lambda: export_jobs(site)),
        ("*", lambda: standing_jobs(site)),
        ("trends/*", lambda: [trends_job(site)]),
        ("topics/*.html", lambda: topic_jobs(site)),
        ("sections/*", lambda: section_jobs(site)),
        (f"index.html editions/index.html {_EDITION}/index.html editions*/page/*", lambda: edition_jobs(site)),
        (f"{_EDITION}/*/index.html", lambda: story_jobs(site, only)),
        ("papers/index.html papers/page/* search/*", lambda: library_jobs(site)),
        ("papers/*", lambda: paper_jobs(site)),
        ("*", lambda: image_jobs(site, only)),
    ]


class Files:
    """A site's files, each rendered when it is asked for. Only the search for its job is remembered."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self._stage = MemoryStage()
        self._makers: dict[str, list[Job | str]] = {}

    def content(self, name: str, theme: Theme) -> bytes | None:
        renderer = _renderer(self.site, theme, self._stage)
        made = any(isinstance(maker, str) or name in maker(renderer) for maker in self._makers_of(name))
        return self._stage.files[name] if made else None

    def has(self, name: str, theme: Theme) -> bool:
        is_page = any(not isinstance(maker, str) and maker.path is not None for maker in self._makers_of(name))
        return is_page or self.content(name, theme) is not None

    def _makers_of(self, name: str) -> list[Job | str]:
        if name not in self._makers:
            self._makers[name] = list(self._search(name))
        return self._makers[name]

    def _search(self, name: str) -> Iterator[Job | str]:
        """The jobs that put several files and may put this one, as far as what is sure to."""
        for patterns, make in _parts(self.site, self._stage, name.removesuffix("index.html")):
            for item in make() if any(fnmatchcase(name, pattern) for pattern in patterns.split()) else ():
                path = item if isinstance(item, str) else item.path
                if path is None:
                    yield item
                elif file_name(path) == name:
                    yield item
                    return


class _AssetsJob:
    path = None

    def __call__(self, renderer: Renderer) -> list[str]:
        return [renderer.stage.put(name, content) for name, content in theme_assets(renderer.theme).items()]


def _renderer(site: Site, theme: Theme, stage: Stage) -> Renderer:
    settings = site.settings
    pages = tuple(Link(page.title, f"{page.slug}/") for page in site.pages if page.slug != SUBSCRIBE)
    indexes = tuple(Link(route.title, route.path) for route in site.routes() if route.title)
    masthead = Masthead(
        settings.title, settings.tagline, settings.base_url, settings.edition.name, site.navigation(), pages, indexes
    )
    return Renderer(settings, masthead, theme, stage)
