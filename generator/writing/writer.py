"""What every writer does."""

from typing import NamedTuple, Protocol

from generator.stories.article import Article, Assignment


class Remark(NamedTuple):
    text: str
    is_warning: bool = False


class NoTheme(Exception):
    """The papers add up to nothing, and are to run alone."""


class Writer(Protocol):
    def write(self, assignment: Assignment) -> Article:
        """Raises NoTheme only if the assignment `may_part`."""

    def remarks(self) -> list[Remark]:
        """What the build's report should say about the writing so far."""
