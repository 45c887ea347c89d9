"""`broadsheet plan`: what a build would compose, for people and as JSON."""

from collections.abc import Iterable, Iterator
from itertools import count, takewhile
from typing import Any

from generator.base.text import capitalised, count_of
from generator.commands.report import pieces_counted, tally
from generator.meaning.measure import Measure
from generator.newspaper.folder import Newspaper, fates_of
from generator.planning.covered import PaperCitation, citations
from generator.planning.plan import Group, Plan
from generator.planning.reasons import common_ground
from generator.rendering.shared.wording import clip
from generator.scans.matching import PaperIndex
from generator.scans.paper import Paper

_TELLING_LETTERS = 24


def plan_report(newspaper: Newspaper, plan: Plan) -> Iterator[str]:
    for draft in newspaper.archive.drafts:
        yield f"{'Signed, and would run' if draft.reviewed_by else 'Awaiting review'}: {draft.folder}"
    stories = count(1)
    for group in plan.pieces:
        if len(group.scans) == 1 and not group.earlier:
            yield f"Brief: {group.scans[0].paper.title} ({group.section})"
            yield f"    {group.scans[0].paper.path}"
            yield from (f"    {reason}" for reason in _priority(group))
            continue
        kind = f"Story {next(stories)}" if len(group.scans) > 1 else "Follow-up"
        yield f"{kind}: {group.topic or 'no topic'} ({group.section})"
        for scan in group.scans:
            yield f"  - {scan.paper.title}"
            yield f"    {scan.paper.path}"
        reasons = (*_reasons(group, newspaper.measure), *_follow_up_reasons(group, newspaper.measure))
        yield from (f"  {reason}" for reason in reasons)
        yield ""
    pieces = pieces_counted((len(group.scans), len(group.earlier)) for group in plan.pieces) or "nothing new"
    left = f", and has no room for {count_of(len(plan.waiting), 'paper')}" if plan.waiting else ""
    yield f"A build would {'draft' if newspaper.settings.review else 'write'} {pieces}{left}."
    yield f"{tally(newspaper, fates_of(newspaper))} Nothing was written."


def plan_json(newspaper: Newspaper, plan: Plan) -> dict[str, Any]:
    library, fates = newspaper.library, fates_of(newspaper)
    scans = PaperIndex(library.papers)
    return {
        "stories": [
            {
                "papers": _paths(scan.paper for scan in group.scans),
                "topic": group.topic,
                "section": group.section,
                "reasons": list(_reasons(group, newspaper.measure)),
            }
            for group in plan.stories
        ],
        "briefs": _paths(group.scans[0].paper for group in plan.briefs),
        "follow_ups": [
            {
                "papers": _paths(scan.paper for scan in group.scans),
                "earlier": _paths((scans.find(e.scan.paper) or e.scan.paper) for e in group.earlier),
                "reasons": [*_priority(group), *_follow_up_reasons(group, newspaper.measure)],
            }
            for group in plan.pieces
            if group.earlier
        ],
        "waiting": _paths(plan.waiting + fates.drafted),
        "published": _paths(fates.published),
        "duplicates": list(map(str, library.duplicates)),
        "skipped": [
            {"path": str(problem.path), "reason": (f"line {problem.line} " if problem.line else "") + problem.message}
            for problem in library.skipped + fates.kept_out
        ],
        "superseded": list(map(str, library.superseded)),
        "drafts": [{"folder": str(d.folder), "signed": bool(d.reviewed_by)} for d in newspaper.archive.drafts],
    }


def _reasons(group: Group, measure: Measure) -> Iterator[str]:
    yield from _priority(group)
    papers = [scan.paper for scan in group.scans]
    if len(papers) > 1:
        yield from map(capitalised, common_ground(papers, measure))
    if cited := list(citations(papers, PaperIndex(papers))):
        yield f"Citations: {'; '.join(_citation(each, group) for each in cited)}"


def _priority(group: Group) -> Iterator[str]:
    for scan, (place, interest) in zip(group.scans, group.priorities, strict=True):
        which = f" ({_name(scan.paper, group)})" if len(group.scans) > 1 else ""
        if place is not None:
            yield f'Jumps the queue{which}: it is named in "first"'
        if interest:
            yield f"Interest{which}: {interest.reason}"


def _follow_up_reasons(group: Group, measure: Measure) -> Iterator[str]:
    for scan, story, cited in group.earlier:
        why = common_ground([scan.paper, *(new.paper for new in group.scans)], measure, with_first=True)
        links = (_citation(each, group) for each in cited)
        yield "; ".join([f'Follows up "{scan.paper.title}", covered on {story.date}', *links, *why])


def _citation(citation: PaperCitation, group: Group) -> str:
    citing, stance, cited = citation
    return f"{_name(citing, group)} {'cites' if stance in ('', 'background') else stance} {_name(cited, group)}"


def _name(paper: Paper, group: Group) -> str:
    """Its surname and year, with the start of its title if another paper of the piece has those too."""
    if not paper.authors:
        return f'"{paper.title}"'
    papers = [scan.paper for scan in (*group.scans, *(earlier.scan for earlier in group.earlier))]
    alike = [it.title for it in papers if it.authors and _label(it) == _label(paper) and it.digest != paper.digest]
    shared = max((len(list(takewhile(bool, map(str.__eq__, paper.title, title)))) for title in alike), default=0)
    return f'{_label(paper)} ("{clip(paper.title, shared + _TELLING_LETTERS)}")' if alike else _label(paper)


def _label(paper: Paper) -> str:
    return f"{paper.authors[0].surname} {paper.year or ''}".strip()


def _paths(papers: Iterable[Paper]) -> list[str]:
    return [str(paper.path) for paper in papers]
