"""The built-in writer's stories, against the rules of the house. The golden newspaper pins their wording."""

import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.desk import JUDGES
from support.written import DU, SCANS, SMIT, catches, cited_by, scan, text_of, write

from generator.stories.article import SO_FAR

ABSTRACT = (
    "Little is known of when owls call. We recorded tawny owls on 40 evenings in one wood. "
    "We find that calling begins 12 minutes earlier on cloudy evenings. Rain had no effect. "
    "Our code is available at https://example.org/owls."
)


@settings(max_examples=25)
@given(st.lists(st.sampled_from(sorted(SCANS)), min_size=2, max_size=6, unique=True), st.integers(1, 5))
def test_any_samples_make_a_brief_story_that_says_nothing_twice(names, new):
    article = write(*names[:new], earlier=names[new:][:3])
    assert max(Counter(sentence.text for sentence in article.sentences()).values()) == 1
    assert len(text_of(article).split()) <= 200 * len(names)
    assert len(re.findall(r"\baudits?\b", text_of(article))) <= 3


# The words that tempt a writer to cut or reword, between words that no other field has.
JOINTS = st.sampled_from(
    [
        " ",
        ", with ",
        ", though only ",
        "; ",
        ": ",
        " (12 mice) ",
        " — ",
        ", but not ",
        " N = 20 ",
        " RCT ",
        ". It also ",
    ]
)
OPENINGS = st.sampled_from(
    ["Zinc ", "No ", "The authors show ", "In mice, ", "It also ", "The headline ", "mRNA ", "“X” "]
)
ENDINGS = st.sampled_from([".", "", "?", " (Table 3).", ", in adults.", ' and "so on."'])
WORDINGS = st.tuples(OPENINGS, st.lists(JOINTS, min_size=1, max_size=12), ENDINGS)
RATINGS = st.sampled_from(["strong", "moderate", "weak", "unsupported", "Not supported", "mixed", None])


@settings(max_examples=150)
@given(st.lists(st.tuples(WORDINGS, RATINGS), min_size=1, max_size=4), st.sampled_from("bsfe"), st.booleans())
def test_whatever_its_wording_a_claim_is_printed_whole_or_not_at_all_and_a_doubtful_one_with_its_rating(
    wordings, role, has_findings
):
    claims = [
        (
            opening + "".join(f"claim{mark}{'x' * n}{joint}" for n, joint in enumerate(joints)) + f"last{mark}{end}",
            rating,
        )
        for mark, ((opening, joints, end), rating) in zip("pqzj", wordings, strict=False)
    ]
    paper = scan(claims=claims, key_findings="Pots were fired. Half cracked." if has_findings else "")
    new, earlier = {"b": ([paper], []), "s": ([paper, DU], []), "f": ([paper], [DU]), "e": ([DU], [paper])}[role]
    told = [sentence.text.replace("’", "'") for sentence in write(*new, earlier=earlier).sentences()]

    assert any("lastp" in text for text in told) or claims[0][1] in ("strong", "moderate") or role != "b"
    for mark, (claim, rating) in zip("pqzj", claims, strict=False):
        for text in (text for text in told if re.search(f"(?:claim|last){mark}", text)):
            assert claim.replace(" (Table 3)", "").removesuffix(".")[1:] in text.replace(" (Table 3)", "")
            assert rating in ("strong", "moderate") or re.search("weak evidence|without support|rated", text)


@pytest.mark.parametrize(
    "claim",
    [
        "Velotrexaban reduces major bleeding in adults with atrial fibrillation, with deaths from all causes doubling.",
        "Intermittent fasting shrinks pancreatic tumours (12 mice).",
    ],
)
def test_a_headline_is_a_whole_claim(claim):
    headline = write(scan(claims=[(claim, "strong")])).headline
    assert headline == (claim[:-1], (("potter2025", "claims.0"),))


