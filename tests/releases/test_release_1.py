"""A newspaper and a theme that were made for the first release work in every later one."""

import html
import json
import re
import shutil

import pytest
from support.desk import REPOSITORY, snapshot

FIXTURE = REPOSITORY / "tests/releases/fixtures/release-1"


def printed(site):
    """The values that the fixture's templates print, and the GUIDs, by page and feed."""
    files = {name: content.decode() for name, content in snapshot(site).items() if name.endswith((".html", ".xml"))}
    pattern = r"(?m)^@ .*|urn:uuid:[0-9a-f-]+"
    return {name: sorted(set(re.findall(pattern, html.unescape(html.unescape(text))))) for name, text in files.items()}


@pytest.fixture
def old(desk):
    shutil.copytree(FIXTURE, desk.root, dirs_exist_ok=True)
    return desk


def test_every_url_guid_and_documented_template_value_is_as_it_was(old):
    old.build("--strict", "--no-compose")
    now, then = printed(old.site), json.loads((FIXTURE / "printed.json").read_bytes())
    assert set(then) <= set(now)
    assert [(name, line) for name, lines in then.items() for line in lines if line not in now[name]] == []
    assert snapshot(old.content) == snapshot(FIXTURE / "content")
    assert (old.site / "assets/note.txt").exists()
    assert "--accent: #0b5d56" in (old.site / "assets/style.css").read_text()


def test_its_template_for_an_empty_newspaper_counts_the_papers(old):
    shutil.rmtree(old.content)
    old.add_samples("llms-cant-jump-2026")
    old.build("--no-compose")
    assert "@ papers: 1" in printed(old.site)["index.html"]
