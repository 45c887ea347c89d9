"""Real replies, exports and PDFs. They may not be copied into the project, so these skip without ../shared."""

import json
import re

import pytest
from support.desk import REPOSITORY
from support.owl_audits import scans
from support.services import feed

PAPERS = REPOSITORY.parent / "shared" / "papers"

pytestmark = [pytest.mark.skipif(not PAPERS.is_dir(), reason="no ../shared"), pytest.mark.usefixtures("services")]


def recorded(name, status=200):
    return status, (PAPERS / name).read_bytes(), {}


@pytest.mark.parametrize(
    ("thing", "name", "title"),
    [
        ("1707.08567", "one-id", "Proceedings of Workshop AEW10"),
        ("quant-ph/0201082v1", "old-style-id-versioned", "Quantum Computers and Quantum Computer Languages"),
        ("2104.12255v1", "title-is-0", "0"),
    ],
)
def test_a_recorded_entry_gives_its_details(desk, services, thing, name, title):
    services.script = [recorded(f"arxiv-api/{name}.xml")]
    desk.run("add", thing)
    assert scans(desk)[0]["paper"]["title"].startswith(title)


@pytest.mark.parametrize(("name", "status"), [("empty-unknown-id", 200), ("error-400-bad-id", 400)])
def test_a_recorded_error_is_no_paper(desk, services, name, status):
    services.script = [recorded(f"arxiv-api/{name}.xml", status)]
    assert "is not known to arXiv" in desk.run("add", "2606.00001", code=1).stderr


def test_an_id_that_is_missing_from_a_batch_is_named(desk, services):
    services.script = [recorded("arxiv-api/two-ids-one-missing.xml")]
    assert "0808.05394 is not known" in desk.run("add", "0808.05394", "1707.08567", code=1).stderr
    assert len(scans(desk)) == 1


def test_a_recorded_retraction_is_shown(desk, services):
    doi = "10.1016/s0140-6736(97)11096-0"
    services.script = [recorded("doi/crossref-retracted-wakefield.json")]
    desk.write("a.bib", f"@article{{k, doi = {{{doi}}}, abstract = {{We looked at twelve children.}}}}")
    desk.run("add", "a.bib")
    desk.build()
    assert scans(desk)[0]["paper"]["status"] == "retracted"
    assert "retracted" in desk.page_of(desk.stories()[0]).read_text("utf-8").lower()


def test_recorded_pages_are_fetched_through_the_documented_failures(desk, services):
    def page(start):
        content = (PAPERS / f"arxiv-api/page-start{start}.xml").read_text("utf-8")
        content = re.sub("<published>.*?<", "<published>2026-06-27T12:00:00Z<", content)
        return 200, re.sub(r"totalResults>\d+", "totalResults>30", content).encode(), {}

    services.script = [(429, b"Rate exceeded.", {}), page(0), (200, feed([], 30), {}), page(10), page(20)]
    desk.run("init", ".", "--follow", "cs.SE")
    assert "lists 30 papers" in desk.run("fetch", "--now", "2026-06-29T06:00:00Z").stdout
    assert "10 scans: 10 published" in desk.build("--strict").stdout


@pytest.mark.parametrize("path", sorted(PAPERS.glob("exports/*")), ids=lambda path: path.name)
def test_every_entry_of_a_real_export_goes_in_or_is_refused_by_name(desk, path):
    text = path.read_text("utf-8-sig")
    entries = len(json.loads(text) if path.suffix == ".json" else re.findall(r"(?m)^(?:@\w+\{|TY  -)", text))
    lacking = path.name in ("hand-collected.bib", "better-bibtex-csl.json")
    result = desk.run("add", path, code=int(lacking))
    assert len(re.findall(rf"(?m)^(?:skipped: )?\[\d+/{entries}\] ", result.output)) == entries
    assert all("has neither full text nor an abstract" in line for line in result.stderr.splitlines())
    assert "0 problems" in desk.run("check").stdout


def test_the_rules_find_just_these_statements_in_real_pdfs(desk):
    desk.run("add", PAPERS / "pdf")
    found = {scan["paper"]["title"][:6]: [s["kind"] for s in scan.get("signals", ())] for scan in scans(desk)}
    assert found == {
        **{"Artifi": ["funding", "conflicts"], "Effica": ["preregistration", "funding", "conflicts"], "Filter": []},
        **{"Mirror": ["limitations"], "S2ORC:": ["data", "funding"], "The Ef": ["funding"]},
    }
