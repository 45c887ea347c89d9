"""`add --again` changes only what is new."""

import pytest
from support.desk import NOW, TOMORROW, snapshot
from support.owl_audits import DOI, REPLY, WORK, answer, scans
from support.services import owl_pdf

pytestmark = pytest.mark.usefixtures("services")


@pytest.mark.parametrize("folder", ["scans", "scans/*"])
def test_scanning_a_folder_again_on_a_later_day_changes_nothing(desk, services, folder):
    services.publish("2606.00001")
    desk.configure("follow: cs.SE")
    desk.run("fetch", "--now", NOW)
    before = snapshot(desk.root / "scans")
    assert "It came out the same" in desk.run("add", *desk.root.glob(folder), "--again").stdout
    assert snapshot(desk.root / "scans") == before


def test_auditing_a_covered_paper_is_no_fault_and_its_story_points_to_the_audit(desk):
    desk.run("add", desk.write("a.pdf", owl_pdf()))
    desk.build()
    assert "stays as written" in answer(desk, REPLY, "--again").stdout
    desk.build(now=TOMORROW)
    assert "has been audited since" in desk.page_of(*desk.stories()).read_text("utf-8")
    assert "0 problems, 0 warnings" in desk.run("check").stdout


def test_a_retraction_arrives_even_when_the_service_has_no_abstract(desk, services):
    services.works[DOI] = WORK | {"abstract": "", "updated-by": [{"type": "retraction"}]}
    assert "It has been retracted." in desk.run("add", DOI, code=1).stderr
    desk.add_scan("mine", "Owls of Old Woods", paper={"authors": ["Ann Tawny"], "doi": DOI}, key_findings="Mine.")
    desk.build()
    desk.run("add", DOI, "--again")
    assert [(scan["key_findings"], scan["paper"]["status"]) for scan in scans(desk)] == [("Mine.", "retracted")]
    desk.build()
    assert "has been retracted" in desk.page_of(*desk.stories()).read_text("utf-8")
    assert "note = {Retracted}" in (desk.site / "papers/library.bib").read_text("utf-8")


def test_check_warns_when_a_story_from_an_abstract_is_retracted(desk, services):
    services.works[DOI] = WORK
    desk.run("add", DOI)
    desk.build()
    services.works[DOI] = WORK | {"updated-by": [{"type": "retraction"}]}
    desk.run("add", DOI, "--again")
    assert "has changed since" in desk.run("check").stderr


def test_scanning_again_changes_nothing_when_an_export_gave_surnames_first(desk):
    entry = "@misc{a, title={Owls}, author={van Tawny, Ann Marie}, abstract={Owls call at dusk.}}"
    desk.run("add", desk.write("a.bib", entry))
    assert "It came out the same" in desk.run("add", "scans", "--again").stdout


def test_the_pdf_of_a_paper_that_is_held_as_an_abstract_is_told_of_again(desk, services):
    services.works[DOI] = WORK
    desk.run("add", DOI)
    assert "--again reads the whole" in desk.run("add", desk.write("a.pdf", owl_pdf("Owls of Old Woods"))).stdout


def test_the_cause_comes_first_when_a_scan_cannot_be_made_again(desk, services):
    paper = services.publish("2606.00001")
    desk.run("add", "2606.00001")
    answer(desk, REPLY, "--again")
    assert "No model is set" in desk.run("add", "a.pdf", "--again").stdout.splitlines()[1]
    paper.pdf, paper.version = 404, 2
    assert "HTTP 404" in desk.run("add", "2606.00001", "--again").stdout.splitlines()[1]
    desk.add_scan("bats", "Bats of Caves", paper={"arxiv_id": "2606.00001"})
    said = desk.run("add", "scans/bats", "--again", code=1).stderr
    assert said.index("arXiv says that it is") < said.index("has neither")
