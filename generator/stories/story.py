"""A story as it stands in its folder."""

import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from typing import Literal, NamedTuple

from generator.base.errors import Problem
from generator.scans.paper import RATINGS, Paper

FORMAT = 3
"""What new stories are written in. Every earlier format is still read."""
STORY_FILE = "story.md"
EARLIER = "earlier"
"""The folder, in a follow-up's, for copies of papers that other stories cover."""
MOST_EARLIER = 3
CHECKS = ("citations", "second reading")
_OF_A_SCAN = re.compile(rf"\d|\b(?:figure|number|rated|rating|audit|scan|{'|'.join(RATINGS)})", re.I)

Status = Literal["published", "draft", "next"]
"""Only the preview shows the last two: a story that awaits review, and one that the next build would publish."""


class Correction(NamedTuple):
    date: date
    note: str


class Dispute(NamedTuple):
    """Two of a story's papers, by citation key."""

    by: str
    of: str


@dataclass(frozen=True)
class FrontMatter:
    format: int
    id: str
    published: datetime
    position: int
    section: str
    topic: str
    writer: str
    """ "built-in", or the name of a model."""
    checks: tuple[str, ...]
    """Those of CHECKS that its writer's text passed."""
    excused: tuple[str, ...]
    """The checksums of sentences in plainer words than the citation check allows, which the second reading passed."""
    disputes: tuple[Dispute, ...]
    """Those that it tells. Empty before format 3."""
    checksum: str
    """Of the text as its writer left it. Empty in format 1."""
    reviewed_by: str
    corrections: tuple[Correction, ...]
    """Oldest first."""
    withdrawn: str
    rejected: str
    """Why an editor dropped a draft. Such a folder is never read as a story."""


@dataclass(frozen=True)
class Story(FrontMatter):
    folder: Path
    date: date
    """Its edition."""
    slug: str
    status: Status
    headline: str
    standfirst: str
    """Like the headline, plain text with no citations."""
    body: str
    """The Markdown after the front matter, headline and standfirst included."""
    body_line: int
    sources: Mapping[str, Paper]
    """The scans' copies by citation key, in the order in which the story first cites them."""
    earlier: Mapping[str, Paper]
    """The same for the papers that it follows up, which other stories cover."""
    edited: bool
    """Whether its text may be other than its writer's."""
    slips: tuple[Problem, ...]
    """Mistakes that `check` fails and `build` warns of."""
    held: bool
    """A draft that is signed, but has a slip in it or in the signature. Its `reviewed_by` is empty."""

    def placed(self, folder: Path, sources: Mapping[str, Paper], earlier: Mapping[str, Paper]) -> "Story":
        """`replace` would take ten times as long, for every story in the archive."""
        story = object.__new__(Story)
        vars(story).update(vars(self), folder=folder, sources=sources, earlier=earlier)
        return story

    @property
    def is_single(self) -> bool:
        """It covers one paper, and takes a brief's room. On the page it is a brief only if it follows up nothing."""
        return len(self.sources) == 1

    @property
    def doubts_copies(self) -> bool:
        """Whether a correction may have been of its scans. Before format 3 copies stood alone, so its note must say."""
        return any(self.format > 2 or _OF_A_SCAN.search(note) for _, note in self.corrections)

    @property
    def cited(self) -> dict[str, Paper]:
        return {**self.sources, **self.earlier}

    @property
    def path(self) -> Path:
        return self.folder / STORY_FILE


def copy_name(key: str) -> str:
    """The file that holds the scan which a story cites as `key`."""
    return f"{key}.json"


def checksum_of(body: str) -> str:
    return f"{zlib.crc32(body.strip().encode()):08x}"


def running_order(story: Story) -> tuple[date, int, str]:
    return story.date, story.position, story.slug
