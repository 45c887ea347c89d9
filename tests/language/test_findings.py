"""Which sentences of an abstract are taken for its finding."""

import pytest

from generator.language.findings import finding_of, read_abstract

FINDING = "These results suggest that cloud brings calling forward."
ABSTRACT = f"Earlier studies found that 40% of owls are missed. We recorded owls on 40 evenings. {FINDING}"


def test_the_finding_is_neither_earlier_work_nor_the_method():
    reading = read_abstract("Owl Calls", ABSTRACT)
    assert (reading.found, reading.done) == ((FINDING,), "We recorded owls on 40 evenings.")


@pytest.mark.parametrize(
    "notice",
    [
        "Copyright © 2025 Owl Press.",
        "Published by Owl Press on behalf of the Owl Society.",
        "This article is protected by copyright. All rights reserved.",
        "No other uses without permission.",
        "Address reprint requests to Dr Tawny.",
        "(Funded by the Owl Trust; ClinicalTrials.gov number, NCT01234567.)",
        "Trial registration: ISRCTN12345678.",
        "Keywords: owls, improved surveys.",
        "Our code and data are publicly available.",
    ],
)
def test_a_notice_is_never_quoted(notice):
    assert read_abstract("Owl Calls", f"{ABSTRACT} {notice}") == read_abstract("Owl Calls", ABSTRACT)
    assert finding_of("Owl Calls", notice) == ""


def test_a_paper_about_copyright_keeps_its_finding():
    assert "copyright" in finding_of("Owl Songs", "We review 90 cases. We find that copyright seldom protects songs.")


@pytest.mark.parametrize(
    "finding", ["We present a detector. It outperforms people.", "We find that owls call early. However, few do."]
)
def test_a_finding_comes_with_what_it_leans_on_and_what_turns_against_it(finding):
    assert finding_of("Owl Calls", f"Owls are shy. {finding}") == finding
