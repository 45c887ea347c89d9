"""Type into a built site's search page in Chromium, for the speed benchmark.

python benchmarks/typing_speed.py SITE
"""

import shutil
import sys
import time
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

QUERIES = ("language model", "agent benchmark")

# Reading a height makes the browser lay the results out, so that is timed too.
_TYPE = """(text) => {
  const box = document.querySelector("input[type=search]"), start = performance.now();
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  document.body.offsetHeight;
  return performance.now() - start;
}"""
_ALL_FOUND = """() => /\\d results?$/.test(document.querySelector("[data-status]").textContent)"""


class Typing(NamedTuple):
    """In milliseconds."""

    first_results: float
    slowest_key: float
    """Once the whole index has loaded."""
    download: float
    """From choosing a filter on the library's page to having the largest export of what it leaves."""


def time_typing(site: Path) -> Typing:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto((site.resolve() / "search" / "index.html").as_uri())
        start = page.evaluate("performance.now()")
        page.evaluate(_TYPE, QUERIES[0])
        first = page.wait_for_function("document.querySelector('[data-results] li') && performance.now()").json_value()
        page.wait_for_function(_ALL_FOUND)
        keys = [page.evaluate(_TYPE, query[: end + 1]) for query in QUERIES for end in range(len(query))]
        page.goto((site.resolve() / "papers" / "index.html").as_uri())
        chosen = time.perf_counter()
        page.select_option("#sort", "met")
        with page.expect_download() as saving:
            page.click("[data-downloads] a[href$='.json']")
        saving.value.path()
        return Typing(first - start, max(keys), 1_000 * (time.perf_counter() - chosen))


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1]).exists():
        sys.exit(__doc__)
    print(time_typing(Path(sys.argv[1])))
