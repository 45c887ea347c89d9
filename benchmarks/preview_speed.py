"""Time `broadsheet serve` from saving a file to seeing the change in Chromium.

    python benchmarks/preview_speed.py NEWSPAPER

NEWSPAPER must have stories and no `templates/` or settings.
The files that are edited are put back afterwards.
"""

import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

SAVES = 5

_TEMPLATE = '{%% extends "default/story.html" %%}{%% block byline %%}%s{{ super() }}{%% endblock %%}'
_STYLE = 'body::before { content: "%s" }'
_SHOWS = "mark => (document.body.textContent + getComputedStyle(document.body, '::before').content).includes(mark)"


def time_saves(root: Path, environment: dict[str, str] | None = None) -> dict[str, float]:
    """The median seconds for each kind of edit, with the page of a story from the middle of the archive open."""
    stories = sorted(root.glob("content/editions/*/*/story.md"))
    story, templates = stories[len(stories) // 2], root / "templates"
    original = story.read_text(encoding="utf-8")
    scanned = min(story.parent.glob("*.json")).read_text(encoding="utf-8")
    scan = next(path for path in root.glob("scans/*/scan.json") if path.read_text(encoding="utf-8") == scanned)
    escaped = original.replace("%", "%%")
    edits = {
        "a story's text": (story, escaped.replace("\n# ", "\n# %s ", 1)),
        "a scan": (scan, scanned.replace("%", "%%").replace('"title": "', '"title": "%s ', 1)),
        "the settings": (root / "broadsheet.yaml", "title: %s"),
        "a template": (templates / "story.html", _TEMPLATE),
        "a stylesheet": (templates / "styles" / "own.css", _STYLE),
        "a story's section": (story, re.sub("\nsection: .*", "\nsection: %s", escaped, count=1)),
        "a withdrawal": (story, escaped.replace("\nformat:", "\nwithdrawn: %s\nformat:", 1)),
    }
    templates.mkdir()
    (templates / "styles").mkdir()
    try:
        with _serving(root, environment) as url, sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.goto(f"{url}{story.parent.relative_to(root / 'content').as_posix()}/")
            seconds: dict[str, list[float]] = {kind: [] for kind in edits}
            for kind, (path, text) in edits.items():
                for _ in range(SAVES):
                    time.sleep(0.5)
                    mark, start = f"Mark{time.time_ns()}", time.perf_counter()
                    path.write_text(text % mark, encoding="utf-8")
                    page.wait_for_function(f"mark => document.body && ({_SHOWS})(mark)", arg=mark, timeout=120_000)
                    seconds[kind].append(time.perf_counter() - start)
    finally:
        story.write_text(original, encoding="utf-8")
        scan.write_text(scanned, encoding="utf-8")
        (root / "broadsheet.yaml").unlink(missing_ok=True)
        shutil.rmtree(templates)
    return {kind: median(times) for kind, times in seconds.items()}


@contextmanager
def _serving(root: Path, environment: dict[str, str] | None) -> Iterator[str]:
    command = (sys.executable, "-m", "generator", "serve", "--port", "0")
    with subprocess.Popen(command, cwd=root, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield next(word for line in process.stdout or () for word in line.split() if word.startswith("http"))
        finally:
            process.terminate()


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1]).is_dir():
        sys.exit(__doc__)
    for kind, taken in time_saves(Path(sys.argv[1])).items():
        print(f"{kind}: {taken:.2f} s")
