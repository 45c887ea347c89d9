"""What the built-in writer puts where, so that a stranger is neither misled nor lost."""

import re

import pytest
from support.written import CODING, DU, SMIT, catches, cited_by, scan, text_of, write

from generator.rendering.shared.verdicts import states

MAIN = ("Slow cooling reduces crazing in stoneware.", "strong")
FOUND = "Slow cooling cut crazing by 40%."


def test_a_dispute_sets_the_answers_to_one_question_side_by_side_under_a_headline_that_takes_no_side():
    claims = [("Higher wages raise earnings.", "strong"), ("Higher wages do not reduce employment.", "moderate")]
    old = scan("Wages", ["Di Slip"], claims, key_findings="Higher wages raised earnings, and employment held.")
    cited = [{"title": "Wages", "relevance": "Its null is spurious.", "stance": "disputes"}]
    new = scan(claims=[("Higher wages reduce employment.", "moderate")], cited_papers=cited, summary="Some jobs went.")
    article = write(old, new)
    assert article.headline.text == "Higher wages reduce employment, one of two rival studies finds"
    assert states(article.headline.text, new.claims[0])
    assert cited_by(article.blocks[0]) == ["potter2025 summary", "slip2025 claims.1"]


def test_papers_that_differ_with_no_stated_dispute_are_not_called_rivals():
    assert write(SMIT, DU).headline.text.endswith(", one study finds")


@pytest.mark.parametrize(
    ("finding", "claim", "evidence"),
    [
        ("The exception is staff over 55, who broke more.", "Veterans bore the losses.", "One of 16 subgroup cuts."),
        ("Urns gained 14 mm.", "Large vessels benefit.", "+14 mm, at a chosen threshold."),
        ("Blue glazes beat red glazes on gloss.", "Blue glazes have more gloss.", "Two pots of each."),
    ],
)
def test_a_finding_that_restates_a_weak_claim_is_followed_by_its_rating_and_reason(finding, claim, evidence):
    paper = scan(claims=[MAIN, (claim, "weak", evidence)], key_findings=f"{FOUND} {finding}")
    blocks = write(paper, earlier=[DU]).blocks
    rated = blocks[next(n for n, block in enumerate(blocks) if finding in text_of(block)) + 1]
    assert rated.kind == "paragraph" and "on weak evidence" in text_of(rated)
    assert text_of(rated).endswith(f"The evidence: {evidence}")


def test_a_moderate_claim_in_the_body_says_so_and_a_moderate_headline_gives_its_limit():
    claims = [(MAIN[0], "moderate", "Insignificant once kilns are matched."), ("Tiles behave alike.", "moderate")]
    text = text_of(write(scan(claims=claims, flags=[("Few", "Two were fired.", 1)], key_findings=FOUND)))
    assert "Tiles behave alike, the study finds on moderate evidence" in text and "Insignificant once kilns" in text


def test_a_flag_that_speaks_of_a_doubtful_side_claim_stands_by_that_claim():
    claims, flags = [MAIN, ("Handles get stronger.", "weak")], [("Double counting", "Handles were counted twice.")]
    *_, claim, flag = write(scan(claims=claims, flags=flags, key_findings=FOUND)).blocks
    assert (cited_by(claim), cited_by(flag)) == (["potter2025 claims.1"], ["potter2025 red_flags.0"])


def test_a_flag_that_limits_the_headline_is_not_left_to_the_end():
    flags = [("One kiln", "Slow cooling had one kiln."), ("Odd", "Dates vary."), ("Gas", "It limits the headline.")]
    article = write(scan(claims=[MAIN], flags=flags, key_findings=FOUND))
    assert catches(article) == ["potter2025 red_flags.0", "potter2025 red_flags.2"]


@pytest.mark.parametrize(
    "flag",
    [
        ("Advocacy funding", "A charity paid."),
        ("Trade affiliation", "One of them is part-employed by a clay pit."),
        ("Book", "The first author sells a course on cooling."),
        ("No outside assessor", "Potter led two of the trials that are pooled."),
    ],
)
def test_a_conflict_is_told_however_it_is_worded_and_however_briefly_its_paper_is(flag):
    paper = scan(claims=[(MAIN[0], "weak")], flags=[("One kiln", "Slow cooling had one kiln."), flag])
    for article in (write(paper), write(*CODING, SMIT, paper), write(SMIT, earlier=[DU, paper])):
        assert "potter2025 red_flags.1" in catches(article)


