"""Which papers run together, and the reasons given."""

import json
import os
import random
import subprocess
import sys
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.desk import JUDGES, LONERS, QUIRKS, SAMPLES, THOUGHT
from support.planning import SHARED, filler, names, plan_all, sample, write_scan

from generator.meaning.measure import Measure
from generator.planning.reasons import common_ground
from generator.scans.read import read_scan

THEMES = {
    frozenset(JUDGES),
    frozenset(THOUGHT),
    frozenset(
        {"attacker-moves-second-2025", "indirect-prompt-injections-firewalls-2025", "wasp-benchmarking-web-2025"}
    ),
    frozenset({"effects-generative-ai-2025", "measuring-impact-early-2025", "speed-cost-quality-2026"}),
    frozenset({"improving-factuality-reasoning-2023", "should-we-be-going-mad-2024", "why-multiagent-llm-2025"}),
    frozenset(
        {
            "esolangbench-evaluating-genuine-2026",
            "livecodebench-holistic-contamination-2024",
            "swerebench-automated-pipeline-2025",
        }
    ),
}
ALL_SAMPLES = [read_scan(path) for path in sorted(SAMPLES.glob("*/scan.json"))]
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the evaluation data is not part of the project")


def reasons(scans):
    return " ".join(common_ground([scan.paper for scan in scans], Measure()))


def test_the_samples_fall_into_their_themes():
    plan = plan_all(ALL_SAMPLES)
    assert {frozenset(names(story)) for story in plan.stories} == THEMES
    assert {names(brief)[0] for brief in plan.briefs} == set(LONERS)


@pytest.mark.parametrize("theme", sorted(map(sorted, THEMES)), ids=lambda theme: theme[0])
def test_a_day_on_one_subject_is_one_story(theme, with_model):
    assert [sorted(names(story)) for story in plan_all(map(sample, theme)).stories] == [theme]


def test_two_unrelated_papers_alone_are_seldom_joined():
    unrelated = [
        pair
        for pair in combinations(ALL_SAMPLES, 2)
        if not any({scan.paper.path.parent.name for scan in pair} <= theme for theme in THEMES)
    ]
    assert sum(len(plan_all(pair).stories) for pair in unrelated) <= 0.02 * len(unrelated)


def test_papers_with_quirks_all_run_as_briefs(desk):
    plan = desk.plan("--all", "--scans", QUIRKS)
    assert (plan["stories"], len(plan["briefs"])) == ([], 12)


def test_the_plan_is_the_same_in_any_order():
    shuffled = random.Random(1).sample(ALL_SAMPLES, len(ALL_SAMPLES))
    assert plan_all(shuffled) == plan_all(ALL_SAMPLES)


