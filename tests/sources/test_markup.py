"""Publishers' mark-up goes, and every word and value stays."""

import pytest
from lxml import etree

from generator.language.cleaning import clean
from generator.sources.markup import text_in, without_markup


@pytest.mark.parametrize(
    "prose",
    [
        "Those treated for <a week recovered, whereas those treated for >3 weeks died.",
        "For x<b and y>c, or <i years and >j, p<0.05.",
        "A List<T> between <think> and </think>, or the <b> tag.",
        "R&D &notable at https://example.org/?a=1&copy=2 <https://example.org>",
    ],
)
def test_prose_is_left_as_it_is(prose):
    assert without_markup(prose) == prose
    assert without_markup(f"<jats:p>{prose}</jats:p>") == prose


@pytest.mark.parametrize(
    ("fragment", "text"),
    [
        ("10<sup>6</sup> cells, 10<SUP>−3</SUP> m<sup>2</sup>, 2<sup><i>n</i></sup>", "10⁶ cells, 10⁻³ m², 2^n"),
        ("10\n  <jats:sup>6</jats:sup>\n  cells in CO\n  <jats:sub>2</jats:sub>", "10⁶ cells in CO₂"),
        ("CO<sub>2</sub>, H<inf>2</inf>O, Ca<sup>2+</sup>, HbA<sub>1c</sub>", "CO₂, H₂O, Ca²⁺, HbA1c"),
        ("10<sup>2.5</sup> on the 1<sup>st</sup>, in 2019<sup>1,2</sup>", "10^2.5 on the 1st, in 2019[1,2]"),
        ("&lt;i&gt;E. coli&lt;/i&gt; &amp;amp; p &amp;lt; 0.05&nbsp;&#x3b1;", "E. coli & p < 0.05 α"),
        ("for 2<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math> hours", "for 2 1/2 hours"),
        ('in 2019<xref ref-type="bibr">3</xref>, 40<sup><xref>7</xref></sup> owls', "in 2019[3], 40[7] owls"),
        ("<h4>Results</h4>One.<br>Two.<p>Three.</p></i><p>Four.", "Results: One. Two. Three. Four."),
        ("<jats:list><jats:list-item>A</jats:list-item><jats:list-item>B</jats:list-item></jats:list>", "A B"),
        ('<span class="nocase">mRNA</span> in <a href=https://example.org/a>owls</a>', "mRNA in owls"),
        (r"<inline-formula><tex-math notation='LaTeX'><![CDATA[$10^{6}$]]></tex-math></inline-formula>", "10⁶"),
        (
            r"<jats:alternatives><jats:tex-math>$$x^2$$</jats:tex-math><mml:math><mml:msup><mml:mi>x</mml:mi>"
            "<mml:mn>2</mml:mn></mml:msup></mml:math></jats:alternatives>",
            "x²",
        ),
        (r"<tex-math>\documentclass{minimal}\begin{document}$$\alpha$$\end{document}</tex-math>", "α"),
    ],
)
def test_mark_up_goes(fragment, text):
    assert without_markup(fragment) == text == clean(text)


@pytest.mark.parametrize(
    ("maths", "text"),
    [
        ("\n <msup>\n  <mn>10</mn>\n  <mrow><mo>−</mo><mn>6</mn></mrow>\n </msup>\n", "10⁻⁶"),
        ("<mn>10</mn><msup><mrow/><mn>6</mn></msup>", "10⁶"),
        ("<mfrac><mn>1</mn><mn>2</mn></mfrac>", "1/2"),
        ("<mfrac><mn>1</mn><mn>2</mn></mfrac><mi>m</mi>", "(1/2)m"),
        ("<mfrac><mrow><mi>n</mi><mo>+</mo><mn>1</mn></mrow><mn>2</mn></mfrac>", "(n+1)/2"),
        ("<mn>2</mn><mfrac><mn>1</mn><mn>2</mn></mfrac>", "2 1/2"),
        ("<mn>2</mn><mo>&#x2064;</mo><mfrac><mn>1</mn><mn>2</mn></mfrac>", "2 1/2"),
        ('<mfrac linethickness="0pt"><mi>n</mi><mn>2</mn></mfrac>', "n choose 2"),
        ("<mn>3</mn><mo>&#x2062;</mo><msup><mn>10</mn><mn>4</mn></msup>", "3×10⁴"),
        ("<msqrt><mi>s</mi></msqrt><mo>=</mo><mn>13</mn><mspace/><mtext>TeV</mtext>", "√s=13 TeV"),
        ("<mn>3</mn><msup><mn>10</mn><mn>4</mn></msup>", "3×10⁴"),
        ("<msqrt><mn>2</mn></msqrt><mn>3</mn>", "√2×3"),
        ("<mroot><mn>8</mn><mn>3</mn></mroot>", "³√8"),
        ("<msubsup><mn>5</mn><mrow><mo>-</mo><mn>0.2</mn></mrow><mn>0.3</mn></msubsup>", "5_(-0.2)^0.3"),
        ("<mmultiscripts><mi>Rb</mi><mprescripts/><none/><mn>87</mn></mmultiscripts>", "⁸⁷Rb"),
        ("<mi>O</mi><mfenced><mi>n</mi><mi>k</mi></mfenced>", "O(n,k)"),
        ("<semantics><msub><mi>T</mi><mi>c</mi></msub><annotation>T_c</annotation></semantics>", "T_c"),
        ("<mover><mi>x</mi><mo>¯</mo></mover>", "x̄"),
    ],
)
def test_mathml_keeps_its_values(maths, text):
    element = f'<math xmlns="http://www.w3.org/1998/Math/MathML">{maths}</math>'
    assert without_markup(element) == text_in(etree.fromstring(f"<p><!-- a note -->{element}</p>")) == text
