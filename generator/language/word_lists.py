"""The word lists that ship with the package. Each stage keeps its own in a `data` folder."""

from functools import cache
from pathlib import Path

DATA = Path(__file__).parent / "data"


def data_lines(path: Path) -> list[str]:
    """A data file's lines, without comments and blanks."""
    return [line for line in path.read_text(encoding="utf-8").splitlines() if line and not line.startswith("#")]


@cache
def word_lists(path: Path) -> dict[str, frozenset[str]]:
    """A data file's words, by the [heading] that they stand under."""
    lists = (part.split("]") for part in " ".join(data_lines(path)).split("[")[1:])
    return {heading: frozenset(words.split()) for heading, words in lists}


@cache
def ordinary_words() -> frozenset[str]:
    """Words that papers write in lower case, and so are no names."""
    return word_lists(DATA / "lower-case.txt")["lower case"]