def test_the_plan_is_the_same_under_any_hash_seed(tmp_path):
    command = [
        sys.executable,
        "-c",
        "from generator.commands.cli import main; main()",
        "plan",
        "--json",
        "--scans",
        SAMPLES,
    ]
    plans = {
        subprocess.check_output(command, cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "123"
    }
    assert len(plans) == 1
    assert len(json.loads(plans.pop())["stories"]) == len(THEMES)


@pytest.mark.usefixtures("with_model")
def test_a_crowd_on_one_subject_makes_stories_of_five_at_most(tmp_path):
    findings = "Prompt injection that is hidden in a web page fools LLM agents in {} of the tasks."
    scans = [write_scan(tmp_path, f"Prompt Injection, Part {n}", findings.format(n)) for n in range(14)]
    plan = plan_all(scans)
    assert max(len(story.scans) for story in plan.stories) == 5
    assert len(plan.briefs) <= 1


def test_stock_notes_and_famous_references_join_nothing(tmp_path):
    note = "Foundational benchmark work on agentic code generation, directly relevant to the survey's methodology."
    famous = [
        "Attention Is All You Need",
        "GPT-4 Technical Report",
        "Llama 2: Open Foundation and Fine-Tuned Chat Models",
    ]
    scans = [
        write_scan(
            tmp_path,
            title,
            findings,
            cited_papers=[{"title": cited, "relevance": note} for cited in [*famous, f"On {title}"]],
        )
        for title, findings in [("Moss on Slate", "Moss prefers north faces."), ("Owl Calls", "Owls call at dusk.")]
    ]
    assert plan_all(scans).stories == []
    assert "references" not in reasons(scans)


def test_a_reference_that_the_whole_day_cites_joins_nothing(tmp_path):
    cited = [{"title": "Fitting Linear Mixed Effects"}]
    scans = [write_scan(tmp_path, filler(n, 4), filler(n + 100, 30), cited_papers=cited) for n in range(20)]
    assert plan_all(scans).stories == []


def test_shared_sources_join_papers_that_have_few_words_in_common(tmp_path):
    cited = [{"title": title} for title in ("Varroa Mites and Pollen in Hives", "Why Hives Fail in Winter")]
    texts = [
        ("Mite Counts", "Varroa mites peak in autumn, when they spread a virus that deforms the wings in most hives."),
        ("Pollen Diets", "Clover pollen feeds larger broods than maize, so farms with meadows have heavier hives."),
    ]
    assert plan_all([write_scan(tmp_path, *text) for text in texts]).stories == []
    (story,) = plan_all([write_scan(tmp_path, *text, cited_papers=cited) for text in texts]).stories
    assert "Varroa Mites and Pollen in Hives" in reasons(story.scans)


def test_papers_in_a_script_without_spaces_are_grouped(tmp_path):
    texts = [
        ("珊瑚礁白化与海水温度", "海水温度升高导致珊瑚礁白化。"),
        ("南海珊瑚礁白化调查", "珊瑚礁白化在浅水区最严重。"),
        ("唐代诗歌的格律", "律诗讲究平仄。"),
    ]
    scans = [write_scan(tmp_path, *text) for text in texts]
    (story,) = plan_all(scans).stories
    assert {scan.paper.title for scan in story.scans} == {texts[0][0], texts[1][0]}


def test_the_reasons_name_the_subject_and_the_citation(desk):
    desk.add_samples(*THOUGHT)
    *_, terms, references, citations = desk.plan()["stories"][0]["reasons"]
    assert "chain-of-thought" in terms
    assert not {"always", "answer", "model", "say", "think"} & set(terms.replace(",", "").split())
    assert "Measuring Faithfulness in Chain-of-Thought Reasoning" in references
    assert "Chen 2025" in citations.partition("Turpin 2023")[0]


def test_every_sample_story_has_shared_terms():
    assert all("shared terms" in reasons(story.scans) for story in plan_all(ALL_SAMPLES).stories)


WORDS = st.sampled_from(
    ["the", "of", "LLM", "judges", "Bees", "C++", "-", ":", ".", "(", "’s", "İ", "ß", "²", "_", "珊瑚"]
)
TEXT = st.lists(WORDS | st.text(max_size=5), max_size=12).map(" ".join)


@settings(max_examples=60)
@given(st.lists(st.tuples(TEXT, TEXT), max_size=7))
def test_any_text_gives_a_plan_that_places_each_paper_once(tmp_path_factory, texts):
    folder = tmp_path_factory.mktemp("scans")
    scans = [write_scan(folder, f"{title} {n}", findings) for n, (title, findings) in enumerate(texts)]
    plan = plan_all(scans)
    placed = [scan.paper.path for group in plan.stories + plan.briefs for scan in group.scans]
    assert sorted(placed) == sorted(scan.paper.path for scan in scans)
    assert all(2 <= len(story.scans) <= 5 for story in plan.stories)


@needs_shared
def test_the_two_real_scans_alone_form_one_story():
    (story,) = plan_all(map(read_scan, SHARED.glob("scans/real/*/scan.json"))).stories
    assert (story.topic, len(story.scans)) == ("multi-agent systems", 2)
