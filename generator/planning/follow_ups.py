"""Which covered papers a new story is told against. A wrong link is worse than none."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from generator.planning.agreement import agreement
from generator.planning.covered import Citation, Coverage, Covered
from generator.planning.grouping import USUAL_DAY
from generator.planning.profile import Profile
from generator.planning.shared_neighbours import Company
from generator.planning.similarity import corrected, plain_similarities
from generator.stories.story import MOST_EARLIER

# One subject clears the low bar. It takes one question, or one line of work, to clear a crowded newspaper's.
LOW_BAR = 0.09
HIGH_BAR = 0.35
# A citation is no accident of wording, so a crowd is less reason to doubt it.
CITED_BAR = 0.14
WORTH_A_LOOK = 0.02
# A second or third paper has to clear the bar by this much, and be this share as close as the closest.
FURTHER = 0.04
NEAR_BEST = 0.6
# The share of a paper's closeness that comes from its story as a whole. A chance match has no such backing.
STORY_SHARE = 0.4
# For a citation whose scan says that it builds on or confirms the other paper.
STANCE_BONUS = 0.04
# Each retelling in the last WEAR_EDITIONS leaves a paper this share of its closeness.
WEAR = 0.8
WEAR_EDITIONS = 14
# How many covered papers are read in full for each new one, and how many groups are compared with theirs at once.
SHORTLIST = 6
BATCH = 30

Papers = tuple[Profile, ...]


class FollowUp(NamedTuple):
    """An earlier paper, and what ties it to the new ones."""

    covered: Covered
    closeness: float
    citations: tuple[Citation, ...]

    @property
    def disputed(self) -> bool:
        return any(citation.stance == "disputes" for citation in self.citations)


def find_links(groups: Sequence[Papers], coverage: Coverage) -> dict[Papers, tuple[FollowUp, ...]]:
    """Each group's earlier papers, the one that matters most first. Groups that come first choose first."""
    if not (groups and coverage.papers):
        return dict.fromkeys(groups, ())
    bar = LOW_BAR + (HIGH_BAR - LOW_BAR) * coverage.crowding(sum(map(len, groups)))
    retold = coverage.retold(WEAR_EDITIONS)
    resting, links = set(coverage.retold(1)), {}
    for group, candidates in _candidates(groups, coverage):
        links[group] = _choose(candidates, bar, resting, retold)
        for told in (resting, retold):
            told.update(link.covered for link in links[group])
    return links


def _candidates(groups: Sequence[Papers], coverage: Coverage) -> Iterator[tuple[Papers, list[FollowUp]]]:
    """Each group, with a link to every covered paper that is worth a close look."""
    new = [profile for group in groups for profile in group]
    citations = coverage.citations(new)
    nearest = coverage.nearest(citations, SHORTLIST)
    for start in range(0, len(groups), BATCH):
        batch = groups[start : start + BATCH]
        own = [profile for group in batch for profile in group]
        near = [covered for profile in own for covered in nearest[profile]]
        disputed = [cite.other for profile in own for cite in citations[profile] if cite.stance == "disputes"]
        # The latest papers were not picked for being close, so they show what is ordinary in this newspaper.
        pool = list(dict.fromkeys([*near, *disputed, *coverage.papers[-USUAL_DAY:]]))
        rows = _rows(own, pool)
        for group in batch:
            # An earlier paper has to suit every paper of the story.
            scores = {covered: min(rows[profile][at] for profile in group) for at, covered in enumerate(pool)}
            yield group, list(_links(group, scores, [citation for p in group for citation in citations[p]]))


def _rows(own: Sequence[Profile], pool: Sequence[Covered]) -> dict[Profile, list[float]]:
    """How close each new paper is to each of the pool. Company can at most halve that."""
    plain = plain_similarities([*own, *(covered.profile for covered in pool)])
    scores, company = corrected(plain), Company(plain)
    return {
        profile: [
            max(score / 2, score + company.shift(at, other)) if score > 0 else score
            for other, score in enumerate(scores[at][len(own) :], len(own))
        ]
        for at, profile in enumerate(own)
    }


def _links(group: Papers, scores: Mapping[Covered, float], citations: Sequence[Citation]) -> Iterator[FollowUp]:
    by_story: dict[str, list[float]] = {}
    for covered, score in scores.items():
        by_story.setdefault(covered.story.id, []).append(score)
    for covered, score in scores.items():
        cited = tuple(citation for citation in citations if citation.other is covered)
        if cited or score >= WORTH_A_LOOK:
            closeness = (1 - STORY_SHARE) * score + STORY_SHARE * fmean(by_story[covered.story.id])
            closeness += min(agreement(profile, covered.profile) for profile in group)
            closeness += STANCE_BONUS * any(citation.stance in ("builds on", "confirms") for citation in cited)
            yield FollowUp(covered, round(closeness, 6), cited)


def _choose(links: list[FollowUp], bar: float, resting: set[Covered], retold: Counter[Covered]) -> tuple[FollowUp, ...]:
    """A dispute is always told. Otherwise a retracted paper is no evidence, and one just retold has a rest."""
    best = max((link.closeness for link in links), default=0)
    chosen = sorted((link for link in links if link.disputed), key=lambda link: -link.closeness)
    sound = [link for link in links if not (link.disputed or link.covered.paper.status)]
    worn = {link: link.closeness * WEAR ** retold[link.covered] for link in sound}
    for link in sorted(sound, key=lambda link: (link.covered in resting, -worn[link])):
        # With nothing else to tell a story against, a paper may be retold twice running, though no more.
        if link.covered in resting and (chosen or retold[link.covered] > 1):
            continue
        needed = min(bar, CITED_BAR) if link.citations else bar
        if worn[link] >= needed + FURTHER * bool(chosen) and link.closeness >= NEAR_BEST * best:
            chosen.append(link)
    return tuple(chosen[:MOST_EARLIER])
