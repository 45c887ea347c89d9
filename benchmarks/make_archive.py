"""Fill a newspaper's `content/` with a year of full editions, for the speed benchmark.

    python benchmarks/make_archive.py NEWSPAPER

The built-in writer writes each story from the scans in NEWSPAPER/scans. Papers are dealt out in order, since grouping
them would take longer and change nothing that is timed. The scans that are left over wait for the next day.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.base.workers import Workers
from generator.planning.plan import describe_group
from generator.scans.library import read_library
from generator.scans.paper import Paper
from generator.scans.read import reread
from generator.stories.article import Assignment
from generator.stories.keys import assign_keys
from generator.stories.write import write_story
from generator.writing.builtin.writer import BuiltInWriter

DAYS = 365
# The edition that `plan` makes of the benchmark's 2,000 scans.
STORY_SIZES = (2,) * 6 + (3,) * 2 + (1,) * 10
PAPERS_A_DAY = sum(STORY_SIZES)
NEXT_DAY = datetime(2026, 6, 29, 6, tzinfo=UTC)


def write_edition(editions: Path, day: int, papers: list[Paper]) -> None:
    published, scans, writer = NEXT_DAY - timedelta(days=DAYS - day), map(reread, papers), BuiltInWriter()
    # Only one process at a time may write in a content folder, so each day has its own.
    with TemporaryDirectory(dir=editions.parent) as content:
        for position, size in enumerate(STORY_SIZES, 1):
            group = describe_group(list(islice(scans, size)), None)
            assignment = Assignment(assign_keys(group.scans), group.topic, group.section)
            folder = write_story(Path(content), assignment, writer.write(assignment), position, published)
        folder.parent.rename(editions / folder.parent.name)


def main(root: Path) -> None:
    papers = read_library([root / "scans"], Workers()).papers
    if len(papers) <= DAYS * PAPERS_A_DAY:
        sys.exit(f"A year and a day need more than {DAYS * PAPERS_A_DAY:,} papers, and there are {len(papers):,}.")
    editions = root / "content" / "editions"
    editions.mkdir(parents=True)
    days = [papers[day * PAPERS_A_DAY : (day + 1) * PAPERS_A_DAY] for day in range(DAYS)]
    with ProcessPoolExecutor() as pool:
        list(pool.map(partial(write_edition, editions), range(DAYS), days))


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1]).exists():
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
