"""What a story is said to be about, and the section that it goes in."""

import pytest
import yaml
from support.desk import JUDGES, REPOSITORY, SAMPLES, THOUGHT
from support.planning import plan_all, sample, write_scan

from generator.identity.topics import topic_key
from generator.language.terms import terms_of
from generator.meaning.measure import Measure
from generator.planning.plan import describe_group
from generator.planning.topics import Filer
from generator.scans.read import read_scan
from generator.topics.lexicon import entries, mentions
from generator.topics.names import topic_named

pytestmark = pytest.mark.usefixtures("with_model")
OTHER_FIELDS = yaml.safe_load((REPOSITORY / "tests/fixtures/other-fields.yaml").read_text(encoding="utf-8"))
OWN_SECTIONS = yaml.safe_load((REPOSITORY / "tests/fixtures/own-sections.yaml").read_text(encoding="utf-8"))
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
    assert {brief.topic for brief in plan.briefs} == {
        "tabular prediction",
        "tokenisation",
        "AI in scientific discovery",
    }


def test_other_fields_get_their_own_topics_and_sections(tmp_path):
    plan = plan_all(write_scan(tmp_path, *text) for papers in OTHER_FIELDS.values() for text in papers.items())
    found = {story.topic: {scan.paper.title for scan in story.scans} for story in plan.stories}
    assert found == {topic: set(papers) for topic, papers in OTHER_FIELDS.items() if topic}
    assert {story.topic: story.section for story in plan.stories} == {
        **dict.fromkeys(["breast cancer", "Parkinson's disease", "statins", "intermittent fasting"], "Medicine"),
        "the minimum wage": "Economy",
        "coral reefs": "Ecology",
        "dark matter": "Physical sciences",
    }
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


def test_a_phrase_with_no_content_once_folded_is_no_topic(tmp_path):
    assert describe(tmp_path, ("Accents", "The stress falls on à.")).topic == ""


def test_british_and_american_spellings_are_one_term():
    assert terms_of("tokenisation defences, behaviour modelling") == terms_of("tokenization defense, behavior modeling")


@pytest.mark.parametrize(
    "spellings",
    [
        ("multi-agent debate", "Multiagent Debate", "multi agent debates"),
        ("tokenisation", "Tokenization"),
        ("retrieval-augmented generation", "RAG"),
        ("LLM judges", "LLM-as-a-Judge", "large language model judges"),
        ("the minimum wage", "Minimum wages"),
        ("anaemia", "Anemia"),
        ("dietary fibre", "dietary fiber"),
    ],
)
def test_spellings_are_one_topic(spellings):
    [key] = {topic_key(topic_named(name).name) for name in spellings}
    assert key


def test_small_words_digits_and_symbols_tell_topics_apart():
    names = ["type 1 diabetes", "type 2 diabetes", "hepatitis A", "hepatitis", "T cells", "cells", "C", "C++", "C#"]
    assert len({topic_key(topic_named(name).name) for name in names} - {""}) == len(names)


@pytest.mark.parametrize("name", ["Models", "General", "Language models", "LLMs", "Safety", "AI research", "Medicine"])
def test_a_vague_name_is_no_topic(tmp_path, name):
    scan = write_scan(tmp_path, "An Odd Result", "It was odd.", topic=name)
    assert describe_group([scan], None).topic == ""


def test_reinforcement_learning_for_reasoning_is_a_topic(tmp_path):
    group = describe(
        tmp_path,
        ("Does RL Teach Reasoning?", "Reinforcement learning sharpens the reasoning that an LLM already has."),
        ("Rewards That Grow Reasoners", "With reinforcement learning a language model learns reasoning. RL is stable."),
        ("Spurious Rewards in RLVR", "Random rewards improve LLM reasoning under RLVR, and reasoning grows longer."),
    )
    assert group.topic == "reinforcement learning for reasoning"


@pytest.mark.parametrize(
    ("own", "expected"),
    [
        (["Heat pumps."], "heat pumps"),
        (["heat pumps", "Heat-pump"], "heat pumps"),
        (["statin therapy in the very old"], "statin therapy in the very old"),
        (["Statin therapy"], "statins"),
        (["Requirements"], "requirements engineering"),
        (["LLM-as-a-judge"], "LLM judges"),
        (["heat pumps", "cave paintings"], ""),
        (["This paper is about how well the machines do in a cold winter"], ""),
    ],
)
def test_a_scans_own_topic_is_used_when_it_is_true_of_every_paper(tmp_path, own, expected):
    findings = ["Bills for heat fell where pumps were fitted.", "Nothing changed."]
    scans = [write_scan(tmp_path, f"Trial {n}", findings[n], topic=topic) for n, topic in enumerate(own)]
    assert describe_group(scans, None).topic == expected


def test_an_abstract_alone_gives_a_topic_and_a_section(tmp_path):
    abstract = "We trained a classifier on an online dataset. Statins cut cholesterol, and statins were well tolerated."
    group = describe_group([write_scan(tmp_path, "Statins After Eighty", "", abstract=abstract)], None)
    assert (group.topic, group.section) == ("statins", "Medicine")


