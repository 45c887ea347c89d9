"""What rules find in a paper, and what they must not."""

import pytest

from generator.auditing.signals import signals_in
from generator.sources.text import PaperText

LINK = "https://example.org/owls"


def found(text, page=3):
    return signals_in(PaperText((*["An opening page."] * (page - 1), text)))


@pytest.mark.parametrize(
    ("text", "page", "kinds"),
    [
        (f"Our code is available at {LINK}.", 3, "code"),
        (f"We release our code and data at {LINK}.", 3, "code data"),
        (f"Code is available at {LINK}", 1, "code"),
        (f"1Code: {LINK}", 1, "code"),
        (f"The replication package of this study can be found at {LINK}.", 3, "code"),
        (f"Data availability\nThe data are deposited at {LINK}.", 3, "data"),
        (f"Our dataset, OwlSet, is now freely available at {LINK}.", 3, "data"),
        (f"The scripts are available in our replication package at {LINK}.", 3, "code"),
        ("7 Threats to Validity\nOur sample of projects is small, and all are in Java.", 3, "limitations"),
        ("Limitations. All of our recordings come from one wood.", 3, "limitations"),
        ("VI. LIMITATIONS AND FUTURE WORK\nAll of our recordings come from one wood.", 3, "limitations"),
        ("The study was preregistered at the Open Science Framework.", 3, "preregistration"),
        ("This work was supported in part by the Owl Trust.", 3, "funding"),
        ("Funding: This study received no external funding.", 3, "funding"),
        ("Competing interests\nAnn Tawny is an employee of Owl Ltd.", 3, "conflicts"),
        ("The authors declare that they have no known competing financial interests.", 3, "conflicts"),
    ],
)
def test_a_statement_is_found_with_its_page(text, page, kinds):
    assert [(signal["kind"], signal["page"]) for signal in found(text, page)] == [(k, page) for k in kinds.split()]


@pytest.mark.parametrize(
    ("text", "page"),
    [
        (f"Our code will be released at {LINK}.", 1),
        (f"Our code is available upon acceptance at {LINK}.", 1),
        (f"Our data are not available, but see {LINK}.", 1),
        ("Our code is available on GitHub.", 1),
        (f"We are going to release our code at {LINK}.", 1),
        (f"We hope to make our data available at {LINK}.", 1),
        (f"Our code is available to reviewers at {LINK}.", 1),
        (f"Our code depends on the library available at {LINK}.", 1),
        (f"Our implementation wraps OwlNet, which is available at {LINK}.", 1),
        (f"Our dataset is a subset of OwlSet, which is available at {LINK}.", 1),
        ("We preregistered no hypotheses.", 3),
        ("This work is supported by Theorem 3 below.", 3),
        ("2 Related Work and Limitations\nEarlier studies all looked at only one wood.", 3),
        (f"We use the code available at {LINK}.", 1),
        (f"The code of Noctule et al. is available at {LINK}.", 1),
        (f"The official implementation is available at {LINK}.", 1),
        (f"4The dataset is available at {LINK}.", 3),
        (f"A code model is available at {LINK}.", 1),
        (f"A waiver ({LINK}) applies to the data made available in this article.", 1),
        ("2.1 Limitations of Existing Tools\nExisting tools cannot hear an owl in the rain.", 3),
        ("2. Limitations\nQuestion: Does the paper discuss the limitations of the work?", 3),
        ("Contents\n5 Limitations . . . . . . . 12\n6 Conclusion . . . . . . . 13", 1),
        ("The study was not preregistered.", 3),
        ("This trial was retrospectively registered as OWL123.", 3),
        ("Noctule ran a preregistered study of bats.", 3),
        ("This study is supported by evidence from three woods.", 3),
        ("Funding\nPublic funding of owl surveys has fallen for a decade.", 3),
        ("Conflicts of interest arise when reviewers know who wrote a paper.", 3),
    ],
)
def test_a_promise_or_anothers_work_is_no_signal(text, page):
    assert found(text, page) == []


def test_a_link_broken_across_lines_is_quoted_whole():
    [signal] = found("Our code is avail\ufffeable at https://example.\norg/tawny/\nowl-calls.")
    assert signal["quote"] == "Our code is available at https://example.org/tawny/owl-calls."
