"""What the preview keeps between saves never shows: it stays what a build would write and `check` would say."""

import os
import re
import shutil
import tempfile
from pathlib import Path

import pytest
from support.desk import LONERS, SAMPLES, THOUGHT, TOMORROW, snapshot

from generator.base.errors import BroadsheetError
from generator.base.workers import Workers
from generator.preview.live import LiveSite
from generator.rendering.output import MANIFEST

URL = "http://127.0.0.1:8000/"


def settle(desk):
    """Gives every file one time, which must hide no edit."""
    for path in desk.root.rglob("*"):
        os.utime(path, (1e9, 1e9))


@pytest.fixture
def live(desk, monkeypatch):
    """Two editions, and no room for a third, so that the preview shows only what a build does."""
    desk.add_samples(*THOUGHT)
    desk.build()
    desk.add_samples(LONERS[0])
    desk.build(now=TOMORROW)
    desk.configure("edition: {stories: 0, briefs: 0}")
    settle(desk)
    monkeypatch.chdir(desk.root)
    with LiveSite(Path(), (), URL) as site:
        site.refresh([desk.root], Workers())
        yield site


def page_name(desk, story):
    return desk.page_of(story).relative_to(desk.site).as_posix()


def test_every_file_is_a_builds_after_edits_of_every_kind(desk, live):
    first, second = desk.stories()
    content, templates, scans = desk.content, desk.root / "templates", desk.root / "scans"
    scan = scans / THOUGHT[0] / "scan.json"
    topic = next(path.parent.name for path in desk.site.glob("topics/*/index.html"))

    def reword():
        text = first.read_text(encoding="utf-8").partition("\n# ")[0]
        first.write_text(f"{text}\n# Marmalade\n\nOn toast. ![](fig.png)\n", encoding="utf-8")
        desk.write(first.with_name("fig.png"), "one")
        desk.add_front_matter(first, "corrections: [{date: 2026-06-30, note: Mended.}]")
        desk.edit(second, "\n# ", "\n# Toast: ")
        desk.write("content/pages/team.md", "# Team")

    def same_size_and_time():
        desk.edit(first, "Marmalade", "Marmelade")
        desk.write(first.with_name("fig.png"), "two")
        settle(desk)

    def retheme():
        desk.write("templates/styles/own.css", "p { margin: 0 }")
        desk.write("templates/parts/footer.html", "Our footer")

    steps = [
        (content, reword),
        (content, same_size_and_time),
        (first, lambda: desk.edit(first, "On toast.", "On rye.")),
        (templates, retheme),
        (content, lambda: desk.write(f"content/topics/{topic}.md", "# Our name for it\n\nOur text.")),
        (content, lambda: desk.write(f"content/topics/{topic}.md", "# Our name for it\n\nOther text.")),
        (scans, lambda: desk.edit(scan, '"key_findings": "', '"key_findings": "Rescanned. ')),
        (second, lambda: desk.edit(second, "\nsection: ", "\nsection: New ")),
        (content, lambda: desk.add_front_matter(first, "withdrawn: Wrong.")),
        (desk.root, lambda: desk.configure("edition: {stories: 0, briefs: 0}\ntitle: The Owl")),
        (second, lambda: shutil.rmtree(second.parent)),
    ]
    names = set()
    for changed, edit in [(desk.root, lambda: None), *steps]:
        edit()
        live.refresh([changed], Workers())
        desk.build("--no-compose", "--base-url", URL)
        built = snapshot(desk.site)
        names |= built.keys() - {MANIFEST}
        assert [name for name in sorted(names) if live.content(name) != built.get(name)] == []


def test_a_change_of_words_reads_one_story_and_does_not_write_the_next_edition_again(desk, live, monkeypatch, tmp_path):
    aside, story, read = tmp_path / "aside", desk.stories()[0], []
    aside.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(aside))
    desk.add_samples(LONERS[1])
    desk.configure("")
    live.refresh([desk.root], Workers())
    [written] = aside.iterdir()

    desk.edit(story, "\n# ", "\n# Toast: ")
    live.refresh([story], Workers())
    assert b"Toast: " in live.content(page_name(desk, story))
    desk.edit(story, "Toast: ", "Jam: ")
    live.refresh([desk.content], Workers(progress=lambda label, done, total: read.append((label, total))))
    assert b"Jam: " in live.content(page_name(desk, story))
    assert [total for label, total in read if label == "Reading stories"] == [1]
    assert list(aside.iterdir()) == [written]


