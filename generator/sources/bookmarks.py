"""How far `fetch` has got with the services. It is kept in `content/`, so that losing the cache loses no paper."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from generator.base.files import read_typed_file, write_whole
from generator.base.yamlfile import Document, quote_scalar

FILE_NAME = "fetched.yaml"

_KEPT = timedelta(days=45)


class Bookmarks:
    """A time for each key. Raises BroadsheetError for a file that cannot be read."""

    def __init__(self, content: Path) -> None:
        self._path = content / FILE_NAME
        self._times: dict[str, datetime] = {}
        document = Document(self._path, read_typed_file(self._path) if self._path.exists() else "")
        for key, node in document.mapping(document.root, "this file").items():
            try:
                moment = datetime.fromisoformat(document.text(node, key))
                self._times[key] = moment if moment.tzinfo else moment.replace(tzinfo=UTC)
            except ValueError:
                document.complain(node, f"{key} must be a time, such as 2026-06-29T06:00:00Z. Or delete the line.")
        document.finish()

    def get(self, key: str) -> datetime | None:
        return self._times.get(key)

    def set(self, key: str, moment: datetime) -> None:
        """What is noted of one paper, under a key with its id, is forgotten in the end."""
        self._times[key] = moment
        lines = [
            f"{quote_scalar(key)}: {time.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}\n"
            for key, time in sorted(self._times.items())
            if key.replace(" ", "").isalpha() or moment - time < _KEPT
        ]
        self._path.parent.mkdir(exist_ok=True)
        write_whole(self._path, "".join(["# How far broadsheet fetch has got. Commit this file.\n", *lines]).encode())
