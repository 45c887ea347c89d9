"""What `check` would say about one page of the preview."""

from pathlib import Path

from generator.base.errors import Problem
from generator.base.workers import Workers
from generator.newspaper.check import dead_links, prompt_problems, story_findings
from generator.newspaper.edit_checks import lately_edited
from generator.newspaper.folder import Newspaper
from generator.rendering.render import Files
from generator.rendering.shared.site import Site
from generator.rendering.shared.urls import INDEX_FILE, paper_path, story_path
from generator.rendering.theme.lint import unused_templates

_MOST = 20
_LIBRARY = "papers/"


def notices_for(name: str, newspaper: Newspaper, files: Files) -> list[str]:
    """A story's page speaks for its papers too, an edition for its stories, and the front page for every story.

    What belongs to no page, such as a template, is said on them all.
    """
    site, path = files.site, name.removesuffix(INDEX_FILE)
    listed = {story.folder: page for story in site.stories if (page := story_path(story)).startswith(path)}
    stored = [story for story in newspaper.archive.live() if story.folder in listed]
    own = [story for story in stored if listed[story.folder] == path]
    stories = own or lately_edited(stored)
    texts = [text for text in site.texts(stories) if text.file.parent in listed or text.page == path]

    errors, warnings = story_findings(newspaper, stories, Workers(1))
    warnings += dead_links(texts, files.has)
    errors += prompt_problems(newspaper.settings)
    warnings += unused_templates(files.theme)

    spoken_for = {path, *listed.values()}
    spoken_for.update(paper.path for story in own for paper in site.cards[story.folder].papers)
    places = _places(newspaper, site) if newspaper.warnings else {}
    warnings += [warning for warning in newspaper.warnings if _place_of(warning, places, path) in spoken_for]
    notices = [
        *(f"Error: {error}" for error in dict.fromkeys(errors)),
        *(f"Warning: {warning}" for warning in dict.fromkeys(warnings) if warning not in errors),
        *(f"Skipped {problem}" for problem in newspaper.library.skipped),
    ]
    more = len(notices) - _MOST
    return [*notices[:_MOST], f"And {more:,} more. See them all with: broadsheet check"] if more > 0 else notices


def _places(newspaper: Newspaper, site: Site) -> dict[Path, str]:
    """The page that each story's folder and each scan belongs to."""
    library = newspaper.library
    places = dict.fromkeys((*library.duplicates, *library.superseded), _LIBRARY)
    pages = {listing.paper.path: paper_path(listing.slug) for listing in site.listings}
    places.update((paper.path, pages.get(paper.path, _LIBRARY)) for paper in library.papers)
    return places | {story.folder: story_path(story) for story in site.stories}


def _place_of(problem: Problem, places: dict[Path, str], otherwise: str) -> str:
    within = (problem.path, *problem.path.parents[:3]) if problem.path else ()
    return next((places[path] for path in within if path in places), otherwise)
