"""The two sentences that explain each listed topic."""

from functools import cache
from pathlib import Path

from generator.language.word_lists import data_lines

STANDING_TEXT = Path(__file__).parent / "data" / "standing-text.txt"


@cache
def standing_texts() -> dict[str, str]:
    """By the topic's name."""
    return dict(line.split(": ", 1) for line in data_lines(STANDING_TEXT))
