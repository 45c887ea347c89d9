"""Text as it enters the program."""

import pytest

from generator.base.text import clean, fold, slugify


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  one\n two\t\xa0three ", "one two three"),
        ("page\x0cbreak\x0band\x85more", "page break and more"),
        ("nul\x00 lone\ud800 \ufeffmark", "nul lone mark"),
        ("\x1b[32mgreen\x1b[0m", "green"),
        ("Cafe\u0301", "Café"),
        (r"$\tau$-bench", "τ-bench"),
        ("$\tau$-bench is 2$\times$ as hard at $\beta$", "τ-bench is 2× as hard at β"),
        (r"top-$k$ at $p < 0.05$", "top-k at p < 0.05"),
        (r"$\alpha \leq 0.5$ in $\mathbb{R}$", "α ≤ 0.5 in ℝ"),
        (r"M$^3$ gains $10^{-5}$ in F$_1$ and $5\,\%\times\textbf{n}$", "M³ gains 10⁻⁵ in F₁ and 5 %×n"),
        (
            r"$97.1\%$ of $7{,}000$, up $+2.1$ at $β=0.5$ in $O(n\log n)$",
            "97.1% of 7,000, up +2.1 at β=0.5 in O(n log n)",
        ),
        (r"$x^0.5$ and $y_{max}^n$", "x^0.5 and y_max^n"),
    ],
)
def test_text_is_cleaned(typed, shown):
    assert clean(typed) == shown


@pytest.mark.parametrize(
    "text",
    [
        "from $5 to $10",
        "US$5-US$10",
        "5$-10$ or $5-$10 or $5/$M",
        "$1 million, or 50% of $2m",
        "$HOME/$USER",
        "25 µm at 63 ℃, x² and 👩‍🔬",
        r"$\frac{1}{2}$",
        r"$\overline{x}$",
        r"$\unknown x$",
        r"$\textbf$",
        r"$2^{n+1}$",
        r"$x_1 % 2$",
        "$$x$$",
    ],
)
def test_prices_and_maths_that_would_lose_its_meaning_stay_as_typed(text, caplog):
    assert clean(text) == text
    assert caplog.records == []


def test_folding_drops_case_accents_and_punctuation_in_any_script():
    assert fold("Ærø’s  C++ — ЁЛКА, ﬁn 猫!") == "aero s c++ елка fin 猫"


def test_a_slug_is_cut_at_a_word():
    assert [slugify("One, two: three", limit) for limit in (2, 7, 12, 13)] == [
        "on",
        "one-two",
        "one-two",
        "one-two-three",
    ]
