"""What the built-in writer may do to one sentence of a scan."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.language.sentences import split_sentences, typeset
from generator.writing.builtin.grammar import capitalised, is_plain, is_sentence, mid_sentence, needs_neighbour
from generator.writing.builtin.source import readable
from generator.writing.builtin.tidy import shortened, tidy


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


@pytest.mark.parametrize(
    "text",
    [
        "No ablation study.",
        "No statistical significance tests used.",
        "Only point estimates in the main tables.",
        "Single run per model, with no seeds reported.",
        "Reranker effect is inferred from one comparison.",
        "Uses three public benchmarks.",
        "Does not report costs.",
        "No discussion of whether the findings are general.",
        "A benchmark that measures nothing useful.",
        "Claims are based on small runs, yet no check of whether they hold at scale.",
    ],
)
def test_a_fragment_is_not_taken_for_a_sentence(text):
    assert not is_sentence(text)


@pytest.mark.parametrize(
    "text",
    [
        "No prompts are provided.",
        "Table 3 shows gains on two tasks.",
        "Experiments use only ten agents.",
        "If some votes are noise, an impartial judge would score as biased.",
    ],
)
def test_a_whole_sentence_is_recognised(text):
    assert is_sentence(text)


@pytest.mark.parametrize(
    ("text", "leans"),
    [
        ("It also beat voting.", True),
        ("The gap widens with size.", True),
        ("The authors read this as contamination.", True),
        ("Debate also helps on arithmetic.", True),
        ("This paper surveys forty benchmarks.", False),
        ("Judges change their scores though the response is the same.", False),
    ],
)
def test_a_sentence_that_leans_on_another_is_known(text, leans):
    assert needs_neighbour(text) == leans


@pytest.mark.parametrize(
    ("text", "prose", "expected"),
    [
        ("Larger judges agree more", "", "larger judges agree more"),
        ("A judge can err", "", "a judge can err"),
        ("GPT-4 agrees", "", "GPT-4 agrees"),
        ("DeepSeek agrees", "", "DeepSeek agrees"),
        ("Tables 3 to 6 hold no intervals", "", "Tables 3 to 6 hold no intervals"),
        ("Cursor adds complexity", "Teams that adopt Cursor are faster.", "Cursor adds complexity"),
        ("Glazes craze when cooled", "Most glazes were thin.", "glazes craze when cooled"),
        ("Zorblat wins", "", None),
        ("Circuit Breakers fail", "", None),
    ],
)
def test_a_first_word_loses_its_capital_only_when_it_is_surely_no_name(text, prose, expected):
    assert mid_sentence(text, prose) == expected


@pytest.mark.parametrize("name", ["arXiv lists it", "o1 failed", "gpt-3.5 failed", "pass@1 fell"])
def test_a_name_keeps_its_small_letter(name):
    assert capitalised(name) == name


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Agents drive events (Insight 2).", "Agents drive events."),
        ("Section 3.2, Figures 2-3: accuracy rises.", "Accuracy rises."),
        ("Gains were small (not significant).", "Gains were small (not significant)."),
        ("Runs use only N=10-20 agents for ~30 steps", "Runs use only 10-20 agents for about 30 steps."),
        ("Scores of ~8B models rose.", "Scores of ~8B models rose."),
        ("Similarity is often >0.9, a >50% gain.", "Similarity is often over 0.9, a >50% gain."),
        ("No discussion of costs.", "There is no discussion of costs."),
        ("No discussion of how costs grow is offered.", "No discussion of how costs grow is offered."),
    ],
)
def test_tidying_keeps_the_meaning(text, expected):
    assert tidy(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Debate raises accuracy, with gains on all six tasks.", "Debate raises accuracy"),
        ("Debate raises accuracy, with gains on only one task.", None),
        ("Debate raises accuracy, though the gains are small.", None),
        ("Debate raises accuracy on three arithmetic tasks.", None),
    ],
)
def test_shortening_never_drops_a_qualifier_or_a_scope(text, expected):
    assert shortened(text, 30) == expected


@pytest.mark.parametrize("text", ["Risk concentration Gag often passes 0.4.", "It has R²=0.6.", "Our method wins."])
def test_notation_and_the_first_person_are_not_plain(text):
    assert not is_plain(text)


def test_a_note_is_not_cut_before_its_point():
    assert readable("The paper claims a cause. However, r=0.1 throughout.", 40) == []
    assert readable("No control is run. Only r=0.1 throughout.", 40) == ["No control is run."]


def test_apostrophes_are_curled_and_quotation_marks_are_not():
    assert typeset("O'Brien's judges' scores don't move") == "O’Brien’s judges’ scores don’t move"
    assert typeset("alert('models') and 'two models' too") == "alert('models') and 'two models' too"
