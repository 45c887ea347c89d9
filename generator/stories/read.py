"""Read one story folder, and name each mistake in it by file and line."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path

from generator.base.errors import BroadsheetError, Problem
from generator.base.files import read_typed_file
from generator.scans.paper import Paper, Scan
from generator.scans.read import read_copy, reread
from generator.stories.citations import citation_problems, cited_keys
from generator.stories.front_matter import read_front_matter, split_story
from generator.stories.markdown import as_meant, headline_and_standfirst, refuse_conflict
from generator.stories.namesakes import as_published
from generator.stories.slips import earlier_problems, is_a_name, misplaced_fields
from generator.stories.story import EARLIER, STORY_FILE, Status, Story, checksum_of, copy_name


def read_sources(folder: Path, known: Mapping[bytes, Paper] | None = None) -> dict[str, Scan]:
    """The copies of the scans in a story folder, by citation key."""
    paths = sorted(path for path in folder.iterdir() if path.name == copy_name(path.stem) and path.name[0] != ".")
    return {path.stem: read_copy(path, known) for path in paths}


def read_earlier(folder: Path, known: Mapping[bytes, Paper] | None = None) -> dict[str, Scan]:
    """The copies of the papers that a story follows up."""
    return read_sources(folder / EARLIER, known) if (folder / EARLIER).is_dir() else {}


def read_cited(story: Story) -> dict[str, Scan]:
    """Every scan that a story can cite, its own first."""
    return {key: reread(copy) for key, copy in story.cited.items()}


def is_rejected(folder: Path, now: datetime) -> bool:
    """Only a draft's front matter is read, since the text of a rejected one may be left in any state."""
    path = folder / STORY_FILE
    opening, source, _ = split_story(path, read_typed_file(path))
    return "rejected" in source and bool(read_front_matter(path, source, opening.count("\n") + 1, now).rejected)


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

    problems: list[Problem] = []
    try:
        front = read_front_matter(path, source, opening.count("\n") + 1, undated)
    except BroadsheetError as error:
        front, problems = None, list(error.problems)
    # In format 1, a subfolder is the editor's own.
    is_format_1 = front is not None and front.format == 1
    earlier = {} if is_format_1 else read_earlier(folder, known)
    advice = "has the name of a copy in the story's own folder, so a citation could mean either. Rename one."
    problems += [Problem(earlier[key].paper.path, advice) for key in earlier if key in scans]
    problems += citation_problems(path, body, body_line, scans | earlier)
    headline, standfirst = headline_and_standfirst(body)
    if not headline:
        first_line = body_line + body.count("\n", 0, len(body) - len(body.lstrip()))
        problems.append(Problem(path, 'must open with a headline, on a line that starts with "# ".', first_line))
    slips = [] if is_format_1 else list(earlier_problems(folder, scans, earlier))
    # A format 1 story may have been built with such a line in it, and so must open.
    (slips if is_format_1 else problems).extend(misplaced_fields(path, body, body_line, status == "draft"))
    if problems or not front:
        raise BroadsheetError(*problems)

    if nameless := bool(front.reviewed_by) and not is_a_name(front.reviewed_by, status == "draft"):
        result = "the draft is held" if status == "draft" else "the story is shown as unreviewed"
        message = f'reviewed_by is "{front.reviewed_by[:40]}", which names nobody or withholds approval, so {result}.'
        line = text.count("\n", 0, text.find("reviewed_by")) + 1
        advice = 'To drop the draft, write "rejected: REASON".' if status == "draft" else "Or remove the line."
        slips.append(Problem(path, f"{message} Write the reviewer's name alone. {advice}", line))
        front = replace(front, reviewed_by="")

    keys = dict.fromkeys([*cited_keys(body), *scans, *earlier])
    # An editor who takes a paper out of a story takes its disputes with it.
    front = replace(front, disputes=tuple(pair for pair in front.disputes if {*pair} <= keys.keys()))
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
        sources=as_published({key: scans[key].paper for key in keys if key in scans}, front.id),
        earlier={key: earlier[key].paper for key in keys if key in earlier},
        edited=front.checksum != checksum_of(body),
        slips=tuple(slips),
        held=nameless and status == "draft",
    )
