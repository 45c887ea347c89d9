"""Reading a story on a phone, on paper, in the dark and months late, in Chromium and in Firefox."""

import base64
import json
import re
import shutil
from datetime import datetime

import pypdfium2
import pytest
from playwright.sync_api import expect
from support.browser import assert_passes_axe, browser  # noqa: F401
from support.desk import JUDGES, Desk
from support.rendered import ABSTRACT_ONLY, BATS, OWLS, add_follow_up, add_owls, add_story, checklist, sample, scan

LONG = "Tawny owls that roost in old woodland start calling markedly earlier on overcast evenings than on clear ones, "
LONG += "whatever the season or the moon"
ARABIC = "الري بالتنقيط يزيد إنتاج القمح"
OWL_PAGE, LONG_PAGE, CROWD_PAGE = "editions/2026-06-28/owls/", "editions/2026-06-29/long/", "editions/2026-06-27/crowd/"
JUDGES_PAGE, ARABIC_PAGE = "editions/2026-06-27/judges/", "editions/2026-06-27/arabic/"
PAGES = (
    *("", OWL_PAGE, LONG_PAGE, CROWD_PAGE, ARABIC_PAGE, "editions/2026-06-29/again/", "editions/2026-06-26/"),
    *("editions/2026-06-26/moths/", "papers/owl*/", "papers/moths*/", "topics/multi-agent-debate/"),
)
TOO_WIDE = "document.documentElement.scrollWidth > document.documentElement.clientWidth"
RATING_ENDS = "document.querySelector('.verdict').getBoundingClientRect().bottom"


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    """Gives a page's address on disk."""
    desk = Desk(tmp_path_factory.mktemp("newspaper"))
    add_owls(desk, day="2026-06-28", topic="Multi-agent debate")
    desk.write("scans/bats/scan.json", json.dumps(BATS | {"paper": BATS["paper"] | {"status": "retracted"}}))
    long = {"lee": scan("Old woods", claims=[{"claim": LONG, "supported": "strong"}]), "kim": scan("New woods")}
    add_story(desk, "long", f"# {LONG} [@lee claims.0]\n\nShort.\n", scans=long)
    add_follow_up(desk, "again", OWLS, position=2)
    crowd = {f"p{n}": scan(f"Crowd {n}", checklist=checklist(code_released=False)) for n in range(12)}
    add_story(desk, "crowd", "# Crowd\n", scans=crowd, day="2026-06-27")
    judges = dict(zip(("li", "wang", "wataoka"), map(sample, JUDGES), strict=True))
    body = "# Judges\n\nThey differ. [@li claims.0]\n\n> **Mind.** One flips. [@wang red_flags.0]\n"
    add_story(desk, "judges", body, scans=judges, day="2026-06-27")
    arabic = {"lee": scan(ARABIC, key_findings=ARABIC, claims=[{"claim": ARABIC, "supported": "weak"}])}
    add_story(desk, "arabic", f"# {ARABIC}\n\n{ARABIC}\n\n{ARABIC}\n", scans=arabic, day="2026-06-27")
    add_story(desk, "moths", "# Moths\n\nThey fly. [@wu abstract]\n", scans={"wu": ABSTRACT_ONLY}, day="2026-06-26")
    desk.build("--no-compose")
    return lambda path: next(desk.site.glob(f"{path}index.html")).as_uri()


@pytest.fixture
def tab(browser):  # noqa: F811
    with browser.new_context() as context:
        yield context.new_page()


def assert_printed_whole(pdf):
    """Every paper's total is on the paper, within the margins, and each note is there once."""
    pages = [page.get_textpage() for page in pypdfium2.PdfDocument(pdf)]
    printed = " ".join(" ".join(page.get_text_bounded(right=page.page.get_width() - 25) for page in pages).split())
    assert re.search(r"All checks met( \d+ of \d+){3}", printed)
    assert "Claim, rated" in printed.partition("Sources")[2]
    assert "Claim, rated" not in printed.partition("Sources")[0]
    assert printed.replace(" ", "").count(sample(JUDGES[1])["red_flags"][0]["detail"].replace(" ", "")[:15]) == 1
    assert "Close" not in printed
    assert sample(JUDGES[0])["checklist"]["artifacts"]["code_released"]["justification"][:25] not in printed
    return printed


@pytest.mark.parametrize("opened", ["sup button", "td button"])
def test_a_story_prints_whole_whatever_is_open(tab, address, opened):
    tab.goto(address(JUDGES_PAGE))
    tab.locator(opened).first.click()
    printed = assert_printed_whole(tab.pdf(format="A4"))
    assert "evidence" in printed.partition("They differ")[2].partition("The evidence")[0]
    assert "thecatchinwang" in printed.replace(" ", "").casefold()


@pytest.mark.parametrize("size", [(390, 664), (320, 568)])
def test_a_long_headline_and_its_rating_fit_a_phones_first_screen(tab, address, size):
    tab.set_viewport_size({"width": size[0], "height": size[1]})
    tab.clock.set_fixed_time(datetime.fromisoformat("2026-06-29T12:00Z"))
    for path in ("", LONG_PAGE):
        tab.goto(address(path))
        expect(tab.get_by_text("Strong evidence").first).to_be_in_viewport(ratio=1)


def test_on_a_phone_with_large_text_the_name_is_whole_and_the_indexes_are_in_reach(tab, address):
    tab.set_viewport_size({"width": 320, "height": 568})
    tab.goto(address(""))
    tab.add_style_tag(content="html { font-size: 200% }")
    assert tab.evaluate("document.querySelector('.nameplate a').getClientRects().length") == 1
    for name in ("Topics", "Archive"):
        box = tab.locator(".masthead").get_by_role("link", name=name).bounding_box()
        assert 0 <= box["x"] <= 320 - box["width"]


