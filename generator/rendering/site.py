"""Render a publication into the files of a site."""

from typing import Any

from feedgen.feed import FeedGenerator
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from generator.errors import Problem
from generator.parallel import Workers
from generator.rendering.output import Stage
from generator.rendering.publication import Publication
from generator.rendering.urls import PREVIEW_URL, Links, story_path
from generator.settings import Settings
from generator.stories.markdown import CITATION, parser


def template_problems(settings: Settings) -> list[Problem]:
    return []


def render_site(publication: Publication, stage: Stage, workers: Workers) -> list[str]:
    settings, names = publication.settings, []
    theme = Environment(loader=PackageLoader("generator.templates", ""), autoescape=True, undefined=StrictUndefined)
    base = settings.base_url or PREVIEW_URL

    def page(path: str, title: str, body: str = "", **context: Any) -> None:
        url = Links("../" * path.count("/"), "" if settings.base_url else "index.html")
        html = Markup(parser().render(CITATION.sub("", body)))
        text = theme.get_template("base.html").render({"items": []} | context, title=title, body=html, url=url)
        names.append(stage.put(f"{path}index.html", text.encode()))

    live = [story for story in publication.stories if not story.withdrawn]
    days = sorted({story.date for story in publication.stories})
    for day in days:
        page(f"editions/{day}/", str(day), items=[(story_path(s), s.headline) for s in live if s.date == day])
    page("", settings.title, items=[(story_path(s), s.headline) for s in live if s.date == days[-1]])
    for story in publication.stories:
        page(story_path(story), story.headline, story.withdrawn or story.body)
    for listing in publication.listings:
        score = listing.paper.score
        text = f"{score.met} of {score.applicable} applicable checks met" if score else "Not audited"
        page(f"papers/{listing.slug}/", listing.paper.title, text)

    feed = FeedGenerator()
    feed.title(settings.title)
    feed.description(settings.tagline or settings.title)
    feed.link(href=base)
    published = [story for story in live if story.status == "published"]
    feed.lastBuildDate(max((story.published for story in published), default="2000-01-01T00:00:00Z"))
    for story in published:
        entry = feed.add_entry()
        entry.guid(story.id, permalink=False)
        entry.title(story.headline)
        entry.link(href=base + story_path(story))
        entry.published(story.published)
        entry.description(parser().render(CITATION.sub("", story.body)))
    return [*names, stage.put("feed.xml", feed.rss_str())]
