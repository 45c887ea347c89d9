"""The built-in writer's stories, against the rules of the house."""

import json
import re
from collections import Counter

import pytest
from conftest import JUDGES, SAMPLES
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.scans.questions import known_questions
from generator.scans.read import read_scan
from generator.stories.article import Assignment
from generator.stories.slugs import assign_keys
from generator.writing.builtin.writer import BuiltInWriter
from generator.writing.citation_check import CitationCheck

SCANS = {path.parent.name: read_scan(path) for path in sorted(SAMPLES.glob("*/scan.json"))}
DEBATE = ("improving-factuality-reasoning-2023", "should-we-be-going-mad-2024")


def write(*scans, topic="", position=1):
    sources = assign_keys(SCANS.get(scan, scan) if isinstance(scan, str) else scan for scan in scans)
    return BuiltInWriter().write(Assignment(sources, topic, "General", position))


def text_of(article):
    return " ".join(sentence.text for sentence in article.sentences())


def headings(article):
    return [block.sentences[0].text for block in article.blocks if block.kind.endswith("heading")]


@pytest.fixture
def scan(tmp_path):
    def make(title="Glaze Crazing in Stoneware", authors=("Ada Potter", "Bo Kiln", "Cy Clay"), claims=(), **fields):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.json"
        rated = [{"claim": text, "evidence": "", "supported": rating} for text, rating in claims]
        paper = {"title": title, "authors": list(authors), "year": 2025}
        path.write_text(json.dumps({"paper": paper, "claims": rated} | fields), encoding="utf-8")
        return read_scan(path)

    return make


def checklist(**answers):
    checks = {key: {"applies": True, "answer": met, "justification": ""} for key, met in answers.items()}
    return {"checklist": {"any": checks}}


@settings(max_examples=60)
@given(st.lists(st.sampled_from(sorted(SCANS)), min_size=1, max_size=5, unique=True), st.integers(1, 12))
def test_any_papers_make_a_cited_story_of_fair_length(names, position):
    sources = assign_keys(SCANS[name] for name in names)
    article = write(*names, position=position)
    fixed = {"Analysis", "Why this matters", "Background", "Key perspectives", "What to watch"}
    sentences = [sentence for sentence in article.sentences() if sentence.text not in fixed]

    assert all(sentence.citations for sentence in sentences)
    assert [fault for sentence in sentences for fault in CitationCheck(sources).faults(sentence)] == []
    assert {citation.key for sentence in sentences for citation in sentence.citations} == set(sources)
    assert max(Counter(sentence.text for sentence in sentences).values()) == 1
    assert 20 <= len(article.headline.text) <= 110
    assert not re.search(r"[a-z]_[a-z]|[{}]|\.\.|  ", text_of(article))
    if len(names) > 1:
        assert 300 <= len(text_of(article).split()) <= 1300
        assert len(fixed.intersection(headings(article))) >= 4


def test_the_standfirst_is_the_rarest_gap_that_the_papers_share():
    [standfirst] = write(*JUDGES, topic="bias in LLM judges").blocks[0].sentences
    assert standfirst.text == (
        "Each of three arXiv papers on bias in LLM judges draws conclusions wider than its evidence, "
        "automated audits say."
    )
    assert len(standfirst.citations) == 3


def test_a_gap_that_nearly_every_paper_has_is_no_angle(scan):
    papers = [scan(title, **checklist(financial_interests_declared=False)) for title in ("Glazes", "Kilns")]
    assert (
        write(*papers, topic="pottery").blocks[0].sentences[-1].text
        == "Two papers on pottery are set side by side here."
    )


@pytest.mark.parametrize("order", [DEBATE, DEBATE[::-1]])
def test_a_claim_that_another_paper_disputes_is_not_the_headline(order):
    article = write(*order, topic="multi-agent debate")
    assert "claims.0" not in {citation.path for citation in article.headline.citations}
    assert not re.search(r"disagree|contradict|dispute the|both (?:find|show)", text_of(article))


@pytest.mark.parametrize(
    "claim",
    [
        ("Slow cooling stops glaze crazing in stoneware.", "weak"),
        ("The proposed method stops glaze crazing in stoneware.", "strong"),
        ("It also stops glaze crazing in stoneware.", "strong"),
        ("Glaze crazing in stoneware falls when CTE<5.", "strong"),
        ("Less glaze crazing in stoneware.", "strong"),
    ],
)
def test_a_claim_that_is_weak_or_cannot_stand_alone_is_not_the_headline(scan, claim):
    assert write(scan(claims=[claim])).headline.text == "“Glaze Crazing in Stoneware”, by Ada Potter and colleagues"


