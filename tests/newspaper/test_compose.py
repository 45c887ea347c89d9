"""What a build adds to the record, case by case."""

import json
import shutil

import feedparser
import pytest
from support.desk import JUDGES, LATER_TODAY, LONERS, REPOSITORY, SAMPLES, THOUGHT, TOMORROW, snapshot
from support.rendered import BASE, broken_links

REAL = REPOSITORY.parent / "shared" / "scans" / "real"


def editions(desk):
    """How many stories each edition has."""
    days = [story.parent.parent.name for story in desk.stories()]
    return {day: days.count(day) for day in days}


def test_related_papers_share_a_story_that_holds_exact_copies_of_their_scans(desk):
    desk.add_samples(*JUDGES, LONERS[0])
    desk.build()
    story = desk.story_of(JUDGES[0])
    copies = snapshot(story.parent)
    del copies["story.md"]
    names = ("li2025.json", "wang2023.json", "wataoka2024.json")
    assert copies == {
        name: (SAMPLES / scan / "scan.json").read_bytes() for name, scan in zip(names, JUDGES, strict=True)
    }
    assert editions(desk) == {"2026-06-29": 2}
    assert desk.page_of(story).is_file()


@pytest.mark.skipif(not REAL.is_dir(), reason="needs the real scans in ../shared")
def test_in_an_empty_folder_the_real_scans_make_one_story_a_sound_feed_and_no_broken_link(desk):
    desk.build("--scans", REAL, "--base-url", BASE)
    [story] = desk.stories()
    assert len(list(story.parent.glob("*.json"))) == 2
    feed = feedparser.parse((desk.site / "feed.xml").read_bytes())
    assert (feed.bozo, feed.version) == (False, "rss20")
    assert [item.link for item in feed.entries] == [f"{BASE}editions/2026-06-29/{story.parent.name}/"]
    assert broken_links(desk.site, BASE) == []


def test_a_late_scan_tops_up_todays_edition_and_the_rest_wait(desk):
    desk.configure("edition: {briefs: 2}")
    desk.add_samples(LONERS[0])
    desk.build()
    morning = snapshot(desk.content)

    desk.add_samples(*LONERS[1:])
    assert "1 paper waits" in desk.build(now=LATER_TODAY).stdout
    assert editions(desk) == {"2026-06-29": 2}
    assert morning.items() < snapshot(desk.content).items()
    positions = [
        line for story in desk.stories() for line in story.read_text("utf-8").split("\n") if "position:" in line
    ]
    assert sorted(positions) == ["position: 1", "position: 2"]

    desk.build(now=TOMORROW)
    assert editions(desk) == {"2026-06-29": 2, "2026-06-30": 1}


def test_a_story_with_no_room_waits_whole_instead_of_running_as_briefs(desk):
    desk.configure("edition: {stories: 1}")
    desk.add_samples(*JUDGES, *THOUGHT)
    desk.build()
    desk.build(now=LATER_TODAY)
    assert editions(desk) == {"2026-06-29": 1}
    desk.build(now=TOMORROW)
    assert editions(desk) == {"2026-06-29": 1, "2026-06-30": 1}


def test_with_nothing_waiting_a_later_build_changes_no_byte_and_rewrites_no_file(desk):
    desk.add_samples(*THOUGHT)
    desk.build(now="2026-06-29T06:00:00.123456Z")  # a real clock is finer than the time that a story stores
    before = snapshot(desk.root)
    times = [path.stat().st_mtime_ns for path in sorted(desk.site.rglob("*.*"))]
    assert "Nothing is waiting" in desk.build(now=TOMORROW).stdout
    assert snapshot(desk.root) == before
    assert [path.stat().st_mtime_ns for path in sorted(desk.site.rglob("*.*"))] == times


@pytest.mark.parametrize("command", ["build", "plan", "check"])
def test_with_no_scans_and_no_stories_the_error_says_where_it_looked(desk, command):
    assert f"No scans in {desk.root.resolve() / 'scans'}" in desk.run(command, code=1).stderr
    assert not desk.site.exists()


