"""Turn the waiting papers into an edition's stories and briefs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.meaning.measure import Measure
from generator.planning.covered import Coverage, PaperCitation
from generator.planning.follow_ups import FollowUp, find_links
from generator.planning.grouping import Cluster, find_clusters
from generator.planning.priority import Priorities, Priority, in_turn
from generator.planning.ranking import Piece, in_running_order, newest_first, select
from generator.planning.topics import Filer
from generator.scans.paper import Paper, Scan
from generator.scans.read import reread
from generator.stories.story import Story
from generator.topics.names import stored_topic

# A large day is grouped whole. A backlog is read a window at a time, and only as far as the edition needs.
LARGE_DAY = 400
WINDOW = 100
# Once the stories are chosen, this many windows are enough to look through for briefs.
BRIEF_WINDOWS = 3


class Earlier(NamedTuple):
    """A covered paper that a group is told against."""

    scan: Scan
    story: Story
    citations: tuple[PaperCitation, ...]


@dataclass(frozen=True)
class Group:
    """Papers that run together. One paper is a brief."""

    scans: tuple[Scan, ...]
    topic: str
    """A noun phrase as it stands in mid-sentence, or empty when none is sure."""
    section: str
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
    measure: Measure | None = None,
) -> Plan:
    """`stories` and `briefs` are the room left, or None for no limit. `briefs_only` runs every paper alone."""
    coverage, wishes, measure = coverage or Coverage(), priorities or Priorities(), measure or Measure()
    wishes.weigh(waiting, measure)
    papers = in_turn(sorted(waiting, key=newest_first), wishes.of)
    if briefs_only:
        joined, alone = list[Cluster](), [Cluster((paper,)) for paper in papers[: briefs and max(briefs, WINDOW)]]
    else:
        joined, alone = _group(papers, stories, briefs, coverage, measure)
    chosen = select(joined, stories, wishes, coverage) + select(alone, briefs, wishes, coverage)
    links = find_links([cluster.papers for cluster in chosen], coverage, measure)
    filer = Filer(measure, sections, coverage.stories, papers if chosen else ())
    pieces = [
        _piece(cluster, tuple(map(reread, cluster.papers)), its, filer)
        for cluster, its in zip(chosen, links, strict=True)
    ]
    placed = {paper.path for cluster in chosen for paper in cluster.papers}
    groups = [_describe(piece, wishes) for piece in in_running_order(pieces, wishes)]
    return Plan(groups, [paper for paper in papers if paper.path not in placed])


def describe_group(
    scans: Sequence[Scan],
    sections: Mapping[str, str] | None,
    coverage: Coverage | None = None,
    measure: Measure | None = None,
) -> Group:
    """Topic, section and earlier papers for those that an editor picked, in the editor's order."""
    cluster = Cluster(tuple(scan.paper for scan in scans))
    coverage, measure = coverage or Coverage(), measure or Measure()
    [links] = find_links([cluster.papers], coverage, measure)
    return _describe(_piece(cluster, tuple(scans), links, Filer(measure, sections, coverage.stories)), Priorities())


def _piece(cluster: Cluster, scans: tuple[Scan, ...], links: tuple[FollowUp, ...], filer: Filer) -> Piece:
    thread = [stored_topic(link.covered.story.topic, link.covered.story.section) for link in links]
    return Piece(cluster, scans, links, *filer.file(scans, thread))


def _group(
    papers: list[Paper], stories: int | None, briefs: int | None, coverage: Coverage, measure: Measure
) -> tuple[list[Cluster], list[Cluster]]:
    """Stories and single papers from the head of the queue."""
    size = LARGE_DAY if len(papers) <= LARGE_DAY else WINDOW
    joined: list[Cluster] = []
    alone: list[Cluster] = []
    carried: list[Cluster] = []
    for number, start in enumerate(range(0, len(papers), size)):
        if _fills(joined, stories) and (_fills(alone + carried, briefs) or (briefs and number >= BRIEF_WINDOWS)):
            break
        # A paper left alone gets one more chance in the next window, where its companions may have fallen.
        window = [cluster.papers[0] for cluster in carried] + papers[start : start + size]
        clusters = find_clusters(window, [covered.paper for covered in coverage.latest(len(window))], measure)
        singles = [cluster for cluster in clusters if len(cluster.papers) == 1]
        joined += [cluster for cluster in clusters if len(cluster.papers) > 1]
        alone += [cluster for cluster in singles if cluster in carried]
        carried = [cluster for cluster in singles if cluster not in carried]
    return joined, alone + carried


def _fills(clusters: Sequence[Cluster], room: int | None) -> bool:
    return room is not None and len(clusters) >= room


def _describe(piece: Piece, priorities: Priorities) -> Group:
    earlier = tuple(Earlier(reread(link.covered.paper), link.covered.story, link.citations) for link in piece.links)
    return Group(piece.scans, piece.topic.name, piece.section, earlier, tuple(map(priorities.of, piece.cluster.papers)))
