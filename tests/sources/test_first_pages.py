"""A PDF is the paper that its first page shows, never one that it cites, and its abstract is the abstract alone."""

import pytest
from support.owl_audits import REPLY, scans
from support.services import ABSTRACT, RESULTS, owl_pdf, pdf

from generator.sources.abstracts import abstract_in
from generator.sources.pdf import read_pdf
from generator.sources.text import PaperText
from generator.sources.title_page import read_title_page

pytestmark = pytest.mark.usefixtures("services")

OWN, OTHER = "10.5555/journal.fone.0124411", "10.5555/jfm.2024.118"
OWLS, BEES = "Owl Calls at Dusk", "Hedge cutting and wild bees on lowland farms"


def work(title, family, **more):
    return {"title": [title], "author": [{"given": "A.", "family": family}] if family else []} | more


def added(desk, *args, **options):
    said = desk.run("add", desk.write("a.pdf", owl_pdf(*args, **options))).stdout
    return scans(desk)[0]["paper"], said


@pytest.mark.parametrize("has_own", [True, False])
@pytest.mark.parametrize(
    ("title", "first"),
    [
        ("No Sign That Rare Cutting Helps Bees", f"Arising from M. Lindqvist, {BEES},\nhttps://doi.org/{OTHER}"),
        ("No Sign That Rare Cutting Helps Bees", f"{BEES}\nMara Lindqvist\nDOI: {OTHER}"),
        ("Bees Revisited", f"Arising from\n{BEES}\nMara Lindqvist\nDOI: {OTHER}"),
        (f"Comment on “{BEES}”", f"Mara Lindqvist, doi:{OTHER}"),
        (f"Correction to: {BEES}", f"Mara Lindqvist\nhttps://doi.org/{OTHER}"),
        (f"{BEES}: a reply", f"We answer Mara Lindqvist (doi:{OTHER})."),
        (BEES, f"To the Editor: Lindqvist et al. counted bees (doi:{OTHER})."),
    ],
)
def test_a_comment_is_not_the_paper_that_it_disputes(desk, services, title, first, has_own):
    services.works = {OTHER: work(BEES, "Lindqvist"), OWN: work(title, "Tawny")}
    paper, said = added(desk, title, first=first + f"\nField ONE (2025). https://doi.org/{OWN}" * has_own)
    assert (paper["title"], paper.get("doi")) == (title, OWN if has_own else None)
    assert ("Its id is in doubt" in said) != has_own


def test_a_sequel_is_not_the_paper_that_it_follows(desk, services):
    services.works[OTHER] = work(OWLS, "Tawny")
    paper, _ = added(desk, f"{OWLS}: Five Years On", first=f"This follows our first study, doi:{OTHER}")
    assert paper == {"title": f"{OWLS}: Five Years On"}


def test_a_chapter_is_not_its_book(desk, services):
    services.works = {"10.5555/978-1": work("Advances in Ecology", ""), "10.5555/978-1_5": work(OWLS, "Tawny")}
    first = "Advances in Ecology\nBook DOI: 10.5555/978-1\nData: 10.5555/d.1, 10.5555/d.2\nChapter DOI: 10.5555/978-1_5"
    paper, _ = added(desk, first=first, metadata={"Subject": "doi:10.5555/978-1"})
    assert paper == {"title": OWLS, "authors": ["A. Tawny"], "doi": "10.5555/978-1_5"}


@pytest.mark.parametrize(
    ("title", "first"),
    [
        (f"{OWLS}: A Field Study", ""),
        ("Owl Calls", ""),
        (f"RETRACTED ARTICLE: {OWLS}", ""),
        ("The Journal of Field Methods", OWLS),
        ("Original Article", OWLS),
        ("University of the Woods Research Portal", f"{OWLS}\nPublished in 2025\n{OWLS}"),
    ],
)
def test_a_paper_is_known_under_a_subtitle_a_masthead_or_a_cover(desk, services, title, first):
    services.works[OWN] = work(OWLS, "Tawny", **{"container-title": ["Journal of Field Methods"]})
    assert added(desk, title, first=f"{first}\nDOI: {OWN}")[0]["doi"] == OWN


@pytest.mark.parametrize("cut", [3, 7, 8, 12, 15, 16, 21, 25])
def test_a_doi_that_is_broken_across_lines_brings_its_retraction(desk, services, cut):
    services.works[OWN] = work(OWLS, "Tawny", **{"updated-by": [{"type": "retraction"}]})
    paper, _ = added(desk, first=f"Citation: Field ONE 10(4). doi:{OWN[:cut]}\n{OWN[cut:]}")
    assert (paper["doi"], paper["status"]) == (OWN, "retracted")


@pytest.mark.parametrize(
    ("first", "doi"),
    [
        (f"DOI: {OWN}\n2025 Field Society", OWN),
        (f"Digital Object Identifier {OWN}", OWN),
        (f"Field ONE (2025). https://doi.org/{OWN[:16]}\n{OWN[16:]}", OWN),
        (f"https://doi.org/{OWN}\nOur data are at https://doi.org/10.5281/zenodo.1", OWN),
        ("Our recordings are available at\nhttps://doi.org/10.5281/zenodo.1", None),
        ("Dataset DOI: 10.5281/zenodo.1", None),
        (f"DOI: {OWN}\nDOI: {OTHER}", None),
    ],
)
def test_a_doi_that_no_service_knows_is_kept_if_it_is_the_papers_own(desk, first, doi):
    assert added(desk, first=first)[0].get("doi") == doi


