"""The model writer through the command line: from a draft to the page, or to the built-in writer."""

import json
import subprocess
import sys

import feedparser
import pytest
from support.desk import LONERS, NOW, REPOSITORY, THOUGHT, snapshot
from support.model_server import HANG, completion, error, put_to_reader, reader, running

KEY = "sk-test-0123456789abcdef"
FINDINGS = "Caching cut the cost of 40 coding tasks by 31%."
HEADLINE = "Caching makes coding tasks cheaper, study finds"
EXPLAINED = {"text": "A cache keeps an answer for later", "cite": []}


def draft(share="31%"):
    def said(text, path="key_findings"):
        return {"text": text, "cite": [f"author2026 {path}"]}

    return {
        "headline": said(HEADLINE),
        "standfirst": said(f"Test Author reports that caching cut costs by {share}."),
        "body": [{"sentences": [EXPLAINED, said("Each task ran once, in plain English.", "red_flags.0")]}],
    }


GOOD, WRONG = completion(draft()), completion(draft("87%"))


@pytest.fixture
def fake(desk, monkeypatch):
    monkeypatch.setenv("TEST_KEY", KEY)
    with running() as server:
        desk.configure(f"model:\n  url: {server.url}\n  name: test-model\n  key_env: TEST_KEY\n")
        yield server


@pytest.fixture
def one_paper(desk):
    flags = [{"flag": "No repeats", "detail": "Each task ran once."}]
    desk.add_scan("caching", "Caching for coding agents", key_findings=FINDINGS, red_flags=flags)


def writers(desk):
    lines = (line for story in desk.stories() for line in story.read_text(encoding="utf-8").splitlines())
    return [line.removeprefix("writer: ") for line in lines if line.startswith("writer: ")]


def test_a_good_draft_reaches_the_page_and_the_feed_under_the_models_name(desk, fake, one_paper):
    fake.answers(GOOD)
    result = desk.build("--strict")
    assert writers(desk) == ["test-model"]
    [page] = desk.site.glob("editions/2026-06-29/*/index.html")
    assert "caching cut costs by 31%" in page.read_text(encoding="utf-8")
    assert "test-model" in page.read_text(encoding="utf-8")
    assert [entry.title for entry in feedparser.parse(desk.site / "feed.xml").entries] == [HEADLINE]
    assert "wrote 1 of 1 piece. Tokens: writing, 3,000 in and 500 out for 1 request; second reading," in result.stdout
    assert "second reading" in desk.stories()[0].read_text(encoding="utf-8")
    assert "WARNING" not in result.output
    desk.run("check")


@pytest.mark.parametrize("name", ["coding", "debate"])
def test_a_recorded_true_story_passes_the_rules_first_time_and_after_an_edit(desk, fake, name):
    kept = json.loads((REPOSITORY / "tests" / "fixtures" / "stories" / f"{name}.json").read_bytes())
    scans = kept["scans"] + kept["earlier"]
    for scan in scans:
        desk.write(f"scans/{scan}/scan.json", (REPOSITORY / "scans" / scan / "scan.json").read_text(encoding="utf-8"))
    fake.answers(completion(kept["reply"]))
    desk.run("story", "--now", NOW, *(f"scans/{scan}" for scan in scans))
    assert (writers(desk), len(fake.requests)) == (["test-model"], 1)
    [story] = desk.stories()
    story.write_text(story.read_text(encoding="utf-8") + "\nAn editor's word.\n", encoding="utf-8")
    assert "citation check" not in desk.build().output + desk.run("check").output


def test_an_editors_change_of_a_number_in_words_or_a_name_is_checked_though_the_models_own_was_excused(
    desk, fake, one_paper
):
    reply = draft()
    reply["standfirst"]["text"] = "Caching cut costs by about three parts in ten, in plain English."
    fake.answers(completion(reply))
    desk.build("--strict")
    [story] = desk.stories()
    text = story.read_text(encoding="utf-8") + "\nAn editor's word.\n"
    story.write_text(text, encoding="utf-8")
    assert "citation check" not in desk.build().output
    [page] = desk.site.glob("editions/2026-06-29/*/index.html")
    assert "the edits had no second reading" in page.read_text(encoding="utf-8")
    story.write_text(text.replace("three parts", "four parts").replace("English", "French"), encoding="utf-8")
    output = desk.build().output
    assert 'the figure "four' in output and 'the name "French"' in output


