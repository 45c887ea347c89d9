"""The workflow that `init` writes, run step by step as GitHub would."""

import json
import re
import shlex
import shutil
import sys
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import feedparser
import pytest
import yaml
from support.actions import WORKFLOW, Host, Run, git, warm_broadsheet
from support.desk import JUDGES, LONERS, REPOSITORY, THOUGHT, Desk, snapshot, title_of
from support.inboxes import TOKEN, webhook

from generator.meaning.model import meaning_folder

pytestmark = pytest.mark.skipif(not (shutil.which("git") and shutil.which("bash")), reason="needs git and bash")

DEBATE = ("improving-factuality-reasoning-2023", "should-we-be-going-mad-2024")
INJECTION = ("attacker-moves-second-2025", "wasp-benchmarking-web-2025")


def morning(day):
    return f"2026-07-{day:02}T05:17:00Z"


def scan_of(sample):
    return (REPOSITORY / "scans" / sample / "scan.json").read_bytes()


def copies_in(folder):
    return [path.read_bytes() for path in folder.glob("*.json")]


def title_in(copy):
    return json.loads(copy)["paper"]["title"]


class Lab(Desk):
    """A lab's own clone, and a subscriber who polls the live site after every run."""

    def __init__(self, root, broadsheet):
        super().__init__(root / "clone")
        self.host = Host(root / "host", broadsheet)
        self.received = {}
        self.addresses = set()
        self.run("init", ".", "--install-from", self.host.source)
        git(self.root, "init", "--quiet", "--initial-branch=main")
        git(self.root, "remote", "add", "origin", self.host.origin)

    def push(self):
        git(self.root, "add", "--all")
        git(self.root, "commit", "--quiet", "--message", "Edit")
        git(self.root, "push", "--quiet", "origin", "main")

    def pull(self):
        git(self.root, "pull", "--quiet", "--ff-only", "origin", "main")

    def story_of(self, sample):
        return next(story for story in self.stories() + self.drafts() if scan_of(sample) in copies_in(story.parent))

    def followed_up(self, sample):
        """The published stories that cover the earlier papers in a sample's story, even if rescanned."""
        covering = {title_in(copy): story for story in self.stories() for copy in copies_in(story.parent)}
        return {covering[title_in(copy)] for copy in copies_in(self.story_of(sample).parent / "earlier")}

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

        self.pull()
        recorded = [f"{story.parent.relative_to(self.content).as_posix()}/" for story in self.stories()]
        assert sorted(self.received.values()) == sorted(recorded), "the subscriber and the repository disagree"
        return len(self.received) - before


@pytest.fixture(scope="session")
def broadsheet():
    with warm_broadsheet() as command:
        yield command


@pytest.fixture
def lab(tmp_path, broadsheet, services):
    return Lab(tmp_path, broadsheet)