def test_a_headline_is_attributed_and_keeps_its_setting(scan):
    paper = scan("Crazing in Thin Layers of Pottery", claims=[("Thin layers rarely show crazing.", "strong")])
    assert write(paper).headline.text == "Thin layers rarely show crazing, study finds"
    assert write(paper, topic="pottery").headline.text == "Thin layers rarely show crazing, study of pottery finds"


def test_a_sound_side_claim_does_not_hide_a_weak_main_one(scan):
    claims = [("Slow cooling makes pots unbreakable.", "weak"), ("Glaze crazing is common in stoneware.", "strong")]
    assert re.search("only weak [a-z ]+ that slow cooling makes pots", text_of(write(scan(claims=claims))))


@pytest.mark.parametrize(
    ("authors", "findings", "expected"),
    [
        (["A Li", "B Wu", "C Xu"], "The paper proposes a kiln.", "A paper by A Li and colleagues proposes a kiln."),
        (["Ann Li", "Bo Wu"], "The authors fire pots.", "Ann Li and Bo Wu fire pots."),
        (["Ann Li"], "The author fires pots.", "Ann Li fires pots."),
        (["Ann Li"], "The authors fire pots.", "The authors fire pots."),
        (["Ann Li"], "Proposes a kiln for pots.", "A paper by Ann Li proposes a kiln for pots."),
        (["Ann Li"], "Pots crack when cooled.", "Pots crack when cooled, according to Ann Li."),
        (["Ann Li"], "Pots crack, though the test is poor.", "Pots crack, though the test is poor."),
    ],
)
def test_names_go_in_only_where_the_sentence_stays_true_and_grammatical(scan, authors, findings, expected):
    article = write(scan(authors=authors, key_findings=findings))
    assert article.blocks[0].sentences[0].text == expected
    assert authors[0] in " ".join(sentence.text for sentence in article.blocks[0].sentences)


def test_shared_surnames_and_surnames_that_are_words_keep_their_given_names(scan):
    names = ("Hao He", "Wei Zhang", "Lin Zhang")
    papers = [scan(f"Pots {name}", [name, "B", "C"], **checklist(code_released=name == "Hao He")) for name in names]
    text = text_of(write(*papers))
    assert "Hao He’s paper" in text
    assert "Wei Zhang’s or Lin Zhang’s paper" in text
    assert not re.search(r"(?<!Hao )\bHe\b|(?<!Wei )(?<!Lin )Zhang", text)


def test_two_papers_by_one_author_stay_distinct(scan):
    papers = [scan(title, **checklist(code_released=title == "Glazes")) for title in ("Glazes", "Kilns")]
    assert "code linked in the first paper, but no link in the second paper." in text_of(write(*papers))


def test_a_fragment_is_quoted_as_the_audits_and_never_run_into_a_sentence(scan):
    paper = scan(
        key_findings="Pots crack.",
        red_flags=[{"flag": "Thin evidence", "detail": "No ablation study of the two glazes."}],
    )
    assert "“Thin evidence”. Its note reads: “No ablation study of the two glazes”." in text_of(write(paper))


def test_a_short_form_is_explained_once(scan):
    findings = "Scores on MA tasks are flat. Gains on MA tasks are rare."
    text = text_of(write(scan("Limits of Multi-Agent Planning", key_findings=findings)))
    assert text.count("MA (multi-agent) tasks") == 1


def test_thin_scans_get_a_short_piece_that_says_they_are_not_audited(scan):
    papers = [scan(f"{bird} Calls", [f"Ann {bird}"], key_findings=f"{bird}s call at dusk.") for bird in ("Owl", "Jay")]
    article = write(*papers, topic="bird calls")
    assert "Analysis" not in headings(article)
    assert "neither has had its methods audited" in text_of(article)
    assert "the audit" not in text_of(article).lower()
    assert len(text_of(article).split()) < 90


def test_a_title_alone_makes_a_brief(scan):
    article = write(scan("Owls", authors=[]))
    assert article.headline.text == "A look at one research paper"
    assert text_of(article).endswith("“Owls”. There is no summary of its findings.")


def test_only_arxiv_papers_are_said_to_be_on_arxiv(scan):
    assert "arXiv" not in text_of(write(JUDGES[0], scan()))


def test_neighbouring_stories_are_worded_differently():
    first, second = (write(*JUDGES, topic="LLM judges", position=position) for position in (1, 2))
    assert first.blocks[0] != second.blocks[0]
    assert first.blocks[0].sentences[0].citations == second.blocks[0].sentences[0].citations


