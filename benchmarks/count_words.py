"""Regenerate the word counts that tell a rare term from a common one.

    python benchmarks/count_words.py COMPUTING.jsonl MEDICINE.jsonl ...

Each file holds one field's papers, and each line an object with a "title" and an "abstract". A term is as common as
it is in the field that uses it most. Run this again after changing the stop words or the stemming. docs/architecture.md
names the papers behind the shipped counts.
"""

import json
import sys
from collections import Counter, defaultdict
from pathlib import Path

from generator.language.terms import terms_of
from generator.meaning.words import WORD_COUNTS

# Rarer terms weigh almost the same as unseen ones, and would make the file ten times the size.
MIN_PAPERS = 6
HEADER = """\
# Written by benchmarks/count_words.py. First a number of papers. Then, on each line: how many of that number use a
# term, how many of them use it more than once, and the terms with those counts in alphabetical order.
"""


def main(sources: list[Path]) -> None:
    fields = [[json.loads(line) for line in source.read_bytes().splitlines()] for source in sources]
    total = max(map(len, fields))
    most: dict[str, tuple[int, int]] = {}
    for papers in fields:
        using: Counter[str] = Counter()
        repeating: Counter[str] = Counter()
        for paper in papers:
            counts = Counter(terms_of(f"{paper['title']}. {paper['abstract']}"))
            using.update(counts.keys())
            repeating.update(term for term, count in counts.items() if count > 1)
        for term, count in using.items():
            if count >= MIN_PAPERS:
                scaled = count * total // len(papers), repeating[term] * total // len(papers)
                most[term] = max(scaled, most.get(term, scaled))
    rows = defaultdict(list)
    for term, scaled in sorted(most.items()):
        rows[scaled].append(term)
    lines = [",".join([*map(str, scaled), *terms]) for scaled, terms in sorted(rows.items())]
    WORD_COUNTS.write_bytes((HEADER + "\n".join([str(total), *lines, ""])).encode())


if __name__ == "__main__":
    if len(sys.argv) < 2 or not all(Path(name).is_file() for name in sys.argv[1:]):
        sys.exit(__doc__)
    main(list(map(Path, sys.argv[1:])))
