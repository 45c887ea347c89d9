"""Getting papers as people really do it: with slips, twice over, and from a chat's page."""

import json
from urllib.parse import unquote_plus

import pytest
from conftest import NOW, TOMORROW, snapshot
from model_server import HANG, ModelServer, completion, error
from services import owl_pdf, serving
from test_add import DOI, WORK, scans
from test_audit import CLOUD, reply

pytestmark = pytest.mark.usefixtures("services")

REPLY = json.dumps(reply(), indent=2)


def answer(desk, text, *flags, code=0):
    desk.write("a.pdf", owl_pdf())
    desk.write("reply.txt", text)
    return desk.run("add", "a.pdf", "--reply", "reply.txt", *flags, code=code)


@pytest.mark.parametrize(
    ("follow", "asked"),
    [
        ("cs.SE", ["cat:cs.SE"]),
        ("[cs.se, cs.SE]", ["cat:cs.SE"]),
        ("{arxiv: 'cs.SE, cs.ai'}", ["cat:cs.SE", "cat:cs.AI"]),
        ("{arxiv: [RAG, owl calls, Node.js]}", ['all:"RAG"', 'all:"owl calls"', 'all:"Node.js"']),
        ("{arxiv: [Math, quant-ph, cs.ZZ]}", ["cat:math OR cat:math.*", "cat:quant-ph", "cat:cs.ZZ"]),
    ],
)
def test_follow_is_read_as_it_was_meant(desk, services, follow, asked):
    desk.configure(f"follow: {follow}")
    desk.run("fetch", "--now", NOW)
    assert [unquote_plus(path).partition("=(")[2].partition(") AND")[0] for path in services.paths] == asked


def test_a_mistyped_category_is_offered_its_spelling(desk):
    desk.configure("follow: {arxiv: [cond-mat.sofft]}")
    assert 'Did you mean "cond-mat.soft"?' in desk.run("fetch").stderr


def test_a_paper_in_first_that_has_no_scan_is_told_how_to_get_one(desk):
    desk.configure("first: [2606.00001]")
    desk.add_scan("owls", "Owl Calls")
    assert "give it to: broadsheet add" in desk.build().stderr


@pytest.mark.parametrize(
    "copied",
    [
        REPLY.replace("  ", "\N{NO-BREAK SPACE} "),
        REPLY.replace('"claim": "', '[cite_start]"claim": "').replace('evenings."', 'evenings [cite: 31, 207]."'),
        REPLY.replace('evenings."', 'evenings. :contentReference[oaicite:7]{index=7}"'),
        REPLY.replace('evenings."', 'evenings.【41:0†prompt.txt】"'),
        REPLY.replace('evenings."', 'evenings. \ue200filecite\ue202turn0file0\ue201"'),
    ],
    ids=range(5),
)
def test_what_a_chats_page_adds_to_a_reply_changes_nothing(desk, copied):
    answer(desk, REPLY)
    assert "It came out the same" in answer(desk, copied, "--again").stdout


@pytest.mark.parametrize(
    ("saved", "cause"),
    [(rf"{{\rtf1\ansi {REPLY}}}", "as plain text"), (REPLY.replace('"', "“"), "curly")],
    ids=range(2),
)
def test_a_reply_that_a_word_processor_spoilt_says_so(desk, saved, cause):
    assert cause in answer(desk, saved, code=1).stderr


def test_a_reply_is_never_dropped_without_a_word(desk):
    answer(desk, REPLY)
    assert "The reply was not used. With --again" in answer(desk, REPLY).stdout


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
    assert "Audited since." in desk.page_of(*desk.stories()).read_text("utf-8")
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


def test_a_pubmed_export_is_refused_whole_so_that_no_comment_is_taken_for_a_paper(desk, services):
    export = desk.write("found.nbib", f"PMID- 1\nTI  - Owls.\nCIN - Birds. doi: {DOI}\n")
    assert "export that as RIS" in desk.run("add", export, code=1).stderr
    assert services.paths == []


def test_scanning_again_changes_nothing_when_an_export_gave_surnames_first(desk):
    entry = "@misc{a, title={Owls}, author={van Tawny, Ann Marie}, abstract={Owls call at dusk.}}"
    desk.run("add", desk.write("a.bib", entry))
    assert "It came out the same" in desk.run("add", "scans", "--again").stdout


@pytest.mark.parametrize(
    ("script", "told"),
    [
        ([HANG, completion(REPLY)], "2 added, 1 left for later"),
        ([error(418, "odd"), completion(REPLY), error(418, "odd")], "1 added, 2 left for later"),
        ([error(418, "odd"), error(418, "odd"), completion(REPLY)], "3 left for later"),
        ([error(401, "no"), completion(REPLY)], "3 left for later"),
    ],
)
def test_a_paper_that_the_model_cannot_manage_holds_up_no_other(desk, services, script, told):
    ids = [services.publish(f"2606.0001{n}", f"Owls of Wood {n}", authors=[f"Ann {'ABC'[n]}a"]).id for n in range(3)]
    with serving(ModelServer()) as model:
        desk.configure(f"model: {{url: '{model.url}', name: owl-1, timeout: 2}}")
        model.answers(*script)
        result = desk.run("add", *ids, code=75)
        model.closing.set()
    assert f"3 papers: {told}." in result.stdout


def test_evidence_with_a_figure_that_the_paper_lacks_is_left_out_and_named(desk):
    claim = CLOUD | {"evidence": "Table 9 covers 40 evenings. It holds for 77.7% of owls."}
    assert "the paper lacks 77.7%" in answer(desk, json.dumps(reply(claims=[claim]))).stdout
    assert scans(desk)[0]["claims"][0]["evidence"] == "Table 9 covers 40 evenings."


def test_a_reply_given_as_a_paper_is_told_where_it_goes(desk):
    assert "add PAPER --reply FILE" in desk.run("add", desk.write("reply.txt", REPLY), code=1).stderr


def test_the_pdf_of_a_paper_that_is_held_as_an_abstract_is_told_of_again(desk, services):
    services.works[DOI] = WORK
    desk.run("add", DOI)
    assert "--again reads the whole" in desk.run("add", desk.write("a.pdf", owl_pdf("Owls of Old Woods"))).stdout


def test_an_about_page_that_promises_an_audit_of_every_paper_is_named_once_that_is_untrue(desk):
    about = desk.write("content/pages/about.md", "# About\n\nHere a language model read each paper.")
    answer(desk, REPLY)
    assert "warning" not in desk.build().stderr
    desk.run("add", desk.write("b.bib", "@misc{a, title={Bats}, abstract={Bats fly at night.}}"))
    assert "about.md: tells readers that a model read every paper" in desk.build().stderr
    about.unlink()
    assert desk.run("init", ".").stdout.endswith("Next: broadsheet build\n")
    assert "warning" not in desk.build().stderr
