"""Regenerate the word counts that tell a rare term from a common one.

    python benchmarks/count_words.py PAPERS.jsonl

Each line of PAPERS.jsonl is an object with a "title" and an "abstract". Run it again after changing the stop words
or the stemming. docs/choosing.md names the papers behind the shipped counts.
"""

import json
import sys
from collections import Counter, defaultdict
from pathlib import Path

from generator.language.terms import terms_of
from generator.planning.data_files import WORD_COUNTS

# Rarer terms weigh almost the same as unseen ones, and would make the file ten times the size.
MIN_PAPERS = 4
HEADER = """\
# Written by benchmarks/count_words.py. First the number of papers counted. Then, on each line: how many papers use
# a term, how many of them use it more than once, and the terms with those counts in alphabetical order.
"""


def main(source: Path) -> None:
    papers = [json.loads(line) for line in source.read_text(encoding="utf-8").split("\n") if line]
    using: Counter[str] = Counter()
    repeating: Counter[str] = Counter()
    for paper in papers:
        counts = Counter(terms_of(f"{paper['title']}. {paper['abstract']}"))
        using.update(counts.keys())
        repeating.update(term for term, count in counts.items() if count > 1)
    rows = defaultdict(list)
    for term, count in sorted(using.items()):
        if count >= MIN_PAPERS:
            rows[count, repeating[term]].append(term)
    lines = [",".join([*map(str, counts), *terms]) for counts, terms in sorted(rows.items())]
    WORD_COUNTS.write_bytes((HEADER + "\n".join([str(len(papers)), *lines, ""])).encode())


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1]).exists():
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