def test_every_question_in_the_samples_has_plain_wording():
    questions = known_questions()
    assert {check.question for scan in SCANS.values() for check in scan.checks} <= set(questions)
    for question in questions.values():
        assert question.met != question.unmet
        assert "_" not in f"{question.label} {question.met} {question.unmet} {question.means} {question.watch}"


def test_every_papers_main_claim_is_rated_in_the_body():
    article = write(*JUDGES, topic="LLM judges")
    body = [s for block in article.blocks[1:] if block.kind == "paragraph" and not block.label for s in block.sentences]
    rated = {c.key for s in body for c in s.citations if c.path == "claims.0" and re.search("strong|moderate", s.text)}
    assert rated == {"li2025", "wang2023", "wataoka2024"}


def test_the_headlines_claim_is_named_where_it_is_rated():
    article = write(*JUDGES, topic="LLM judges")
    [rating] = [
        s.text for block in article.blocks[1:6] for s in block.sentences if s.citations == article.headline.citations
    ]
    assert "strong" in rating
    assert article.headline.text.removesuffix(", study finds") in rating


def test_a_disputed_subheading_says_whose_claim_it_is():
    lines = headings(write("why-multiagent-llm-2025", *DEBATE, topic="multi-agent systems"))
    assert "Multi-agent debate improves reasoning accuracy over a single model instance, Du’s paper finds" in lines


def test_a_tick_for_code_with_no_repository_is_not_reported_as_a_link():
    assert not re.search(r"code linked in [^.]*Du’s", text_of(write(*DEBATE, JUDGES[0])))
    assert "code linked in Smit’s paper, but no link in Li’s" in text_of(write(*DEBATE, JUDGES[0]))


def test_the_lead_runs_on_to_the_finding_in_the_headline():
    article = write("why-multiagent-llm-2025", *DEBATE, topic="multi-agent systems")
    first_heading = [block.kind for block in article.blocks].index("heading")
    assert "86.7%" in article.headline.text
    assert any("86.7%" in sentence.text for block in article.blocks[:first_heading] for sentence in block.sentences)


def test_a_rating_names_its_claim_when_the_sentence_before_says_more(scan):
    claims = [("Slow cooling reduces glaze crazing.", "strong")]
    more = "Slow cooling reduces glaze crazing, saves fuel, brightens colours and doubles the life of kiln shelves."
    assert "evidence that slow cooling reduces glaze crazing." in text_of(write(scan(claims=claims, key_findings=more)))
    assert "support for that result." in text_of(write(scan(claims=claims, key_findings=claims[0][0])))


def test_a_claim_that_opens_with_an_aside_gets_both_its_commas(scan):
    paper = scan(claims=[("In this kiln, slow cooling reduces crazing.", "strong")])
    assert "evidence that, in this kiln, slow cooling reduces crazing." in text_of(write(paper))


def test_a_short_list_of_a_references_authors_is_not_taken_for_all_or_part(scan):
    cited = [{"title": "Kilns of the North", "authors": ["Di Slip", "Ed Frit"]}]
    text = text_of(write(*(scan(title, cited_papers=cited) for title in ("Glazes", "Kilns"))))
    assert "Both papers cite “Kilns of the North”, whose first author is Di Slip." in text


def test_the_main_claim_is_rated_even_when_another_makes_the_headline():
    text = text_of(write("measuring-impact-early-2025", "effects-generative-ai-2025", topic="AI coding assistants"))
    assert text.startswith("Developers believed")
    assert "strong evidence that, in this setting, allowing early-2025 AI tools made experienced" in text


def test_criticism_among_the_findings_is_given_to_the_audit():
    assert "sheer difficulty of these languages, the audit notes." in text_of(
        write("esolangbench-evaluating-genuine-2026")
    )


def test_a_weak_claim_that_the_findings_repeat_is_marked(scan):
    claims = [("Slow cooling reduces glaze crazing.", "strong"), ("Small pots do not crack.", "weak")]
    text = text_of(write(scan(claims=claims, key_findings="Slow cooling cut crazing by 40%. Small pots do not crack.")))
    assert re.search("only weak [a-z ,]+ that small pots do not crack", text)


def test_a_flag_that_speaks_of_things_unmentioned_gives_way_to_the_next(scan):
    flags = [
        {"flag": "Few cases", "detail": "All three incidents are failures."},
        {"flag": "One kiln", "detail": "Every pot was fired in one kiln, so the result may not hold in others."},
    ]
    assert "every pot was fired in one kiln" in text_of(write(scan(key_findings="Pots crack.", red_flags=flags)))