def test_a_follow_up_joins_its_threads_topic_unless_it_has_left_it_for_another():
    scans, filer = [sample("why-multiagent-llm-2025")], Filer(Measure(), None)
    threads = ("multi-agent debate", "an editor's own", "machine translation")
    chosen = [filer.file(scans, [topic_named(name)])[0].name for name in threads]
    assert chosen == ["multi-agent systems", "an editor's own", "multi-agent systems"]
    debate = sample("improving-factuality-reasoning-2023")
    assert filer.file([debate], [topic_named("multi-agent systems")])[0].name == "multi-agent debate"


def test_the_main_claim_decides_between_two_topics_in_a_title():
    assert describe_group([sample("improving-factuality-reasoning-2023")], None).topic == "multi-agent debate"


def test_no_topic_is_listed_twice_in_any_spelling():
    keys = [key for entry in entries() for key in set(map(topic_key, entry.names))]
    assert sorted(key for key in set(keys) if keys.count(key) > 1) == []


def test_a_text_that_names_no_topic_mentions_none():
    assert mentions("It Is, As It Were", "And so, on the whole, it was.") == {}


@pytest.mark.parametrize("model", ["with_model", "without_model"])
@pytest.mark.parametrize(
    ("title", "findings", "section"),
    [
        (
            "The Dependency Black Hole",
            "In systems built of microservices, one service can draw ever more of the others into depending on it. We "
            "call such a service a black hole. In three open-source systems, we find that a black hole forms within "
            "two years and makes each release slower.",
            "Software",
        ),
        (
            "Dark Matter in the Household Budget",
            "A tenth of household spending is dark matter that surveys of consumers miss. It rises with income.",
            "Economy",
        ),
        (
            "Galaxies of Bugs",
            "Developers file bug reports in clusters, or galaxies. We map the galaxies of 40 software projects.",
            "Software",
        ),
    ],
)
def test_a_borrowed_word_gives_no_topic_or_section(request, tmp_path, model, title, findings, section):
    request.getfixturevalue(model)
    group = describe(tmp_path, (title, findings))
    assert (topic_named(group.topic).section or section, group.section) == (section, section)


def test_a_real_black_hole_is_still_one(tmp_path):
    findings = "The telescope shows a black hole of a billion solar masses at redshift 7, too heavy for its galaxy."
    group = describe(tmp_path, ("An Overmassive Black Hole", findings))
    assert (group.topic, group.section) == ("black holes", "Physical sciences")


def test_own_topics_that_are_nearly_the_same_are_one_and_no_wider_one_overrules_them(tmp_path):
    findings = "Cardiac defects were no more common after antidepressants. Other cardiac outcomes were unchanged."
    own = {
        "Cardiac Defects After SSRIs": "antidepressants in pregnancy",
        "Sertraline and the Infant Heart": "Antidepressant use during pregnancy",
    }
    scans = [write_scan(tmp_path, title, findings, topic=topic) for title, topic in own.items()]
    threads = [[], [topic_named("heart disease")], [topic_named("pregnancy")], [topic_named("antidepressants")]]
    filer = Filer(Measure(), None)
    assert {filer.file(scans, thread)[0].name for thread in threads} == {"antidepressants in pregnancy"}
    assert filer.file(scans[1:])[0].name == "antidepressants in pregnancy"


def test_bare_section_names_work():
    sections = dict.fromkeys(["Security", "Coding", "Reasoning"], "")
    groups = (INJECTION, ["swerebench-automated-pipeline-2025"], THOUGHT, JUDGES[:1])
    filed = [describe_group(list(map(sample, names)), sections).section for names in groups]
    assert filed == [*sections, "General"]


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


@pytest.mark.parametrize("case", OWN_SECTIONS, ids=lambda case: ", ".join(case["sections"]))
def test_own_sections_file_rightly_and_a_weak_match_goes_to_the_general_one(tmp_path, case):
    filed = [
        (describe(tmp_path, text, sections=case["sections"]).section, right)
        for right, papers in case["papers"].items()
        for text in papers.items()
    ]
    wrong = [section for section, right in filed if section != right]
    assert set(wrong) <= {list(case["sections"])[-1]}
    assert len(wrong) <= len(filed) / 6


def test_narrow_sections_take_only_their_own_subjects():
    sections = {"RAG": "", "Prompt injection": "attacks and defences", "LLM judges": "", "Other": "everything else"}
    filed = {
        path.parent.name: describe_group([read_scan(path)], sections).section for path in SAMPLES.glob("*/scan.json")
    }
    assert {name: section for name, section in filed.items() if section != "Other"} == {
        **dict.fromkeys([*INJECTION, "indirect-prompt-injections-firewalls-2025"], "Prompt injection"),
        **dict.fromkeys(JUDGES, "LLM judges"),
    }


def test_general_relativity_is_not_the_general_section():
    sections = {"General relativity": "", "Odds and ends": "everything else"}
    assert describe_group([sample(name) for name in INJECTION], sections).section == "Odds and ends"


def test_the_settings_sections_work_for_any_field(tmp_path):
    sections = {"Medicine": "cancer, drugs, patients", "Economy": "wages, prices, employment", "Nature": "reefs, birds"}
    filed = {
        topic: describe(tmp_path, *OTHER_FIELDS[topic].items(), sections=sections).section
        for topic in ("breast cancer", "statins", "the minimum wage", "coral reefs", "dark matter")
    }
    assert list(filed.values()) == ["Medicine", "Medicine", "Economy", "Nature", "General"]
