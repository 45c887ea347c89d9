"""The command line. Commands are thin, and import what they need when they run so that `--help` is quick."""

import atexit
import gc
import io
import sys
from collections.abc import Iterable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator import __version__
from generator.base.errors import BroadsheetError, Problem
from generator.base.terminal import alert, complain, say, warn_briefly, working
from generator.base.text import count_of

if TYPE_CHECKING:
    from generator.base.settings import Settings
    from generator.newspaper.folder import Newspaper
    from generator.writing.writer import Remark

_ROOT = Path()


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BroadsheetError as error:
            complain("error", error.problems)
        except BrokenPipeError:
            raise
        except OSError as error:
            path = Path(error.filename) if isinstance(error.filename, str) else None
            complain("error", [Problem(path, f"{error.strerror or error}. No story was lost; mend that and rerun.")])
        except BrokenExecutor:
            complain("error", ["A worker process was killed, perhaps for lack of memory. Try --jobs 1."])
        sys.exit(1)


def _parse_time(ctx: click.Context, option: click.Parameter, text: str | None) -> datetime | None:
    try:
        moment = datetime.fromisoformat(text) if text else None
    except ValueError:
        raise click.BadParameter("write an ISO time, such as 2026-06-29T06:00:00Z.") from None
    if moment and not 1970 < moment.year < 2999:
        raise click.BadParameter("the year must be between 1971 and 2998.")
    return moment


def _parse_base_url(ctx: click.Context, option: click.Parameter, text: str | None) -> str:
    from generator.base.settings import parse_address

    try:
        return parse_address(text) if text else ""
    except ValueError as error:
        raise click.BadParameter(f"it {error}") from None


_scans_option = click.option(
    "--scans",
    multiple=True,
    type=click.Path(exists=True, path_type=Path),
    metavar="DIR",
    help="Read scans from this folder instead of those in the settings. Repeatable.",
)
_all_option = click.option("--all", "everything", is_flag=True, help="Lift the edition's size limit.")
_now_option = click.option("--now", metavar="ISO-TIME", callback=_parse_time, help="Act as if it were this time.")


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="broadsheet")
def main() -> None:
    """Turn audits of research papers into a newspaper that says how far to trust each claim.

    Run commands in the newspaper's folder. To start one: broadsheet init DIR --follow cs.SE
    """
    # A large newspaper is millions of records with no cycles, which the collector would go through again and again.
    gc.set_threshold(200_000, 1_000, 100)
    atexit.register(gc.freeze)
    # A title in any script must not end a build whose output is piped through a narrow code page.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


@main.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--samples", is_flag=True, help="Add 20 model-labelled sample scans.")
@click.option("--install-from", metavar="URL", help="Where the workflow installs Broadsheet from: git URL@REVISION.")
@click.option(
    "--follow",
    multiple=True,
    metavar="WHAT",
    help="An arXiv category or query, ISSN, ORCID, europepmc:QUERY, or a paper to follow citations of. Repeatable.",
)
@click.option(
    "--like",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A bibliography, such as a Zotero export: fetch more like its papers.",
)
def init(folder: Path, samples: bool, install_from: str | None, follow: tuple[str, ...], like: Path | None) -> None:
    """Start a newspaper in DIR. Overwrites nothing."""
    from generator.newspaper.starter.init import start_newspaper

    say(start_newspaper(folder, samples=samples, install_from=install_from, follow=follow, like=like))


@main.command()
@click.argument("things", metavar="THING...", nargs=-1, required=True)
@click.option("--again", is_flag=True, help="Replace the scan of a paper that you already have.")
@click.option("--prompt", is_flag=True, help="Print the prompt with one paper's text, for a chat. Writes nothing.")
@click.option("--reply", type=click.Path(dir_okay=False, path_type=Path), help="Take a chat's reply from this file.")
def add(things: tuple[str, ...], again: bool, prompt: bool, reply: Path | None) -> None:
    """Make a scan of each paper that you name.

    A THING is an arXiv id, DOI, PMID, PMC id or link, a PDF, a folder of PDFs, a bibliography, or a text file of links.
    """
    from generator.commands.add import add, print_prompt

    if prompt and reply:
        raise click.UsageError("Use --prompt first, and --reply once the chat has answered.")
    with _taking_in(None) as (newspaper, now):
        if prompt:
            print_prompt(newspaper, things, now.date())
        else:
            sys.exit(add(newspaper, things, now.date(), again=again, reply=reply))


@main.command()
@click.option("--dry-run", is_flag=True, help="List the papers that would be added, and why.")
@click.option("--json", "as_json", is_flag=True, help="Print the choice and the near misses as JSON.")
@_now_option
def fetch(dry_run: bool, as_json: bool, now: datetime | None) -> None:
    """Add the new papers that you want, and look for retractions."""
    from generator.commands.fetch import fetch

    with _taking_in(now) as (newspaper, moment):
        sys.exit(fetch(newspaper, moment, dry_run=dry_run, as_json=as_json))


