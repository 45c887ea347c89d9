"""A passing fault leaves a paper for later, and a lasting one holds nothing up."""

import pytest
from support.desk import NOW, TOMORROW
from support.medicine import JATS, article, reply, work
from support.model_server import ModelServer, completion
from support.owl_audits import DOI, WORK, scans
from support.services import owl_pdf, serving

from generator.sources.arxiv_categories import in_arxiv_spelling, query_for

pytestmark = pytest.mark.usefixtures("services")

PASSING = {
    **{str(status): (status, b"", {}) for status in (204, 406, 429, 500, 503)},
    "empty": (200, b"", {}),
    "web page": (200, b"<html><p>Back soon</p></html>", {}),
    "425": (425, b"", {}),
    "failure in a 200": reply({"status": "failed", "message": {"name": "Busy"}}),
    "error in a 200": reply({"errCode": 500, "errMsg": "Try again", "error": "Busy"}),
}
NEEDED = {
    "/api/query": "2606.00001",
    "/pdf/": "2606.00001",
    f"/works/{DOI}": "a.bib",
    "/works/10.1234/owl": "a.pdf",
    "/rest/search": "10.1234/tea.30000001",
    "/fullTextXML": "PMC7",
    "/openalex/": "10.1234/moss.1",
}


@pytest.fixture
def papers(desk, services):
    services.publish("2606.00001")
    services.works[DOI] = WORK | {"updated-by": [{"type": "retraction"}]}
    services.works["10.1234/tea.30000001"] = {"title": ["Willow Tea for Headache"], "abstract": "Tea helps."}
    services.articles.append(article(pmcid="PMC7", isOpenAccess="Y"))
    services.full_texts["PMC7"] = JATS.encode()
    services.openalex.append(work())
    desk.write("a.bib", f"@article{{k, title = {{Owls of Old Woods}}, doi = {{{DOI}}}, abstract = {{Owls.}}}}")
    desk.write("a.pdf", owl_pdf("Owls of Old Woods", first=f"https://doi.org/{DOI}"))


@pytest.mark.parametrize("address", NEEDED)
def test_a_passing_fault_at_any_step_leaves_the_paper_for_later(desk, services, papers, address):
    for fault in PASSING.values():
        services.failing = {address: fault}
        assert "1 left for later" in desk.run("add", NEEDED[address], code=75).stdout
    assert scans(desk) == []
    services.failing = {}
    desk.run("add", NEEDED[address])
    [scan] = scans(desk)
    assert scan["made"]["read"] == "whole" or scan["paper"].get("status") or "moss" in scan["paper"]["doi"]


@pytest.mark.parametrize(("address", "whole"), [("/pdf/", owl_pdf()), ("/fullTextXML", JATS.encode())], ids=len)
def test_a_download_that_is_cut_short_is_tried_again(desk, services, papers, address, whole):
    services.failing = {address: (200, whole[:900], {})}
    assert "broken reply" in desk.run("add", NEEDED[address], "--prompt", code=75).stderr


@pytest.mark.parametrize("lasting", [404, b"%PDF-1.4\nnothing\n%%EOF"])
def test_a_lasting_fault_leaves_the_abstract_at_once(desk, services, lasting):
    services.publish("2606.00001", pdf=lasting)
    assert "Its PDF on arXiv" in desk.run("add", "2606.00001").stdout
    assert (scans(desk)[0]["made"]["read"], len(services.downloads())) == ("abstract", 1)


def days_of_fetching(desk, tmp_path, codes):
    """From 28 June, each on a machine that has nothing in its cache but the embedding."""
    for day, code in zip(("06-28", "06-30", "07-01", "07-02"), codes, strict=False):
        for kept in (tmp_path / "cache" / "broadsheet").glob("*.json"):
            kept.unlink()
        yield desk.run("fetch", "--now", f"2026-{day}T06:00:00Z", code=code).stderr


