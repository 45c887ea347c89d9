"""Regenerate the mean vector that shows a small day how alike unrelated papers in computing are.

    python benchmarks/average_paper.py COMPUTING.jsonl

Each line is an object with a "title" and an "abstract". Run this again after changing the embedding.
docs/architecture.md names the papers behind the shipped vector.
"""

import json
import sys
from pathlib import Path

import numpy as np

from generator.meaning.measure import Measure, Subject
from generator.meaning.vectors import AVERAGE_PAPER


def main(source: Path) -> None:
    papers = map(json.loads, source.read_bytes().splitlines())
    vectors = Measure().vectors([Subject(paper["title"], paper["abstract"]) for paper in papers])
    header = f"Written by benchmarks/average_paper.py. The mean embedding of {len(vectors):,} abstracts."
    np.savetxt(AVERAGE_PAPER, vectors.mean(axis=0).reshape(-1, 12), "%.4f", header=header)


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1]).exists():
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
