"""Measure stories and follow-ups against days whose true groups are known.

    python benchmarks/grouping.py DAYS.jsonl

Each line of DAYS.jsonl is an object with a "day", a "title", an "abstract" and a "group", which is null for a paper
that belongs in no story. The first, third, fifth... days by name are shown apart from the others, so that a change
can be tuned on one half. With HF_HUB_OFFLINE=1 and an empty XDG_CACHE_HOME it measures a build that has no embedding.
"""

import json
import random
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import combinations, product
from pathlib import Path

from generator.meaning.measure import Measure
from generator.planning.covered import Coverage
from generator.planning.follow_ups import find_links
from generator.planning.grouping import find_clusters
from generator.scans.paper import Paper
from generator.scans.read import read_scan
from generator.stories.article import BUILT_IN, Article, Assignment, Sentence
from generator.stories.read import read_story
from generator.stories.story import Story
from generator.stories.write import write_story

Day = dict[Paper, str | None]
MEASURE = Measure()


def read_days(source: Path) -> list[Day]:
    days: dict[str, Day] = defaultdict(dict)
    with source.open(encoding="utf-8") as lines, tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "scan.json"
        for row in map(json.loads, lines):
            path.write_text(json.dumps({"paper": {"title": row["title"]}, "key_findings": row["abstract"]}))
            days[row["day"]][read_scan(path).paper] = row["group"]
    return [days[name] for name in sorted(days)]


@cache
def _any_story() -> Story:
    scan, now = read_scan(min(Path(__file__).parents[1].glob("scans/*/scan.json"))), datetime(2020, 1, 1, tzinfo=UTC)
    with tempfile.TemporaryDirectory() as content:
        written = Assignment({"a": scan}, "", "General"), Article(Sentence("A"), (), BUILT_IN)
        return read_story(write_story(Path(content), *written, 1, now), "published", now.date())


def story_of(papers: Iterable[Paper], earlier: Iterable[Paper], edition: int) -> Story:
    sources, retold = ({paper.slug: paper for paper in some} for some in (papers, earlier))
    return replace(_any_story(), date=_any_story().date + timedelta(edition), sources=sources, earlier=retold)


def in_threes(days: list[Day], deals: int = 10) -> list[Day]:
    """Each day dealt into days of three papers, which have no archive to learn from."""
    pick = random.Random(0)
    dealt = [pick.sample(list(day.items()), len(day)) for day in days for _ in range(deals)]
    return [dict(papers[start : start + 3]) for papers in dealt for start in range(0, len(papers) - 2, 3)]


def grouped(days: list[Day]) -> tuple[float, ...]:
    """Pairwise precision and recall, and the share of unrelated papers left alone."""
    right = made = wanted = unrelated = alone = 0
    for day in days:
        true_pairs = {(a, b) for a, b in combinations(day, 2) if day[a] and day[a] == day[b]}
        groups = [cluster.papers for cluster in find_clusters(list(day), (), MEASURE)]
        pairs = {pair for group in groups for pair in combinations(group, 2)}
        right, made, wanted = right + len(pairs & true_pairs), made + len(pairs), wanted + len(true_pairs)
        unrelated += sum(group is None for group in day.values())
        alone += sum(len(group) == 1 and day[group[0]] is None for group in groups)
    return right / max(made, 1), right / max(wanted, 1), alone / max(unrelated, 1)


def trickled(days: list[Day], editions: int = 5, seeds: Iterable[int] = range(3)) -> tuple[float, ...]:
    """Over several editions: the share of papers told with a mate, of those that could be, and pairwise precision."""
    right = made = could = joined = 0
    for day, seed in product(days, seeds):
        papers, stories, pairs = list(day), list[Story](), []
        random.Random(seed).shuffle(papers)
        for edition in range(editions):
            new, coverage = papers[edition::editions], Coverage(stories)
            clusters = find_clusters(new, [covered.paper for covered in coverage.latest(len(new))], MEASURE)
            groups = [cluster.papers for cluster in clusters]
            for group, links in zip(groups, find_links(groups, coverage, MEASURE), strict=True):
                earlier = [link.covered.paper for link in links]
                pairs += [*combinations(group, 2), *product(group, earlier)]
                stories.append(story_of(group, earlier, edition))
                seen = [*new, *(covered.paper for covered in coverage.papers)]
                for paper in filter(day.get, group):
                    could += sum(day[other] == day[paper] for other in seen) > 1
                    joined += sum(day[other] == day[paper] for other in (*group, *earlier)) > 1
        right, made = right + sum(bool(day[a]) and day[a] == day[b] for a, b in pairs), made + len(pairs)
    return joined / max(could, 1), right / max(made, 1)


def main(source: Path) -> None:
    days = read_days(source)
    print(
        "| Days | Precision / recall / alone | In days of three | Follow-ups: joined / precision |\n|---|---|---|---|"
    )
    for name, some in (("Odd", days[::2]), ("Even", days[1::2])):
        cells = (
            " / ".join(f"{x:.2f}" for x in row) for row in (grouped(some), grouped(in_threes(some)), trickled(some))
        )
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1]).exists():
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
