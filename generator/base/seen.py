"""What has been read from files and folders, for a command that is told of every change and so need not look."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, TypeVar, cast

Result = TypeVar("Result")


class Seen:
    def __init__(self) -> None:
        self._each: dict[str, dict[Path, Any]] = defaultdict(dict)
        self._whole: dict[tuple[Path, ...], Any] = {}

    def each(self, kind: str, paths: Sequence[Path], read: Callable[[list[Path]], Iterable[Result]]) -> list[Result]:
        """`read` is given the paths that have not been seen, and gives a result for each."""
        results = self._each[kind]
        if unseen := [path for path in paths if path not in results]:
            results.update(zip(unseen, read(unseen), strict=True))
        return list(map(results.__getitem__, paths))

    def whole(self, paths: tuple[Path, ...], read: Callable[[], Result]) -> Result:
        if paths not in self._whole:
            self._whole = {paths: read()}
        return cast(Result, self._whole[paths])

    def forget(self, changed: Iterable[Path]) -> None:
        """What was read from these paths, from under them, and from the folders that hold them."""
        places = {path.parts for path in changed}
        above, depths = {place[:end] for place in places for end in range(len(place))}, set(map(len, places))

        def is_stale(path: Path) -> bool:
            return (parts := path.parts) in above or not places.isdisjoint([parts[:depth] for depth in depths])

        for results in self._each.values():
            for path in list(filter(is_stale, results)):
                del results[path]
        self._whole = {paths: result for paths, result in self._whole.items() if not any(map(is_stale, paths))}
