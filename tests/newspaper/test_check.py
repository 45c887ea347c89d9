"""`check` and `build` name what an editor has mistyped or misplaced."""

import pytest
from support.desk import LONERS, NOW


@pytest.fixture
def story(desk):
    desk.add_samples(LONERS[0])
    desk.build()
    return desk.stories()[0]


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


def test_a_corrected_story_whose_mended_scan_has_gone_is_named(desk, story):
    desk.add_front_matter(story, "corrections:\n  - date: 2026-06-29\n    note: A figure was wrong.")
    assert "has no scan" not in desk.build().stderr
    (desk.root / "scans" / LONERS[0] / "scan.json").unlink()
    assert "Put the mended scan back" in desk.build().stderr
