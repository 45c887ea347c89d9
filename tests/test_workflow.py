"""The workflow that `init` writes, run step by step as GitHub would."""

import json
import shutil

import feedparser
import pytest
import yaml
from actions import WORKFLOW, Host, Run, git
from conftest import JUDGES, LONERS, REPOSITORY, THOUGHT, Desk, snapshot

pytestmark = pytest.mark.skipif(not (shutil.which("git") and shutil.which("bash")), reason="needs git and bash")

INJECTION = ("attacker-moves-second-2025", "wasp-benchmarking-web-2025")


def morning(day):
    return f"2026-07-{day:02}T05:17:00Z"


class Lab(Desk):
    """A lab's own clone, and a subscriber who polls the live site after every run."""

    def __init__(self, root):
        super().__init__(root / "clone")
        self.host = Host(root / "host")
        self.received = {}
        self.addresses = set()
        self.run("init", ".", "--install-from", self.host.source)
        git(self.root, "init", "--quiet", "--initial-branch=main")
        git(self.root, "remote", "add", "origin", self.host.origin)

    def push(self):
        git(self.root, "add", "--all")
        git(self.root, "commit", "--quiet", "--message", "Edit")
        git(self.root, "push", "--quiet", "origin", "main")

    def push_on(self, day):
        """A push renders the site and adds no story."""
        self.push()
        assert self.trigger(day, "push", f"2026-07-{day:02}T14:00:00Z") == 0

    def trigger(self, day, event="schedule", time=None):
        """Run the workflow, and return how many new items the subscriber gets."""
        run = self.host.run(event, time or morning(day))
        assert not run.failed_at, run.log
        return self.poll()

    def poll(self):
        live = set(snapshot(self.host.pages))
        assert self.addresses <= live, "a URL died"
        self.addresses |= {name for name in live if name.endswith((".html", ".xml"))}

        feed, before = feedparser.parse((self.host.pages / "feed.xml").read_bytes()), len(self.received)
        assert not feed.bozo
        assert len({item.id for item in feed.entries}) == len(feed.entries)
        for item in feed.entries:
            address = item.link.removeprefix(f"{self.host.base_url}/")
            assert f"{address}index.html" in live
            assert self.received.setdefault(item.id, address) == address

        git(self.root, "pull", "--quiet", "--ff-only", "origin", "main")
        recorded = [f"{story.parent.relative_to(self.content).as_posix()}/" for story in self.stories()]
        assert sorted(self.received.values()) == sorted(recorded), "the subscriber and the repository disagree"
        return len(self.received) - before


@pytest.fixture
def lab(tmp_path):
    return Lab(tmp_path)


def test_in_fourteen_days_a_subscriber_gets_every_story_once_and_no_url_dies(lab):
    host, scans = lab.host, lab.root / "scans"

    # Scans pushed an hour apart share a story the next morning.
    for name in THOUGHT:
        lab.add_samples(name)
        lab.push_on(1)
    assert lab.trigger(2) == 1
    assert lab.story_of(THOUGHT[0]) == lab.story_of(THOUGHT[1])

    # A quiet day.
    before = git(host.origin, "rev-parse", "main"), snapshot(host.pages)
    assert lab.trigger(3) == 0
    assert (git(host.origin, "rev-parse", "main"), snapshot(host.pages)) == before

    # The schedule misses day 4.
    lab.add_samples(*JUDGES)
    lab.push_on(3)
    assert lab.trigger(5) == 1

    # A late scan, and a run by hand that tops up the day's edition.
    lab.add_samples(LONERS[0])
    lab.push_on(5)
    assert lab.trigger(5, "workflow_dispatch", "2026-07-05T16:00:00Z") == 1

    # A re-scan, then a renamed and a deleted scan folder.
    rescanned = scans / JUDGES[0] / "scan.json"
    rescanned.write_text(json.dumps(json.loads(rescanned.read_bytes()) | {"key_findings": "Judges are fine."}))
    lab.push_on(5)
    assert lab.trigger(6) == 0
    (scans / THOUGHT[0]).rename(scans / "a new name")
    shutil.rmtree(scans / LONERS[0])
    lab.push_on(6)
    assert lab.trigger(7) == 0

    # A correction is live as soon as it is pushed.
    lab.add_front_matter(lab.story_of(THOUGHT[1]), "corrections: [{date: 2026-07-07, note: We misread a table.}]")
    lab.push_on(7)
    assert b"We misread a table." in (host.pages / "feed.xml").read_bytes()
    assert lab.trigger(8) == 0

    # A change of domain.
    host.base_url = "https://news.example.com"
    assert lab.trigger(9) == 0
    assert not [name for name, content in snapshot(host.pages).items() if b"lab.example.org" in content]

    # Two runs race from one tip, across midnight. The loser pushes nothing and deploys nothing.
    lab.add_samples(*INJECTION)
    lab.push_on(9)
    slow = Run(host, "workflow_dispatch", "2026-07-09T23:59:00Z").finish(stop_before="push")
    assert lab.trigger(10) == 1
    assert "push" in slow.finish().failed_at
    assert lab.poll() == 0

    # A run that queued behind another starts from the tip, and finds nothing left to do.
    lab.add_samples(LONERS[1])
    lab.push_on(10)
    queued = Run(host, "workflow_dispatch", "2026-07-11T05:30:00Z")
    assert lab.trigger(11) == 1
    assert not queued.finish().failed_at
    assert lab.poll() == 0

    # A deployment fails after the push, and the next day's run repairs it.
    lab.add_samples(LONERS[2])
    lab.push_on(11)
    Run(host, "schedule", morning(12)).finish(stop_before="deploy-pages")
    assert lab.trigger(13) == 1
    assert lab.trigger(14) == 0

    assert [story.parent.parent.name[-2:] for story in lab.stories()] == ["02", "05", "05", "10", "11", "12"]
    assert all(lab.story_of(name).exists() for name in (*THOUGHT, *JUDGES, *LONERS, *INJECTION))
    assert not [name for name in git(host.origin, "ls-tree", "--name-only", "main").split() if "site" in name]