def test_refiling_a_story_changes_the_next_edition_only_if_that_follows_it_up(desk, monkeypatch, tmp_path):
    aside = tmp_path / "aside"
    aside.mkdir()
    desk.add_samples(*THOUGHT[:-1], LONERS[0])
    desk.build()
    desk.add_samples(THOUGHT[-1])
    monkeypatch.setattr(tempfile, "tempdir", str(aside))
    monkeypatch.chdir(desk.root)
    with LiveSite(Path(), (), URL) as live:
        live.refresh([desk.root], Workers())
        for paper, is_followed in ((LONERS[0], False), (THOUGHT[0], True)):
            written, story = list(aside.iterdir()), desk.story_of(paper)
            desk.write(story, re.sub("\ntopic:.*", "\ntopic: Marmalade", story.read_text(encoding="utf-8")))
            live.refresh([story], Workers())
            assert b"Marmalade" in live.content(page_name(desk, story))
            assert (list(aside.iterdir()) != written) == is_followed


def test_an_edit_made_while_a_story_was_broken_is_not_lost(desk, live):
    story, _ = desk.stories()
    desk.edit(story, "format:", "formt:")
    shutil.copytree(SAMPLES / LONERS[1], desk.root / "scans" / "new")
    before = live.content("papers/index.html")
    with pytest.raises(BroadsheetError):
        live.refresh([story, desk.root / "scans" / "new"], Workers())
    desk.edit(story, "formt:", "format:")
    live.refresh([story], Workers())
    desk.build("--no-compose", "--base-url", URL)
    assert before != live.content("papers/index.html") == (desk.site / "papers/index.html").read_bytes()


def test_the_next_edition_takes_up_the_papers_of_a_deleted_story(desk, live):
    story = desk.story_of(LONERS[0])
    desk.configure("")
    live.refresh([desk.root], Workers())
    assert b"Next edition" not in live.content("index.html")
    shutil.rmtree(story.parent)
    live.refresh([story.parent], Workers())
    assert b"Next edition" in live.content("index.html")


def test_a_page_shows_all_that_check_says_of_it_and_nothing_of_another(desk, live):
    story, other = desk.stories()
    key = next(story.parent.glob("*.json")).stem
    story.write_text(f"{story.read_text(encoding='utf-8')}\nIt rose 98.7%. [@{key} key_findings] [x](/gone/)\n")
    desk.add_front_matter(story, "reviewed_by: NAME\ncorrections: [{date: 2962-07-01, note: Mended.}]")
    desk.edit(desk.root / "scans" / THOUGHT[0] / "scan.json", '"claim": "', '"claim": "Rescanned. ')
    desk.write("templates/story.html", '{% extends "default/story.html" %}{% block bylin %}{% endblock %}')
    live.refresh([desk.root], Workers())

    said = sorted(line.capitalize() for line in desk.run("check", code=1).stderr.splitlines())
    assert len(said) == 6
    for name in (page_name(desk, story), "editions/2026-06-29/index.html", "index.html"):
        assert sorted(notice.capitalize() for notice in live.notices(name)) == said
    [notice] = live.notices(page_name(desk, other))
    assert "bylin" in notice


@pytest.mark.parametrize("folder", ["pages", "topics"])
def test_a_page_or_a_topics_text_has_its_images_and_its_dead_links_named(desk, live, folder):
    topic = next(path.parent.name for path in desk.site.glob("topics/*/index.html"))
    desk.write(f"content/{folder}/{topic}.md", "![](chart.png) [x](/gone/)")
    desk.write(f"content/{folder}/chart.png", "chart")
    live.refresh([desk.content], Workers())
    place = f"topics/{topic}" if folder == "topics" else topic
    assert live.content(f"{place}/chart.png") == b"chart"
    [notice] = live.notices(f"{place}/index.html")
    assert 'links to "/gone/"' in notice and desk.run("check").stderr.count("warning:") == 1


def test_a_signed_draft_is_shown_as_held_for_as_long_as_its_figure_is_wrong(desk, live):
    desk.configure("review: true")
    desk.add_scan("owls", "Owl Calls at Dusk", key_findings="Owls called 25% earlier.")
    desk.build(now=TOMORROW)
    [draft], story = desk.drafts(), desk.stories()[0]
    desk.add_front_matter(draft, "reviewed_by: Ada Quill")
    live.refresh([desk.root], Workers())
    saves = [(draft, "25%", "52%", True), (story, "\n# ", "\n# Toast: ", True), (draft, "52%", "25%", False)]
    for path, old, new, held in saves:
        desk.edit(path, old, new)
        live.refresh([path], Workers())
        assert (b"Held draft" in live.content("editions/index.html")) == held
        assert any("is held" in notice for notice in live.notices("index.html")) == held
