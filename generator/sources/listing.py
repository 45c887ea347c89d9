"""What the services list as recent, of all that a newspaper follows."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from generator.base.settings import FollowSettings
from generator.base.terminal import complain, say
from generator.base.text import count_of
from generator.identity.folding import fold_title
from generator.scans.identifiers import DOI, Id
from generator.sources.lookup import same_first_author
from generator.sources.records import Record, Unavailable
from generator.sources.services.protocol import Rejected, Service, Span

MOST_LISTED = 6_000


@dataclass
class Listing:
    records: dict[Id, Record] = field(default_factory=dict)
    """By each one's first id."""
    asked: list[Service] = field(default_factory=list)
    rejected: list[str] = field(default_factory=list)
    """Faults in the settings."""
    unavailable: list[str] = field(default_factory=list)
    """Faults that waiting may mend."""


def list_recent(services: Sequence[Service], follow: FollowSettings, span: Span) -> Listing:
    """A fault costs only the rest of that entry, and what had been listed is kept."""
    listing, records = Listing(), list[Record]()
    for service in services:
        entries = dict.fromkeys(service.followed(follow))
        listing.asked += [service] if entries else []
        for followed in entries:
            say([f"Asking {service.host.name} for {span} of {followed}."])
            with _noting_faults(listing):
                for number, item in enumerate(service.recent(followed, span), 1):
                    if number > MOST_LISTED:
                        complain("warning", [f'"{followed}" has over {MOST_LISTED:,} papers. No more are weighed.'])
                        break
                    if isinstance(item, str):
                        complain("warning", [item])
                    else:
                        records.append(replace(item, listed=True))
    records = _each_once(records)
    # Many publishers withhold their abstracts from one service and not from another.
    for service in (service for service in services if service.batch > 1):
        bare = {id: n for n, record in enumerate(records) if _is_bare(record) for id in record.ids if id.kind == DOI}
        with _noting_faults(listing):
            for known in service.look_up_all(list(bare) if DOI in service.looks_up else []):
                for n in (bare[id] for id in known.ids if id in bare):
                    records[n] = records[n].filled_from(known)
    if passed := sum(map(_is_bare, records)):
        complain("warning", [f"Passed over {count_of(passed, 'listed paper')} for which no service has an abstract."])
    complain("warning", listing.unavailable)
    listing.records = {record.ids[0]: record for record in records if not _is_bare(record)}
    return listing


@contextmanager
def _noting_faults(listing: Listing) -> Iterator[None]:
    try:
        yield
    except Rejected as error:
        listing.rejected.append(str(error))
    except Unavailable as error:
        listing.unavailable += [str(error)] if str(error) not in listing.unavailable else []


def _is_bare(record: Record) -> bool:
    return not (record.status or (record.title and record.abstract))


def _each_once(records: list[Record]) -> list[Record]:
    """A preprint, its PubMed record and its journal version are one, with the journal's details."""
    kept: list[Record] = []
    by_id: dict[Id, int] = {}
    by_title: dict[str, int] = {}
    for record in sorted(records, key=lambda record: record.is_preprint):
        place = next((by_id[id] for id in (*record.ids, *record.versions) if id in by_id), None)
        # A journal often drops the name before a preprint's colon.
        alike = by_title.get(title := fold_title(re.sub(r"^[^\s:]+: ", "", record.title)))
        if place is None and alike is not None and _is_version_of(record, kept[alike]):
            place = alike
        if place is None:
            place = by_title[title] = len(kept)
            kept.append(record)
        else:
            # A preprint that is withdrawn once it is in a journal says nothing against the journal's version.
            apart = record.is_preprint and not kept[place].is_preprint
            other = replace(record, versions=(*record.versions, *record.ids), status="" if apart else record.status)
            kept[place] = kept[place].filled_from(other)
        by_id |= dict.fromkeys((*record.ids, *record.versions), place)
    return kept


def _is_version_of(record: Record, other: Record) -> bool:
    """For two with one title."""
    clash = any(ours.kind == theirs.kind for ours in record.ids for theirs in other.ids)
    return (not clash or record.is_preprint != other.is_preprint) and same_first_author(record, other)
