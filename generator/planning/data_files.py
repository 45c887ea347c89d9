"""Where this stage's data files are. Each describes its format at its top."""

from pathlib import Path

_DATA = Path(__file__).parent / "data"

COMMON_REFERENCES = _DATA / "common-references.txt"
GRAMMAR = _DATA / "grammar.txt"
WORD_COUNTS = _DATA.parents[1] / "meaning" / "data" / "word-counts.txt"
