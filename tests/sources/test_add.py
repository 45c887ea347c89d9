"""`broadsheet add`, with no model: what it takes, what it refuses, and what it leaves alone."""

import pytest
from support.desk import snapshot
from support.medicine import article
from support.owl_audits import DOI, WORK, scans
from support.services import ABSTRACT, RESULTS, owl_pdf, pdf

from generator.sources.pasted_ids import records_in
from generator.sources.pdf import MAX_BYTES, read_pdf

pytestmark = pytest.mark.usefixtures("services")


def test_an_arxiv_link_becomes_a_scan_that_builds(desk, services):
    services.publish("2606.00001", version=2)
    desk.run("add", "https://arxiv.org/abs/2606.00001")
    [scan] = scans(desk)
    assert scan["paper"] == {
        **{"title": "Owl Calls at Dusk", "authors": ["Ann Tawny", "Bo Noctule"], "year": 2026},
        **{"venue": "arXiv", "arxiv_id": "2606.00001", "published": "2026-06-27"},
    }
    assert scan["abstract"] == ABSTRACT
    assert scan["made"] | {"on": ""} == {"by": "rules", "on": "", "version": "v2", "read": "whole"}
    assert [(signal["kind"], signal["page"]) for signal in scan["signals"]] == [("code", 3), ("limitations", 3)]
    assert "warning" not in desk.build("--strict").stderr
    assert len(desk.stories()) == 1
    assert not [name for name, content in snapshot(desk.root).items() if b"Wind speed did not" in content]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("arXiv:2606.00001v3 [cs.SE]", "2606.00001v3"),
        ("<https://www.arxiv.org/pdf/2606.00001v2.pdf>", "2606.00001v2"),
        ("[Owls](https://arxiv.org/abs/2606.00001?context=cs), a good one.", "2606.00001"),
        ("https://huggingface.co/papers/2606.00001", "2606.00001"),
        ("https://doi.org/10.48550/ARXIV.2606.00001", "2606.00001"),
        ("arxiv.org/abs/math.GT/0309136", "math/0309136"),
        ("2606.00001, 2606.00002", "2606.00001 2606.00002"),
        ("(doi:10.1016/S0140-6736(97)11096-0).", "10.1016/s0140-6736(97)11096-0"),
        ("https://doi.org/10.1234%2Fowl.7", DOI),
        ("https://example.org/doi/pdf/10.1234/2606.00001", "10.1234/2606.00001"),
        ("https://www.biorxiv.org/content/10.1101/2024.01.02.573943v2.full.pdf", "10.1101/2024.01.02.573943"),
        ("https://example.org/article?id=10.1234/owl.7&type=printable", DOI),
        ("https://example.org/safe?url=https%3A%2F%2Fdoi.org%2F10.1234%2Fowl.7&data=05%7C01", DOI),
        ("**10.1234/owl.7** and `2606.00001`", f"{DOI} 2606.00001"),
        ("<td>10.1234/owl.7</td><td>2606.00001</td>", f"{DOI} 2606.00001"),
        ("10.1234/owl.7,Owls,2024", DOI),
        ("https://example.org/report/2026.1234 costs 1234.5678", ""),
    ],
)
def test_ids_are_found_in_what_people_paste(text, named):
    assert " ".join(r.ids[0].value + r.version for r in records_in(text, "")) == named


def test_a_list_shares_one_request_and_names_each_line_that_fails(desk, services):
    services.publish("2606.00001")
    services.publish("2606.00002", "Bats at Noon")
    desk.write("links.txt", "\ufeff# To read\r\n2606.00001\r\n\r\nthe owl one\r\n2606.00002v1\r\n2606.00009\r\n")
    result = desk.run("add", "links.txt", code=1)
    assert 'links.txt:4: "the owl one" holds no arXiv id' in result.stderr
    assert "links.txt:6 is not known to arXiv" in result.stderr
    assert "4 papers: 2 added, 2 refused." in result.stdout
    assert len(services.paths) == 3


def test_an_id_that_arxiv_rejects_does_not_spoil_the_others(desk, services):
    services.publish("2606.00001")
    assert "1 added, 1 refused" in desk.run("add", "9901.99999", "2606.00001", code=1).stdout


