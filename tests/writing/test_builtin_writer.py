"""The built-in writer's stories, against the rules of the house. The golden newspaper pins their wording."""

import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.desk import JUDGES
from support.written import CODING, DU, SCANS, SMIT, catches, cited_by, scan, text_of, write

from generator.identity.folding import fold
from generator.stories.article import SO_FAR

ABSTRACT = (
    "Little is known of when owls call. We recorded tawny owls on 40 evenings in one wood. "
    "We find that calling begins 12 minutes earlier on cloudy evenings. Rain had no effect. "
    "Our code is available at https://example.org/owls."
)


@settings(max_examples=25)
@given(st.lists(st.sampled_from(sorted(SCANS)), min_size=2, max_size=6, unique=True), st.integers(1, 5))
def test_any_samples_make_a_story_of_fair_length_that_says_nothing_twice(names, new):
    article = write(*names[:new], earlier=names[new:][:3])
    assert max(Counter(sentence.text for sentence in article.sentences()).values()) == 1
    assert 250 <= len(text_of(article).split()) <= 1300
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
def test_a_headline_is_a_whole_claim_and_is_attributed(claim):
    headline = write(scan(claims=[(claim, "strong")])).headline
    assert headline == (f"{claim[:-1]}, study finds", (("potter2025", "claims.0"),))


@pytest.mark.parametrize(
    "claim",
    [
        ("Slow cooling stops glaze crazing in stoneware.", "weak"),
        ("Slow cooling stops glaze crazing in stoneware.", "mixed"),
        ("Slow cooling stops glaze crazing in stoneware.", None),
        (f"Slow cooling stops crazing, {'and so much more, ' * 8}but the pots melt.", "strong"),
    ],
)
def test_the_title_is_the_headline_when_no_claim_is_fit_and_the_main_claim_comes_next(claim):
    article = write(scan(claims=[claim], key_findings="Pots were fired."))
    assert article.headline.text == ("Glaze Crazing" if claim[1] == "strong" else "“Glaze Crazing”")
    assert cited_by(article.blocks[0]) == ["potter2025 claims.0"]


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
    for text in (text_of(write(paper)), text_of(write(DU, paper)), text_of(write(DU, earlier=[paper]))):
        assert text.index(words) < text.index("90%")


def test_a_weak_side_claim_that_the_findings_repeat_is_rated_beside_them():
    claims = [("Slow cooling reduces crazing.", "strong"), ("Small pots never crack.", "weak")]
    article = write(scan(claims=claims, key_findings="Slow cooling cut crazing by 40%. Small pots never crack."))
    assert "on weak evidence, that small pots never crack" in text_of(article)


@pytest.mark.parametrize("flags", [[], [("None", "No red flags were found.")]])
def test_with_no_red_flag_there_is_no_catch(flags):
    assert catches(write(scan(claims=[("Slow cooling reduces crazing.", "strong")], flags=flags))) == []


def test_the_catch_is_the_flag_on_the_claim_told_with_all_its_detail_and_a_conflict_is_told_too():
    claims = [("Slow cooling reduces crazing.", "strong"), ("Tiles behave alike.", "moderate")]
    flags = [
        ("Few tiles", "Two were fired.", 1),
        ("One kiln", "All pots shared a kiln. The authors say so.", 0),
        ("Funding", "The study was funded by a maker of kilns."),
    ]
    article = write(scan(claims=claims, flags=flags, key_findings="Slow cooling cut crazing by 40%."))
    assert catches(article) == ["potter2025 red_flags.1", "potter2025 red_flags.2"]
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


@pytest.mark.parametrize(
    "following",
    [
        "Results were similar for tiles.",
        "Deaths doubled.",
        "It also saved fuel.",
        "Deaths from any cause doubled among the kiln workers over the two years that they were followed.",
    ],
)
def test_another_papers_finding_never_parts_a_finding_from_one_that_harks_back_to_it(following):
    findings = f"Slow cooling cut crazing by 40%. {following} Pots were blue."
    paper = scan(claims=[("Slow cooling reduces crazing.", "strong")], key_findings=findings)
    assert re.search(rf"by 40%[^.]*\. {following}", text_of(write(paper, earlier=[DU])))


@pytest.mark.parametrize("order", [CODING, CODING[::-1]])
def test_the_standfirst_sets_the_findings_that_differ_most_side_by_side(order):
    assert cited_by(write(*order).blocks[0]) == ["becker2025 claims.0", "cui2025 claims.0"]


@pytest.mark.parametrize("order", [(DU, SMIT), (SMIT, DU)])
def test_the_paper_that_says_no_leads_and_no_dispute_is_invented(order):
    article = write(*order)
    assert article.headline.citations == (("smit2024", "claims.0"),)
    assert not re.search("disagree|contradict|disputes", text_of(article))


def test_a_stated_dispute_leads_and_is_told_in_the_scans_words():
    old = scan("Cooling Works", ["Di Slip"], [("Slow cooling reduces crazing.", "strong")], paper={"year": 2020})
    cited = [{"title": "Cooling Works", "relevance": "Its kiln leaked.", "stance": "disputes"}]
    new = scan(claims=[("Crazing depends on the clay alone.", "moderate")], cited_papers=cited)
    for article in (write(old, new), write(new, earlier=[old])):
        assert article.headline.citations == (("potter2025", "claims.0"),)
        assert "dispute" not in text_of(article.blocks[0])
        assert text_of(article.blocks[1]).endswith(
            "How Potter’s study sees it, in the audit’s words: “Its kiln leaked.”"
        )
    assert write(old, earlier=[new]).headline.text.endswith("one of two rival studies finds")


