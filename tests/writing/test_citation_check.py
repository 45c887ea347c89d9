"""The citation check faults what its fields do not hold, and lets an editor's honest sentences be."""

import runpy

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.desk import JUDGES, REPOSITORY, SAMPLES

from generator.scans.fields import Citation
from generator.scans.read import read_scan
from generator.stories.article import Sentence
from generator.stories.keys import assign_keys
from generator.writing.citation_check import CitationCheck

SOURCES = assign_keys(read_scan(SAMPLES / name / "scan.json") for name in JUDGES)
CHECK = CitationCheck(SOURCES)
LI, WANG, WATAOKA = "li2025 key_findings", "wang2023 key_findings", "wataoka2024 key_findings"
CODE = ", ".join(f"{key} checklist.artifacts.code_released" for key in SOURCES)


def faults(text, cited, check=CHECK):
    return check.faults(Sentence(text, tuple(Citation(*citation.split()) for citation in cited.split(", "))))


@pytest.fixture
def against(desk):
    def check(findings, text, authors=("Ana Long", "Wei He")):
        path = desk.add_scan("one", "A title", paper={"authors": authors}, key_findings=findings)
        return faults(text, "one key_findings", CitationCheck({"one": read_scan(path)}))

    return check


@pytest.mark.parametrize(
    ("text", "cited"),
    [
        ("Qwen3-8B changed 46.22 per cent of its scores, Qingquan Li and colleagues report in 2025.", LI),
        ("Between 16 and 28% of GPT-4o’s scores flipped.", LI),
        ("The team tried 5 judges, among them GPT-4o-based ones, on BiGGen-Bench.", LI),
        ("Wataoka used 33K dialogues. Astonishingly, nobody had looked.", WATAOKA),
        ("Only one of the three links its code, and two do not.", CODE),
        ("Of the 3 papers, one links its code.", CODE),
        ("The audit rates four of its claims and raises four red flags.", "li2025 claims.0"),
        ("Judges Change Their Marks When The Rubric Moves, Researchers Warn", LI),
        ("Its first reservation is “no noise floor for flip rates.”", "li2025 red_flags.0"),
        ("It says that “Temperature 0 is assumed … but the baseline prompt is never rerun”.", "li2025 red_flags.0"),
        ("The judges' marks moved, and the authors' advice isn't tested.", LI),
        ("Li’s paper cites Wang’s.", "li2025 cited_papers.1"),
        ("The audit rates that claim weak.", "li2025 claims.3"),
        ("The audit does not find strong support for it.", "li2025 claims.3"),
        ("A study of rubric levels relabelled with letters", "li2025 paper.title"),
        ("Today’s AI judges are on arXiv.", "wang2023 paper"),
    ],
)
def test_an_honest_sentence_passes(text, cited):
    assert faults(text, cited) == []


