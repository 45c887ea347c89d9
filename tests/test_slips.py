"""Ordinary slips that must not pass in silence."""

import json

import pytest
from conftest import LONERS, NOW


@pytest.fixture
def story(desk):
    desk.add_samples(LONERS[0])
    desk.build()
    return desk.stories()[0]


def test_exclude_reaches_a_paper_whose_id_is_only_on_its_duplicate(desk):
    desk.add_scan("a", "Owls at Dusk")
    desk.add_scan("b", "Owls at Dusk", paper={"arxiv_id": "2501.00001"})
    desk.add_scan("c", "Bats at Dawn")
    desk.configure("exclude: ['2501.00001']")
    assert "no paper's" not in desk.build().output
    assert desk.files_saying("Owls at Dusk") == []
    assert desk.files_saying("Bats at Dawn")


@pytest.mark.parametrize(
    ("scan", "code", "message"),
    [
        ({"paper": {"title": "Owls", "claims": []}}, 1, 'paper.claims belongs beside "paper"'),
        ({"paper": {"title": "Owls", "paper_type": "survey"}}, 0, 'paper.paper_type belongs beside "paper"'),
        ({"year": 2025}, 0, 'year is not read where it is. Move it inside "paper"'),
        ({"checklist": {"a": {"b": {"applicable": False, "answer": False}}}}, 1, 'must be spelt "applies"'),
        ({"red_flags": [{"flag": "Tiny", "description": "Two owls."}]}, 0, 'Did you mean "detail"?'),
    ],
)
def test_a_key_in_the_wrong_place_or_under_another_name_is_named(desk, scan, code, message):
    desk.add_scan("sound", "Bats at Dawn")
    desk.write("scans/slip/scan.json", json.dumps({"paper": {"title": "Owls"}} | scan))
    assert message in desk.run("check", code=code).output


def test_none_is_not_a_red_flag(desk):
    desk.add_scan("a", "Owls at Dusk", key_findings="Owls call.", red_flags="None")
    desk.build()
    assert "None" not in desk.stories()[0].read_text(encoding="utf-8")


def test_an_organisation_and_a_publishers_doi_address_are_read_as_meant(desk):
    name = "Centers for Disease Control and Prevention"
    desk.add_scan("a", "Owls", paper={"authors": [name], "doi": "https://dl.acm.org/doi/10.1145/3597503.3639187"})
    desk.build()
    assert desk.files_saying(f"{{{{{name}}}}}")
    assert desk.files_saying("https://doi.org/10.1145/3597503.3639187")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("content/pages/team.md", "# Team\n<<<<<<< HEAD\nAda\n=======\nBo\n>>>>>>> main\n", "team.md:2: holds a git"),
        ("content/pages/people/ada.md", "# Ada\n", "is not read in a subfolder"),
        ("Broadsheet.yaml", "review: true\n", "Rename it broadsheet.yaml"),
    ],
)
def test_a_file_that_would_be_misread_or_passed_over_stops_the_build(desk, name, text, message):
    desk.add_samples(LONERS[0])
    if name.startswith("B") and desk.write(name, text).with_name(name.lower()).exists():
        pytest.skip("This disk does not tell capitals from small letters.")
    desk.write(name, text)
    assert message in desk.build(code=1).output


def test_a_reason_is_not_cut_at_a_number_sign(desk, story):
    desk.add_front_matter(story, "withdrawn: Table # 2 was misread")
    assert 'withdrawn is cut short at "#"' in desk.build(code=1).output


@pytest.mark.parametrize(("day", "when"), [("2062-07-01", "in the future"), ("2025-07-01", "before the story")])
def test_a_correction_with_a_mistyped_year_is_pointed_out(desk, story, day, when):
    desk.add_front_matter(story, f"corrections: [{{date: {day}, note: Mended.}}]")
    assert f"dated {day}, which is {when}" in desk.build(now=NOW).output


def test_a_draft_cannot_be_withdrawn(desk):
    desk.add_samples(LONERS[0])
    desk.configure("review: true")
    desk.build()
    desk.add_front_matter(desk.drafts()[0], "reviewed_by: Ada\nwithdrawn: Wrong paper")
    assert "cannot be withdrawn" in desk.build(code=1).output
    assert desk.stories() == []


def test_check_names_an_editors_links_that_lead_nowhere(desk, story):
    desk.write("templates/assets/my chart.png", b"")
    links = "![a](fig.png) [b](www.example.org) [c](/about/#top) [d](https://example.org) ![e](</assets/my chart.png>)"
    story.write_text(f"{story.read_text(encoding='utf-8')}\n{links}\n", encoding="utf-8")
    output = desk.run("check").output
    assert [target for target in ("fig.png", "www.example.org") if f'links to "{target}"' not in output] == []
    assert output.count("links to") == 2


@pytest.mark.parametrize(
    ("name", "text", "code", "message"),
    [
        ("withdrawn.html", "{{ nope }}", 1, "withdrawn.html:1: 'nope' is undefined"),
        ("stroy.html", "", 0, 'is not used. Did you mean "story.html"?'),
        ("scan-prompt.txt", "\n", 1, "scan-prompt.txt: is empty"),
        ("scan_prompt.txt", "Audit it.", 0, "A prompt is named prompt.txt or scan-prompt.txt"),
        ("parts/footer.html", "<p>\n<!-- later", 0, "footer.html:2: has a comment that never ends"),
        ("lab.css", "", 0, "Stylesheets go in templates/styles/"),
        ("story.html", '{% extends "default/story.html" %}{% block bylin %}{% endblock %}', 0, 'mean "byline"?'),
    ],
)
def test_check_finds_a_template_that_would_fail_later_or_do_nothing(desk, story, name, text, code, message):
    desk.write(f"templates/{name}", text)
    assert message in desk.run("check", code=code).output


def test_an_addition_to_the_head_reaches_every_page(desk):
    desk.add_samples(LONERS[0])
    head = '{% block head %}<link rel="me" href="{{ url("/about/") }}">{% endblock %}'
    desk.write("templates/base.html", '{% extends "default/base.html" %}' + head)
    desk.build("--base-url", "https://example.org/paper/index.html")
    pages = list(desk.site.rglob("*.html"))
    assert len(desk.files_saying('rel="me"')) == len(pages) > 10
    assert desk.files_saying("//about/") == desk.files_saying("index.html/") == []


@pytest.mark.parametrize("folders", ["scnas", "[scans, scnas]"])
def test_a_strict_build_fails_on_a_scan_folder_that_it_cannot_open(desk, story, folders):
    desk.configure(f"scans: {folders}")
    assert "scnas" in desk.build().stderr
    assert "scnas" in desk.build("--strict", code=1).stderr
