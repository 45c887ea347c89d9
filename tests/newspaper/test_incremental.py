"""A build does only the work that is new, and whatever has happened before, its site is a fresh build's."""

import os
import pickle
import random
import re
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from datetime import datetime, timedelta

import pytest
from markupsafe import Markup
from support.desk import JUDGES, LONERS, NOW, SAMPLES, THOUGHT, TOMORROW, Desk, snapshot
from support.meaning import use_cache

from generator.base import fingerprints, memory
from generator.base.cache import cache_folder
from generator.base.workers import Workers
from generator.rendering.output import Stage
from generator.rendering.theme.files import Theme
from generator.scans import read
from generator.scans.library import read_library
from generator.scans.paper import Details
from generator.stories import archive

SETTINGS = (
    *("title: Owls", "tagline: Hoots", "base_url: https://example.org/a/", "timezone: Asia/Tokyo", "review: true"),
    *("repository: https://github.com/owl/news", "edition: {name: Evening, briefs: 2}", "sections: {Birds: Owls.}"),
)
OWN_FILES = {
    "templates/parts/footer.html": "Footer %s",
    "templates/paper.html": '{%% extends "default/paper.html" %%}{%% block title %%}%s{%% endblock %%}',
    "templates/parts/tools.html": '{%% include "assets/logo.svg" ignore missing %%}%s',
    "templates/assets/logo.svg": "<svg>%s</svg>",
    "templates/assets/card.png": "%s",
    "templates/styles/own.css": "p { order: %s }",
    "content/pages/team.md": "# Team %s\n\n![](team.png)",
    "content/pages/team.png": "%s",
    "content/pages/topics.md": "# Ours %s",
}


class Killed(BaseException):
    pass


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    use_cache(tmp_path / "cache", monkeypatch)


def stores():
    return sorted((cache_folder() / "builds").glob("*.sqlite"))


def fresh_site(desk):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", os.devnull)
        shutil.rmtree(out := desk.root.with_name("fresh"), ignore_errors=True)
        desk.build("--no-compose", "--out", out)
    return snapshot(out)


