"""Pages and feeds say how far to trust each claim, and say it truly of every kind of scan."""

import json
import re

import feedparser
import lxml.html
import pytest
from support.rendered import (
    ABSTRACT_ONLY,
    BASE,
    BATS,
    OWL_STORY,
    OWLS,
    OWLS_CLAIM,
    add_follow_up,
    add_owls,
    add_story,
    of_class,
    page,
    paper_page,
    render,
    scan,
    text,
    texts,
)

from generator.rendering.shared.verdicts import states
from generator.scans.paper import Claim
from generator.stories.story import checksum_of

VERDICT, CATCH, NOTICE = (f"//{of_class(name)}" for name in ("verdict", "catch", "notice"))
LISTS = ("", "editions", "sections/agents")


def item_of(desk, name="feed.xml", place=0):
    item = feedparser.parse((desk.site / name).read_bytes()).entries[place]
    return item, lxml.html.fromstring(f"<div>{item.content[0].value}</div>")


def first(tree, xpath):
    return texts(tree, xpath)[0]


@pytest.mark.parametrize(
    ("words", "stated"),
    [
        ("Owls’ calls rise by 5%", True),
        ("Owls' calls rise by 5%, one trial finds", False),
        ("Study: owls’ calls rise by 5%", False),
        ("owls' calls rise by 5%.", True),
        ("Owls’ calls rise", False),
        ("Owls’ calls rise by 5", False),
        ("No sign that owls’ calls rise by 5%", False),
        ("Owls’ calls rise by 5%, and bats’ too", False),
        ("Owls’ calls rise by 5%, no study finds", False),
    ],
)
def test_only_a_claims_own_words_state_it(words, stated):
    assert states(words, Claim("claims.0", "Owls' calls rise (Table 3) by 5%.", "", "strong")) is stated


def test_the_headlines_rating_is_beside_it_everywhere(desk):
    path = add_owls(desk)
    render(desk)
    for tree in (*(page(desk, at) for at in (path, *LISTS)), item_of(desk)[1], item_of(desk, "editions/feed.xml")[1]):
        assert first(tree, VERDICT).startswith("Moderate evidence")
        assert OWLS_CLAIM not in first(tree, VERDICT)
    assert item_of(desk)[0].summary.endswith("(The headline’s claim: moderate evidence)")
    assert text(item_of(desk)[1]).count(OWLS_CLAIM) == 0


@pytest.mark.parametrize(
    ("edit", "verdict"),
    [("", "Moderate evidence"), ("No sign that ", "Moderate evidence for the paper’s claim: Tawny")],
)
def test_an_older_headline_that_names_the_study_is_its_claim_until_it_is_edited(desk, edit, verdict):
    body = f"{OWLS_CLAIM}, study finds [@lee claims.0]\n\nAt dusk.\n"
    path = add_story(desk, "owls", f"# {edit}{body}", scans={"lee": OWLS}, checksum=checksum_of(f"# {body}"))
    render(desk)
    assert [shown[:46] for shown in texts(page(desk, path), VERDICT)] == [verdict]


@pytest.mark.parametrize("headline", ["Owls hate sunshine [@lee claims.0]", "Owl Calls at Dusk [@lee paper.title]"])
def test_under_other_words_a_rating_goes_with_its_claim_in_its_papers_passage(desk, headline):
    body = (
        "Bats came too. [@kim key_findings]\n\nOwls were early. [@lee claims.0]\n\nBats ignore cloud. [@kim claims.0]"
    )
    path = add_owls(desk, f"# {headline}\n\nAt dusk. [@lee key_findings]\n\n{body}\n")
    render(desk)
    for tree in (page(desk, path), item_of(desk)[1]):
        [verdict] = tree.xpath(VERDICT)
        assert text(verdict) == f"Moderate evidence for the claim of Lee 2026: {OWLS_CLAIM}."
        assert text(verdict.getprevious()).startswith("Owls were early.")
        assert re.fullmatch(r"Bats ignore cloud\. \(Strong evidence\)\W?\d\W?", text(verdict.getnext()))
    for tree in (*(page(desk, at) for at in LISTS), item_of(desk, "editions/feed.xml")[1]):
        assert texts(tree, VERDICT) == ["Evidence for the papers’ own claims: 1 strong, 1 moderate"]
        assert OWLS_CLAIM not in text(tree)


