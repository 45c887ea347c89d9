"""Europe PMC and OpenAlex: ids, full texts, listings, and one paper however it comes."""

from contextlib import ExitStack, closing

import pytest
from support.desk import NOW, TOMORROW, snapshot
from support.medicine import JATS, article, preprint, reply, work
from support.owl_audits import scans

from generator.auditing.signals import signals_in_abstract
from generator.base.cache import Cache
from generator.scans.identifiers import Id
from generator.sources.client import Client
from generator.sources.jats import read_jats
from generator.sources.lookup import Lookup
from generator.sources.services import SERVICES

pytestmark = pytest.mark.usefixtures("services")

TEA = "10.1234/tea.30000001"


def fetch(desk, follow, now=NOW, code=0):
    desk.configure(f"follow: {{{follow}}}")
    return desk.run("fetch", "--now", now, code=code)


def dois(desk):
    return sorted(scan["paper"].get("doi", "arXiv") for scan in scans(desk))


@pytest.mark.parametrize(
    "named",
    [
        *("30000001", "PMID: 30000001", "pmc7", f"https://doi.org/{TEA}"),
        *("https://pubmed.ncbi.nlm.nih.gov/30000001/?from=x", "https://europepmc.org/article/MED/30000001"),
        "https://pmc.ncbi.nlm.nih.gov/articles/PMC7/pdf/main1.pdf",
    ],
)
def test_an_open_paper_is_read_whole_by_any_of_its_names(desk, services, named):
    services.articles.append(article(pmcid="PMC7", isOpenAccess="Y", types=["Randomized Controlled Trial"]))
    services.full_texts["PMC7"] = JATS.encode()
    desk.run("add", named)
    [scan] = scans(desk)
    assert scan["paper"] == {
        **{"title": "Willow Tea for Headache", "authors": ["Ida Salix"], "year": 2026, "published": "2026-06-27"},
        **{"venue": "Remedies", "doi": TEA, "pmid": "30000001", "pmcid": "PMC7"},
    }
    assert "Results: Headaches ended 0.8 hours sooner" in scan["abstract"]
    assert (scan["study"], scan["made"]["read"]) == ({"design": "randomised controlled trial"}, "whole")
    registration = "This trial is registered with ISRCTN, number ISRCTN12345678."
    assert scan["signals"] == [{"kind": "preregistration", "quote": registration, "section": "Methods"}]
    assert "3 held" in desk.run("add", "30000001", "PMC7", TEA).stdout


def test_only_an_open_text_is_downloaded_and_an_unknown_id_is_named(desk, services):
    services.articles.append(article(pmcid="PMC7"))
    result = desk.run("add", "PMC7", "39999999", code=1)
    assert "39999999 is not known to Europe PMC" in result.stderr
    assert scans(desk)[0]["signals"] == [{"kind": "preregistration", "quote": "Trial registration: NCT01234567."}]
    assert len(services.paths) == 1


def test_jats_keeps_its_values_and_tables_and_fetches_or_expands_nothing(services):
    text = read_jats(JATS.replace("{dtd}", f"{services.url}/jats.dtd").encode())
    sections = dict(zip(text.sections, text.pages, strict=True))
    assert list(sections) == ["Abstract", "Methods", "Results", "Table 1", "References"]
    assert "A cup held 10⁶ spores&secret; and 1/2 g of bark." in sections["Methods"]
    assert sections["Results"] == "2. Results\nPain changed by −1.5 points in 120 adults. Nobody left."
    assert sections["Table 1"] == "Table 1\n | Tea | Water\nNausea by day 2 | 12 | 7"
    assert text.place(text.passages.page_of("Nausea by day 2 12 7")) == {"section": "Table 1"}
    assert services.paths == []


