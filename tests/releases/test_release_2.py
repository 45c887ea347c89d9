"""A newspaper from the second release keeps its URLs, GUIDs and record of what was sent."""

import html
import json
import re
import shutil

import feedparser
import pytest
from support.desk import REPOSITORY, snapshot
from support.inboxes import mail_server, webhook

FIXTURE = REPOSITORY / "tests/releases/fixtures/release-2"
PROMISED = json.loads((FIXTURE / "promised.json").read_bytes())
NEXT_DAY = "2026-07-02T06:00:00Z"


@pytest.fixture
def old(desk):
    shutil.copytree(FIXTURE, desk.root, dirs_exist_ok=True)
    return desk


def test_it_opens_unchanged_with_every_url_guid_and_template_value(old):
    old.build("--strict", now=NEXT_DAY)
    assert snapshot(FIXTURE / "content").items() <= snapshot(old.content).items()
    assert len(old.stories()) == len(list(FIXTURE.glob("content/editions/*/*/story.md")))
    assert set(PROMISED["urls"]) <= {f"/{name.removesuffix('index.html')}" for name in snapshot(old.site)}
    for url, links in PROMISED["feeds"].items():
        items = feedparser.parse((old.site / url[1:]).read_bytes()).entries
        assert {item.id: item.link for item in items} == links
    for name, lines in PROMISED["printed"].items():
        assert re.findall(r"(?m)^@ .*", html.unescape((old.site / name).read_text("utf-8"))) == lines


def test_its_draft_can_still_be_signed(old):
    old.add_front_matter(old.drafts()[0], "reviewed_by: Ada Example")
    old.build(now=NEXT_DAY)
    assert len(old.feed_items()) == len(PROMISED["feeds"]["/feed.xml"]) + 1


def test_only_the_address_that_missed_an_edition_is_sent_it(old, monkeypatch):
    with webhook() as hook, mail_server() as mailbox:
        monkeypatch.setenv("CHAT", hook.url)
        monkeypatch.setenv("MAIL", f"{mailbox.url},bo@example.org,cy@example.org")
        old.run("send")
        old.run("send")
    assert (hook.posts, mailbox.readers) == ([], ["bo@example.org"])
