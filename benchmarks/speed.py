"""Time every command beside Hugo, and print the table in docs/measurements.md.

    python benchmarks/speed.py [--row NAME]... [--keep FOLDER]

Needs Linux, for its memory figures, and `hugo` on the PATH. Search and the preview are timed when `chromium` is there
too. Exits with 1 when a target is missed.
"""

import os
import platform
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
from hugo_peer import lay_out
from make_archive import DAYS, NEXT_DAY, PAPERS_A_DAY
from make_corpus import write_scans
from preview_speed import time_saves
from typing_speed import time_typing

from generator.meaning.model import meaning_folder

ROWS = ("first", "day", "archive", "commands", "large", "all", "preview", "samples", "help")
SCANS, LIBRARY, MANY_SCANS = 2_000, 10_000, 20_000
NEW_DAY = 40
YEAR_OF_SCANS = DAYS * PAPERS_A_DAY + NEW_DAY

_NOT_SCANS = shutil.ignore_patterns("__*")
_HERE = Path(__file__).resolve().parent
_BROADSHEET = (sys.executable, "-m", "generator")
_BUILD = (*_BROADSHEET, "build", "--base-url", "https://example.org/")


@dataclass
class Trial:
    """One command, run again and again."""

    label: str
    folder: Path
    command: tuple[str, ...]
    before: Callable[[Path], Sequence[str]] = lambda folder: ()
    """Sets the folder up for a run, and gives any more arguments."""
    is_long: bool = False
    seconds: list[float] = field(default_factory=list)
    megabytes: float = 0

    @property
    def time(self) -> float:
        return median(self.seconds)

    def run(self, *, warming_up: bool = False) -> None:
        """Memory is sampled only in the warm-up, which is not timed, since sampling slows the command."""
        command = (*self.command, *self.before(self.folder))
        os.sync()  # or this run would pay for the last one's writes
        start = time.perf_counter()
        with subprocess.Popen(
            command, cwd=self.folder, env=_own_cache(self.folder), stdout=subprocess.DEVNULL
        ) as process:
            while warming_up and process.poll() is None:
                self.megabytes = max(self.megabytes, _memory(process.pid) / 1e6)
                time.sleep(0.05)
        self.seconds += [] if warming_up else [time.perf_counter() - start]
        if process.returncode:
            raise click.ClickException(f"{self.label}: exit code {process.returncode}.")
        if "build" in command or "hugo" in command:
            papers = [*self.folder.glob("scans/*/"), *self.folder.glob("content/papers/*/")]
            if (pages := len(list(self.folder.glob("site/papers/*/index.html")))) != len(papers):
                raise click.ClickException(f"{self.label}: {pages} pages for {len(papers)} papers.")


def _without_site(folder: Path) -> Sequence[str]:
    shutil.rmtree(folder / "site", ignore_errors=True)
    return ()


def _first_time(folder: Path) -> Sequence[str]:
    """No site, no stories and no build cache. The embeddings stay."""
    for made in (folder / "site", folder / "content", folder / "cache/broadsheet/builds"):
        shutil.rmtree(made, ignore_errors=True)
    return "--now", NEXT_DAY.isoformat()


def _next_day(folder: Path) -> Sequence[str]:
    """A fresh checkout, where every file's time is new, with a day's scans that have not been embedded."""
    first = 1 + max(int(path.name.rpartition("-")[2]) for path in folder.glob("scans/*"))
    # Each newspaper has numbers of its own, so that none finds its papers embedded by another.
    first = max(first, 100_000 if folder.name == "year" else 50_000)
    write_scans(range(first, first + NEW_DAY), folder / "scans")
    for path in (*folder.glob("scans/**/*"), *folder.glob("content/**/*")):
        os.utime(path)
    days = [path.name for path in folder.glob("content/editions/*")]
    return "--now", f"{date.fromisoformat(max(days)) + timedelta(days=1)}T06:00:00Z"


def _memory(pid: int) -> int:
    """Bytes held by a process and its descendants, with each shared page counted once."""
    with suppress(OSError, IndexError):  # it may end at any moment
        own = int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]) * 1024
        children = [
            child for path in Path(f"/proc/{pid}/task").glob("*/children") for child in path.read_text().split()
        ]
        return own + sum(_memory(int(child)) for child in children)
    return 0


def _own_cache(folder: Path) -> dict[str, str]:
    """Each newspaper has its own build cache, and all share the embeddings."""
    if not (link := folder / "cache/broadsheet/meaning").is_symlink():
        link.parent.mkdir(parents=True, exist_ok=True)
        meaning_folder().mkdir(parents=True, exist_ok=True)
        link.symlink_to(meaning_folder())
    return os.environ | {"XDG_CACHE_HOME": str(folder / "cache")}


def _run(*command: str | Path, folder: Path) -> None:
    subprocess.run(command, cwd=folder, env=_own_cache(folder), stdout=subprocess.DEVNULL, check=True)


def _newspaper(folder: Path, scans: int) -> Path:
    if not folder.exists():
        write_scans(range(scans), folder / "scans")
    return folder


@cache
def _year(work: Path) -> Path:
    if not (_newspaper(work / "year", YEAR_OF_SCANS) / "content").exists():
        _run(sys.executable, _HERE / "make_archive.py", ".", folder=work / "year")
    return work / "year"


def _built(folder: Path, *arguments: str) -> Path:
    _run(*_BUILD, "--now", NEXT_DAY.isoformat(), *arguments, folder=folder)
    return folder


