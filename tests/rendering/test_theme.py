"""A newspaper's own `templates/`."""

import re
from datetime import UTC, date, datetime

import pytest
from support.desk import LONERS, REPOSITORY, snapshot
from support.rendered import add_story, page, render, text, texts

from generator.base.settings import read_settings
from generator.rendering.render import Files
from generator.rendering.shared.site import Site
from generator.rendering.theme.files import Theme
from generator.stories.read import read_story
from generator.stories.subjects import Subjects


@pytest.fixture
def story(desk):
    return add_story(desk, "a")


def test_a_template_replaces_the_themes_file_of_that_name_only(desk, story):
    desk.write("templates/parts/footer.html", "<footer>Printed by {{ site.title }}</footer>")
    render(desk)
    assert texts(page(desk, story), "/html/body/footer") == ["Printed by Broadsheet"]
    assert texts(page(desk, story), "//h1") == ["Headline of a"]


def test_a_template_can_extend_the_one_that_it_replaces(desk, story):
    override = '{% extends "default/story.html" %}\r\n{% block byline %}<p>Our desk</p>{{ super() }}{% endblock %}'
    desk.write("templates/story.html", override.encode("utf-8-sig"))
    render(desk)
    assert "Our desk By the built-in writer" in text(page(desk, story)).replace("deskBy", "desk By")
    assert (desk.site / story / "index.html").read_text().startswith("<!doctype html>")


def test_styles_are_added_or_replaced_and_assets_are_copied(desk, story):
    desk.write("templates/styles/a-lab.css", ":root { --accent: teal; }")
    desk.write("templates/styles/print.css", "/* none */")
    desk.write("templates/assets/pictures/logo.png", b"\x89PNG\xff")
    for other in ("assets/.DS_Store", "assets/logo.png~", "prompt.txt"):
        desk.write(f"templates/{other}", "{% not jinja")
    render(desk)
    sheet = (desk.site / "assets/style.css").read_text()
    assert sheet.index("--accent: teal") > sheet.index("/* none */")
    assert "--accent: teal" in (desk.site / "assets/article.css").read_text()
    assert "--paper" in sheet
    assert "@media print" not in sheet
    assert (desk.site / "assets/pictures/logo.png").read_bytes() == b"\x89PNG\xff"
    assert desk.files_saying("not jinja") == []


def test_each_build_sees_the_templates_as_they_now_are(desk, story):
    for word in ("First", "Second"):
        desk.write("templates/parts/footer.html", f"<footer>{word}</footer>")
        render(desk)
        assert texts(page(desk, ""), "//footer") == [word]


@pytest.mark.parametrize("command", [("build", "--no-compose"), ("check",)])
@pytest.mark.parametrize(
    ("source", "line", "message"),
    [
        ("<p>\n{% if story %}\n{{ 1 + }}", 3, "unexpected"),
        ("<p>\n{{ headlin }}", 2, "'headlin' is undefined"),
        ("<p>\n\n{{ story.title }}", 3, 'no "title" here. There is path, headline'),
        ("{{ story.headlin }}", 1, 'there is no "headlin" here. Did you mean "headline"?'),
        ("{{ storie.headline }}", 1, 'Did you mean "story"?'),
        ("{{ story.date|shortdate }}", 1, 'Did you mean "short_date"?'),
        ("<p>\n{{ story.headline|shout }}", 2, "No filter named 'shout'"),
        ("<p>\n{{ 1 / 0 }}", 2, "division by zero"),
        ('{% extends "story.html" %}', 1, '"default/story.html"'),
        ('<p>\n{% include "parts/pagers.html" %}', 2, 'Did you mean "parts/pager.html"?'),
        ('{% extends "default/story.html" %}\n{% block byline %}\n{{ url(3) }}{% endblock %}', 3, ""),
        ("<p>\ncafé".encode("cp1252"), 2, "UTF-8"),
    ],
)
def test_a_mistake_is_named_by_file_and_line_and_leaves_the_site_alone(desk, story, command, source, line, message):
    render(desk)
    before = snapshot(desk.site)
    desk.write("templates/story.html", source)
    output = " ".join(desk.run(*command, code=1).output.split())
    assert f"story.html:{line}: " in output
    assert message in output
    assert snapshot(desk.site) == before


def test_check_names_every_template_that_does_not_parse(desk, story):
    desk.write("templates/story.html", "{% if %}")
    desk.write("templates/parts/unused.html", "\n{{")
    output = desk.run("check", code=1).output
    assert "story.html:1:" in output
    assert "unused.html:2:" in output


def test_the_manual_names_every_template_and_colour():
    manual, theme = (REPOSITORY / "docs" / "theming.md").read_text(encoding="utf-8"), REPOSITORY / "templates"
    names = [path.relative_to(theme).as_posix() for path in theme.rglob("*.html")]
    names += re.findall(r"(--\w+):", (theme / "styles" / "colours.css").read_text())
    assert [name for name in names if f"`{name}`" not in manual] == []


def test_an_addition_to_the_head_reaches_every_page(desk):
    desk.add_samples(LONERS[0])
    head = '{% block head %}<link rel="me" href="{{ url("/about/") }}">{% endblock %}'
    desk.write("templates/base.html", '{% extends "default/base.html" %}' + head)
    desk.build("--base-url", "https://example.org/paper/index.html")
    pages = list(desk.site.rglob("*.html"))
    assert len(desk.files_saying('rel="me"')) == len(pages) > 10
    assert desk.files_saying("//about/") == desk.files_saying("index.html/") == []


@pytest.mark.parametrize("name", ["email.html", "paper.html", "feed-story.html"])
def test_check_names_an_unknown_name_though_every_story_is_a_draft(desk, name):
    desk.configure("review: true\n")
    add_story(desk, "maybe", folder="drafts/maybe")
    desk.write(f"templates/{name}", "{{ nonesuch }}")
    output = desk.run("check", code=1).output
    assert name in output
    assert "nonesuch" in output


def test_a_drafts_banner_offers_signing_and_rejecting(desk):
    add_story(desk, "maybe", folder="drafts/maybe")
    settings = read_settings(desk.root)
    draft = read_story(desk.content / "drafts/maybe", "draft", date(2026, 6, 29), undated=datetime.now(UTC))
    files = Files(Site(settings, [draft], (), (), Subjects()), Theme(settings.templates))
    html = files.content("editions/2026-06-29/maybe/index.html").decode()
    assert "<code>reviewed_by: Your Name</code>" in html
    assert "<code>rejected: Your reason</code>" in html
