"""What makes the edition, and in what order."""

import json

import pytest
from support.desk import JUDGES, LONERS, SAMPLES, title_of
from support.planning import filler, plan_all, write_scan

from generator.planning.plan import LARGE_DAY, WINDOW
from generator.planning.priority import Priorities
from generator.scans.read import read_scan


def pair(folder, subject, rating="moderate", year=2026, seed=0):
    """Two papers on a subject, alike in all else."""
    return [
        write_scan(
            folder,
            f"{subject}: {filler(f'{subject}{seed}{n}', 2)}",
            f"A survey of {subject}. {filler(f'{subject}{seed}', 6)}.",
            {"year": year},
            topic=subject,
            claims=[{"claim": filler(f"{subject}{seed}{n}{k}", 2), "supported": rating} for k in range(3)],
        )
        for n in range(2)
    ]


def topics(plan):
    return [story.topic for story in plan.stories]


@pytest.mark.parametrize(("first", "second"), [("coral reefs", "solar flares"), ("solar flares", "coral reefs")])
class TestTheLead:
    def test_has_the_stronger_evidence(self, tmp_path, first, second):
        assert topics(plan_all(pair(tmp_path, first, "strong") + pair(tmp_path, second, "weak"))) == [first, second]

    def test_is_the_newer(self, tmp_path, first, second):
        assert topics(plan_all(pair(tmp_path, first) + pair(tmp_path, second, year=2023))) == [first, second]

    def test_may_be_a_year_older_when_the_newer_story_is_unsupported(self, tmp_path, first, second):
        scans = pair(tmp_path, first, "strong", 2025) + pair(tmp_path, second, "unsupported")
        assert topics(plan_all(scans)) == [first, second]

    def test_of_a_full_edition_comes_from_the_newest_papers(self, tmp_path, first, second):
        plan = plan_all(pair(tmp_path, first, "weak") + pair(tmp_path, second, "strong", 2025), stories=1, briefs=5)
        assert (topics(plan), plan.briefs, len(plan.waiting)) == ([first], [], 2)


def test_the_dispute_leads_the_samples_and_the_field_trials_come_next():
    assert topics(plan_all(map(read_scan, SAMPLES.glob("*/scan.json"))))[:2] == [
        "multi-agent systems",
        "AI coding assistants",
    ]


def test_a_second_story_on_a_topic_gives_way(tmp_path):
    reefs = [scan for seed in range(3) for scan in pair(tmp_path, "coral reefs", "strong", seed=seed)]
    ranked = topics(plan_all(reefs + pair(tmp_path, "solar flares")))
    assert ranked[:2] in (["coral reefs", "solar flares"], ["solar flares", "coral reefs"])
    assert ranked[2] == "coral reefs"


def test_an_edition_without_stories_runs_related_papers_as_briefs(tmp_path):
    plan = plan_all(pair(tmp_path, "coral reefs"), stories=0, briefs=5, briefs_only=True)
    assert (plan.stories, len(plan.briefs), plan.waiting) == ([], 2, [])


def test_no_room_leaves_everything_waiting(tmp_path):
    plan = plan_all(pair(tmp_path, "coral reefs"), stories=0, briefs=0)
    assert (plan.stories, plan.briefs, len(plan.waiting)) == ([], [], 2)


@pytest.fixture
def backlog(tmp_path):
    """More unrelated papers than are grouped at once, the newest first."""
    return [write_scan(tmp_path, filler(n, 12), "", {"arxiv_id": f"2603.{20_000 - n}"}) for n in range(LARGE_DAY + 50)]


def test_a_backlog_is_read_only_as_far_as_the_edition_needs(tmp_path, backlog):
    backlog[-1].paper.path.unlink()
    plan = plan_all(backlog + pair(tmp_path, "coral reefs", year=2027), stories=1, briefs=3)
    assert topics(plan) == ["coral reefs"]
    assert [brief.scans[0] for brief in plan.briefs] == backlog[:3]
    assert len(plan.waiting) == len(backlog) - 3


def test_a_story_behind_a_backlog_of_single_papers_is_found(tmp_path, backlog):
    assert topics(plan_all(backlog + pair(tmp_path, "coral reefs", year=2020), stories=1, briefs=0)) == ["coral reefs"]