def test_a_rating_that_the_writer_gives_is_not_given_again_while_it_is_true(desk):
    body = "# Owls\n\nOn moderate evidence, they are early. [@lee claims.0]\n"
    path = add_story(desk, "owls", body, scans={"lee": OWLS})
    render(desk)
    assert texts(page(desk, path), VERDICT) == []
    desk.write("scans/a/scan.json", json.dumps(OWLS).replace("moderate", "weak"))
    render(desk)
    assert texts(page(desk, path), VERDICT) == [f"Weak evidence for the paper’s claim: {OWLS_CLAIM}."]


@pytest.mark.parametrize(
    ("given", "shown"), [("so-so", "Rated “so-so”"), ("unsupported", "Unsupported"), ("", "Not rated")]
)
def test_any_rating_is_shown_as_it_was_given(desk, given, shown):
    path = add_story(desk, "a", scans={"lee": scan("A", claims=[{"claim": "So.", "supported": given}])})
    render(desk)
    assert first(page(desk, path), VERDICT).startswith(f"{shown} for the paper’s claim: So.")


def test_a_story_and_its_feed_item_rate_headings_and_bullets_box_the_catch_and_explain_terms(desk):
    path = add_owls(desk)
    render(desk)
    for tree in (page(desk, path), item_of(desk)[1]):
        assert texts(tree, '//h2[.="Bats ignore cloud"]/following-sibling::*[1]') == ["Strong evidence"]
        assert texts(tree, '//li[contains(., "Owls may get")]/..//small') == ["(Weak evidence)"]
        assert texts(tree, f"{CATCH}/p[1]") == ["The catch in Lee 2026" if tree.tag == "html" else "The catch"]
        # Once, and "roost" not at all: only the other paper's passage uses it.
        [terms] = tree.xpath(f"//{of_class('terms')}")
        assert texts(terms, "*") == ["Onset (ON): The first call."]
        assert first(tree, f"//{of_class('terms')}/preceding-sibling::*[1]").startswith("The onsets of 40")


def test_a_feed_rates_a_models_firm_claims_after_its_ending_and_the_page_beside_them(desk):
    body = "# Owls\n\nSo. [@lee paper]\n\nThey are early. [@lee claims.0]\n\nThe end.\n"
    path = add_story(desk, "owls", body, scans={"lee": OWLS}, writer="qwen3:8b")
    [story] = desk.stories()
    story.write_text(story.read_text(encoding="utf-8").replace("format: 1", "format: 3"), encoding="utf-8")
    render(desk)
    before = f"{VERDICT}/preceding-sibling::*[1]"
    assert first(page(desk, path), before).startswith("They are early.")
    assert texts(item_of(desk)[1], before) == ["What the papers claim, and how the audit rates it"]


def test_a_headline_from_a_side_claim_has_the_main_claims_catch_before_one_that_names_no_claim(desk):
    claims = [{"claim": text, "supported": "strong"} for text in ("Owls call early.", "Owls sleep late.")]
    flags = [{"flag": "One wood", "claim": 0}, {"flag": "No plan"}]
    body = "# Owls sleep late [@lee claims.1]\n\nSo. [@lee paper]\n"
    add_story(desk, "owls", body, scans={"lee": scan("A", claims=claims, red_flags=flags)})
    render(desk)
    assert "One wood" in text(page(desk, "")) and "No plan" not in text(page(desk, ""))


def test_a_link_to_the_next_story_says_that_its_paper_was_retracted(desk):
    path = add_story(desk, "a", scans={"lee": scan("A")})
    add_story(desk, "b", "# Owls cure gout\n", scans={"kim": OWLS | {"paper": OWLS["paper"] | {"status": "retracted"}}})
    render(desk)
    assert "retracted. Owls cure gout" in first(page(desk, path), f"//{of_class('onward')}/a")


def test_the_story_is_read_through_before_the_standing_text(desk):
    path = add_owls(desk, topic="Multi-agent debate")
    render(desk)
    story = text(page(desk, path).get_element_by_id("main"))
    places = [
        story.index(words) for words in ("Bats did not change", "Each roost", "The evidence", "About Multi-agent")
    ]
    assert places == sorted(places)
    assert "About Multi-agent" not in text(item_of(desk)[1])


def test_the_front_page_lifts_the_leads_first_passage_whole_and_keeps_its_catch_in_a_box(desk):
    add_owls(desk)
    render(desk)
    front = page(desk, "")
    assert texts(front, f"//{of_class('telling')}/p") == [
        "Calls began 12 minutes earlier. Bats did not change.",
        "The onsets of 40 evenings were timed.",
        "Only tawny owls were heard, and the onset varied.",
        "Read the story",
    ]
    assert texts(front, f"{CATCH}/p") == ["The catch in Lee 2026", "One wood. Other woods may differ."]

    add_owls(desk, OWL_STORY.replace("Only tawny", "Much more is said. " * 90 + "Only tawny"))
    render(desk)
    assert "The onsets" not in text(page(desk, ""))


