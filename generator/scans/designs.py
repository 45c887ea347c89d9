"""A study's design, and the checks by which its own field would judge it."""

import re
from typing import NamedTuple

from generator.scans.paper import Details


class Design(NamedTuple):
    tag: str
    """Its method tag, for a scan with no `study`."""
    named: str
    """A pattern for the ways in which `study.design` may name it."""
    checks: tuple[str, ...]
    """The gravest first."""


_FUNDER, _ERROR_BARS = "funder_independent_of_outcome", "confidence_intervals_or_error_bars"

BENCHMARK = Design(
    "benchmark-eval",
    "benchmark|simulat",
    (
        "code_released",
        "data_released",
        _ERROR_BARS,
        "significance_tests",
        "baselines_included",
        "benchmark_contamination_addressed",
        "limitations_section_present",
    ),
)
REVIEW = Design(
    "meta-analysis",
    r"(?:systematic|literature|scoping|narrative|umbrella|^)\W*review|meta-?analy",
    (
        "prisma_or_structured_protocol",
        "quality_assessment_of_sources",
        "publication_bias_discussed",
        "pre_registered",
        _ERROR_BARS,
        "generalization_bounded",
        _FUNDER,
    ),
)
OBSERVATIONAL = Design(
    "observational",
    "cohort|observational|case.(?:control|series|report)|cross.sectional|retrospective|mendelian|natural exp|survey",
    (
        "control_group",
        "confounders_adjusted",
        "causal_claims_justified",
        "pre_registered",
        "attrition_reported",
        _ERROR_BARS,
        _FUNDER,
    ),
)
TRIAL = Design(
    "rct",
    r"trial|\brct|randomi[sz]|single.(?:arm|group)|open.label|cross.?over|before.(?:and.)?after|uncontrolled",
    (
        "control_group",
        "randomization_described",
        "blinding_described",
        "pre_registered",
        "attrition_reported",
        "harms_reported",
        _ERROR_BARS,
        _FUNDER,
    ),
)

# Older checklists lack some questions, but ask one that comes close.
_STAND_INS = {"control_group": "baselines_included", "confounders_adjusted": "alternative_explanations_discussed"}


def design_of(scan: Details) -> Design:
    """A review of trials is a review, so the order matters. Any other work is held to a benchmark's general checks."""
    if study := scan.study:
        for design in (REVIEW, BENCHMARK, OBSERVATIONAL, TRIAL):
            if re.search(design.named, study.design, re.I):
                return design
    for design in (REVIEW, TRIAL, BENCHMARK, OBSERVATIONAL):
        if design.tag in scan.paper.methods:
            return design
    return BENCHMARK


def key_questions(scan: Details) -> list[str]:
    """The checks that matter for its design, the gravest first, of those that its audit asked."""
    asked = {check.question for check in scan.checks}
    wanted = (key if key in asked else _STAND_INS.get(key, key) for key in design_of(scan).checks)
    return [key for key in wanted if key in asked]
