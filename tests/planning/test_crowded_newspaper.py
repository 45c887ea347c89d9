"""Among many papers, a field in common is no reason to tell two together."""

import pytest
from support.desk import JUDGES, THOUGHT
from support.planning import filler

FIRST_DAY, NEXT_DAY = "2026-07-01T06:00:00+00:00", "2026-07-02T06:00:00+00:00"
FIELD = "Automatic speech recognition (ASR) is judged by its word error rate."
QUESTION = (
    "Whisper invents whole sentences during silent pauses, most of all for speakers with aphasia. "
    "Trimming silent pauses stops Whisper from adding invented sentences to the AphasiaBank interviews."
)


def add_others(desk, name, count):
    for number in range(count):
        desk.add_scan(f"{name}{number}", filler(f"{name}{number}", 5), key_findings=filler(f"on {name}{number}", 30))


def add_speech(desk, name, shared):
    title = f"Speech Recognition {filler(name, 4)}"
    desk.add_scan(name, title, key_findings=f"{shared} {filler(f'on {name}', 30)}.")


def followed(desk):
    plan = desk.plan("--all", now=NEXT_DAY)
    return [[path.split("/")[1] for path in item["earlier"]] for item in plan["follow_ups"]]


@pytest.mark.parametrize(("covered", "arriving"), [(160, 0), (20, 20)], ids=["a large archive", "a busy day"])
@pytest.mark.parametrize(("shared", "earlier"), [(FIELD, []), (f"{FIELD} {QUESTION}", [["old"]])])
def test_a_crowded_newspaper_follows_up_a_question_but_not_a_field(desk, covered, arriving, shared, earlier):
    add_others(desk, "covered", covered)
    add_speech(desk, "old", shared)
    desk.run("build", "--all", "--now", FIRST_DAY)
    add_others(desk, "arriving", arriving)
    add_speech(desk, "new", shared)
    assert followed(desk) == earlier


def test_a_small_newspaper_follows_up_a_field(desk):
    add_others(desk, "covered", 10)
    add_speech(desk, "old", FIELD)
    desk.run("build", "--all", "--now", FIRST_DAY)
    add_speech(desk, "new", FIELD)
    assert followed(desk) == [["old"]]


def test_a_crowded_newspaper_still_follows_up_a_citation_and_groups_a_theme(desk):
    add_others(desk, "covered", 160)
    desk.add_samples(THOUGHT[0])
    desk.run("build", "--all", "--now", FIRST_DAY)
    desk.add_samples(THOUGHT[1], *JUDGES)
    assert followed(desk) == [[THOUGHT[0]]]
    assert [len(story["papers"]) for story in desk.plan(now=NEXT_DAY)["stories"]] == [len(JUDGES)]


@pytest.mark.parametrize(("covered", "stories"), [(20, 1), (160, 0)])
def test_a_word_in_common_makes_a_story_only_in_a_small_newspaper(desk, covered, stories):
    add_others(desk, "covered", covered)
    desk.run("build", "--all", "--now", FIRST_DAY)
    for name in ("one", "other"):
        desk.add_scan(name, f"Bargaining {filler(name, 7)}", key_findings=f"Bargaining. {filler(f'on {name}', 70)}.")
    assert len(desk.plan(now=NEXT_DAY)["stories"]) == stories
