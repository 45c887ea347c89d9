"""The Analysis: what else is firm, what the papers share, how they use one another, and what is still in doubt."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from generator.base.text import join_words
from generator.language.figures import figures_in
from generator.language.pointers import without_pointers
from generator.language.sentences import with_stop, without_stop
from generator.scans.authors import parse_authors
from generator.scans.paper import Claim, Reference
from generator.stories.article import (
    BACKGROUND,
    PERSPECTIVES,
    WHAT_TO_WATCH,
    WHY_IT_MATTERS,
    Block,
    analysis,
    paragraphs,
)
from generator.writing.audit import is_firm, is_housekeeping, label_and_detail
from generator.writing.builtin.catch import is_astray, untold_flags
from generator.writing.builtin.credits import et_al, short_name
from generator.writing.builtin.cues import holds, leans, length, obscurity, opens_with, share
from generator.writing.builtin.draft import Draft, on_evidence
from generator.writing.builtin.links import Link, shared_work
from generator.writing.builtin.passages import plain_words
from generator.writing.builtin.source import Source
from generator.writing.builtin.wording import after, capitalised, followed_by, quoted

# Past this many words, each part keeps to one entry.
_LONG_STORY = 850
_DULL = 4.5
_PASSING_MENTION = re.compile(r"(?:listed|cited|mentioned|related|referenced|background|one of|the reference)\b", re.I)
_ALL = {2: "Both papers", 3: "All three papers", 4: "All four papers", 5: "All five papers"}


def analysis_of(draft: Draft, links: Sequence[Link]) -> list[Block]:
    most = 1 if draft.words > _LONG_STORY else 3 if len(draft.sources) > 2 and draft.words < _LONG_STORY - 200 else 2
    shared = shared_work(draft.papers)
    return analysis(
        {
            WHY_IT_MATTERS: list(islice(chain(islice(_stakes(draft), 2), _firm_results(draft)), most)),
            BACKGROUND: _background(draft, shared),
            PERSPECTIVES: _perspectives(draft, links, shared, min(3, most + 1)),
            WHAT_TO_WATCH: list(islice(_doubts(draft), most + (len(draft.sources) == 2 and most > 1))),
        }
    )


def _stakes(draft: Draft) -> Iterator[Block]:
    for source in draft.sources:
        text = source.scan.why_it_matters if source.is_credible else ""
        if len(draft.sources) == 1:
            yield from paragraphs(plain_words(draft, source, "why_it_matters", text))
        elif text and draft.repeats(text) < 0.5:
            label = f"{capitalised(draft.credits[source].work)}:"
            yield draft.labelled(label, with_stop(text), source.cite("why_it_matters"))


def _firm_results(draft: Draft) -> Iterator[Block]:
    """The plainest and least told first, with a turn for each paper. Only the first may be a dull one."""
    ranked = []
    for source in draft.sources:
        # A claim with a red flag of its own is not told without it.
        flagged = {flag.claim for flag in source.scan.red_flags if not draft.has_told(source, flag.path)}
        untold = [
            c for c in source.firm_claims if not (draft.has_told(source, c.path) or leans(c.text) or c.path in flagged)
        ]
        fresh = [(stale, claim) for claim in untold if (stale := _staleness(draft, source, claim)) < 0.75]
        dull = sorted((5 * stale + obscurity(c.text) + obscurity(c.evidence) / 2, c) for stale, c in fresh)
        ranked += [(dullness + turn, source, claim) for turn, (dullness, claim) in enumerate(dull[:2])]
    for place, (dullness, source, claim) in enumerate(sorted(ranked, key=lambda entry: entry[0])):
        if not place or dullness < _DULL:
            yield draft.labelled(claim.text, _grounds(draft, source, claim), source.cite(claim.path))


def _staleness(draft: Draft, source: Source, claim: Claim) -> float:
    told = draft.told_of(source)
    figures = _rounded(claim.evidence)
    old_figures = len(figures & _rounded(told)) / max(1, len(figures))
    return max(draft.repeats(claim.text), (share(claim.text, told) + old_figures) / 2, old_figures - 0.2)


def _rounded(text: str) -> set[str]:
    """A summary's 39% is the evidence's 38.7%."""
    figures = (f for f in figures_in(text) if f.unit != "label" and not (f.in_name or f.in_words))
    return {f"{float(figure.value):.2g}" for figure in figures if not isinstance(figure.value, str)}


def _grounds(draft: Draft, source: Source, claim: Claim) -> str:
    """Whose it is, and its evidence, unless that is all notation and limits nothing."""
    work, evidence, clause = draft.credits[source].work, claim.evidence, source.clause(claim.evidence)
    if not evidence or (obscurity(evidence) > _DULL and not holds(evidence, "limiting")):
        return f"{capitalised(work)} finds this {on_evidence(claim)}."
    # After the paper's name, "it" would be the paper, and "Measured in 56 women" no sentence.
    awkward = (
        opens_with(evidence, "leaning") or re.match(r"(?:In|No|\w+ed) |.{0,40}:", evidence) or length(evidence) < 8
    )
    return f"In {work}, {clause}" if clause and not awkward else f"From {work}: {evidence}"


def _background(draft: Draft, shared: dict[Source, Reference]) -> list[Block]:
    """One paper's is enough, since a story's papers share their subject."""
    written = (plain_words(draft, source, "background", source.scan.background) for source in draft.papers)
    blocks = paragraphs(next(filter(None, written), []))
    if not shared:
        return blocks
    who = capitalised(join_words([draft.credits[source].work for source in shared]))
    who = _ALL.get(len(shared), who) if len(shared) == len(draft.papers) else who
    reference = max(shared.values(), key=lambda reference: len(reference.authors))
    authors, more = parse_authors(list(reference.authors))
    # A scan often lists only a reference's first author or two, which may or may not be all.
    by = f", whose first author is {authors[0].name}" if authors else ""
    by = f", by {et_al(authors, more)}" if len(authors) > 2 or (authors and more) else by
    text = f"{who} cite {quoted(without_stop(reference.title))}{f' ({reference.year})' if reference.year else ''}{by}."
    citations = (source.cite(reference.path) for source, reference in shared.items())
    return [*blocks, Block("paragraph", (draft.say(text, *citations),))]


def _perspectives(draft: Draft, links: Sequence[Link], shared: dict[Source, Reference], most: int) -> list[Block]:
    notes = [
        (link.citing, link.reference, draft.credits[link.cited].tag, [link.cited.cite()])
        for link in links
        if link.citing in draft.sources or link.cited in draft.sources
    ]
    firsts = [source.scan.paper.authors[0] for source in draft.papers if source.scan.paper.authors]
    # One note says what the shared work is.
    for source, reference in sorted(shared.items(), key=lambda entry: -len(entry[1].relevance))[:1]:
        if authors := parse_authors(list(reference.authors))[0]:
            notes.append((source, reference, short_name(authors[0], firsts), []))
    bullets: list[Block] = []
    for source, reference, name, also_cited in notes:
        note = with_stop(without_pointers(reference.relevance))
        if len(bullets) < most and length(note) > 3 and draft.repeats(note) < 0.7 and not _PASSING_MENTION.match(note):
            verb = reference.stance if reference.stance not in ("", "background") else "on"
            label = f"{capitalised(draft.credits[source].tag)} {verb} {name}:"
            bullets.append(draft.labelled(label, source.clause(note) or note, source.cite(reference.path), *also_cited))
    if len(bullets) < 2:
        return [bullet._replace(label=f"{bullet.label[:-1]}, in the audit’s words:") for bullet in bullets]
    citations = (bullet.sentences[0].citations[0] for bullet in bullets)
    opening = draft.say("How the papers use other work, in the audits’ words:", *citations)
    return [Block("paragraph", (opening,)), *bullets]


def _doubts(draft: Draft) -> Iterator[Block]:
    """A doubtful claim from each paper, or else its next red flag, and then round again."""
    queues = [chain(_doubtful_claims(draft, source), _open_flags(draft, source)) for source in draft.sources]
    for _ in range(3):
        yield from (block for queue in queues for block in islice(queue, 1))


def _doubtful_claims(draft: Draft, source: Source) -> Iterator[Block]:
    work, told = draft.credits[source].work, draft.told_of(source)
    untold = [c for c in source.claims if not (is_firm(c) or draft.has_told(source, c.path) or leans(c.text))]
    for claim in sorted(untold, key=lambda claim: share(claim.text, told), reverse=True)[:2]:
        clause = source.clause(claim.text)
        simple = followed_by(claim.text, "") and not re.search(r"[;:]|, (?:but|so|though)\b|\bnot\b", claim.text)
        if clause and simple:
            label, text = f"{after('Whether', without_stop(clause))},", f"as {work} claims {on_evidence(claim)}."
        else:
            label, text = f"In doubt: {claim.text}", f"{capitalised(work)} claims this {on_evidence(claim)}."
        yield draft.labelled(label, f"{text} {claim.evidence}".strip(), source.cite(claim.path))


def _open_flags(draft: Draft, source: Source) -> Iterator[Block]:
    for flag in untold_flags(draft, source):
        label, detail = label_and_detail(flag)
        if not (is_housekeeping(flag) or is_astray(draft, source, flag)) and draft.repeats(detail or label) < 0.5:
            label = f"{capitalised(draft.credits[source].work)}: {source.clause(label) or label}"
            yield draft.labelled(label, without_pointers(detail), source.cite(flag.path))