@pytest.mark.parametrize(
    "claim",
    [
        ("Slow cooling stops glaze crazing in stoneware.", "weak"),
        ("Slow cooling stops glaze crazing in stoneware.", "mixed"),
        ("Slow cooling stops glaze crazing in stoneware.", None),
        (f"Slow cooling stops crazing, {'and so much more, ' * 8}but the pots melt.", "strong"),
    ],
)
def test_the_title_is_the_headline_when_no_claim_is_fit_and_a_doubt_comes_next(claim):
    article = write(scan(claims=[claim], key_findings="Pots were fired."))
    assert article.headline.text == ("Glaze Crazing" if claim[1] == "strong" else "“Glaze Crazing”")
    assert ("potter2025 claims.0" in cited_by(article.blocks[0])[0]) == (claim[1] != "strong")


def test_a_rating_stands_only_with_the_words_of_its_own_claim():
    findings = "The authors fasted 400 mice. The authors speculate that fasting shrinks tumours in people too."
    article = write(scan(claims=[("Fasting shrinks tumours in mice.", "moderate")], key_findings=findings), DU)
    for sentence in article.sentences():
        if re.search("strong|moderate", sentence.text) and sentence.citations[0].key == "potter2025":
            assert "shrinks tumours in mice" in sentence.text
    assert "that result" not in text_of(article)


@pytest.mark.parametrize(
    "finding",
    [
        "Patients with a large RCT recovered more slowly.",
        "Infants with RAG deficiency had no mature T cells.",
        "Yield peaked at N = 120 kilograms per hectare.",
        "No comparison with placebo reached significance.",
        "Oil shocks raised the headline inflation rate by 2 points.",
        "The effect was reported by Prof. Lind in 2020.",
    ],
)
def test_a_finding_is_never_glossed_or_reworded(finding):
    article = write(scan("Rotator Cuff Tear (RCT)", key_findings=f"The authors study 20 cases. {finding}"))
    assert [sentence.text for sentence in article.blocks[0].sentences] == [
        "In a 2025 paper, Ada Potter and colleagues study 20 cases.",
        finding,
    ]


@pytest.mark.parametrize(
    ("rating", "words"), [("Not supported", "without support"), ("mixed", "mixed"), (None, "not rated")]
)
def test_a_doubtful_main_claim_and_its_rating_come_before_findings_that_repeat_it(rating, words):
    paper = scan(claims=[("Crystals cure cancer.", rating)], key_findings="Crystals cure cancer in 90% of patients.")
    for text in (text_of(write(paper)), text_of(write(DU, paper))):
        assert text.index(words) < text.index("90%")
    assert words in text_of(write(DU, earlier=[paper]))


def test_a_weak_side_claim_that_the_findings_repeat_is_rated_beside_them():
    claims = [("Slow cooling reduces crazing.", "strong"), ("Small pots never crack.", "weak")]
    article = write(scan(claims=claims, key_findings="Slow cooling cut crazing by 40%. Small pots never crack."))
    assert "on weak evidence, that small pots never crack" in text_of(article)


@pytest.mark.parametrize("flags", [[], [("None", "No red flags were found.")]])
def test_with_no_red_flag_there_is_no_catch(flags):
    assert catches(write(scan(claims=[("Slow cooling reduces crazing.", "strong")], flags=flags))) == []


def test_the_catch_is_the_flag_on_the_claim_told_with_all_its_detail_then_the_first_and_any_conflict():
    claims = [("Slow cooling reduces crazing.", "strong"), ("Tiles behave alike.", "moderate")]
    flags = [
        ("Few tiles", "Two were fired.", 1),
        ("One kiln", "All pots shared a kiln. The authors say so.", 0),
        ("Funding", "The study was funded by a maker of kilns."),
    ]
    article = write(scan(claims=claims, flags=flags, key_findings="Slow cooling cut crazing by 40%."))
    assert catches(article) == [f"potter2025 red_flags.{n}" for n in (1, 0, 2)]
    assert "One kiln. All pots shared a kiln. The authors say so." in text_of(article)


