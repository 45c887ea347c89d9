"""Which covered papers a new story is told against. A wrong link is worse than none."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from generator.meaning.measure import BAR, Measure, subject_of
from generator.planning.covered import Coverage, Covered, PaperCitation, citations
from generator.scans.matching import PaperIndex
from generator.scans.paper import Paper
from generator.stories.story import MOST_EARLIER

# Any paper but the closest has to clear the bar by this much.
FURTHER = 0.1
# How many covered papers get a close look for each new one, and for how many groups at once.
SHORTLIST = 6
BATCH = 100

Papers = tuple[Paper, ...]


class FollowUp(NamedTuple):
    """An earlier paper, and what ties it to the new ones."""

    covered: Covered
    closeness: float
    """To the furthest of the new papers, since it is told against them all."""
    citations: tuple[PaperCitation, ...]

    @property
    def disputed(self) -> bool:
        return any(citation.stance == "disputes" for citation in self.citations)


def find_links(groups: Sequence[Papers], coverage: Coverage, measure: Measure) -> list[tuple[FollowUp, ...]]:
    """Each group's earlier papers, the one that matters most first. Groups that come first choose first."""
    if not (groups and coverage.papers):
        return [()] * len(groups)
    resting, retold, links = coverage.retold(1), coverage.retold(2), []
    for start in range(0, len(groups), BATCH):
        for candidates in _candidates(groups[start : start + BATCH], coverage, measure):
            links.append(_choose(candidates, resting, retold))
            for told in (resting, retold):
                told.update(link.covered.paper.digest for link in links[-1])
    return links


def _candidates(groups: Sequence[Papers], coverage: Coverage, measure: Measure) -> Iterator[list[FollowUp]]:
    """For each group, a link to every covered paper that is worth a close look."""
    new = list(chain.from_iterable(groups))
    cited = defaultdict(list)
    for citation in citations(new, coverage.index):
        cited[citation.cited.digest].append(citation)
    for citation in citations((covered.paper for covered in coverage.papers), PaperIndex(new)):
        cited[citation.citing.digest].append(citation)

    ours, theirs = list(map(subject_of, new)), {covered: subject_of(covered.paper) for covered in coverage.papers}
    usual = coverage.latest(len(new))
    near = [coverage.papers[place] for place in measure.nearest(ours, list(theirs.values()), SHORTLIST)]
    citing = [covered for covered in theirs if covered.paper.digest in cited]
    disputed = [covered for covered in citing if any(c.stance == "disputes" for c in cited[covered.paper.digest])]
    # A classic may be cited by most of the archive.
    pool = list(dict.fromkeys([*usual, *near, *disputed, *citing[-SHORTLIST * len(new) :]]))
    subjects = [theirs[covered] for covered in pool]
    rows = iter(measure.closeness(ours, subjects[: len(usual)], subjects[len(usual) :])[:, len(new) :].tolist())
    for group in groups:
        columns = zip(*[next(rows) for _ in group], strict=True)
        yield [
            FollowUp(
                covered,
                min(column),
                tuple(c for c in cited.get(covered.paper.digest, ()) if c.citing in group or c.cited in group),
            )
            for covered, column in zip(pool, columns, strict=True)
        ]


def _choose(links: list[FollowUp], resting: Counter[bytes], retold: Counter[bytes]) -> tuple[FollowUp, ...]:
    """A dispute is always told. Otherwise a paper under a notice is no evidence, and one just retold has a rest."""
    links.sort(key=lambda link: -link.closeness)
    close = [link for link in links if link.closeness >= BAR + FURTHER * (link is not links[0])]
    sound = [link for link in close if not (link.disputed or link.covered.paper.status)]
    chosen = [link for link in links if link.disputed]
    chosen += [link for link in sound if not resting[link.covered.paper.digest]]
    # With nothing else to tell a story against, a paper may be retold twice running, though no more.
    return tuple(chosen[:MOST_EARLIER] or [link for link in sound if retold[link.covered.paper.digest] < 2][:1])
