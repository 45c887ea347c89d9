"""`broadsheet check`: every problem in a newspaper at once. Nothing is written."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from generator.auditing.prompt import read_instructions
from generator.base.errors import BroadsheetError, Problem
from generator.base.settings import Settings, default_settings, read_settings
from generator.base.workers import Workers
from generator.delivery.messages import try_mail
from generator.newspaper.edit_checks import citation_faults, lost_earlier
from generator.newspaper.folder import Newspaper, open_newspaper
from generator.newspaper.upcoming import next_edition, previewed
from generator.rendering.output import Stage
from generator.rendering.pages.images import image_jobs
from generator.rendering.render import Files, render_site
from generator.rendering.shared.notes import changed_keys
from generator.rendering.shared.prose import typed_links
from generator.rendering.shared.site import Site, Text
from generator.rendering.shared.urls import file_linked
from generator.rendering.theme.files import Theme
from generator.rendering.theme.lint import template_problems, unused_templates
from generator.scans.matching import index_of
from generator.stories.story import Story
from generator.stories.subjects import Subjects
from generator.writing.model.prompt import Prompt

_TRIED = 2
_LINK_ADVICE = "Write /about/ for a page, https:// before another site, or the name of an image in the same folder."


@dataclass(frozen=True)
class Findings:
    newspaper: Newspaper
    problems: list[Problem]
    warnings: list[Problem]


def check(root: Path, scans: tuple[Path, ...], workers: Workers) -> Findings:
    problems: list[Problem] = []
    try:
        settings = read_settings(root, scans)
    except BroadsheetError as error:
        problems += error.problems
        settings = default_settings(root, scans)
    now = datetime.now(UTC).astimezone(settings.timezone)
    newspaper = open_newspaper(settings, now, workers)
    # Without its settings we may have looked in the wrong folder, so finding no scans means nothing.
    problems += [problem for problem in newspaper.problems if problem.path or not problems]
    problems += newspaper.library.skipped

    errors, story_warnings = story_findings(newspaper, newspaper.archive.live(), workers)
    problems += errors
    warnings = [warning for warning in newspaper.warnings if warning not in problems] + story_warnings
    theme = Theme(settings.templates)
    if not (faulty := list(template_problems(theme))):
        try:
            warnings += [*unused_templates(theme), *_dry_run(newspaper, theme, now, workers)]
        except BroadsheetError as error:
            faulty = list(error.problems)
    problems += faulty
    problems += prompt_problems(settings)
    warnings += newspaper.library.passed_over
    return Findings(newspaper, list(dict.fromkeys(problems)), list(dict.fromkeys(warnings)))


def prompt_problems(settings: Settings) -> Iterator[Problem]:
    """In the newspaper's own prompts, for stories and for scans."""
    for read in (Prompt, read_instructions):
        try:
            read(settings)
        except BroadsheetError as error:
            yield from error.problems


def story_findings(newspaper: Newspaper, stories: list[Story], workers: Workers) -> tuple[list[Problem], list[Problem]]:
    """The errors in some stories that can be read, and the warnings about them."""
    if not stories:
        return [], []
    errors = [fault for faults in citation_faults(stories, workers) for fault in faults]
    errors += [slip for story in stories for slip in story.slips]
    return errors, [
        *_changed_scans(newspaper, stories),
        *lost_earlier(newspaper.archive, newspaper.settings.exclude, stories),
    ]


def dead_links(texts: Iterable[Text], exists: Callable[[str], bool]) -> Iterator[Problem]:
    for path, body, first, place in texts:
        for line, target in typed_links(body):
            if (name := file_linked(target, place)) and not exists(name):
                yield Problem(path, f'links to "{target}", which is not on the site. {_LINK_ADVICE}', first + line)


def _dry_run(newspaper: Newspaper, theme: Theme, now: datetime, workers: Workers) -> list[Problem]:
    """Render into nothing if the newspaper has theme files or images, and warn of links that lead to no file."""
    with next_edition(newspaper, now) as coming:
        site = newspaper.site(previewed(newspaper, coming, now))
        if theme.own or any(image_jobs(site)):
            render_site(site, Stage(), workers)
        if problems := trial_problems(site, workers):
            raise BroadsheetError(*problems)
        return list(dead_links(site.texts(site.standing), Files(site, theme).has))


def trial_problems(site: Site, workers: Workers) -> list[Problem]:
    """Run the newspaper's own templates on a few stories, as they are and as withdrawn.

    An unknown name shows only when its template runs, and a withdrawal is a bad time to find one. Drafts are in no
    feed, so each story is tried as published.
    """
    theme = Theme(site.settings.templates)
    if not theme.has_own_templates:
        return []
    stories = [replace(story, status="published") for story in site.standing[:_TRIED][::-1]]
    papers = [listing.paper for listing in site.listings[:_TRIED]]
    try:
        try_mail(site.settings, theme)
        for tried in (stories, [replace(story, withdrawn="A reason.") for story in stories[:1]]):
            render_site(Site(site.settings, tried, papers, (), Subjects()), Stage(), workers)
    except BroadsheetError as error:
        return list(error.problems)
    return []


def _changed_scans(newspaper: Newspaper, stories: list[Story]) -> Iterator[Problem]:
    """In what a story cites, by the rule that puts a notice on its page, or in its status."""
    library = index_of(newspaper.library.papers)
    for story in stories:
        current = {key: library.find(copy) or copy for key, copy in story.cited.items()}
        changed = changed_keys(story, current)
        for key, paper in current.items():
            if key in changed or paper.status != story.cited[key].status:
                yield Problem(paper.path, f"has changed since {story.folder} was written. See if it needs correcting.")
