"""The exact rule by which a quotation is found in a paper."""

import random
import re

import pytest

from generator.language.paged_text import PagedText

PAPER = PagedText(
    [
        "The treat-\nment eﬀect was 12.5% (p < 0.05) in 1,200 naïve\nadults, and the slope was −0.3 over 5–10 days.\n"
        "The change was insignificant. Patients in the second group did\n1 A footnote on where the data are kept.\n",
        "A Running Head\nnot recover within 25 days of their first dose.\n我们发现猫头鹰在阴天更早鸣叫。",
    ]
)


@pytest.mark.parametrize(
    ("quotation", "page"),
    [
        ("the treatment effect was 12.5 % (p<0.05) in 1200 naive adults", 1),
        ("the slope was -0.3 over 5-10 days", 1),
        ("Patients in the second group did not recover within 25 days", 1),
        ("recover within 25 days of their first dose", 2),
        ("猫头鹰在阴天更早鸣叫", 2),
    ],
)
def test_layout_does_not_hide_a_quotation(quotation, page):
    assert PAPER.page_of(quotation) == page


@pytest.mark.parametrize(
    "quotation",
    [
        *("effect was 125%", "effect was 1.25%", "effect was 12.5 (p", "effect was 12", "(p > 0.05)", "in 1.200 naive"),
        *("the slope was 0.3", "5 days of their first dose", "over 510 days", "significant. Patients in the second"),
        *("Patients in the second group did recover within 25 days", "The treatment effect ... in 1,200 naive adults"),
        *("", "…"),
    ],
)
def test_a_changed_quotation_is_not_found(quotation):
    assert PAPER.page_of(quotation) is None


def test_a_gap_cannot_join_distant_passages():
    opening, ending = "Patients in the second group did\n", "very well on every measure that we took.\n"
    quotation = f"{opening} {ending}"
    assert quotation in PagedText([opening, "some words between them\n" * 10, ending])
    assert quotation not in PagedText([opening, "some words between them\n" * 400, ending])


def test_no_quotation_with_one_digit_changed_is_found():
    chance = random.Random(1)
    lines = [
        f"In trial {n} the rate was {chance.randint(1, 999) / 10}% among {chance.randint(2, 9999):,} of the adults."
        for n in range(200)
    ]
    paper = PagedText(["\n".join(lines)])
    for line in lines:
        at = chance.choice([digit.start() for digit in re.finditer(r"\d", line)])
        altered = f"{line[:at]}{(int(line[at]) + chance.randint(1, 9)) % 10}{line[at + 1 :]}"
        assert line in paper
        assert altered not in paper


@pytest.mark.parametrize(
    ("true", "false"),
    [
        (
            "Owl Studies 18, page 2 of 10 Nests were chosen by the authors",
            "Owl Studies 18, page 1 of 10 Nests were chosen by the authors",
        ),
        (
            "At 6 months the share of patients who had died was 4% in the ward",
            "At 6 months the share of patients who had died was 31% in the ward",
        ),
    ],
)
def test_a_gap_cannot_give_words_the_figure_of_a_like_line(true, false):
    first = "Owl Studies 18, page 1 of 10\nAt 6 months the share of patients who had died was\n4% in the ward.\n"
    first += "At 24 months the share of patients who had died was\n31% in the ward."
    paper = PagedText([first, "Owl Studies 18, page 2 of 10\nNests were chosen by the authors."])
    assert (true in paper, false in paper) == (True, False)


@pytest.mark.parametrize(("figure", "is_found"), [("10⁶", True), ("10^6", True), ("106", False), ("10⁻⁶", False)])
def test_a_power_is_not_its_digits_in_a_row(figure, is_found):
    assert (f"we counted {figure} cells" in PagedText(["In all we counted 10⁶ cells."])) == is_found
