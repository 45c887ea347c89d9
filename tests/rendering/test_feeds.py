"""What a subscriber is promised."""

import feedparser
import lxml.html
import pytest
from support.desk import JUDGES, TOMORROW
from support.rendered import BASE, add_owls, add_story, days, leads_somewhere, page, pair, render, text, texts

FEEDS = ("feed.xml", "atom.xml", "sections/agents/feed.xml")


def read(desk, name):
    feed = feedparser.parse((desk.site / name).read_bytes())
    assert not feed.bozo
    return feed


def content(item):
    return lxml.html.fragment_fromstring(item.content[0].value, create_parent="div")


@pytest.mark.parametrize("name", FEEDS)
def test_an_item_is_the_full_story_with_its_sources(desk, name):
    path = add_story(desk, "a")
    render(desk)
    feed = read(desk, name)
    [item] = feed.entries
    assert feed.version == ("atom10" if name == "atom.xml" else "rss20")
    assert [link.href for link in feed.feed.links if link.rel == "self"] == [BASE + name]
    assert feed.feed.link == BASE + name.removesuffix("feed.xml").removesuffix("atom.xml")
    assert (item.title, item.link, item.summary) == ("Headline of a", BASE + path, "Standfirst of a. (Not audited)")
    assert "Broadsheet" in (item.get("author"), feed.feed.get("author"))
    assert "Standfirst of a.[1] Body of a. Sources Paper a Ann Lee" in text(content(item))


@pytest.mark.parametrize("name", [*FEEDS, "editions/feed.xml"])
def test_a_guid_is_no_permalink_and_survives_a_new_domain_and_headline(desk, name):
    add_story(desk, "a")
    render(desk)
    [before] = read(desk, name).entries
    desk.edit(desk.stories()[0], "Headline of", "Better words for")
    render(desk, "https://new.example/")
    [after] = read(desk, name).entries
    assert before.id == after.id
    assert after.link.startswith("https://new.example/")
    assert name == "atom.xml" or b'<guid isPermaLink="false">urn:' in (desk.site / name).read_bytes()


@pytest.mark.parametrize("base", ["https://example.org/", BASE, ""])
def test_every_link_is_absolute_and_names_a_file_that_we_wrote(desk, base):
    desk.add_samples()
    add_story(desk, "a", "# A\n\n[One](/about/), [two](#sources), [three](../) ![four](/assets/favicon.svg)\n")
    desk.build(*(["--base-url", base] if base else []))
    links = set()
    for file in [desk.site / "atom.xml", *desk.site.rglob("feed.xml")]:
        feed = feedparser.parse(file.read_bytes(), resolve_relative_uris=False)
        links |= {link.href for holder in (feed.feed, *feed.entries) for link in holder.links}
        links |= {str(link) for item in feed.entries for link in content(item).xpath("//@href | //@src")}
    ours = {link for link in links if not link.startswith(("https://arxiv.org/abs/", "https://doi.org/"))}
    assert any("#note-" in link for link in ours)
    assert [link for link in ours if not leads_somewhere(desk.site, base or "http://127.0.0.1:8000/", link)] == []


def test_the_newest_edition_comes_first_and_its_lead_first_in_it(desk):
    add_story(desk, "old", day="2026-06-28", section="Safety")
    add_story(desk, "second", position=2)
    add_story(desk, "lead", position=1)
    render(desk)
    assert [item.id[9:] for item in read(desk, "feed.xml").entries] == ["lead", "second", "old"]
    assert [item.id[9:] for item in read(desk, "sections/safety/feed.xml").entries] == ["old"]


def test_feeds_stay_under_a_megabyte_and_still_span_several_editions(desk):
    for day in days(12):
        for number in range(6):
            add_story(desk, f"s{day}-{number}", "# Long\n\nShort.\n\n" + "é<&> word " * 1500, day=day)
    render(desk)
    for name in FEEDS:
        items = read(desk, name).entries
        assert 900_000 < (desk.site / name).stat().st_size < 1_000_000
        assert len(items) == 60
        assert len({item.published for item in items if len(item.get("content", [{}])[0].get("value", "")) > 9000}) >= 3
        assert items[-1].summary == "Short. (Not audited)"


def test_an_edition_too_large_for_a_feed_still_opens_with_full_text(desk):
    for number in range(250):
        add_story(desk, f"s{number}", f"# {'Long ' * 800}\n\nShort.\n\nThe body.\n", position=number)
    render(desk)
    items = read(desk, "feed.xml").entries
    assert [item.id[9:] for item in items[:2]] == ["s0", "s1"]
    assert "The body." in text(content(items[0]))
    assert (desk.site / "feed.xml").stat().st_size < 1_000_000


def test_one_enormous_story_does_not_crowd_the_others_out(desk):
    add_story(desk, "huge", "# Huge\n\nShort.\n\n```\n" + "<" * 200_000 + "\n```\n")
    add_story(desk, "small", position=2)
    render(desk)
    huge, small = read(desk, "feed.xml").entries
    assert huge.summary == "Short. (Not audited)"
    assert "Body of small." in text(content(small))
    assert (desk.site / "feed.xml").stat().st_size < 1_000_000


