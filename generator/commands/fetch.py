"""`broadsheet fetch`: add the best of the week's arXiv papers. It keeps no cursor: the scans say what is done."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta

from generator.auditing.shelf import Shelf, scan_of
from generator.base.errors import BroadsheetError, Problem
from generator.base.settings import FILE_NAME, Settings
from generator.base.terminal import complain, say
from generator.base.text import count_of
from generator.commands.intake import TRY_LATER, report, running
from generator.newspaper.folder import Newspaper
from generator.planning.wanted import rank_wanted
from generator.scans.paper import Paper
from generator.sources.arxiv import MOST_LISTED, Arxiv, Rejected
from generator.sources.arxiv_categories import nearest, spelt_out
from generator.sources.records import Record, Refusal, Unavailable

DAYS = 7


def fetch(newspaper: Newspaper, now: datetime, *, dry_run: bool) -> int:
    """Returns the exit code."""
    settings, prefix = newspaper.settings, f"{now.date()}-"
    if not settings.follow.arxiv:
        advice = 'Add a line such as "follow: {arxiv: [cs.SE]}", or name papers with: broadsheet add'
        raise BroadsheetError(Problem(settings.root / FILE_NAME, f"follows nothing. {advice}"))
    fetched = sum(paper.path.parent.name.startswith(prefix) for paper in newspaper.library.papers)
    if (room := settings.follow.papers - fetched) <= 0:
        say([f"Fetched {count_of(fetched, 'paper')} today, and follow.papers is {settings.follow.papers}: no more."])
        return 0
    with running(newspaper, now.date(), with_model=not dry_run) as run:
        try:
            listed = _listed(run.sources.arxiv, settings, now)
        except Unavailable as error:
            complain("error", [f"{error} Nothing was fetched, and the next run catches up."])
            return TRY_LATER
        new = _new(listed, run.shelf)
        chosen = rank_wanted(new, newspaper.archive.stories, settings)[:room]
        say([_finding(len(listed), len(new), len(chosen))])
        say(f"  - {paper.arxiv_id} {paper.title} ({reason})" for paper, reason in chosen)
        if dry_run or not chosen:
            say(["Nothing was written, because of --dry-run."] if chosen else [])
            return 0
        run.prefix = prefix
        fates = report(run, [listed[paper.arxiv_id] for paper, _ in chosen])
    return TRY_LATER if fates["left for later"] else 0


def _listed(arxiv: Arxiv, settings: Settings, now: datetime) -> dict[str, Record]:
    """By id. The span is in whole hours, so that runs within an hour ask the same and are answered from the cache."""
    hour = now.astimezone(UTC).replace(minute=0, second=0, microsecond=0)
    records: dict[str, Record] = {}
    for followed in dict.fromkeys(name for entry in settings.follow.arxiv for name in spelt_out(entry)):
        say([f"Asking arXiv for the last {DAYS} days of {followed}."])
        try:
            listing = arxiv.submitted(followed, hour - timedelta(days=DAYS), hour + timedelta(hours=1))
        except Rejected as error:
            message = f'follow.arxiv has "{followed}", which arXiv does not understand: {error}'
            raise BroadsheetError(Problem(settings.root / FILE_NAME, message)) from None
        if not listing.records:
            advice = nearest(followed) or "If that is unusual, check its spelling at arxiv.org/category_taxonomy."
            complain("warning", [f'arXiv has no paper of the last {DAYS} days for "{followed}". {advice}'])
        elif listing.total > MOST_LISTED:
            complain("warning", [f'"{followed}" has {listing.total:,} papers. The newest {MOST_LISTED:,} are weighed.'])
        records |= {record.arxiv_id: record for record in listing.records}
    return records


def _new(listed: dict[str, Record], shelf: Shelf) -> list[Paper]:
    papers = []
    for record in listed.values():
        with suppress(Refusal):
            if not (record.status or shelf.excludes(record) or shelf.holding(record)):
                papers.append(scan_of(record).paper)
    return papers


def _finding(listed: int, new: int, chosen: int) -> str:
    found = f"arXiv lists {count_of(listed, 'paper')}"
    if not listed:
        return f"{found}, so there is nothing to fetch."
    if not new:
        return f"{found}, and each is held, excluded or withdrawn. It announces none at weekends or on some holidays."
    passed = f", of which {listed - new:,} are held, excluded or withdrawn" if listed > new else ""
    return f"{found}{passed}. Chose {chosen:,}:"
