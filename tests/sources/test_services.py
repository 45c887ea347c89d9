"""What holds across services: one reading of a DOI, and faults that stay with their own service."""

from contextlib import closing
from datetime import UTC, datetime

import pytest

from generator.base.cache import Cache
from generator.base.settings import FollowSettings
from generator.scans.identifiers import ARXIV, DOI, ID_KINDS, Id, parse_doi
from generator.sources.client import Client, Host
from generator.sources.listing import list_recent
from generator.sources.pasted_ids import records_in
from generator.sources.records import Record, Unavailable
from generator.sources.services import SERVICES
from generator.sources.services.arxiv import Arxiv
from generator.sources.services.protocol import Service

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


def test_a_listing_keeps_what_came_before_a_fault_and_asks_the_next_service():
    class Flaky(Service):
        host = Host("Flaky", "", "", 0)
        followed = staticmethod(lambda follow: ["owls", "bats"])

        def recent(self, followed, start, end):
            if followed == "bats":
                raise Unavailable("Down.")
            return [Record(ids=(Id(DOI, f"10.1234/{self._client}"),))], []

    now = datetime(2026, 6, 29, tzinfo=UTC)
    listing = list_recent([Flaky("a", None), Flaky("b", None)], FollowSettings(), now, now, print)
    assert [id.value for id in listing.records] == ["10.1234/a", "10.1234/b"]
    assert listing.unavailable == ["Down.", "Down."]


def test_statuses_share_a_request(desk, services):
    services.publish("2606.00001")
    services.publish("2606.00002")
    services.preprints["2606.00002"].comment = "This paper has been withdrawn."
    ids = [Id(ARXIV, "2606.00001"), Id(ARXIV, "2606.00002"), Id(ARXIV, "2606.00003"), Id(DOI, "10.1234/owl.7")]
    with closing(Client(Arxiv.host, Cache(), print)) as client:
        assert Arxiv(client, Cache()).statuses(ids) == {ids[0]: "", ids[1]: "withdrawn"}
    assert len(services.paths) == 1