def test_a_flag_on_an_untold_claim_brings_that_claim_with_it():
    claims = [("Slow cooling reduces crazing.", "strong"), ("Tiles behave alike.", "moderate")]
    *_, claim, flag = write(
        scan(claims=claims, flags=[("Few", "Two were fired.", 1)], key_findings="Pots held.")
    ).blocks
    assert (cited_by(claim), cited_by(flag)) == (["potter2025 claims.1"], ["potter2025 red_flags.0"])


def test_long_findings_lose_only_what_limits_nothing():
    middle = " ".join(f"Batch {n} of the pots was fired and cooled in the usual way." for n in range(40))
    assert "Batch 39" not in text_of(write(scan(key_findings=f"Crazing fell by 40%. {middle}")))
    assert "vanished" in text_of(
        write(scan(key_findings=f"Crazing fell by 40%. {middle} The gain vanished in winter."))
    )


@pytest.mark.parametrize("order", [(DU, SMIT), (SMIT, DU)])
def test_a_dispute_is_the_theme_and_neither_side_is_the_headline(order):
    for article in (write(*order), write(order[0], earlier=order[1:])):
        assert article.headline.text == "Two studies of multi-agent debate disagree"
        assert " disputes " in text_of(article.blocks[0]) and article.disputes == (("smit2024", "du2023"),)
    # They clash over voting, which is a side result of Du's and which each names in its own way.
    sides = ["smit2024 summary", "du2023 claims.2", "smit2024 cited_papers.0"]
    assert [*dict.fromkeys(cited_by(write(*order).blocks[0]))] == sides


def test_a_dispute_that_the_claims_do_not_show_is_told_in_the_scans_words_under_a_quoted_title():
    old = scan("Cooling Works", ["Di Slip"], [("Slow cooling reduces crazing.", "strong")], paper={"year": 2020})
    cited = [{"title": "Cooling Works", "relevance": "Its kiln leaked.", "stance": "disputes"}]
    new = scan(claims=[("Crazing depends on the clay alone.", "moderate")], cited_papers=cited)
    for article in (write(old, new), write(new, earlier=[old])):
        assert article.headline.text == "“Glaze Crazing”"
        assert text_of(article.blocks[0]).endswith("by Di Slip. The audit’s note on that study: “Its kiln leaked.”")


def test_with_no_stance_there_is_no_dispute_but_a_contradicted_claim_is_no_headline():
    old = scan("Cooling Works", ["Di Slip"], [("Slow cooling reduces crazing.", "strong")])
    cited = [{"title": "Cooling Works", "relevance": "The result that this study re-examines."}]
    new = scan(claims=[("Slow cooling does not reduce crazing.", "moderate")], cited_papers=cited)
    assert write(old, new).headline.text == "Slow cooling does not reduce crazing"
    assert write(old, earlier=[new]).headline.text == "“Cooling Works”"
    assert write(old, new).disputes == () and not re.search("(?i)disput|disagree", text_of(write(old, new)))


def test_a_follow_up_ends_with_each_earlier_papers_main_claim_and_catch():
    article = write(JUDGES[0], earlier=[JUDGES[1]])
    so_far = [text_of(block) for block in article.blocks].index(SO_FAR)
    assert [cited_by(block) for block in article.blocks[so_far + 1 : so_far + 3]] == [
        ["wang2023 claims.0"],
        ["wang2023 red_flags.0"],
    ]


def test_the_plain_words_are_told_unless_the_main_claim_is_doubtful():
    summary = f"Pots last if left to cool{', and cool' * 12}."
    plain = {"summary": summary, "background": "Glaze is glass.", "why_it_matters": "Mugs leak."}

    def paper(rating):
        return scan(claims=[("Annealing reduces crazing.", rating)], key_findings="Crazing fell by 40%.", **plain)

    first, last = write(paper("strong")).blocks
    assert cited_by(first) == ["potter2025 summary"]
    assert text_of(last) == "Why it matters: Mugs leak."
    assert not re.search("left to cool|Mugs", text_of(write(paper("weak"))))