def test_in_fourteen_days_a_subscriber_gets_every_story_once_and_no_url_dies(lab):
    host, scans = lab.host, lab.root / "scans"

    # Scans pushed an hour apart share a story the next morning.
    for name in THOUGHT:
        lab.add_samples(name)
        lab.push_on(1)
    assert lab.trigger(2) == 1
    assert lab.story_of(THOUGHT[0]) == lab.story_of(THOUGHT[1])

    # A quiet day, on which only the watch for retractions moves on.
    watched = {"fetched.yaml": b""}
    before = snapshot(lab.content) | watched, snapshot(host.pages)
    assert lab.trigger(3) == 0
    assert (snapshot(lab.content) | watched, snapshot(host.pages)) == before
    assert (lab.content / "fetched.yaml").exists()

    # The schedule misses day 4.
    lab.add_samples(*JUDGES[1:])
    lab.push_on(3)
    assert lab.trigger(5) == 1

    # A late scan, and a run by hand that tops up the day's edition.
    lab.add_samples(LONERS[0])
    lab.push_on(5)
    assert lab.trigger(5, "workflow_dispatch", "2026-07-05T16:00:00Z") == 1

    # A re-scan, then a renamed and a deleted scan folder.
    rescanned = scans / JUDGES[1] / "scan.json"
    rescanned.write_text(json.dumps(json.loads(rescanned.read_bytes()) | {"key_findings": "Judges are fine."}))
    lab.push_on(5)
    assert lab.trigger(6) == 0
    (scans / THOUGHT[0]).rename(scans / "a new name")
    shutil.rmtree(scans / LONERS[0])
    lab.push_on(6)
    assert lab.trigger(7) == 0

    # A correction is live as soon as it is pushed, and a later paper follows up the story of day 5.
    lab.add_samples(JUDGES[0])
    lab.add_front_matter(lab.story_of(THOUGHT[1]), "corrections: [{date: 2026-07-07, note: We misread a table.}]")
    lab.push_on(7)
    assert b"We misread a table." in (host.pages / "feed.xml").read_bytes()
    assert lab.trigger(8) == 1
    assert lab.followed_up(JUDGES[0]) == {lab.story_of(JUDGES[1])}

    # A change of domain.
    host.base_url = "https://news.example.com"
    assert lab.trigger(9) == 0
    assert not [name for name, content in snapshot(host.pages).items() if b"lab.example.org" in content]

    # Two runs race from one tip, across midnight. The loser pushes nothing and deploys nothing.
    lab.add_samples(INJECTION[1])
    lab.push_on(9)
    slow = Run(host, "workflow_dispatch", "2026-07-09T23:59:00Z").finish(stop_before="push")
    assert lab.trigger(10) == 1
    assert "push" in slow.finish().failed_at
    assert lab.poll() == 0

    # That story is withdrawn, so the next paper on its subject is no follow-up. An excluded paper gets no story.
    # A run that queued behind another starts from the tip, and finds nothing left to do.
    lab.add_front_matter(lab.story_of(INJECTION[1]), "withdrawn: We misread the paper.")
    lab.add_samples(INJECTION[0], LONERS[1])
    lab.configure(f"exclude: [{json.dumps(title_of(LONERS[1]))}]\n")
    lab.push_on(10)
    queued = Run(host, "workflow_dispatch", "2026-07-11T05:30:00Z")
    assert lab.trigger(11) == 1
    assert not queued.finish().failed_at
    assert lab.poll() == 0
    assert not lab.followed_up(INJECTION[0])

    # A deployment fails after the push, and the next day's run repairs it.
    lab.add_samples(DEBATE[0])
    lab.push_on(11)
    assert Run(host, "schedule", morning(12)).finish(fail_at="deploy-pages").failed_at
    lab.pull()

    # Under review, a follow-up waits as a draft until it is signed.
    lab.configure(f"exclude: [{json.dumps(title_of(LONERS[1]))}]\nreview: true\n")
    lab.add_samples(DEBATE[1])
    lab.push()
    assert lab.trigger(13) == 1
    assert lab.drafts() == [lab.story_of(DEBATE[1])]
    assert lab.followed_up(DEBATE[1]) == {lab.story_of(DEBATE[0])}
    lab.add_front_matter(lab.drafts()[0], "reviewed_by: Ada Okafor")
    lab.push_on(13)
    assert lab.trigger(14) == 1

    days = [story.parent.parent.name[-2:] for story in lab.stories()]
    assert days == ["02", "05", "05", "08", "10", "11", "12", "14"]
    assert not [name for name, content in snapshot(host.pages).items() if title_of(LONERS[1]).encode() in content]
    assert not [name for name in git(host.origin, "ls-tree", "--name-only", "main").split() if "site" in name]


def test_a_run_installs_the_pinned_revision_and_reports_to_the_job_summary(lab):
    lab.host.use(f"{shlex.quote(sys.executable)} -m generator")  # from a cold start, as on GitHub
    lab.add_scan("owls", "Owl Calls at Dusk")
    lab.write("scans/bad/scan.json", "{")
    lab.push()
    run = lab.host.run("schedule", morning(1))
    installed = "v1: -m pip install --quiet --constraint constraints.txt .[send]\n"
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


def test_a_rerun_a_forced_push_or_a_late_push_run_deploys_under_a_commit_of_its_own(lab):
    lab.add_samples(LONERS[0])
    lab.push()
    first = lab.host.run("push", morning(1))
    assert not first.started and list(lab.host.deployments) == [first.commit]

    lab.host.base_url = "https://news.example.com"
    assert not first.again(morning(1)).failed_at
    assert b"news.example.com" in (lab.host.pages / "feed.xml").read_bytes()

    git(lab.root, "push", "--quiet", "--force", "origin", "main")
    lab.host.base_url = "https://news.example.net"
    assert not lab.host.run("push", morning(1), forced=True).failed_at
    assert b"news.example.net" in (lab.host.pages / "feed.xml").read_bytes()

    lab.pull()
    lab.write("templates/parts/footer.html", "A new footer")
    lab.push()
    late = Run(lab.host, "push", morning(2))
    assert lab.trigger(2) == 1
    assert not late.finish().failed_at and late.commit not in lab.host.deployments
    assert lab.poll() == 0 and b"A new footer" in (lab.host.pages / "index.html").read_bytes()


