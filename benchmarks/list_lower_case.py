"""Rewrite the built-in writer's list of words that are not names.

    python benchmarks/list_lower_case.py ABSTRACTS.jsonl

Each line of the input is a JSON object with an "abstract".
"""

import json
import re
import sys
import textwrap
from collections import Counter
from pathlib import Path

TARGET = Path(__file__).parent.parent / "generator/language/data/lower-case.txt"
HEADER = """\
# Written by benchmarks/list_lower_case.py: words that {papers:,} arXiv abstracts write in lower case, in mid-sentence,
# at least {least} times and in at least {share:.0%} of their uses.
[lower case]
"""
LEAST, SHARE = 3, 0.8
# Words next to another capital are left out: "Large" in "Large Language Models" says nothing of "large".
MID_SENTENCE = re.compile(r"(?<=[a-z,] )(?:[a-z]+\b|[A-Z][a-z]+\b(?![ -][A-Z]))")


def main(abstracts: Path) -> None:
    lines = abstracts.read_text(encoding="utf-8").splitlines()
    uses = Counter(word for line in lines for word in MID_SENTENCE.findall(json.loads(line)["abstract"]))
    words = sorted(
        word
        for word, count in uses.items()
        if word.islower() and len(word) > 1 and count >= max(LEAST, SHARE * (count + uses[word.capitalize()]))
    )
    header = HEADER.format(papers=len(lines), least=LEAST, share=SHARE)
    TARGET.write_text(header + textwrap.fill(" ".join(words), 120) + "\n", encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1]).exists():
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