@pytest.mark.parametrize(
    ("sentence", "is_own"),
    [
        ("(Funded by Teas Ltd; WILLOW ClinicalTrials.gov number, NCT01234567.)", True),
        ("The study was registered in the Chinese registry (ChiCTR2000031234).", True),
        ("Systematic review registration: PROSPERO CRD42021234567.", True),
        ("The parent trial was registered as NCT01234567.", False),
        ("Two trials (NCT01234567, NCT07654321) are registered.", False),
        ("The trial was not registered.", False),
    ],
)
def test_only_a_papers_own_registration_is_quoted(sentence, is_own):
    quoted = [signal["quote"] for signal in signals_in_abstract(f"Tea helped. {sentence}")]
    assert quoted == [sentence] * is_own


def test_listings_are_paged_and_hold_only_papers_that_can_be_read(desk, services):
    services.page_size = 2
    services.articles += [article(f"3000000{n}", f"Tea and {ill}") for n, ill in enumerate(("Gout", "Flu", "Sleep"))]
    services.articles += [
        article("30000004", "Tea: a Correction", ["Published Erratum"]),
        article("30000005", "Tea News", abstractText=None),
        article("30000006", "Old Tea", firstIndexDate="2026-01-01"),
    ]
    services.openalex += [
        work(1, publication_date="2026-06-12"),
        work(2, "Moss in Towns", abstract_inverted_index=None),
        work(3, "Moss: an Erratum", type="erratum"),
        work(4, "Ferns", ("orcid:0000-0002-1825-0097",)),
        work(5, "Lichens", ("cites:W9",)),
        work(9, "An Old Survey", ()),
    ]
    services.works["10.1234/moss.2"] = {"title": ["Moss in Towns"], "abstract": "Towns have moss."}
    follow = "journals: [2167-8359], authors: [0000-0002-1825-0097], citing: [10.1234/moss.9]"
    assert "1 listed paper for which no service has an abstract" in fetch(desk, f"europepmc: [tea], {follow}").stderr
    assert dois(desk) == [*(f"10.1234/moss.{n}" for n in "1245"), *(f"10.1234/tea.3000000{n}" for n in "012")]
    assert {"Moss likes old old walls.", "Towns have moss."} < {scan["abstract"] for scan in scans(desk)}


@pytest.mark.parametrize("title", ["Willow Tea for Headache", "Tea Shortens Pain: a Trial"])
@pytest.mark.parametrize("same_day", [True, False])
def test_a_preprint_its_pubmed_record_and_its_journal_version_are_one(desk, services, title, same_day):
    follow = "europepmc: [tea], journals: [2167-8359]"
    services.articles.append(preprint(firstIndexDate="2026-06-23"))
    if not same_day:
        fetch(desk, follow)
    links = [{"type": "Preprint in", "source": "PPR", "id": "PPR1"}] if "Trial" in title else []
    services.articles.append(article(title=title, links=links))
    services.openalex.append(work(1, title, doi=f"https://doi.org/{TEA}"))
    fetch(desk, follow, "2026-07-02T06:00:00Z" if not same_day else NOW)
    assert dois(desk) == [TEA if same_day else "10.64898/2026.06.20.1"]
    assert scans(desk)[0]["paper"]["published"] == "2026-06-23"


@pytest.mark.parametrize(
    ("down", "fetched"),
    [
        ("/europepmc/", ["10.1234/moss.1", "arXiv"]),
        ("/openalex/", [TEA, "arXiv"]),
        ("/api/query", ["10.1234/moss.1", TEA]),
        ("/works/10", ["10.1234/moss.1", TEA, "arXiv"]),
        ("cat:cs.AI", ["10.1234/moss.1", TEA, "arXiv"]),
    ],
)
def test_a_service_that_is_down_does_not_stop_the_others(desk, services, down, fetched):
    services.publish("2606.00001")
    services.articles.append(article())
    services.openalex.append(work())
    services.failing = {down: (429, b"", {})}
    follow = "arxiv: [cs.SE, cs.AI], europepmc: [tea], journals: [2167-8359]"
    fetch(desk, follow, code=0 if down == "/works/10" else 75)
    assert dois(desk) == fetched
    services.failing = {}
    fetch(desk, follow, TOMORROW)
    assert len(scans(desk)) == 3


