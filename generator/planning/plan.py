"""Turn the waiting papers into an edition's stories and briefs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from generator.scans.paper import Paper, Scan
from generator.scans.read import read_scan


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
    papers = sorted(waiting, key=lambda paper: (-paper.recency[0], -paper.recency[1], paper.identity))
    groups: list[list[Paper]] = []
    for paper in papers[:300] if stories is not None else papers:
        words = {word for word in paper.folded_title.split() if len(word) > 4} - {"large", "language", "models"}
        near = (g for g in groups if len(g) < 5 and len(words & set(g[0].folded_title.split())) > 1)
        if not briefs_only and (group := next(near, None)):
            group.append(paper)
        else:
            groups.append([paper])
    chosen = [g for g in groups if len(g) > 1][:stories] + [g for g in groups if len(g) == 1][:briefs]
    described = [describe_group([read_scan(paper.path) for paper in group], sections) for group in chosen]
    placed = {paper.path for group in chosen for paper in group}
    return Plan(
        [group for group in described if len(group.scans) > 1],
        [group for group in described if len(group.scans) == 1],
        [paper for paper in papers if paper.path not in placed],
    )


def describe_group(scans: Sequence[Scan], sections: Mapping[str, str] | None) -> Group:
    """Topic, section and common ground for papers that an editor picked."""
    return Group(tuple(scans), "", "Research", (), (), ())