def test_accents_go_on_their_letters():
    opened = read_pdf(
        owl_pdf("Schr¨odinger and Poincar´e", first="Franc¸ois Pe˜na, Universit`a, Alzheimer´s `a` ´Etude")
    )
    assert opened.largest_print == "Schrödinger and Poincaré"
    assert "François Peña, Università, Alzheimer´s `a` Étude" in opened.text.pages[0]


@pytest.mark.parametrize("authors", ["Tawny Ann; Noctule Bo", "Ann Tawny, Bo Noctule"])
@pytest.mark.parametrize("title", ["Owl Calls", "Calls at Dusk", "OwlCalls.dvi"])
def test_the_page_outranks_the_metadata(title, authors):
    record = read_title_page(read_pdf(owl_pdf(metadata={"Title": title, "Author": authors})), "")
    assert (record.title, record.authors) == (OWLS, ("Ann Tawny", "Bo Noctule"))


def test_a_reply_that_the_page_bears_out_outranks_the_metadata(desk):
    metadata = {"Title": "Owl Calls", "Author": "Tawny, Bo; Noctule, Ann"}
    desk.write("a.pdf", pdf(f"{OWLS}\nAnn Tawny and Bo Noctule\n{ABSTRACT}", RESULTS, metadata=metadata))
    desk.run("add", "a.pdf", "--reply", desk.write("reply.txt", REPLY))
    assert scans(desk)[0]["paper"] == {"title": OWLS, "authors": ["Ann Tawny", "Bo Noctule"]}


@pytest.mark.parametrize(
    "notice",
    [
        "The Journal of Owls\nDownloaded from owls.example on May 1, 2025. For personal use only.",
        "No other uses without permission.",
        "This content is subject to the society's licence.",
        "To order reprints, call the sales desk.",
        "Published by the owls' own society.",
        "From the Department of Birds, Wood University. Address reprint requests to Dr. Tawny at the wood.",
        "The authors’ affiliations are listed in the Appendix.",
        "J Owl Res 2025;12:1-9. It is an open access article.",
        "Received 3 May 2025; accepted 9 June 2025.",
        "This is an open-access article that anyone may share.",
        "Write to the first author at ann@example.org.",
        "Ann Tawny, M.D., and Bo Noctule, Ph.D.",
    ],
)
def test_a_publishers_notice_is_no_part_of_the_abstract(notice):
    assert abstract_in(PaperText((f"Abstract\n{ABSTRACT}\n{notice}",))) == ABSTRACT
    assert abstract_in(PaperText((f"ABSTRACT\n{OWLS}\nAnn Tawny, M.D., and Bo Noctule, M.D.\n{notice}",))) == ""


def test_a_running_foot_ends_the_abstract():
    foot = "Members may print one copy of this for their own shelves."
    assert abstract_in(read_pdf(pdf(f"Abstract\n{ABSTRACT}\n{foot}", *[f"{RESULTS}\n{foot}"] * 2)).text) == ABSTRACT


def test_an_abstract_in_parts_is_found_before_its_heading():
    parts = f"BACKGROUND\n{ABSTRACT}\nCONCLUSIONS\nOwls like cloud."
    page = f"Address reprint requests to Dr. Tawny.\n{parts}\nABSTRACT\n{OWLS}\nNo other uses without permission."
    assert abstract_in(PaperText((page,))) == parts.replace("\n", " ")


def test_a_power_in_a_pdf_keeps_its_value(desk):
    abstract = f"We counted 106 owls and 10^{{6}} moths in 2019^{{12}}, at 2.5^{{-3}} lux from 10-12 May. {ABSTRACT}"
    desk.run("add", desk.write("a.pdf", pdf(f"Ann Tawny\nAbstract\n{abstract}", RESULTS, title="Moths by the 10^{6}")))
    [scan] = scans(desk)
    assert scan["paper"]["title"] == "Moths by the 10⁶"
    assert scan["abstract"].startswith("We counted 106 owls and 10⁶ moths in 2019¹², at 2.5⁻³ lux from 10-12 May.")


def test_a_pdf_that_is_headed_as_retracted_is_retracted(desk):
    paper, _ = added(desk, f"RETRACTED ARTICLE: {OWLS}")
    assert (paper["title"], paper["status"]) == (OWLS, "retracted")


def test_a_comment_that_is_exported_with_the_doi_of_its_subject_does_not_become_it(desk, services):
    title = f"{BEES} in the east of England over twelve summers of drought and flood"
    services.works[OTHER] = work(title, "Lindqvist", abstract="Cutting helps.")
    desk.run(
        "add",
        desk.write(
            "a.bib",
            f"@article{{a, title={{Comment on {title}}}, author={{Ann Tawny}}, doi={{{OTHER}}}, abstract={{No.}}}}",
        ),
    )
    assert [(scan["abstract"], "doi" in scan["paper"]) for scan in scans(desk)] == [("No.", False)]
