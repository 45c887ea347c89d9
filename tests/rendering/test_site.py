"""The site as a whole: its lists, links and pages."""

import re
from dataclasses import replace
from datetime import datetime
from itertools import chain
from types import SimpleNamespace

import lxml.etree
import pytest
from support.desk import JUDGES, NOW, snapshot
from support.rendered import (
    BASE,
    add_story,
    broken_links,
    days,
    leads_somewhere,
    of_class,
    page,
    pair,
    render,
    text,
    texts,
)

from generator.base.settings import read_settings
from generator.base.workers import Workers
from generator.newspaper.folder import open_newspaper
from generator.newspaper.upcoming import next_edition, previewed
from generator.rendering.output import write_site
from generator.rendering.pages.layout import lay_out
from generator.rendering.render import render_site
from generator.rendering.shared.urls import Links


def locations(file):
    return lxml.etree.parse(file).xpath('//*[local-name()="loc"]/text()')


@pytest.fixture
def preview(desk):
    """Puts a rendering of the preview's site in the site."""

    def run():
        now = datetime.fromisoformat(NOW)
        newspaper = open_newspaper(replace(read_settings(desk.root), base_url=BASE), now, Workers())
        with next_edition(newspaper, now) as coming:
            site = newspaper.site(previewed(newspaper, coming, now))
            write_site(desk.site, lambda stage: render_site(site, stage, Workers()))

    return run


@pytest.mark.parametrize("base", ["https://example.org/", BASE, "https://example.org/my%20lab/", ""])
def test_no_link_is_broken_at_the_root_under_a_sub_path_or_on_disk(desk, base):
    desk.add_samples()
    add_story(desk, "old", "# Old\n\nSee [this](/about), [that](../) and [below](#sources).\n", day="2026-06-01")
    add_story(desk, "gone", day="2026-06-02", withdrawn="Wrong.")
    desk.build(*(["--base-url", base] if base else []))
    assert broken_links(desk.site, base or f"{desk.site.as_uri()}/") == []
    for font in re.findall(r"url\((.*?)\)", (desk.site / "assets/style.css").read_text()):
        assert (desk.site / "assets" / font).is_file()


def test_the_link_check_can_fail(desk):
    add_story(desk, "a", "# A\n\n[One](/nowhere/) and [two](/about/#nothing).\n")
    render(desk)
    assert [link for _, link in broken_links(desk.site, BASE)] == ["../../../nowhere/", "../../../about/#nothing"]


@pytest.mark.parametrize(
    ("typed", "link"),
    [
        ("/", "../index.html"),
        ("/papers", "../papers/index.html"),
        ("/search/?q=a/b#c", "../search/index.html?q=a/b#c"),
        ("../feed.xml", "../feed.xml"),
        ("/../../assets/logo.png", "../assets/logo.png"),
        ("#top", "#top"),
        ("mailto:a@example.org", "mailto:a@example.org"),
        ("//example.org/x", "https://example.org/x"),
    ],
)
def test_an_editors_links_follow_the_site(typed, link):
    assert Links("../", "index.html").typed(typed, "about/") == link


def test_the_front_page_is_the_latest_edition_under_a_masthead(desk):
    desk.configure("title: The Lab & Co\ntagline: Read on\nedition: {name: Late Final}\n")
    add_story(desk, "yesterday", day="2026-06-28")
    add_story(desk, "brief", position=1)
    add_story(desk, "second", position=3, scans=pair("second"))
    add_story(desk, "first", position=2, scans=pair("first"))
    render(desk)
    front = page(desk, "")
    assert texts(front, "//title | //h1") == ["The Lab & Co"] * 2
    assert all(part in texts(front, "//header")[0] for part in ("Monday 29 June 2026 Late Final", "Read on", "RSS"))
    assert texts(front, "//article/h2") == ["Headline of first", "Headline of second"]
    assert texts(front, f"//{of_class('briefs')}//h3") == ["Headline of brief"]
    assert "Body of first." in texts(front, f"//{of_class('lead')}//p")
    assert "Not audited means" in texts(front, "//main")[0]
    assert "Headline of yesterday" in texts(front, '//nav[@aria-label="Other editions"]//a')


def test_a_newspaper_with_no_story_yet_has_a_front_page(desk):
    desk.add_samples(JUDGES[0])
    render(desk)
    assert "the library of 1 paper" in text(page(desk, ""))
    assert broken_links(desk.site, BASE) == []


@pytest.mark.parametrize("audited", [True, False])
def test_every_mix_of_stories_and_briefs_is_laid_out_whole_and_in_order(audited):
    paper = SimpleNamespace(audited=audited)
    for stories in range(32):
        for briefs in range(32):
            cards = [SimpleNamespace(n=n, is_brief=n >= stories, main_paper=paper) for n in range(stories + briefs)]
            lead, beside, rail, below = lay_out(cards)
            assert [card for card in chain([lead], *beside, *below, rail) if card] == cards
            assert all(1 <= len(row) <= 3 for row in beside + below)
            assert all(len(row) > 1 for row in below)
            assert all(card.is_brief for card in rail)


def test_long_editions_sections_and_archives_continue_on_further_pages(desk):
    for number in range(70):
        add_story(desk, f"s{number}", position=number)
    for day in days(35):
        add_story(desk, f"d{day}", day=day, section="Safety")
    render(desk)
    for first, pages, xpath, total in [
        ("editions/2026-06-29", 2, "//article/h2 | //article/h3[a]", 70),
        ("sections/agents", 3, "//main//h2", 70),
        ("editions", 2, "//main//h2", 36),
    ]:
        paths = [first, *(f"{first}/page/{number}" for number in range(2, pages + 1))]
        listed = [title for path in paths for title in texts(page(desk, path), xpath)]
        assert len(listed) == len(set(listed)) == total
    assert broken_links(desk.site, BASE) == []


