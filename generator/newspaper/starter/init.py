"""`broadsheet init`: lay out a new newspaper, overwriting nothing."""

import re
import shlex
from collections.abc import Iterator, Sequence
from importlib.resources import files
from pathlib import Path

import yaml

from generator.base.errors import BroadsheetError, Problem
from generator.base.settings import FILE_NAME
from generator.base.text import count_of, one_line
from generator.newspaper.starter.ignored import IGNORED, not_ignored
from generator.newspaper.starter.library import LIBRARY, WHO_SEES, export_to_ignore, library_from
from generator.newspaper.starter.source import is_fit_to_publish, own_source, parse_source
from generator.sources.following import sort_followed
from generator.stories.pages import STANDARD_PAGES

WORKFLOW = ".github/workflows/publish.yml"

_HERE = Path(__file__).parent
_SOURCE_LINE = 'BROADSHEET_SOURCE: ""'


def start_newspaper(
    folder: Path, *, samples: bool, install_from: str | None, follow: Sequence[str], like: Path | None
) -> Iterator[str]:
    """Writes the files that are missing, and yields what to tell the user."""
    source = parse_source(install_from) if install_from else own_source()
    workflow = (_HERE / "publish.yml").read_text(encoding="utf-8")
    settings, followed = (_HERE / FILE_NAME).read_text(encoding="utf-8"), _followed(follow)
    for key, values in followed.items():
        settings = re.sub(rf"(?m)^#   {key}: .*\n", "", settings).replace("# follow:", "follow:")
        settings = settings.replace("\nfollow:\n", f"\nfollow:\n  {key}: {values}\n")
    library, ignore = library_from(like) if like else None, [*IGNORED, *export_to_ignore(like, folder)]
    if library:
        settings = re.sub(r"(?m)^# like: .*", f"like: [{LIBRARY}]", settings)
    starters = {
        **({LIBRARY: library} if library else {}),
        FILE_NAME: settings.encode(),
        ".gitignore": "".join(f"{line}\n" for line in ignore).encode(),
        ".gitattributes": b"# Stories hold byte-for-byte copies of scans.\n*.json -text\n",
        WORKFLOW: workflow.replace(_SOURCE_LINE, f'BROADSHEET_SOURCE: "{source}"').encode(),
        **{f"content/pages/{page.name}": page.read_bytes() for page in sorted(STANDARD_PAGES.glob("*.md"))},
    }
    created = {name: _create(folder / name, content) for name, content in starters.items()}
    yield from (f"{'Wrote' if new else 'Kept your'} {folder / name}" for name, new in created.items())
    (folder / "scans").mkdir(exist_ok=True)
    if samples:
        yield f"Wrote {count_of(_copy_samples(folder / 'scans'), 'model-labelled sample scan')} in {folder / 'scans'}"

    if missing := not_ignored(folder, ignore):
        yield from (f"Add these lines to {folder / '.gitignore'}:", *missing)
    if library:
        yield WHO_SEES if created[LIBRARY] else f"--like was not used. To replace {folder / LIBRARY}, delete it first."
        if created[LIBRARY] and not created[FILE_NAME]:
            yield f"In {folder / FILE_NAME}, write: like: [{LIBRARY}]"
    if follow and not created[FILE_NAME]:
        entries = ", ".join(f"{key}: {values}" for key, values in followed.items())
        yield f"--follow was not used. In {folder / FILE_NAME}, write: follow: {{{entries}}}"
    if not created[WORKFLOW]:
        if install_from:
            yield f"--install-from was not used. In {folder / WORKFLOW}, set BROADSHEET_SOURCE to {source}"
    elif not is_fit_to_publish(source):
        line = workflow.count("\n", 0, workflow.index(_SOURCE_LINE)) + 1
        step = f"replace {source} in" if source else "complete"
        yield (
            f"Before you publish on GitHub, {step} line {line} of {folder / WORKFLOW}: "
            "BROADSHEET_SOURCE needs a git URL of Broadsheet that GitHub can read, then @ and a commit or tag."
        )
    getting = f"name papers to broadsheet add, or put scans in {folder / 'scans'}, each as NAME/scan.json, then run "
    first = "" if follow or any((folder / "scans").iterdir()) else getting
    enter = "" if folder == Path() else f"cd {shlex.quote(str(folder))} && "
    yield f"Next: {first}{enter}{'broadsheet fetch && ' if follow else ''}broadsheet build"


def _followed(entries: Sequence[str]) -> dict[str, str]:
    """A YAML list for each key of `follow`."""
    followed: dict[str, list[str]] = {}
    try:
        for key, values in map(sort_followed, map(one_line, entries)):
            followed[key] = list(dict.fromkeys([*followed.get(key, ()), *values]))
    except ValueError as error:
        raise BroadsheetError(Problem(None, f"--follow: {error}")) from None
    return {
        key: yaml.safe_dump(values, default_flow_style=True, allow_unicode=True, width=10_000).strip()
        for key, values in followed.items()
    }


def _copy_samples(scans: Path) -> int:
    samples = files("generator.samples")
    _create(scans / "NOTICE.md", (samples / "NOTICE.md").read_bytes())
    return sum(
        _create(scans / sample.name / "scan.json", (sample / "scan.json").read_bytes())
        for sample in samples.iterdir()
        if (sample / "scan.json").is_file()
    )


def _create(path: Path, content: bytes) -> bool:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("xb") as file:
            file.write(content)
    except FileExistsError:
        return False
    return True
