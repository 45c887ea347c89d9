"""An editor's slips that leave a story readable: a signature that names nobody, and things in the wrong place."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from generator.base.errors import Problem
from generator.scans.matching import PaperIndex
from generator.scans.paper import Scan
from generator.stories.story import EARLIER, MOST_EARLIER, copy_name

# A signature is no name when it has only such words, or starts with one that puts the review off.
_FILLERS = frozenset(
    "name names your my full first last here insert the a reviewer reviewers someone somebody me no one n na nil null"  # noqa: SIM905
    " unknown empty blank placeholder x xx xxx ok okay done approved reviewed signed draft later y".split()
)
_NOT_YET = re.compile(
    r"(?:none|nobody|noone|no one|not|un(?:reviewed|signed|assigned|checked|read)|to ?do|to be|tb[acd]|fixme|wip"
    r"|pending|a?waiting|needs?|in (?:review|progress)|under review|on hold)\b"
)
# Code comes first, so that what it holds is passed over. A line with a citation is a sentence.
_FIELD = re.compile(
    r"\n```(?s:.*?)```|\n[ \t]*(?P<key>[Ww]ithdrawn|WITHDRAWN|[Rr]eviewed_by|reviewed[ -]by|corrections) ?:(?!.*\[@)"
)


def is_a_name(signature: str) -> bool:
    """False for what stands in for one: "none", "NAME", "<your name>", "TBD", "-", "Ada?"."""
    words = re.findall(r"[^\W\d_]+", signature.lower())
    return not (_FILLERS.issuperset(words) or _NOT_YET.match(" ".join(words)) or signature.endswith("?"))


def misplaced_fields(path: Path, body: str, first_line: int) -> Iterator[Problem]:
    for match in _FIELD.finditer(f"\n{body}"):
        if key := match["key"]:
            advice = 'Move it into the front matter, between the two "---" lines at the top of the file.'
            line = first_line + body.count("\n", 0, match.start())
            yield Problem(path, f'"{key}:" does nothing here, and is printed as part of the story. {advice}', line)


def earlier_problems(folder: Path, own: Mapping[str, Scan], earlier: Mapping[str, Scan]) -> Iterator[Problem]:
    """What is wrong with the story's `earlier/`, which holds `earlier`."""
    if not (folder / EARLIER).is_dir():
        return
    read = {scan.paper.path for scan in earlier.values()}
    for path in sorted((folder / EARLIER).rglob("[!.]*.[Jj][Ss][Oo][Nn]*")):
        if path not in read and not path.name.endswith("~"):
            yield Problem(path, f"is not read. An earlier paper's copy is {EARLIER}/{copy_name('KEY')}.")
    seen = PaperIndex(scan.paper for scan in own.values())
    for scan in earlier.values():
        if first := seen.find_by_name(scan.paper):
            yield Problem(scan.paper.path, f"is the same paper as {first.path}. Keep one, and cite that.")
        seen.add(scan.paper)
    if len(earlier) > MOST_EARLIER:
        yield Problem(folder / EARLIER, f"holds {len(earlier)} papers. A story follows up {MOST_EARLIER} at most.")
