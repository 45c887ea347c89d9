"""Turn the waiting papers into an edition's stories and briefs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from generator.planning.grouping import Cluster, find_clusters
from generator.planning.profile import Profile, profile_of
from generator.planning.ranking import newest_first, select
from generator.planning.reasons import shared_references, shared_terms
from generator.planning.sections import choose_section
from generator.planning.similarity import citations
from generator.planning.topics import choose_topic
from generator.scans.paper import Paper, Scan
from generator.scans.read import read_scan

# A large day. Grouping thousands at once finds every paper some companion by chance.
WINDOW = 300
# A few papers over are not worth a window of their own, where they would have no companions.
WINDOW_SLACK = 100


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
        stories = 0
    joined: list[Cluster] = []
    alone: list[Cluster] = []
    carried: list[Cluster] = []
    for window in _windows(papers):
        if _fills(joined, stories) and _fills(alone + carried, briefs):
            break
        profiles = [profile_of(read_scan(paper.path)) for paper in window]
        if briefs_only:
            alone += [Cluster((profile,), 0) for profile in profiles]
            continue
        # A paper left alone gets one more chance in the next window, where its companions may have fallen.
        retried = [cluster.profiles[0] for cluster in carried]
        clusters = find_clusters(retried + profiles)
        joined += [cluster for cluster in clusters if len(cluster.profiles) > 1]
        singles, fresh = [cluster for cluster in clusters if len(cluster.profiles) == 1], set(profiles)
        alone += [cluster for cluster in singles if cluster.profiles[0] not in fresh]
        carried = [cluster for cluster in singles if cluster.profiles[0] in fresh]

    chosen_stories = [_describe(cluster.profiles, sections) for cluster in select(joined, stories)]
    chosen_briefs = [_describe(cluster.profiles, sections) for cluster in select(alone + carried, briefs)]
    placed = {scan.paper.path for group in chosen_stories + chosen_briefs for scan in group.scans}
    return Plan(chosen_stories, chosen_briefs, [paper for paper in papers if paper.path not in placed])


def describe_group(scans: Sequence[Scan], sections: Mapping[str, str] | None) -> Group:
    """Topic, section and common ground for papers that an editor picked. They keep the editor's order."""
    return _describe([profile_of(scan) for scan in scans], sections)


def _windows(papers: list[Paper]) -> list[list[Paper]]:
    starts = range(0, max(1, len(papers) - WINDOW_SLACK), WINDOW)
    return [papers[start : start + WINDOW] for start in starts[:-1]] + [papers[starts[-1] :]]


def _fills(clusters: Sequence[Cluster], room: int | None) -> bool:
    return room is not None and len(clusters) >= room


def _describe(profiles: Sequence[Profile], sections: Mapping[str, str] | None) -> Group:
    scans, topic = tuple(profile.scan for profile in profiles), choose_topic(profiles)
    return Group(
        scans,
        topic.name,
        choose_section(profiles, topic, sections),
        shared_terms(profiles),
        shared_references(profiles),
        tuple((scans[citing].paper, scans[cited].paper) for citing, cited in citations(profiles)),
    )
