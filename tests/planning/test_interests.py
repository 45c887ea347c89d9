"""An interest is understood as its user means it."""

import pytest

from generator.meaning.measure import Measure
from generator.planning.interests import glance, margins

pytestmark = pytest.mark.usefixtures("with_model")
REFEREES = (
    "Journals find it ever harder to recruit referees. We offered a fee to half of 700 referees at a medical journal, "
    "and they accepted more invitations and reported a day sooner. Editors found the paid reports no better."
)
TOKENS = (
    "Splitting text into tokens takes a tenth of the time that a small model needs to answer. We store the vocabulary "
    "in a trie, and merge byte pairs in one pass. This halves the time on three corpora, with the same output."
)


def is_on(phrase, title, abstract=""):
    return margins(Measure(), [glance(title, abstract)], [phrase])[0, 0] >= 0


@pytest.mark.parametrize(
    ("phrase", "title"),
    [
        ("RAG", "Retrieval-Augmented Generation for Tax Law"),
        ("rag", "Cheaper RAG Pipelines"),
        ("RAG", "GraphRAG at Scale"),
        ("retrieval-augmented generation", "When RAG Fails"),
        ("LLM judges", "Position Bias in LLM-as-a-Judge"),
        ("LLM judges", "Large Language Models as Judges"),
        ("code review", "What Code Reviewers Miss"),
        ("code review", "Human Review of AI Agent Code"),
        ("multi-agent debate", "Multiagent Debates Help"),
        ("finetuning", "Fine-Tuning on a Phone"),
        ("jailbreaks", "Jailbreaking by Poem"),
        ("tokenisation", "Tokenization Matters"),
        ("bias in LLM judges", "LLM Judges Are Biased, and the Bias Grows"),
        ("computer-use agents", "A Benchmark for GUI Agents"),
        ("two-factor authentication", "Two-Factor Authentication in Banks"),
        ("RCTs", "A Randomised Controlled Trial of Naps"),
        ("type 2 diabetes", "Walking and T2DM"),
        ("RLHF", "Reinforcement Learning from Human Feedback, Revisited"),
        ("kidney failure", "Dialysis in End-Stage Renal Disease"),
        ("C++", "Memory Safety in C++"),
        ("Mindestlohn", "Der Mindestlohn in kleinen Betrieben"),
        ("城市绿地", "城市绿地对夏季气温的影响"),
    ],
)
def test_a_phrase_is_found_however_a_title_puts_it(phrase, title):
    assert is_on(phrase, title)


@pytest.mark.parametrize(
    ("phrase", "title", "abstract"),
    [
        ("code review", "Peer Review at Journals", f"{REFEREES} Our code is public."),
        ("prompt injection", "Prompt Design for Tutors", "A longer prompt makes a language model a better tutor."),
        ("prompt injection", "Faster Tokenisers", f"{TOKENS} Prompt injection is not studied."),
        ("RAG", "Storage and Leverage", f"{TOKENS} A rag doll is dragged."),
        ("RAG", "Robust Agent Generalisation", "Robust agent generalisation is hard."),
        ("reasoning", "A Reasonable Price", f"{REFEREES} One reason is cost."),
        ("bias in LLM judges", "Cheap Grading", "Marking is slow. The data has a sampling bias."),
        ("?!", "Anything", "At all."),
    ],
)
def test_a_shared_word_or_a_passing_mention_is_no_match(phrase, title, abstract):
    assert not is_on(phrase, title, abstract)


def test_without_the_model_words_decide(without_model):
    assert is_on("RAG", "Retrieval-Augmented Generation for Tax Law")
    assert is_on("heat pumps", "Heat Pumps in Old Houses", "Bills fell by a fifth.")
    assert not is_on("heat pumps", "Heat Stress in Cattle", "Cows give less milk in summer, when shade is scarce.")
