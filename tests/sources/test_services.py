"""What holds across services: one reading of a DOI, and faults that stay with their own service."""

import pytest

from generator.scans.identifiers import DOI, ID_KINDS, Id, parse_doi
from generator.sources.pasted_ids import records_in
from generator.sources.services import SERVICES

SICI = "10.1002/(sici)1097-0258(19980430)17:8<857::aid-sim777>3.0.co;2-#"


@pytest.mark.parametrize(
    ("text", "doi"),
    [
        ("https://www.biorxiv.org/content/10.1101/2024.01.02.573943v2.full.pdf", "10.1101/2024.01.02.573943"),
        ("https://example.org/doi/10.1234/Owl.7/full", "10.1234/owl.7"),
        ("https://www.nature.com/articles/s41586-024-1.pdf", "10.1038/s41586-024-1"),
        ("https://doi.org/10.1234/owl.7#results", "10.1234/owl.7"),
        ("(doi:10.1016/S0140-6736(97)11096-0).", "10.1016/s0140-6736(97)11096-0"),
        ("10.1234/owl.7;", "10.1234/owl.7"),
        (SICI, SICI),
    ],
)
def test_a_doi_is_the_same_in_a_scan_and_when_pasted(text, doi):
    assert parse_doi(text) == doi
    assert [record.ids for record in records_in(text, "")] == [(Id(DOI, doi),)]


def test_every_kind_of_id_has_a_service_that_looks_it_up():
    assert {kind for service in SERVICES for kind in service.looks_up} == set(ID_KINDS)
