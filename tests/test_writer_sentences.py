"""What the built-in writer may do to one sentence of a scan."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.language.sentences import split_sentences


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