def test_a_table_too_wide_for_a_phone_shows_that_it_scrolls(tab, address):
    tab.set_viewport_size({"width": 320, "height": 568})
    tab.goto(address(CROWD_PAGE))
    table = tab.locator(".scrolls")
    assert table.evaluate("table => table.scrollWidth > table.clientWidth")
    with_cue = table.screenshot()
    table.evaluate("table => table.style.background = 'none'")
    assert table.screenshot() != with_cue


def test_the_front_page_says_when_it_is_stale(tab, address):
    for now, stale in (("2026-07-06T12:00Z", False), ("2026-10-07T12:00Z", True)):
        tab.clock.set_fixed_time(datetime.fromisoformat(now))
        tab.goto(address(""))
        expect(tab.get_by_text("days old")).to_be_visible(visible=stale)
    expect(tab.get_by_text("This edition is 100 days old.")).to_be_visible()


def test_bibtex_is_copied_by_keyboard(tab, address):
    tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.goto(address("papers/owl*/"))
    tab.get_by_role("button", name="Copy").press("Enter")
    expect(tab.get_by_role("status")).to_have_text("Copied.")
    assert tab.evaluate("navigator.clipboard.readText()") == tab.locator("pre").text_content()


@pytest.mark.parametrize("path", [ARABIC_PAGE, "editions/2026-06-27/", "editions/", "sections/agents/", "papers/"])
def test_arabic_starts_from_the_right(tab, address, path):
    tab.goto(address(path))
    gaps = (
        tab.locator("main :is(h1, h2, h3, p)")
        .filter(has_text=ARABIC)
        .evaluate_all(
            """(blocks, words) => blocks.filter(block => block.textContent === words).map(block => {
            const range = new Range();
            range.selectNodeContents(block);
            return Math.round(block.getBoundingClientRect().right - range.getBoundingClientRect().right);
        })""",
            ARABIC,
        )
    )
    assert set(gaps) == {0}


@pytest.mark.parametrize(
    ("css", "dark"),
    [
        (":root { --paper: #fff }", "rgb(23, 22, 20)"),
        (":root { --paper: #fff } @media (prefers-color-scheme: dark) { :root { --paper: #000 } }", "rgb(0, 0, 0)"),
        (":root { color-scheme: light; --paper: #fff; --ink: #000 }", "rgb(255, 255, 255)"),
    ],
)
def test_a_light_colour_stays_out_of_the_dark_scheme(tab, desk, css, dark):
    add_story(desk, "a")
    desk.write("templates/styles/own.css", css)
    desk.build("--no-compose")
    tab.goto((desk.site / "index.html").as_uri())
    expect(tab.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    tab.emulate_media(color_scheme="dark")
    expect(tab.locator("body")).to_have_css("background-color", dark)


@pytest.mark.parametrize("path", PAGES)
def test_every_kind_of_scan_passes_axe_light_and_dark_and_fits_a_narrow_phone(tab, address, path):
    tab.goto(address(path))
    for scheme, width in (("light", 1280), ("dark", 320)):
        tab.emulate_media(color_scheme=scheme)
        tab.set_viewport_size({"width": width, "height": 800})
        assert not tab.evaluate(TOO_WIDE)
        assert_passes_axe(tab)


@pytest.fixture(scope="module")
def firefox():
    """Through Selenium, since Playwright drives only its own build of Firefox."""
    program, driver = shutil.which("firefox") or shutil.which("firefox-esr"), shutil.which("geckodriver")
    if not (program and driver):
        pytest.skip("needs Firefox and geckodriver on PATH")
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = program, True
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as session:
        session.implicitly_wait(5)
        yield session


def resize(firefox, width, height):
    firefox.browsing_context.set_viewport(firefox.current_window_handle, {"width": width, "height": height})


def test_in_firefox_pages_fit_a_phone_with_the_rating_on_the_first_screen(firefox, address):
    resize(firefox, 320, 568)
    for path in PAGES:
        firefox.get(address(path))
        assert not firefox.execute_script(f"return {TOO_WIDE}"), path
    firefox.get(address(LONG_PAGE))
    assert firefox.execute_script(f"return {RATING_ENDS}") < 568


@pytest.mark.parametrize("width", [320, 800, 1280])
def test_in_firefox_a_note_opens_within_the_window(firefox, address, width):
    resize(firefox, width, 600)
    firefox.get(address(OWL_PAGE))
    firefox.find_element("css selector", "sup button").click()
    box = firefox.execute_script("return document.querySelector(':popover-open').getBoundingClientRect().toJSON()")
    assert 0 <= box["left"] < box["right"] <= width
    assert 0 <= box["top"] < box["bottom"] <= 600


def test_in_firefox_search_and_copy_work_from_disk(firefox, address):
    resize(firefox, 1280, 800)
    firefox.get(address("search/"))
    firefox.find_element("css selector", "input[type=search]").send_keys("owl calls")
    firefox.find_element("link text", "Owl Calls at Dusk").click()
    firefox.find_element("css selector", "[data-copy]").click()
    assert firefox.find_element("css selector", "[role=status]:not(:empty)").text == "Copied."


def test_in_firefox_a_story_prints_whole(firefox, address):
    """Firefox draws the bold weights of a variable font as outlines, so labels are not in the PDF's text."""
    firefox.get(address(JUDGES_PAGE))
    firefox.find_element("css selector", "td button").click()
    assert_printed_whole(base64.b64decode(firefox.print_page()))
