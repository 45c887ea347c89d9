"""What the services list as recent, of all that a newspaper follows."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime

from generator.base.settings import FollowSettings
from generator.scans.identifiers import Id
from generator.sources.records import Record, Unavailable
from generator.sources.services import SERVICES
from generator.sources.services.protocol import Rejected, Service


@dataclass
class Listing:
    records: dict[Id, Record] = field(default_factory=dict)
    """By each one's first id."""
    asked: list[Service] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    rejected: list[str] = field(default_factory=list)
    """Faults in the settings."""
    unavailable: list[str] = field(default_factory=list)
    """Faults that waiting may mend."""


def follows_anything(follow: FollowSettings) -> bool:
    return any(list(service.followed(follow)) for service in SERVICES)


def list_recent(
    services: Iterable[Service], follow: FollowSettings, start: datetime, end: datetime, tell: Callable[[str], None]
) -> Listing:
    """A fault ends the requests to that service alone, and what it had listed is kept."""
    listing = Listing()
    for service in services:
        entries = dict.fromkeys(service.followed(follow))
        listing.asked += [service] if entries else []
        try:
            for followed in entries:
                tell(f"Asking {service.host.name} for the last {(end - start).days} days of {followed}.")
                records, warnings = service.recent(followed, start, end)
                listing.records |= {record.ids[0]: record for record in records}
                listing.warnings += warnings
        except Rejected as error:
            listing.rejected.append(str(error))
        except Unavailable as error:
            listing.unavailable.append(str(error))
    return listing
