"""The citations in a story's Markdown: each must be well formed and name a field of a copy beside it."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from generator.base.errors import Problem, did_you_mean
from generator.scans.fields import Citation, resolve, resolves
from generator.scans.paper import Scan
from generator.stories.markdown import CITATION
from generator.stories.story import EARLIER, copy_name

_ESCAPE = re.compile(r"\\.")
# Escapes, code and links come first, so that what they hold is not taken for a slip.
_SLIPS = re.compile(
    r"\\.|`[^`\n]*`|\[[^\[\]\n]*\]\("
    r"|(?P<bracketed>\[\s?@[^\[\]]{0,80}\]?)|[\[@](?<![\w/]@)(?=(?P<key>[\w-]+)(?P<rest>\]|\s[\w.]+\]?))"
)


def cited_keys(body: str) -> list[str]:
    return [key for key, _ in CITATION.findall(_unescaped(body))]


def citation_problems(path: Path, body: str, first_line: int, scans: Mapping[str, Scan]) -> Iterator[Problem]:
    # Nearly every story is sound, and one look at the whole of it is quicker than one at each line.
    if any(_faults(body, scans, path.parent)):
        for number, line in enumerate(body.split("\n"), first_line):
            yield from (Problem(path, fault, number) for fault in _faults(line, scans, path.parent))


def _unescaped(text: str) -> str:
    """What is left holds every citation that the Markdown parser would find, and those in code too."""
    return _ESCAPE.sub("?", text)


def _faults(text: str, scans: Mapping[str, Scan], folder: Path) -> Iterator[str]:
    bare = _unescaped(text)
    citations = CITATION.findall(bare)
    for key, field in dict.fromkeys(citations):
        if key not in scans:
            hint = _stray_hint(folder, key) or did_you_mean(key, scans) or f" This story has {', '.join(scans)}."
            yield f"{Citation(key, field)} cites {copy_name(key)}, which is not in this folder.{hint}"
        elif field not in scans[key].paths and not resolves(scans[key], field):
            yield f"{Citation(key, field)} names no field of {copy_name(key)}.{_field_hint(scans[key], field)}"
    if bare.count("[") == bare.count("@") == len(citations):
        return
    for slip in _SLIPS.finditer(text):
        if (slip["bracketed"] or slip["key"] in scans) and not CITATION.match(text, slip.start()):
            typed = slip["bracketed"] or slip[0] + slip["key"] + slip["rest"]
            key = next((key for key in scans if key in typed), next(iter(scans)))
            yield f'"{typed}" is not a citation. Write one like [@{key} claims.0], on one line.'


def _stray_hint(folder: Path, key: str) -> str:
    """For a copy that is there, but where or as it is not read."""
    place, stray = Path(EARLIER, copy_name(key)), min(folder.rglob(f"{key}[. ]*[Jj][Ss][Oo][Nn]*"), default=None)
    if stray == folder / place:
        return f' {place.as_posix()} is read only in a story that says "format: 2" or later.'
    if stray:
        name = stray.relative_to(folder).as_posix()
        return f" Rename {name} to {copy_name(key)}, or to {place.as_posix()} if another story covers that paper."
    return ""


def _field_hint(scan: Scan, field: str) -> str:
    steps = field.split(".")
    depth = next(n for n in range(len(steps)) if not resolves(scan, ".".join(steps[: n + 1])))
    parent = resolve(scan, ".".join(steps[:depth])) if depth else scan.data
    if isinstance(parent, list) and parent:
        return f" Entries of {'.'.join(steps[:depth])} are numbered from 0 to {len(parent) - 1}."
    return did_you_mean(steps[depth], parent) if isinstance(parent, dict) else ""
