"""The weaknesses that a story's papers share, from their checklists, in plain words."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.scans.designs import TRIAL, design_of
from generator.scans.fields import Citation
from generator.scans.paper import Details

_OTHER_CAUSE = "something else may explain the results"
ERROR_BARS = "confidence_intervals_or_error_bars"
# What a paper that fails each check does not do, and what follows, the gravest first. A check is here only if it bears
# on whatever result is told. Missing code changes no result, and a leaked test only some.
_FAILS_TO = {
    "control_group": ("include a control group", "the changes might have come anyway"),
    "confounders_adjusted": ("allow for other differences between the groups", _OTHER_CAUSE),
    "quality_assessment_of_sources": ("judge the quality of its sources", "poor studies may sway the result"),
    "prisma_or_structured_protocol": ("describe a systematic search", "some studies may have been missed"),
    "randomization_described": ("say how its groups were drawn", "they may have differed from the start"),
    "harms_reported": ("report on harms", "the risks are unknown"),
    "attrition_reported": ("say how many people dropped out", "those who stayed may be untypical"),
    "pre_registered": (
        "report a plan registered in advance",
        "the analysis could have been picked to suit the results",
    ),
    "blinding_described": ("report hiding who was in which group", "expectations may have played a part"),
    "publication_bias_discussed": ("consider unpublished results", "the effect may be overstated"),
    ERROR_BARS: ("give error bars", "the figures are less exact than they look"),
}
# These matter only where groups are assigned, though an auditor may fail any study of people on them.
_OF_TRIALS = ("randomization_described", "blinding_described")


class Weakness(NamedTuple):
    question: str
    words: str
    """What each paper does not do, such as "give error bars"."""
    consequence: str
    """A clause that can follow "so"."""
    citations: tuple[Citation, ...]
    """The failed check of each paper that shares it."""


def shared_weaknesses(papers: Mapping[str, Details]) -> list[Weakness]:
    """Those of two papers or more, by citation key. The most widely shared come first, and of those the gravest."""
    found = []
    for question, (words, consequence) in _FAILS_TO.items():
        citations = tuple(
            Citation(key, check.path)
            for key, scan in papers.items()
            if (check := scan.check(question)) and check.met is False
            if question not in _OF_TRIALS or design_of(scan) is TRIAL
        )
        if len(citations) > 1:
            found.append(Weakness(question, words, consequence, citations))
    return sorted(found, key=lambda weakness: -len(weakness.citations))