def test_a_fresh_request_judges_every_sentence_that_the_model_wrote(desk, fake):
    desk.add_samples(*THOUGHT)

    def said(text):
        return {"text": text, "cite": ["turpin2023 key_findings", "chen2025 key_findings"]}

    texts = ["Models leave things out of their reasoning", "So it seems.", "A turn", "It goes on.", "Beware.", "Wait."]
    story = {"headline": said(texts[0]), "standfirst": [said(texts[1])], "theme": "Private."}
    story["body"] = [{"subheading": said(texts[2]), "sentences": [said(texts[3])]}]
    fake.answers(completion(story | {"why_this_matters": [said(texts[4])], "what_to_watch": [said(texts[5])]}))
    desk.run("story", "--now", NOW, *(f"scans/{name}" for name in THOUGHT))
    [reading] = fake.readings
    assert [message["role"] for message in reading["messages"]] == ["system", "user"]
    put = put_to_reader(reading)
    assert [statement["text"] for statement in put["statements"]] == texts
    assert set(put["statements"][0]["cites"]) < set(put["sources"])
    assert "Private" not in str(reading) + desk.stories()[0].read_text(encoding="utf-8")
    assert '"apart"' not in fake.requests[0]["messages"][0]["content"]


def test_a_false_sentence_goes_back_and_the_mended_draft_is_read_again(desk, fake, one_paper):
    fake.answers(completion(draft("31% for everyone")), GOOD)
    fake.reader = reader("everyone")
    desk.build("--strict")
    assert "for everyone.”, the second reading says: Not so" in fake.requests[1]["messages"][-1]["content"]
    assert (writers(desk), len(fake.readings)) == (["test-model"], 2)
    assert "everyone" not in desk.stories()[0].read_text(encoding="utf-8")


@pytest.mark.parametrize("false", ["cheaper", "Test Author reports", "A cache keeps", "ran once"])
def test_no_sentence_that_fails_the_second_reading_is_published(desk, fake, one_paper, false):
    fake.answers(GOOD)
    fake.reader = reader(false)
    assert "the second reading says: Not so" in desk.build().stdout
    assert writers(desk) == ["built-in"]


def test_with_no_verdict_the_built_in_writer_takes_that_story_or_strict_keeps_it_waiting(desk, fake, one_paper):
    fake.answers(GOOD)
    fake.reader = reader(change=lambda verdicts: verdicts[1:])
    assert "gave no verdict" in desk.build("--strict", code=1).stderr
    assert "gave no verdict" in desk.build().stderr
    assert writers(desk) == ["built-in"]


@pytest.mark.parametrize(("briefs", "written", "asked"), [(5, 3, 4), (2, 2, 3), (1, 1, 2)])
def test_papers_with_no_theme_run_as_briefs_within_the_editions_limit(desk, fake, briefs, written, asked):
    desk.configure((desk.root / "broadsheet.yaml").read_text() + f"edition: {{briefs: {briefs}}}\n")
    desk.add_samples(*THOUGHT, LONERS[0])

    def brief(request):
        cite = [next(name for name in json.loads(request["messages"][1]["content"]) if name.endswith(" paper"))]
        said = {"text": "Language models are put to the test", "cite": cite}
        short = said | {"text": "So it seems."}
        return completion({"headline": said, "standfirst": [short], "body": [{"sentences": [short]}]})

    fake.answers(completion({"apart": True}), brief)
    assert "found no theme" in desk.build().stdout
    assert (writers(desk), len(fake.requests)) == (["test-model"] * written, asked)
    assert [len(list(story.parent.glob("*.json"))) for story in desk.stories()] == [1] * written


