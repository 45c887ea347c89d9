"""Paper pages, the list of papers, the search index and trends."""

import json
import re

import pytest
from support.desk import REPOSITORY, title_of
from support.rendered import (
    add_story,
    checklist,
    index_records,
    of_class,
    page,
    paper_page,
    parse,
    render,
    sample,
    scan,
    text,
    texts,
)

from generator.rendering.data.bibtex import bibtex
from generator.rendering.pages.trends import Rate
from generator.rendering.shared.wording import gist, rating_words
from generator.scans.read import read_scan

REAL = REPOSITORY.parent / "shared" / "scans" / "real"
WASP = "wasp-benchmarking-web-2025"


def test_a_papers_page_holds_its_whole_audit(desk):
    desk.add_samples(WASP)
    render(desk)
    data, shown = sample(WASP), text(paper_page(desk))
    expected = [
        *(title_of(WASP), data["key_findings"], "27 of 46 applicable checks met", "a language model’s reading"),
        *(f"{c['claim']} {rating_words(c['supported'])} {c['evidence']}" for c in data["claims"]),
        *(flag[part] for flag in data["red_flags"] for part in ("flag", "detail")),
        *(check["justification"] for group in data["checklist"].values() for check in group.values()),
        *(work[part] for work in data["cited_papers"] for part in ("title", "relevance")),
    ]
    assert [wanted for wanted in expected if wanted not in shown] == []


@pytest.mark.skipif(not REAL.is_dir(), reason="the real scans are not beside this repository")
def test_the_real_scans_show_their_scores(desk):
    desk.build("--scans", REAL)
    scores = {texts(parse(file), f"//{of_class('score')}")[0] for file in desk.site.glob("papers/*/index.html")}
    assert scores == {"20 of 46 applicable checks met", "12 of 51 applicable checks met"}


def test_a_scan_with_only_a_title_has_a_page_with_no_empty_parts(desk):
    desk.write("scans/a/scan.json", '{"paper": {"title": "Bare"}}')
    render(desk)
    assert texts(paper_page(desk), "//main//h2") == ["About this page", "BibTeX"]
    assert "Not audited" in text(paper_page(desk))
    assert "None" not in text(paper_page(desk)) + text(page(desk, "papers"))


def test_papers_link_to_what_they_cite_to_who_cites_them_and_to_their_story(desk):
    cited = [{"title": "OLD work!"}, {"title": "Elsewhere", "arxiv_id": "2001.00001"}, {"title": "New work"}]
    desk.add_scan("new", "New work", cited_papers=cited)
    add_story(desk, "old", scans={"lee": scan("Old work")})
    render(desk)
    held, elsewhere = paper_page(desk, "new").xpath('//section[h2="References"]//@href')
    assert re.fullmatch(r"../../papers/old-work-\w{6}/", held)
    assert elsewhere == "https://arxiv.org/abs/2001.00001"
    assert texts(paper_page(desk, "old"), '//section[starts-with(h2, "Cited in")]//a') == ["New work"]
    assert texts(paper_page(desk, "old"), '//section[h2="Our story"]//a') == ["Headline of old"]


def test_no_key_of_the_format_reaches_a_reader(desk):
    desk.add_samples()
    unknown = {"new_group": {"brand_new_question": {"applies": True, "answer": True}}}
    desk.add_scan("x", "Odd", checklist=unknown, methodology_tags=["field_study"])
    desk.build()
    scans = [json.loads(path.read_bytes()) for path in desk.root.glob("scans/*/scan.json")]
    keys = {key for data in scans for key in re.findall(r'"(\w+_\w+)":', json.dumps(data))} | {"field_study"}
    for file in desk.site.rglob("*.html"):
        assert not keys & set(re.findall(r"\w+", text(parse(file)))), file
    assert "Brand new question" in text(page(desk, "trends"))


