"""The checklist as pages show it: by group for one paper, and side by side by what matters for each design."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from generator.base.text import capitalised
from generator.rendering.shared.wording import clip, dotted
from generator.scans.designs import BENCHMARK, TRIAL, design_of, key_questions
from generator.scans.paper import Check, Details, Paper, Score, Study
from generator.scans.questions import group_label, method_label, question_label

NO_REASON = "The audit gives no reason."

_MET = attrgetter("met")


class CheckMark(NamedTuple):
    name: str
    """For a CSS class."""
    words: str


OUTCOMES = {
    True: CheckMark("met", "Met"),
    False: CheckMark("unmet", "Not met"),
    None: CheckMark("na", "Does not apply"),
}


class Answer(NamedTuple):
    outcome: str
    words: str
    reason: str


class CheckGroup(NamedTuple):
    title: str
    score: Score
    checks: Sequence[Check]


class Row(NamedTuple):
    question: str
    answers: tuple[Answer | None, ...]
    """One for each paper. None where its audit did not ask."""


def code_released(paper: Paper) -> bool | None:
    """None when the question does not apply or was not asked."""
    return True if "code_released" in paper.met else False if "code_released" in paper.unmet else None


def groups_of(scan: Details) -> list[CheckGroup]:
    grouped: dict[str, list[Check]] = defaultdict(list)
    for check in scan.checks:
        grouped[check.group].append(check)
    return [CheckGroup(*_summary(group, tuple(map(_MET, checks))), checks) for group, checks in grouped.items()]


@lru_cache(maxsize=4096)
def _summary(group: str, outcomes: tuple[bool | None, ...]) -> tuple[str, Score]:
    return group_label(group), Score(outcomes.count(True), len(outcomes) - outcomes.count(None))


def evidence_table(scans: Sequence[Details]) -> list[Row]:
    """A row for each check that matters for any of their designs, the first paper's first."""
    audits = [{check.question: check for check in reversed(scan.checks)} for scan in scans]
    has_controls = any(design_of(scan) is not BENCHMARK for scan in scans)
    rows = []
    for question in dict.fromkeys(question for scan in scans for question in key_questions(scan)):
        checks = [audit.get(question) for audit in audits]
        as_control = has_controls and question == "baselines_included"
        answers = tuple(Answer(*OUTCOMES[check.met], check.reason) if check else None for check in checks)
        rows.append(Row("Control group or baseline" if as_control else question_label(question), answers))
    return rows


def study_of(scan: Details) -> Study:
    """Its `study`. The tags and the checklist fill a gap, as in older scans."""
    study, paper, design = scan.study or Study("", "", "", "", ""), scan.paper, design_of(scan)
    tags = [design.tag] if design.tag in paper.methods else paper.methods[:1]
    named = capitalised(study.design) or "".join(map(method_label, tags))
    return study._replace(design=named, comparison=study.comparison or _no_control(scan))


def study_in_short(scan: Details) -> str:
    study = study_of(scan)
    return dotted((clip(study.design, 80), clip(study.size, 80), _no_control(scan)))


def _no_control(scan: Details) -> str:
    unmet = scan.paper.unmet
    lacks = "control_group" in unmet or ("baselines_included" in unmet and design_of(scan) is TRIAL)
    return "no control group" if lacks else ""
