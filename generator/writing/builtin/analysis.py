"""The Analysis: what else is firm, what the papers share, how they use one another, and what is still in doubt."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from generator.base.text import join_words
from generator.language.pointers import without_pointers
from generator.language.sentences import with_stop, without_stop
from generator.scans.paper import Claim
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
from generator.writing.builtin.catch import untold_flags
from generator.writing.builtin.draft import Draft, on_evidence, reason
from generator.writing.builtin.passages import plain_words
from generator.writing.cross_citations import CrossCitation, shared_work
from generator.writing.cues import holds, leans, obscurity, reads_well, rounded_figures, share, suits_a_stranger
from generator.writing.material import Material, joined
from generator.writing.wording import after, capitalised, followed_by, quoted

# In words. A short story takes what it would otherwise leave out, and a long one fewer doubts.
_SHORT_STORY, _LONG_STORY = 270, 800


def analysis_of(draft: Draft, links: Sequence[CrossCitation]) -> list[Block]:
    most = 2 if draft.words > _LONG_STORY else 3
    backgrounds = (plain_words(draft, source, "background", source.scan.background) for source in draft.papers)
    parts = {
        WHY_IT_MATTERS: list(islice(_stakes(draft), 2)) or list(islice(_firm_results(draft, fussy=True), most - 1)),
        # One paper's is enough, since a story's papers share their subject.
        BACKGROUND: paragraphs(next(filter(None, backgrounds), [])),
        PERSPECTIVES: _perspectives(draft, links),
        WHAT_TO_WATCH: list(islice(_doubts(draft, fussy=True), most)),
    }
    spare = {
        BACKGROUND: _shared_work(draft),
        WHAT_TO_WATCH: _doubts(draft, fussy=False),
        WHY_IT_MATTERS: _firm_results(draft, fussy=False),
    }
    for name in [*spare] * 3:
        if draft.words < _SHORT_STORY or (sum(map(bool, parts.values())) < 2 and not parts[name]):
            parts[name] += islice(spare[name], 1)
    return analysis(parts)


def _stakes(draft: Draft) -> Iterator[Block]:
    for source in draft.sources:
        if (text := source.scan.why_it_matters) and source.is_credible and draft.repeats(text) < 0.5:
            label = f"{capitalised(draft.credits[source].work)}:"
            yield draft.labelled(label, with_stop(text), source.cite("why_it_matters"))


def _firm_results(draft: Draft, *, fussy: bool) -> Iterator[Block]:
    """One from each paper, the plainest and nearest to the story's subject first."""
    ranked = []
    for source in (source for source in draft.sources if source in draft.in_full):
        subject = " ".join(f"{s.scan.paper.title} {joined(s.findings)}" for s in draft.papers if s is not source)
        # A claim with a red flag of its own is not told without it.
        flagged = {flag.claim for flag in source.scan.red_flags if not draft.has_told(source, flag.path)}
        fit = [
            (5 * stale + obscurity(c.text) + obscurity(c.evidence) / 2 - 4 * share(c.text, subject), c)
            for c in source.firm_claims
            if not (draft.has_told(source, c.path) or leans(c.text) or c.path in flagged)
            if (stale := _staleness(draft, source, c)) < (0.5 if fussy else 1)
            if not fussy or (suits_a_stranger(c.text) and share(c.text, subject) >= 0.3 and _clause_of(source, c))
        ]
        ranked += [(dullness, source, claim) for dullness, claim in sorted(fit)[: 1 if fussy else 3]]
    for _, source, claim in sorted(ranked, key=lambda entry: entry[0]):
        work, clause = draft.credits[source].work, _clause_of(source, claim)
        limits = reason(claim) if holds(claim.evidence, "limiting") else ""
        grounds = f"In {work}, {clause}" if clause else f"{capitalised(work)} finds this {on_evidence(claim)}. {limits}"
        yield draft.labelled(claim.text, grounds.strip(), source.cite(claim.path))


def _staleness(draft: Draft, source: Material, claim: Claim) -> float:
    told, figures = draft.told_of(source), rounded_figures(claim.evidence)
    old_figures = len(figures & rounded_figures(told)) / max(1, len(figures))
    return max(draft.repeats(claim.text), (share(claim.text, told) + old_figures) / 2, old_figures - 0.2)


