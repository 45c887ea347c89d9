"""What the built-in writer puts where, so that a stranger is neither misled nor lost."""

import pytest
from support.written import CODING, DU, SMIT, catches, cited_by, scan, text_of, write

MAIN = ("Slow cooling reduces crazing in stoneware.", "strong")
FOUND = "Slow cooling cut crazing by 40%."


def test_a_flag_that_limits_the_headline_comes_first_and_the_first_flag_is_told_too():
    flags = [("One kiln", "Slow cooling had one kiln."), ("Odd", "Dates vary."), ("Gas", "It limits the headline.")]
    article = write(scan(claims=[MAIN], flags=flags, key_findings=FOUND))
    assert catches(article) == ["potter2025 red_flags.2", "potter2025 red_flags.0"]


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
    assert f"a 2025 {kind} by" in text_of(write(paper))


def test_a_figure_in_an_abstracts_method_is_not_taken_for_its_result():
    abstract = "Owls are shy. We present a detector. We test it on 25% of nights. It outperforms people at dusk."
    assert "outperforms" in text_of(write(scan(abstract=abstract)).blocks[0])


@pytest.mark.parametrize(("title", "kind"), [("A Trial of Slow Cooling", "trial"), ("Three Cooling Trials", "study")])
def test_a_paper_that_reports_several_trials_is_not_called_a_trial(title, kind):
    paper = scan(title, claims=[MAIN], key_findings=f"{FOUND} Each trial took a week.", methodology_tags=["rct"])
    assert f"a 2025 {kind} by" in text_of(write(paper))


def test_a_standfirst_does_not_stop_at_the_method():
    findings = f"Stoneware was cooled slowly, and its crazing was inspected. {FOUND} Urns came from Delft."
    assert FOUND[:-1] in text_of(write(scan(claims=[MAIN], key_findings=findings), DU).blocks[0])


@pytest.mark.parametrize(
    ("finding", "claim", "evidence"),
    [
        ("Urns gained 14%, but cooling was slow.", "Large vessels benefit.", "+14%, at a chosen threshold."),
        ("Blue glazes beat red glazes on gloss.", "Blue glazes have more gloss.", "Two pots of each."),
    ],
)
def test_a_finding_that_restates_a_weak_claim_is_followed_by_its_rating(finding, claim, evidence):
    told = text_of(write(scan(claims=[MAIN, (claim, "weak", evidence)], key_findings=f"{FOUND} {finding}")))
    assert told.index(finding) < told.index("on weak evidence")


def checks(**answers):
    return {"all": {key: {"applies": True, "answer": answer} for key, answer in answers.items()}}


def test_figures_that_refute_a_weak_claim_of_no_effect_do_not_bring_that_claim_in():
    claim = ("Slow cooling does not hurt output.", "weak", "Pots a day fall from 83 to 68.")
    told = text_of(write(scan(claims=[MAIN, claim], key_findings=f"{FOUND} The price was a fall from 83 to 68.")))
    assert "from 83 to 68" in told and "hurt output" not in told


def test_the_gravest_weakness_of_every_paper_comes_once_all_are_met_and_cites_each_checklist():
    failed = checks(code_released=False, confidence_intervals_or_error_bars=False)
    pots = scan(claims=[MAIN], key_findings=FOUND, flags=[("One kiln", "All shared it.")], checklist=failed)
    urns, jugs = (scan(name, [f"Di {name}"], key_findings="Only 9% held.", checklist=failed) for name in ("Urn", "Jug"))
    theme = write(pots, urns).blocks[-1]
    assert text_of(theme) == "Neither of these studies gives error bars, so the figures are less exact than they look."
    assert cited_by(theme) == [
        f"{key} checklist.all.confidence_intervals_or_error_bars" for key in ("potter2025", "urn2025")
    ]
    assert "None of these studies gives" in text_of(write(pots, urns, jugs))
    assert "of these" not in text_of(write(pots, urns, scan("Mug", ["Di Mug"], key_findings="Only 9% held.")))
    no_figures = scan("Mug", ["Di Mug"], key_findings="Few held.", checklist=failed)
    assert "of these" not in text_of(write(pots, no_figures))
    graver = failed | {"more": checks(control_group=False)["all"]}
    pair = (scan(name, [f"Di {name}"], key_findings=FOUND, checklist=graver) for name in ("Pot", "Urn"))
    assert text_of(write(*pair).blocks[-1]).startswith("Neither of these studies includes a control group")


def test_a_check_that_need_not_bear_on_a_result_is_no_theme():
    failed = checks(code_released=False, generalization_bounded=False, benchmark_contamination_addressed=False)
    pots, urns = (scan(name, [f"Di {name}"], key_findings=FOUND, checklist=failed) for name in ("Pot", "Urn"))
    assert "of these" not in text_of(write(pots, urns))