def test_a_subheading_keeps_a_setting_that_the_claim_lacks():
    title = "Who Pays for Broken Pots? A Long Look Back: Slow Cooling and Crazing in Portuguese Workshops"
    article = write(*CODING[:2], scan(title, claims=[MAIN], key_findings=FOUND))
    assert "Slow Cooling and Crazing in Portuguese Workshops" in [text_of(block) for block in article.blocks]


@pytest.mark.parametrize(
    "claims",
    [
        [("The alert shortens time to cooling.", "strong")],
        [("The proposed method stops crazing.", "strong")],
        [("It also stops crazing in stoneware.", "strong")],
        [("Defaults raise participation.", "strong")],
        [("SCR lowers TEC mismatch (dL/L) at Tg=600 in ZrO2 frits.", "strong")],
        [("The kiln did not stop crazing.", "strong"), ("Glaze crazing fell inside the kiln.", "strong")],
        [("No glaze can ever be mended.", "weak"), ("Glaze crazing fell with slow cooling.", "moderate")],
    ],
)
def test_the_title_is_the_headline_rather_than_a_riddle_or_a_side_claim_that_hides_the_news(claims):
    article = write(scan(claims=claims, key_findings="Glaze crazing fell with slow cooling inside the kiln."))
    assert article.headline.citations == (("potter2025", "paper.title"),)


@pytest.mark.parametrize(
    "first",
    [
        "A reanalysis finds that pots crack.",
        "A cohort study follows 80 kilns.",
        "This is a reassessment of older work.",
    ],
)
def test_a_sentence_that_an_attribution_would_garble_gets_one_of_its_own(first):
    for article in (write(scan(key_findings=first)), write(SMIT, DU, scan(key_findings=first))):
        told = [sentence.text for sentence in article.sentences()]
        assert first in told and any(text.endswith(" is by Ada Potter and colleagues.") for text in told)


def test_a_paper_has_its_year_once_and_its_name_after_that():
    text = text_of(write(SMIT, DU))
    assert [text.count(year) for year in ("2024", "2023")] == [1, 1]


@pytest.mark.parametrize(("finding", "kind"), [("Plots were randomised.", "study"), ("A placebo was used.", "trial")])
def test_only_what_the_scan_describes_as_a_trial_is_called_one(finding, kind):
    paper = scan(claims=[MAIN], key_findings=finding, methodology_tags=["rct"])
    assert write(paper).headline.text.endswith(f", {kind} finds")


def test_a_brief_gives_its_context_before_the_method_and_ends_on_the_catch():
    plain = {"summary": "Pots last if left to cool.", "background": "Glaze is glass.", "why_it_matters": "Mugs leak."}
    article = write(scan(claims=[MAIN], flags=[("One kiln", "All shared it.")], key_findings=FOUND, **plain))
    fields = [cited_by(block)[0].split()[1] for block in article.blocks]
    assert fields == ["summary", "background", "why_it_matters", "key_findings", "red_flags.0"]


@pytest.mark.parametrize("names", [CODING, (SMIT, DU)])
def test_the_analysis_points_at_nothing_that_the_reader_cannot_see(names):
    bullets = [block for block in write(*names).blocks if block.kind == "bullet"]
    assert bullets and not re.search(r"(?:Table|Figure|Section) \d", text_of(*bullets))


def test_a_story_of_five_tells_the_closest_three_in_full_and_the_others_by_a_claim():
    article = write(*CODING, SMIT, DU)
    cited = {citation for sentence in article.sentences() for citation in sentence.citations}
    assert len({key for key, path in cited if path == "key_findings"}) == 3
    assert len({key for key, path in cited if path.startswith("claims") or path == "key_findings"}) == 5