def test_a_list_never_cuts_a_standfirst(desk):
    standfirst = "The drug helped. " * 25 + "Deaths doubled."
    add_owls(desk)
    add_story(desk, "drug", f"# Drug\n\n{standfirst}\n", position=2)
    render(desk)
    for tree in (page(desk, ""), page(desk, "sections/agents"), item_of(desk, "editions/feed.xml")[1]):
        assert standfirst in texts(tree, "//p")


def test_a_quotation_links_to_its_page_in_the_version_that_was_read(desk):
    path = add_owls(desk)
    render(desk)
    for tree in (page(desk, path), paper_page(desk, "owl")):
        excerpt = tree.xpath(f"//{of_class('excerpt')}")[0]
        assert text(excerpt) == "calls began 12 minutes earlier The paper, page 4"
        assert excerpt.xpath(".//@href") == ["https://arxiv.org/pdf/2601.00001v2#page=4"]

    add_owls(desk, scans={"lee": OWLS | {"paper": {"title": "Owl Calls at Dusk"}}, "kim": BATS})
    render(desk)
    assert paper_page(desk, "owl").xpath(f"//{of_class('excerpt')}//@href") == []


def test_a_papers_page_shows_its_optional_fields(desk):
    add_owls(desk)
    render(desk)
    paper = paper_page(desk, "owl")
    assert {OWLS["abstract"], OWLS["summary"], "Where owls sleep.", "Code linked"} < set(texts(paper, "//p"))
    assert "One wood" in text(paper.get_element_by_id("claims.0"))
    assert "Hunger" not in text(paper.get_element_by_id("claims.0"))


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        (
            OWLS,
            "Audited by the language model qwen3:8b, on 1 June 2026, from the whole paper (v2), with no second",
        ),
        (OWLS | {"made": {"by": "chat", "read": "part"}}, "Audited by a language model in a chat, from part of the"),
        (
            OWLS | {"made": None, "checklist": {}},
            "Audited by a language model, with no check of the audit on record.",
        ),
        (ABSTRACT_ONLY, "Not audited. Read by fixed rules, with no language model, on 2 June 2026, from the whole"),
        (scan("Bare"), "Not audited. Its claims have not been weighed"),
    ],
)
def test_a_papers_page_says_how_its_scan_was_made(desk, fields, said):
    desk.write("scans/a/scan.json", json.dumps(fields))
    render(desk)
    assert first(paper_page(desk), f"//{of_class('made')}").startswith(said)


def test_a_newspaper_of_abstracts_never_speaks_of_an_audit_that_it_lacks(desk):
    desk.write("scans/a/scan.json", json.dumps(ABSTRACT_ONLY))
    desk.build("--base-url", BASE)
    [story] = desk.stories()
    mains = [tree.get_element_by_id("main") for tree in (page(desk, ""), page(desk, desk.page_of(story).parent))]
    for tree in (*mains, item_of(desk)[1], item_of(desk, "editions/feed.xml")[1]):
        assert "not audited" in text(tree).lower()
        assert not re.search(r"(?i)\b(?:an|the|full) audit|checks met|model-labelled", text(tree))
    assert "https://arxiv.org/pdf/2601.00002v1#page=3" in mains[0].xpath(".//@href")
    assert "The abstract, in the authors’ own words" in text(mains[1])


def test_a_retraction_in_the_current_scan_is_told_everywhere_and_resends_nothing(desk):
    path = add_owls(desk)
    render(desk)
    before = item_of(desk, "atom.xml")[0]
    desk.write("scans/a/scan.json", json.dumps(OWLS | {"paper": OWLS["paper"] | {"status": "retracted"}}))
    render(desk)
    after, content = item_of(desk, "atom.xml")
    assert (after.id, after.published) == (before.id, before.published)
    assert after.summary.startswith("Lee 2026 has been retracted.")
    for tree in (page(desk, path), paper_page(desk, "owl"), content):
        assert first(tree, f"//{of_class('retraction')}").endswith("Do not rely on the findings of Owl Calls at Dusk.")
    for tree in (*(page(desk, at) for at in LISTS), item_of(desk, "editions/feed.xml")[1]):
        assert texts(tree, VERDICT) == [
            "Lee 2026 has been retracted.",
            "Evidence for the papers’ own claims: 1 strong, 1 retracted",
        ]


