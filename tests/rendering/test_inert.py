"""Whatever a scan says, it is shown as that text and does nothing."""

import json
import re
import unicodedata
from pathlib import Path
from tempfile import TemporaryDirectory

import lxml.etree
import lxml.html
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pylatexenc.latex2text import LatexNodes2Text
from support.desk import Desk
from support.rendered import (
    BASE,
    add_story,
    index_records,
    of_class,
    page,
    paper_page,
    parse,
    render,
    scan,
    text,
    texts,
)

from generator.identity.authors import Author
from generator.language.cleaning import clean
from generator.rendering.data.bibtex import bibtex
from generator.scans.read import read_scan
from generator.stories.markdown import escape

TRICKS = [
    *("<script>alert(1)</script>", "</script>", "<!--", "-->", "]]>", "</title>", "</pre>", "<img src=x onerror=y>"),
    *(
        '" onclick="x',
        "'",
        "&amp;",
        "&#60;",
        "{{ 7*7 }}",
        "{% raw %}",
        "{0}",
        "%s",
        "[a](javascript:x)",
        "[@lee paper]",
    ),
    *(
        "\\input{x}",
        "}",
        "{",
        "\\",
        "%",
        "#",
        "_",
        "~",
        "^",
        "$",
        "@misc{",
        ",",
        "\u2028",
        "\x00",
        "\x0b",
        "\ud800",
        "😀",
    ),
]
EVERY_TRICK = "x " + " ".join(TRICKS) + " y"
fragments = st.lists(st.sampled_from(TRICKS) | st.text(max_size=4), max_size=6)
hostile = fragments.map(lambda parts: f"x {''.join(parts)} y")


def newspaper_saying(folder, words):
    """Every field of a scan holds `words`, and so does the story about it."""
    data = scan(
        words,
        paper={"authors": [words], "venue": words, "arxiv_id": words, "doi": words},
        key_findings=words,
        methodology_tags=[words.replace(",", "")],
        claims=[{"claim": words, "evidence": words, "supported": words, "quote": words, "page": 1}],
        abstract=words,
        summary=words,
        terms=[{"term": "x", "meaning": words}],
        signals=[{"kind": "code", "quote": words, "page": 2}],
        made={"by": words, "on": words, "version": words, "read": "part"},
        red_flags=[{"flag": words, "detail": words}],
        cited_papers=[{"title": words, "authors": [words], "relevance": words, "arxiv_id": words}],
        checklist={
            "artifacts": {"code_released": {"answer": True, "justification": words}},
            words[:150] + "g": {words[:150] + "q": {"answer": False, "justification": words}},
        },
    )
    desk, said = Desk(Path(folder)), escape(clean(words))
    desk.configure("repository: https://github.com/lab/paper\n")
    cites = "[@lee claims.0] [@lee red_flags.0] [@lee cited_papers.0] [@lee paper] [@lee checklist]"
    body = f"# {said}\n\n{said} {cites}\n\n{said}\n"
    correction = [{"date": "2026-07-01", "note": clean(words)}]
    labels = {name: f"Owl {clean(words)}" for name in ("topic", "writer", "reviewed_by")}
    path = add_story(desk, "a", body, scans={"lee": data}, corrections=correction, **labels)
    desk.write("scans/a/scan.json", (desk.content / path / "lee.json").read_bytes())
    render(desk)
    return desk, path


def skeleton(tree):
    """Elements and their attributes' names, which text must not be able to change. A long headline has a class."""
    return [(element.tag, sorted(set(element.attrib) - {"class"})) for element in tree.iter()]


def skeletons(desk):
    pages = [skeleton(parse(file)) for file in sorted(desk.site.rglob("*.html"))]
    feeds = [lxml.etree.parse(file) for file in sorted(desk.site.rglob("*.xml"))]
    return pages + list(map(skeleton, feeds)) + [skeleton(html) for feed in feeds for html in html_in(feed)]


def html_in(feed):
    inner = '//item/description | //*[local-name()="encoded" or @type="html"]'
    return [lxml.html.fragment_fromstring(element.text, create_parent="div") for element in feed.xpath(inner)]


