"""A killed build, a failed write or a second build loses no story and publishes no paper twice."""

import os
import shutil
import signal
from pathlib import Path

import pytest
from support.desk import LONERS, NOW, THOUGHT, TOMORROW, Desk, snapshot
from support.faults import run_broken

from generator.newspaper.lock import sole_access

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals and resource limits")


def published(desk):
    """The record and the site, without what a build keeps aside while it works."""
    files = snapshot(desk.root).items()
    return {name: content for name, content in files if not any(part.startswith(".") for part in Path(name).parts)}


@pytest.fixture
def mid_life(desk):
    """The next build has a signed draft to move, two stories to write, pages to replace and a page to remove."""
    desk.add_scan("owls", "Owl Calls at Dusk", key_findings="Owls called earlier on overcast evenings.")
    desk.build()
    desk.configure("review: true")
    desk.add_scan("moths", "Moth Wings in Rain", key_findings="Moths flew lower in heavy rain.")
    desk.build()
    desk.add_front_matter(desk.drafts()[0], "reviewed_by: Ada Quill")
    desk.configure("review: false")
    mistake = desk.add_scan("mistake", "Pushed by Mistake")
    desk.build("--no-compose")
    mistake.unlink()
    desk.add_scan("tides", "Tide Tables for Estuaries", key_findings="Tides arrived late upstream.")
    desk.add_scan("ferns", "Fern Spores on Basalt", key_findings="Spores took root within weeks.")
    return desk


@pytest.mark.parametrize("fault", ["kill", "disk full"])
def test_a_build_broken_at_any_point_is_finished_by_the_next(mid_life, tmp_path, fault):
    def attempt(at):
        shutil.rmtree(tmp_path / "copy", ignore_errors=True)
        desk = Desk(shutil.copytree(mid_life.root, tmp_path / "copy"))
        return desk, *run_broken(desk.root, ["build", "--now", TOMORROW], fault, at)

    before = published(mid_life)
    desk, code, said, changes = attempt(None)
    assert code == 0, said
    after = published(desk)
    assert len(desk.stories()) == 4 and before.keys() - after.keys()

    # Every change to the record. The site's are many and alike: each first and last of a kind, and a spread between.
    kinds = [(change.split()[0], "staging" in change) for change in changes]
    points = [
        at
        for at, kind in enumerate(kinds)
        if " content" in changes[at] or at % 25 == 0 or kind not in kinds[:at] or kind not in kinds[at + 1 :]
    ]
    assert len(points) > 25
    for at in points:
        desk, code, said, _ = attempt(at)
        where = f"{fault} at {changes[at]}: {said}"
        if fault == "kill":
            assert code == -signal.SIGKILL, where
        else:
            # Some failures are harmless, such as making a folder that is there already.
            assert "Traceback" not in said and (code == 0 or "No space left" in said), where
        left = published(desk)
        for name in before.keys() & after.keys():
            assert left.get(name) in (before[name], after[name]), f"{name} is damaged by {where}"
        desk.build(now=TOMORROW)
        assert published(desk) == after, where


def test_a_write_that_the_system_refuses_gives_a_message_and_the_next_build_finishes(desk, monkeypatch):
    import resource

    # Under the limit, Python would leave bytecode files cut short for later processes to fail on.
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    desk.add_scan("owls", "Owl Calls at Dusk")
    desk.build()
    desk.add_samples(*THOUGHT)
    before = published(desk)
    process = desk.start("build", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)))
    said = process.communicate()[0]
    assert process.returncode == 1
    assert said.splitlines()[-1].startswith("error: File too large") and "Traceback" not in said
    assert published(desk) == before
    assert "3 published" in desk.build().stdout


def test_builds_started_at_once_take_turns_and_publish_each_paper_once(desk):
    """They are dated apart, so that nothing but taking turns can keep their stories from doubling."""
    desk.add_samples(*THOUGHT, *LONERS)
    with sole_access(desk.root):
        builds = [desk.start("build", "--now", now) for now in (NOW, TOMORROW)]
        for build in builds:
            assert "Another build is running" in build.stdout.readline()
        assert not desk.content.exists()
    reports = [build.communicate()[0] for build in builds]
    assert [build.returncode for build in builds] == [0, 0]
    assert sorted("Nothing is waiting" in report for report in reports) == [False, True]
    assert len(list(desk.content.rglob("*.json"))) == 5
    assert len(desk.feed_items()) == len(desk.stories()) == 4
