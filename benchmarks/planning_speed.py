"""Time the planning of one edition, from the catalogued papers to the ranked stories and briefs.

    python benchmarks/planning_speed.py SCANS [--all]

It plans once, so loading the word lists is counted, as it is in a build.
"""

import sys
import time
from pathlib import Path

from generator.planning.plan import plan_edition
from generator.scans.read import read_scan


def main(folder: Path, everything: bool) -> None:
    papers = [read_scan(path).paper for path in folder.rglob("scan.json")]
    start = time.process_time()
    plan = plan_edition(papers, None, stories=None if everything else 8, briefs=None if everything else 10)
    seconds = time.process_time() - start
    print(
        f"{len(papers)} papers: {len(plan.stories)} stories and {len(plan.briefs)} briefs in {seconds:.2f} CPU seconds"
    )


if __name__ == "__main__":
    if len(sys.argv) < 2 or not Path(sys.argv[1]).exists():
        sys.exit(__doc__)
    main(Path(sys.argv[1]), "--all" in sys.argv[2:])