def test_dates_come_from_the_stories_and_are_in_the_configured_zone(desk):
    desk.configure("timezone: Asia/Tokyo\n")
    add_story(desk, "a")
    render(desk)
    rss, atom = read(desk, "feed.xml"), read(desk, "atom.xml")
    assert rss.feed.updated == rss.entries[0].published == "Mon, 29 Jun 2026 15:00:00 +0900"
    assert atom.feed.updated == atom.entries[0].updated == "2026-06-29T15:00:00+09:00"


def test_a_quiet_day_changes_no_feed(desk):
    desk.add_samples(*JUDGES)
    desk.build()
    before = {file: file.read_bytes() for file in desk.site.rglob("*.xml")}
    desk.build(now=TOMORROW)
    assert {file: file.read_bytes() for file in desk.site.rglob("*.xml")} == before


def test_each_correction_updates_the_item_under_the_same_guid(desk):
    notes = [{"date": day, "note": f"Fix {n}."} for n, day in enumerate(["2026-06-29", "2026-07-01", "2026-07-01"])]
    versions = []
    for count in range(4):
        add_story(desk, "a", corrections=notes[:count])
        render(desk)
        versions += read(desk, "atom.xml").entries
    assert len({(item.id, item.published) for item in versions}) == 1
    assert [item.updated for item in versions] == sorted({item.updated for item in versions})
    assert texts(content(read(desk, "feed.xml").entries[0]), "p")[0] == "Correction, 29 June 2026: Fix 0."


def test_a_correction_brings_an_old_story_back_into_the_feed(desk):
    first, second, *rest = days(13)
    add_story(desk, "corrected", day=first, corrections=[{"date": rest[-1], "note": "Fixed."}])
    for day in (second, *rest):
        add_story(desk, f"s{day}", day=day)
    render(desk)
    ids = [item.id[9:] for item in read(desk, "feed.xml").entries]
    assert "corrected" in ids
    assert f"s{second}" not in ids


def test_the_feed_of_editions_has_one_item_a_day_even_after_a_top_up(desk):
    add_story(desk, "old", day="2026-06-28")
    add_story(desk, "brief")
    render(desk)
    before = read(desk, "editions/feed.xml").entries
    add_story(desk, "late", scans=pair("late"), position=2, published="2026-06-29T15:00:00+00:00")
    render(desk)
    after = read(desk, "editions/feed.xml").entries
    assert [(item.id, item.published) for item in after] == [(item.id, item.published) for item in before]
    assert len({item.id for item in after}) == 2
    assert after[0].title == "Morning Edition, Monday 29 June 2026"
    assert texts(content(after[0]), "h2") == ["Headline of late", "Headline of brief"]


def test_a_feed_with_nothing_to_carry_is_still_a_feed(desk):
    add_story(desk, "a", withdrawn="Wrong.")
    render(desk)
    assert [read(desk, name).entries for name in (*FEEDS, "editions/feed.xml")] == [[]] * 4


def test_pages_announce_their_feeds(desk):
    add_story(desk, "a")
    render(desk)
    announced = '//link[@rel="alternate"]/@href'
    assert page(desk, "").xpath(announced) == ["feed.xml", "atom.xml", "editions/feed.xml"]
    assert "../../sections/agents/feed.xml" in page(desk, "sections/agents").xpath(announced)


@pytest.mark.parametrize("name", ["feed.xml", "atom.xml"])
@pytest.mark.parametrize("hour", ["06", "00"])
def test_an_editions_items_sort_by_time_in_its_order_and_keep_their_times(desk, name, hour):
    when = {"published": f"2026-06-29T{hour}:00:00+00:00"}
    for position, slug in enumerate("cab", 1):
        add_story(desk, slug, position=position, **when)
    render(desk)
    times = {item.id[9:]: item.published_parsed for item in read(desk, name).entries}
    assert times["c"] > times["a"] > times["b"]
    assert times["b"][:3] == (2026, 6, 29)
    add_story(desk, "c", withdrawn="Wrong.", **when)
    add_story(desk, "late", position=4, published="2026-06-29T15:00:00+00:00")
    render(desk)
    assert [item.published_parsed for item in read(desk, name).entries[1:]] == [times["a"], times["b"]]


def test_a_weekly_papers_feed_holds_several_editions(desk):
    for day in days(42)[::7]:
        add_story(desk, f"s{day}", day=day)
    render(desk)
    assert [len(read(desk, name).entries) for name in (*FEEDS, "editions/feed.xml")] == [6] * 4


def test_an_emptied_feed_is_dated_by_the_newspaper(desk):
    add_story(desk, "a", withdrawn="Wrong.")
    render(desk)
    assert {read(desk, name).feed.updated_parsed[:3] for name in FEEDS} == {(2026, 6, 29)}


def test_an_items_sentences_do_not_run_together(desk):
    add_owls(desk)
    render(desk)
    assert "authority. See the evidence" in text(content(read(desk, "feed.xml").entries[0]))
