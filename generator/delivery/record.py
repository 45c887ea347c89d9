"""`content/sent/NAME.txt`: the stories that have gone to the addresses in one variable. It holds no address.

Each line stands alone, so git can merge two records by keeping the lines of both:

    since 2026-06-29    editions before this one are never sent
    all ID              every address has this story, and one that is added later is not sent it
    2 ID                the second address has it, and another is still waiting
"""

from datetime import date
from pathlib import Path

from generator.base.errors import BroadsheetError, Problem
from generator.base.files import write_whole
from generator.base.yamlfile import read_typed_file
from generator.stories.front_matter import parse_date


class SentRecord:
    def __init__(self, content: Path, name: str, latest: date) -> None:
        """A new record starts at the `latest` edition."""
        self._path = content / "sent" / f"{name}.txt"
        self._holders: dict[str, set[str]] = {}
        starts = []
        for number, line in enumerate(read_typed_file(self._path).splitlines() if self._path.exists() else [], 1):
            match line.strip().split(maxsplit=1):
                case ["since", text] if day := parse_date(text):
                    starts.append(day)
                case [holder, story_id] if holder == "all" or holder.isdecimal():
                    self._holders.setdefault(story_id, set()).add(holder)
                case [_, *_]:
                    advice = "Delete the line. After a merge, keep the other lines of both sides."
                    raise BroadsheetError(Problem(self._path, f"is no record of a sent story. {advice}", number))
        self.since = min(starts, default=latest)

    def has(self, place: int, story_id: str) -> bool:
        return not self._holders.get(story_id, set()).isdisjoint({"all", str(place)})

    def add(self, place: int, story_ids: tuple[str, ...]) -> None:
        for story_id in story_ids:
            self._holders.setdefault(story_id, set()).add(str(place))

    def save(self, places: int) -> None:
        """Whole or not at all."""
        everyone, lines = {str(place + 1) for place in range(places)}, [f"since {self.since}"]
        for story_id, holders in self._holders.items():
            is_done = "all" in holders or holders >= everyone
            lines += [f"{holder} {story_id}" for holder in (["all"] if is_done else sorted(holders))]
        self._path.parent.mkdir(exist_ok=True)
        write_whole(self._path, "".join(f"{line}\n" for line in lines).encode())
