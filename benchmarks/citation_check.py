"""Corrupt true sentences, and count how many of the results the citation check catches.

    python benchmarks/citation_check.py [--seed N] [--misses] [FOLDER_OF_STORIES ...]

The true sentences come from the sample scans: the scans' own, the built-in writer's, and the model-written drafts that
the tests keep. Stories under each FOLDER are added, and ../shared/example when it is there. docs/measurements.md has
the results. The exit status is 1 when a true sentence is refused or under 95% of the corruptions are caught.
"""

import argparse
import json
import random
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from datetime import date
from pathlib import Path
from typing import NamedTuple

from generator.language.sentences import split_sentences
from generator.planning.plan import plan_edition
from generator.scans.fields import Citation, resolves
from generator.scans.paper import Scan
from generator.scans.read import read_scan
from generator.stories.article import Assignment, Sentence
from generator.stories.cited import cited_sentences
from generator.stories.keys import assign_keys
from generator.stories.read import read_cited, read_story
from generator.writing.builtin.writer import BuiltInWriter
from generator.writing.citation_check import CitationCheck

REPOSITORY = Path(__file__).parent.parent
SAMPLES, DRAFTS = REPOSITORY / "scans", REPOSITORY / "tests" / "fixtures" / "drafts"
EXAMPLE = REPOSITORY.parent / "shared" / "example"
TARGET = 0.95

# The corruptions use patterns of their own, so that they do not inherit the check's blind spots.
NUMBER = re.compile(r"(?<![\w.,-])\d+(?:[.,]\d+)*")
NUMBER_WORDS = ("three", "four", "five", "six", "seven", "eight", "nine", "ten")
STRANGERS = ("Okafor", "Lindqvist", "Smith", "Nakamura", "Young", "García")
INVENTIONS = ("a wake-up call", "deeply worrying", "we were surprised by the size of the effect", "not fit for use")

Sources = Mapping[str, Scan]


class Piece(NamedTuple):
    origin: str
    sources: Sources
    sentences: list[Sentence]


def pieces(folders: list[Path]) -> Iterator[Piece]:
    papers = [read_scan(path).paper for path in sorted(SAMPLES.glob("*/scan.json"))]
    plan = plan_edition(papers, None, stories=None, briefs=None)
    for group in plan.pieces:
        sources = assign_keys(group.scans)
        yield Piece("scans", sources, [s for key, scan in sources.items() for s in own_sentences(key, scan)])
        article = BuiltInWriter().write(Assignment(sources, group.topic, group.section))
        yield Piece("built-in writer", sources, [s for s in article.sentences() if s.citations])
    for path in sorted(DRAFTS.rglob("*.json")):
        draft = json.loads(path.read_bytes())
        sources = assign_keys(
            read_scan(SAMPLES / name / "scan.json") for name in draft["scans"] + draft.get("earlier", [])
        )
        yield Piece("model drafts", sources, list(drafted(draft["reply"])))
    for path in (path for folder in folders for path in sorted(folder.rglob("story.md"))):
        story = read_story(path.parent, "published", date.fromisoformat(path.parent.parent.name))
        yield Piece("story files", read_cited(story), [sentence for _, sentence in cited_sentences(story)])


def drafted(reply: object) -> Iterator[Sentence]:
    """Every sentence of a reply, whatever the parts that its prompt asked for."""
    if isinstance(reply, dict) and "cite" in reply:
        yield Sentence(reply["text"], tuple(Citation(*citation.split()) for citation in reply["cite"]))
    elif isinstance(reply, dict | list):
        for part in reply.values() if isinstance(reply, dict) else reply:
            yield from drafted(part)


def own_sentences(key: str, scan: Scan) -> Iterator[Sentence]:
    fields = [
        ("key_findings", scan.paper.findings),
        *((claim.path, f"{claim.text} {claim.evidence}") for claim in scan.claims),
        *((flag.path, flag.detail) for flag in scan.red_flags),
    ]
    return (Sentence(text, (Citation(key, path),)) for path, whole in fields for text in split_sentences(whole))