def test_a_doi_gives_its_abstract_and_says_so(desk, services):
    services.works[DOI] = WORK
    assert "holds only the abstract" in desk.run("add", f"https://doi.org/{DOI}").stdout
    [scan] = scans(desk)
    assert scan["paper"] == {
        **{"title": "Owls of Old Woods", "authors": ["Ann Tawny", "Owl Survey Team"], "year": 2024},
        **{"venue": "Birds & Bats", "doi": DOI, "published": "2024-03"},
    }
    assert (scan["abstract"], scan["made"]["read"]) == ("Owls prefer old woods (p < 0.05).", "abstract")


def test_a_paper_with_neither_text_nor_abstract_is_refused_by_name(desk, services):
    services.works[DOI] = WORK | {"abstract": None}
    assert '("Owls of Old Woods") has neither full text nor an abstract' in desk.run("add", DOI, code=1).stderr


@pytest.mark.parametrize(
    ("notice", "status"),
    [
        ({"updated-by": [{"type": "correction"}, {"type": "retraction"}]}, "retracted"),
        ({"update-to": [{"type": "retraction", "DOI": DOI.upper()}]}, "retracted"),
        ({"title": ["RETRACTED: Owls of Old Woods"]}, "retracted"),
        ({"updated-by": [{"type": "correction"}]}, None),
        ({"update-to": [{"type": "retraction", "DOI": "10.1234/another"}]}, None),
    ],
)
def test_a_retraction_is_recorded(desk, services, notice, status):
    services.works[DOI] = WORK | notice
    desk.run("add", DOI)
    assert [(scan["paper"]["title"], scan["paper"].get("status")) for scan in scans(desk)] == [
        ("Owls of Old Woods", status)
    ]


@pytest.mark.parametrize(
    ("comment", "status"),
    [
        ("This paper has been withdrawn by the authors, owing to an error", "withdrawn"),
        ("arXiv admin note: This version has been removed by arXiv administrators", "withdrawn"),
        ("We are withdrawing this work", "withdrawn"),
        ("Paper retracted due to an error", "withdrawn"),
        ("Retracted papers and their citations, 9 pages", None),
        ("Withdrawn: Lemma 2 is false", "withdrawn"),
        ("12 pages. Supersedes the withdrawn arXiv:2501.00001", None),
        ("Withdrawn from OwlConf 2026", None),
    ],
)
def test_a_withdrawal_is_recorded_even_for_an_earlier_version(desk, services, comment, status):
    services.publish("2606.00001", version=2, comment=comment)
    desk.run("add", "2606.00001v1")
    assert scans(desk)[0]["paper"].get("status") == status
    assert services.downloads() == ["/pdf/2606.00001v1"]


def test_a_pdf_with_no_id_is_read_from_its_first_page(desk, services):
    title = "Owl Calls at Dusk, and What Cloud Cover Has to Do with Them"
    desk.write("a.pdf", owl_pdf(title, metadata={"Title": "Microsoft Word - draft.doc", "Author": "A Typist"}))
    assert "Unknown: its authors, year and id." in desk.run("add", "a.pdf").stdout
    assert [(scan["paper"], scan["abstract"]) for scan in scans(desk)] == [({"title": title}, ABSTRACT)]
    assert services.paths == []
    desk.build("--strict")


def test_a_pdf_is_known_by_its_stamp_but_not_by_a_doi_that_it_cites(desk, services):
    services.publish("2606.00001", version=3)
    services.works[DOI] = WORK
    desk.write("pdfs/a.PDF", owl_pdf(first="arXiv:2606.00001v2 [cs.SE] 3 Jun 2026"))
    desk.write("pdfs/more/b.pdf", owl_pdf("Bats at Noon", first=f"We follow doi:{DOI}."))
    desk.write("pdfs/c.pdf", owl_pdf("Owls of Old Woods", first=f"https://doi.org/{DOI}"))
    desk.write("pdfs/._a.pdf", b"\0")
    desk.run("add", "pdfs")
    bats, owls, woods = scans(desk)
    assert (owls["paper"]["arxiv_id"], owls["made"]["version"]) == ("2606.00001", "v2")
    assert (bats["paper"].get("doi"), woods["paper"]["doi"]) == (None, DOI)
    assert services.downloads() == []


