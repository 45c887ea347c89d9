"""Time the planning of one day against a large archive, from catalogued papers and stories to the ranked edition.

    python benchmarks/follow_up_speed.py SCANS [DAY]

The last DAY scans (30 by default) wait, and the rest are covered, 20 to an edition. It plans once, so indexing the
archive, reading the shortlisted copies, grouping the day and loading the word lists are all counted.
"""

import sys
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.planning.covered import Coverage
from generator.planning.plan import plan_edition
from generator.scans.paper import Paper
from generator.scans.read import read_scan, reread
from generator.stories.article import BUILT_IN, Article, Assignment, Sentence
from generator.stories.read import read_story
from generator.stories.story import Story
from generator.stories.write import write_story

START = datetime(2020, 1, 1, tzinfo=UTC)


def archive_of(papers: list[Paper]) -> list[Story]:
    """Briefs, each of which follows up the one of the day before."""
    with TemporaryDirectory() as content:
        assignment, article = Assignment({"a": reread(papers[0])}, "", "General"), Article(Sentence("A"), (), BUILT_IN)
        model = read_story(write_story(Path(content), assignment, article, 1, START), "published", START.date())
    return [
        replace(model, id=str(n), date=model.date + timedelta(n // 20), sources={"a": paper}, earlier={"b": earlier})
        for n, (paper, earlier) in enumerate(zip(papers, papers[:20] + papers, strict=False))
    ]


def main(folder: Path, day: int) -> None:
    papers = [read_scan(path).paper for path in sorted(folder.rglob("scan.json"))]
    stories = archive_of(papers[:-day])
    start = time.process_time()
    plan = plan_edition(papers[-day:], None, stories=None, briefs=None, coverage=Coverage(stories, scans=papers))
    seconds = time.process_time() - start
    follow_ups = sum(bool(group.earlier) for group in plan.pieces)
    print(f"{day} papers against {len(stories):,}: {follow_ups} follow-ups in {seconds:.2f} CPU seconds")


if __name__ == "__main__":
    if len(sys.argv) < 2 or not Path(sys.argv[1]).exists():
        sys.exit(__doc__)
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 30)
