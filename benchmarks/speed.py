"""Time whole builds against Hugo, and print the table in docs/measurements.md.

    python benchmarks/speed.py --corpus-maker make_corpus.py --hugo-peer hugo_peer.py

Both arguments are Python scripts. `MAKER N FOLDER` writes N scans as FOLDER/NAME/scan.json, and `PEER SCANS FOLDER`
lays out a Hugo project that renders a page for each. Needs Linux, for its memory figures, and `hugo` on the PATH.
Search and the preview are timed when `chromium` is there too. Exits with 1 when a target is missed.
"""

import os
import platform
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
from make_archive import DAYS, NEXT_DAY, PAPERS_A_DAY
from preview_speed import time_saves
from typing_speed import time_typing

ROWS = ("build", "large", "archive", "all", "preview", "samples", "help")
SCANS, MANY_SCANS = 2_000, 20_000
NEW_DAY = 40
YEAR_OF_SCANS = DAYS * PAPERS_A_DAY + NEW_DAY

_HERE = Path(__file__).resolve().parent
_BROADSHEET = (sys.executable, "-m", "generator")
_BUILD = (*_BROADSHEET, "build", "--now", NEXT_DAY.isoformat(), "--base-url", "https://example.org/")


@dataclass
class Trial:
    """One command, run again and again from the same start."""

    label: str
    folder: Path
    command: tuple[str, ...]
    pages: int
    """How many paper pages a run must write."""
    is_long: bool = False
    seconds: list[float] = field(default_factory=list)
    megabytes: float = 0

    @property
    def time(self) -> float:
        return median(self.seconds)

    def warm_up(self) -> None:
        """Memory is sampled in this run alone, since sampling slows the command. A long row counts it all the same."""
        self.reset()
        start = time.perf_counter()
        with subprocess.Popen(self.command, cwd=self.folder, stdout=subprocess.DEVNULL) as process:
            while process.poll() is None:
                self.megabytes = max(self.megabytes, _memory(process.pid) / 1e6)
                time.sleep(0.05)
        if self.is_long:
            self.seconds.append(time.perf_counter() - start)
        written = len(list(self.folder.glob("site/papers/*/index.html")))
        if process.returncode or written != self.pages:
            raise click.ClickException(
                f"{self.label}: exit code {process.returncode}, {written} of {self.pages} pages."
            )

    def run(self) -> None:
        self.reset()
        start = time.perf_counter()
        _run(*self.command, folder=self.folder)
        self.seconds.append(time.perf_counter() - start)

    def reset(self) -> None:
        for made in ("site", f"content/editions/{NEXT_DAY.date()}"):
            shutil.rmtree(self.folder / made, ignore_errors=True)
        os.sync()  # or this run would pay for the last one's writes


def _memory(pid: int) -> int:
    """Bytes held by a process and its descendants, with each shared page counted once."""
    with suppress(OSError, IndexError):  # it may end at any moment
        own = int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]) * 1024
        children = [
            child for path in Path(f"/proc/{pid}/task").glob("*/children") for child in path.read_text().split()
        ]
        return own + sum(_memory(int(child)) for child in children)
    return 0


def _run(*command: str | int | Path, folder: Path | None = None) -> None:
    subprocess.run([str(part) for part in command], cwd=folder, stdout=subprocess.DEVNULL, check=True)


def _newspaper(folder: Path, maker: Path, scans: int) -> Path:
    _run(sys.executable, maker, scans, folder / "scans")
    return folder


@cache
def _year(work: Path, maker: Path) -> Path:
    _run(sys.executable, _HERE / "make_archive.py", _newspaper(work / "year", maker, YEAR_OF_SCANS))
    return work / "year"


def prepare(rows: set[str], work: Path, maker: Path, peer: Path) -> dict[str, Trial]:
    trials = {}
    if rows & {"build", "large", "archive", "all"}:
        usual = _newspaper(work / "usual", maker, SCANS)
        _run(sys.executable, peer, usual / "scans", work / "hugo")
        hugo = ("hugo", "--quiet", "--destination", "site")
        trials["hugo"] = Trial("Hugo, 2,000 paper pages alone", work / "hugo", hugo, SCANS)
        if rows & {"build", "large"}:
            trials["build"] = Trial("`build`, 2,000 scans", usual, _BUILD, SCANS)
        if "all" in rows:
            trials["all"] = Trial("`build --all`, 2,000 scans", usual, (*_BUILD, "--all"), SCANS, is_long=True)
    if "large" in rows:
        trials["large"] = Trial(
            "`build`, 20,000 scans", _newspaper(work / "large", maker, MANY_SCANS), _BUILD, MANY_SCANS, is_long=True
        )
    if "archive" in rows:
        trials["archive"] = Trial(
            "`build`, a year's archive and a new day", _year(work, maker), _BUILD, YEAR_OF_SCANS, is_long=True
        )
    if "samples" in rows:
        samples = shutil.copytree(_HERE.parent / "scans", work / "samples" / "scans").parent
        trials["samples"] = Trial("`build`, the 20 samples", samples, _BUILD, 20)
    if "help" in rows:
        trials["help"] = Trial("`--help`", work, (*_BROADSHEET, "--help"), 0)
    return trials