def test_a_misnamed_scan_is_pointed_out_when_it_is_the_only_one(desk):
    desk.write("scans/owls/scan (1).json", '{"paper": {"title": "Owl Calls at Dusk"}}')
    assert "scan (1).json: looks like a scan" in desk.build(code=1).stderr


@pytest.mark.parametrize("published_before", [False, True])
def test_when_every_scan_is_unreadable_the_error_names_each_and_says_where_it_looked(desk, published_before):
    if published_before:
        desk.add_scan("a", "Owl Calls at Dusk")
        desk.build()
    desk.write("scans/a/scan.json", "{")
    desk.write("scans/b/scan.json", "{}")
    message = desk.build(code=1).stderr
    for expected in ("scans/a/scan.json", "scans/b/scan.json", f"No scan in {desk.root.resolve() / 'scans'}"):
        assert expected in message


def test_one_bad_scan_is_skipped_with_a_warning_but_fails_strict_and_check(desk):
    desk.add_samples(LONERS[0])
    desk.write("scans/bad/scan.json", '{\n"paper": ')
    assert "scans/bad/scan.json:2" in desk.build("--strict", code=1).stderr
    assert not desk.content.exists() and not desk.site.exists()
    assert "scans/bad/scan.json:2" in desk.run("check", code=1).stderr
    assert "skipped: scans/bad/scan.json:2" in desk.build().stderr
    assert len(desk.stories()) == 1


def test_a_bad_story_stops_the_build_by_file_and_line_and_nothing_changes(desk):
    desk.add_samples(LONERS[0])
    desk.build()
    [story] = desk.stories()
    desk.edit(story, "format: 3\n", "format: 3\nreveiwed_by: Ada\n")
    desk.add_samples(*THOUGHT)
    before = snapshot(desk.root)
    message = desk.build(now=TOMORROW, code=1).stderr
    assert f"{story.relative_to(desk.root)}:3: " in message and '"reviewed_by"' in message
    assert snapshot(desk.root) == before


def test_one_paper_in_two_stories_stops_the_build_and_names_both(desk):
    desk.add_samples(LONERS[0])
    desk.build()
    [story] = desk.stories()
    shutil.copytree(story.parent, desk.content / "editions/2026-06-30/again")
    before = snapshot(desk.root)
    message = desk.build(now=TOMORROW, code=1).stderr
    assert "content/editions/2026-06-30/again/story.md:1: " in message
    assert str(story.parent.relative_to(desk.root)) in message
    assert snapshot(desk.root) == before


def test_a_rescan_changes_the_papers_page_but_not_its_story_and_check_reports_it(desk):
    desk.add_samples(LONERS[0])
    desk.build()
    record = snapshot(desk.content)
    path = desk.root / "scans" / LONERS[0] / "scan.json"
    scan = json.loads(path.read_bytes())

    path.write_text(json.dumps(scan, indent=7))
    assert "has changed" not in desk.run("check").stderr

    path.write_text(json.dumps(scan | dict.fromkeys(("key_findings", "summary"), "Quite another finding.")))
    desk.build(now=TOMORROW)
    assert snapshot(desk.content) == record
    assert not [name for name in desk.files_saying("Quite another finding") if name.startswith(("editions", "feed"))]
    assert [name for name in desk.files_saying("Quite another finding") if name.startswith("papers/improbable")]
    assert f"scans/{LONERS[0]}/scan.json: has changed" in desk.run("check").stderr


def test_a_retitled_version_of_a_covered_paper_keeps_its_url_and_gets_no_second_story(desk):
    desk.add_scan("v1", "Owl Calls at Dusk", paper={"arxiv_id": "2601.00001v1"})
    desk.build()
    files = set(snapshot(desk.site))
    shutil.rmtree(desk.root / "scans/v1")
    desk.add_scan("v2", "Owl Calls at Dusk and Dawn", paper={"arxiv_id": "2601.00001v2"})
    desk.build(now=TOMORROW)
    assert set(snapshot(desk.site)) == files
    assert editions(desk) == {"2026-06-29": 1}


