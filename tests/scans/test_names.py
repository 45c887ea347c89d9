"""Authors, ids and venues in the forms that scans give them."""

import pytest

from generator.rendering.data.bibtex import bibtex
from generator.scans.identifiers import DOI, Id, parse_arxiv_id, parse_doi
from generator.scans.read import read_scan
from generator.scans.values import parse_venue


@pytest.fixture
def read(desk):
    return lambda authors: read_scan(desk.add_scan("one", "Owl Calls", paper={"authors": authors})).paper


@pytest.mark.parametrize(
    ("given", "name", "surname"),
    [
        ("Jason Wei", "Jason Wei", "Wei"),
        ("Wei, J.", "J. Wei", "Wei"),
        ("Wei, Jason", "Jason Wei", "Wei"),
        ("Wei J", "Wei J", "Wei"),
        ("F. Pierucci", "F. Pierucci", "Pierucci"),
        ("Feiyang (Amber) Xu", "Feiyang (Amber) Xu", "Xu"),
        ("Jan van der Berg", "Jan van der Berg", "van der Berg"),
        ("van der Berg, Jan Willem", "Jan Willem van der Berg", "van der Berg"),
        ("García Márquez, Gabriel J.", "Gabriel J. García Márquez", "García Márquez"),
        ("Di Wang", "Di Wang", "Wang"),
        ("Qingyao Ai", "Qingyao Ai", "Ai"),
        ("Ann Smith-Jones*", "Ann Smith-Jones*", "Smith-Jones"),
        ("Ann Smith¹", "Ann Smith¹", "Smith"),
        ("Sam Smith, Jr.", "Sam Smith, Jr.", "Smith"),
        ("Ann Smith, PhD", "Ann Smith", "Smith"),
        ("Ingrid Halvorsen, MD, PhD", "Ingrid Halvorsen", "Halvorsen"),
        ("Ingrid Halvorsen MD PhD FRCP", "Ingrid Halvorsen", "Halvorsen"),
        ("Prof. Dr. Tom J. Baird, M.D., M.P.H.", "Tom J. Baird", "Baird"),
        ("Prof. Dr. rer. nat. Hans Weber", "Hans Weber", "Weber"),
        ("Smith, M.D.", "M.D. Smith", "Smith"),
        ("Björn Åström, MD", "Björn Åström", "Åström"),
        ("Jan van der Berg, MD", "Jan van der Berg", "van der Berg"),
        ("Wei LI", "Wei LI", "LI"),
        ("WANG Xiaoming", "WANG Xiaoming", "WANG"),
        ("LI Wei", "LI Wei", "LI"),
        ("Lucía ORTEGA SALCEDO", "Lucía ORTEGA SALCEDO", "ORTEGA SALCEDO"),
        ("LA Smith", "LA Smith", "Smith"),
        ("ANN SMITH", "ANN SMITH", "SMITH"),
        ("Yann Le Cun", "Yann Le Cun", "Le Cun"),
        ("Asma Ben Abacha", "Asma Ben Abacha", "Ben Abacha"),
        ("Ben Smith", "Ben Smith", "Smith"),
        ("Jane DOE", "Jane DOE", "DOE"),
        ("Smith MD", "Smith MD", "Smith"),
        ("Okafor AE", "Okafor AE", "Okafor"),
        ("Okafor A. E.", "Okafor A. E.", "Okafor"),
        ("de la Rosa JP", "de la Rosa JP", "de la Rosa"),
        ("García Márquez G", "García Márquez G", "García Márquez"),
        ("Sam Smith III", "Sam Smith III", "Smith"),
        ("Ann Smith1,2", "Ann Smith", "Smith"),
        ("Ren\\'ee M{\\\"u}llner", "Renée Müllner", "Müllner"),
        ("for the VELO-AF Investigators", "VELO-AF Investigators", "VELO-AF Investigators"),
        ("Ann Smith (Leeds University, UK)", "Ann Smith (Leeds University, UK)", "Smith"),
        ("Мария Иванова", "Мария Иванова", "Иванова"),
        ("张伟", "张伟", "张伟"),
        ({"name": "Jason Wei", "authorId": "1"}, "Jason Wei", "Wei"),
        ({"given": "Gabriel", "family": "García Márquez"}, "Gabriel García Márquez", "García Márquez"),
    ],
)
def test_a_person_is_read_alone_or_in_company(read, given, name, surname):
    assert read([given]).authors == read([given, "Bo Two"]).authors[:1] == ((name, surname),)


def test_bibtex_keeps_each_family_name_whole(read):
    paper = read(
        ["Ortega Salcedo, Ana", "WANG Xiaoming", "Yann Le Cun", "Hal Daume III", "Sam Smith, Jr.", "Okafor AE"]
    )
    listed = "Ortega Salcedo, Ana; WANG, Xiaoming; Le Cun, Yann; Daume, III, Hal; Smith, Jr., Sam; Okafor, A. E."
    assert listed.replace(";", " and") in bibtex(paper)


@pytest.mark.parametrize(
    "name", ["Qwen Team", "DeepSeek-AI", "Google DeepMind", "Department of Health and Social Care", "Example, Inc."]
)
def test_an_organisation_stays_whole(read, name):
    assert read([name]).authors == ((name, name),)