def replaced(sentence: Sentence, match: re.Match[str], text: str) -> Sentence:
    return sentence._replace(text=sentence.text[: match.start()] + text + sentence.text[match.end() :])


def changed_digit(sentence: Sentence, sources: Sources, chance: random.Random) -> Sentence | None:
    if not (numbers := list(NUMBER.finditer(sentence.text))):
        return None
    number = chance.choice(numbers)
    place = chance.choice([n for n, character in enumerate(number[0]) if character.isdigit()])
    digit = chance.choice([digit for digit in "123456789" if digit != number[0][place]])
    return replaced(sentence, number, number[0][:place] + digit + number[0][place + 1 :])


def borrowed_figure(sentence: Sentence, sources: Sources, chance: random.Random) -> Sentence | None:
    """A figure from the story's other fields, which is how a model usually gets one wrong."""
    numbers, cited = list(NUMBER.finditer(sentence.text)), set(sentence.citations)
    told = [s for key, scan in sources.items() for s in own_sentences(key, scan) if s.citations[0] not in cited]
    pool = {number for s in told for number in NUMBER.findall(s.text)} - {number[0] for number in numbers}
    return replaced(sentence, chance.choice(numbers), chance.choice(sorted(pool))) if numbers and pool else None


def changed_number_word(sentence: Sentence, sources: Sources, chance: random.Random) -> Sentence | None:
    if not (words := list(re.finditer(rf"\b(?:{'|'.join(NUMBER_WORDS)})\b", sentence.text))):
        return None
    word = chance.choice(words)
    return replaced(sentence, word, chance.choice([other for other in NUMBER_WORDS if other != word[0]]))


def swapped_author(sentence: Sentence, sources: Sources, chance: random.Random) -> Sentence | None:
    """For the first author of another of the story's papers, or for a stranger."""
    leads = [scan.paper.authors[0] for scan in sources.values() if scan.paper.authors]
    named = [
        (m, a) for a in leads if (m := re.search(rf"\b(?:{re.escape(a.name)}|{re.escape(a.surname)})\b", sentence.text))
    ]
    if not named:
        return None
    match, author = chance.choice(named)
    others = [a.name if match[0] == author.name else a.surname for a in leads if a.surname != author.surname]
    return replaced(sentence, match, chance.choice([*others, chance.choice(STRANGERS)]))


def wrong_paper(sentence: Sentence, sources: Sources, chance: random.Random) -> Sentence | None:
    """The same fields of a paper that the sentence does not cite."""
    cited = sorted({citation.key for citation in sentence.citations})
    if not (others := [key for key in sources if key not in cited]):
        return None
    right, wrong = chance.choice(cited), chance.choice(others)
    moved = (
        Citation(wrong, path if resolves(sources[wrong], path) else "key_findings")
        if key == right
        else Citation(key, path)
        for key, path in sentence.citations
    )
    return sentence._replace(citations=tuple(moved))


def invented_quotation(sentence: Sentence, sources: Sources, chance: random.Random) -> Sentence | None:
    """One word changed inside a real quotation, or a whole one made up."""
    if quoted := re.search(r"(?<=“)[^”]*?\b([a-z]{4,})\b(?=[^“]*”)", sentence.text):
        return replaced(sentence, quoted, quoted[0].removesuffix(quoted[1]) + "alarming")
    marks = chance.choice(["“”", '""', "‘’", "''"])
    words = f"{marks[0]}{chance.choice(INVENTIONS)}{marks[1]}"
    return sentence._replace(text=f"{sentence.text.rstrip('.')}, which the authors call {words}.")


def reversed_meaning(sentence: Sentence, sources: Sources, chance: random.Random) -> Sentence | None:
    verb = re.search(r"\b(is|are|was|were|does|do|did|can)( not)?\b", sentence.text)
    return replaced(sentence, verb, verb[1] if verb[2] else f"{verb[1]} not") if verb else None


