"""The site in a browser: under a sub-path, and opened from disk."""

import re
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect
from support.browser import assert_passes_axe, browser  # noqa: F401
from support.desk import JUDGES, Desk
from support.rendered import add_story, checklist, sample, scan

STORY = "editions/2026-06-29/judges/"
UNBROKEN = "Pneumonoultramicroscopicsilicovolcanoconiosis" * 3
HOSTILE = '<img src=x onerror="window.ran=1"> marmalade'
BODY = """# Judges change their scores

Three papers examine bias in judges. [@li claims.0]

One judge flips. [@wang red_flags.0]

## Analysis

### Why this matters

- It does. [@wataoka key_findings]
"""
AWKWARD = f"""# {UNBROKEN}

{UNBROKEN} [@p0 key_findings]

| {UNBROKEN} | b |
|---|---|
| c | d |

    {UNBROKEN}
"""
KINDS = (
    *("", STORY, "editions/2026-06-28/", "editions/2026-06-28/awkward/", "editions/2026-06-27/gone/", "editions/"),
    *("papers/", "papers/?code=yes", "papers/wasp-*/", "papers/pneumono*/", "sections/evaluation/", "trends/"),
    *("search/", "search/?q=p", "subscribe/", "about/", "404.html"),
)


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


@pytest.fixture(scope="module")
def newspaper(tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("newspaper"))
    desk.add_samples()
    desk.configure("repository: https://github.com/lab/paper\n")
    judges = dict(zip(("li", "wang", "wataoka"), map(sample, JUDGES), strict=True))
    correction = [{"date": "2026-06-30", "note": "A figure was wrong."}]
    add_story(desk, "judges", BODY, scans=judges, section="Evaluation", topic="LLM judges", corrections=correction)
    audit = checklist(code_released=False, data_released=None)
    crowd = {f"p{n}": scan(f"Crowd {n}", paper={"authors": [UNBROKEN]}, checklist=audit) for n in range(1, 6)}
    crowd["p0"] = scan(UNBROKEN, paper={"venue": UNBROKEN, "doi": f"10.1145/{UNBROKEN}"}, methodology_tags=[UNBROKEN])
    add_story(desk, "awkward", AWKWARD, scans=crowd, day="2026-06-28", section=UNBROKEN, topic="LLM judges")
    add_story(desk, "gone", day="2026-06-27", withdrawn="It had the wrong paper.")
    desk.build()
    desk.add_scan(
        "hostile", HOSTILE, key_findings=HOSTILE, paper={"authors": ["Łukasz Müller", "A B", "C D", "Zed O'Neil"]}
    )
    desk.add_scan("chinese", "大型语言模型LLM的评估")
    for number in range(30):
        desk.add_scan(f"filler{number}", f"Padding {number}", paper={"year": 2001})
    desk.build("--no-compose")
    return desk