def test_a_follow_up_has_the_earlier_finding_in_its_standfirst_and_then_the_story_so_far():
    article = write(SMIT, earlier=[DU, JUDGES[0]])
    assert cited_by(article.blocks[0])[-1] == "du2023 claims.0"
    so_far = [text_of(block) for block in article.blocks].index(SO_FAR)
    assert cited_by(article.blocks[so_far + 1])[0] == "du2023 key_findings"
    assert catches(article) == ["smit2024 red_flags.0", "du2023 red_flags.0"]


def test_a_paper_that_was_covered_first_is_not_called_the_earlier_when_it_is_the_later():
    assert "earlier" not in text_of(write(DU, earlier=[SMIT]).blocks[0])


@pytest.mark.parametrize("status", ["retracted", "withdrawn"])
def test_a_paper_that_was_taken_back_is_said_to_be_and_leads_no_story(status):
    paper = scan(
        claims=[("Slow cooling reduces crazing.", "strong")], key_findings="Pots held.", paper={"status": status}
    )
    assert write(paper).headline.text == f"{status.capitalize()}: Glaze Crazing"
    for article in (write(paper, DU), write(DU, earlier=[paper])):
        assert article.headline.citations[0].key == "du2023"
        assert status in next(s.text for s in article.sentences() if s.citations[0].key == "potter2025")


def test_the_optional_fields_make_the_story_plain_unless_the_main_claim_is_doubtful():
    plain = {"summary": "Pots last if left to cool.", "background": "Glaze is glass.", "why_it_matters": "Mugs leak."}

    def paper(rating):
        return scan(claims=[("Annealing reduces crazing.", rating)], key_findings="Crazing fell by 40%.", **plain)

    for article in (write(paper("strong")), write(paper("strong"), earlier=[DU])):
        assert cited_by(article.blocks[0])[0] == "potter2025 summary"
        assert all(fold(text) in fold(text_of(article)) for text in plain.values())
    assert not re.search("left to cool|Mugs", text_of(write(paper("weak"))))


def test_an_abstract_is_quoted_whole_under_its_title_with_the_result_first():
    signals = [{"kind": "code", "quote": "See https://example.org/owls.", "page": 4}]
    article = write(scan("Owls Call Earlier", ["Ann Tawny", "Bo Noctule"], abstract=ABSTRACT, signals=signals))
    assert [sentence.text for sentence in article.sentences()] == [
        "Owls Call Earlier",
        "“We find that calling begins 12 minutes earlier on cloudy evenings,” "
        "Ann Tawny and Bo Noctule write in a 2025 paper.",
        "The abstract explains: “Little is known of when owls call. "
        "We recorded tawny owls on 40 evenings in one wood.”",
        "It goes on: “Rain had no effect.”",
        "This is the authors’ own account, and has not been audited.",
        "The paper gives a link for its code (page 4).",
    ]


def test_abstracts_in_any_company_keep_their_results_and_limits_and_are_once_said_to_be_unaudited():
    owls, bats, jays = (
        scan(f"{name} Calls", [f"Ann {name}"], abstract=ABSTRACT.replace("12", minutes).replace("Rain", f"{name} rain"))
        for name, minutes in (("Owl", "12"), ("Bat", "13"), ("Jay", "14"))
    )
    for article in (write(owls, bats, jays), write(owls, earlier=[bats, jays]), write(owls, bats, DU, jays)):
        text = text_of(article)
        assert text.count("not been audited") == 1
        assert [text.count(words) for words in ("12 minutes", "13 minutes", "14 minutes", "no effect")] == [1, 1, 1, 3]
        assert not re.search(r"\b(?:We|Our)\b", re.sub("“[^”]*”", "", text))
    assert article.headline.citations[0].key == "du2023"


def test_a_title_alone_makes_an_honest_brief():
    assert text_of(write(scan("Owls", authors=[]))) == (
        "Owls No findings are on file for this 2025 paper. This paper has not been audited."
    )


def test_an_auditors_reservation_is_not_put_in_the_authors_mouths():
    text = text_of(write(scan(key_findings="Velotrexaban helped, though the design is poor.")))
    assert "the design is poor." in text and "Ada Potter" in text


def test_shared_surnames_and_surnames_that_are_words_keep_their_given_names():
    claims = [("Pots crack when cooled.", "strong"), ("Tiles sing.", "weak")]
    names = ("Hao He", "Wei Zhang", "Lin Zhang")
    text = text_of(
        write(*(scan(f"Pots {n}", [name, "B", "C"], claims, key_findings="Kilns ran.") for n, name in enumerate(names)))
    )
    assert all(f"{name}’s study" in text for name in names)
    assert not re.search(r"(?<!Hao )\bHe\b|(?<!Wei )(?<!Lin )Zhang", text)


def test_two_papers_by_one_author_stay_distinct():
    claims = [("Pots crack when cooled.", "strong"), ("Tiles sing.", "weak")]
    text = text_of(write(*(scan(title, claims=claims, key_findings="Ovens ran.") for title in ("Glazes", "Kilns"))))
    assert "“Glazes”" in text and "“Kilns”" in text and "Potter’s study" not in text
