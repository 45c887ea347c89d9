"""Papers' text and unfinished work, kept in the user's cache folder so that none of it reaches a repository."""

import json
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from generator.base.files import write_whole

KEPT_DAYS = 30


def cache_folder() -> Path:
    return user_cache_path("broadsheet", appauthor=False)


class Cache:
    def __init__(self) -> None:
        self.folder = cache_folder()
        self.folder.mkdir(parents=True, exist_ok=True)
        for path in self.folder.glob("*.json"):
            with suppress(FileNotFoundError):
                if time.time() - path.stat().st_mtime > KEPT_DAYS * 86_400:
                    path.unlink()

    def get(self, key: str) -> Any:
        try:
            return json.loads(self._path(key).read_bytes())
        except (FileNotFoundError, ValueError):
            return None

    def put(self, key: str, value: Any) -> None:
        write_whole(self._path(key), json.dumps(value).encode())

    def forget(self, key: str) -> None:
        self._path(key).unlink(missing_ok=True)

    def _path(self, key: str) -> Path:
        return self.folder / f"{sha256(key.encode()).hexdigest()}.json"