@pytest.fixture(scope="module")
def hosted(newspaper):
    """The address of the site, served under a sub-path."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=newspaper.root / "www")) as server:
        base = f"http://127.0.0.1:{server.server_port}/lab/paper/"
        newspaper.build("--no-compose", "--base-url", base, "--out", "www/lab/paper")
        Thread(target=server.serve_forever, daemon=True).start()
        yield base
        server.shutdown()


@pytest.fixture
def visit(browser, hosted, newspaper):  # noqa: F811
    """Opens a tab, which must raise no error, fail no request and ask nothing of another site."""

    @contextmanager
    def opened(path="", base=hosted, **options):
        faults = []
        with browser.new_context(**options) as context:
            tab = context.new_page()
            tab.on("pageerror", faults.append)
            tab.on("response", lambda response: response.status >= 400 and faults.append(response.url))
            tab.on("request", lambda request: request.url.startswith(base) or faults.append(request.url))
            if "*" in path:
                path = f"{next(newspaper.site.glob(path)).relative_to(newspaper.site).as_posix()}/"
            tab.goto(base + path)
            yield tab
        assert faults == []

    return opened


def results(tab):
    expect(tab.get_by_role("status")).not_to_contain_text("…")
    return tab.locator("[data-results] h2").all_text_contents()


@pytest.mark.parametrize("place", ["hosted", "disk"])
def test_a_reader_walks_from_the_front_page_to_a_note_a_paper_and_a_search(visit, hosted, newspaper, place):
    start = ("", hosted) if place == "hosted" else ("index.html", f"{newspaper.site.as_uri()}/")
    paper = sample(JUDGES[0])
    with visit(*start) as tab:
        assert tab.evaluate("document.fonts.load('1em Newsreader').then(faces => faces.length)") == 1
        tab.get_by_role("link", name="Judges change their scores").click()
        note = tab.locator("#note-1")
        expect(note).to_be_hidden()
        tab.get_by_role("button", name="Note 1").click()
        expect(note).to_be_in_viewport(ratio=0.99)
        expect(note).to_contain_text(paper["claims"][0]["evidence"])
        note.get_by_role("link").click()
        expect(tab.locator("h1")).to_have_text(paper["paper"]["title"])
        tab.get_by_role("link", name="Search").click()
        tab.get_by_role("searchbox").press_sequentially("evtimov")
        tab.get_by_role("link", name="WASP: Benchmarking").click()
        expect(tab.locator("h1")).to_contain_text("WASP")
        tab.go_back()
        expect(tab.get_by_role("searchbox")).to_have_value("evtimov")
        expect(tab.get_by_role("link", name="WASP: Benchmarking")).to_be_visible()


def test_a_note_opens_by_keyboard_with_no_javascript(visit):
    with visit(STORY, java_script_enabled=False) as tab:
        marker, note = tab.get_by_role("button", name="Note 2"), tab.locator("#note-2")
        marker.press("Enter")
        expect(note).to_be_in_viewport()
        tab.keyboard.press("Tab")
        expect(note.get_by_role("link")).to_be_focused()
        tab.keyboard.press("Escape")
        expect(note).to_be_hidden()
        expect(marker).to_be_focused()


def test_notes_and_evidence_open_by_touch_on_a_phone(visit):
    with visit(STORY, has_touch=True, viewport={"width": 320, "height": 640}) as tab:
        tab.get_by_role("button", name="Note 3").tap()
        expect(tab.locator("#note-3")).to_be_in_viewport(ratio=0.99)
        tab.get_by_role("button", name="Close").tap()
        expect(tab.locator("#note-3")).to_be_hidden()
        tab.get_by_role("row", name="Code released").get_by_role("button", name="Not met").first.tap()
        reason = sample(JUDGES[0])["checklist"]["artifacts"]["code_released"]["justification"]
        expect(tab.get_by_text(reason)).to_be_in_viewport()


@pytest.mark.parametrize("width", [800, 1280])
def test_a_long_note_opens_within_the_window_wherever_its_marker_is(visit, newspaper, width):
    file = max(newspaper.site.glob("editions/*/*/index.html"), key=lambda file: file.stat().st_size)
    longest = file.relative_to(newspaper.site).as_posix()
    with visit(longest, viewport={"width": width, "height": 600}) as tab:
        markers = tab.locator("sup button")
        for marker, edge in ((markers.first, "end"), (markers.nth(5), "start"), (markers.last, "end")):
            marker.evaluate(f"marker => marker.scrollIntoView({{block: '{edge}'}})")
            marker.click()
            expect(tab.locator(":popover-open")).to_be_in_viewport(ratio=0.99)
            tab.keyboard.press("Escape")


def test_notes_read_as_a_list_from_a_feed_on_request_and_in_print(visit):
    with visit(f"{STORY}#note-3") as tab:
        expect(tab.locator("#note-3")).to_be_in_viewport()
    with visit(STORY) as tab:
        tab.emulate_media(media="print")
        expect(tab.locator("#notes .note:visible")).to_have_count(3)
        tab.emulate_media(media="screen")
        expect(tab.locator("#notes .note:visible")).to_have_count(0)
        tab.get_by_text("Read all 3 notes").click()
        expect(tab.locator("#notes .note:visible")).to_have_count(3)


def test_search_loads_its_index_only_when_used_and_keeps_the_query_in_the_address(visit):
    loaded = "performance.getEntriesByType('resource').filter(entry => entry.name.includes('/search/')).length"
    with visit("search/") as tab:
        assert tab.evaluate(loaded) == 0
        tab.get_by_role("searchbox").fill("wasp web")
        assert results(tab)[0].startswith("WASP")
        assert tab.evaluate(loaded) > 0
        assert tab.url.endswith("/search/?q=wasp+web")
        tab.reload()
        assert results(tab)[0].startswith("WASP")


def test_search_finds_titles_authors_and_findings_however_they_are_typed(visit):
    with visit("search/") as tab:

        def found(query):
            tab.get_by_role("searchbox").fill(query)
            return results(tab)

        assert found("lukasz MULLER") == found("o’neil") == found("marmal") == [HOSTILE]
        assert tab.evaluate("window.ran") is None
        assert tab.locator("[data-results] mark").all_text_contents() == ["marmalade"] * 2
        assert found("语言模型") == found("llm 评估") == ["大型语言模型LLM的评估"]
        assert found("2504.18575")[0] == found("self-hosted gitlab")[0]
        assert found("https://arxiv.org/abs/2504.18575v3") == found("2504.18575")
        assert "Judges change their scores" in found("Qingquan")
        assert found("Standfirst of gone") == found("(((") == []
        assert len(found("padding 7")) == 1
        assert len(found("padding")) == len(found("paddin")) == 30
        assert len(found("p")) == 30
        tab.get_by_role("button", name="Show more").click()
        assert len(results(tab)) > 30


def test_search_says_when_its_index_cannot_be_loaded_and_tries_again(visit):
    with visit("search/") as tab:
        tab.route("**/papers-1.js", lambda route: route.abort(), times=1)
        tab.get_by_role("searchbox").fill("padd")
        expect(tab.get_by_role("status")).to_contain_text("could not be loaded")
        tab.get_by_role("searchbox").fill("padding")
        expect(tab.get_by_role("status")).to_have_text("30 results")


def test_the_library_narrows_and_sorts_across_all_of_its_pages(visit, newspaper):
    scans = [sample(folder.name) for folder in newspaper.root.glob("scans/*-20*")]
    expected = {
        data["paper"]["title"]
        for data in scans
        if "benchmark-eval" in data["methodology_tags"]
        and data["paper"]["year"] == 2025
        and data["checklist"]["artifacts"]["code_released"]["answer"]
    }
    with visit("papers/page/2/") as tab:
        tab.get_by_label("Order").select_option("share")
        results(tab)
        scores = [re.findall(r"\d+", words) for words in tab.locator("[data-results] [data-score] b").all_inner_texts()]
        shares = [int(met) / int(applicable) for met, applicable in scores]
        assert len(shares) == 25
        assert shares == sorted(shares, reverse=True)
        for label, value in (("Method", "benchmark-eval"), ("Year", "2025"), ("Code", "yes")):
            tab.get_by_label(label).select_option(value)
        tab.reload()
        assert set(results(tab)) == expected != set()
        expect(tab.get_by_role("navigation", name="Pages")).to_be_hidden()


def test_the_library_pages_with_no_javascript(visit):
    with visit("papers/", java_script_enabled=False) as tab:
        expect(tab.get_by_label("Method")).to_be_hidden()
        tab.get_by_role("link", name="Next", exact=True).click()
        expect(tab.get_by_role("link", name="Padding").first).to_be_visible()


@pytest.mark.parametrize("path", KINDS)
def test_every_kind_of_page_passes_axe_light_and_dark_and_fits_a_narrow_phone(visit, path):
    with visit(path) as tab:
        if "?" in path:
            assert results(tab)
        if path == STORY:
            tab.get_by_text("Read all 3 notes").click()
        for scheme, width in (("light", 1280), ("dark", 320)):
            tab.emulate_media(color_scheme=scheme)
            tab.set_viewport_size({"width": width, "height": 800})
            assert tab.evaluate("document.documentElement.scrollWidth") <= width
            assert_passes_axe(tab)