@pytest.mark.parametrize(
    "authors",
    [
        "Ann One, Bo Two, Cy Three",
        "Ann One, Bo Two and Cy Three",
        "Ann One, Bo Two, & Cy Three",
        "Ann One; Bo Two; Cy Three",
        "One, Ann and Two, Bo and Three, Cy",
        "One, A., Two, B. C., & Three, C.-D.",
        "One A, Two BC, Three C",
        "One AE, Two IO, Three C",
        "Ann One, MD, Bo Two, PhD, MPH, and Dr. Cy Three, RN",
        "Ann One、Bo Two、Cy Three",
        "Ann One (Leeds, UK), Bo Two (Arts and Crafts), Cy Three",
        ["Ann One, Bo Two, Cy Three"],
        ["Ann One", None, "", "Bo Two", "and Cy Three"],
    ],
)
def test_a_line_of_names_is_split(read, authors):
    paper = read(authors)
    assert ([author.surname for author in paper.authors], paper.more_authors) == (["One", "Two", "Three"], False)


@pytest.mark.parametrize(
    "authors",
    [
        *[["Ann One", end] for end in ("et al.", "Et al", "others", "and 12 others", "12 more", "...")],
        *["Ann One et al.", "Ann One, et al.", "One, A., et al.", "Ann One and others"],
    ],
)
def test_et_al_is_not_a_person(read, authors):
    paper = read(authors)
    assert ([author.surname for author in paper.authors], paper.more_authors) == (["One"], True)


@pytest.mark.parametrize("authors", ["Unknown", ["N/A"], ["Not stated"]])
def test_unknown_is_not_a_person(read, authors):
    assert read(authors).authors == ()


@pytest.mark.parametrize(
    "text",
    [
        "2506.22316",
        "2506.22316v4",
        "arXiv:2506.22316",
        "arXiv: 2506.22316v2 [cs.CL]",
        "https://arxiv.org/abs/2506.22316v1",
        "http://www.arxiv.org/pdf/2506.22316.pdf",
        "arxiv.org/html/2506.22316v2#S3",
        "10.48550/arXiv.2506.22316",
        "https://doi.org/10.48550/arXiv.2506.22316",
    ],
)
def test_an_arxiv_id_is_read_from_any_of_its_spellings(text):
    assert parse_arxiv_id(text) == "2506.22316"


def test_an_old_arxiv_id_is_read():
    assert parse_arxiv_id("https://arxiv.org/abs/hep-th/9711200v3") == "hep-th/9711200"


@pytest.mark.parametrize(
    "text", ["2506", "2506.XXXXX", "0000.00000", "2506.223160", "２５０６.２２３１６", "https://example.org/2506.22316"]
)
def test_anything_else_is_no_arxiv_id(text):
    assert parse_arxiv_id(text) == ""


@pytest.mark.parametrize(
    "text",
    [
        "10.1109/TSE.2024.1",
        "10.1109/tse.2024.1.",
        "doi:10.1109/TSE.2024.1",
        "DOI: 10.1109/TSE.2024.1",
        "https://doi.org/10.1109/TSE.2024.1",
        "http://dx.doi.org/10.1109%2FTSE.2024.1",
    ],
)
def test_a_doi_is_read_from_any_of_its_spellings(text):
    assert parse_doi(text) == "10.1109/tse.2024.1"


@pytest.mark.parametrize(
    "text", ["XXXXXXX.XXXXXXX", "10.1145/nnnnnnn.nnnnnnn", "10.1145/0000000.0000000", "10.1145/1122445.1122456", "10.1"]
)
def test_a_placeholder_is_no_doi(text):
    assert parse_doi(text) == ""


def test_a_link_holds_nothing_of_a_doi_that_could_end_it():
    assert Id(DOI, parse_doi('10.1002/a"<b>#c?d')).url == "https://doi.org/10.1002/a%22%3Cb%3E%23c%3Fd"


@pytest.mark.parametrize(
    ("text", "venue"),
    [
        *[(text, "arXiv") for text in ("arxiv", "arXiv preprint", "arXiv.org", "arXiv (math.HO)", "Preprint (arXiv)")],
        *[(text, text) for text in ("NBER Working Paper / arXiv", "MSR '26", "IEEE (conference paper)", "Preprint")],
        *[(text, "") for text in ("Unknown (working paper)", "N/A", "-")],
    ],
)
def test_venues(text, venue):
    assert parse_venue(text) == venue


def test_a_year_and_a_page_may_be_written_with_a_point(desk):
    claims = [{"claim": "Owls call.", "page": 2.0}]
    scan = read_scan(desk.add_scan("one", "Owls", paper={"year": 2024.0}, claims=claims))
    assert (scan.paper.year, scan.claims[0].page, scan.warnings) == (2024, 2, ())


def test_the_colon_that_arxiv_lists_after_a_team_is_no_author(read):
    assert [author.name for author in read(["Larkspur", ":", "Ines Barrow"]).authors] == ["Larkspur", "Ines Barrow"]
