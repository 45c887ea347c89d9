"""`broadsheet fetch`: add the best of the week's papers. It keeps no cursor: the scans say what is done."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta

from generator.auditing.run import Run
from generator.auditing.shelf import Shelf, scan_of
from generator.base.errors import BroadsheetError, Problem
from generator.base.settings import FILE_NAME
from generator.base.terminal import complain, say
from generator.base.text import count_of, join_words
from generator.commands.intake import TRY_LATER, report, running, watch_statuses
from generator.newspaper.folder import Newspaper
from generator.planning.wanted import rank_wanted
from generator.scans.paper import Paper
from generator.sources.listing import Listing, list_recent
from generator.sources.memory import Memory
from generator.sources.records import Refusal

DAYS = 7


def fetch(newspaper: Newspaper, now: datetime, *, dry_run: bool) -> int:
    """Returns the exit code."""
    with running(newspaper, now.date(), with_model=not dry_run) as run:
        listing = Listing()
        if room := _room(newspaper, now):
            listing = list_recent(run.lookup.services, newspaper.settings.follow, *_span(now), lambda line: say([line]))
        complain("warning", [*listing.warnings, *listing.unavailable])
        is_late = bool(listing.unavailable)
        if not dry_run:
            is_late |= not watch_statuses(run, newspaper, Memory(newspaper.settings.content), now, listing)
        if room:
            is_late |= not _take(run, newspaper, listing, room, dry_run=dry_run)
    if listing.rejected:
        raise BroadsheetError(*(Problem(newspaper.settings.root / FILE_NAME, fault) for fault in listing.rejected))
    if listing.unavailable:
        complain("error", ["Not all that is followed could be listed, and the next run catches up."])
    return TRY_LATER if is_late else 0


def _room(newspaper: Newspaper, now: datetime) -> int:
    follow = newspaper.settings.follow
    fetched = sum(paper.path.parent.name.startswith(f"{now.date()}-") for paper in newspaper.library.papers)
    if not follow.anything:
        say([f'{FILE_NAME} follows nothing. To fetch papers, add a line such as "follow: {{arxiv: [cs.SE]}}".'])
    elif fetched >= follow.papers:
        say([f"Fetched {count_of(fetched, 'paper')} today, and follow.papers is {follow.papers}: no more."])
    return max(0, follow.papers - fetched) if follow.anything else 0


def _take(run: Run, newspaper: Newspaper, listing: Listing, room: int, *, dry_run: bool) -> bool:
    """False when a paper was left for later."""
    new = _new(listing, run.shelf)
    chosen = rank_wanted(new, newspaper.archive.stories, newspaper.settings)[:room]
    say([_finding(listing, len(new), len(chosen))])
    say(f"  - {paper.ids[0].value} {paper.title} ({reason})" for paper, reason in chosen)
    if dry_run or not chosen:
        say(["Nothing was written, because of --dry-run."] if chosen else [])
        return True
    run.prefix = f"{run.today}-"
    return not report(run, [listing.records[paper.ids[0]] for paper, _ in chosen])["left for later"]


def _span(now: datetime) -> tuple[datetime, datetime]:
    """In whole hours, so that runs within an hour ask the same and are answered from the cache."""
    hour = now.astimezone(UTC).replace(minute=0, second=0, microsecond=0)
    return hour - timedelta(days=DAYS), hour + timedelta(hours=1)


def _new(listing: Listing, shelf: Shelf) -> list[Paper]:
    papers = []
    for record in listing.records.values():
        with suppress(Refusal):
            if not (record.status or shelf.excludes(record) or shelf.holding(record)):
                papers.append(scan_of(record).paper)
    return papers


def _finding(listing: Listing, new: int, chosen: int) -> str:
    names, listed = [service.host.name for service in listing.asked], len(listing.records)
    found = f"{join_words(names)} {'lists' if len(names) == 1 else 'list'} {count_of(listed, 'paper')}"
    if not listed:
        return f"{found}, so there is nothing to fetch."
    if not new:
        why = [service.quiet_days for service in listing.asked if service.quiet_days]
        return " ".join([f"{found}, and each is held, excluded or withdrawn.", *why])
    passed = f", of which {listed - new:,} are held, excluded or withdrawn" if listed > new else ""
    return f"{found}{passed}. Chose {chosen:,}:"
