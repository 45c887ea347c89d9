"""What a service can be asked. Each overrides what it offers, and raises Unavailable when it cannot be used for now."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import ClassVar, NamedTuple

from generator.base.cache import Cache
from generator.base.settings import FollowSettings
from generator.scans.identifiers import Id
from generator.sources.client import Client, Host
from generator.sources.records import Record
from generator.sources.text import PaperText


class Rejected(Exception):
    """The service could not understand a request."""


class Mention(NamedTuple):
    span: tuple[int, int]
    id: Id
    version: str = ""


class Service:
    host: ClassVar[Host]
    looks_up: ClassVar[tuple[str, ...]] = ()
    """The kinds of id that `look_up` takes."""
    has_text_for: ClassVar[tuple[str, ...]] = ()
    """The kinds of id that promise a full text here."""
    quiet_days: ClassVar[str] = ""
    """A sentence on why it may list nothing new."""

    def __init__(self, client: Client, cache: Cache) -> None:
        self._client, self._cache = client, cache

    @staticmethod
    def recognise(text: str) -> Iterable[Mention]:
        """Its ids and links in pasted text."""
        return ()

    def look_up(self, id: Id, upcoming: Sequence[Id]) -> Record | None:
        """None for an id that it does not know. `upcoming` ids, of any kind, may share the request."""
        return None

    @staticmethod
    def followed(follow: FollowSettings) -> Iterable[str]:
        """What the settings ask it to list, each to be given to `recent`."""
        return ()

    def recent(self, followed: str, start: datetime, end: datetime) -> tuple[list[Record], list[str]]:
        """Records, each with an id, and warnings. Raises Rejected with a message that names the setting."""
        return [], []

    def text_of(self, record: Record) -> PaperText | None:
        """None for a paper that is not its own. Raises Refusal, with a whole sentence, when the text is unusable."""
        return None

    def statuses(self, ids: Sequence[Id]) -> dict[Id, str]:
        """The status of each paper that it knows, which is empty for one in good standing."""
        return {id: record.status for id in ids if id.kind in self.looks_up and (record := self.look_up(id, ids))}
