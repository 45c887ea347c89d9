"""Lists that continue at `page/2/`."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

Item = TypeVar("Item")


class Pager(NamedTuple):
    first: str
    """The path of the list's first page."""
    number: int
    total: int

    def path_of(self, number: int) -> str:
        return f"{self.first}page/{number}/" if number > 1 else self.first

    @property
    def path(self) -> str:
        return self.path_of(self.number)

    @property
    def nearby(self) -> list[int]:
        """The page numbers worth a link: the ends, and those around this one."""
        wanted = {1, self.number - 1, self.number, self.number + 1, self.total}
        return sorted(number for number in wanted if 1 <= number <= self.total)


def paginate(first: str, items: Sequence[Item], size: int) -> Iterator[tuple[Pager, Sequence[Item]]]:
    """An empty list still has its first page."""
    starts = range(0, len(items) or 1, size)
    for number, start in enumerate(starts, 1):
        yield Pager(first, number, len(starts)), items[start : start + size]
