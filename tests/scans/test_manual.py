"""The schema and the manual's examples say what the reader does."""

import json
import re
import shutil

import pytest
from jsonschema import Draft202012Validator
from support.desk import QUIRKS, REPOSITORY, SAMPLES

from generator.scans import authors, checklist, jsonfile, read, values
from generator.scans.paper import RATINGS, SIGNALS, STANCES
from generator.scans.questions import known_questions

DOCS = REPOSITORY / "docs"
SCHEMA = json.loads((DOCS / "scan.schema.json").read_bytes())
VALIDATOR = Draft202012Validator(SCHEMA)
KNOWN = [(question.group, question.key) for question in known_questions().values()]


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.S)[1]


def test_the_schema_names_every_known_question_in_its_group():
    Draft202012Validator.check_schema(SCHEMA)
    groups = SCHEMA["properties"]["checklist"]["properties"]
    assert [(group, key) for group in groups for key in groups[group]["properties"]] == KNOWN
    assert SCHEMA["properties"]["claims"]["items"]["properties"]["supported"]["enum"] == list(RATINGS)
    assert SCHEMA["properties"]["cited_papers"]["items"]["properties"]["stance"]["enum"] == list(STANCES)
    assert SCHEMA["properties"]["signals"]["items"]["properties"]["kind"]["enum"] == list(SIGNALS)


def test_the_samples_and_the_later_generations_fit_the_schema():
    for path in [*SAMPLES.glob("*/scan.json"), *QUIRKS.glob("*/scan-v*.json")]:
        VALIDATOR.validate(json.loads(path.read_bytes()))


def test_the_samples_answer_every_known_question_but_those_for_medicine_and_reviews():
    scans = [read.read_scan(path) for path in SAMPLES.glob("*/scan.json")]
    medical = ("control_group", "confounders_adjusted", "harms_reported")
    asked = {(group, key) for group, key in KNOWN if group != "survey_methodology" and key not in medical}
    assert {(check.group, check.question) for scan in scans for check in scan.checks} == asked


@pytest.mark.parametrize(
    "fields",
    [
        {"paper": {"year": 2026}},
        {"paper": {"title": "a" * (read.MAX_TITLE + 1)}},
        {"paper": {"title": "A", "authors": ["a" * (values.MAX_NAME + 1)]}},
        {"key_findings": "a" * (values.MAX_TEXT + 1)},
        {"claims": [{"claim": "A."}] * (read.MAX_ENTRIES + 1)},
        {"checklist": {"new_group": {"new_question": {"applies": True, "answer": "partly"}}}},
    ],
)
def test_the_schema_refuses_what_the_reader_refuses(fields):
    assert not VALIDATOR.is_valid({"paper": {"title": "A"}} | fields)


def test_the_manual_states_the_readers_limits():
    table = (DOCS / "scans.md").read_text(encoding="utf-8").partition("## Limits")[2]
    assert [int(number.replace(",", "")) for number in re.findall(r"\| ([\d,]+)", table)] == [
        *(jsonfile.MAX_BYTES, jsonfile.MAX_DEPTH, read.MAX_TITLE, values.MAX_NAME, checklist.MAX_KEY, values.MAX_TEXT),
        *(authors.MAX_AUTHORS, read.MAX_ENTRIES),
    ]


def test_the_example_scan_fits_the_schema_and_is_published_without_a_warning(desk):
    text = example("scans.md", "json")
    VALIDATOR.validate(json.loads(text))
    desk.write("scans/owl-calls/scan.json", text)
    desk.build()
    assert "1 paper and 1 story: 0 problems, 0 warnings" in desk.run("check").output


def test_the_example_story_passes_check(desk):
    shutil.copytree(REPOSITORY / "tests/releases/fixtures/story-format-1", desk.content)
    desk.stories()[0].write_text(example("story-file.md", "markdown"), encoding="utf-8")
    assert "1 story: 0 problems, 0 warnings" in desk.run("check").output