@main.command()
@_scans_option
@click.option("--out", type=click.Path(path_type=Path), default="site", metavar="DIR", help="Write the site here.")
@click.option("--base-url", metavar="URL", callback=_parse_base_url, help="Where the site will be published.")
@_now_option
@_all_option
@click.option("--no-compose", is_flag=True, help="Only render: add no story.")
@click.option("--strict", is_flag=True, help="Fail on a bad scan, or when the model cannot be reached.")
@click.option("--jobs", type=click.IntRange(0), default=0, metavar="N", help="Processes to use. Default: one a core.")
def build(
    scans: tuple[Path, ...],
    out: Path,
    base_url: str,
    now: datetime | None,
    everything: bool,
    no_compose: bool,
    strict: bool,
    jobs: int,
) -> None:
    """Compose today's edition, then render the site."""
    from generator.commands.report import build_report, where_to_open
    from generator.newspaper.build import build
    from generator.newspaper.lock import sole_access
    from generator.rendering.shared.urls import PREVIEW_URL

    settings = _settings(scans, base_url)
    with sole_access(_ROOT), working(jobs) as workers:
        outcome = build(
            settings, out, _local(now, settings), workers, compose=not no_compose, everything=everything, strict=strict
        )
    complain("skipped", outcome.newspaper.library.skipped)
    warn_briefly(outcome.newspaper.warnings)
    _pass_on(outcome.remarks)
    say(build_report(outcome.newspaper, outcome.added, composed=not no_compose))
    say(where_to_open(out, settings.base_url, PREVIEW_URL))


@main.command()
@_scans_option
@_all_option
@_now_option
@click.option("--json", "as_json", is_flag=True, help="Print JSON that accounts for every scan.")
def plan(scans: tuple[Path, ...], everything: bool, now: datetime | None, as_json: bool) -> None:
    """Show what build would compose, and why. Writes nothing."""
    import json

    from generator.commands.plan import plan_json, plan_report
    from generator.newspaper.compose import plan_today
    from generator.newspaper.folder import open_newspaper

    settings = _settings(scans)
    moment = _local(now, settings)
    with working() as workers:
        newspaper = open_newspaper(settings, moment, workers)
        newspaper.require_sound()
        planned = plan_today(newspaper, moment, everything=everything)
        report = (
            json.dumps(plan_json(newspaper, planned), indent=2) if as_json else list(plan_report(newspaper, planned))
        )
    complain("skipped", newspaper.library.skipped)
    warn_briefly(newspaper.warnings)
    if isinstance(report, str):
        click.echo(report)
    else:
        say(report)


@main.command()
@_scans_option
def check(scans: tuple[Path, ...]) -> None:
    """Report every problem in scans, stories, settings and templates. Writes nothing."""
    from generator.newspaper.check import check

    with working() as workers:
        findings = check(_ROOT, scans, workers)
    complain("warning", findings.warnings)
    complain("error", findings.problems)
    archive = findings.newspaper.archive
    papers = count_of(len(findings.newspaper.library.papers), "paper")
    stories = count_of(len(archive.stories) + len(archive.drafts), "story", "stories")
    found = f"{count_of(len(findings.problems), 'problem')}, {count_of(len(findings.warnings), 'warning')}"
    say([f"Read {papers} and {stories}: {found}."])
    if findings.problems:
        sys.exit(1)


@main.command()
@_scans_option
@click.option("--port", type=click.IntRange(0, 65535), default=8000, metavar="N", help="Default: 8000.")
def serve(scans: tuple[Path, ...], port: int) -> None:
    """Preview with live reload, drafts and the next edition included."""
    from generator.preview.serve import serve

    try:
        serve(_ROOT, scans, port)
    except KeyboardInterrupt:
        say(["Stopped."])


@main.command()
@click.argument("paths", metavar="SCAN...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@_now_option
def story(paths: tuple[Path, ...], now: datetime | None) -> None:
    """Compose one story from papers that you pick. Each SCAN is a scan file or its folder."""
    from generator.newspaper.lock import sole_access
    from generator.newspaper.picked import compose_picked

    settings = _settings(())
    with sole_access(_ROOT), working() as workers:
        outcome = compose_picked(settings, paths, _local(now, settings), workers)
    _pass_on(outcome.remarks)
    [written] = outcome.added
    step = 'Add "reviewed_by: NAME" to approve it' if settings.review else "Edit it as you like"
    say([f"Wrote {written.path}", f"  - {written.headline}", f"{step}, then run: broadsheet build"])


@main.command()
@click.option("--base-url", metavar="URL", callback=_parse_base_url, help="Where the site is published.")
@click.option("--dry-run", is_flag=True, help="Write the messages to outbox/. Send and record nothing.")
def send(base_url: str, dry_run: bool) -> None:
    """Send what is newly published, by e-mail and to chat."""
    from generator.newspaper.lock import sole_access
    from generator.newspaper.send import rehearse, send

    settings = _settings((), base_url)
    with sole_access(_ROOT), working() as workers:
        say((rehearse if dry_run else send)(settings, _local(None, settings), workers))


def _settings(scans: tuple[Path, ...], base_url: str = "") -> "Settings":
    from generator.base.settings import read_settings

    return read_settings(_ROOT, scans, base_url)


def _local(moment: datetime | None, settings: "Settings") -> datetime:
    """The time in the newspaper's zone. One given with no zone is taken to be in it."""
    moment = moment or datetime.now(settings.timezone)
    return moment.astimezone(settings.timezone) if moment.tzinfo else moment.replace(tzinfo=settings.timezone)


@contextmanager
def _taking_in(now: datetime | None) -> Iterator[tuple["Newspaper", datetime]]:
    """The newspaper, held for one command. Papers can be added to one that has faults, or no scans yet."""
    from generator.newspaper.folder import open_newspaper
    from generator.newspaper.lock import sole_access

    settings = _settings(())
    moment = _local(now, settings)
    with sole_access(_ROOT):
        with working() as workers:
            newspaper = open_newspaper(settings, moment, workers)
        yield newspaper, moment


def _pass_on(remarks: Iterable["Remark"]) -> None:
    for remark in remarks:
        if remark.is_warning:
            alert(remark.text)
        else:
            say([remark.text])
