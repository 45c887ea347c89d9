"""What the commands say when they finish. Every scan is accounted for, and the totals add up."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from generator.newspaper import Fates, Newspaper, fates_of
from generator.planning.plan import Group, Plan
from generator.scans.paper import Paper
from generator.stories.story import Story
from generator.text import count_of, join_words

_MOST_LISTED = 20


def build_report(newspaper: Newspaper, added: Sequence[Story], *, composed: bool) -> Iterator[str]:
    fates, drafts = fates_of(newspaper), newspaper.archive.drafts
    if published := [story for story in added if story.status == "published"]:
        yield f"Edition of {published[0].date}: added {_pieces(published)}."
        yield from _capped([f"  - {story.headline}" for story in published])
    elif not composed:
        yield "Rendered without composing."
    elif not (fates.waiting or drafts):
        yield "Nothing is waiting, so there is no new edition."
    if drafts:
        yield f'In draft: {_pieces(drafts)}. Add "reviewed_by: NAME" to each, and the next edition runs it.'
        yield from _capped([f"  - {draft.path}{' (signed)' if draft.reviewed_by else ''}" for draft in drafts])
    if composed and fates.waiting:
        waiting = count_of(len(fates.waiting), "paper waits", "papers wait")
        full = "Unsigned drafts fill the edition" if newspaper.settings.review else "The edition has no room for more"
        yield f"{full}: {waiting} for a later one. --all lifts the limit."
    yield _tally(newspaper, fates)


def plan_report(newspaper: Newspaper, plan: Plan) -> Iterator[str]:
    for draft in newspaper.archive.drafts:
        yield f"{'Signed, and would run' if draft.reviewed_by else 'Awaiting review'}: {draft.folder}"
    for number, group in enumerate(plan.stories, 1):
        yield f"Story {number}: {group.topic or 'related papers'} ({group.section})"
        for scan in group.scans:
            yield f"  - {scan.paper.title}"
            yield f"    {scan.paper.path}"
        yield from (f"  {reason}" for reason in _reasons(group))
        yield ""
    for group in plan.briefs:
        yield f"Brief: {group.scans[0].paper.title} ({group.section})"
        yield f"    {group.scans[0].paper.path}"
    pieces = _counted(len(plan.stories), len(plan.briefs)) or "nothing new"
    left = f", and has no room for {count_of(len(plan.waiting), 'paper')}" if plan.waiting else ""
    yield f"A build would {'draft' if newspaper.settings.review else 'write'} {pieces}{left}."
    yield f"{_tally(newspaper, fates_of(newspaper))} Nothing was written."


def plan_json(newspaper: Newspaper, plan: Plan) -> dict[str, Any]:
    library, fates = newspaper.library, fates_of(newspaper)
    return {
        "stories": [
            {
                "papers": _paths(scan.paper for scan in group.scans),
                "topic": group.topic,
                "section": group.section,
                "reasons": list(_reasons(group)),
            }
            for group in plan.stories
        ],
        "briefs": _paths(group.scans[0].paper for group in plan.briefs),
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


def where_to_open(out: Path, base_url: str, preview_url: str) -> Iterator[str]:
    if base_url:
        yield f"The site is in {out.resolve()}, ready to publish at {base_url}"
    else:
        yield f"No base_url is set, so the feeds point at the local preview, {preview_url}. Set it before you publish."
    yield f"Open {(out / 'index.html').resolve().as_uri()}"


def _tally(newspaper: Newspaper, fates: Fates) -> str:
    library = newspaper.library
    total = len(library.papers) + len(library.duplicates) + len(library.skipped)
    drafted = f" ({len(fates.drafted):,} in drafts)" if fates.drafted else ""
    kept_out = f" ({len(fates.kept_out):,} kept out by an editor)" if fates.kept_out else ""
    return (
        f"{count_of(total, 'scan')}: {len(fates.published):,} published, "
        f"{len(fates.waiting) + len(fates.drafted):,} waiting{drafted}, {len(library.duplicates):,} duplicate, "
        f"{len(library.skipped) + len(fates.kept_out):,} skipped{kept_out}."
    )


def _reasons(group: Group) -> Iterator[str]:
    if group.terms:
        yield f"Shared terms: {', '.join(group.terms)}"
    if group.shared_references:
        yield f"Shared references: {'; '.join(group.shared_references)}"
    if group.citations:
        yield "Citations: " + "; ".join(f"{_name(citing)} cites {_name(cited)}" for citing, cited in group.citations)


def _name(paper: Paper) -> str:
    return f"{paper.authors[0].surname} {paper.year or ''}".strip() if paper.authors else f'"{paper.title}"'


def _pieces(stories: Sequence[Story]) -> str:
    briefs = sum(story.is_brief for story in stories)
    return _counted(len(stories) - briefs, briefs)


def _counted(stories: int, briefs: int) -> str:
    counts = [(stories, "story", "stories"), (briefs, "brief", "briefs")]
    return join_words([count_of(*count) for count in counts if count[0]])


def _capped(lines: list[str]) -> list[str]:
    extra = len(lines) - _MOST_LISTED
    return [*lines[:_MOST_LISTED], f"  and {extra:,} more"] if extra > 1 else lines


def _paths(papers: Iterable[Paper]) -> list[str]:
    return [str(paper.path) for paper in papers]