@pytest.mark.parametrize(
    ("rating", "headings"), [("strong", ["Thick walls keep urns from cracking"]), ("moderate", [])]
)
def test_a_claim_that_its_catch_shakes_is_no_subheading_and_nor_is_the_title(rating, headings):
    urns = scan("Urns", ["Di Urn"], [("Thick walls keep urns from cracking.", rating)], [("Few urns", "Six.", 0)])
    pots = scan(claims=[("Slow cooling saves pots.", "strong")], key_findings=FOUND)
    assert [text_of(block) for block in write(pots, urns).blocks if block.kind == "heading"] == headings


@pytest.mark.parametrize(("design", "is_told"), [("randomised trial", True), ("cohort study", False)])
def test_a_weakness_is_shared_only_by_papers_that_fail_a_check_which_suits_their_design(design, is_told):
    fields = {"key_findings": FOUND, "study": {"design": design}}
    pots = scan(checklist=checks(blinding_described=False, code_released=False), **fields)
    urns = scan("Urns", ["Di Slip"], checklist=checks(blinding_described=False, code_released=True), **fields)
    told = text_of(write(pots, urns))
    assert ("who was in which group" in told) == is_told and "code" not in told


@pytest.mark.parametrize(
    ("harm", "checklist"),
    [
        ("Deaths from any cause doubled among the kiln workers over the two years that they were followed.", {}),
        (
            "Stomach ulcers that needed a hospital stay were twice as common among the workers.",
            checks(harms_reported=True),
        ),
    ],
)
def test_a_harm_is_told_however_full_the_summary(harm, checklist):
    summary = f"Pots last if left to cool{', and cool' * 12}."
    assert harm in text_of(
        write(scan(claims=[MAIN], summary=summary, key_findings=f"{FOUND} {harm}", checklist=checklist))
    )


def test_a_finding_in_shorthand_is_left_out_where_a_plain_one_will_do():
    jargon = (
        "Regression of TEC on WF mass (R²≈0.6) in Table 4 gives a slope that rises with SW content across all batches."
    )
    article = write(scan(claims=[MAIN], key_findings=f"{FOUND} Urns gained 12% in gloss. {jargon}"))
    assert "TEC" not in text_of(article) and "Urns gained" in text_of(article)


@pytest.mark.parametrize(("other", "is_glossed"), [("", True), ("Well-formed pots held.", False)])
def test_a_flags_shorthand_is_spelt_out_when_the_scan_leaves_no_doubt(other, is_glossed):
    findings = f"Wood-fired pots crazed. Wood-fired urns did too. Few wood-fired jugs held. {other}"
    article = write(scan(key_findings=findings, flags=[("Few", "Only two WF kilns were used.")]))
    assert ("(Here WF means wood-fired.) Only two" in text_of(article)) == is_glossed


def test_an_earlier_abstract_is_quoted_with_its_title():
    owls = scan("Owl Calls", ["Ann Owl"], abstract="We find that owls call at dusk. However, rain stops them.")
    article = write(scan("Bat Calls", abstract="We find that bats call at night."), earlier=[owls])
    assert text_of(article.blocks[-1]).endswith(
        "“Owl Calls”, said: “We find that owls call at dusk. However, rain stops them.”"
    )


def test_a_structured_abstract_opens_with_its_conclusion_and_its_headings_stay_outside_the_quotations():
    abstract = (
        "Background: Falls were 40% more common than expected. Methods: We randomly assigned 400 patients. "
        "Findings: Fewer patients had serious adverse events than on placebo. Interpretation: Recovery did not differ."
    )
    signals = [{"kind": "conflicts", "quote": "The authors declare no competing interests."}]
    assert [sentence.text for sentence in write(scan("Hips.", abstract=abstract, signals=signals)).sentences()] == [
        "Hips",
        "Ada Potter and colleagues write in a 2025 paper’s interpretation: “Recovery did not differ.”",
        "From the findings: “Fewer patients had serious adverse events than on placebo.”",
        "From the methods: “We randomly assigned 400 patients.”",
    ]


def test_a_side_claim_is_no_headline_and_is_not_told_in_the_main_ones_place():
    claims = [("The kiln stopped it.", "strong"), ("Glaze crazing fell with slow cooling.", "strong")]
    article = write(scan(claims=claims, key_findings="Glaze crazing fell with slow cooling."))
    assert article.headline.text == "Glaze Crazing"
    assert [cited_by(block) for block in article.blocks] == [["potter2025 key_findings"]]


UPSHOT = "Mugs that are cooled in a hurry may leak."
URNS = scan("Urns", ["Di Urn"], [("Thick walls keep urns whole.", "moderate")], [("Few", "Six.")], key_findings=FOUND)


def pots(rating="strong", flags=(), why_it_matters=UPSHOT, **fields):
    return scan(claims=[(MAIN[0], rating)], flags=flags, key_findings=FOUND, why_it_matters=why_it_matters, **fields)


