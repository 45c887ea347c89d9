"""Turn the waiting papers into an edition's stories and briefs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from generator.planning.grouping import Cluster, find_clusters
from generator.planning.profile import Profile, profile_of
from generator.planning.ranking import newest_first, select
from generator.planning.reasons import shared_references, shared_terms
from generator.planning.sections import choose_section
from generator.planning.similarity import citations
from generator.planning.topics import choose_topic
from generator.scans.paper import Paper, Scan
from generator.scans.read import reread
from generator.topics.lexicon import Topic

# A large day is grouped whole. Grouping thousands at once finds every paper some companion by chance.
LARGE_DAY = 400
WINDOW = 200
# One edition's worth of a backlog: enough to choose from, and quick to read.
EDITION_WINDOW = 100
# Once the stories are chosen, this many windows are enough to look through for briefs.
BRIEF_WINDOWS = 3


@dataclass(frozen=True)
class Group:
    """Papers that run together. One paper is a brief."""

    scans: tuple[Scan, ...]
    topic: str
    """A noun phrase as it stands in mid-sentence, or empty when none is sure."""
    section: str
    terms: tuple[str, ...]
    shared_references: tuple[str, ...]
    citations: tuple[tuple[Paper, Paper], ...]
    """Citing paper, then cited."""


@dataclass(frozen=True)
class Plan:
    """Each list is in rank order, best first."""

    stories: list[Group]
    briefs: list[Group]
    waiting: list[Paper]


def plan_edition(
    waiting: Sequence[Paper],
    sections: Mapping[str, str] | None,
    *,
    stories: int | None,
    briefs: int | None,
    briefs_only: bool = False,
) -> Plan:
    """`stories` and `briefs` are the room left, or None for no limit. `briefs_only` runs every paper alone."""
    papers = sorted(waiting, key=newest_first)
    if briefs_only:
        joined, alone = list[Cluster](), [Cluster((_profile(paper),), 0) for paper in papers[: _pool(briefs)]]
    else:
        joined, alone = _group(papers, stories, briefs)
    topic_of = cache(choose_topic)
    chosen_stories, chosen_briefs = (
        [_describe(cluster.profiles, topic_of(cluster.profiles), sections) for cluster in select(pool, room, topic_of)]
        for pool, room in ((joined, stories), (alone, briefs))
    )
    placed = {scan.paper.path for group in chosen_stories + chosen_briefs for scan in group.scans}
    return Plan(chosen_stories, chosen_briefs, [paper for paper in papers if paper.path not in placed])


def describe_group(scans: Sequence[Scan], sections: Mapping[str, str] | None) -> Group:
    """Topic, section and common ground for papers that an editor picked. They keep the editor's order."""
    profiles = [profile_of(scan) for scan in scans]
    return _describe(profiles, choose_topic(profiles), sections)


def _profile(paper: Paper) -> Profile:
    return profile_of(reread(paper))


def _pool(briefs: int | None) -> int | None:
    """How many of the newest papers compete for the briefs."""
    return briefs and max(briefs, EDITION_WINDOW)


def _group(papers: list[Paper], stories: int | None, briefs: int | None) -> tuple[list[Cluster], list[Cluster]]:
    """Stories and single papers from the newest windows, reading no further than the edition needs."""
    size = LARGE_DAY if len(papers) <= LARGE_DAY else WINDOW if stories is None else EDITION_WINDOW
    joined: list[Cluster] = []
    alone: list[Cluster] = []
    carried: list[Cluster] = []
    for number, start in enumerate(range(0, len(papers), size)):
        if _fills(joined, stories) and (_fills(alone + carried, briefs) or (briefs and number >= BRIEF_WINDOWS)):
            break
        fresh = [_profile(paper) for paper in papers[start : start + size]]
        # A paper left alone gets one more chance in the next window, where its companions may have fallen.
        clusters = find_clusters([cluster.profiles[0] for cluster in carried] + fresh)
        singles = [cluster for cluster in clusters if len(cluster.profiles) == 1]
        joined += [cluster for cluster in clusters if len(cluster.profiles) > 1]
        alone += [cluster for cluster in singles if cluster.profiles[0] not in fresh]
        carried = [cluster for cluster in singles if cluster.profiles[0] in fresh]
    return joined, alone + carried


def _fills(clusters: Sequence[Cluster], room: int | None) -> bool:
    return room is not None and len(clusters) >= room


def _describe(profiles: Sequence[Profile], topic: Topic, sections: Mapping[str, str] | None) -> Group:
    scans = tuple(profile.scan for profile in profiles)
    return Group(
        scans,
        topic.name,
        choose_section(profiles, topic, sections),
        shared_terms(profiles),
        shared_references(profiles),
        tuple((scans[citing].paper, scans[cited].paper) for citing, cited in citations(profiles)),
    )
