"""A newspaper from the first release keeps its URLs and GUIDs in every later one."""

import json
import shutil

import feedparser
import pytest
from support.desk import LONERS, REPOSITORY, THOUGHT, snapshot

FIXTURE = REPOSITORY / "tests/releases/fixtures/format-1"
PROMISED = json.loads((FIXTURE / "promised.json").read_bytes())
YEARS_LATER = "2031-01-06T06:00:00Z"


@pytest.fixture
def old(desk):
    shutil.copytree(FIXTURE, desk.root, dirs_exist_ok=True)
    return desk


def test_it_opens_unchanged_with_every_url_and_guid(old):
    old.build("--strict", now=YEARS_LATER)
    assert snapshot(old.content) == snapshot(FIXTURE / "content")
    assert set(PROMISED["urls"]) <= {f"/{name.removesuffix('index.html')}" for name in snapshot(old.site)}
    for url, links in PROMISED["feeds"].items():
        items = feedparser.parse((old.site / url[1:]).read_bytes()).entries
        assert {item.id: item.link for item in items} == links
    for edit in ("Ada Example", "an example of a correction", "an example of a withdrawal"):
        assert old.files_saying(edit)


def test_its_papers_are_still_recognised_as_published(old):
    old.add_samples(*THOUGHT, *LONERS[:2])
    assert len(old.plan()["published"]) == 4


def test_its_draft_can_still_be_signed(old):
    old.add_front_matter(old.drafts()[0], "reviewed_by: Ada Example")
    old.build(now=YEARS_LATER)
    assert len(old.feed_items()) == len(PROMISED["feeds"]["/feed.xml"]) + 1


def test_a_story_written_again_gets_the_guid_that_it_had(old):
    shutil.rmtree(old.story_of(THOUGHT[0]).parent)
    old.configure("review: false")
    old.add_samples(*THOUGHT)
    old.run("story", "scans")
    old.build()
    assert {item.id for item in old.feed_items()} == set(PROMISED["feeds"]["/feed.xml"])