def test_a_review_copys_line_numbers_are_not_its_figures():
    lines = [f"{n:03} The owls of this wood call at dusk and again at dawn" for n in range(1, 121)]
    text = read_pdf(pdf("\n".join(lines[:60]), "\n".join(lines[60:]))).text
    assert not any(map(str.isdigit, "".join(text.readable)))


LOCKED = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'11' * 32}>/U<{'22' * 32}>>>/ID[<00><00>]"


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (lambda: pdf("", ""), "has little or no text layer"),
        (lambda: owl_pdf(trailer=LOCKED), "is encrypted"),
        (lambda: owl_pdf()[:-400], "is cut short"),
        (lambda: b"<!doctype html><p>Sign in", "is not a PDF but a web page"),
        (lambda: b"%PDF-1.4\nnothing\n%%EOF", "is damaged"),
        (lambda: pdf(*[RESULTS] * 301), "has 301 pages and the limit is 300"),
        (lambda: bytes(MAX_BYTES + 1), "is larger than the limit of 50 MB"),
    ],
)
def test_a_bad_pdf_is_refused_and_the_rest_go_on(desk, content, said):
    desk.write("pdfs/bad.pdf", content())
    desk.write("pdfs/good.pdf", owl_pdf())
    assert f"bad.pdf {said}" in desk.run("add", "pdfs", code=1).stderr
    assert len(scans(desk)) == 1


EXPORTS = {
    "a.bib": r"""@Article{k, Title = {{Owls} \& Bats: 50% of {C}alls}, author = {M{\"u}ller, Ann and Bo Noctule},
        journal = {Birds}, date = {2024-03}, abstract = {Owls made 50\% of calls.}}""",
    "a.ris": "TY  - JOUR\r\nT1\xa0- Owls & Bats: 50% of Calls\r\nAU  - Müller, Ann\r\nAU  - Bo Noctule\r\n"
    "JO  - Birds\r\nPY  - 2024///\r\nAB  - Owls made\r\n50% of calls.\r\nER  -",
    "a.json": """[{"title": "Owls & Bats: 50% of Calls", "container-title": "Birds",
        "issued": {"date-parts": [["2024"]]}, "abstract": "Owls made 50% of calls.",
        "author": [{"family": "Müller", "given": "Ann"}, {"literal": "Bo Noctule"}]}]""",
}


@pytest.mark.parametrize("name", EXPORTS)
def test_every_kind_of_export_gives_the_same_scan(desk, name):
    desk.write(name, f"\ufeff{EXPORTS[name]}")
    desk.run("add", name)
    [scan] = scans(desk)
    assert scan["paper"]["authors"] in (["Ann Müller", "Bo Noctule"], ["Müller, Ann", "Bo Noctule"])
    details = [scan["paper"][key] for key in ("title", "year", "venue")]
    assert [*details, scan["abstract"]] == ["Owls & Bats: 50% of Calls", 2024, "Birds", "Owls made 50% of calls."]


@pytest.mark.parametrize(
    "file",
    [
        "Snapshot:files/1/a.html:text/html;Full Text:files/1/Owl calls.pdf:application/pdf",
        ":files/1/Owl calls.pdf:PDF",
        r"PDF:C\:\\Zotero\\storage\\beside.pdf:application/pdf",
    ],
)
def test_an_attached_pdf_is_used(desk, file):
    desk.write("export/files/1/Owl calls.pdf", owl_pdf())
    desk.write("export/beside.pdf", owl_pdf())
    desk.write("export/a.bib", f"@misc{{k, title = {{Owl Calls at Dusk}}, file = {{{file}}}}}")
    desk.run("add", "export/a.bib")
    assert scans(desk)[0]["made"]["read"] == "whole"


def test_every_entry_of_a_faulty_export_is_accounted_for(desk):
    entries = [
        "@misc{k, title={One}, abstract={A.}}",
        "@misc{k, title={Two}, abstract={B.}}",
        "@misc{c, title={Three}}",
    ]
    desk.write("a.bib", "\n".join([*entries, "@misc{d, title={Four"]))
    desk.write("a.ris", "TY  - JOUR\nTI  - Five\n")
    result = desk.run("add", "a.bib", "a.ris", "gone.pdf", code=1)
    assert "6 papers: 2 added, 4 refused." in result.stdout
    assert all(place in result.stderr for place in ("a.bib:3", "a.bib:4", "a.ris:1", "gone.pdf: there is no such"))


