"""What a service can be asked. Each overrides what it offers, and raises Unavailable when it cannot be used for now."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from typing import Any, ClassVar, NamedTuple

from generator.base.cache import Cache
from generator.base.settings import FollowSettings
from generator.scans.identifiers import Id
from generator.sources.client import Client, Host
from generator.sources.pdf import MAX_BYTES, TOO_LARGE
from generator.sources.records import Record, Refusal
from generator.sources.text import PaperText


class Rejected(Exception):
    """The service could not understand a request."""


class Mention(NamedTuple):
    span: tuple[int, int]
    id: Id
    version: str = ""


class Span(NamedTuple):
    """The days to be listed."""

    start: datetime
    end: datetime
    last: datetime | None
    """When a listing was last taken in whole."""

    def __str__(self) -> str:
        return f"the last {(self.end - self.start).days} days"


class Service:
    host: ClassVar[Host]
    looks_up: ClassVar[tuple[str, ...]] = ()
    """The kinds of id that `look_up` takes, the surest first."""
    batch: ClassVar[int] = 1
    """How many ids share a request."""
    has_text_for: ClassVar[tuple[str, ...]] = ()
    """The kinds of id that promise a full text here."""
    is_watched: ClassVar[bool] = True
    """Whether it is asked about retractions."""
    quiet_days: ClassVar[str] = ""
    """A sentence on why it may list nothing new."""

    def __init__(self, client: Client, cache: Cache) -> None:
        self._client, self._cache = client, cache
        self._known: dict[Id, Record | None] = {}
        self.changed: set[Id] = set()
        """Older papers of which a listing had news, so that their status is worth asking for today."""

    @staticmethod
    def recognise(text: str) -> Iterable[Mention]:
        """Its ids and links in pasted text."""
        return ()

    @staticmethod
    def followed(follow: FollowSettings) -> Iterable[str]:
        """What the settings ask it to list, each to be given to `recent`."""
        return ()

    def recent(self, followed: str, span: Span) -> Iterable[Record | str]:
        """Records as they arrive, each with an id, and warnings. Rejected's message names the setting."""
        return ()

    def text_of(self, record: Record) -> PaperText | None:
        """None for a paper that is not its own. Raises Refusal, with a whole sentence, when the text is unusable."""
        return None

    def look_up(self, id: Id, upcoming: Sequence[Id] = ()) -> Record | None:
        """None for an id that it does not know. `upcoming` ids, of any kind, may share the request."""
        if id not in self._known:
            ids = dict.fromkeys(other for other in (id, *upcoming) if other.kind in self.looks_up)
            self._learn([other for other in ids if other not in self._known][: self.batch])
        return self._known.get(id)

    def look_up_all(self, ids: Sequence[Id]) -> Iterator[Record]:
        """Those that it knows."""
        for n, id in enumerate(ids):
            if record := self.look_up(id, ids[n : n + self.batch]):
                yield record

    def statuses(self, ids: Sequence[Id]) -> Iterator[Record]:
        """As `look_up_all`, but each need hold only its ids, title, authors and status."""
        return self.look_up_all(ids)

    def _records(self, ids: list[Id]) -> Iterable[Record]:
        """At most `batch` of them. Raises Rejected when one of the ids is malformed."""
        return ()

    def _learn(self, ids: list[Id]) -> None:
        """One malformed id spoils a whole request, so a rejected one is halved."""
        try:
            self._remember(self._records(ids))
        except Rejected:
            for half in (ids[: len(ids) // 2], ids[len(ids) // 2 :]) if len(ids) > 1 else ():
                self._learn(half)
        for id in ids:
            self._known.setdefault(id, None)

    def _remember(self, records: Iterable[Record]) -> list[Record]:
        for record in (found := list(records)):
            for id in record.ids:
                self._known[id] = known.filled_from(record) if (known := self._known.get(id)) else record
        return found

    def _download(
        self, name: str, path: str, is_whole: Callable[[bytes], bool], read: Callable[[bytes], PaperText]
    ) -> PaperText:
        """Raises Refusal, with a sentence that starts with `name`, for a lasting fault."""
        key = self._client.origin + path
        if isinstance(kept := self._cache.get(key), dict):
            return PaperText(tuple(kept["pages"]), tuple(kept["sections"]))
        answer = self._client.get(path, lambda content: len(content) > MAX_BYTES or is_whole(content), 404, 410, 451)
        try:
            if answer.status != 200 or len(answer.content) > MAX_BYTES:
                raise Refusal(TOO_LARGE if answer.status == 200 else f"could not be had (HTTP {answer.status}).")
            text = read(answer.content)
        except Refusal as refusal:
            raise Refusal(f"{name} {refusal}".removesuffix(" Download it again.")) from None
        self._cache.put(key, {"pages": text.pages, "sections": text.sections})
        return text


def object_in(content: bytes) -> dict[str, Any]:
    """A reply's JSON object, which is empty when the reply is anything else."""
    try:
        data = json.loads(content)
    except (ValueError, RecursionError):
        return {}
    return data if isinstance(data, dict) else {}


def at(data: Any, *keys: str) -> Any:
    """The value under some nested keys, or None: services leave out, or make null, whatever they lack."""
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data
