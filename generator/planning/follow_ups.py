"""Which covered papers a new story is told against. A wrong link is worse than none."""

from collections.abc import Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

from generator.planning.covered import Citation, Coverage
from generator.planning.profile import Profile, profile_of
from generator.planning.similarity import similarities
from generator.scans.read import reread
from generator.stories.story import MOST_EARLIER, Story

THRESHOLD = 0.05
SHORTLIST = 8
BATCH = 50

Papers = tuple[Profile, ...]


class Link(NamedTuple):
    """An earlier paper, and what ties it to the new ones."""

    profile: Profile
    story: Story
    """The one that covers it."""
    closeness: float
    citations: tuple[tuple[Profile, Citation], ...]

    @property
    def disputed(self) -> bool:
        return any(citation.stance == "disputes" for _, citation in self.citations)


def find_links(groups: Sequence[Papers], coverage: Coverage) -> dict[Papers, tuple[Link, ...]]:
    """Each group's earlier papers, the one that matters most first. Groups that come first choose first."""
    if not (groups and coverage.papers):
        return dict.fromkeys(groups, ())
    new = [profile for group in groups for profile in group]
    citations, nearest, resting = coverage.citations(new), coverage.nearest(new, SHORTLIST), coverage.resting()
    profile = cache(lambda covered: profile_of(reread(covered.paper)))
    links = {}
    for start in range(0, len(groups), BATCH):
        batch = groups[start : start + BATCH]
        own = [p for group in batch for p in group]
        pool = list(dict.fromkeys(c for p in own for c in [*nearest[p], *(c.other for c in citations[p])]))
        scores = dict(zip(own, similarities(own + [profile(c) for c in pool]), strict=False))
        for group in batch:
            found = []
            for at, covered in enumerate(pool, len(own)):
                cited = tuple((p, c) for p in group for c in citations[p] if c.other is covered)
                link = Link(profile(covered), covered.story, round(fmean(scores[p][at] for p in group), 6), cited)
                if link.disputed or (
                    link.closeness >= THRESHOLD and covered not in resting and not covered.paper.status
                ):
                    found.append((covered, link))
            found.sort(key=lambda pair: (not pair[1].disputed, -pair[1].closeness))
            resting.update(covered for covered, _ in found[:MOST_EARLIER])
            links[group] = tuple(link for _, link in found[:MOST_EARLIER])
    return links
