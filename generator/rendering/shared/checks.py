"""The checklist as pages show it: by group for one paper, and side by side for a story's papers."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from generator.scans.paper import Check, Details, Paper, Score
from generator.scans.questions import group_label, question_label

KEY_CHECKS = (
    "code_released",
    "data_released",
    "confidence_intervals_or_error_bars",
    "significance_tests",
    "baselines_included",
    "benchmark_contamination_addressed",
    "limitations_section_present",
)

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
    """A row for each key check that any of the audits asked."""
    audits = [{check.question: check for check in reversed(scan.checks)} for scan in scans]
    asked = {question: [audit.get(question) for audit in audits] for question in KEY_CHECKS}
    return [
        Row(
            question_label(question),
            tuple(Answer(*OUTCOMES[check.met], check.reason) if check else None for check in checks),
        )
        for question, checks in asked.items()
        if any(checks)
    ]
