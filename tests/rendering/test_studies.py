"""A study is appraised as its field would: its design first, and then the checks that matter for it."""

import io

import pytest
from PIL import Image
from support.rendered import (
    ABSTRACT_ONLY,
    BASE,
    add_story,
    checklist,
    of_class,
    page,
    paper_page,
    render,
    scan,
    text,
    texts,
)

from generator.scans.questions import known_questions

ROWS = "//table/tbody//th"
TRIAL = ["Control group", "Randomisation described", "Blinding described", "Pre-registered", "Drop-outs reported"]
STUDY = {"design": "single-arm trial", "population": "adults with gout", "size": "36 patients"}
CLAIM = {"claim": "Gout eases.", "supported": "weak", "quote": "it eased", "section": "Results"}


def story_of(desk, without=(), headline="Gout eases", **fields):
    answers = {question: question != "control_group" for question in known_questions() if question not in without}
    data = scan("Gout", claims=[CLAIM], checklist=checklist(**answers), **fields)
    path = add_story(desk, "gout", f"# {headline}\n\nIt does. [@lee claims.0]\n", scans={"lee": data})
    render(desk)
    return page(desk, path)


@pytest.mark.parametrize(
    ("fields", "opening"),
    [
        ({"study": STUDY, "methodology_tags": ["observational"]}, TRIAL),
        ({"methodology_tags": ["qualitative", "rct"]}, TRIAL),
        ({"study": {"design": "Retrospective cohort"}}, ["Control group", "Confounders allowed for"]),
        ({"study": {"design": "meta-analysis of randomised trials"}}, ["Systematic search"]),
        ({"methodology_tags": ["benchmark-eval"]}, ["Code released"]),
        ({}, ["Code released"]),
    ],
)
def test_the_evidence_table_opens_with_what_matters_for_the_design(desk, fields, opening):
    assert texts(story_of(desk, **fields), ROWS)[: len(opening)] == opening


def test_an_older_checklist_gives_its_nearest_question(desk):
    rows = texts(story_of(desk, without=["control_group"], methodology_tags=["rct"]), ROWS)
    assert rows[:5] == ["Control group or baseline", *TRIAL[1:]]
    assert "Funder independent" in rows


def test_what_was_studied_comes_before_any_rating_and_counts_stay_in_the_table(desk):
    story = story_of(desk, study=STUDY)
    said = "Single-arm trial · Studied: adults with gout · Size: 36 patients · Compared with: no control group"
    assert texts(story, f"//{of_class('study')} | //{of_class('verdict')}") == [said, "Weak evidence"]
    assert said in text(paper_page(desk))
    assert "Single-arm trial · 36 patients · no control group" in text(page(desk, "sections/agents"))
    count = texts(story, "//tfoot//td")[0]
    assert text(story).count(count) == 1
    assert [name for name in desk.files_saying(count) if not name.startswith("papers/")] == [
        "editions/2026-06-29/gout/index.html"
    ]


def test_pages_link_each_id_and_place_a_quotation_by_its_section(desk):
    story = story_of(desk, paper={"pmid": "29778325", "pmcid": "PMC5976950"})
    for tree in (story, paper_page(desk)):
        links = set(tree.xpath("//@href"))
        assert {"https://pubmed.ncbi.nlm.nih.gov/29778325", "https://pmc.ncbi.nlm.nih.gov/articles/PMC5976950"} < links
        assert texts(tree, f"//{of_class('excerpt')}") == ["it eased The paper, under Results"]


def picture_of(desk, tree):
    [address] = tree.xpath('//meta[@property="og:image"]/@content')
    return (desk.site / address.removeprefix(BASE)).read_bytes()


@pytest.mark.parametrize("title", ["Łódź Owl Weekly", "猫头鹰周报"])
def test_a_shared_picture_differs_with_the_label_and_the_newspapers_name(desk, title):
    moths = add_story(desk, "moths", "# Moths\n\nThey fly.\n", scans={"wu": ABSTRACT_ONLY}, position=2)
    trees = [story_of(desk), page(desk, moths), page(desk, "")]
    pictures = [picture_of(desk, tree) for tree in trees]
    desk.configure(f"title: {title}\n")
    pictures.append(picture_of(desk, story_of(desk)))
    assert len(set(pictures)) == 4
    assert {Image.open(io.BytesIO(picture)).size for picture in pictures} == {(1200, 630)}
