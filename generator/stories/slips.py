"""An editor's slips that leave a story readable: a signature that names nobody, and things in the wrong place."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from unicodedata import category

from generator.base.errors import Problem
from generator.language.stems import COMMON_WORDS
from generator.language.word_lists import ordinary_words
from generator.scans.matching import PaperIndex
from generator.scans.paper import Scan
from generator.stories.story import EARLIER, MOST_EARLIER, copy_name

# A signature is no name when it has only such words.
_FILLERS = frozenset(
    "name names your my full first last here insert the a reviewer reviewers someone somebody me no one n na nil null"  # noqa: SIM905
    " unknown empty blank placeholder x xx xxx ok okay done approved reviewed signed draft later y".split()
)
# Nor when it refuses the story or puts the review off, wherever that stands.
_NO_APPROVAL = re.compile(
    r"\b(?:none|nobody|noone|no one|not|nope|never|don ?t|un(?:review|sign|assign|check|read|approv|publish)\w*"
    r"|to ?do|to be|tb[acd]|fixme|wip|pending|a?wait(?:ing)?|needs?|(?:in|under) (?:review|progress)|hold"
    r"|(?:reject|declin|refus|disapprov|withdraw|retract|cancel|embargo|delet|discard|rewrit|revis[ei])\w*"
    r"|denied|veto(?:ed)?|spiked|kill(?:ed)?|drop(?:ped)?|skip(?:ped)?|blocked|fail(?:ed)?|stop|wrong"
    r"|changes|requested|incorrect|duplicate|removed?|ignored?|rework|redo|unsure|maybe|fix|off topic)\b"
)
# The everyday words that may stand beside a name.
_TITLES = frozenset(
    "the and with for of by editor editors editorial desk team staff board science news managing deputy senior chief"  # noqa: SIM905
    " head director lead research in duty night reviewed signed approved ok okay al der den van von bin".split()
)
# Code comes first, so that what it holds is passed over. A line with a citation is a sentence.
_FIELD = re.compile(
    r"\n```(?s:.*?)```|\n[ \t]*"
    r"(?P<key>[Ww]ithdrawn|WITHDRAWN|[Rr]eviewed_by|reviewed[ -]by|corrections|(?P<drafts>(?i:rejected))) ?:(?!.*\[@)"
)


def is_a_name(signature: str, is_draft: bool) -> bool:
    """False for what stands in for one, or says no: "NAME", "TBD", "-", "Ada?", "Ada (rejected)".

    No list holds every way to say no, so a draft is also held by any remark: a symbol, or an everyday word that is not
    written as part of a name.
    """
    words = re.findall(r"[^\W\d_]+", signature)
    lowered = [word.lower() for word in words]
    if _FILLERS.issuperset(lowered) or _NO_APPROVAL.search(" ".join(lowered)) or "?" in signature:
        return False
    # An address or a handle is no prose, and nor are initials.
    prose = re.findall(r"[^\W\d_]{2,}", re.sub(r"\S*@\S+", "", signature))
    aside = "".join(re.split(r"[(\[:;]| [-–—]+ ", signature, maxsplit=1)[1:])
    remarks = {w.lower() for w in prose if w.islower() or (w.isupper() and (w[2:] or w == "NO")) or w in aside}
    is_remark = (remarks - _TITLES) & (ordinary_words() | COMMON_WORDS) or "So" in map(category, signature)
    return not (is_draft and is_remark)


def misplaced_fields(path: Path, body: str, first_line: int, is_draft: bool) -> Iterator[Problem]:
    for match in _FIELD.finditer(f"\n{body}"):
        if (key := match["key"]) and (is_draft or not match["drafts"]):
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
