"""What a story's page shows."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest
from support.rendered import BASE, add_story, checklist, index_records, of_class, page, pair, render, scan, text, texts

from generator.rendering.shared.prose import render_story
from generator.rendering.shared.urls import Links

LEE = scan(
    "Judging judges",
    paper={"arxiv_id": "2601.00001", "venue": "ACL", "doi": "10.1145/12<3>"},
    claims=[{"claim": "Judges flip.", "evidence": "Table 3.", "supported": "strong", "page_number": "Page nine"}],
    red_flags=[{"flag": "One run", "detail": "Nothing was repeated."}],
    cited_papers=[{"title": "Older work", "authors": ["Cy Wu"], "year": 2020, "relevance": "The baseline."}],
    checklist=checklist(code_released=True, data_released=False, significance_tests=None),
    methodology_tags=["benchmark-eval"],
)
KIM = scan("Second opinions", paper={"authors": ["Bo Kim"]}, checklist=checklist(code_released=False))


def story_page(desk, body="", **options):
    path = add_story(desk, "judges", f"# Judges flip\n\n{body}\n", **{"scans": {"lee": LEE, "kim": KIM}} | options)
    render(desk)
    return page(desk, path)


def marked(markdown):
    """The body with each marker shown as the keys that it cites."""

    def marker(citations):
        return f"({','.join(cited.key for cited in citations)})"

    prose = render_story(f"# H\n\nS.\n\n{markdown}", "", Links(""), marker, lambda _, body: list(body))
    return " ".join(prose.body.replace("<p>", "").replace("</p>", "").split())


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("One. [@a x]\nTwo. [@a y]", "One. Two.(a,a)"),
        ("One. [@a x] Two. [@a x]", "One. Two.(a)"),
        ("One [@a x]. Two [@a y].", "One. Two(a,a)."),
        ("One. [@a x]\nBy Li et al. Wang agrees. [@a x]", "One. By Li et al. Wang agrees.(a)"),
        ("One. [@a x]\nTwo. [@b x]", "One.(a) Two.(b)"),
        ("One. [@a x] [@b x]\nTwo. [@a x]", "One.(a,b) Two.(a)"),
        ("One. [@a x]\n\nTwo. [@a x]", "One.(a) Two.(a)"),
        ("One. [@a x]\nThe editor adds this.\nTwo. [@a x]", "One.(a) The editor adds this. Two.(a)"),
        ("One. [@a x]\nThe editor adds this.\n12 more. [@a x]", "One.(a) The editor adds this. 12 more.(a)"),
        ("One. [@a x] The editor adds this.", "One.(a) The editor adds this."),
        ("## Heading [@a x]", '<h2 id="heading">Heading</h2>'),
    ],
)
def test_neighbouring_sentences_with_one_source_share_a_marker(markdown, expected):
    assert marked(markdown) == expected


def test_a_story_has_the_anatomy_of_an_article(desk):
    story = story_page(
        desk, "The angle. [@lee claims.0]\n\n" + "word " * 660 + "\n\n## Analysis\n\nMore.", topic="Bias"
    )
    assert texts(story, "//h1") == ["Judges flip"]
    assert texts(story, f"//{of_class('kicker')}") == ["Agents Bias"]
    assert texts(story, f"//{of_class('standfirst')}") == ["The angle.1"]
    assert texts(story, f"//{of_class('byline')}") == ["By the built-in writer 29 June 2026 3 min read 2 sources"]
    assert "§ Analysis" in texts(story, "//h2")
    [making] = story.xpath(f"//{of_class('making')}")
    assert "No person has signed it" in text(making)
    assert texts(making, ".//a") == ["Editorial process", "Subscribe"]


@pytest.mark.parametrize(
    ("field", "quoted"),
    [
        ("key_findings", ["Key findings", "What Judging judges found."]),
        ("claims.0", ["Claim, rated strong", "Judges flip.", "Table 3."]),
        ("claims.0.evidence", ["Claim, rated strong", "Judges flip.", "Table 3."]),
        ("claims.0.page_number", ["Claim, rated strong", "Judges flip.", "Table 3.", "Page number", "Page nine"]),
        ("claims", ["Claims", "Judges flip."]),
        ("red_flags.0", ["Red flag", "One run", "Nothing was repeated."]),
        ("cited_papers.0", ["Reference", "Older work (Cy Wu, 2020)", "The baseline."]),
        ("checklist.artifacts.data_released", ["Data released: not met", "The reason is False."]),
        ("checklist.artifacts.code_released.answer", ["Code released: met", "The reason is True."]),
        ("paper.year", ["The paper", "Judging judges", "Ann Lee · ACL · 2026"]),
        ("methodology_tags.0", ["Methods", "Benchmark evaluation"]),
    ],
)
def test_a_note_quotes_the_cited_field(desk, field, quoted):
    story = story_page(desk, f"Said. [@lee {field}]")
    [note] = story.xpath(f'//*[@id="{story.xpath("//sup/button/@popovertarget")[0]}"]')
    assert texts(note, ".//blockquote/p") == quoted
    assert texts(note, ".//a") == ["Lee 2026"]


def test_markers_that_show_the_same_text_share_a_number(desk):
    story = story_page(desk, "A. [@lee claims.0]\n\nB. [@kim key_findings]\n\nC. [@lee claims.0.claim]")
    assert texts(story, "//sup") == ["1", "2", "1"]
    assert story.xpath('//*[@id="notes"]//@id') == ["notes", "note-1", "note-2"]


def test_the_evidence_table_sets_papers_side_by_side_with_reasons(desk):
    story = story_page(desk, "A. [@lee claims.0]")
    assert texts(story, "//table/thead//th") == ["Check", "Lee 2026", "Kim 2026"]
    assert [texts(row, "th | td/button | td[not(button)]") for row in story.xpath("//table/tbody/tr")] == [
        ["Code released", "Met", "Not met"],
        ["Data released", "Not met", "Not asked"],
        ["Significance tests", "Does not apply", "Not asked"],
    ]
    reason = story.get_element_by_id(story.xpath("//table//button/@popovertarget")[1])
    assert texts(reason, "p") == ["Kim 2026 · Code released: not met", "The reason is False."]


def test_papers_with_no_audit_get_no_table_and_no_score_of_zero(desk):
    story = story_page(desk, "A.", scans=pair("x"))
    assert not story.xpath("//table")
    assert texts(story, f"//{of_class('verdict')}") == [
        "Not audited. No claim here has been weighed against the evidence."
    ]


def test_two_papers_by_one_surname_are_told_apart(desk):
    story = story_page(desk, "A.", scans={"lee": LEE, "leeb": scan("Other", checklist=checklist(code_released=True))})
    assert texts(story, "//table/thead//th")[1:] == ["Lee 2026a", "Lee 2026b"]


def test_sources_give_authors_venue_and_links(desk):
    source = story_page(desk, "A. [@lee claims.0]").xpath('//*[@id="sources"]//li')[0]
    assert "Ann Lee · ACL · 2026" in text(source)
    assert {"https://arxiv.org/abs/2601.00001", "https://doi.org/10.1145/12%3C3%3E"} < set(source.xpath(".//@href"))


def test_a_story_shows_the_current_score_when_the_paper_is_scanned_again(desk):
    desk.write("scans/lee/scan.json", json.dumps(LEE | {"checklist": checklist(code_released=True)}))
    story = story_page(desk, "A.", scans={"lee": LEE})
    assert texts(story, "//tfoot//td") == ["1 of 1"]
    assert [record["score"] for record in index_records(desk) if record["kind"] == "paper"] == [[1, 1]]


def test_the_byline_names_the_model_and_the_reviewer(desk):
    story = story_page(desk, "A.", writer="qwen3:8b", reviewed_by="Ada <Byron>")
    assert texts(story, f"//{of_class('by')}") == ["By qwen3:8b, a language model, reviewed by Ada <Byron>"]


def test_the_byline_and_the_foot_say_which_checks_were_made_and_whose_audit_it_is(desk):
    made = {"by": "auditor-7", "read": "whole", "second_reading": True}
    scans = {"lee": LEE | {"made": made}, "kim": KIM | {"made": made}}
    story = story_page(desk, "A.", scans=scans, writer="qwen3:8b", checks=["citations", "second reading"])
    assert texts(story, f"//{of_class('by')}") == [
        "By qwen3:8b, a language model, checked by rule and a second reading"
    ]
    audited = "were audited by the language model auditor-7, from the whole paper, with a second reading of the audit."
    assert f"The papers {audited}" in text(story)
    assert text(story).count("auditor-7") == text(story).count("can be wrong") == 1


def test_corrections_show_as_dated_notes_and_lists_mention_them(desk):
    notes = [{"date": "2026-07-02", "note": "Second."}, {"date": "2026-07-01", "note": "First."}]
    story = story_page(desk, "A.", corrections=notes)
    shown = texts(story, '//*[@id="corrections"]/p')
    assert shown == ["Correction, 1 July 2026: First.", "Correction, 2 July 2026: Second."]
    assert "Corrected" in text(page(desk, ""))
    assert "Corrected" in text(page(desk, "sections/agents"))


def test_a_withdrawn_story_leaves_a_notice_and_nothing_else(desk):
    add_story(desk, "kept", day="2026-06-28")
    path = add_story(desk, "gone", withdrawn="It had the wrong paper.", section="Safety")
    render(desk)
    assert "It had the wrong paper." in text(page(desk, path))
    assert desk.files_saying("of gone") == []
    assert set(desk.files_saying(path)) == {
        ".broadsheet-files",
        f"{path}index.html",
        "papers/paper-gone-bb854b/index.html",
    }
    assert "Headline of kept" in text(page(desk, ""))
    assert "withdrawn" in text(page(desk, "editions/2026-06-29"))
    assert (desk.site / "sections/safety/feed.xml").exists()
    assert "Safety" not in texts(page(desk, ""), "//nav//a")


@pytest.mark.parametrize(
    ("repository", "edit", "report", "field"),
    [
        ("https://github.com/lab/paper", "/blob/HEAD/", "/issues/new", "body"),
        ("https://gitlab.com/lab/paper", "/-/blob/HEAD/", "/-/issues/new", "issue[description]"),
    ],
)
def test_a_repository_gives_links_to_edit_and_to_report(desk, repository, edit, report, field):
    assert not story_page(desk, "A.").xpath('//a[.="Edit" or .="Report an error"]')
    desk.configure(f"repository: {repository}\n")
    story = story_page(desk, "A.")
    assert story.xpath('//a[.="Edit"]/@href') == [f"{repository}{edit}content/editions/2026-06-29/judges/story.md"]
    [address] = story.xpath('//a[.="Report an error"]/@href')
    assert address.startswith(f"{repository}{report}?")
    assert f"{BASE}editions/2026-06-29/judges/" in parse_qs(urlsplit(address).query)[field][0]


def test_earlier_coverage_lists_past_stories_on_the_theme(desk):
    add_story(desk, "same", day="2026-06-01", topic="LLM judge")
    add_story(desk, "wider", day="2026-06-02", topic="Bias in LLM judges")
    add_story(desk, "cited", day="2026-06-03", topic="Baselines", scans={"lee": scan("Older work")})
    add_story(desk, "unrelated", day="2026-06-04", topic="Protein folding")
    add_story(desk, "withdrawn", day="2026-06-05", topic="LLM judges", withdrawn="Wrong.")
    add_story(desk, "today", topic="LLM judges")
    add_story(desk, "later", day="2026-06-30", topic="LLM judges")
    story = story_page(desk, "A.", topic="LLM judges", position=2)
    assert texts(story, f"//{of_class('earlier')}//a") == [f"Headline of {slug}" for slug in ("cited", "wider", "same")]
    assert texts(story, "//a[@rel]") == ["Previous story Headline of today", "Next story Headline of later"]


def test_sharing_only_a_section_is_no_theme(desk):
    add_story(desk, "before", day="2026-06-01")
    assert not story_page(desk, "A.").xpath(f"//{of_class('earlier')}")


def test_a_story_describes_itself_to_search_engines(desk):
    story = story_page(desk, "The angle. [@lee claims.0]", corrections=[{"date": "2026-07-01", "note": "Fixed."}])
    address = f"{BASE}editions/2026-06-29/judges/"
    assert story.xpath('//link[@rel="canonical"]/@href | //meta[@property="og:url"]/@content') == [address] * 2
    assert story.xpath('//meta[@property="og:description"]/@content') == [
        "The angle. (The headline’s claim: strong evidence)"
    ]
    data = json.loads(story.xpath('//script[@type="application/ld+json"]')[0].text)
    assert (data["@type"], data["headline"], data["url"]) == ("NewsArticle", "Judges flip", address)
    assert (data["datePublished"], data["dateModified"][:10]) == ("2026-06-29T06:00:00+00:00", "2026-07-01")


def test_an_editors_markdown_cannot_upset_the_page(desk):
    story = story_page(desk, "A. [@lee claims.0]\n\n# Sources\n\n## Note 1\n\n## Sources\n\n<script>x()</script>")
    ids = story.xpath("//@id")
    assert len(ids) == len(set(ids))
    assert len(story.xpath("//h1")) == 1
    assert "<script>x()</script>" in texts(story, "//p")


def test_a_story_and_the_stylesheet_stay_under_100_kb(desk):
    desk.add_samples()
    desk.run("story", *sorted(desk.root.glob("scans/*/scan.json"))[:5])
    desk.build()
    largest = max(file.stat().st_size for file in desk.site.glob("editions/*/*/index.html"))
    assert largest + (desk.site / "assets/article.css").stat().st_size < 100_000


def test_a_link_in_a_correction_is_a_link_and_the_rest_stays_as_typed(desk):
    note = "2*3*4 <b> was wrong: see [the erratum](https://example.com/e) and [us](/about/)."
    story = story_page(desk, "A.", corrections=[{"date": "2026-07-01", "note": note}])
    shown = story.get_element_by_id("corrections")
    assert text(shown).endswith("2*3*4 <b> was wrong: see the erratum and us.")
    assert shown.xpath(".//@href") == ["https://example.com/e", "../../../about/"]
    [item] = desk.feed_items()
    assert all(f'<a href="{BASE}about/">us</a>' in html for html in (item.summary, item.content[0].value))


def test_a_shared_link_has_whole_sentences_and_the_newspapers_own_card(desk):
    standfirst = " ".join(["This sentence is one of many that are just the same."] * 8)
    desk.write("templates/assets/card.png", b"ours")
    story = story_page(desk, standfirst)
    assert story.xpath('//meta[@property="og:description"]/@content') == [
        f"{standfirst} (The headline’s claim: strong evidence)"
    ]
    assert story.xpath('//meta[@property="og:image"]/@content') == [f"{BASE}assets/card.png"]
    assert (desk.site / "assets/card.png").read_bytes() == b"ours"


def test_a_paragraph_runs_in_the_direction_of_most_of_its_letters(desk):
    story = story_page(
        desk, "A.\n\nزاد الري بالتنقيط الإنتاج, Lee says.\n\nأحمد and colleagues report it.\n\n- موقع واحد"
    )
    assert story.xpath(f"//{of_class('prose')}//@dir") == ["rtl", "ltr", "rtl"]
