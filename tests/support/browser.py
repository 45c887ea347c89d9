"""The `browser` fixture: playwright, driving the Chromium that is on PATH."""

import os
import shutil

import pytest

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
