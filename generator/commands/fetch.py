"""`broadsheet fetch`: add the new papers that the reader wants, and watch those held for retractions."""

import json
import sys
from contextlib import redirect_stdout
from datetime import datetime

import click

from generator.auditing.watch import Watch
from generator.base.errors import BroadsheetError, Problem
from generator.base.settings import FILE_NAME
from generator.base.terminal import complain, say
from generator.commands.intake import TRY_LATER, report, running
from generator.newspaper.fetching import choose, days_to_list, gives_up, room_today
from generator.newspaper.folder import Newspaper
from generator.planning.wanted import Weighed
from generator.sources.bookmarks import Bookmarks
from generator.sources.listing import Listing, list_recent


def fetch(newspaper: Newspaper, now: datetime, *, dry_run: bool, as_json: bool) -> int:
    """Returns the exit code."""
    settings, bookmarks, listing = newspaper.settings, Bookmarks(newspaper.settings.content), Listing()
    with_model = not dry_run and bool(settings.follow.anything or settings.first)
    reports = redirect_stdout(sys.stderr if as_json else sys.stdout)
    with reports, running(newspaper, now.date(), with_model=with_model) as run:
        room = room_today(newspaper, now)
        if lists := room > 0 and settings.follow.anything:
            listing = list_recent(run.lookup.services, settings.follow, days_to_list(now, bookmarks.get("listed")))
        watch = Watch(run.shelf, newspaper.library.papers)
        is_watched = dry_run or watch.run(run.lookup.services, bookmarks, now, listing.records.values())
        chosen, passed, is_late = choose(run, newspaper, listing, bookmarks, room) if room > 0 else ([], [], False)
        is_late |= bool(listing.unavailable) or not is_watched
        say(_lines(chosen))
        if dry_run:
            say(["Near misses:", *_lines(passed, "  ")] if passed else [])
            say(["Nothing was written, because of --dry-run."] if chosen else [])
        elif chosen:
            run.prefix = f"{run.today}-"
            left = report(run, [verdict.record for verdict in chosen])["left for later"]
            is_late |= left > sum(gives_up(record, bookmarks, now) for record in run.stuck)
    if as_json:
        click.echo(json.dumps({"chosen": _rows(chosen), "passed": _rows(passed)}, indent=2))
    if listing.rejected:
        raise BroadsheetError(*(Problem(settings.root / FILE_NAME, fault) for fault in listing.rejected))
    if listing.unavailable:
        complain("error", ["Not all that is followed could be listed, and the next run catches up."])
    if lists and not (dry_run or is_late):
        bookmarks.set("listed", now)
    return TRY_LATER if is_late else 0


def _lines(verdicts: list[Weighed], mark: str = "- ") -> list[str]:
    return [f"  {mark}{record.ids[0].value} {record.title} ({'; '.join(reasons)})" for record, reasons in verdicts]


def _rows(verdicts: list[Weighed]) -> list[dict[str, object]]:
    return [{"id": record.ids[0].value, "title": record.title, "reasons": reasons} for record, reasons in verdicts]