def test_a_download_that_stays_broken_is_given_up_with_no_scan_and_can_still_be_added(desk, services, tmp_path):
    desk.configure("follow: [cs.SE]")
    paper = services.publish("2606.00001", pdf=500)
    said = list(days_of_fetching(desk, tmp_path, [75, 75, 0, 0]))
    assert (["gives it up" in day for day in said], scans(desk)) == ([False, False, True, False], [])
    paper.pdf = None
    desk.run("add", paper.id)
    assert scans(desk)[0]["made"]["read"] == "whole"


@pytest.mark.parametrize("download", [503, 429])
def test_an_outage_is_never_given_up_on(desk, services, tmp_path, download):
    desk.configure("follow: [cs.SE]")
    services.publish("2606.00001", pdf=download)
    assert "gives it up" not in "".join(days_of_fetching(desk, tmp_path, [75] * 3))


def test_a_paper_that_the_model_never_answers_is_not_paid_for_for_ever(desk, services, tmp_path):
    services.publish("2606.00001")
    with serving(ModelServer()) as model:
        desk.configure(f"follow: [cs.SE]\nmodel: {{url: '{model.url}', name: owl-1}}")
        model.answers(completion("I would sooner talk of bats."))
        asked = [len(model.requests) for _ in days_of_fetching(desk, tmp_path, [75, 75, 0, 0])]
    assert (asked, scans(desk)) == ([2, 4, 6, 6], [])


@pytest.mark.parametrize(
    ("follow", "last", "daily"),
    [("cs.SE", NOW, "new"), ("cs.SE", "2026-06-23T06:00:00Z", "replace"), ("tawny owls", NOW, "replace")],
    ids=["daily", "weekly", "query"],
)
def test_a_paper_that_moderators_held_is_fetched(desk, services, follow, last, daily):
    desk.configure(f"follow: [{follow}]")
    desk.write("content/fetched.yaml", f"listed: {last}")
    services.publish("2606.00001", "Bats at Noon", submitted="2026-06-05T11:00:00Z")
    services.publish("2606.00002", "Moths at Night", submitted="2026-06-24T11:00:00Z")
    services.publish("2606.00003", submitted="2026-06-04T11:00:00Z")
    services.announced = {"2606.00003": daily, "2606.00001": "replace"}
    desk.run("fetch", "--now", TOMORROW)
    assert [scan["paper"]["arxiv_id"] for scan in scans(desk)] == ["2606.00002", "2606.00003"]


@pytest.mark.parametrize(
    ("typed", "queries"),
    [
        ("cs.SE OR cs.AI", ["cat:cs.SE", "cat:cs.AI"]),
        ("math.OR or cs.ai", ["cat:math.OR", "cat:cs.AI"]),
        ("cs.SE NOT cs.AI", ["cat:cs.SE ANDNOT cat:cs.AI"]),
        ("abs:prompt injection", ['abs:"prompt injection"']),
        ("abs: prompt injection AND NOT ti:survey", ['abs:"prompt injection" ANDNOT ti:survey']),
        ("“prompt injection” OR jailbreak", ['all:"prompt injection" OR all:"jailbreak"']),
        ("cat:cs.SE fuzzing tools", ['cat:cs.SE AND all:"fuzzing tools"']),
        ("ti:(owl calls OR bats) au:Ann Tawny", ['(ti:"owl calls" OR ti:bats) AND au:"Ann Tawny"']),
        ('abs:"R AND D" OR cat:math.*', ['abs:"R AND D" OR cat:math.*']),
        ("title:language model or Abstract:'LLM agent'", ['ti:"language model" OR abs:"LLM agent"']),
        ("author:O'Neil and not cat:cs.AI", ["au:O'Neil ANDNOT cat:cs.AI"]),
        ("physics informed networks (PINNs)", ['all:"physics informed networks (PINNs)"']),
    ],
)
def test_an_arxiv_query_is_sent_as_it_was_meant(typed, queries):
    assert [query_for(entry) for entry in in_arxiv_spelling(typed)] == queries


def test_a_redirect_to_a_page_that_is_missing_leaves_the_paper_for_later(desk, services):
    services.publish("2606.00001")
    services.failing = {"/pdf/": (302, b"", {"Location": "/maintenance"})}
    desk.run("add", "2606.00001", code=75)
    assert scans(desk) == []