def test_any_text_in_a_scan_comes_through_as_the_same_inert_text(tmp_path):
    # Lists leave out what is too long to show whole, so a long text is compared with a long one.
    plain = {long: f"x {'plain ' * (36 if long else 1)}y" for long in (False, True)}
    harmless = {long: skeletons(newspaper_saying(tmp_path / str(long), words)[0]) for long, words in plain.items()}

    @settings(max_examples=12)
    @given(hostile)
    @example(EVERY_TRICK)
    def check(words):
        with TemporaryDirectory() as folder:
            desk, path = newspaper_saying(folder, words)
            assert skeletons(desk) == harmless[len(clean(words)) > 200]
            shown, story, paper = clean(words), page(desk, path), paper_page(desk)
            spaced = " ".join(shown.replace("\u2060", "").split())

            assert texts(story, f"//h1 | //{of_class('prose')}/p | //td//p[2]") == [spaced] * 3
            assert set(texts(paper, f"//h1 | //{of_class('point')} | //{of_class('detail')} | //q")) == {
                spaced,
                "x",
                "Code linked",
            }
            assert paper.xpath('//meta[@property="og:title"]/@content') == [shown]
            data = json.loads(story.xpath("//script")[0].text)
            assert data["headline"] == data["description"] == data["citation"][0]["name"] == shown
            records = [record for record in index_records(desk) if record["kind"] != "topic"]
            assert {record[field] for record in records for field in ("title", "text")} == {shown}
            assert texts(paper, "//pre") == [" ".join(bibtex_of(desk).replace("\u2060", "").split())]
            for name in ("feed.xml", "atom.xml"):
                feed = lxml.etree.parse(desk.site / name)
                assert feed.xpath('//*[local-name()="title"]/text()') == ["Broadsheet", shown]
                assert all(spaced in text(html) for html in html_in(feed))
                links = [link for html in html_in(feed) for link in html.xpath("//@href")]
                assert all(link.startswith(BASE) for link in links)

    check()


def bibtex_of(desk):
    return bibtex(read_scan(next(desk.content.rglob("*.json"))).paper)


def as_tex_sets_it(source):
    """Fails on any character that TeX would act on."""
    named = {"backslash": "\\", "braceleft": "{", "braceright": "}", "asciicircum": "^", "asciitilde": "~"}
    named |= {"less": "<", "greater": ">"}
    accented = r"""(?:\\[`'^~=u."rHvdc]\{)+[A-Za-z]\}+"""
    spelt = rf"\{{(?:{accented}|\\(?:ss|ae|AE|oe|OE|[oOlLi])\}}|\$\\[A-Za-z]+\$\}})"
    raised = r"\{\$[_^]\{([A-Za-z0-9+=()-]+)\}\$\}"
    token = re.compile(rf"\{{\\text(\w+)\}}|\\([#$%&_])|([^\\{{}}#$%&_^~])|({spelt})|{raised}")
    assert not token.sub("", source)

    def glyph(match):
        return (
            named[match[1]]
            if match[1]
            else match[2] or match[3] or match[5] or LatexNodes2Text().latex_to_text(match[4])
        )

    return as_glyphs(token.sub(glyph, source))


def as_glyphs(words):
    """TeX spells dashes and curly quotes in ASCII, and raises a figure in place of using a raised one."""
    spelt = {"–": "--", "—": "---", "‘": "`", "’": "'", "“": "``", "”": "''", "−": "-"}
    return unicodedata.normalize("NFKC", words).translate(str.maketrans(spelt))


def test_any_text_is_set_by_tex_as_that_text(desk):
    @given(hostile, st.text(st.characters(min_codepoint=33, max_codepoint=126), max_size=8))
    @example(EVERY_TRICK, "}\\{%")
    @example("Łukasz’s τ–bench, Müller at 10⁻⁶", "")
    def check(words, suffix):
        about = {"venue": words, "doi": f"10.1145/a{suffix}a"}
        paper = read_scan(desk.add_scan("x", words, paper=about)).paper
        paper = paper._replace(authors=(Author(paper.title, paper.title),))
        opening, *lines, closing = bibtex(paper).split("\n")
        fields = dict(re.fullmatch(r"  (\w+) = \{(.*)\},", line).groups() for line in lines)
        assert re.fullmatch(r"@misc\{[a-z0-9]+,", opening)
        assert closing == "}"
        assert as_tex_sets_it(fields["title"][1:-1]) == as_glyphs(paper.title)
        assert as_tex_sets_it(fields["howpublished"]) == as_glyphs(paper.venue)
        assert as_tex_sets_it(fields["author"][1:-1]) == as_glyphs(paper.authors[0].name)
        assert not set(fields.get("doi", "")) & set("{}\\")

    check()
