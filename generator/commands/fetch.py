"""`broadsheet fetch`: add the best of the week's papers. It keeps no cursor: the scans say what is done."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta

from generator.auditing.shelf import Shelf, scan_of
from generator.base.errors import BroadsheetError, Problem
from generator.base.settings import FILE_NAME
from generator.base.terminal import complain, say
from generator.base.text import count_of, join_words
from generator.commands.intake import TRY_LATER, report, running
from generator.newspaper.folder import Newspaper
from generator.planning.wanted import rank_wanted
from generator.scans.paper import Paper
from generator.sources.listing import Listing, follows_anything, list_recent
from generator.sources.records import Refusal

DAYS = 7


def fetch(newspaper: Newspaper, now: datetime, *, dry_run: bool) -> int:
    """Returns the exit code."""
    settings, prefix = newspaper.settings, f"{now.date()}-"
    if not follows_anything(settings.follow):
        advice = 'Add a line such as "follow: {arxiv: [cs.SE]}", or name papers with: broadsheet add'
        raise BroadsheetError(Problem(settings.root / FILE_NAME, f"follows nothing. {advice}"))
    fetched = sum(paper.path.parent.name.startswith(prefix) for paper in newspaper.library.papers)
    if (room := settings.follow.papers - fetched) <= 0:
        say([f"Fetched {count_of(fetched, 'paper')} today, and follow.papers is {settings.follow.papers}: no more."])
        return 0
    with running(newspaper, now.date(), with_model=not dry_run) as run:
        listing = list_recent(run.lookup.services, settings.follow, *_span(now), lambda line: say([line]))
        complain("warning", listing.warnings)
        if listing.rejected:
            raise BroadsheetError(Problem(settings.root / FILE_NAME, listing.rejected[0]))
        if listing.unavailable:
            complain("error", [" ".join([*listing.unavailable, "Nothing was fetched, and the next run catches up."])])
            return TRY_LATER
        new = _new(listing, run.shelf)
        chosen = rank_wanted(new, newspaper.archive.stories, settings)[:room]
        say([_finding(listing, len(new), len(chosen))])
        say(f"  - {paper.ids[0].value} {paper.title} ({reason})" for paper, reason in chosen)
        if dry_run or not chosen:
            say(["Nothing was written, because of --dry-run."] if chosen else [])
            return 0
        run.prefix = prefix
        fates = report(run, [listing.records[paper.ids[0]] for paper, _ in chosen])
    return TRY_LATER if fates["left for later"] else 0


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
