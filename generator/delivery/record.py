"""`content/sent/NAME.txt`: what has gone to each of the addresses in one variable. It holds no address.

Each line stands alone, so git can merge two records by keeping the lines of both:

    since 2026-06-29    editions before this one are never sent
    address 2 MARK      the number by which the other lines know an address; "former" once it has been removed
    sent 1,3 ID         these have had a story, or news of a paper
    owed 2 ID           these were listed when the story first went out, and are still waiting

Earlier releases wrote `all ID` and `2 ID`, by place in the list.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from pathlib import Path

from generator.base.errors import BroadsheetError, Problem
from generator.base.files import read_typed_file, write_whole
from generator.delivery.pieces import Piece
from generator.delivery.targets import Target
from generator.stories.front_matter import parse_date


class SentRecord:
    def __init__(self, content: Path, name: str, latest: date) -> None:
        """A new record starts at the `latest` edition."""
        self._path = content / "sent" / f"{name}.txt"
        self._known: dict[str, int] = {}
        self.listed: dict[str, int] = {}
        """The number of each address by its mark, in the order of the list."""
        self._lists: dict[str, dict[str, set[int]]] = {"sent": defaultdict(set), "owed": defaultdict(set)}
        self._places: dict[str, set[int]] = defaultdict(set)
        """From an earlier release, with 0 for all."""
        starts = []
        for number, line in enumerate(read_typed_file(self._path).splitlines() if self._path.exists() else [], 1):
            match line.split():
                case ["since", text] if day := parse_date(text):
                    starts.append(day)
                case ["address" | "former" as kind, reader, mark] if reader.isdecimal():
                    (self.listed if kind == "address" else self._known)[mark] = int(reader)
                case ["sent" | "owed" as kind, readers, *key] if key and re.fullmatch(r"\d+(,\d+)*", readers):
                    self._lists[kind][" ".join(key)].update(map(int, readers.split(",")))
                case [place, *key] if key and (place == "all" or place.isdecimal()):
                    self._places[" ".join(key)].add(0 if place == "all" else int(place))
                case [_, *_]:
                    advice = "Delete the line. After a merge, keep the other lines of both sides."
                    raise BroadsheetError(Problem(self._path, f"is no record of a sent story. {advice}", number))
        self._known |= self.listed
        self.since = min(starts, default=latest)

    def enrol(self, targets: Sequence[Target]) -> None:
        """Take these as the list. A new password changes an account's marks, but not the hints that they start with."""
        marks = [target.mark for target in targets]
        unchanged = {target.account for target in targets if target.mark in self._known}
        strangers = [target.mark for target in targets if target.account not in unchanged]
        missing = [mark for mark in self.listed if mark not in marks]
        if [mark[0] for mark in strangers] == [mark[0] for mark in missing]:
            forebears = {new: [old] for new, old in zip(strangers, missing, strict=True)}
        else:
            # In doubt, an address has had whatever any that it could be has had, so that nothing comes twice.
            forebears = {new: [old for old in missing if old[0] == new[0]] for new in strangers}
        for mark in marks:
            reader = self._known.setdefault(mark, max(self._known.values(), default=0) + 1)
            if earlier := {self._known[old] for old in forebears.get(mark, ())}:
                for readers in (readers for lists in self._lists.values() for readers in lists.values()):
                    readers.update([reader] if readers & earlier else [])
        for old in {old for olds in forebears.values() for old in olds}:
            del self._known[old]
        self.listed = {mark: self._known[mark] for mark in marks}
        self._convert(targets)

    def _convert(self, targets: Sequence[Target]) -> None:
        """If the list has grown too short for its places, they say nothing now, and nothing is risked twice."""
        shrunk = max(map(max, self._places.values()), default=0) > max(target.place for target in targets)
        for key, places in self._places.items():
            had = {self.listed[target.mark] for target in targets if shrunk or places & {0, target.place}}
            self._lists["sent"][key] |= had
            self._lists["owed"][key] |= set(self.listed.values())
        self._places.clear()

    def has(self, reader: int, key: str) -> bool:
        return reader in self._lists["sent"].get(key, ())

    def owes(self, reader: int, story_id: str) -> bool:
        """An address that joins is not owed what went out before."""
        if not (self._lists["sent"].get(story_id) or self._places.get(story_id)):
            return True
        return reader in self._lists["owed"].get(story_id, ()) and not self.has(reader, story_id)

    def add(self, reader: int, pieces: Iterable[Piece]) -> None:
        for piece in pieces:
            if not (self._lists["sent"][piece.id] or piece.id in piece.news):
                self._lists["owed"][piece.id] |= set(self.listed.values())
            for key in (piece.id, *piece.news):
                self._lists["sent"][key].add(reader)

    def save(self) -> None:
        """Whole or not at all."""
        lines = [f"since {self.since}", *(f"address {reader} {mark}" for mark, reader in self.listed.items())]
        lines += [f"former {reader} {mark}" for mark, reader in self._known.items() if mark not in self.listed]
        known = set(self._known.values())
        for key, sent in self._lists["sent"].items():
            lists = {"sent": sent & known or sent, "owed": (self._lists["owed"][key] - sent) & known}
            lines += [f"{kind} {','.join(map(str, sorted(who)))} {key}" for kind, who in lists.items() if who]
        self._path.parent.mkdir(exist_ok=True)
        write_whole(self._path, "".join(f"{line}\n" for line in lines).encode())