class Life:
    """Each method is something that can happen between two builds."""

    def __init__(self, desk, seed, patch):
        self.desk, self.pick, self.patch = desk, random.Random(seed), patch
        self.coming = self.pick.sample([*JUDGES, *THOUGHT, *LONERS], 8)

    def _one(self, pattern):
        return self.pick.choice(sorted(path for path in self.desk.root.glob(pattern) if path.is_file()))

    def _change(self, path, *changes):
        """The file keeps its time."""
        status, (old, new) = path.stat(), self.pick.choice(changes)
        path.write_text(re.sub(old, new, path.read_text(encoding="utf-8"), count=1), encoding="utf-8")
        os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))

    def add_scan(self):
        if self.coming:
            self.desk.add_samples(self.coming.pop())

    def mend_scan(self):
        self._change(
            self._one("scans/*/scan.json"),
            ('"claim": "', '"claim": "Mended. '),
            ('"supported": "(strong|moderate)"', '"supported": "weak"'),
            ('"paper": {\n', '"paper": {"status": "retracted",'),
            ('"year": 20..', '"year": 2019'),
        )

    def remove_scan(self):
        if len(scans := sorted(self.desk.root.glob("scans/*"))) > 2:
            shutil.rmtree(self.pick.choice(scans))

    def edit_story(self):
        self._change(
            self._one("content/editions/*/*/story.md"),
            ("\n# ", "\n# Toast: "),
            ("\nsection: .*", "\nsection: Birds"),
            ("\ntopic:.*", "\ntopic: owl calls"),
            ("\nposition: .*", "\nposition: 0"),
            ("^---\nformat", "---\nwithdrawn: Wrong.\nformat"),
            ("^---\nformat", "---\ncorrections: [{date: 2026-07-01, note: Mended.}]\nformat"),
        )

    def edit_copy(self):
        self._change(self._one("content/editions/*/*/*.json"), ('"claim": "', '"claim": "Once. '))

    def configure(self):
        self.desk.configure("\n".join(self.pick.sample(SETTINGS, 3)))

    def write_own_files(self):
        for name in self.pick.sample(sorted(OWN_FILES), 2):
            self.desk.write(name, OWN_FILES[name] % self.pick.randrange(10))

    def remove_own_file(self):
        (self.desk.root / self.pick.choice(sorted(OWN_FILES))).unlink(missing_ok=True)

    def tamper_with_site(self):
        self._one("site/**/*.*ml").unlink()
        self._change(self._one("site/**/*.html"), ("<html", "<HTML"))

    def damage_cache(self):
        for store in stores():
            content = bytearray(store.read_bytes())
            for place in self.pick.sample(range(len(content)), min(len(content), 200)):
                content[place] ^= 1
            store.write_bytes(content[: self.pick.choice([None, None, len(content) // 2])])

    def upgrade(self):
        version = str(self.pick.random())
        self.patch.setattr(memory, "code_version", lambda: version)
        self.patch.setattr("generator.rendering.shared.notes.NO_REASON", version)
        self.patch.setattr("generator.rendering.pages.library._SUMMARY_LENGTH", self.pick.randrange(20, 400))

    def kill_a_build(self):
        self.edit_story()
        steps = iter(range(self.pick.randrange(8)))

        def or_die(step):
            def dying(*arguments):
                if next(steps, None) is None:
                    raise Killed
                return step(*arguments)

            return dying

        with pytest.MonkeyPatch.context() as patch, suppress(Killed):
            patch.setattr(os, "replace", or_die(os.replace))
            self.desk.build("--no-compose")


@pytest.mark.parametrize("seed", range(2))
def test_a_site_that_grew_in_any_way_is_a_fresh_build(desk, monkeypatch, seed):
    life = Life(desk, seed, monkeypatch)
    for _ in range(3):
        life.add_scan()
    desk.build()
    events = [name for name in vars(Life) if name[0] != "_"] + ["add_scan", "mend_scan", "edit_story"] * 2
    life.pick.shuffle(events)
    for day in range(len(events) // 2):
        for event in events[2 * day : 2 * day + 2]:
            getattr(life, event)()
        desk.build(now=(datetime.fromisoformat(TOMORROW) + timedelta(days=day)).isoformat())
        grown, fresh = snapshot(desk.site), fresh_site(desk)
        assert [name for name in grown | fresh if grown.get(name) != fresh.get(name)] == [], events[: 2 * day + 2]


def test_each_setting_and_own_file_reaches_a_built_site_by_itself(desk):
    """In a random life, another event could hide that one had been missed."""
    desk.add_scan("owls", "Owl Calls at Dusk", key_findings="Owls called earlier on overcast evenings.")
    desk.build()
    settings = [("broadsheet.yaml", "\n".join(SETTINGS[: count + 1])) for count in range(len(SETTINGS))]
    files = [(name, text % 1) for name, text in OWN_FILES.items()]
    for name, text in (*settings, *files, ("templates/assets/logo.svg", "<svg/>")):
        desk.write(name, text)
        desk.build("--no-compose")
        assert snapshot(desk.site) == fresh_site(desk), text


@pytest.fixture
def work(monkeypatch):
    """The scans that were parsed, the stories that were read and the files that were rendered, by name."""
    done = []

    def note(owner, name, place):
        step = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given, **more: done.append(str(given[place])) or step(*given, **more))

    note(read, "parse_json", 0), note(archive, "read_story", 0), note(Stage, "put", 1)
    return done


@pytest.fixture
def grown(desk):
    desk.add_samples(*THOUGHT, LONERS[0])
    desk.build()
    desk.build()
    return desk


def test_a_fresh_checkout_in_another_folder_has_nothing_to_read_or_render(grown, work):
    copy = Desk(shutil.copytree(grown.root, grown.root.with_name("checkout"), copy_function=shutil.copyfile))
    copy.configure("contact: owl@example.org")
    for command in (("build", "--now", NOW), ("plan",), ("check",)):
        copy.run(*command)
    assert [name for name in work if not name.startswith("assets/")] == []
    assert snapshot(copy.site) == snapshot(grown.site)


def test_a_new_scan_is_the_only_one_read_and_leaves_other_papers_pages_alone(grown, work):
    old = {name for name in snapshot(grown.site) if re.match("papers/.+/|about/", name)}
    grown.add_scan("owls", "Owl Calls at Dusk")
    grown.build("--no-compose")
    assert [name for name in work if name.startswith(("scans", "content"))] == ["scans/owls/scan.json"]
    assert "papers/index.html" in work and len(old) > 3 and not old & set(work)


def test_a_scan_that_changes_as_it_is_read_is_not_remembered_as_what_it_was(desk, monkeypatch):
    scan = desk.add_scan("owls", "Owl Calls at Dusk")
    with monkeypatch.context() as patch:
        patch.setattr(read, "read_bytes", lambda path: scan.read_bytes().replace(b"Owl", b"Bat"))
        desk.build("--no-compose")
    assert desk.files_saying("Bat Calls")
    desk.build("--no-compose")
    assert not desk.files_saying("Bat Calls")


def test_a_new_section_reaches_the_menu_of_old_pages_without_rendering_them(grown, monkeypatch):
    grown.add_scan("owls", "Owl Calls at Dusk", key_findings="Owls called earlier on overcast evenings.")
    grown.build("--no-compose")
    grown.configure("sections: {Owls: Owl calls at dusk.}")
    used, render = [], Theme.render
    with monkeypatch.context() as patch:
        patch.setattr(Theme, "render", lambda theme, name, given: used.append(name) or render(theme, name, given))
        grown.build(now=TOMORROW)
    pages = list(grown.site.rglob("*.html"))
    assert used.count("paper.html") == 1 and all("sections/owls/" in page.read_text("utf-8") for page in pages)
    assert snapshot(grown.site) == fresh_site(grown)


def test_a_new_section_reaches_an_own_template_that_lists_them(grown):
    grown.write("templates/parts/footer.html", "{{ site.sections|length }} sections")
    grown.build()
    grown.add_scan("owls", "Owl Calls at Dusk", key_findings="Owls called earlier on overcast evenings.")
    grown.configure("sections: {Owls: Owl calls at dusk.}")
    grown.build(now=TOMORROW)
    assert (grown.site / "sections/owls").exists() and snapshot(grown.site) == fresh_site(grown)


def test_the_themes_own_pages_name_the_sections_only_in_the_menu(tmp_path):
    """Since nothing else in a page is renewed when they change."""
    pages = {name: path for name, path in Theme(tmp_path).default.items() if name.endswith(".html")}
    assert [name for name in pages if "site.sections" in pages[name].read_text("utf-8")] == ["parts/navigation.html"]


def test_details_that_have_left_the_cache_are_read_again_once(grown, work):
    with closing(sqlite3.connect(stores()[0])) as store, store:
        assert store.execute("DELETE FROM results WHERE length(key) = 16").rowcount == len(THOUGHT) + 1
    grown.configure("title: Owls")
    grown.build()
    assert len([name for name in work if name.endswith(".json") and "papers/" not in name]) == len(THOUGHT) + 1
    assert snapshot(grown.site) == fresh_site(grown)


def test_a_card_outlives_the_rewriting_of_its_scan_though_the_cache_has_gone(grown):
    [paper, *_] = read_library([grown.root / "scans"], Workers(1)).papers
    claims = read.read_scan(paper.path).claims
    shutil.rmtree(cache_folder() / "builds")
    read.hold_details(paper)
    shutil.rmtree(cache_folder() / "builds")
    paper.path.write_text("{}")
    assert claims and Details(paper).claims == claims


@pytest.mark.parametrize("has_cache", [True, False])
def test_a_large_library_lets_go_of_details_only_if_the_cache_has_them(desk, monkeypatch, has_cache):
    desk.add_samples(LONERS[0])
    monkeypatch.setattr(memory, "_MOST_HELD", 0)
    if not has_cache:
        monkeypatch.setenv("XDG_CACHE_HOME", os.devnull)
    [paper] = read_library([desk.root / "scans"], Workers(1)).papers
    assert bool(paper.details.content) != has_cache
    assert Details(paper).claims == read.read_scan(paper.path).claims


def test_a_cache_that_has_lost_a_column_is_begun_again(grown):
    before = snapshot(grown.site)
    with closing(sqlite3.connect(stores()[0])) as store:
        store.execute("ALTER TABLE results DROP COLUMN checksum")
    grown.build()
    assert snapshot(grown.site) == before


def test_text_that_the_cache_cannot_hold_costs_only_time(desk):
    scan = desk.add_scan("owls", "Owl Calls at Dusk", checklist={"design": {"ODD": {"answer": True}}}, ODD=1)
    scan.write_text(scan.read_text("utf-8").replace("ODD", "title\\ud800"), "utf-8")
    desk.build()
    desk.build()
    assert snapshot(desk.site) == fresh_site(desk)


def test_nothing_in_the_cache_runs_as_code(grown, tmp_path):
    before, value = snapshot(grown.site), pickle.PROTO + f"\x04cos\nmkdir\n(V{tmp_path / 'ran'}\ntR.".encode()
    with closing(sqlite3.connect(stores()[0])) as store, store:
        store.create_function("sealed", 1, lambda key: memory._checksum(key, value))
        assert store.execute("UPDATE results SET value = ?, checksum = sealed(key)", [value]).rowcount
    grown.build()
    assert snapshot(grown.site) == before and not (tmp_path / "ran").exists()


def test_what_goes_unused_leaves_the_cache_and_so_does_an_old_version(monkeypatch):
    made, start = [], time.time()

    def count(number) -> None:
        made.append(number)

    for day, numbers in ((0, [1, 2]), (20, [1]), (40, [1, 3]), (41, [1, 2])):
        monkeypatch.setattr(time, "time", lambda day=day: start + day * 86_400)
        memory.remembered("Counting", count, numbers)
    assert made == [1, 2, 3, 2]
    monkeypatch.setattr(memory, "code_version", lambda: "next")
    memory.remembered("Counting", count, [1])
    assert made[-1] == 1 and [store.stem for store in stores()] == ["next"]


def test_the_version_changes_with_any_file_of_the_package_and_any_library(tmp_path, monkeypatch):
    monkeypatch.setattr(fingerprints, "__file__", str(tmp_path / "package/base/fingerprints.py"))
    monkeypatch.syspath_prepend(tmp_path)
    versions = []
    for name, text in (("package/a.py", "1"), ("package/a.py", "2"), ("package/b/c.txt", ""), ("x-2.dist-info", "")):
        Desk(tmp_path).write(name, text)
        versions.append(fingerprints.code_version.__wrapped__())
    assert len(set(versions)) == 4


def test_a_fingerprint_tells_values_apart_but_not_their_copies():
    paper = read.read_scan(SAMPLES / LONERS[0] / "scan.json").paper
    values = [1, "1", b"1", True, None, [1], Markup("1"), "\ud800", "\ud801", 2**70, [[1], 1], [[1, 1]], {1: 1}]
    values += [paper, paper._replace(slug="other")]
    prints = list(map(fingerprints.fingerprint, values))
    assert len(set(prints)) == len(values)
    assert prints == list(map(fingerprints.fingerprint, pickle.loads(pickle.dumps(values))))
