"""Read one story folder, and name each mistake in it by file and line."""

from collections.abc import Mapping
from datetime import date, datetime
from pathlib import Path

from generator.base.errors import BroadsheetError, Problem
from generator.base.yamlfile import read_typed_file
from generator.scans.paper import Paper, Scan
from generator.scans.read import read_scan
from generator.stories.citations import citation_problems, cited_keys
from generator.stories.front_matter import read_front_matter, split_story
from generator.stories.markdown import as_meant, headline_and_standfirst, refuse_conflict
from generator.stories.story import STORY_FILE, Status, Story


def read_sources(folder: Path, known: Mapping[bytes, Paper] | None = None) -> dict[str, Scan]:
    """The copies of the scans in a story folder, by citation key."""
    paths = sorted(path for path in folder.iterdir() if path.suffix == ".json" and not path.name.startswith("."))
    return {path.stem: read_scan(path, known) for path in paths}


def read_story(
    folder: Path,
    status: Status,
    edition: date,
    undated: datetime | None = None,
    known: Mapping[bytes, Paper] | None = None,
) -> Story:
    """A draft has no date of its own, and takes `undated` as its time."""
    path = folder / STORY_FILE
    text = read_typed_file(path)
    refuse_conflict(path, text)
    opening, source, rest = split_story(path, text)
    body_line = (opening + source).count("\n") + 2
    body = as_meant(path, rest.partition("\n")[2], body_line)
    scans = read_sources(folder, known)
    if not scans:
        raise BroadsheetError(Problem(path, "has no scan copies beside it. Restore them from git history.", 1))

    problems = list(citation_problems(path, body, body_line, scans))
    headline, standfirst = headline_and_standfirst(body)
    if not headline:
        first_line = body_line + body.count("\n", 0, len(body) - len(body.lstrip()))
        problems.append(Problem(path, 'must open with a headline, on a line that starts with "# ".', first_line))
    try:
        front = read_front_matter(path, source, opening.count("\n") + 1, undated)
    except BroadsheetError as error:
        raise BroadsheetError(*error.problems, *problems) from None
    if problems:
        raise BroadsheetError(*problems)

    keys = dict.fromkeys([*cited_keys(body), *scans])
    return Story(
        **vars(front),
        folder=folder,
        date=edition,
        slug=folder.name,
        status=status,
        headline=headline,
        standfirst=standfirst,
        body=body,
        body_line=body_line,
        sources={key: scans[key].paper for key in keys},
    )
