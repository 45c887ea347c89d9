"""Search and the library's filters, opened from disk."""

import csv
import json
import re

import pytest
from playwright.sync_api import expect
from support.browser import browser  # noqa: F401
from support.desk import REPOSITORY, Desk, title_of
from support.rendered import checklist

TAU = "τ-bench, for Wrens"
CROWD = {"authors": ["Ann One", "Bo Two", "Cy Three", "Dee Hidden"], "doi": "10.1145/3597503.3639187"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("newspaper"))
    desk.add_samples()
    desk.build("--all")
    desk.add_scan("crowd", "Owls and GPT-4o", paper=CROWD, abstract="We count pellets.")
    desk.add_scan("old", "Large N", paper={"arxiv_id": "hep-th/9711200", "year": None})
    desk.add_scan("one", "One of one", checklist=checklist(code_released=True))
    flags = [{"flag": "Survivorship bias", "detail": "Only ringed birds were followed."}]
    about = {"authors": ["Wei Li", "Ada E. Okafor"], "pmid": "29778325", "pmcid": "PMC5976950", "year": 1998}
    desk.add_scan("tau", r"$\tau$-bench, for Wrens", paper=about, red_flags=flags, claims=["Wrens sing.", "Wrens fly."])
    about = {"authors": ["Al Becker", "Bo Li"], "doi": "10.1002/(sici)1097(98)", "year": 1998}
    code = [{"kind": "code", "quote": "Our code is at example.org/terns."}]
    desk.add_scan("linked", "Terns", paper=about, signals=code, abstract="Survivorship of terns, by J. Doe.")
    for number in range(70):
        desk.add_scan(f"filler{number}", f"Padding {number} lists")
    desk.build("--no-compose")
    return desk.site


@pytest.fixture
def tab(browser):  # noqa: F811
    faults = []
    with browser.new_context() as context:
        tab = context.new_page()
        tab.on("pageerror", faults.append)
        yield tab
    assert faults == []


def results(tab, kind=""):
    expect(tab.get_by_role("status")).not_to_contain_text("…")
    rows = tab.locator("[data-results] li")
    return (
        (rows.filter(has=tab.locator("[data-kind]", has_text=kind)) if kind else rows).locator("h2").all_text_contents()
    )


def found(tab, query, kind="paper"):
    tab.get_by_role("searchbox").fill(query)
    return results(tab, kind)


def test_search_finds_the_paper_that_a_reader_means_first(tab, site):
    tab.goto((site / "search/index.html").as_uri())
    firsts = {
        "Nasr et al.": title_of("attacker-moves-second-2025"),
        "arXiv:2311.17371 [cs.CL]": title_of("should-we-be-going-mad-2024"),
        "https://doi.org/10.1145/3597503.3639187": "Owls and GPT-4o",
        "doi:10.1145/3597503.3639187.": "Owls and GPT-4o",
        "https://dl.acm.org/doi/pdf/10.1145/3597503.3639187?download=true": "Owls and GPT-4o",
        "hep-th/9711200v3": "Large N",
        "(doi:10.1145/3597503.3639187)": "Owls and GPT-4o",
        "[see <https://doi.org/10.1145/3597503.3639187>].": "Owls and GPT-4o",
        "(doi:10.1002/(SICI)1097(98))": "Terns",
        "J. Becker": title_of("measuring-impact-early-2025"),
        "Becker, A.": "Terns",
        **dict.fromkeys(("tau-bench", "τ-bench", "taubench", "Okafor AE", "W Li", "survivorship", "ringed"), TAU),
        **dict.fromkeys(("29778325", "PMID: 29778325", "pubmed.ncbi.nlm.nih.gov/29778325/", "(PMC5976950)"), TAU),
        "GPT4o": "Owls and GPT-4o",
        "who counted the pellet?": "Owls and GPT-4o",
    }
    assert {query: found(tab, query)[:1] for query in firsts} == {query: [title] for query, title in firsts.items()}
    assert title_of("measuring-impact-early-2025") in found(tab, "does AI make developers faster")[:3]
    lis = found(tab, "Li")
    assert lis.index(TAU) < lis.index("Terns") and not any("Padding" in title for title in lis[: lis.index("Terns")])
    assert title_of("wasp-benchmarking-web-2025") in found(tab, "injected")
    debates = {title_of("should-we-be-going-mad-2024"), title_of("improving-factuality-reasoning-2023")}
    assert set(found(tab, "multiagent debate")[:2]) == set(found(tab, "multi-agent debate")[:2]) == debates


def test_a_match_on_a_hidden_author_shows_the_name(tab, site):
    tab.goto((site / "search/index.html").as_uri())
    assert found(tab, "dee hidden")[0] == "Owls and GPT-4o"
    expect(tab.locator("[data-results] [data-credit]").first).to_contain_text("with Dee Hidden")


def test_a_topics_name_leads_to_its_page(tab, site):
    tab.goto((site / "search/index.html").as_uri())
    found(tab, "prompt injection")
    tab.locator("[data-results] a").first.click()
    assert "/topics/prompt-injection/" in tab.url


def test_back_returns_to_the_place_in_the_list(tab, site):
    tab.goto((site / "search/index.html").as_uri())
    found(tab, "padding")
    tab.get_by_role("button", name="Show more").click()
    tab.reload()
    expect(tab.locator("[data-results] a")).to_have_count(60)
    expect(tab.locator("[data-results] a").nth(30)).to_be_focused()
    tab.locator("[data-results] a").nth(50).click()
    tab.wait_for_url("**/papers/**")
    tab.go_back(wait_until="commit")
    expect(tab.locator("[data-results] a").nth(50)).to_be_in_viewport()
    expect(tab.locator("[data-results] a").nth(50)).to_be_focused()


def test_a_download_holds_the_papers_that_the_filters_leave_in_their_order(tab, site):
    def download(name):
        with tab.expect_download() as started:
            tab.locator("[data-downloads]").get_by_role("link", name=name).click()
        return started.value.path().read_bytes().decode()

    tab.goto((site / "papers/index.html").as_uri())
    tab.get_by_label("Code").select_option("yes")
    tab.get_by_label("Order").select_option("met")
    titles = results(tab)
    assert titles[-1] == "Terns" and "One of one" in titles and len(titles) < 20
    expect(tab.locator("[data-results] li").last).to_contain_text("Code linked")
    assert [paper["title"] for paper in json.loads(download("JSON"))] == titles
    assert [row["\ufefftitle"] for row in csv.DictReader(download("papers").splitlines())] == titles

    tab.goto((site / "papers/index.html").as_uri() + "?year=1998")
    assert [row["claim"] for row in csv.DictReader(download("claims").splitlines())] == ["Wrens sing.", "Wrens fly."]
    assert len(re.findall("(?m)^@misc", download("BibTeX"))) == 2


def test_the_library_ranks_a_long_audit_above_a_lucky_short_one_and_dates_by_id(tab, site):
    tab.goto((site / "papers/index.html").as_uri())
    tab.get_by_label("Order").select_option("share")
    assert results(tab).index("One of one") > 10
    tab.get_by_label("Year").select_option("1997")
    assert results(tab) == ["Large N"]


def test_the_script_has_no_lookbehind_which_stops_safari_before_16_4():
    assert "(?<" not in (REPOSITORY / "templates/assets/finder.js").read_text(encoding="utf-8")