def test_the_model_is_given_the_topics_standing_text_or_the_editors_own(desk, fake):
    fake.answers(GOOD)
    desk.add_scan("a", "Prompt injection in mail", key_findings=FINDINGS, topic="prompt injection")
    desk.build()
    assert json.loads(fake.requests[0]["messages"][1]["content"])["topic"].startswith("Prompt injection hides")
    desk.write("content/topics/prompt-injection.md", "Our own words.")
    desk.add_scan("b", "Prompt injection by fax", key_findings="Faxes carry it.", topic="prompt injection")
    desk.build()
    assert "Our own words." in fake.requests[-1]["messages"][1]["content"]


def test_only_composing_calls_the_model_and_only_once(desk, fake, one_paper):
    fake.answers(GOOD)
    desk.plan()
    desk.run("check")
    desk.build("--no-compose")
    assert fake.requests == []
    desk.build()
    desk.build()
    desk.build(now="2026-06-30T06:00:00Z")
    assert len(fake.requests) == 1


def test_a_draft_awaiting_review_is_not_written_again(desk, fake, one_paper):
    desk.configure((desk.root / "broadsheet.yaml").read_text() + "review: true\n")
    fake.answers(GOOD)
    desk.build()
    desk.add_front_matter(desk.drafts()[0], "reviewed_by: Ada")
    desk.build()
    assert (writers(desk), len(fake.requests)) == (["test-model"], 1)


def test_without_the_setting_the_client_is_not_even_imported(desk, one_paper):
    script = "from generator.commands.cli import *; main(['build'], standalone_mode=False); print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", script], cwd=desk.root, capture_output=True, text=True, check=True)
    assert "generator.newspaper.build" in run.stdout.split() and "httpx" not in run.stdout.split()


def test_a_failing_draft_goes_back_with_its_faults(desk, fake, one_paper):
    fake.answers(WRONG, GOOD)
    result = desk.build()
    *_, returned, faults = fake.requests[1]["messages"]
    assert json.loads(returned["content"]) == draft("87%")
    assert 'the figure "87%" is in no cited field' in faults["content"]
    assert writers(desk) == ["test-model"]
    assert "(1 at the second try). Tokens: writing, 6,000 in and 1,000 out" in result.stdout


@pytest.mark.parametrize("no_room", [error(400, "exceeds the context size"), completion("{", finish="length")])
def test_in_a_small_context_only_the_faults_go_back(desk, fake, one_paper, no_room):
    fake.answers(WRONG, no_room, GOOD)
    desk.build("--strict")
    _, user = fake.requests[2]["messages"]
    assert FINDINGS in user["content"] and '"87%"' in user["content"]
    assert writers(desk) == ["test-model"]


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (WRONG, 'the figure "87%" is in no cited field'),
        (completion(draft(), finish="length"), "ran out of tokens"),
        (completion(None, refusal="I cannot help"), "declined"),
        (completion("Here is a story about caching."), "no valid JSON"),
        (completion(f"<think>Perhaps {json.dumps(draft())}"), "no valid JSON"),
        (completion({"headline": HEADLINE}), '"headline" holds something other'),
        (completion(draft(f"31% with {KEY}")), "is markup"),
    ],
)
def test_a_second_bad_draft_leaves_the_story_to_the_built_in_writer(desk, fake, one_paper, answer, reason):
    fake.answers(answer)
    result = desk.build("--strict")
    assert (writers(desk), len(fake.requests)) == (["built-in"], 2)
    assert reason in result.stdout and "No draft by test-model passed" in result.stderr
    assert KEY not in result.output
    assert not any(KEY.encode() in content for content in snapshot(desk.root).values())


@pytest.mark.parametrize(
    "wrapping",
    [
        '<think>Try {"headline": 1}.</think>\n%s',
        "Thinking with no opening tag.</think>%s",
        "Sure!\n```json\n%s\n```\nEnjoy {it}.",
        '{"story": %s}',
    ],
)
def test_a_draft_is_found_inside_thinking_fences_and_chatter(desk, fake, one_paper, wrapping):
    fake.answers(completion(wrapping % json.dumps(draft())))
    desk.build()
    assert (writers(desk), len(fake.requests)) == (["test-model"], 1)