def test_a_follow_up_of_one_paper_is_a_story_that_may_lead_and_links_both_ways(desk):
    old = add_owls(desk, day="2026-06-28")
    render(desk)
    before = item_of(desk, "atom.xml")[0]
    add_story(desk, "brief", position=1)
    new = add_follow_up(desk, "again", OWLS, position=2, published="2026-06-29T15:00:00+00:00")
    render(desk)
    assert texts(page(desk, ""), f"//{of_class('lead')}/h2") == ["Headline of again"]
    assert "1 story and 1 brief" in text(page(desk, "editions"))
    assert texts(item_of(desk, "editions/feed.xml")[1], "h2") == ["Headline of again", "Headline of brief"]
    assert item_of(desk)[1].xpath(f"//{of_class('follows')}//@href") == [BASE + old]
    assert page(desk, new).xpath(f"//{of_class('follows')}//@href") == [f"../../../{old}"]
    assert texts(page(desk, new), '//*[@id="sources"]//h3') == ["Paper again", "Owl Calls at Dusk"]
    assert texts(page(desk, old), '//*[@id="since"]//a') == ["Headline of again"]
    after = item_of(desk, "atom.xml", -1)[0]
    assert (after.id, after.updated, after.content) == (before.id, before.updated, before.content)


def test_a_brief_that_was_put_first_leads(desk):
    desk.edit(desk.content / add_story(desk, "chosen") / "story.md", "format: 1", "format: 2")
    add_follow_up(desk, "again", OWLS, position=2)
    render(desk)
    assert texts(page(desk, ""), "//article/h2") == ["Headline of chosen", "Headline of again"]


def test_a_story_tells_what_has_become_of_its_papers(desk):
    old, new = add_owls(desk, day="2026-06-28"), add_follow_up(desk, "again", OWLS)
    desk.write("scans/a/scan.json", json.dumps(OWLS).replace("moderate", "weak"))
    render(desk)
    assert first(page(desk, old), NOTICE).startswith("The scan of Lee 2026 has changed since")
    assert page(desk, old).xpath(f"{NOTICE}//@href")[0].startswith("../../../papers/owl")
    add_owls(desk, day="2026-06-28", withdrawn="Wrong.")
    render(desk)
    for tree in (page(desk, new), item_of(desk)[1]):
        assert "earlier story on Lee 2026b has been withdrawn" in first(tree, NOTICE)
    desk.configure("exclude: [2601.00001]\n")
    render(desk)
    assert "Lee 2026b, has been excluded" in first(page(desk, new), NOTICE)


def test_standing_text_is_labelled_model_written_unless_it_is_the_newspapers_own(desk):
    path = add_owls(desk, topic="Multi-agent debate")
    render(desk)
    subject = f"//{of_class('subject')}"
    assert "explanation is model-written" in first(page(desk, path), subject)
    assert page(desk, "").xpath('//nav[@aria-label="Topics"]//@href') == ["topics/multi-agent-debate/"]
    desk.write("content/topics/multi-agent-debate.md", "# Debate\n\nOur own words.\n")
    render(desk)
    assert first(page(desk, path), subject) == "About Debate Our own words. All on this topic"


@pytest.mark.parametrize(("opening", "explained"), [("RCT heals.", True), ("A rotator cuff tear (RCT) heals.", False)])
def test_an_abbreviation_used_before_its_scan_spells_it_out_is_explained_in_the_scans_sense(desk, opening, explained):
    lee = scan("Shoulders", key_findings="A rotator cuff tear (RCT) heals.")
    path = add_story(desk, "tears", f"# Tears heal\n\nThey do.\n\n{opening} [@lee key_findings]\n", scans={"lee": lee})
    render(desk)
    assert texts(page(desk, path), f"//{of_class('terms')}/p") == ["RCT: rotator cuff tear"] * explained


def test_in_a_dispute_a_rating_of_another_claim_waits_for_its_papers_own_passage(desk):
    desk.add_samples("improving-factuality-reasoning-2023", "should-we-be-going-mad-2024")
    desk.build()
    [item] = feedparser.parse((desk.site / "feed.xml").read_bytes()).entries
    told = text(lxml.html.fromstring(item.content[0].value))
    assert told.index("on weak evidence") < told.index("three copies of a chatbot") < told.index("claim of Du 2023")
