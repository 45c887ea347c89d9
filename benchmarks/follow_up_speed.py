"""Time the planning of one day against a large archive, from catalogued papers and stories to the ranked edition.

    python benchmarks/follow_up_speed.py SCANS [DAY]

The last DAY scans (30 by default) wait, and the rest are covered, 20 to an edition. It plans once, so loading numpy
and the word lists is counted. The first run embeds every paper and shows its progress; run it again for a warm cache.
"""

import sys
import time
from pathlib import Path

from grouping import story_of

from generator.planning.covered import Coverage
from generator.planning.plan import plan_edition
from generator.scans.read import read_scan


def main(folder: Path, day: int) -> None:
    papers = [read_scan(path).paper for path in sorted(folder.rglob("scan.json"))]
    # Briefs, each of which follows up one of the day before.
    stories = [story_of([paper], papers[n - 20 : n - 19], n // 20) for n, paper in enumerate(papers[:-day])]
    start = time.process_time()
    plan = plan_edition(papers[-day:], None, stories=None, briefs=None, coverage=Coverage(stories, scans=papers))
    seconds = time.process_time() - start
    follow_ups = sum(bool(group.earlier) for group in plan.pieces)
    print(f"{day} papers against {len(stories):,}: {follow_ups} follow-ups in {seconds:.2f} CPU seconds")


if __name__ == "__main__":
    if len(sys.argv) < 2 or not Path(sys.argv[1]).exists():
        sys.exit(__doc__)
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 30)