def test_sections_keep_their_addresses_whatever_their_names(desk):
    desk.configure("sections: {C++: All about it, Unused: Nothing}\n")
    for day, section in zip(days(6), ["C++", "C", "c", "安全", "评估", "Page"], strict=True):
        add_story(desk, f"s{day}", day=day, section=section)
    render(desk)
    links = {text(link): link.get("href") for link in page(desk, "").xpath('//nav[@aria-label="Sections"]//a')}
    assert list(links)[:5] == ["C++", "C", "Page", "安全", "评估"]
    assert [links[name] for name in ("C++", "C", "Page")] == ["sections/c/", "sections/c-2/", "sections/page-2/"]
    assert links["安全"] != links["评估"]
    assert "All about it" in text(page(desk, "sections/c"))
    assert "2 stories" in text(page(desk, "sections/c-2"))


def test_a_new_edition_leaves_old_papers_and_unrelated_stories_as_they_were(desk):
    for day in days(3):
        add_story(desk, f"s{day}", day=day, topic="LLM judges")
    render(desk)
    before = snapshot(desk.site)
    add_story(desk, "new", topic="Protein folding")
    render(desk)
    changed = {name for name, content in snapshot(desk.site).items() if before.get(name, content) != content}
    assert {name for name in changed if "s2026" in name} == {"editions/2026-01-03/s2026-01-03/index.html"}


def test_markdown_pages_are_published_and_one_can_replace_subscribe(desk):
    add_story(desk, "a")
    render(desk)
    assert f"{BASE}sections/agents/feed.xml" in texts(page(desk, "subscribe"), "//code")
    desk.write("content/pages/subscribe.md", "# Join us\n\nWrite to [the desk](/team/).\n")
    desk.write("content/pages/team.md", "No title here. [@lee claims.0]\n\n| A |\n|---|\n| b |\n")
    render(desk)
    assert texts(page(desk, "subscribe"), "//h1") == ["Join us"]
    assert texts(page(desk, "team"), "//h1 | //main//p | //td") == ["Team", "No title here. [@lee claims.0]", "b"]
    assert texts(page(desk, ""), "//footer//a") == ["About", "Editorial process", "Team", "Subscribe"]


def test_the_sitemap_names_pages_that_exist_and_no_withdrawn_story(desk):
    kept, gone = add_story(desk, "kept"), add_story(desk, "gone", withdrawn="Wrong.")
    render(desk)
    listed = locations(desk.site / "sitemap.xml")
    assert {BASE, BASE + kept, f"{BASE}about/", f"{BASE}sections/agents/"} < set(listed)
    assert BASE + gone not in listed
    assert len(listed) == len(set(listed))
    assert all(leads_somewhere(desk.site, BASE, address) for address in listed)


def test_a_sitemap_over_the_limit_becomes_an_index(desk, monkeypatch):
    add_story(desk, "a")
    render(desk)
    whole = locations(desk.site / "sitemap.xml")
    monkeypatch.setattr("generator.rendering.data.sitemap.MAX_URLS", 4)
    render(desk)
    parts = [locations(desk.site / name.removeprefix(BASE)) for name in locations(desk.site / "sitemap.xml")]
    assert max(map(len, parts)) == 4
    assert list(chain(*parts)) == whole


def test_the_preview_marks_drafts_and_the_next_edition_and_keeps_them_out_of_feeds(desk, preview):
    add_story(desk, "published", day="2026-06-28")
    add_story(desk, "waiting", folder="drafts/waiting")
    desk.add_samples(*JUDGES)
    preview()
    assert sorted(texts(page(desk, ""), f"//{of_class('badge')}")) == ["Draft", "Next edition"]
    notices = [texts(page(desk, folder), f"//{of_class('notice')}/b") for folder in desk.site.glob("editions/*29/*/")]
    assert sorted(notices) == [["Draft."], ["Next edition."]]
    assert [name for name in desk.files_saying("editions/2026-06-29") if name.endswith(".xml")] == []
    assert [item.title for item in desk.feed_items()] == ["Headline of published"]


def test_under_review_each_unpublished_story_says_what_it_is(desk, preview):
    desk.configure("review: true\n")
    add_story(desk, "unsigned", folder="drafts/unsigned")
    add_story(desk, "signed", folder="drafts/signed", reviewed_by="Ada Byron")
    desk.add_samples(*JUDGES)
    preview()
    assert sorted(texts(page(desk, ""), f"//{of_class('badge')}")) == ["Draft", "Not yet written", "Signed draft"]
    draft, unwritten, signed = sorted(
        texts(page(desk, folder), f"//{of_class('notice')}")[0] for folder in desk.site.glob("editions/*/*/")
    )
    assert "add reviewed_by: Your Name to the front matter of content/drafts/unsigned/story.md" in draft
    assert "has no file yet" in unwritten
    assert "will publish content/drafts/signed/story.md" in signed


def test_previous_and_next_lead_to_editions_that_have_stories(desk):
    for place, day in enumerate(days(5)):
        add_story(desk, f"s{day}", day=day, **{"withdrawn": "Wrong."} if place % 2 else {})
    render(desk)
    assert texts(page(desk, "editions/2026-01-03"), "//a[@rel]") == [
        "Previous edition, 1 January 2026",
        "Next edition, 5 January 2026",
    ]
    assert texts(page(desk, ""), "//a[@rel]") == ["Previous edition, 3 January 2026"]