@pytest.mark.parametrize(
    ("follow", "answer", "said"),
    [
        ("europepmc: ['(tea']", None, "'(tea', which cannot be asked"),
        (
            "europepmc: [tea]",
            reply({"errCode": 404, "errMsg": "No such field"}),
            "'tea', which cannot be asked: No such",
        ),
        ("journals: [Lancet]", None, 'follow.journals has "Lancet". Write an ISSN'),
        ("journals: [2167-8358]", None, '"2167-8358", which is mistyped'),
        ("authors: [0000-0002-1825-0097]", reply({"message": "Bad filter"}, 400), '0097", which OpenAlex does not'),
    ],
)
def test_a_bad_query_or_id_is_named(desk, services, follow, answer, said):
    services.script = [answer]
    assert said in fetch(desk, follow, code=1).stderr


def test_a_journal_with_no_paper_at_all_is_named_but_a_quiet_author_is_not(desk, services):
    services.openalex.append(work(1, matches=("orcid:0000-0002-1825-0097",), publication_date="2020-01-01"))
    said = fetch(desk, "journals: [2167-8359], authors: [0000-0002-1825-0097]").stderr
    assert '"2167-8359", for which OpenAlex has no paper' in said and "0097" not in said


def test_a_journal_version_that_drops_the_preprints_name_is_the_same_paper(desk, services):
    services.publish("2606.00001", "MossNet: Moss on Old Walls", authors=("Bea Bryum",))
    services.openalex.append(work())
    fetch(desk, "arxiv: [cs.SE], journals: [2167-8359]")
    assert [(s["paper"]["venue"], s["paper"]["arxiv_id"]) for s in scans(desk)] == [("Walls", "2606.00001")]


def test_the_key_goes_only_to_openalex_and_the_contact_to_all_who_ask(desk, services, monkeypatch, tmp_path):
    monkeypatch.setenv("OPENALEX_API_KEY", "sesame\n")
    services.openalex.append(work())
    services.failing = {"orcid": reply({"message": "Bad filter for key sesame"}, 400)}
    desk.configure("follow: {journals: [2167-8359], authors: [0000-0002-1825-0097]}\ncontact: ed+1@example.org")
    said = desk.run("fetch", "--now", NOW, code=1).output + desk.run("add", "10.1234/moss.1").output
    sent = {
        (path[:6], headers["Authorization"]) for path, headers in zip(services.paths, services.headers, strict=True)
    }
    assert sent == {("/opena", "Bearer sesame"), ("/works", None), ("/europ", None)}
    assert all(path.endswith("=ed%2B1%40example.org") for path in services.paths)
    assert "Bad filter" in said
    assert "sesame" not in f"{said}{services.paths}{snapshot(desk.root)}{snapshot(tmp_path / 'cache')}"


def test_the_details_of_many_papers_share_requests_and_are_asked_for_once(desk, services):
    ids = [Id("doi", f"10.1234/p{n}") for n in range(25)]
    services.works = {id.value: {"title": [id.value]} for id in ids}
    services.articles += [article(f"3000{n:04}", doi=id.value) for n, id in enumerate(ids)]
    for _ in range(2):
        with ExitStack() as stack:
            clients = [stack.enter_context(closing(Client(kind.host, Cache()))) for kind in SERVICES]
            asked = [kind(client, Cache()) for kind, client in zip(SERVICES, clients, strict=True)]
            details, outages = Lookup(asked, Cache()).details(ids)
        assert [(details[id].title, "willow tea" in details[id].abstract) for id in ids] == [
            (id.value, True) for id in ids
        ]
    assert (outages, len(services.paths)) == ([], 2)


def test_a_spent_allowance_is_not_asked_again(desk, services):
    services.failing = {"/openalex/": (429, b"", {"X-RateLimit-Remaining": 0, "X-RateLimit-Reset": 36_000})}
    said = fetch(desk, "journals: [2167-8359, 0140-6736]", code=75).stderr
    assert "600 minutes" in said and "OPENALEX_API_KEY" in said
    assert len(services.paths) == 1
