"""The repository's own shape: which way imports point, what ships, and its sample newspaper."""

import ast
import re
import shutil
import tomllib

import click
from support.desk import REPOSITORY, SAMPLES

from generator.commands.cli import main

PACKAGE = REPOSITORY / "generator"
ORDER = (
    *("base", "identity", "language", "topics", "llm", "scans", "stories", "meaning", "sources", "auditing"),
    *("planning", "writing", "rendering", "delivery", "newspaper", "preview", "commands"),
)


def parts_imported_by(path):
    """The package's top-level modules and folders that a file imports, inside functions too."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert not getattr(node, "level", 0), f"{path} has a relative import"
            names = [f"{node.module}.{a.name}" if isinstance(node, ast.ImportFrom) else a.name for a in node.names]
            yield from (name.split(".")[1] for name in names if name.startswith("generator."))


def test_imports_point_upstream_only():
    for path in PACKAGE.glob("*/**/*.py"):
        part = path.relative_to(PACKAGE).parts[0]
        allowed = set(ORDER[: ORDER.index(part) + 1]) - ({"planning", "writing"} if part == "rendering" else set())
        assert set(parts_imported_by(path)) <= {"__version__", *allowed}, path
    assert {path.name for path in PACKAGE.glob("*.py")} == {"__init__.py", "__main__.py"}


def test_what_makes_addresses_depends_on_nothing_that_may_change():
    assert {part for path in PACKAGE.glob("identity/*.py") for part in parts_imported_by(path)} == {"identity"}


def test_no_test_imports_another():
    for path in (REPOSITORY / "tests").rglob("*.py"):
        assert not re.search(r"(?m)^\s*(from|import) \S*(test_|conftest)", path.read_text("utf-8")), path


def test_every_dependency_is_pinned():
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]
    wanted = project["dependencies"] + [name for extra in project["optional-dependencies"].values() for name in extra]
    pinned = re.findall(r"(?m)^([\w-]+)==", (REPOSITORY / "constraints.txt").read_text())
    assert {re.match(r"[\w-]+", name)[0].lower() for name in wanted} <= set(pinned)


def test_our_pages_open_with_the_text_that_init_gives_a_new_newspaper():
    for name in ("about.md", "editorial-process.md"):
        starter = (PACKAGE / "stories/standard-pages" / name).read_text("utf-8")
        assert (REPOSITORY / "content/pages" / name).read_text("utf-8").startswith(starter)


def test_the_sample_newspaper_says_on_its_front_page_that_its_audits_are_model_labelled(desk):
    shutil.copy(REPOSITORY / "broadsheet.yaml", desk.root)
    shutil.copytree(REPOSITORY / "content/pages", desk.content / "pages")
    assert "20 scans: 20 published" in desk.build("--strict", "--scans", SAMPLES).stdout
    assert "index.html" in desk.files_saying("model-labelled")


def test_the_sample_edition_is_as_its_model_wrote_it_from_the_samples_as_they_are(desk):
    shutil.copytree(REPOSITORY / "content/editions/2026-06-29", desk.content / "editions/2026-06-29")
    desk.build("--strict", "--no-compose", "--scans", SAMPLES)
    assert "editions/2026-06-29/" in " ".join(desk.files_saying("checked by rule and a second reading"))
    assert not desk.files_saying("before it was edited")
    samples = {path.read_bytes() for path in SAMPLES.glob("*/scan.json")}
    assert {path.read_bytes() for path in desk.content.glob("editions/*/*/*.json")} <= samples


def test_the_manual_names_every_command_and_option():
    sections = (REPOSITORY / "docs/commands.md").read_text("utf-8").split("\n## ")
    for name, command in main.commands.items():
        [section] = [text for text in sections if text.startswith(f"`{name}`")]
        options = {option.opts[0] for option in command.params if isinstance(option, click.Option)}
        assert set(re.findall(r"(?m)^\| `(--[\w-]+)", section)) == options
