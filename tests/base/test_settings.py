"""`broadsheet.yaml` as people type it."""

import re
from dataclasses import replace
from datetime import UTC
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from support.desk import REPOSITORY

from generator.base.errors import BroadsheetError
from generator.base.settings import EditionSettings, FollowSettings, ModelSettings, Settings, read_settings

FULL = """\
title: Café Digest
tagline: What we found
base_url: https://example.org/paper/
timezone: Europe/London
repository: https://github.com/example/paper
scans:
  - inbox
  - more/scans
exclude: [2601.20530]
review: true
edition:
  name: Evening Edition
  stories: 4
  briefs: 0
sections:
  Oceans: marine life, currents
model:
  url: http://localhost:11434/v1
  name: llama3:8b
  key_env: MY_KEY
  timeout: 600
"""


@pytest.fixture
def read(desk):
    def read(text):
        desk.configure(text)
        return read_settings(desk.root)

    return read


@pytest.fixture
def problems(read):
    def problems(text):
        with pytest.raises(BroadsheetError) as raised:
            read(text)
        assert {problem.path.name for problem in raised.value.problems} == {"broadsheet.yaml"}
        return raised.value.problems

    return problems


def test_every_setting_is_read(read, desk):
    assert read(FULL) == Settings(
        root=desk.root,
        scans=(desk.root / "inbox", desk.root / "more" / "scans"),
        title="Café Digest",
        tagline="What we found",
        base_url="https://example.org/paper/",
        timezone=ZoneInfo("Europe/London"),
        repository="https://github.com/example/paper",
        exclude=("2601.20530",),
        review=True,
        edition=EditionSettings("Evening Edition", 4, 0),
        sections={"Oceans": "marine life, currents"},
        model=ModelSettings("http://localhost:11434/v1/", "llama3:8b", "MY_KEY", 600),
    )


@pytest.mark.parametrize("text", ["", "# nothing\n", "---\n", "title:\nedition:\nscans: []\nmodel: null\nexclude: ~"])
def test_an_empty_file_is_the_same_as_none(read, desk, text):
    defaults = read_settings(desk.root)
    assert read(text) == defaults
    assert (defaults.scans, defaults.timezone, defaults.edition.stories) == ((desk.root / "scans",), UTC, 8)


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + FULL.replace("\n", "\r\n"),
        f"---\n{FULL}---\n",
        FULL.replace(" ", "\xa0"),
        FULL.replace("\n", "  # a comment\n"),
        FULL.replace("é", "e\u0301"),
        FULL.replace("true", "Yes").replace("4\n", '"4"\n'),
        FULL.replace("more/scans", "more\\scans"),
        FULL.replace("[2601.20530]", "2601.20530"),
        FULL.replace("Europe/London", "europe/london"),
        FULL.replace("paper/\n", "paper\n"),
        FULL.replace("https://github.com/example/paper", "git@github.com:example/paper.git"),
        FULL.replace("/v1", "/v1/chat/completions").replace("MY_KEY", "$MY_KEY"),
        FULL.replace("Oceans:", "- Oceans:"),
    ],
)
def test_an_ordinary_variant_gives_the_same_settings(read, saved):
    assert read(saved) == read(FULL)


@pytest.mark.parametrize("title", ["No", "2026", "1.10", "2026-06-29", "C# Weekly", "研究日报", "Q&A <daily>"])
def test_a_title_is_text_whatever_yaml_would_make_of_it(read, title):
    assert read(f"title: {title}") == replace(read(""), title=title)


def test_rarer_forms(read):
    assert read("tagline:").tagline == ""
    assert read("sections: [Oceans, Climate]").sections == {"Oceans": "", "Climate": ""}
    assert read("scans: ~/scans").scans == (Path.home() / "scans",)
    assert read("base_url: https://café.example/my paper").base_url == "https://xn--caf-dma.example/my%20paper/"


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        ("title: A\ntitel: B", 2, 'Did you mean "title"?'),
        ("baseURL: https://example.org", 1, 'Did you mean "base_url"?'),
        ("edition:\n  storys: 3", 2, 'Did you mean "stories"?'),
        ("edition:\nstories: 3", 2, 'belongs under "edition:"'),
        ("title: A\ntitle: B", 2, "set twice"),
        ("title: A\n---\nreview: true", 3, 'follows a "---" line'),
        ("title: Issue #1", 1, 'cut short at "#"'),
        ("title: #1 Digest", 1, 'cut short at "#"'),
        ("title: !Kung Studies", 1, "needs quotes"),
        ("title: *Daily* News", 1, "in quotes"),
        ("title: Digest: Daily", 1, "needs quotes"),
        ("title: [Beta]", 1, "put it in quotes"),
        ("title:Digest", 1, "a space after each colon"),
        ("title = Digest\nreview: true", 2, "not valid YAML"),
        ('review: true\ntitle: "Digest\ntagline: A', 2, "quotes"),
        ("edition:\n\tstories: 3", 2, "not tabs"),
        ('scans: "C:\\Users\\me"', 1, "single quotes"),
        ("```yaml\ntitle: A\n```", 1, "Remove the ``` lines"),
        ("review: true\ntitle: A\x00", 2, "control character"),
        ("title: Café".encode("cp1252"), 1, "Save it as UTF-8"),
        ("title: A".encode("utf-16"), 1, "Save it as UTF-8"),
        pytest.param("title: " + "[" * 100_000, 1, "nest", id="bottomless"),
        ("title: " + "[" * 21 + "]" * 21, 1, "nested too deeply"),
        ("scans: &loop [*loop]", 1, "must be text"),
        ("review: maybe", 1, "true or false"),
        ("edition: Evening", 1, "key: value"),
        ("edition: {stories: -1}", 1, "whole number"),
        ("timezone: London", 1, 'Did you mean "Europe/London"?'),
        ("timezone: GMT+2", 1, "such as Europe/London"),
        ("timezone: localtime", 1, "not a time zone"),
        ("base_url: example.org/paper", 1, "whole web address"),
        ("base_url: https://me:secret@example.org/", 1, "no password"),
        ("repository: javascript:alert(1)", 1, "whole web address"),
        ("exclude:\n  - Owls: A Study", 2, "put it in quotes"),
        ("model:\n  name: m", 2, "model.url is missing"),
        ("model: {url: 'http://localhost/v1', name: m, timeout: 0}", 1, "from 1 to"),
    ],
)
def test_a_mistake_is_named_with_its_line(problems, text, line, advice):
    [problem] = problems(text)
    assert advice in problem.message
    assert problem.line == line


