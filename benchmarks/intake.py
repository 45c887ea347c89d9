"""What a paper costs in CPU time apart from the network and the model, and whether altered quotations are caught.

    python benchmarks/intake.py FOLDER-OF-PDFS

Exits with 1 if a paper takes a second or more, or if an altered quotation is accepted.
"""

import json
import random
import re
import sys
import time
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.auditing.audit import MOST_QUOTED_WORDS
from generator.auditing.auditors import Chat
from generator.auditing.prompt import messages_for
from generator.auditing.scan_fields import scan_fields
from generator.auditing.shelf import Shelf
from generator.language.figures import figures_in
from generator.language.sentences import is_ended, split_sentences
from generator.sources.abstracts import abstract_in
from generator.sources.lookup import FoundPaper
from generator.sources.pdf import open_pdf
from generator.sources.text import PaperText
from generator.sources.title_page import read_title_page

ALTERED = 1_000
FIGURE = re.compile(r"\d+(?:\.\d+)?")


def quotations(text: PaperText) -> list[str]:
    """Sentences with a figure, as a model is shown them."""
    sentences = (sentence for page in text.readable for sentence in split_sentences(" ".join(page.split())))
    return [s for s in sentences if 8 <= len(s.split()) <= MOST_QUOTED_WORDS and is_ended(s) and FIGURE.search(s)]


def seconds_for(path: Path, quoted: list[str]) -> float:
    """From the file to the saved scan, with a reply whose six claims and five findings all have figures."""
    claims = [{"claim": quote, "quote": quote, "supported": "weak"} for quote in quoted[-6:]]
    chat = Chat(json.dumps({"key_findings": " ".join(quoted[:5]), "claims": claims}))
    figures_in.cache_clear()
    with TemporaryDirectory() as folder:
        started = time.process_time()
        pdf = open_pdf(path)
        found = FoundPaper(read_title_page(pdf, path.name), pdf.text)
        messages_for("", pdf.text, len(pdf.text.pages))
        fields = scan_fields(found, chat, date(2026, 1, 1)) | {"abstract": abstract_in(pdf.text)}
        Shelf(Path(folder), [], [], []).put(found.record.as_scan() | fields, "", found.fingerprint)
        return time.process_time() - started


def altered(quote: str, others: list[str], chance: random.Random) -> str:
    """With one digit changed, a decimal point moved, or one figure swapped for another of the paper's."""
    figure = chance.choice(list(FIGURE.finditer(quote)))
    old, at = figure[0], chance.choice([at for at, digit in enumerate(figure[0]) if digit != "."])
    changed = f"{old[:at]}{(int(old[at]) + chance.randint(1, 9)) % 10}{old[at + 1 :]}"
    moved = old.replace(".", "") if "." in old else f"{old[:-1]}.{old[-1]}" if len(old) > 1 else f"{old}0"
    new = chance.choice([changed, moved, chance.choice([other for other in others if other != old])])
    return quote[: figure.start()] + new + quote[figure.end() :]


def main(folder: Path) -> int:
    chance, slowest = random.Random(1), 0.0
    pool: list[tuple[str, PaperText, list[str]]] = []
    for path in sorted(folder.glob("*.pdf")):
        text = open_pdf(path).text
        quoted, figures = quotations(text), FIGURE.findall(" ".join(text.pages))
        pool += [(quote, text, figures) for quote in quoted]
        slowest = max(slowest, seconds := seconds_for(path, quoted))
        print(f"{path.name}: {len(text.pages)} pages, {seconds:.2f} s")
    print(f"{sum(quote in text.passages for quote, text, _ in pool):,} of {len(pool):,} true quotations found.")
    trials = [(altered(quote, figures, chance), text) for quote, text, figures in chance.choices(pool, k=ALTERED)]
    accepted = [quote for quote, text in trials if quote in text.passages]
    print(f"{len(accepted):,} of {ALTERED:,} altered quotations accepted.", *accepted, sep="\n")
    return int(slowest >= 1 or bool(accepted))


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