@pytest.mark.parametrize("change", [shutil.rmtree, lambda scans: (scans / THOUGHT[0]).rename(scans / "renamed")])
def test_the_site_stands_when_published_scans_vanish_or_move(desk, change):
    desk.add_samples(*THOUGHT)
    desk.build()
    before = snapshot(desk.content), snapshot(desk.site)
    change(desk.root / "scans")
    desk.build(now=TOMORROW)
    assert (snapshot(desk.content), snapshot(desk.site)) == before


def test_deleting_a_story_folder_makes_its_papers_wait_again_under_the_same_guid(desk):
    desk.add_samples(*THOUGHT)
    desk.build()
    [story], [item] = desk.stories(), desk.feed_items()
    shutil.rmtree(story.parent)
    desk.build(now=TOMORROW)
    assert editions(desk) == {"2026-06-30": 1}
    assert [again.id for again in desk.feed_items()] == [item.id]
    assert not (desk.site / "editions/2026-06-29").exists()


def test_deleting_only_story_md_keeps_its_papers_out_for_good(desk):
    desk.add_samples(*THOUGHT, LONERS[0])
    desk.build()
    story = desk.story_of(THOUGHT[0])
    story.unlink()
    assert "2 kept out by an editor" in desk.build("--all", "--strict", now=TOMORROW).stdout
    assert editions(desk) == {"2026-06-29": 1}
    assert not desk.page_of(story).exists()


def test_in_a_flood_every_paper_gets_its_page_and_editions_take_the_newest_first(desk):
    """More papers than one window of the planner holds. Their folders sort oldest first."""
    desk.configure("edition: {stories: 0, briefs: 4}")
    for number in range(420):
        year, month = (2025, 1 + number % 12) if number < 416 else (2026, number - 415)
        about = {"year": year, "arxiv_id": f"{year % 100}{month:02}.{10000 + number}"}
        desk.add_scan(f"{number:03}", f"Survey of Island {number}", paper=about)
    assert "420 scans: 4 published, 416 waiting" in desk.build().stdout
    assert len(list(desk.site.glob("papers/survey-*/index.html"))) == 420
    assert desk.plan()["published"] == [f"scans/{number}/scan.json" for number in range(416, 420)]


def test_all_lifts_the_size_limit(desk):
    desk.configure("edition: {stories: 1, briefs: 1}")
    desk.add_samples(*JUDGES, *THOUGHT, *LONERS)
    assert "8 published, 0 waiting" in desk.build("--all").stdout
    assert editions(desk) == {"2026-06-29": 5}


def test_no_compose_gives_new_papers_pages_but_no_story(desk):
    desk.add_samples(*THOUGHT)
    assert "0 published, 2 waiting" in desk.build("--no-compose").stdout
    assert not desk.content.exists()
    assert len(list(desk.site.glob("papers/*models*/index.html"))) == 2


@pytest.mark.parametrize(
    ("now", "published"),
    [
        ("2026-06-29T13:00:00Z", "2026-06-30T01:00:00+12:00"),
        ("2026-06-29T13:00:00", "2026-06-29T13:00:00+12:00"),
        ("2026-06-29", "2026-06-29T00:00:00+12:00"),
    ],
)
def test_an_edition_is_dated_in_the_newspapers_zone(desk, now, published):
    desk.configure("timezone: Pacific/Auckland")
    desk.add_scan("owls", "Owl Calls at Dusk")
    desk.build(now=now)
    assert editions(desk) == {published[:10]: 1}
    assert f"\npublished: {published}\n" in desk.stories()[0].read_text("utf-8")


def test_a_broken_template_stops_the_build_before_any_story_is_written(desk):
    desk.add_samples(LONERS[0])
    desk.write("templates/base.html", "\n{% if %}")
    assert "templates/base.html:2" in desk.build(code=1).stderr
    assert not desk.content.exists()


def test_stories_in_other_scripts_get_addresses_that_do_not_depend_on_their_order(desk):
    for name, title in (("zh", "城市绿地对夏季气温的影响"), ("ar", "تأثير الري بالتنقيط على إنتاج القمح")):
        desk.add_scan(name, title)
    desk.build()
    papers = {page.parent.name for page in desk.site.glob("papers/paper-*/index.html")}
    assert {story.parent.name for story in desk.stories()} == papers
    assert len(papers) == 2