def test_bibtex_is_ready_to_paste(desk):
    authors = ["Ludwig van Beethoven", "Centre for Cats and Dogs", "Martin King, Jr.", "et al."]
    about = {"authors": authors, "arxiv_id": "2601.00001", "venue": "R&D Days", "doi": "10.1145/a_b"}
    paper = read_scan(desk.add_scan("x", "The 50% {fix} for C#", paper=about)).paper
    assert bibtex(paper).splitlines() == [
        f"@misc{{vanbeethoven202650{paper.slug[-6:]},",
        r"  title = {{The 50\% {\textbraceleft}fix{\textbraceright} for C\#}},",
        "  author = {van Beethoven, Ludwig and {Centre for Cats and Dogs} and King, Jr., Martin and others},",
        "  year = {2026},",
        r"  howpublished = {R\&D Days},",
        "  eprint = {2601.00001},",
        "  archivePrefix = {arXiv},",
        "  doi = {10.1145/a_b},",
        "  url = {https://arxiv.org/abs/2601.00001},",
        "}",
    ]


def test_the_library_lists_every_paper_once_on_pages_that_stay_small(desk):
    for number in range(120):
        about = {"authors": ["A " + "b" * 200] * 20, "venue": "v" * 900}
        long = {"key_findings": "word " * 2000, "methodology_tags": [f"method {number}"]}
        desk.add_scan(f"s{number}", f"Paper {number} " + "long " * 190, paper=about, **long)
    render(desk)
    files = [desk.site / "papers" / part / "index.html" for part in ("", "page/2", "page/3")]
    titles = [title for file in files for title in texts(parse(file), "//*[@data-unfiltered]//h2")]
    assert sorted(int(title.split()[1]) for title in titles) == list(range(120))
    assert max(file.stat().st_size for file in files) < 200_000
    assert parse(files[1]).xpath("//a[@rel]/@href") == ["../../../papers/", "../../../papers/page/3/"]


def test_the_index_holds_every_author_and_the_whole_findings(desk):
    authors = [f"Given Family{number}" for number in range(40)]
    desk.add_scan("x", "Crowded", paper={"authors": authors}, key_findings="word " * 300 + "last")
    render(desk)
    [record] = index_records(desk)
    assert all(name in f"{record['credit']} {record['names']}" for name in authors)
    assert record["text"].endswith("last")


def test_trends_count_only_the_papers_to_which_a_check_applies(desk):
    for number, (year, met) in enumerate([(2025, True), (2026, True), (2026, False), (2026, None)]):
        desk.add_scan(f"s{number}", f"P{number}", paper={"year": year}, checklist=checklist(code_released=met))
    desk.add_scan("bare", "Not audited")
    render(desk)
    assert [texts(row, "*") for row in page(desk, "trends").xpath("//tbody/tr")] == [
        ["Code released", "67%", "2 of 3"],
        ["2025", "100%", "1 of 1"],
        ["2026", "50%", "1 of 2"],
        ["Code released", "67%", "2 of 3"],
    ]


def test_the_years_of_trends_add_up_and_leave_out_scans_made_by_rules(desk):
    for year in (None, *range(2019, 2027)):
        desk.add_scan(f"s{year}", f"P{year}", paper={"year": year}, checklist=checklist(code_released=True))
    desk.add_scan("rules", "By rules", made={"by": "rules"}, checklist=checklist(code_released=False))
    render(desk)
    rows = [texts(row, "*")[::2] for row in page(desk, "trends").xpath("//tbody/tr")]
    years = [[str(year), "1 of 1"] for year in range(2022, 2027)]
    assert rows[:-1] == [["Code released", "9 of 9"], ["Earlier", "3 of 3"], *years, ["Undated", "1 of 1"]]


def test_a_share_is_never_rounded_to_none_or_all():
    assert [Rate("", met, 1000).percent for met in (0, 1, 125, 999, 1000)] == [0, 1, 13, 99, 100]


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("Short enough.", "Short enough."),
        ("It helps a lot. But only on one task.", "It helps a lot."),
        ("It helps, though only on one task. More follows here.", "It helps, though only on one task."),
        ("See Li et al. Table 3 says so. More follows here.", "See Li et al. Table 3 says so."),
        ("By Wojciech M. Czarnecki, at last. More follows here.", "By Wojciech M. Czarnecki, at last."),
        ("word " * 30, "word " * 7 + "word…"),
    ],
)
def test_a_summary_is_cut_between_sentences_where_it_can_be(given, expected):
    assert gist(given, 20) == expected