def test_companions_in_neighbouring_windows_meet(tmp_path, backlog):
    reefs = [
        write_scan(tmp_path, f"Coral Reefs {n}", "A survey of coral reefs.", {"arxiv_id": f"2603.{n}"})
        for n in (20_001, 19_850)
    ]
    plan = plan_all(backlog + reefs)
    assert (topics(plan), len(plan.briefs), plan.waiting) == (["coral reefs"], len(backlog), [])


def planned_titles(scans, stories=None, briefs=None, **wishes):
    plan = plan_all(scans, stories, briefs, priorities=Priorities(**wishes))
    return [group.scans[0].paper.title for group in plan.pieces]


def test_an_interest_is_found_at_the_back_of_a_backlog_and_leads(tmp_path, backlog):
    wanted = write_scan(tmp_path, "Retrieval-Augmented Generation for Tax Law", "", {"year": 2020})
    scans = [*backlog, wanted, *pair(tmp_path, "coral reefs", "strong", 2027)]
    titles = planned_titles(scans, 1, 2, interests=["RAG"])
    assert (titles[0], len(titles)) == (wanted.paper.title, 3)


def test_a_retracted_paper_runs_last_unless_it_is_named_in_first(tmp_path):
    retracted = write_scan(tmp_path, "Prompt Injection", "", {"status": "retracted"})
    scans = [retracted, write_scan(tmp_path, "Coral Reefs", "", {"year": 2020})]
    assert planned_titles(scans, interests=["prompt injection"]) == ["Coral Reefs", "Prompt Injection"]
    assert planned_titles(scans, first=["Prompt Injection"]) == ["Prompt Injection", "Coral Reefs"]


def test_interests_share_a_small_edition(tmp_path):
    busy = [write_scan(tmp_path, f"RAG {filler(n, 9)}", "RAG helps.") for n in range(WINDOW)]
    quiet = write_scan(tmp_path, "Prompt Injection", "", {"year": 2020})
    priorities = Priorities(interests=["RAG", "prompt injection"])
    plan = plan_all([*busy, quiet], 0, 2, briefs_only=True, priorities=priorities)
    assert [group.priorities[0].subject for group in plan.pieces] == ["RAG", "prompt injection"]


def test_first_comes_before_the_interests_and_in_its_own_order(tmp_path, backlog):
    wanted = write_scan(tmp_path, "Prompt Injection", "", {"year": 2027})
    last, other = backlog[-1].paper, backlog[-2].paper
    titles = planned_titles(
        [*backlog, wanted], 0, 3, first=[last.arxiv_id, other.title], interests=["prompt injection"]
    )
    assert titles == [last.title, other.title, wanted.paper.title]


def test_plan_says_why_a_paper_runs_first_and_warns_of_an_entry_that_names_none(desk):
    desk.add_samples(*JUDGES, *LONERS)
    desk.configure(f"interests: [LLM judges]\nfirst: [{json.dumps(title_of(LONERS[0]))}, 2501.00001]")
    said = desk.run("plan").output
    assert said.index('Jumps the queue: it is named in "first"') < said.index('it is on "LLM judges"')
    assert 'first has "2501.00001", which is no paper' in " ".join(said.split())


def test_a_story_with_a_paper_under_a_concern_does_not_lead(tmp_path):
    findings = "A survey of coral reefs."
    doubted = write_scan(tmp_path, "Coral Reefs in Fiji", findings, {"status": "concern"})
    scans = [doubted, write_scan(tmp_path, "Coral Reefs in Palau", findings), write_scan(tmp_path, "Owl Calls", "")]
    assert [len(piece.scans) for piece in plan_all(scans).pieces] == [1, 2]


def test_within_a_month_the_later_day_of_publication_is_chosen(tmp_path):
    days = {"Owl Calls": "2026-03-02", "Solar Flares": "2026-03-20", "Tax Law": "2026-03-11"}
    scans = [write_scan(tmp_path, title, "", {"published": day}) for title, day in days.items()]
    assert planned_titles(scans, 0, 1) == ["Solar Flares"]


def test_everything_runs_as_briefs_in_a_newspaper_without_stories(desk):
    desk.add_samples(*JUDGES)
    desk.configure("edition: {stories: 0}")
    plan = desk.plan("--all")
    assert (plan["stories"], len(plan["briefs"])) == ([], len(JUDGES))