def _hugo(work: Path, scans: int) -> Trial:
    if not (project := work / f"hugo-{scans}").exists():
        lay_out(_newspaper(work / f"corpus-{scans}", scans) / "scans", project)
    command = ("hugo", "--quiet", "--destination", "site")
    return Trial(f"Hugo, {scans:,} paper pages alone", project, command, _without_site)


def prepare(rows: set[str], work: Path) -> Iterator[tuple[str, Trial]]:
    def first_build(name: str, scans: int, *more: str) -> tuple[str, Trial]:
        label = f"A first `{' '.join(['build', *more])}`, {scans:,} scans"
        return name, Trial(label, _newspaper(work / name, scans), (*_BUILD, *more), _first_time, name != "first")

    if rows & {"first", "large", "all"}:
        yield from (("hugo", _hugo(work, SCANS)), first_build("first", SCANS))
    if rows & {"day", "archive"}:
        yield "hugo library", _hugo(work, LIBRARY)
    if "day" in rows:
        library = _built(_newspaper(work / "day", LIBRARY))
        yield "day", Trial(f"The next day's `build`, {LIBRARY:,} scans", library, _BUILD, _next_day)
    if "archive" in rows:
        yield "archive", Trial("The next day's `build`, a year's archive", _built(_year(work)), _BUILD, _next_day)
    for command in ("plan", "check") if "commands" in rows else ():
        yield command, Trial(f"`{command}`, a year's archive", _year(work), (*_BROADSHEET, command))
    if "large" in rows:
        yield first_build("large", MANY_SCANS)
    if "all" in rows:
        yield first_build("all", SCANS, "--all")
    if "samples" in rows:
        shutil.copytree(_HERE.parent / "scans", work / "samples/scans", ignore=_NOT_SCANS, dirs_exist_ok=True)
        yield "samples", Trial("A first `build`, the 20 samples", work / "samples", _BUILD, _first_time)
    if "help" in rows:
        yield "help", Trial("`--help`", work, (*_BROADSHEET, "--help"))


def targets(name: str, trials: dict[str, Trial]) -> Iterator[tuple[str, float, float, str]]:
    """For each of a row's targets: what is measured, its value, its limit and its unit."""
    trial = trials[name]
    if limit := {"first": 1.25, "all": 30}.get(name):
        yield "time", trial.time / trials["hugo"].time, limit, "× Hugo"
    if name in ("day", "archive"):
        yield "time", trial.time / trials["hugo library"].time, 0.5, "× Hugo"
    if limit := {"samples": 1, "help": 0.15}.get(name):
        yield "time", trial.time, limit, "s"
    if name == "large":
        yield "time", trial.time / trials["first"].time, 12, "× 2,000 scans"
    if limit := {"first": 300, "large": 1_000}.get(name):
        yield "memory", trial.megabytes, limit, "MB"
    if name in ("large", "archive"):
        yield (
            "largest list page",
            max(page.stat().st_size for page in _list_pages(trial.folder / "site")) / 1e3,
            200,
            "KB",
        )
    if name in ("samples", "archive"):
        heaviest = max(page.stat().st_size for page in trial.folder.glob("site/editions/????-*/*/index.html"))
        yield "heaviest story", (heaviest + (trial.folder / "site/assets/article.css").stat().st_size) / 1e3, 100, "KB"
    if name in ("large", "archive") and shutil.which("chromium"):
        typing = time_typing(trial.folder / "site")
        yield "first search results", typing.first_results, 1_000, "ms"
        yield "slowest keystroke", typing.slowest_key, 100, "ms"
        yield "filtered download", typing.download, 5_000, "ms"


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


def print_preview(work: Path) -> bool:
    """Returns whether every kind of save showed within a second."""
    saves = time_saves(_year(work), _own_cache(_year(work)))
    for kind, seconds in saves.items():
        verdict = "limit" if seconds <= 1 else "OVER the limit of"
        click.echo(f"| `serve`, a year's archive: saving {kind} | {seconds:.2f} s | | | {verdict} 1 s |")
    return max(saves.values()) <= 1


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


@click.command(help=__doc__)
@click.option("--row", "rows", multiple=True, type=click.Choice(ROWS), help="Run only this row. Repeatable.")
@click.option("--runs", default=5, type=click.IntRange(1), help="Timed runs of each short row. Default: 5.")
@click.option("--keep", type=click.Path(resolve_path=True, path_type=Path), help="Keep the inputs here for next time.")
def main(rows: tuple[str, ...], runs: int, keep: Path | None) -> None:
    if not shutil.which("hugo") and not (rows and set(rows) <= {"commands", "preview", "samples", "help"}):
        raise click.ClickException("hugo is not on the PATH. Install it, or run only --row samples --row help.")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package is not compiled on every run
    with TemporaryDirectory() as scratch:
        click.echo("Making the input", err=True)
        trials = dict(prepare(set(rows or ROWS), work := keep or Path(scratch)))
        click.echo("Warming up, and measuring memory", err=True)
        for trial in trials.values():
            trial.run(warming_up=True)
        # Rows take turns, so that a slow minute on the machine falls on all of them.
        for turn in range(runs):
            click.echo(f"Round {turn + 1} of {runs}", err=True)
            for trial in trials.values():
                if not trial.is_long or turn in (runs // 3, 2 * runs // 3):
                    trial.run()
        all_met = print_table(trials)
        if "preview" in (rows or ROWS) and shutil.which("chromium"):
            all_met &= print_preview(work)
    click.echo(f"\n{machine(any('hugo' in name for name in trials))}.")
    sys.exit(0 if all_met else 1)


if __name__ == "__main__":
    main()
