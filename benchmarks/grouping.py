"""Measure the grouping against days whose true groups are known, at and around the default threshold.

    python benchmarks/grouping.py DAYS.jsonl

Each line of DAYS.jsonl is an object with a "day", a "title", an "abstract" and a "group", which is null for a paper
that belongs in no story. Days named SOURCE-1, SOURCE-2 and so on are also dealt again into new days of other sizes,
and pooled into one day a source, to show whether a figure rests on one lucky deal.
docs/measurements.md has the results.
"""

import json
import random
import sys
import tempfile
from collections import defaultdict
from itertools import combinations
from pathlib import Path

from generator.planning.grouping import THRESHOLD, find_clusters
from generator.planning.profile import Profile, profile_of
from generator.scans.read import read_scan

Day = dict[Profile, str | None]


def read_days(source: Path) -> dict[str, Day]:
    days: dict[str, Day] = defaultdict(dict)
    with source.open(encoding="utf-8") as lines, tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "scan.json"
        for row in map(json.loads, lines):
            path.write_text(json.dumps({"paper": {"title": row["title"]}, "key_findings": row["abstract"]}))
            days[row["day"]][profile_of(read_scan(path))] = row["group"]
    return days


def deal_again(days: dict[str, Day], count: int, fewest: int, most: int) -> list[Day]:
    """Each new day has some whole groups from one source, and one paper from each of as many other groups."""
    sources: dict[str, dict[str, list[Profile]]] = defaultdict(lambda: defaultdict(list))
    for name, day in days.items():
        for profile, group in day.items():
            if group:
                sources[name.rpartition("-")[0]][group].append(profile)
    pick, dealt = random.Random(0), []
    for _ in range(count):
        groups = list(pick.choice(list(sources.values())).items())
        pick.shuffle(groups)
        whole = min(pick.randint(fewest, most), len(groups) // 2)
        deal: Day = {pick.choice(papers): None for _, papers in groups[whole : 2 * whole]}
        for name, papers in groups[:whole]:
            deal |= dict.fromkeys(pick.sample(papers, min(len(papers), 5)), name)
        dealt.append(deal)
    return dealt


def score(days: list[Day], threshold: float) -> str:
    """Pairwise precision and recall, and the share of unrelated papers left alone."""
    right = made = wanted = unrelated = alone = 0
    for day in days:
        true_pairs = {frozenset(pair) for pair in combinations(day, 2) if day[pair[0]] and day[pair[0]] == day[pair[1]]}
        groups = [cluster.profiles for cluster in find_clusters(list(day), threshold)]
        pairs = {frozenset(pair) for group in groups for pair in combinations(group, 2)}
        right, made, wanted = right + len(pairs & true_pairs), made + len(pairs), wanted + len(true_pairs)
        unrelated += sum(group is None for group in day.values())
        alone += sum(len(group) == 1 and day[group[0]] is None for group in groups)
    return f"{right / max(made, 1):.2f} / {right / max(wanted, 1):.2f} / {alone / max(unrelated, 1):.0%}"


def main(source: Path) -> None:
    days = read_days(source)
    pooled: dict[str, Day] = defaultdict(dict)
    for name, day in days.items():
        pooled[name.rpartition("-")[0]] |= day
    columns = [list(days.values()), deal_again(days, 60, 4, 10), deal_again(days, 100, 1, 2), list(pooled.values())]
    print("| Threshold | The days | Dealt again | Dealt into small days | Pooled |\n|---|---|---|---|---|")
    for step in range(-2, 3):
        threshold = THRESHOLD + 0.005 * step
        cells = [f"{threshold:.3f}{'' if step else ' (default)'}", *(score(column, threshold) for column in columns)]
        print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1]).exists():
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
