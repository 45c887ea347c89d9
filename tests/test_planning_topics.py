"""What a story is said to be about, and the section that it goes in."""

import pytest
import yaml
from conftest import JUDGES, REPOSITORY, SAMPLES
from planning_helpers import plan_all, sample, write_scan

from generator.language.terms import terms_of
from generator.language.word_lists import data_lines
from generator.planning.plan import describe_group
from generator.scans.read import read_scan
from generator.topics.lexicon import TOPICS, phrase_of

OTHER_FIELDS = yaml.safe_load((REPOSITORY / "tests/fixtures/other-fields.yaml").read_text(encoding="utf-8"))
INJECTION = ("attacker-moves-second-2025", "wasp-benchmarking-web-2025")


def describe(folder, *texts, sections=None):
    return describe_group([write_scan(folder, *text) for text in texts], sections)


def test_each_sample_story_has_a_topic_that_a_person_would_say():
    plan = plan_all(map(read_scan, SAMPLES.glob("*/scan.json")))
    assert {story.topic: story.section for story in plan.stories} == {
        "AI coding assistants": "Software",
        "prompt injection": "Security",
        "chain-of-thought faithfulness": "Safety",
        "coding benchmarks": "Evaluation",
        "bias in LLM judges": "Evaluation",
        "multi-agent systems": "Agents",
    }
    assert {brief.topic for brief in plan.briefs} == {"tabular prediction", "tokenisation", "language models"}


def test_other_fields_get_their_own_topics_and_the_general_section(tmp_path):
    plan = plan_all(write_scan(tmp_path, *text) for papers in OTHER_FIELDS.values() for text in papers.items())
    found = {story.topic: {scan.paper.title for scan in story.scans} for story in plan.stories}
    assert found == {topic: set(papers) for topic, papers in OTHER_FIELDS.items() if topic}
    assert {group.section for group in plan.stories + plan.briefs} == {"General"}
    assert {brief.topic for brief in plan.briefs} == {""}


def test_one_papers_subject_is_not_the_topic_of_all():
    assert describe_group([*map(sample, INJECTION), sample("improbable-bigrams-expose-2024")], None).topic == ""


def test_an_editors_papers_keep_their_order():
    scans = [sample(name) for name in reversed(JUDGES)]
    assert list(describe_group(scans, None).scans) == scans


@pytest.mark.parametrize(
    ("title", "findings", "wrong"),
    [
        ("Part-of-Speech Tags for Marathi", "A BERT model assigns each part of speech.", "speech technology"),
        (
            "A Planner for Repairs",
            "The LLM agent tops the SWE-bench benchmark, a coding benchmark.",
            "coding benchmarks",
        ),
        ("Faster AR Decoding", "An autoregressive (AR) LLM decodes twice as fast.", "augmented reality"),
        ("MT-Bench Revisited", "LLM scores on MT-Bench are noisy.", "machine translation"),
        ("Training Across Sites", "Each worker trains the AI model. A slow worker is dropped.", "AI and work"),
        (
            "Sorting Faster",
            "An LLM writes the routine. Hallucination is rare; one hallucination was seen.",
            "hallucination",
        ),
        (
            "On the Smallness of Exponents",
            "The smallness of exponents is a puzzle, and smallness persists.",
            "smallness",
        ),
    ],
)
def test_a_passing_mention_or_another_sense_is_not_a_briefs_topic(tmp_path, title, findings, wrong):
    assert describe(tmp_path, (title, findings)).topic != wrong


def test_a_verb_is_not_taken_into_a_topic(tmp_path):
    group = describe(
        tmp_path,
        ("Why Smoking Causes Emphysema", "Smoking causes emphysema within decades."),
        ("How Coal Dust Causes Emphysema", "Coal dust causes emphysema, and miners die of emphysema."),
    )
    assert group.topic == "emphysema"


def test_a_phrase_with_no_content_once_folded_is_no_topic(tmp_path):
    assert describe(tmp_path, ("Accents", "The stress falls on à.")).topic == ""


def test_british_and_american_spellings_are_one_term():
    assert terms_of("tokenisation defences, behaviour modelling") == terms_of("tokenization defense, behavior modeling")


def test_no_topic_is_listed_twice():
    names = [line.partition(": ")[0].lstrip("~") for line in data_lines(TOPICS) if line[0] not in "@["]
    assert len(set(names)) == len(names)


def test_no_cue_is_made_unreachable_by_a_stop_word():
    cues = [line.replace(" = ", ": ").partition(": ")[2] for line in data_lines(TOPICS)]
    phrases = {
        text.lstrip("!^") for cue in cues for text in cue.replace(" + ", "/").replace(", ", "/").split("/") if text
    }
    assert [text for text in sorted(phrases) if not set(phrase_of(text)) <= set(terms_of(text))] == []


@pytest.mark.parametrize(
    ("sections", "expected"),
    [
        ({"Cooking": "", "Security": ""}, "Security"),
        ({"Lab": "benchmarks and scoring", "Threats": "attacks, jailbreaks and defences"}, "Threats"),
        ({"Cooking": "bread and soup", "Other news": ""}, "Other news"),
        ({"Cooking": "bread and soup"}, "General"),
        ({}, "General"),
    ],
)
def test_the_settings_sections_replace_the_default_ones(sections, expected):
    assert describe_group([sample(name) for name in INJECTION], sections).section == expected


def test_the_settings_sections_work_for_any_field(tmp_path):
    sections = {"Medicine": "cancer, drugs, patients", "Economy": "wages, prices, employment", "Nature": "reefs, birds"}
    filed = {
        topic: describe(tmp_path, *OTHER_FIELDS[topic].items(), sections=sections).section
        for topic in ("breast cancer", "statins", "the minimum wage", "coral reefs", "dark matter")
    }
    assert list(filed.values()) == ["Medicine", "Medicine", "Economy", "Nature", "General"]
