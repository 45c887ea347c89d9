"""Count the false sentences that a model's second reading catches, and the true ones that it refuses.

    python benchmarks/second_reading.py [--at-once] [NEWSPAPER]

It asks the `model` of NEWSPAPER's broadsheet.yaml, one request a story, exactly as the model writer does. No rule check
comes first. The exit status is 1 when under 95% are caught or over 3% refused.
"""

import argparse
import json
import re
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from generator.base.errors import BroadsheetError
from generator.base.settings import read_settings
from generator.llm.connect import connect
from generator.llm.failures import ServerFailure
from generator.llm.second_reading import PURPOSE, SCHEMA, SecondReading, Statement
from generator.scans.paper import Scan
from generator.scans.read import parse_scan
from generator.stories.article import Assignment
from generator.stories.keys import assign_keys
from generator.writing.model.extract import extract, shown
from generator.writing.model.prompt import READING_RULES

LINE = re.compile(r"(## )?(.+?)(?: \[(.+)\])?(?: \{(.+)\})?")
FIELDS = {"k": "key_findings", "c": "claims.", "f": "red_flags."}


class Batch(NamedTuple):
    reading: SecondReading
    kinds: dict[Statement, str]
    """How each statement is false. Empty for a true one."""


def scan_of(paper: dict[str, Any]) -> Scan:
    scan = {
        "paper": {name: paper[name] for name in ("title", "authors", "year")},
        "key_findings": paper["findings"],
        "claims": [dict(zip(("claim", "supported", "evidence"), claim, strict=True)) for claim in paper["claims"]],
        "red_flags": [{"flag": flag, "detail": detail} for flag, detail in paper["flags"]],
    }
    return parse_scan(Path("scan.json"), json.dumps(scan).encode())


def batch_of(story: dict[str, Any]) -> Batch:
    assignment = Assignment(assign_keys(map(scan_of, story["papers"])), "", "")
    keys, kinds = dict(zip("ab", assignment.sources, strict=True)), {}
    for number, paragraph in enumerate(story["story"].strip().split("\n\n")):
        place = ("headline", "standfirst")[number] if number < 2 else f"paragraph {number - 1}"
        for heading, text, cited, kind in (
            line.groups("") for line in map(LINE.fullmatch, paragraph.split("\n")) if line
        ):
            cites = tuple(f"{keys[cite[0]]} {FIELDS[cite[2]]}{cite[3:]}" for cite in cited.split(", ") if cite)
            kinds[Statement("subheading" if heading else place, text, cites)] = kind
    return Batch(SecondReading(READING_RULES, shown(assignment, extract(assignment)), list(kinds)), kinds)


def batches() -> list[Batch]:
    return list(map(batch_of, yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("newspaper", nargs="?", type=Path, default=Path())
    parser.add_argument("--at-once", action="store_true", help="send every request without waiting for the last")
    arguments = parser.parse_args()
    settings = read_settings(arguments.newspaper)
    if not (model := settings.model):
        parser.error(f"{arguments.newspaper / 'broadsheet.yaml'} names no model")

    def read(batch: Batch) -> dict[Statement, str]:
        """With no verdict nothing is published, so the true sentences are refused with the false."""
        try:
            return batch.reading.objections(
                connect(settings, model).ask(batch.reading.messages, SCHEMA, purpose=PURPOSE)
            )
        except ServerFailure as failure:
            print(f"A whole story is refused: {failure}")
            return dict.fromkeys(batch.kinds, "no verdict")

    stories, tried, failed = batches(), Counter[str](), Counter[str]()
    with ThreadPoolExecutor(len(stories) if arguments.at_once else 1) as pool:
        for batch, objections in zip(stories, pool.map(read, stories), strict=True):
            tried.update(batch.kinds.values())
            failed.update(batch.kinds[statement] for statement in objections)
            for statement, kind in batch.kinds.items():
                if kind and statement not in objections:
                    print(f"Missed ({kind}): {statement.text}")
                elif not kind and statement in objections:
                    print(f"Refused: {statement.text} ({objections[statement]})")
    true, refused = tried.pop(""), failed.pop("", 0)
    print(*(f"{kind}: {failed[kind]} of {count}" for kind, count in tried.most_common()), sep="\n")
    print(f"Caught {failed.total()} of {tried.total()} false sentences, and refused {refused} of {true} true ones.")
    return int(failed.total() < 0.95 * tried.total() or refused > 0.03 * true)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except BroadsheetError as error:
        sys.exit("\n".join(map(str, error.problems)))