@pytest.mark.parametrize("answer", [error(402, "Pay up"), error(401, f"Bad key {KEY}"), HANG])
def test_after_an_outage_the_edition_comes_out_with_a_warning_and_no_more_requests(desk, fake, answer):
    desk.configure((desk.root / "broadsheet.yaml").read_text() + f"  timeout: {2 if answer == HANG else 60}\n")
    desk.add_samples(*THOUGHT, *LONERS)
    fake.answers(answer)
    result = desk.build()
    assert writers(desk) == ["built-in"] * 4
    assert "for 1 request." in result.stdout
    assert result.stderr.count("WARNING") == 1 and "wrote 4 pieces instead" in result.stderr
    assert KEY not in result.output


def test_a_prompt_that_does_not_fit_costs_only_its_own_story(desk, fake, one_paper):
    desk.add_samples(*THOUGHT)
    fake.answers(completion(draft(), usage=(500, 100)), GOOD)
    result = desk.build()
    assert sorted(writers(desk)) == ["built-in", "test-model"]
    assert "it read only 500 tokens" in result.stderr


def test_strict_fails_on_an_outage_and_the_papers_keep_waiting(desk, fake, one_paper):
    fake.answers(error(402, "Pay up"), GOOD)
    result = desk.build("--strict", code=1)
    assert "out of credit" in result.stderr and "still waiting" in result.stderr
    assert desk.stories() == [] and not (desk.site / "index.html").exists()
    desk.build("--strict")
    assert writers(desk) == ["test-model"]


@pytest.mark.parametrize(
    ("key", "said"), [("", "TEST_KEY, which is not set"), ("sk-a\nsk-b", "a character that no key")]
)
def test_a_missing_or_mangled_key_stops_the_build_before_any_request(desk, fake, one_paper, monkeypatch, key, said):
    monkeypatch.setenv("TEST_KEY", key)
    result = desk.build(code=1)
    assert said in result.stderr and "sk-" not in result.output
    assert (desk.stories(), fake.requests) == ([], [])


def test_a_proxy_that_cannot_be_used_is_a_message(desk, fake, one_paper, monkeypatch):
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("all_proxy", fake.url.replace("http://", "gopher://me:hunter2@"))
    result = desk.build(code=1)
    assert "ALL_PROXY" in result.stderr and "hunter2" not in result.output


def test_the_prompt_can_be_extended_or_replaced_but_keeps_the_reply_format(desk, fake, one_paper):
    fake.answers(GOOD)
    desk.write(
        "templates/prompt.txt",
        '\ufeff{% extends "default/prompt.txt" %}\r\n{% block style %}Be droll, {{ newspaper }}.{% endblock %}',
    )
    desk.build()
    instructions = fake.requests[0]["messages"][0]["content"]
    assert "Be droll, Broadsheet." in instructions and "Never round" in instructions

    desk.add_samples(LONERS[0])
    desk.write("templates/prompt.txt", "Write well.")
    desk.build()
    instructions = fake.requests[1]["messages"][0]["content"]
    assert (
        instructions.startswith("Write well.") and '"standfirst"' in instructions and "Never round" not in instructions
    )
    assert not list(desk.site.rglob("prompt.txt"))


@pytest.mark.parametrize(
    ("template", "said"),
    [
        ("Fine\n{% if %}", "prompt.txt:2:"),
        ("{{ topic }}", "The variables are newspaper, papers and earlier"),
        ('{% extends "prompt.txt" %}', "default/prompt.txt"),
    ],
)
def test_a_broken_prompt_is_reported_by_build_and_check(desk, fake, one_paper, template, said):
    desk.write("templates/prompt.txt", template)
    assert said in desk.build(code=1).stderr
    assert said in desk.run("check", code=1).stderr
    assert fake.requests == []
