"""The `browser` fixture: playwright, driving the Chromium that is on PATH."""

import os
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")


@pytest.fixture(scope="module")
def browser():
    """One for each module: two playwrights cannot run at once, and each module imports its own copy of this."""
    program = next(filter(None, map(shutil.which, _NAMES)), None)
    if program is None:
        give_up = pytest.fail if os.environ.get("BROADSHEET_REQUIRE_BROWSER") else pytest.skip
        give_up("no Chromium on PATH: install chromium to run the browser tests")

    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program)
        yield chromium
        chromium.close()


def assert_passes_axe(tab):
    """Axe is a large script, so a page that has it already is not sent it again."""
    report = (Axe(axe_script="null") if tab.evaluate("'axe' in window") else Axe()).run(tab)
    assert report.violations_count == 0, report.generate_report()
