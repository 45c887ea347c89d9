"""Where a sentence ends, and all that the built-in writer may do to one."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.language.pointers import without_pointers
from generator.language.sentences import leans, split_sentences, typeset
from generator.writing.wording import mid_sentence, split_subject


@pytest.mark.parametrize(
    "sentences",
    [
        ["Scores rose to 0.64.", "GPT-4 led."],
        ["It scored 17.9 vs. 22.2 in Fig. 3.", "That is low."],
        ["Wei et al. Showed nothing of the kind."],
        ["Work by J. S. Park and U.S. Steel came first."],
        ["Details are in Appendix C.", "No code is linked."],
        ["One test failed (it was small. Very small).", "Two passed."],
        ["It is called “Why fail? A study”.", "Nobody knows."],
        ['The title says "It works."', "It does not."],
        ["Most models failed.", "o1 did not."],
        ["1. Costs fell."],
        ["It has two steps: 1. Parse the text; 2. Score it."],
        ["Work by J. Smith and K. Lee on owls came first."],
        ["It is used by Yahoo! Answers users."],
        ["模型失败了。", "原因不明。"],
    ],
)
def test_a_paragraph_splits_only_where_a_sentence_ends(sentences):
    assert split_sentences(" ".join(sentences)) == sentences


@given(st.text("aB1 .!?()“”\"'。", max_size=60))
def test_splitting_loses_nothing(text):
    assert "".join(split_sentences(text)).replace(" ", "") == text.replace(" ", "")


@pytest.mark.parametrize("pointer", ["Table 3", "see Figure 4b", "Figures 5 and 6", "Appendix C.1.4", "Insight 2"])
def test_a_bracket_that_only_points_is_dropped(pointer):
    assert without_pointers(f"Pots crack ({pointer}), as do tiles.") == "Pots crack, as do tiles."


@pytest.mark.parametrize("bracket", ["12 mice", "Table 3, men only", "Section 8 housing", "Table salt", "e.g., 3 vs 4"])
def test_any_other_bracket_stays(bracket):
    assert without_pointers(f"Rents rose ({bracket}).") == f"Rents rose ({bracket})."


@pytest.mark.parametrize(
    ("text", "prose", "expected"),
    [
        ("Larger judges agree more.", "", "larger judges agree more."),
        ("Sixteen people took part.", "", "sixteen people took part."),
        ("A kiln was built.", "", "a kiln was built."),
        ("GPT-4 led.", "", "GPT-4 led."),
        ("T cells died.", "", "T cells died."),
        ("Table 2 has it.", "", "Table 2 has it."),
        ("Cursor helps.", "Projects that use Cursor grew.", "Cursor helps."),
        ("Aspen grew.", "Elk eat aspen.", "aspen grew."),
        ("Velotrexaban helps.", "", None),
        ("New Jersey gained.", "", None),
    ],
)
def test_a_first_capital_goes_only_from_a_word_that_is_known_to_be_no_name(text, prose, expected):
    assert mid_sentence(text, prose) == expected


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("The authors fasted 12 mice.", "authors"),
        ("This study compares two kilns.", "study"),
        ("The study design was flawed.", ""),
        ("The paper mill closed.", ""),
        ("The authors of an earlier trial disagree.", ""),
        ("The authors' own test failed.", ""),
    ],
)
def test_a_name_takes_the_place_of_a_subject_and_of_nothing_else(text, subject):
    assert split_subject(text)[0] == subject


@pytest.mark.parametrize(
    "text",
    [
        "It also cracks.",
        "Those rows were dropped.",
        "However, tiles crack.",
        "Clay does so too.",
        "Tiles also do.",
        "Nearly all of it is glaze.",
    ],
)
def test_a_sentence_that_needs_its_neighbour_is_known(text):
    assert leans(text)


def test_apostrophes_are_curled_and_quotation_marks_are_not():
    assert typeset("O'Brien's judges' scores don't move") == "O’Brien’s judges’ scores don’t move"
    assert typeset("alert('models') and 'two models' too") == "alert('models') and 'two models' too"