@pytest.mark.parametrize(("ending", "is_kept"), [("vary widely", False), ("vary widely, but not in winter", True)])
def test_a_finding_in_jargon_gives_way_to_a_claim_that_spells_it_out_unless_it_limits_another(ending, is_kept):
    claims = [MAIN, ("Even thick wood-fired pots vary widely.", "moderate")]
    text = text_of(write(scan(claims=claims, key_findings=f"{FOUND} Even thick WF pots of SW {ending}.")))
    assert ("WF pots" in text, "wood-fired pots" in text) == (is_kept, not is_kept)


def test_a_figure_in_an_abstracts_method_is_not_taken_for_its_result():
    abstract = "Owls are shy. We present a detector. We test it on 25% of nights. It outperforms people at dusk."
    assert "outperforms" in text_of(write(scan(abstract=abstract)).blocks[0])


def test_a_follow_ups_standfirst_is_findings_and_never_bookkeeping():
    article = write(scan(claims=[MAIN], key_findings="Pots were fired."), earlier=[DU])
    assert cited_by(article.blocks[0]) == ["du2023 claims.0"]
    assert text_of(article.blocks[1]).startswith("The study behind the headline (2025) is by Ada Potter")


def test_an_earlier_abstract_is_quoted_with_its_title_and_never_from_a_sentence_that_leans():
    owls = scan("Owl Calls", ["Ann Owl"], abstract="We find that owls call at dusk. They do not call in rain.")
    article = write(scan("Bat Calls", abstract="We find that bats call at night."), earlier=[owls])
    assert "“Owl Calls”" in text_of(article.blocks[0])
    assert "“We find that owls call at dusk. They do not call in rain.”" in text_of(article.blocks[-1])


def test_a_further_flag_is_told_when_it_limits_a_finding_that_was_told():
    flags = [
        ("One kiln", "Every pot was fired in the same kiln."),
        ("Few potters", "Three people took part."),
        ("Cut-off changed", "The count of cracks in urns was redefined after the firing."),
        ("Paid testimony", "One author was an expert witness for a brick maker."),
    ]
    article = write(scan(claims=[MAIN], key_findings=f"{FOUND} Urns had the fewest cracks.", flags=flags))
    told = {block.label for block in article.blocks if block.kind == "catch"}
    assert {"Cut-off changed.", "Paid testimony."} <= told
    assert "Few potters." not in told


def test_a_reanalysis_is_set_beside_its_target_though_its_scan_gives_no_stance():
    cited = [{"title": "Slow Cooling", "relevance": "The study under reanalysis."}]
    target = scan("Slow Cooling", ["Di Slip"], [MAIN], key_findings=FOUND)
    article = write(target, scan(claims=[("Kiln age explains crazing in stoneware.", "moderate")], cited_papers=cited))
    assert article.headline.text.endswith(", one study finds")
    assert "The study under reanalysis." in text_of(article.blocks[1])
    assert "disputes" not in text_of(article)


def test_a_story_of_abstracts_says_what_its_lead_paper_did_and_quotes_no_sentence_twice():
    problem = "Kilns crack pots in ways that potters have long found hard to foresee or to measure with any care. " * 5
    found = "We find that slow cooling cuts crazing by 40%."
    lead = scan(abstract=f"{problem}To this end, we test 90 pots. {found} This effect does not hold for urns.")
    other = scan("Kiln Age", ["Di Slip"], abstract="We survey 12 kilns. We find that old kilns run 9% cooler.")
    told = text_of(write(lead, other))
    assert "we test 90 pots" in told
    assert told.count(found[:-1]) == 1
    assert "After the result quoted above, the abstract of Potter’s paper goes on: “This effect does not" in told


@pytest.mark.parametrize(("title", "kind"), [("A Trial of Slow Cooling", "trial"), ("Three Cooling Trials", "study")])
def test_a_paper_that_reports_several_trials_is_not_called_a_trial(title, kind):
    paper = scan(title, claims=[MAIN], key_findings=f"{FOUND} Each trial took a week.", methodology_tags=["rct"])
    assert write(paper).headline.text.endswith(f", {kind} finds")


def test_a_standfirst_does_not_stop_at_the_method():
    findings = f"Stoneware was cooled slowly, and its crazing was inspected. {FOUND} Urns came from Delft."
    assert FOUND[:-1] in text_of(write(scan(claims=[MAIN], key_findings=findings), DU).blocks[0])
