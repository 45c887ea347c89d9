"""The optional fields are read when they are sound, and cost a warning at most when they are not."""

import pytest

from generator.scans.paper import Made, Signal, Term
from generator.scans.read import read_scan

CLAIM = {"claim": "Owls call early.", "supported": "strong"}


def test_every_optional_field_is_read(desk):
    path = desk.add_scan(
        "owls",
        "Owl Calls",
        paper={"status": "Retracted"},
        **{key: f"The {key}." for key in ("abstract", "topic", "summary", "background", "why_it_matters")},
        terms=[{"term": "dusk", "meaning": "the end of the day"}],
        claims=[CLAIM | {"quote": "owls called early", "page": "4"}],
        red_flags=[{"flag": "One wood", "claim": 0}],
        cited_papers=[{"title": "Bat Calls", "stance": "builds_on"}],
        signals=[{"kind": "code", "quote": "Our code is online.", "page": 2}],
        made={"by": "rules", "on": "2026-06-29", "version": "v2", "read": "whole"},
    )
    scan = read_scan(path)
    paper = scan.paper
    assert (paper.status, paper.abstract, paper.topic) == ("retracted", "The abstract.", "The topic.")
    assert (scan.summary, scan.background) == ("The summary.", "The background.")
    assert scan.why_it_matters == "The why_it_matters."
    assert scan.terms == (Term("terms.0", "dusk", "the end of the day"),)
    assert scan.signals == (Signal("signals.0", "code", "Our code is online.", 2),)
    assert (scan.claims[0].quote, scan.claims[0].page, scan.red_flags[0].claim) == ("owls called early", 4, "claims.0")
    assert scan.references[0].stance == "builds on"
    assert paper.made == Made("rules", "2026-06-29", "v2", "whole")
    assert paper.audited and paper.score is None
    assert scan.warnings == ()


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"summary": {"short": "Owls."}}, "summary"),
        ({"topic": "owls " * 100}, "topic"),
        ({"terms": ["dusk"]}, "terms.0"),
        ({"signals": {"citations": 3}}, "signals"),
        ({"made": True}, "made"),
        ({"paper": {"status": "accepted"}}, "paper.status"),
        ({"claims": [CLAIM | {"page": "iv"}]}, "claims.0.page"),
        ({"claims": [CLAIM], "red_flags": [{"flag": "One wood", "claim": 1}]}, "red_flags.0.claim"),
        ({"cited_papers": [{"title": "Bat Calls", "stance": 3}]}, "cited_papers.0.stance"),
    ],
)
def test_one_in_another_shape_gets_a_warning_that_names_it(desk, fields, named):
    [warning] = read_scan(desk.add_scan("owls", "Owl Calls", **fields)).warnings
    assert warning.startswith(f"{named} ")