def test_several_papers_run_under_an_upshot_which_is_told_once_and_open_with_the_background():
    article = write(URNS, pots(background="Glaze is a coat of glass. Clay is not."))
    assert article.headline.text == UPSHOT[:-1] and text_of(article).count("leak") == 1
    assert text_of(article.blocks[0]).startswith("Glaze is a coat of glass. In a 2025 study by Ada Potter")
    assert write(pots()).headline.text == MAIN[0][:-1]


@pytest.mark.parametrize(
    ("topic", "headline"), [("stoneware", "Stoneware: mugs that are cooled"), ("cooling", "Mugs that are cooled")]
)
def test_an_upshot_that_does_not_name_its_subject_is_given_the_topic(topic, headline):
    assert write(URNS, pots(background="Some mugs craze."), topic=topic).headline.text.startswith(headline)


@pytest.mark.parametrize(
    "paper",
    [
        pots("moderate"),
        pots(why_it_matters="Potters can safely stop testing mugs in May."),
        pots(why_it_matters=f"{UPSHOT} Only toy mugs were tried."),
        pots(why_it_matters=f"{UPSHOT} That is a guess."),
        pots(why_it_matters="These results may change how mugs are made."),
    ],
)
def test_an_upshot_is_no_headline_unless_it_is_strongly_backed_hedged_and_stands_alone(paper):
    assert "why_it_matters" not in dict(write(paper, URNS).headline.citations[:1]).values()


def test_an_upshot_that_another_paper_denies_is_no_headline():
    denial = scan("Urns", ["Di Urn"], [("Slow cooling does not reduce crazing.", "moderate")])
    assert write(pots(), earlier=[denial]).headline.text == "“Glaze Crazing”"
    assert write(pots(), denial).headline.text == "Slow cooling does not reduce crazing"


def test_the_lead_is_the_paper_whose_headline_is_in_the_words_of_the_others():
    apart = scan("Belts", ["Di Belt"], [("Conveyor belts need little upkeep.", "strong")], key_findings="Belts ran.")
    assert write(apart, URNS, scan(claims=[MAIN], key_findings=FOUND)).headline.text == MAIN[0][:-1]


def test_a_moderate_claim_that_a_flag_shakes_stands_over_no_other_paper():
    shaken = [("One kiln", "It threatens the central claim.")]
    urns = scan("Urns", ["Di Urn"], [("Thick walls keep urns whole.", "weak")], [("Few", "Six.")])
    headline = write(pots("moderate", shaken), urns, topic="pottery").headline
    assert headline.text == "Two studies of pottery, and the catch in each"
    assert write(pots("moderate", shaken), topic="pottery").headline.text == MAIN[0][:-1]


def test_a_paper_whose_first_flag_is_about_something_untold_gets_one_about_its_main_claim_too():
    claims = [("Thick walls keep urns whole.", "moderate"), ("Lids sing.", "weak")]
    urns = scan("Urns", ["Di Urn"], claims, [("Deaf", "Nobody listened.", 1), ("Few", "Six.", 0)], key_findings=FOUND)
    assert catches(write(pots(), urns)) == ["urn2025 red_flags.1", "urn2025 red_flags.0"]


def test_the_finding_that_a_catch_speaks_of_is_told():
    findings = f"{FOUND} Urns came from Delft and were packed in straw for the long journey by sea. "
    findings += f"{'Kilns were lit at dawn, ' * 9}and left. A wax coat helped a little on all of the 32 jugs tried."
    article = write(scan(claims=[MAIN], key_findings=findings, flags=[("Small gain", "Wax saved 2 of 32.")]))
    assert "A wax coat helped" in text_of(article)


def test_a_story_has_one_ending_a_shared_weakness_or_else_what_is_at_stake():
    def ending(rating="strong", **fields):
        urns = scan(
            "Urns", ["Di Urn"], [("Lids hold.", rating)], key_findings=FOUND, why_it_matters="Urns are dear.", **fields
        )
        return [text_of(block) for block in write(pots(**fields), urns).blocks[-2:]]

    assert ending()[-1] == "Why it matters: Urns are dear."
    assert "dear" not in ending("moderate")[-1]
    before, last = ending(checklist=checks(confidence_intervals_or_error_bars=False))
    assert "dear" not in before and " gives error bars, so " in last


def test_a_paper_that_is_no_party_to_a_dispute_is_set_apart_from_it_and_from_its_stakes():
    blocks = write(DU, SMIT, pots("moderate", [("One kiln", "All shared it.", 0)])).blocks
    assert [text_of(block) for block in blocks if block.kind == "heading"] == ["“Glaze Crazing”"]
    papers = [cited_by(block)[0].split()[0] for block in blocks]
    stakes = [cited_by(block)[0] for block in blocks].index("smit2024 why_it_matters")
    assert papers[stakes - 1 : stakes + 2] == ["smit2024", "smit2024", "du2023"]
