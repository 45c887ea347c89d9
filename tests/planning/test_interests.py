"""An interest is understood as its user means it."""

import pytest

from generator.meaning.measure import Measure
from generator.planning.interests import glance, margins

pytestmark = pytest.mark.usefixtures("with_model")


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
        ("heart attacks", "Aspirin After Myocardial Infarction"),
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
        ("code review", "Peer Review at Scale", "Each referee's report was read, and the code is public."),
        ("prompt injection", "Prompt Design for Tutors", "A longer prompt makes a language model a better tutor."),
        ("prompt injection", "Faster Tokenisers", "We halve the time to split text. Prompt injection is not studied."),
        ("RAG", "Storage and Leverage", "A rag doll is dragged."),
        ("RAG", "Robust Agent Generalisation", "Robust agent generalisation is hard."),
        ("reasoning", "A Reasonable Price", "One reason is cost."),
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
