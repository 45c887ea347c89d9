"""An interest is understood as its user means it."""

import pytest

from generator.planning.interests import SUBJECT, Interests


def match(phrase, title, abstract=""):
    return Interests([phrase]).match(title, abstract)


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
        ("code review", "Automatic Review of Code"),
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
        ("transcatheter aortic valve replacement", "Stroke After TAVR"),
        ("C++", "Memory Safety in C++"),
        ("Mindestlohn", "Der Mindestlohn in kleinen Betrieben"),
        ("城市绿地", "城市绿地对夏季气温的影响"),
    ],
)
def test_a_phrase_is_found_however_a_title_puts_it(phrase, title):
    found = match(phrase, title)
    assert found.score >= SUBJECT
    assert found.reason == f'"{phrase}" is in the title'


@pytest.mark.parametrize(
    ("phrase", "title", "abstract"),
    [
        ("code review", "A Systematic Review of Code Generation", "We release our code. Review scores rose."),
        ("code review", "Peer Review at Scale", "Each review was read, and the code is public."),
        ("RAG", "Storage and Leverage", "A rag doll is dragged."),
        ("RAG", "Robust Agent Generalisation", "Robust agent generalisation is hard."),
        ("RAG", "Segmenting by RAG", "A region adjacency graph (RAG) joins the pixels. The RAG is then cut."),
        ("reasoning", "A Reasonable Price", "One reason is cost."),
        ("WHO", "Who Pays?", "People who rent."),
        ("C++", "Memory Safety in C", ""),
        ("bias in LLM judges", "Cheap Grading", "LLM judges are fast. The data has a sampling bias."),
        ("?!", "Anything", "At all."),
    ],
)
def test_chance_is_no_match(phrase, title, abstract):
    assert match(phrase, title, abstract) is None


def test_an_acronym_that_the_paper_defines_counts_each_time_it_is_used():
    abstract = "We survey marine protected areas (MPAs). Fish in an MPA are larger. MPAs also draw divers."
    assert match("marine protected areas", "Larger Fish", abstract).reason.endswith("mentioned 3 times")
    assert match("MPA", "Larger Fish", abstract).score >= SUBJECT


def test_an_acronym_that_the_paper_only_spells_out_is_found():
    assert match("MPAs", "Marine Protected Areas and Fish", "Fish in marine protected areas are larger.")


def test_the_title_counts_for_more_than_the_abstract_and_one_mention_is_in_passing():
    texts = [("Prompt Injection", ""), ("Attacks", "Prompt injection is rife. " * 5), ("Attacks", "Prompt injection.")]
    titled, dwelt_on, passing = (match("prompt injection", *text).score for text in texts)
    assert titled > dwelt_on >= SUBJECT > passing


def test_two_interests_count_for_more_than_one_and_both_are_named():
    interests = Interests(["RAG", "prompt injection"])
    both = interests.match("Prompt Injection", "It harms RAG.")
    assert both.score > interests.match("Prompt Injection", "").score
    assert both.reason == '"prompt injection" is in the title; "RAG" is mentioned once'
