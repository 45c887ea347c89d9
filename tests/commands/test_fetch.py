"""`broadsheet fetch`, and how it treats arXiv."""

from itertools import pairwise

import pytest
from support.desk import LATER_TODAY, NOW, TOMORROW, snapshot
from support.owl_audits import scans
from support.services import feed

from generator.base.cache import Cache
from generator.sources.client import Client
from generator.sources.services import SERVICES

pytestmark = pytest.mark.usefixtures("services")

SUBJECTS = {
    "Flaky Tests in Continuous Integration": "Flaky tests fail at random. We rerun flaky tests in 90 pipelines.",
    "Code Review by Newcomers": "We watch newcomers do code review, and interview their mentors.",
    "Fuzzing Compilers with Grammars": "Grammar fuzzing finds compiler crashes. Our fuzzer mutates grammars.",
    "Fuzzing Compilers by Mutation": "Mutation fuzzing finds compiler crashes that a grammar fuzzer misses.",
    "Licences in Package Registries": "Many packages in registries declare licences that conflict.",
}


@pytest.fixture(autouse=True)
def week(desk, services):
    desk.configure("follow: {arxiv: [cs.SE], papers: 2}")
    for number, (title, abstract) in enumerate(SUBJECTS.items(), 1):
        services.publish(f"2606.0000{number}", title, abstract, f"2026-06-2{number + 2}T12:00:00Z")


def fetch(desk, *args, now=NOW, code=0):
    return desk.run("fetch", "--now", now, *args, code=code)


def fetched(desk):
    return sorted(int(scan["paper"]["arxiv_id"][-1]) for scan in scans(desk) if "made" in scan)


def test_three_commands_make_a_newspaper(desk):
    (desk.root / "broadsheet.yaml").unlink()
    desk.run("init", ".", "--follow", "cs.SE")
    assert "broadsheet fetch" in desk.build().stderr
    fetch(desk)
    assert "5 scans: 5 published" in desk.build("--strict").stdout


def test_with_nothing_to_go_on_it_chooses_papers_that_share_a_subject(desk, services):
    fetch(desk)
    assert fetched(desk) == [3, 4]
    assert len(services.downloads()) == 2


def test_a_dry_run_gives_its_reasons_and_writes_nothing(desk, services):
    desk.configure("follow: {arxiv: [cs.SE], papers: 2}\ninterests: [code review, flaky tests]")
    desk.add_scan("old", "Why Flaky Tests Fail", key_findings="Flaky tests fail at random in pipelines.")
    desk.build(now="2026-06-01T06:00:00Z")
    before = snapshot(desk.root)
    review, flaky = [line for line in fetch(desk, "--dry-run").stdout.splitlines() if line.startswith("  - ")]
    assert '2606.00002 Code Review by Newcomers (it is on "code review")' in review
    assert 'Continuous Integration (it is on "flaky tests"; it is close to the story' in flaky
    assert (snapshot(desk.root), services.downloads()) == (before, [])
    fetch(desk)
    assert fetched(desk) == [1, 2]
    assert len(services.paths) == 3


def test_the_limit_holds_for_the_day_and_the_next_day_catches_up(desk, services):
    desk.run("add", "2606.00005")
    fetch(desk)
    downloaded = services.downloads()
    assert "Fetched 2 papers today" in fetch(desk, now=LATER_TODAY).stdout
    assert services.downloads() == downloaded
    fetch(desk, now=TOMORROW)
    assert fetched(desk) == [1, 2, 3, 4, 5]
    assert "each is held, excluded or withdrawn" in fetch(desk, now="2026-07-01T06:00:00Z").stdout


def test_it_passes_over_the_old_the_excluded_and_the_withdrawn_and_takes_a_paper_once(desk, services):
    desk.configure("""follow: {arxiv: [cs.SE, 'abs:"fuzzing"']}\nexclude: [2606.00002]""")
    services.preprints["2606.00001"].submitted = "2026-06-20T12:00:00Z"
    services.preprints["2606.00005"].comment = "This paper has been withdrawn."
    services.preprints["2606.00004"].category = "cs.PL"
    fetch(desk)
    assert fetched(desk) == [3, 4]


def test_a_quiet_week_says_why_and_is_no_failure(desk):
    result = fetch(desk, now="2026-08-01T06:00:00Z")
    assert "nothing to fetch" in result.stdout
    assert "check its spelling" in result.stderr