def test_an_abstract_is_quoted_whole_under_its_title_with_the_finding_first_and_any_conflict():
    signals = [{"kind": "conflicts", "quote": "AT sells owl boxes.", "page": 4}]
    article = write(scan("Owls Call Earlier", ["Ann Tawny", "Bo Noctule"], abstract=ABSTRACT, signals=signals))
    assert [sentence.text for sentence in article.sentences()] == [
        "Owls Call Earlier",
        "“We find that calling begins 12 minutes earlier on cloudy evenings. Rain had no effect,” "
        "Ann Tawny and Bo Noctule write in a 2025 paper.",
        "“We recorded tawny owls on 40 evenings in one wood,” the abstract says.",
        "On competing interests, the paper says: “AT sells owl boxes.”",
    ]


def test_abstracts_in_any_company_keep_their_results_and_stay_in_quotation_marks():
    owls, bats, jays = (
        scan(f"{name} Calls", [f"Ann {name}"], abstract=ABSTRACT.replace("12", minutes))
        for name, minutes in (("Owl", "12"), ("Bat", "13"), ("Jay", "14"))
    )
    for article in (write(owls, bats, jays), write(owls, earlier=[bats, jays]), write(owls, bats, DU, jays)):
        text = text_of(article)
        assert [text.count(words) for words in ("12 minutes", "13 minutes", "14 minutes")] == [1, 1, 1]
        assert not re.search(r"\b(?:We|Our)\b", re.sub("“[^”]*”", "", text))
    assert article.headline.citations[0].key == "du2023"


@pytest.mark.parametrize("abstract", ["", "© 2025 Owl Press. All rights reserved."])
def test_a_title_alone_makes_an_honest_brief(abstract):
    assert (
        text_of(write(scan("Owls", authors=[], abstract=abstract)))
        == "Owls No findings are on file for this 2025 paper."
    )


def test_a_paper_under_an_expression_of_concern_only_claims():
    claims = [("Slow cooling reduces crazing.", "strong")]
    paper = scan(claims=claims, key_findings="Pots held.", paper={"status": "concern"})
    assert write(paper).headline.text == "Expression of concern: Glaze Crazing"
    assert "(under an expression of concern) claimed that" in text_of(write(DU, earlier=[paper]))


@pytest.mark.parametrize("status", ["retracted", "withdrawn"])
def test_a_paper_that_was_taken_back_is_said_to_be_and_leads_no_story(status):
    paper = scan(
        claims=[("Slow cooling reduces crazing.", "strong")], key_findings="Pots held.", paper={"status": status}
    )
    assert write(paper).headline.text == f"{status.capitalize()}: Glaze Crazing"
    for article in (write(paper, DU), write(DU, earlier=[paper])):
        assert article.headline.citations[0].key == "du2023"
        assert status in next(s.text.lower() for s in article.sentences() if "potter2025" in dict(s.citations))


def test_an_auditors_reservation_is_not_put_in_the_authors_mouths():
    text = text_of(write(scan(key_findings="Velotrexaban helped, though the design is poor.")))
    assert "the design is poor." in text and "Ada Potter" in text


def test_shared_surnames_and_surnames_that_are_words_keep_their_given_names():
    claims = [("Pots crack when cooled.", "strong"), ("Tiles sing.", "weak")]
    names = ("Hao He", "Wei Zhang", "Lin Zhang")
    fields = {"key_findings": "Kilns ran, and tiles sing."}
    text = text_of(write(*(scan(f"Pots {n}", [name, "B", "C"], claims, **fields) for n, name in enumerate(names))))
    assert all(f"{name}’s study" in text for name in names)
    assert not re.search(r"(?<!Hao )\bHe\b|(?<!Wei )(?<!Lin )Zhang", text)


def test_two_papers_by_one_author_stay_distinct():
    claims = [("Pots crack when cooled.", "strong"), ("Tiles sing.", "weak")]
    text = text_of(write(*(scan(title, claims=claims, key_findings="Ovens ran.") for title in ("Glazes", "Kilns"))))
    assert "“Glazes”" in text and "“Kilns”" in text and "Potter’s study" not in text
