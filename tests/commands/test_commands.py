"""What `build`, `plan` and `check` say, and how the command line takes its arguments."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress

import pytest
from support.desk import JUDGES, LONERS, QUIRKS, SAMPLES, THOUGHT, TOMORROW, snapshot, title_of

from generator import __version__

COMMANDS = ("init", "build", "plan", "check", "serve", "story")


def every_path(plan):
    """What a program finds when it knows only the six documented lists."""
    stories = [path for story in plan["stories"] for path in story["papers"]]
    skipped = [entry["path"] for entry in plan["skipped"]]
    return stories + plan["briefs"] + plan["waiting"] + plan["published"] + plan["duplicates"] + skipped


@pytest.fixture
def busy_desk(desk):
    """A newspaper with scans in every state: published, spiked, excluded, in draft, planned, waiting, bad, twice."""
    desk.add_samples(*LONERS[:2])
    desk.build()
    desk.story_of(LONERS[1]).unlink()
    desk.add_samples(LONERS[2], *JUDGES, *THOUGHT)
    shutil.copytree(QUIRKS, desk.root / "scans/quirks")
    desk.configure("review: true\nexclude: [Owl Calls at Dusk]\nedition: {stories: 1, briefs: 2}")
    desk.run("story", f"scans/{LONERS[2]}")
    return desk


def test_plan_json_accounts_for_every_scan_once(busy_desk):
    plan = busy_desk.plan()
    scans = [str(path.relative_to(busy_desk.root)) for path in busy_desk.root.glob("scans/**/scan*.json")]
    scans.remove("scans/quirks/siblings/scan-v5.json")
    assert sorted(every_path(plan)) == sorted(scans)
    assert (len(plan["stories"]), len(plan["briefs"])) == (1, 1)
    assert plan["published"] == [f"scans/{LONERS[0]}/scan.json"]
    assert plan["duplicates"] == ["scans/quirks/same-paper-b/scan.json"]
    assert plan["superseded"] == ["scans/quirks/siblings/scan-v5.json"]
    assert f"scans/{LONERS[2]}/scan.json" in plan["waiting"]
    reasons = {entry["path"].split("/")[-2]: entry["reason"] for entry in plan["skipped"]}
    expected = {"cut-short": "line", "no-title": "title", "findings-only": "excluded", LONERS[1]: "no story.md"}
    assert reasons.keys() == expected.keys()
    assert all(word in reasons[name] for name, word in expected.items())


def test_the_reports_totals_add_up(busy_desk):
    [tally] = [line for line in busy_desk.build(now=TOMORROW).stdout.splitlines() if " scans: " in line]
    total, *parts = map(int, re.findall(r"\d+", re.sub(r"\(.*?\)", "", tally)))
    assert total == 23
    assert parts == [1, 17, 1, 4]


def test_a_build_writes_the_stories_that_plan_showed(desk):
    desk.configure("edition: {stories: 3, briefs: 2}")
    desk.add_samples()
    plan = desk.plan()
    desk.build()
    planned = [story["papers"] for story in plan["stories"]] + [[path] for path in plan["briefs"]]
    assert {frozenset((desk.root / path).read_bytes() for path in paths) for paths in planned} == {
        frozenset(copy.read_bytes() for copy in story.parent.glob("*.json")) for story in desk.stories()
    }
    assert desk.plan("--all")["waiting"] == []


def test_plan_keeps_its_reasons_short_and_tells_namesakes_apart(desk):
    works = [{"title": f"Work {n} on How Tawny Owls Time Their Calls in Woods {'and Parks ' * 9}"} for n in range(9)]
    found = "Tawny owls call earlier at dusk under cloud, and tawny owls call later at dusk in wind."
    desk.add_scan("a", "Tawny Owl Calls at Dusk in Woods", key_findings=found, cited_papers=works)
    against = {"title": "Tawny Owl Calls at Dusk in Woods", "stance": "disputes"}
    desk.add_scan("b", "Tawny Owl Calls at Dusk in Parks", key_findings=found, cited_papers=[*works, against])
    lines = {line.partition(":")[0].strip(): line for line in desk.run("plan").stdout.splitlines()}
    assert len(lines["Shared references"]) < 120 and lines["Shared references"].endswith("…; and 8 more")
    assert lines["Citations"].endswith('in Parks") disputes Author 2026 ("Tawny Owl Calls at Dusk in Woods")')


def test_plan_says_why_papers_were_joined(desk):
    desk.add_samples(*THOUGHT)
    said = desk.run("plan").stdout
    for expected in (*map(title_of, THOUGHT), "Shared terms:", "Shared references:", "Chen 2025 builds on Turpin 2023"):
        assert expected in said
    assert "A build would write 1 story.\n" in said
    desk.configure("review: true\nedition: {stories: 0, briefs: 0}")
    assert "A build would draft nothing new, and has no room for 2 papers." in desk.run("plan").stdout


@pytest.mark.parametrize("command", [["plan"], ["plan", "--all", "--json"], ["check"]])
def test_plan_and_check_write_nothing(desk, command):
    desk.add_samples(*THOUGHT)
    desk.write("templates/unused.html", "")
    before = sorted(desk.root.rglob("*"))
    desk.run(*command)
    assert sorted(desk.root.rglob("*")) == before


def test_scans_options_replace_the_settings_and_overlap_harmlessly(desk):
    desk.add_samples(LONERS[0])
    folders = [SAMPLES / THOUGHT[0], SAMPLES / THOUGHT[1], SAMPLES / THOUGHT[0]]
    plan = desk.plan(*(f"--scans={folder}" for folder in folders))
    assert sorted(every_path(plan)) == [str(SAMPLES / name / "scan.json") for name in THOUGHT]


def test_a_build_ends_with_where_to_open_the_site_and_warns_of_a_missing_base_url(desk):
    desk.add_samples(LONERS[0])
    lines = desk.build("--out", "public html").stdout.splitlines()
    assert lines[-1] == f"Open {desk.root.resolve().as_uri()}/public%20html/index.html"
    assert "feeds point at the local preview" in lines[-2]

    desk.configure("base_url: https://example.org/old/")
    said = desk.build("--base-url", "https://example.org/lab/paper").stdout
    assert "local preview" not in said and "https://example.org/lab/paper/" in said
    assert desk.feed_items()[0].link.startswith("https://example.org/lab/paper/editions/2026-06-29/")


def test_check_reports_problems_in_scans_stories_settings_and_templates_at_once(desk):
    desk.add_samples(*THOUGHT, LONERS[0])
    desk.build()
    assert "0 problems, 0 warnings" in desk.run("check").stdout
    story, brief = desk.story_of(THOUGHT[0]), desk.story_of(LONERS[0])
    desk.configure("titel: Owls")
    desk.write("scans/bad/scan.json", "{}")
    desk.write("templates/base.html", "{% if %}")
    desk.write("content/pages/papers.md", "# Mine")
    desk.edit(brief, "format: 3", "format: [")
    story.write_text(story.read_text("utf-8") + "\nIt held in 98765 trials. [@chen2025 claims.0]\n", "utf-8")
    line = story.read_text("utf-8").count("\n")

    result = desk.run("check", code=1)
    places = ["broadsheet.yaml:1", "scans/bad/scan.json", "templates/base.html:1", "content/pages/papers.md"]
    places += [f"{brief.relative_to(desk.root)}:", f"{story.relative_to(desk.root)}:{line}: citation check"]
    for place in places:
        assert f"error: {place}" in result.stderr
    assert "6 problems" in result.stdout


def test_check_finds_a_template_fault_that_shows_only_when_the_template_runs(desk):
    desk.add_samples(LONERS[0])
    desk.write("templates/base.html", "\n\n{{ no_such_variable }}")
    assert re.search("templates/base.html:3: .*no_such_variable", desk.run("check", code=1).stderr)


def test_many_warnings_are_cut_short_in_a_build_and_listed_whole_by_check(desk):
    for number in range(31):
        desk.add_scan(f"copy-{number}", "Owl Calls at Dusk")
    assert "and 10 more. See them all with: broadsheet check" in desk.build().stderr
    assert desk.run("check").stderr.count("is the same paper as") == 30


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["--now", "tomorrow"], "2026-06-29T06:00:00Z"),
        (["--now", "0001-01-01"], "between 1971 and 2998"),
        (["--base-url", "example.org/paper"], "https://example.org/paper/"),
        (["--scans", "nowhere"], "does not exist"),
    ],
)
def test_a_bad_argument_is_explained_and_nothing_is_written(desk, arguments, advice):
    assert advice in desk.run("build", *arguments, code=2).stderr
    assert snapshot(desk.root) == {}


def test_help_and_version(desk):
    assert desk.run("--version").stdout == f"broadsheet, version {__version__}\n"
    overview = desk.run("--help").stdout
    for command in COMMANDS:
        assert f"\n  {command} " in overview
        assert f" {command} [OPTIONS]" in desk.run(command, "-h").stdout


def test_help_imports_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "generator", "--help"]
    imported = set(re.findall(r"\| +(\w+)$", subprocess.run(command, capture_output=True, text=True).stderr, re.M))
    assert "click" in imported
    assert not imported & {"jinja2", "feedgen", "rich", "openai", "watchfiles", "markdown_it"}


def test_names_and_titles_cannot_drive_the_terminal_or_fail_in_a_narrow_code_page(desk):
    desk.add_scan("owls\x1b[2J\n::error::", "Owl \x1b[31mCalls 猫头鹰")
    process = desk.start("plan", env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    said = process.communicate()[0]
    assert process.returncode == 0
    assert "Calls \\u732b" in said
    assert "\x1b" not in said and "\n::error" not in said


def test_progress_shows_on_a_terminal_and_nowhere_else(desk):
    pty = pytest.importorskip("pty")
    desk.add_samples(*THOUGHT)
    screen, device = pty.openpty()
    with (
        desk.start("build", stderr=device, env=os.environ | {"TERM": "xterm"}) as process,
        os.fdopen(screen, "rb", 0) as shown,
    ):
        os.close(device)
        drawn = b""
        with suppress(OSError):  # how Linux ends a terminal's output
            while chunk := shown.read(4096):
                drawn += chunk
        assert b"Finding scans" in drawn and b"Writing stories" in drawn
        assert "2 published" in process.stdout.read()
    assert desk.build().stderr == ""