def test_a_run_installs_the_pinned_revision_and_reports_to_the_job_summary(lab):
    lab.add_scan("owls", "Owl Calls at Dusk")
    lab.write("scans/bad/scan.json", "{")
    lab.push()
    run = lab.host.run("schedule", morning(1))
    installed = "v1: python -m pip install --quiet --constraint constraints.txt .[model]\n"
    assert (run.temp / "installed").read_text() == installed
    assert "\n    2 scans: 1 published, 0 waiting, 0 duplicate, 1 skipped.\n" in run.summary.read_text("utf-8")
    assert "::warning::" in run.log
    assert lab.poll() == 1


def test_a_failed_build_is_explained_in_the_summary_and_the_live_site_stays(lab):
    lab.add_samples(LONERS[0])
    lab.push()
    lab.trigger(1)
    live = snapshot(lab.host.pages)
    lab.add_front_matter(lab.stories()[0], "withdrawn: [")
    lab.push()
    run = lab.host.run("push", morning(2))
    assert run.failed_at == "Build"
    assert "story.md:" in run.summary.read_text("utf-8")
    assert snapshot(lab.host.pages) == live


def test_a_workflow_with_no_source_stops_and_names_the_line_to_complete(lab):
    lab.edit(lab.root / WORKFLOW, lab.host.source, "")
    lab.push()
    run = lab.host.run("schedule", morning(1))
    assert run.failed_at == "Install Broadsheet"
    assert "Complete the BROADSHEET_SOURCE line" in run.log


@pytest.mark.parametrize(
    "settings",
    [
        "model:\n  # key_env: OLD_KEY\n  key_env: LAB_KEY_2 # The lab's\n",
        'model: {url: "http://127.0.0.1:1/v1", name: M, key_env: "LAB_KEY_2"}',
        "model:\r\n  'key_env' : $LAB_KEY_2\r\n",
    ],
)
def test_the_secret_reaches_the_variable_that_the_settings_name(lab, settings):
    lab.configure(settings)
    lab.push()
    lab.host.secrets["MODEL_API_KEY"] = "made-up key"
    lab.host.install("broadsheet", 'test "$LAB_KEY_2" = "made-up key"')
    run = Run(lab.host, "schedule", morning(1)).finish(stop_before="push")
    assert not run.failed_at
    assert "made-up key" not in run.log


def test_the_workflow_has_few_permissions_and_ours_differs_only_in_triggers_and_source():
    starter = yaml.safe_load((REPOSITORY / "generator/commands/starter/publish.yml").read_text())
    ours = yaml.safe_load((REPOSITORY / WORKFLOW).read_text())
    assert starter["permissions"] == {}
    assert starter["jobs"]["build"]["permissions"] == {"contents": "write", "pages": "read"}
    assert starter["jobs"]["deploy"]["permissions"] == {"pages": "write", "id-token": "write"}
    assert starter["concurrency"]["cancel-in-progress"] is False

    assert list(ours.pop(True)) == ["workflow_dispatch"]
    assert list(starter.pop(True)) == ["workflow_dispatch", "schedule", "push"]
    for step in ours["jobs"]["build"]["steps"]:
        if "BROADSHEET_SOURCE" in step.get("env", {}):
            step["env"]["BROADSHEET_SOURCE"] = ""
    assert ours == starter