@pytest.mark.parametrize(
    ("text", "cited", "fault"),
    [
        ("It is so.", "li2024 claims.0", "names no scan of this story"),
        ("It is so.", "li2025 claims.9", "names no field"),
        ("It is so.", "li2025 key_finding", 'it has "key_findings"'),
        ("Scores moved in 46.2% of cases.", LI, '"46.2%"'),
        ("Scores moved by 46.22 percentage points.", LI, 'it has "46.22%"'),
        ("It used nine benchmarks.", LI, '"nine"'),
        ("It used 33 million dialogues.", WATAOKA, '"33 million"'),
        ("It used 16 judges.", LI, 'it has "16%"'),
        ("It asked 13 questions.", WANG, '"13"'),
        ("Five LLM judges scoring the same responses on five benchmarks changed.", LI, 'field has "four"'),
        ("All four papers cite it.", "li2025 cited_papers.3", 'does not have "four" papers'),
        ("GPT-5 was the steadiest.", LI, '"GPT-5"'),
        ("GPT-4 was the steadiest.", LI, '"GPT-4"'),
        ("Gemini changed its marks.", LI, '"Gemini"'),
        ("The steadiest was o3-mini.", LI, '"o3-mini"'),
        ("The work comes from Stanford.", LI, '"Stanford"'),
        ("Wataoka is sure that marks move.", LI, '"Wataoka"'),
        ("Young and colleagues moved the rubric.", LI, '"Young"'),
        ("Okafor and Dou argue that marks move.", LI, '"Okafor"'),
        ("Dou and colleagues moved the rubric.", LI, "not the first author"),
        ("Li’s gains may not last.", WANG, "not the first author"),
        ("They call it “a wake-up call”.", LI, "quotation"),
        ("They call it 'a wake-up call'.", LI, "quotation"),
        ("The audit finds strong support for that.", "li2025 claims.3", 'rated "strong"'),
        ("Odd formats help, on moderate evidence.", "li2025 claims.3", 'rated "moderate"'),
        ("The audit rates the claim about formats moderate.", "li2025 claims.3", 'rated "moderate"'),
        ("Some flips may be ordinary variation in model serving.", "wang2023 red_flags.0", "[@li2025 red_flags.0]"),
    ],
)
def test_a_fault_is_named(text, cited, fault):
    assert fault in "; ".join(faults(text, cited))


@pytest.mark.parametrize(
    ("findings", "text"),
    [
        ("It scored 0.50 on HumanEval+ in C#.", "On HumanEval+ the C# score was .5."),
        ("It ran 1,200 tasks at $3.50 each.", "Each of 1200 tasks cost $3.50."),
        ("A 7B model was 3x faster.", "With 7 billion parameters it was three times faster."),
        ("Rates varied fivefold.", "Some rates were 5 times others."),
        ("Twenty-one raters used Claude 3.5 Sonnet.", "The 21 raters used Claude-3.5-Sonnet."),
        ("Müller's test has $\\alpha = 0.05$.", "In Muller’s test α = 0.05."),
        ("Prompts fail.", "Long prompts fail, He and Long say."),
    ],
)
def test_another_way_to_write_the_same_thing_passes(against, findings, text):
    assert against(findings, text) == []


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("abstract", {"abstract": "Owls called 12 minutes earlier."}),
        ("summary", {"summary": "Owls called 12 minutes earlier."}),
        ("terms.0", {"terms": [{"term": "Early", "meaning": "Owls called 12 minutes earlier."}]}),
        ("signals.0", {"signals": [{"kind": "data", "quote": "Owls called 12 minutes earlier."}]}),
        ("claims.0", {"claims": [{"claim": "Cloud matters.", "quote": "Owls called 12 minutes earlier."}]}),
    ],
)
def test_an_optional_field_backs_its_own_figures_and_no_others(desk, path, fields):
    check = CitationCheck({"one": read_scan(desk.add_scan("one", "A title", **fields))})
    assert faults("“Owls called 12 minutes earlier,” it says.", f"one {path}", check) == []
    assert '"21"' in faults("Owls called 21 minutes earlier.", f"one {path}", check)[0]


@given(
    st.lists(
        st.text(max_size=8) | st.sampled_from(["Li", "1,0", "9" * 40, "“", "'", " ", "%", "ſix", "İ", "K", "rated"])
    )
)
def test_any_text_gets_the_same_verdict_twice_and_no_error(parts):
    text = "".join(parts)
    assert faults(text, LI) == faults(text, LI, CitationCheck(SOURCES))


def test_a_paraphrase_is_not_faulted_for_resembling_an_uncited_field():
    assert faults("In serving a model, ordinary variation may be behind some flips.", "wang2023 red_flags.0") == []


def test_the_benchmark_meets_its_targets():
    benchmark = runpy.run_path(str(REPOSITORY / "benchmarks" / "citation_check.py"))
    results = benchmark["Results"]([folder for folder in [benchmark["EXAMPLE"]] if folder.is_dir()], seed=1)
    assert results.true.total() >= 200
    assert results.false_alarms == []
    assert results.share_caught >= 0.95