def test_all_mistakes_are_reported_together(problems):
    assert [problem.line for problem in problems("review: maybe\ntimezone: Mars\ncolour: red")] == [1, 2, 3]


def test_a_key_pasted_in_place_of_its_variable_is_not_echoed(problems):
    [problem] = problems(FULL.replace("MY_KEY", "sk-not-a-real-key"))
    assert "key_env" in problem.message
    assert "sk-" not in problem.message


@pytest.mark.parametrize("name", ["broadsheet.yml", "broadsheet.yaml.txt"])
def test_settings_under_a_near_name_are_not_passed_over(desk, name):
    desk.write(name, FULL)
    with pytest.raises(BroadsheetError, match=r"Rename it broadsheet\.yaml"):
        read_settings(desk.root)


def test_the_manual_has_an_example_that_works_and_a_row_for_every_key(read):
    manual = (REPOSITORY / "docs" / "settings.md").read_text(encoding="utf-8")
    settings = read(re.search(r"```yaml\n(.*?)```", manual, re.S)[1])
    keys = {key for key in vars(settings) if key not in ("root", "edition", "follow", "model")}
    keys |= {f"{part}.{key}" for part in ("edition", "follow", "model") for key in vars(getattr(settings, part))}
    assert set(re.findall(r"^\| `([\w.]+)` \|", manual, re.M)) == keys


MODEL = "model:\n  url: http://127.0.0.1:1/v1\n  name: m\n"


def test_the_settings_that_choose_and_send_papers_are_read_as_typed(desk):
    desk.configure(
        "interests: prompt injection, RAG\nfirst: [2601.20530]\nsend: [$DIGEST_URL]\n"
        f"follow:\n  arxiv: [cs.SE, 'abs:\"code review\"']\n  papers: 3\n{MODEL}  use: scans\n  temperature: 0\n"
    )
    settings = read_settings(desk.root)
    assert settings.interests == ("prompt injection", "RAG")
    assert (settings.first, settings.send) == (("2601.20530",), ("DIGEST_URL",))
    assert settings.follow == FollowSettings(("cs.SE", 'abs:"code review"'), 3)
    assert settings.model_for("scans").temperature == 0
    assert settings.model_for("stories") is None


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("send: [slack://secret-token/room]", "names of environment variables"),
        ("follow:\narxiv: [cs.SE]", 'belongs under "follow:"'),
        (f"{MODEL}  use: [audits]", "scans, stories or both"),
        (f"{MODEL}  temperature: 0,2", "such as 0.2"),
    ],
)
def test_a_slip_is_named_and_no_secret_is_echoed(desk, text, advice):
    desk.configure(text)
    with pytest.raises(BroadsheetError) as caught:
        read_settings(desk.root)
    assert advice in str(caught.value)
    assert "secret-token" not in str(caught.value)


@pytest.mark.parametrize(
    "text",
    [
        "sections:\n  Work: productivity, Copilot",
        "sections:\n  Work: [productivity, Copilot]",
        "sections:\n  - Work:\n    - productivity\n    - Copilot",
        "sections:\n  - name: Work\n    description: productivity, Copilot",
        "sections:\n  - {description: [productivity, Copilot], name: Work}",
    ],
)
def test_a_section_is_the_same_however_it_is_laid_out(read, text):
    assert read(text).sections == {"Work": "productivity, Copilot"}


@pytest.mark.parametrize("phrase", ["-agents", "'- agents'", "not agents", "'!agents'"])
def test_an_interest_with_a_minus_points_to_less(read, phrase):
    with pytest.raises(BroadsheetError, match=r'rule out "agents"\. List it under less'):
        read(f"interests: [testing, {phrase}]")


def test_tastes_keep_their_lines_and_every_service_can_be_followed(read):
    settings = read("like:\n  - my.bib\n  - 2506.22310\nless: quantum\nfollow: {journals: 2167-8359}\ncontact: a@b.org")
    assert (settings.like, settings.less) == ((("my.bib", 2), ("2506.22310", 3)), (("quantum", 4),))
    assert (settings.follow.journals, settings.follow.anything, settings.contact) == (("2167-8359",), True, "a@b.org")
    with pytest.raises(BroadsheetError, match="one e-mail address"):
        read("contact: Ada Quill")
