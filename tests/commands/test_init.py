"""`broadsheet init`."""

import json
import os
import re

import pytest
import yaml
from support.actions import git
from support.desk import SAMPLES, Desk, snapshot
from support.services import owl_pdf

from generator.base.settings import FollowSettings, read_settings

WORKFLOW = ".github/workflows/publish.yml"


def source_in(root):
    steps = yaml.safe_load((root / WORKFLOW).read_text())["jobs"]["publish"]["steps"]
    [source] = [step["env"]["BROADSHEET_SOURCE"] for step in steps if "BROADSHEET_SOURCE" in step.get("env", {})]
    return source


def test_a_newspaper_started_with_samples_builds_and_passes_check(desk):
    assert "cd 'my paper' && broadsheet build" in desk.run("init", "my paper", "--samples").stdout
    paper = Desk(desk.root / "my paper")
    samples = {name: content for name, content in snapshot(SAMPLES).items() if name.endswith((".json", ".md"))}
    assert snapshot(paper.root / "scans") == samples
    assert "20 scans: 20 published" in paper.build("--strict").stdout
    assert "0 problems, 0 warnings" in paper.run("check").stdout
    assert "about/index.html" in paper.files_saying("model-labelled")


def test_without_samples_it_says_where_scans_go(desk):
    assert "put scans in scans, each as NAME/scan.json" in desk.run("init", ".").stdout
    pages = {"content/pages/about.md", "content/pages/editorial-process.md"}
    assert set(snapshot(desk.root)) == {"broadsheet.yaml", ".gitignore", ".gitattributes", WORKFLOW, *pages}


def test_git_takes_no_papers_text_and_nothing_half_written(desk):
    desk.run("init", ".")
    private = ["paper.pdf", "in/Paper.PDF", "prompt.txt", "in/prompt.txt", "reply.txt", "answer.txt", "outbox/a.html"]
    public = ["templates/prompt.txt", "templates/scan-prompt.txt", "templates/assets/policy.pdf", "scans/a/scan.json"]
    for name in (*private, "scans/a/.scan.json.12.part", "content/sent/.MAIL.txt.12.part", *public):
        desk.write(name, "text")
    git(desk.root, "init", "--quiet")
    seen = git(desk.root, "ls-files", "--others", "--exclude-standard").split()
    assert {name for name in seen if (desk.root / name).read_bytes() == b"text"} == set(public)


def test_an_older_newspaper_is_made_to_ignore_papers_when_it_first_takes_one(desk, services):
    desk.write(".gitignore", "/site/\r\n!mine.pdf")
    desk.write("mine.pdf", "text")
    paper = desk.write("paper.pdf", owl_pdf())
    told = [desk.run("add", paper, "--prompt") for _ in range(2)]
    desk.write("prompt.txt", told[0].stdout)
    assert [".gitignore" in result.stderr for result in told] == [True, False]
    git(desk.root, "init", "--quiet")
    seen = git(desk.root, "ls-files", "--others", "--exclude-standard").split()
    assert [name for name in seen if name[0] != "."] == ["mine.pdf"]


def test_every_example_in_the_starter_settings_is_valid(desk):
    desk.run("init", ".")
    desk.add_scan("owls", "Owl Calls at Dusk")
    text = (desk.root / "broadsheet.yaml").read_text("utf-8")
    examples = re.sub(r"(?m)^# (?=[a-z_]+:|  )", "", text)
    assert len(yaml.safe_load(examples)) == 18
    desk.configure(examples)
    assert "0 problems" in desk.run("check").stdout


def test_follow_fills_in_the_settings_and_the_next_step_is_fetch(desk):
    queries = ["prompt injection", 'abs:"prompt injection" AND cat:cs.CR', "au:O'Neil #1, \\g<0>"]
    typed = ["cs.se", "hep-th, q-bio.NC math", "cs.SE", *queries]
    said = desk.run("init", "paper", *(part for entry in typed for part in ("--follow", entry))).stdout
    assert said.endswith("Next: cd paper && broadsheet fetch && broadsheet build\n")
    assert read_settings(desk.root / "paper").follow.arxiv == ("cs.SE", "hep-th", "q-bio.NC", "math", *queries)


