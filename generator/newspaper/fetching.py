"""What `fetch` decides: how many papers, from which days, which of those listed, and when to give one up."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import chain, islice

from generator.auditing.run import Run
from generator.base.cache import Cache
from generator.base.errors import BroadsheetError, Problem
from generator.base.settings import FILE_NAME
from generator.base.terminal import complain, say, warn_briefly, working
from generator.base.text import count_of, join_words
from generator.identity.folding import fold_title
from generator.meaning.measure import Measure
from generator.newspaper.folder import Newspaper
from generator.planning.interests import misspelt
from generator.planning.wanted import Choice, Weighed
from generator.scans.matching import NamedPapers
from generator.sources.bookmarks import Bookmarks
from generator.sources.likes import Likes, read_likes
from generator.sources.listing import Listing
from generator.sources.pasted_ids import records_in
from generator.sources.records import Record, Refusal
from generator.sources.services.protocol import Span

WEEK, MONTH = timedelta(days=7), timedelta(days=31)
# A service dates a paper from its submission, and may list it this much later.
LAG = timedelta(days=4)
# A paper that fails for this long, while its service or model is up, would fail every run from then on.
PATIENCE = timedelta(days=3)
NEAR_MISSES = 5


def room_today(newspaper: Newspaper, now: datetime) -> int:
    follow = newspaper.settings.follow
    fetched = sum(paper.path.parent.name.startswith(f"{now.date()}-") for paper in newspaper.library.papers)
    if not follow.anything:
        say([f'{FILE_NAME} follows nothing. To fetch papers, add a line such as "follow: {{arxiv: [cs.SE]}}".'])
    elif fetched >= follow.papers:
        say([f"Fetched {count_of(fetched, 'paper')} today, and follow.papers is {follow.papers}: no more."])
    return follow.papers - fetched


def days_to_list(now: datetime, last: datetime | None) -> Span:
    """In whole hours, so that runs within an hour ask the same and are answered from the cache."""
    back = min(max(now - last + LAG, WEEK), MONTH) if last else WEEK
    hour = now.astimezone(UTC).replace(minute=0, second=0, microsecond=0)
    return Span(hour - timedelta(days=back.days), hour + timedelta(hours=1), last)


def gives_up(record: Record, bookmarks: Bookmarks, now: datetime) -> bool:
    """It gets no scan, since one made without its text or its audit would last."""
    name = record.ids[0].value
    since = bookmarks.get(f"failing {name}") or now
    bookmarks.set(f"failing {name}", since)
    if is_over := now - since >= PATIENCE:
        bookmarks.set(f"gave up {name}", now)
        complain("warning", [f"{name} has failed since {since:%F}, so fetch gives it up. add still tries it."])
    return is_over


def choose(
    run: Run, newspaper: Newspaper, listing: Listing, bookmarks: Bookmarks, room: int
) -> tuple[list[Weighed], list[Weighed], bool]:
    """The chosen, the near misses, and whether a service was down."""
    settings = newspaper.settings
    first, is_late = _first(run, newspaper, listing, bookmarks)
    likes = read_likes(settings, run.lookup, Cache()) if listing.records else Likes()
    warn_briefly(likes.warnings)
    named = [verdict.record for verdict in first]
    new = likes.others(
        record for record in _new(run, bookmarks, listing.records.values()) if not record.status and record not in named
    )
    wanted: Iterator[Weighed] = iter(first)
    passed: list[Weighed] = []
    # With nothing left of what the reader asked for, any paper would pass.
    if new and (likes.liked or settings.interests or not settings.like):
        say([f"Choosing from {count_of(len(new), 'paper')}."])
        with working() as workers:
            measure = Measure(settings.embeddings, workers.progress)
            choice = Choice(new, settings.interests, likes, newspaper.archive.stories, measure)
        wanted, passed = chain(first, choice.wanted()), list(islice(choice.unwanted(), NEAR_MISSES))
        unmatched = join_words([f'"{interest}"' for interest in choice.unmatched()])
        complain("warning", [f"No new paper matches {unmatched}."] if unmatched else [])
        complain("warning", misspelt(settings, (f"{one.title} {one.abstract}" for one in listing.records.values())))
    elif new and not likes.is_partial:
        raise BroadsheetError(Problem(settings.root / FILE_NAME, "no entry of like can be used. Mend or remove them."))
    chosen = list(islice(wanted, room))
    crowded = [Weighed(record, [*reasons, "there is no room today"]) for record, reasons in islice(wanted, NEAR_MISSES)]
    say([_finding(listing, len(new), len(chosen))] if listing.asked else [])
    return chosen, crowded + passed, is_late or likes.is_partial


def _first(run: Run, newspaper: Newspaper, listing: Listing, bookmarks: Bookmarks) -> tuple[list[Weighed], bool]:
    """The papers in `first` that are not held, listed or not, and whether a service was down."""
    names = NamedPapers(newspaper.settings.first)
    held = {entry for paper in newspaper.library.papers for entry in names.names(paper)}
    entries = [entry for entry in newspaper.settings.first if entry not in held]
    by_title = {fold_title(record.title): record for record in listing.records.values()}
    listed = {id: record for record in listing.records.values() for id in record.ids}
    by_id = {entry: listed.get(r.ids[0], r) for entry in entries for r in records_in(entry, entry)[:1]}
    named = [by_title.get(fold_title(entry)) or by_id.get(entry) for entry in entries]
    new = list(dict.fromkeys(_new(run, bookmarks, filter(None, named))))
    known, outages = run.lookup.details([record.ids[0] for record in new if not record.title])
    new = [record.filled_from(known.get(record.ids[0], record)) for record in new]
    unknown = [f'first has "{record.name}", which no service knows. Check it.' for record in new if not record.title]
    complain("warning", outages or unknown)
    titled = [record for record in _new(run, bookmarks, new) if record.title]
    return [Weighed(record, ["it is named in first"]) for record in titled], bool(outages)


def _new(run: Run, bookmarks: Bookmarks, records: Iterable[Record]) -> Iterator[Record]:
    for record in records:
        with suppress(Refusal):
            is_given_up = bookmarks.get(f"gave up {record.ids[0].value}")
            if not (is_given_up or run.shelf.excludes(record) or run.shelf.holding(record)):
                yield record


def _finding(listing: Listing, new: int, chosen: int) -> str:
    names, listed = [service.host.name for service in listing.asked], len(listing.records)
    found = f"{join_words(names)} {'lists' if len(names) == 1 else 'list'} {count_of(listed, 'paper')}"
    if not (listed or chosen):
        return f"{found}, so there is nothing to fetch."
    if not (new or chosen):
        why = [service.quiet_days for service in listing.asked if service.quiet_days]
        return " ".join([f"{found}, and each is held, excluded or withdrawn.", *why])
    found += f", of which {new:,} are new" if listed > new else ""
    advice = "To get more, widen interests or like; fetch --dry-run shows the near misses."
    return f"{found}. Chose {chosen:,}:" if chosen else f"{found}. None is close to what you want. {advice}"
