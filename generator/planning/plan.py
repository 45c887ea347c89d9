"""Turn the waiting papers into an edition's stories and briefs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.planning.covered import Coverage
from generator.planning.follow_ups import FollowUp, find_links
from generator.planning.grouping import USUAL_DAY, Cluster, find_clusters
from generator.planning.priority import Priorities, Priority, in_turn
from generator.planning.profile import Profile, profile_of
from generator.planning.ranking import Piece, newest_first, running_order, select
from generator.planning.reasons import shared_references, shared_terms
from generator.planning.sections import choose_section
from generator.planning.similarity import citations
from generator.planning.topics import choose_topic
from generator.scans.paper import Paper, Scan
from generator.scans.read import reread
from generator.stories.story import Story
from generator.topics.names import stored_topic

# A large day is grouped whole. Grouping thousands at once finds every paper some companion by chance.
LARGE_DAY = 400
WINDOW = 200
# One edition's worth of a backlog: enough to choose from, and quick to read.
EDITION_WINDOW = 100
# Once the stories are chosen, this many windows are enough to look through for briefs.
BRIEF_WINDOWS = 3


class Earlier(NamedTuple):
    """A covered paper that a group is told against, and why."""

    scan: Scan
    story: Story
    terms: tuple[str, ...]
    shared_references: tuple[str, ...]
    citations: tuple[tuple[Paper, str, Paper], ...]
    """Citing paper, its stance if the scan gives one, and cited paper."""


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
    earlier: tuple[Earlier, ...]
    """What it follows up, the paper that matters most first."""
    priorities: tuple[Priority, ...]
    """For each of `scans`."""


@dataclass(frozen=True)
class Plan:
    pieces: list[Group]
    """In running order."""
    waiting: list[Paper]

    @property
    def stories(self) -> list[Group]:
        return [group for group in self.pieces if len(group.scans) > 1]

    @property
    def briefs(self) -> list[Group]:
        """With the follow-ups of one paper, which take a brief's room."""
        return [group for group in self.pieces if len(group.scans) == 1]


def plan_edition(
    waiting: Sequence[Paper],
    sections: Mapping[str, str] | None,
    *,
    stories: int | None,
    briefs: int | None,
    briefs_only: bool = False,
    coverage: Coverage | None = None,
    priorities: Priorities | None = None,
) -> Plan:
    """`stories` and `briefs` are the room left, or None for no limit. `briefs_only` runs every paper alone."""
    coverage, wishes = coverage or Coverage(), priorities or Priorities()
    papers = in_turn(sorted(waiting, key=newest_first), wishes.of)
    if briefs_only:
        joined, alone = list[Cluster](), [Cluster((_profile(paper),), 0) for paper in papers[: _pool(briefs)]]
    else:
        joined, alone = _group(papers, stories, briefs, coverage)
    chosen = select(joined, stories, wishes, coverage) + select(alone, briefs, wishes, coverage)
    groups = [_describe(piece, sections, wishes) for piece in running_order(_pieces(chosen, coverage), wishes)]
    placed = {scan.paper.path for group in groups for scan in group.scans}
    return Plan(groups, [paper for paper in papers if paper.path not in placed])


def describe_group(
    scans: Sequence[Scan], sections: Mapping[str, str] | None, coverage: Coverage | None = None
) -> Group:
    """Topic, section, common ground and earlier papers for those that an editor picked, in the editor's order."""
    [piece] = _pieces([Cluster(tuple(map(profile_of, scans)), 0)], coverage or Coverage())
    return _describe(piece, sections, Priorities())


def _pieces(clusters: Sequence[Cluster], coverage: Coverage) -> list[Piece]:
    links = find_links([cluster.profiles for cluster in clusters], coverage)
    return [_piece(cluster, links[cluster.profiles]) for cluster in clusters]


def _piece(cluster: Cluster, links: tuple[FollowUp, ...]) -> Piece:
    thread = [stored_topic(link.covered.story.topic, link.covered.story.section) for link in links]
    return Piece(cluster, links, choose_topic(cluster.profiles, thread))


def _profile(paper: Paper) -> Profile:
    return profile_of(reread(paper))


def _pool(briefs: int | None) -> int | None:
    """How many papers from the head of the queue compete for the briefs."""
    return briefs and max(briefs, EDITION_WINDOW)


def _group(
    papers: list[Paper], stories: int | None, briefs: int | None, coverage: Coverage
) -> tuple[list[Cluster], list[Cluster]]:
    """Stories and single papers from the head of the queue, reading no further than the edition needs."""
    size = LARGE_DAY if len(papers) <= LARGE_DAY else WINDOW if stories is None else EDITION_WINDOW
    lacking = USUAL_DAY - len(papers) if len(papers) > 1 else 0
    background = [covered.profile for covered in coverage.papers[-lacking:]] if lacking > 0 else []
    joined: list[Cluster] = []
    alone: list[Cluster] = []
    carried: list[Cluster] = []
    for number, start in enumerate(range(0, len(papers), size)):
        if _fills(joined, stories) and (_fills(alone + carried, briefs) or (briefs and number >= BRIEF_WINDOWS)):
            break
        fresh = [_profile(paper) for paper in papers[start : start + size]]
        # A paper left alone gets one more chance in the next window, where its companions may have fallen.
        window = [cluster.profiles[0] for cluster in carried] + fresh
        clusters = find_clusters(window, background=background, crowding=coverage.crowding(len(window)))
        singles = [cluster for cluster in clusters if len(cluster.profiles) == 1]
        joined += [cluster for cluster in clusters if len(cluster.profiles) > 1]
        alone += [cluster for cluster in singles if cluster.profiles[0] not in fresh]
        carried = [cluster for cluster in singles if cluster.profiles[0] in fresh]
    return joined, alone + carried


def _fills(clusters: Sequence[Cluster], room: int | None) -> bool:
    return room is not None and len(clusters) >= room


def _describe(piece: Piece, sections: Mapping[str, str] | None, priorities: Priorities) -> Group:
    profiles, topic = piece.cluster.profiles, piece.topic
    scans = tuple(profile.scan for profile in profiles)
    return Group(
        scans,
        topic.name,
        choose_section(profiles, topic, sections),
        shared_terms(profiles),
        shared_references(profiles),
        tuple((scans[citing].paper, scans[cited].paper) for citing, cited in citations(profiles)),
        tuple(_earlier(profiles, link) for link in piece.links),
        tuple(priorities.of(scan.paper) for scan in scans),
    )


def _earlier(profiles: Sequence[Profile], link: FollowUp) -> Earlier:
    old = link.covered.profile
    together, paper = [*profiles, old], old.scan.paper
    cited = tuple((new, stance, paper) if by_new else (paper, stance, new) for new, _, by_new, stance in link.citations)
    references = tuple(title for title in shared_references(together) if title in old.references.values())
    return Earlier(old.scan, link.covered.story, shared_terms(together, old), references, cited)
