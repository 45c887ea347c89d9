"""A temporary newspaper, driven through the real command line."""

import json
import re
import shutil
import subprocess
import sys
from contextlib import chdir
from pathlib import Path

import feedparser
from click.testing import CliRunner

from generator.commands.cli import main
from generator.scans.fields import PATH

REPOSITORY = Path(__file__).parents[2]
SAMPLES = REPOSITORY / "scans"
QUIRKS = REPOSITORY / "tests" / "fixtures" / "quirks"
NOW = "2026-06-29T06:00:00+00:00"
LATER_TODAY = "2026-06-29T15:00:00+00:00"
TOMORROW = "2026-06-30T06:00:00+00:00"
JUDGES = ("evaluating-scoring-bias-2025", "large-language-models-not-fair-2023", "selfpreference-bias-llm-2024")
THOUGHT = ("language-models-dont-2023", "reasoning-models-dont-2025")
LONERS = ("improbable-bigrams-expose-2024", "llms-cant-jump-2026", "why-large-language-2026")


def snapshot(folder):
    """Every file under a folder, by relative path."""
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in sorted(folder.rglob("*")) if p.is_file()}


def is_citable(path):
    """A checklist key with a space or a hyphen in it cannot be written as a citation."""
    return bool(re.fullmatch(PATH, path))


def title_of(sample):
    return json.loads((SAMPLES / sample / "scan.json").read_bytes())["paper"]["title"]


class Desk:
    """A newspaper's folder and the commands that run in it."""

    def __init__(self, root):
        self.root = root
        self.site = root / "site"
        self.content = root / "content"
        root.mkdir(parents=True, exist_ok=True)

    def run(self, *args, code=0):
        """Run a command, require its exit code, and return click's result. A traceback fails the test."""
        with chdir(self.root):
            result = CliRunner().invoke(main, [str(arg) for arg in args], catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    def start(self, *args, **options):
        """Start a command as a process of its own, with both of its streams in `stdout`."""
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        command = [sys.executable, "-m", "generator", *map(str, args)]
        return subprocess.Popen(command, cwd=self.root, **streams | options)

    def build(self, *args, now=NOW, code=0):
        return self.run("build", "--now", now, *args, code=code)

    def plan(self, *args, now=NOW):
        return json.loads(self.run("plan", "--json", "--now", now, *args).stdout)

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def configure(self, text):
        return self.write("broadsheet.yaml", text)

    def add_samples(self, *names):
        """The named sample scans, or all twenty."""
        for name in names or [path.parent.name for path in SAMPLES.glob("*/scan.json")]:
            shutil.copytree(SAMPLES / name, self.root / "scans" / name)

    def add_scan(self, name, title, *, paper=None, **fields):
        about = {"title": title, "authors": ["Test Author"], "year": 2026} | (paper or {})
        return self.write(f"scans/{name}/scan.json", json.dumps({"paper": about} | fields))

    def stories(self):
        return sorted(self.content.glob("editions/*/*/story.md"))

    def drafts(self):
        return sorted(self.content.glob("drafts/*/story.md"))

    def story_of(self, sample):
        """The `story.md`, published or in draft, whose folder holds a sample scan."""
        title = title_of(sample)
        copies = (path for path in self.content.rglob("*.json") if path.parent.name != "earlier")
        [copy] = [path for path in copies if json.loads(path.read_bytes())["paper"]["title"] == title]
        return copy.with_name("story.md")

    def page_of(self, story):
        return self.site / story.parent.relative_to(self.content) / "index.html"

    def feed_items(self):
        return feedparser.parse((self.site / "feed.xml").read_bytes()).entries

    def files_saying(self, text):
        """The names of the site's files that hold some text."""
        return [name for name, content in snapshot(self.site).items() if text.encode() in content]

    def edit(self, path, old, new):
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new, 1), encoding="utf-8")

    def add_front_matter(self, path, lines):
        self.edit(path, "\n---\n", f"\n{lines}\n---\n")
