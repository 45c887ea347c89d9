"""Write full-size scans for the speed benchmark: python benchmarks/make_corpus.py COUNT FOLDER

Each is a sample's audit under a made-up title, findings, authors and references, so it is fit only for timing. A scan
depends on its number alone: a larger corpus holds every smaller one, and their texts are embedded once.
"""

import json
import random
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from generator.topics.standing import standing_texts

REFERENCES = 10
# Any corpus holds this many, and so holds what its papers cite.
SMALLEST = 2_000

_TITLES = (
    "Rethinking {} with {} and {}",
    "On {} for {} under {}",
    "{}: What {} Shows about {}",
    "How {} Meets {} in {}",
)
_SYLLABLES = [onset + rhyme for onset in "bdfghklmnprstvz" for rhyme in ("a", "en", "i", "or", "u", "al")]
_TOPICS = sorted(standing_texts().items())
_SAMPLES = [json.loads(path.read_bytes()) for path in sorted(Path(__file__).parents[1].glob("scans/*/scan.json"))]
_CLAIMS = [claim for sample in _SAMPLES for claim in sample["claims"]]


def _name(pick: random.Random) -> str:
    return "".join(pick.sample(_SYLLABLES, 3)).title()


@cache
def _subject(number: int) -> tuple[str, str]:
    """A title, and what it is about. Papers with near numbers often share a topic, as a day's papers do."""
    pick = random.Random(f"subject {number}")
    topics = [random.Random(number // 40 * 20 + pick.randrange(20)).choice(_TOPICS), *pick.sample(_TOPICS, 2)]
    return f"{_name(pick)}: {pick.choice(_TITLES).format(*(name.title() for name, _ in topics))}", topics[0][1]


def scan(number: int) -> dict[str, Any]:
    pick, (title, about) = random.Random(number), _subject(number)
    claims, cited = pick.sample(_CLAIMS, 4), pick.sample(range(max(number, SMALLEST)), REFERENCES)
    authors = [f"{_name(pick)} {_name(pick)}" for _ in range(pick.randint(1, 8))]
    arxiv_id = f"26{number % 6 + 1:02}.{50_000 + number // 6}"
    audit = {key: value for key, value in pick.choice(_SAMPLES).items() if key != "topic"}
    return audit | {
        "paper": {"title": title, "authors": authors, "year": 2026, "venue": "arXiv", "arxiv_id": arxiv_id},
        "key_findings": f"{about} {claims[0]['claim']} {claims[0]['evidence']}",
        "claims": claims + audit["claims"][len(claims) :],
        "cited_papers": [
            {"title": _subject(other)[0], "authors": [f"A. {_name(pick)}"], "year": 2026, "relevance": "Earlier work."}
            for other in cited
        ],
    }


def write_scans(numbers: Iterable[int], folder: Path) -> None:
    for number in numbers:
        (folder / f"paper-{number}").mkdir(parents=True, exist_ok=True)
        text = json.dumps(scan(number), indent=2, ensure_ascii=False)
        (folder / f"paper-{number}" / "scan.json").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 3 or not sys.argv[1].isdecimal():
        sys.exit(__doc__)
    write_scans(range(int(sys.argv[1])), Path(sys.argv[2]))
