"""Text as it enters the program."""

import pytest

from generator.identity.folding import fold, slugify
from generator.language.cleaning import clean


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  one\n two\t\xa0three ", "one two three"),
        ("page\x0cbreak\x0band\x85more", "page break and more"),
        ("nul\x00 lone\ud800 \ufeffmark", "nul lone mark"),
        ("\x1b[32mgreen\x1b[0m", "green"),
        ("Cafe\u0301", "Café"),
        (r"$\tau$-bench", "τ-bench"),
        (r"2$\frac{1}{2}$ hours, \nicefrac{1}{3} of them, p$<$0.05", "2 1/2 hours, 1/3 of them, p<0.05"),
        ("Accuracy~90% in Section~3.2", "Accuracy~90% in Section 3.2"),
        ("$\tau$-bench is 2$\times$ as hard at $\beta$", "τ-bench is 2× as hard at β"),
        (r"top-$k$ at $p < 0.05$", "top-k at p < 0.05"),
        (r"$\alpha \leq 0.5$ in $\mathbb{R}$", "α ≤ 0.5 in ℝ"),
        (r"M$^3$ gains $10^{-5}$ in F$_1$ and $5\,\%\times\textbf{n}$", "M³ gains 10⁻⁵ in F₁ and 5 %×n"),
        (
            r"$97.1\%$ of $7{,}000$, up $+2.1$ at $β=0.5$ in $O(n\log n)$",
            "97.1% of 7,000, up +2.1 at β=0.5 in O(n log n)",
        ),
        (
            r"\textsc{DiARC}: \emph{how} \textit{\textbf{S}elf}-play {\em gains} 5.5\%",
            "DiARC: how Self-play gains 5.5%",
        ),
        (r"P\&L of \$12 in Taxo\_F1, e.g.\ 10{,}817 in Table~2", "P&L of $12 in Taxo_F1, e.g. 10,817 in Table 2"),
        (
            r"Ren\'ee M{\"u}llner, Fran\c{c}ois, Erd\H{o}s, S{\o}ren, Mart\'{\i}n",
            "Renée Müllner, François, Erdős, Søren, Martín",
        ),
        (
            r"at \url{https://a.example/~b\_c--d} or \href{https://a.example}{\emph{here}}",
            "at https://a.example/~b_c--d or here (https://a.example)",
        ),
        ("in Java -- a step --- but run it with -- --loud", "in Java – a step — but run it with -- --loud"),
        ("a ``judge'' for human--AI work---in 3--5 days", "a “judge” for human–AI work—in 3–5 days"),
        (r"$\frac{1}{2}$ of $\sqrt{n}$, or \frac{3}{4} of \sqrt{2}", "1/2 of √n, or 3/4 of √2"),
        (r"$\frac{a+b}{2n}$, $\frac{1}{2}x$, $\sqrt{n+1}$, $2^{n+1}$", "(a+b)/(2n), (1/2)x, √(n+1), 2^(n+1)"),
        (r"$\sqrt[3]{n}$, \sqrt[5]{a+b}, $\sqrt[n]{2}$", "∛n, ⁵√(a+b), ⁿ√2"),
        (r"$\frac{1}{\sqrt{n}}$, $\frac{a}{b}^2$, $\sqrt{2}x$", "1/(√n), (a/b)², √(2)x"),
        (
            r"$\sim$1,000 runs, ${\sim}$30 or 2$\times$4, $(n,m)$, \(\hat{y} \in \{0,1\}\)",
            "∼1,000 runs, ∼30 or 2×4, (n,m), ŷ ∈ {0,1}",
        ),
        (r"p\approx0.37 and 3\times faster", "p≈0.37 and 3× faster"),
        ("$\bar{x} \to \rho \ne \tfrac{1}{2}$ in \textbf{bold} \beta", "x̄ → ρ ≠ 1/2 in bold β"),
        ("costs $5\nor $6,\nu said\tto me", "costs $5 or $6, u said to me"),
        ("Owl \u202eCalls \u2067at Dusk", "Owl Calls at Dusk"),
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
        r"$2\frac{1}{2}$",
        r"$\overline{xy}$",
        r"C:\temp\alpha\beta.txt and C:\Program Files\times\_old\$Recycle.Bin",
        r"\\server\share\pi, src\alpha\beta.py, .\sum and %APPDATA%\_cache",
        r"the pattern \d+\.txt, a \n, \"quoted\" and `\alpha`",
        "$5 a month or 50$ a year; $2k for GPUs and 3k$ for staff",
        "~800 samples, p~0.05, HEAD~1, accuracy~90%, --force, i-- and https://xn--a.example/~Bo",
        r"We introduce \method{}, a set {a, b}",
        r"$\unknown x$",
        r"$\textbf$",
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