def _clause_of(source: Material, claim: Claim) -> str | None:
    """Its evidence, if that can follow "In Li’s study,". There "it" would be the study."""
    evidence = claim.evidence
    awkward = reason(claim) != evidence or leans(evidence.partition(". ")[0]) or evidence.startswith("In ")
    return None if awkward or not reads_well(evidence) else source.clause(evidence)


def _shared_work(draft: Draft) -> Iterator[Block]:
    if not (shared := shared_work(draft.papers)):
        return
    who = capitalised(join_words([draft.credits[source].work for source in shared]))
    source, reference = max(shared.items(), key=lambda entry: len(entry[1].relevance))
    text = f"{who} cite {quoted(without_stop(reference.title))}{f' ({reference.year})' if reference.year else ''}."
    if reference.relevance and reads_well(reference.relevance):
        text += f" The audit of {draft.credits[source].work} describes it: {quoted(with_stop(reference.relevance))}"
    yield Block("paragraph", (draft.say(text, *(paper.cite(work.path) for paper, work in shared.items())),))


def _perspectives(draft: Draft, links: Sequence[CrossCitation]) -> list[Block]:
    """Only a note that is long and plain enough to say something of a paper that was told."""
    bullets: list[Block] = []
    for source, reference, cited in links:
        note = with_stop(without_pointers(reference.relevance))
        is_told = {source, cited} <= {*draft.in_full} and not {source, cited} <= {*draft.earlier}
        if is_told and len(note) > 60 and obscurity(note) < 2 and len(bullets) < 2 and draft.repeats(note) < 0.7:
            verb = reference.stance if reference.stance not in ("", "background") else "on"
            label = f"{capitalised(draft.credits[source].tag)} {verb} {draft.credits[cited].tag}"
            label += ", in paraphrase:" if bullets else ", in the audit’s words:"
            bullets.append(
                draft.labelled(label, note if bullets else quoted(note), source.cite(reference.path), cited.cite())
            )
    return bullets


def _doubts(draft: Draft, *, fussy: bool) -> Iterator[Block]:
    """A doubtful claim from each paper, or else its next red flag, and then round again."""
    told = [source for source in draft.sources if source in draft.in_full]
    queues = [chain(_doubtful_claims(draft, source, fussy), _open_flags(draft, source, fussy)) for source in told]
    for _ in range(3):
        yield from (block for queue in queues for block in islice(queue, 1))


def _doubtful_claims(draft: Draft, source: Material, fussy: bool) -> Iterator[Block]:
    work, told = draft.credits[source].work, draft.told_of(source)
    untold = [c for c in source.claims if not (is_firm(c) or draft.has_told(source, c.path) or leans(c.text))]
    untold = [c for c in untold if not fussy or reads_well(f"{c.text} {c.evidence}")]
    for claim in sorted(untold, key=lambda claim: share(claim.text, told), reverse=True)[:2]:
        clause = source.clause(claim.text)
        tangled = re.search(r"^Whether|[;:]|, (?:but|so|though)\b|\bnot\b", claim.text)
        if clause and followed_by(claim.text, "") and not tangled:
            label, text = f"{after('Whether', without_stop(clause))},", f"as {work} claims {on_evidence(claim)}."
        else:
            label, text = f"In doubt: {claim.text}", f"{capitalised(work)} claims this {on_evidence(claim)}."
        yield draft.labelled(label, f"{text} {reason(claim)}".strip(), source.cite(claim.path))


def _open_flags(draft: Draft, source: Material, fussy: bool) -> Iterator[Block]:
    for flag in untold_flags(draft, source):
        label, detail = label_and_detail(flag)
        detail = without_pointers(detail)
        if not (fussy and (is_housekeeping(flag) or not reads_well(detail))) and draft.repeats(detail or label) < 0.5:
            label = f"{capitalised(draft.credits[source].work)}: {source.clause(label) or label}"
            yield draft.labelled(label, detail, source.cite(flag.path))
