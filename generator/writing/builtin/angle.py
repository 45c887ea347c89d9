"""Which paper leads, and the words that stand over each: a firm claim that a stranger can read, or its title."""

import re

from generator.language.sentences import without_stop
from generator.language.stems import share, stems
from generator.scans.designs import REVIEW, TRIAL, design_of
from generator.scans.disputes import citations_among
from generator.scans.paper import Claim, Paper
from generator.stories.article import Assignment, Sentence
from generator.writing.builtin.draft import Draft, on_one_matter
from generator.writing.cues import has_cue, obscurity, suits_a_stranger
from generator.writing.material import Material
from generator.writing.wording import followed_by, quoted

_HEADING_LENGTH = range(21, 161)
# A claim as obscure as this gives way to a plainer title.
_JARGON = 4
_SETTING = re.compile(r" (?:in|among|across|after) ([^:]+)", re.I)


def telling_order(assignment: Assignment) -> list[Material]:
    """A sound paper before one in doubt, one that disputes before its target, and then the best for a headline."""
    sources = [Material(*entry) for entry in assignment.sources.items()]
    mains = {key: scan.claims[0] for key, scan in assignment.cited.items() if scan.claims}
    links = [(by, of) for by, _, of in citations_among(assignment.cited) if {by, of} <= mains.keys()]
    # One that cites another on the same matter has had the later word.
    answering = {by for by, of in links if on_one_matter(mains[by], mains[of])}

    def standing(source: Material) -> tuple[float, ...]:
        paper, claim = source.scan.paper, heading_claim(source)
        side = sum((by == source.key) - (of == source.key) for by, of in assignment.disputes)
        weight = _appeal(source, claim) + 3 * (design_of(source.scan) in (REVIEW, TRIAL)) if claim else 0
        is_strong = bool(claim and claim.rating == "strong")
        return not paper.status, side, paper.audited, bool(claim), source.key in answering, is_strong, weight

    lead, *others = sorted(sources, key=standing, reverse=True)
    rivals = {key for pair in assignment.disputes if lead.key in pair for key in pair}
    return [lead, *sorted(others, key=lambda source: source.key not in rivals)]


def heading_claim(source: Material) -> Claim | None:
    paper = source.scan.paper
    fit = [
        claim
        for claim in source.claims
        if source.is_credible and claim.is_firm and len(claim.text) in _HEADING_LENGTH
        if suits_a_stranger(claim.text) and followed_by(claim.text, "")
        if obscurity(claim.text) < max(_JARGON, obscurity(paper.title) + 2)
        if claim == source.main or _stands_for(paper, claim.text)
    ]
    return max(fit, key=lambda claim: _appeal(source, claim), default=None)


def _stands_for(paper: Paper, claim: str) -> bool:
    """Whether a side claim names the paper's subject, keeps its setting and is borne out by its findings."""
    is_scoped = all(share(setting, claim) >= 0.5 for setting in _SETTING.findall(paper.title))
    is_named = len(stems(claim) & stems(paper.title)) > 1 and " the " not in claim
    return is_scoped and is_named and share(claim, paper.findings) >= 0.4


def _appeal(source: Material, claim: Claim) -> float:
    """A side result has to be much plainer than the main one to stand for its paper."""
    return 2.5 * (claim == source.main) + (claim.rating == "strong") - obscurity(claim.text) - len(claim.text) / 80


def headline(draft: Draft, lead: Material) -> Sentence:
    """A claim's own words get their rating from the page. One that is in dispute is never the headline."""
    claim = heading_claim(lead)
    if rivals := draft.rivals(lead):
        pair = [lead, rivals[0]]
        if (topic := draft.topic_of(pair)) and not any(source.scan.paper.status for source in pair):
            text = f"Two {draft.plural(pair)} {topic} disagree"
            return draft.say(text, *(source.cite("paper.title") for source in pair))
    if claim and not rivals and not _is_contradicted(draft, lead, claim):
        return draft.say(without_stop(claim.text), lead.cite(claim.path))
    return _title(draft, lead)


def subheading(draft: Draft, source: Material) -> Sentence:
    claim = heading_claim(source)
    return draft.say(without_stop(claim.text), source.cite(claim.path)) if claim else _title(draft, source)


def is_headed(draft: Draft, source: Material) -> bool:
    """By a claim that its catch does not shake, or by a title that carries a notice or is all that the paper claims."""
    claim = heading_claim(source)
    shaken = [flag.claim for flag in source.scan.red_flags[:1]]
    is_settled = claim and (claim.rating == "strong" or claim.path not in shaken) and not draft.rivals(source)
    return bool(is_settled or source.scan.paper.status or not source.claims)


def _title(draft: Draft, source: Material) -> Sentence:
    """Bare, a title that states a doubtful claim would be the newspaper's own word."""
    paper = source.scan.paper
    main, title = source.main, without_stop(paper.title)
    if draft.rivals(source) or (main and (not main.is_firm or _is_contradicted(draft, source, main))):
        title = quoted(title)
    notice = "Expression of concern" if paper.status == "concern" else paper.status.capitalize()
    is_marked = paper.title.lower().startswith(notice.lower())
    return draft.say(title if is_marked else f"{notice}: {title}", source.cite("paper.title"))


def _is_contradicted(draft: Draft, source: Material, claim: Claim) -> bool:
    """Whether it says yes where another paper says no. That is no dispute, but it is no settled fact either."""
    others = [other.main for other in draft.papers if other is not source and other.main]
    return not has_cue(claim.text, "denying") and any(
        has_cue(other.text, "denying") and on_one_matter(claim, other) for other in others
    )