def composing_times(lab, start, days, delays=(0,)):
    """Fire the workflow's own cron line, late by each of `delays` in turn, with commands that do nothing."""
    lab.host.install("broadsheet", "true")
    [schedule] = yaml.safe_load((lab.root / WORKFLOW).read_text())[True]["schedule"]
    minute, first, last, step = map(int, re.fullmatch(r"(\d+) (\d+)-(\d+)/(\d+) \* \* \*", schedule["cron"]).groups())
    hours = [24 * day + hour for day in range(days) for hour in range(first, last + 1, step)]
    late = sorted(hour + delays[place % len(delays)] for place, hour in enumerate(hours))
    times = [datetime(*start, tzinfo=UTC) + timedelta(hours=hour, minutes=minute) for hour in late]
    return [time for time in times if "Build" in Run(lab.host, "schedule", str(time)).finish("upload").taken]


@pytest.mark.parametrize(
    ("typed", "zone", "start", "delays", "days"),
    [
        ("america/chicago", "America/Chicago", (2026, 10, 31), (0, 1), ["31 Oct", "01 Nov"]),
        ("Pacific/Auckland", "Pacific/Auckland", (2026, 9, 26), (6, 0, 0), ["26 Sep", "27 Sep", "28 Sep"]),
    ],
)
def test_each_local_morning_has_one_edition_through_late_runs_and_a_change_of_clocks(
    lab, typed, zone, start, delays, days
):
    lab.configure(f"\ufefftimezone: {typed}\r\n")
    lab.write(".github/last-edition", f"{datetime(*start, tzinfo=UTC).date() - timedelta(1)}\n")
    lab.push()
    times = [time.astimezone(ZoneInfo(zone)) for time in composing_times(lab, start, 2, delays)]
    assert [f"{time:%d %b}" for time in times] == days
    assert all(5 <= time.hour < 12 for time in times[1:])


def test_a_newspaper_that_follows_arxiv_commits_its_scans_and_publishes_when_arxiv_is_down(lab, services):
    lab.configure("follow:\n  arxiv: [cs.SE]\n")
    lab.push()
    services.publish("2606.00001")
    assert lab.trigger(1) == 1
    assert len(list(lab.root.glob("scans/*/scan.json"))) == 1

    lab.add_samples(LONERS[0])
    asked = len(services.paths)
    lab.push_on(1)
    assert len(services.paths) == asked
    services.script = [(403, b"", {})]
    run = lab.host.run("schedule", morning(2))
    assert not run.failed_at and "::warning::Fetching stopped" in run.log and "403" in run.summary.read_text("utf-8")
    assert lab.poll() == 1


def test_a_failed_fetch_is_tried_again_and_turns_the_run_red_if_it_lasts_while_the_site_goes_out(lab, broadsheet):
    def fetching(command):
        build = f'exec {broadsheet} "$@" --now "$SIMULATED_TIME"'
        lab.host.install("broadsheet", f'if [ "$1" = fetch ]; then {command}; else {build}; fi')

    lab.edit(lab.root / WORKFLOW, "DAYS: Mon Tue Wed Thu Fri Sat Sun", "DAYS: Fri")
    lab.add_samples(LONERS[0])
    lab.push()
    fetching("touch content/.fetched.yaml.1.part; exit 75")
    runs = [lab.host.run("schedule", f"2026-07-03T{hour:02}:17:00Z") for hour in (5, 8, 11)]
    assert [run.failed_at for run in runs] == [None, None, "Fail if fetching keeps failing"]
    assert runs[-1].started.commit in lab.host.deployments and lab.poll() == 1

    lab.host.secrets["OPENALEX_API_KEY"] = "made-up"
    fetching('test "$OPENALEX_API_KEY" = made-up && echo "# Remembered" > content/fetched.yaml')
    assert lab.trigger(4) == 0
    assert (lab.content / "fetched.yaml").exists() and not list(lab.root.glob("content/.*.part"))
    assert not (lab.root / ".github/failed-fetches").exists()
    assert "Fetch papers" not in lab.host.run("schedule", morning(5)).taken

    kept = {path.removeprefix(str(runs[0].temp)) for paths in runs[0].cached.values() for path in paths}
    assert kept == {"/site", *(f"~/.cache/broadsheet/{name}" for name in ("builds", meaning_folder().name))}


