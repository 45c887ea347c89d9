"""Scans that the second release made from inputs that it misread keep their URLs and GUIDs."""

import json
import shutil

import pytest
from support.desk import REPOSITORY, TOMORROW, snapshot

FIXTURE = REPOSITORY / "tests/releases/fixtures/release-2-misread"
PROMISED = json.loads((FIXTURE / "promised.json").read_bytes())


@pytest.fixture
def old(desk):
    shutil.copytree(FIXTURE, desk.root, dirs_exist_ok=True)
    return desk


def assert_nothing_moved(desk):
    assert "23 scans: 22 published, 1 waiting, 0 duplicate" in desk.build("--no-compose", now=TOMORROW).output
    assert set(PROMISED["urls"]) <= {f"/{name.removesuffix('index.html')}" for name in snapshot(desk.site)}
    assert {item.id: item.link for item in desk.feed_items()} == PROMISED["feed"]


def test_they_build_where_they_were(old):
    assert_nothing_moved(old)


def test_they_stay_there_when_they_are_scanned_again_or_mended_by_hand(old, services):
    [path] = [path for path in old.root.glob("scans/*/scan.json") if b"Salcedo" in path.read_bytes()]
    scan = json.loads(path.read_bytes())
    people = [{"given": "Lucía", "family": "Ortega Salcedo"}]
    work = {"title": [scan["paper"]["title"]], "author": people, "abstract": "We counted bees again."}
    services.works[scan["paper"]["doi"]] = work
    assert "1 replaced" in old.run("add", scan["paper"]["doi"], "--again").stdout
    old.edit(path, "Lucía Ortega Salcedo", "Ortega Salcedo, Lucía")
    old.edit(*old.root.glob("scans/trapping-*/scan.json"), "106 Atoms in a Spin-12", "10⁶ Atoms in a Spin-1/2")
    old.edit(*old.root.glob("scans/faster-*/scan.json"), "Schr¨odinger", "Schrödinger")
    old.edit(*old.root.glob("scans/cold-*/scan.json"), "Wrońński", "Wroński")
    old.edit(*old.root.glob("scans/owl-calls-in-*/scan.json"), "Calls in", "Calls in LaTeX")
    old.edit(old.root / "scans/particle/scan.json", "Yann Le Cun", "Le Cun, Yann")
    assert_nothing_moved(old)