def targets(name: str, trials: dict[str, Trial]) -> Iterator[tuple[str, float, float, str]]:
    """For each of a row's targets: what is measured, its value, its limit and its unit."""
    trial = trials[name]
    if limit := {"build": 1.25, "archive": 10, "all": 30}.get(name):
        yield "time", trial.time / trials["hugo"].time, limit, "× Hugo"
    if limit := {"samples": 1, "help": 0.15}.get(name):
        yield "time", trial.time, limit, "s"
    if name == "large":
        yield "time", trial.time / trials["build"].time, 12, "× 2,000 scans"
    if limit := {"build": 300, "large": 1_000}.get(name):
        yield "memory", trial.megabytes, limit, "MB"
    if name in ("large", "archive"):
        yield (
            "largest list page",
            max(path.stat().st_size for path in _list_pages(trial.folder / "site")) / 1e3,
            200,
            "KB",
        )
    if name == "large" and shutil.which("chromium"):
        typing = time_typing(trial.folder / "site")
        yield "first search results", typing.first_results, 1_000, "ms"
        yield "slowest keystroke", typing.slowest_key, 100, "ms"


def _list_pages(site: Path) -> Iterator[Path]:
    for pattern in (".", "papers", "papers/page/*", "editions", "editions/*", "editions/page/*", "sections/**"):
        yield from site.glob(f"{pattern}/index.html")


def print_table(trials: dict[str, Trial]) -> bool:
    """Returns whether every target was met."""
    all_met = True
    click.echo("| Command | Median | Range | Memory | Against its targets |\n|---|---|---|---|---|")
    for name, trial in trials.items():
        verdicts = []
        for what, value, limit, unit in targets(name, trials):
            shown, verdict = f"{value:,.{2 if value < 20 else 0}f}", "limit" if value <= limit else "OVER the limit of"
            verdicts.append(f"{what} {shown} {unit} ({verdict} {limit:,})")
            all_met &= value <= limit
        times = f"{trial.time:.2f} s | {min(trial.seconds):.2f}–{max(trial.seconds):.2f} s"
        click.echo(f"| {trial.label} | {times} | {trial.megabytes:,.0f} MB | {'; '.join(verdicts)} |")
    return all_met


def print_preview(work: Path, maker: Path) -> bool:
    """Returns whether every kind of save showed within a second."""
    covered = _newspaper(work / "covered", maker, SCANS)
    _run(*_BUILD, "--all", folder=covered)
    slowest = 0.0
    for label, folder in (("2,000 papers covered", covered), ("a year's archive", _year(work, maker))):
        for kind, seconds in time_saves(folder).items():
            verdict = "limit" if seconds <= 1 else "OVER the limit of"
            click.echo(f"| `serve`, {label}: saving {kind} | {seconds:.2f} s | | | {verdict} 1 s |")
            slowest = max(slowest, seconds)
    return slowest <= 1


def machine(with_hugo: bool) -> str:
    names = [
        line.partition(":")[2].strip()
        for line in Path("/proc/cpuinfo").read_text().splitlines()
        if "model name" in line
    ]
    parts = [f"{len(os.sched_getaffinity(0))} cores of {names[0] if names else platform.machine()}"]
    parts.append(f"Python {platform.python_version()}")
    if with_hugo:
        parts.append(" ".join(subprocess.check_output(["hugo", "version"], text=True).split()[:2]))
    return ", ".join(parts)


_SCRIPT = click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path)


@click.command(help=__doc__)
@click.option("--corpus-maker", required=True, type=_SCRIPT)
@click.option("--hugo-peer", required=True, type=_SCRIPT)
@click.option("--row", "rows", multiple=True, type=click.Choice(ROWS), help="Run only this row. Repeatable.")
@click.option("--runs", default=7, type=click.IntRange(1), help="Timed runs of each short row. Default: 7.")
def main(corpus_maker: Path, hugo_peer: Path, rows: tuple[str, ...], runs: int) -> None:
    if not shutil.which("hugo") and not (rows and set(rows) <= {"preview", "samples", "help"}):
        raise click.ClickException("hugo is not on the PATH. Install it, or run only --row samples --row help.")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package is not compiled on every run
    with TemporaryDirectory() as work:
        click.echo("Making the input", err=True)
        trials = prepare(set(rows or ROWS), Path(work), corpus_maker, hugo_peer)
        click.echo("Warming up, and measuring memory", err=True)
        for trial in trials.values():
            trial.warm_up()
        # Rows take turns, so that a slow minute on the machine falls on all of them.
        for turn in range(runs):
            click.echo(f"Round {turn + 1} of {runs}", err=True)
            for trial in trials.values():
                if not trial.is_long or turn in (runs // 3, 2 * runs // 3):
                    trial.run()
        all_met = print_table(trials)
        if "preview" in (rows or ROWS) and shutil.which("chromium"):
            for trial in trials.values():
                trial.reset()
            all_met &= print_preview(Path(work), corpus_maker)
    click.echo(f"\n{machine('hugo' in trials)}.")
    sys.exit(0 if all_met else 1)


if __name__ == "__main__":
    main()