def test_follow_tells_journals_authors_and_medical_queries_apart(desk):
    typed = ["2167-8359", "https://orcid.org/0000-0002-1694-233x", 'europepmc:"heart failure" AND SRC:PPR']
    desk.run("init", "paper", *(part for entry in typed for part in ("--follow", entry)))
    assert read_settings(desk.root / "paper").follow == FollowSettings(
        journals=("2167-8359",), authors=("0000-0002-1694-233X",), europepmc=('"heart failure" AND SRC:PPR',)
    )


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("2167-8358", "mistyped"),
        ("0000-0002-1825", "neither an ISSN"),
        ("europepmc:(tea", "has no pair"),
        ("cs.SEE", 'Did you mean "cs.SE"?'),
        ("cs.SE cs.XX", "cs.XX"),
        ("owls", "abs:"),
        ("", "such as cs.SE"),
    ],
)
def test_follow_refuses_what_arxiv_would_find_nothing_in(desk, typed, said):
    assert said in desk.run("init", ".", "--follow", typed, code=1).stderr
    assert snapshot(desk.root) == {}


def test_it_overwrites_nothing_and_says_what_is_left_to_do(desk):
    desk.run("init", ".", "--samples")
    for name in snapshot(desk.root):
        desk.write(name, "mine\n")
    before = snapshot(desk.root)
    source = "https://example.org/lab/broadsheet@v1"
    said = desk.run("init", ".", "--samples", "--install-from", source, "--follow", "cs.SE").stdout
    assert snapshot(desk.root) == before
    assert "Kept your broadsheet.yaml" in said
    assert "Add these lines to .gitignore:\n/site/\n" in said and "\n.*.part\n" in said
    assert "--install-from was not used" in said
    assert "write: follow: {arxiv: [cs.SE]}" in said


@pytest.mark.parametrize(
    ("typed", "written", "complete"),
    [
        ("https://example.org/lab/broadsheet.git@v1.0.0", "git+https://example.org/lab/broadsheet.git@v1.0.0", True),
        ("git+https://example.org/lab/broadsheet@0a1b2c3", "git+https://example.org/lab/broadsheet@0a1b2c3", True),
        ("https://example.org/lab/broadsheet@main", "git+https://example.org/lab/broadsheet@main", False),
        ("git@example.org:lab/broadsheet.git@v1", "git+ssh://git@example.org/lab/broadsheet.git@v1", False),
        ("git+file:///srv/broadsheet@v1", "git+file:///srv/broadsheet@v1", False),
    ],
)
def test_install_from_fills_in_the_workflow_and_a_source_unfit_for_it_is_pointed_out(desk, typed, written, complete):
    said = desk.run("init", ".", "--install-from", typed).stdout
    assert source_in(desk.root) == written
    assert ("Before you publish" not in said) == complete


@pytest.mark.parametrize(
    "typed",
    [
        "broadsheet",
        "https://example.org/lab/broadsheet",
        "https://secret@example.org/lab/broadsheet@v1",
        'https://example.org/lab/${{ secrets.X }}"@v1',
    ],
)
def test_install_from_refuses_anything_but_a_plain_pinned_git_url(desk, typed):
    message = desk.run("init", ".", "--install-from", typed, code=1).stderr
    assert "--install-from" in message and "secret" not in message
    assert snapshot(desk.root) == {}


def init_as_installed_from(desk, tmp_path, origin):
    """Put the record that pip keeps of an install ahead of the real one."""
    record = tmp_path / "broadsheet-1.0.0.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Name: broadsheet\nVersion: 1.0.0\n")
    (record / "direct_url.json").write_text(json.dumps(origin))
    return desk.start("init", ".", env=os.environ | {"PYTHONPATH": str(tmp_path)}).communicate()[0]


def test_a_copy_installed_from_git_pins_the_workflow_to_its_own_commit(desk, tmp_path):
    origin = {"url": "https://example.org/lab/broadsheet", "vcs_info": {"vcs": "git", "commit_id": "0a1b2c3"}}
    assert "Before you publish" not in init_as_installed_from(desk, tmp_path, origin)
    assert source_in(desk.root) == "git+https://example.org/lab/broadsheet@0a1b2c3"


def test_a_copy_installed_from_a_local_clone_says_what_to_replace(desk, tmp_path):
    origin = {"url": "file:///srv/broadsheet", "vcs_info": {"vcs": "git", "commit_id": "0a1b2c3"}}
    assert "replace git+file:///srv/broadsheet@0a1b2c3 in line" in init_as_installed_from(desk, tmp_path, origin)


def test_a_copy_installed_from_a_folder_says_which_line_to_complete(desk, tmp_path):
    said = init_as_installed_from(desk, tmp_path, {"url": "file:///srv/broadsheet", "dir_info": {}})
    line = int(re.search(rf"complete line (\d+) of {WORKFLOW}", said)[1])
    assert (desk.root / WORKFLOW).read_text().splitlines()[line - 1].strip() == 'BROADSHEET_SOURCE: ""'