def test_a_fault_in_follow_is_named(desk):
    desk.configure("follow: {arxiv: ['ti:(a']}")
    assert "unbalanced" in fetch(desk, code=1).stderr


def test_following_nothing_is_no_failure(desk):
    desk.configure("")
    assert "follows nothing" in fetch(desk).stdout


def test_requests_are_three_seconds_apart_across_commands_and_name_us(desk, services):
    fetch(desk)
    desk.run("add", "2606.00001")
    assert len(services.times) == 5
    assert min(later - earlier for earlier, later in pairwise(services.times)) >= 3
    assert all(headers["User-Agent"].startswith("Broadsheet/") for headers in services.headers)


def test_it_outlasts_a_rate_limit_an_empty_page_and_a_broken_one(desk, services):
    services.page_size = 2
    cut = feed([paper.entry() for paper in services.preprints.values()], 5)[:900]
    services.script = [(429, b"", {"Retry-After": 90}), None, (200, feed([], 5), {}), (200, cut, {})]
    assert "lists 5 papers" in fetch(desk).stdout
    assert services.times[1] - services.times[0] >= 90


@pytest.mark.parametrize(
    ("script", "requests"),
    [([(403, b"", {})], 1), ([(429, b"", {"Retry-After": 7200})], 1), ([(503, b"<html>Down</html>", {})] * 9, 4)],
)
def test_an_outage_has_its_own_exit_code_and_loses_nothing(desk, services, script, requests):
    services.script = list(script)
    assert "the next run catches up" in fetch(desk, code=75).stderr
    assert len(services.paths) == requests
    services.script = []
    fetch(desk)
    assert fetched(desk) == [3, 4]


def test_nothing_more_is_sent_after_a_403(desk, services):
    services.script = [None, (403, b"", {})]
    assert "2 left for later" in fetch(desk, code=75).stdout
    assert len(services.paths) == 2


@pytest.mark.parametrize(
    ("answer", "code", "read"),
    [((200, b"%PDF-1.4", {"Content-Length": 999}), 75, ["whole"]), ((503, b"", {}), 75, ["whole"])],
)
def test_one_download_that_keeps_failing_does_not_stop_the_next(desk, services, answer, code, read):
    services.script = [None, *[answer] * 4]
    fetch(desk, code=code)
    assert sorted(scan["made"]["read"] for scan in scans(desk)) == read


def test_one_covered_topic_does_not_take_over(desk, services):
    desk.configure("follow: {arxiv: [cs.SE], papers: 9}")
    services.publish("2606.00006", "Fuzzing Compilers at Scale", "Grammar fuzzing finds more compiler crashes.")
    desk.add_scan("old", "Fuzzing a Compiler", key_findings="Grammar fuzzing finds compiler crashes.")
    desk.build(now="2026-06-01T06:00:00Z")
    assert fetch(desk, "--dry-run").stdout.count("it is close to the story") == 2


def test_a_redirect_is_followed_only_within_the_service(desk, services):
    services.script = [None, (301, b"", {"Location": "/pdf/2606.00001"})]
    desk.run("add", "2606.00001")
    services.script = [None, (302, b"", {"Location": f"http://localhost:{services.server_port}/pdf/2606.00002"})]
    desk.run("add", "2606.00002")
    assert services.downloads() == ["/pdf/2606.00001v1", "/pdf/2606.00001", *["/pdf/2606.00002v1"] * 2]


def test_without_a_mirror_the_addresses_are_the_services_own(monkeypatch):
    monkeypatch.delenv("BROADSHEET_MIRROR")
    origins = [Client(service.host, Cache()).origin for service in SERVICES]
    assert origins == [
        "https://export.arxiv.org",
        "https://api.crossref.org",
        "https://www.ebi.ac.uk",
        "https://api.openalex.org",
    ]


def test_a_mistyped_category_is_offered_its_spelling(desk):
    desk.configure("follow: {arxiv: [cond-mat.sofft]}")
    assert 'Did you mean "cond-mat.soft"?' in desk.run("fetch").stderr


def test_a_paper_in_first_that_has_no_scan_is_told_how_to_get_one(desk):
    desk.configure("first: [2606.00001]")
    desk.add_scan("owls", "Owl Calls")
    assert "give it to: broadsheet add" in desk.build().stderr