def exchanged_figures(sentence: Sentence, sources: Sources, chance: random.Random) -> Sentence | None:
    shares = list(re.finditer(r"[\d.]+%", sentence.text))
    if len(shares) < 2 or shares[0][0] == shares[-1][0]:
        return None
    return replaced(replaced(sentence, shares[-1], shares[0][0]), shares[0], shares[-1][0])


Corruption = Callable[[Sentence, Sources, random.Random], Sentence | None]
IN_REACH: dict[str, Corruption] = {
    "A changed digit": changed_digit,
    "A figure from another field": borrowed_figure,
    "A changed number word": changed_number_word,
    "A swapped author": swapped_author,
    "A citation to the wrong paper": wrong_paper,
    "An invented quotation": invented_quotation,
}
BEYOND_ITS_AIM: dict[str, Corruption] = {
    "A reversed meaning": reversed_meaning,
    "Two figures exchanged": exchanged_figures,
}


class Results:
    def __init__(self, folders: list[Path], seed: int) -> None:
        self.true: Counter[str] = Counter()
        self.tried: Counter[tuple[str, str]] = Counter()
        self.caught: Counter[tuple[str, str]] = Counter()
        self.false_alarms: list[str] = []
        self.misses: list[str] = []
        chance = random.Random(seed)
        for origin, sources, sentences in pieces(folders):
            check = CitationCheck(sources)
            for sentence in sentences:
                self.true[origin] += 1
                self.false_alarms += [f"{origin}: {shown(sentence)}: {fault}" for fault in check.faults(sentence)]
                for kind, corrupt in (IN_REACH | BEYOND_ITS_AIM).items():
                    if corrupted := corrupt(sentence, sources, chance):
                        self.tried[kind, origin] += 1
                        if check.faults(corrupted):
                            self.caught[kind, origin] += 1
                        elif kind in IN_REACH:
                            self.misses.append(f"{kind} ({origin}): {shown(corrupted)}")

    def tally(self, kinds: list[str], origins: list[str]) -> tuple[int, int]:
        cells = [(kind, origin) for kind in kinds for origin in origins]
        return sum(self.caught[cell] for cell in cells), sum(self.tried[cell] for cell in cells)

    @property
    def share_caught(self) -> float:
        caught, tried = self.tally(list(IN_REACH), list(self.true))
        return caught / tried


def shown(sentence: Sentence) -> str:
    return " ".join([sentence.text, *map(str, sentence.citations)])


def table(results: Results) -> Iterator[str]:
    origins = list(results.true)
    yield f"| Corruption | {' | '.join(origins)} | all |"
    yield "|---" * (len(origins) + 2) + "|"
    rows = {kind: [kind] for kind in IN_REACH} | {"All of these": list(IN_REACH)} | {k: [k] for k in BEYOND_ITS_AIM}
    for name, kinds in rows.items():
        tallies = [results.tally(kinds, column) for column in (*([origin] for origin in origins), origins)]
        caught, tried = tallies[-1]
        yield f"| {name} | {' | '.join(f'{a:,} of {b:,}' for a, b in tallies)} ({caught / max(1, tried):.1%}) |"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="*", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--misses", action="store_true", help="list the corruptions that pass")
    arguments = parser.parse_args()
    results = Results([*arguments.folders, *([EXAMPLE] if EXAMPLE.is_dir() else [])], arguments.seed)
    origins = ", ".join(f"{count} from {origin}" for origin, count in results.true.items())
    print(f"{results.true.total():,} true sentences ({origins}): {len(results.false_alarms)} false alarms")
    print(*results.false_alarms, *table(results), *(results.misses if arguments.misses else []), sep="\n")
    return int(bool(results.false_alarms) or results.share_caught < TARGET)


if __name__ == "__main__":
    sys.exit(main())