def test_the_manuals_weekly_paper_comes_out_on_fridays_whole_and_stays_in_the_feeds(lab, desk, services):
    recipe = (REPOSITORY / "docs/publishing.md").read_text("utf-8").partition("## A weekly paper")[2]
    lab.edit(lab.root / WORKFLOW, "DAYS: Mon Tue Wed Thu Fri Sat Sun", re.search("`(DAYS: .*?)`", recipe)[1])
    lab.write(".github/last-edition", "2026-06-26\n")
    lab.push()
    # The next Friday has no run at all.
    times = composing_times(lab, (2026, 7, 2), 3) + composing_times(lab, (2026, 7, 11), 1)
    assert [f"{time:%a %d %H}" for time in times] == ["Fri 03 05", "Sat 11 05"]

    desk.configure(re.search("```yaml(.*?)```", recipe, re.S)[1])
    for week, friday in enumerate((10, 17, 24)):
        for number in range(32):
            submitted = f"2026-07-{friday - 1 - number % 6:02}T12:00:00Z"
            title = " ".join(f"{word}{week}x{number}" for word in ("Owl", "Tern", "Wren"))
            services.publish(f"2607.{week}00{number:02}", title, abstract=f"We study {title}.", submitted=submitted)
        desk.run("fetch", "--now", morning(friday))
        assert f"{30 * (week + 1)} published, 0 waiting" in desk.build(now=morning(friday)).stdout
    assert len(desk.feed_items()) == len(desk.stories())
    editions = feedparser.parse((desk.site / "editions/feed.xml").read_bytes()).entries
    assert [item.title for item in editions] == [f"Weekly Edition, Friday {day} July 2026" for day in (24, 17, 10)]


def test_a_morning_that_loses_a_race_is_made_up_three_hours_later(lab):
    lab.add_samples(LONERS[0])
    lab.push()
    slow = Run(lab.host, "schedule", morning(1)).finish(stop_before="push")
    lab.pull()
    lab.add_samples(LONERS[1])
    lab.push()
    assert "push" in slow.finish().failed_at
    assert lab.trigger(1, time="2026-07-01T08:17:00Z") == 2


def test_what_is_sent_is_live_and_a_racing_push_sends_nothing_twice(lab):
    lab.configure("send: [DIGEST_URL]\n")
    lab.add_samples(LONERS[0])
    lab.push()
    with webhook() as hook:
        lab.host.secrets["DIGEST_URL"] = hook.url
        assert Run(lab.host, "schedule", morning(1)).finish(fail_at="deploy-pages").failed_at
        assert not hook.posts

        run = Run(lab.host, "workflow_dispatch", morning(1)).finish(stop_before="Record")
        lab.pull()
        lab.add_samples(LONERS[1])
        lab.push()
        racing = Run(lab.host, "push", morning(1))
        assert not run.finish().failed_at and not racing.finish().failed_at
        assert len(hook.posts) == 1

        # A target that is down fails the run after the site is live, and gets the story from the next.
        hook.status = lambda: 500
        failed = lab.host.run("schedule", morning(2))
        assert failed.failed_at == "Send" and lab.poll() == 2
        hook.status = lambda: 200
        lab.trigger(3)
    assert sorted(body.split()[-1] for body in hook.bodies()) == sorted(
        f"{lab.host.base_url}/{address}" for address in lab.received.values()
    )
    assert TOKEN not in run.log + failed.log + git(lab.root, "log", "--patch")


def test_the_workflow_that_we_use_differs_from_the_starters_only_in_triggers_and_source():
    starter = yaml.safe_load((REPOSITORY / "generator/newspaper/starter/publish.yml").read_text())
    ours = yaml.safe_load((REPOSITORY / WORKFLOW).read_text())
    assert starter["permissions"] == {}
    assert starter["jobs"]["settings"]["permissions"] == {"contents": "read"}
    # A scheduled run with nothing to do must not take a waiting deployment's place in the queue.
    assert "concurrency" not in starter and starter["jobs"]["publish"]["concurrency"]["cancel-in-progress"] is False

    assert ours.pop(True) == {"workflow_dispatch": starter.pop(True)["workflow_dispatch"]}
    for step in ours["jobs"]["publish"]["steps"]:
        if "BROADSHEET_SOURCE" in step.get("env", {}):
            step["env"]["BROADSHEET_SOURCE"] = ""
    assert ours == starter