def test_an_exports_wrong_id_does_not_bring_another_paper(desk, services):
    services.publish("2606.00001")
    desk.write("a.bib", "@misc{k, title={Bat Flight}, author={Cy Pip}, eprint={2606.00001}, abstract={Bats fly.}}")
    assert 'arXiv says that it is "Owl Calls at Dusk"' in desk.run("add", "a.bib").stdout
    assert scans(desk)[0]["paper"] == {"title": "Bat Flight", "authors": ["Cy Pip"]}


@pytest.mark.parametrize(
    ("entry", "is_its_own"),
    [
        ("title={Bat Flight}, author={Ann Tawny}, abstract={Bats fly.}", False),
        ("title={Bats of Old Barns}, author={Ann Tawny}, file={a.pdf}", False),
        ("title={Bats of Old Woods and Barns}, author={Cy Pip}, abstract={Bats fly.}", False),
        ("title={Comment on Owls of Old Woods}, author={Cy Pip}, file={a.pdf}", False),
        ("title={Owls of Olde Woods}", True),
        ("title={Owls of Old Woods: A Survey}, author={The Owl Team}", True),
        ("title={Old Woods}, author={Tawny, A.}", True),
        ("title={Where Strix Lives}, author={Ann Tawny}, abstract={Owls prefer old woods to new.}", True),
        ("title={Where Strix Lives}, author={Ann Tawny}, journal={bioRxiv}", True),
    ],
)
def test_an_entry_takes_its_dois_details_only_if_it_is_that_paper(desk, services, entry, is_its_own):
    services.works[DOI] = WORK
    desk.write("a.pdf", owl_pdf())
    said = desk.run("add", desk.write("a.bib", f"@article{{k, doi={{{DOI}}}, {entry}}}")).stdout
    paper = scans(desk)[0]["paper"]
    assert (paper["title"] == "Owls of Old Woods", "doi" in paper, "left out" not in said) == (is_its_own,) * 3


@pytest.mark.parametrize(
    "text",
    [
        "2606.00001\n; 2606.00002\n/* 2606.00002\n2606.00002 */",
        f"1. Tea. 2026.\n\nWillow Tea.\n\nComment in\n    Birds. doi: {DOI}.\n\nDOI: 10.1234/tea.1\nPMID: 30000001\n",
    ],
)
def test_a_paper_that_a_list_only_remarks_on_is_not_added(desk, services, text):
    services.publish("2606.00001")
    services.articles.append(article())
    assert "1 paper: 1 added." in desk.run("add", desk.write("a.txt", text)).stdout


def test_an_exports_stand_in_for_an_abstract_is_none(desk):
    table = desk.write("a.csv", f"Title,DOI,Abstract\nOwls,{DOI},[No abstract available]\n")
    assert "neither full text nor an abstract" in desk.run("add", table, code=1).stderr


def test_held_and_excluded_papers_are_passed_over_before_any_download(desk, services):
    services.publish("2606.00001")
    services.publish("2606.00002", "Bats at Noon")
    desk.add_scan("mine", "Owl calls at dusk", paper={"authors": ["A. Tawny"]})
    desk.configure("exclude: [Bats at Noon]")
    assert "2 papers: 1 excluded, 1 held." in desk.run("add", "2606.00001", "2606.00002").stdout
    assert services.downloads() == []


def test_again_never_replaces_an_audit_with_less_but_brings_a_retraction(desk, services):
    services.works[DOI] = WORK | {"updated-by": [{"type": "retraction"}]}
    claims = [{"claim": "Owls prefer old woods.", "supported": "weak"}]
    mine = desk.add_scan("mine", "Owls of Old Woods", paper={"authors": ["Ann Tawny"], "doi": DOI}, claims=claims)
    assert "Its scan was kept" in desk.run("add", mine, "--again").stdout
    assert [(scan["claims"], scan["paper"]["status"]) for scan in scans(desk)] == [(claims, "retracted")]
