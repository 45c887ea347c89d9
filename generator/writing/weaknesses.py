"""The weaknesses that a story's papers share, from their checklists, in plain words."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.scans.fields import Citation
from generator.scans.paper import Details

# What a paper that fails each check does not do, the gravest first. A check that says little about trust is not here.
_FAILS_TO = {
    "randomization_described": "say how the groups were drawn at random",
    "causal_claims_justified": "use a design that can show cause and effect",
    "baselines_included": "compare the results with a control or baseline",
    "held_out_test_set": "report testing on data that was kept apart",
    "blinding_described": "say whether people knew who was in which group",
    "confidence_intervals_or_error_bars": "give error bars",
    "attrition_reported": "say how many people dropped out",
    "pre_registered": "report a plan registered in advance",
    "significance_tests": "test whether the differences could be chance",
    "benchmark_contamination_addressed": "check whether the models had already seen the tests",
    "generalization_bounded": "limit the conclusions to what was tested",
    "alternative_explanations_discussed": "weigh other explanations",
    "variance_reported": "show how much the results vary",
    "multiple_comparison_correction": "correct for making many comparisons",
    "sample_size_justified": "explain why the sample is large enough",
    "data_released": "share the data",
    "code_released": "share the code",
    "funding_disclosed": "say who paid for the work",
}
# These matter only where groups are assigned, though an auditor may fail any study of people on them.
_OF_TRIALS = ("randomization_described", "blinding_described")


class Weakness(NamedTuple):
    question: str
    words: str
    """What the papers do not do, such as "give error bars"."""
    citations: tuple[Citation, ...]
    """The failed check of each paper that shares it."""

    @property
    def after_neither(self) -> str:
        """ "gives error bars"."""
        return self.words.replace(" ", "s ", 1)


def shared_weaknesses(papers: Mapping[str, Details]) -> list[Weakness]:
    """Those of two papers or more, by citation key. The most widely shared come first, and of those the gravest."""
    found = []
    for question, words in _FAILS_TO.items():
        citations = tuple(
            Citation(key, check.path)
            for key, scan in papers.items()
            if (check := scan.check(question)) and check.met is False
            if question not in _OF_TRIALS or "rct" in scan.paper.methods
        )
        if len(citations) > 1:
            found.append(Weakness(question, words, citations))
    return sorted(found, key=lambda weakness: -len(weakness.citations))
