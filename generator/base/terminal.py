"""Messages and progress. Scan text and file names reach the terminal only through here, as plain text."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import TYPE_CHECKING

import click

from generator.base.errors import Problem
from generator.base.text import printable
from generator.base.workers import Workers

if TYPE_CHECKING:
    from rich.progress import Progress, TaskID

_COLOURS = {"error": "red", "warning": "yellow", "skipped": "yellow", "note": "cyan"}
_MOST_WARNINGS = 20


def say(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(_inert(line))


def complain(kind: str, messages: Iterable[Problem | str]) -> None:
    for message in messages:
        click.echo(click.style(f"{kind}: ", fg=_COLOURS[kind], bold=True) + _inert(str(message)), err=True)


def warn_briefly(warnings: Sequence[Problem]) -> None:
    complain("warning", warnings[:_MOST_WARNINGS])
    if len(warnings) > _MOST_WARNINGS:
        complain("warning", [f"and {len(warnings) - _MOST_WARNINGS:,} more. See them all with: broadsheet check"])


def alert(message: str) -> None:
    """A warning that must not be missed in a long log."""
    rule = "!" * 72
    click.secho(f"{rule}\nWARNING: {_inert(message)}\n{rule}", fg="yellow", bold=True, err=True)


@contextmanager
def working(jobs: int = 0) -> Iterator[Workers]:
    """Workers whose progress shows on a terminal, and nowhere else."""
    if not sys.stderr.isatty():
        yield Workers(jobs)
        return
    with ExitStack() as stack:

        @cache
        def display() -> "Progress":
            from rich.console import Console
            from rich.progress import Progress

            # No refresh thread: workers are forked while the display is up.
            return stack.enter_context(Progress(console=Console(stderr=True), transient=True, auto_refresh=False))

        @cache
        def bar(label: str, total: int) -> "TaskID":
            return display().add_task(label, total=total)

        def progress(label: str, done: int, total: int) -> None:
            if total and (done == total or done % (total // 50 + 1) == 0):
                display().update(bar(label, total), completed=done, refresh=True)

        yield Workers(jobs, progress)


def _inert(text: str) -> str:
    return " ".join(printable(text).splitlines())
