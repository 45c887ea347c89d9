"""Key perspectives: the authors, the audit, and what the audit credits."""

import re
from collections.abc import Sequence

from generator.scans.paper import Claim
from generator.scans.questions import known_questions
from generator.stories.article import Block, Sentence
from generator.writing.builtin.draft import Draft, support
from generator.writing.builtin.findings import opinion_of, tell_findings
from generator.writing.builtin.grammar import jargon
from generator.writing.builtin.source import SHAKY, Source, is_critical
from generator.writing.builtin.unsaid import RESERVED, news_in, news_in_reason, usable_claims
from generator.writing.builtin.verdict import explain, tell_flag, untold_flags

# No answer to a criticism: these would seem to contradict a weak rating, or say too little.
_NO_ANSWER = frozenset(
    {"abstract_claims_supported", "causal_claims_justified", "generalization_bounded", "code_released"}
    | {"limitations_section_present", "data_collection_described", "effect_sizes_reported", "data_released"}
)


def perspectives(draft: Draft, opinion: str) -> list[Block]:
    """The authors' boldest claim, the audit's answer, and what the audit credits."""
    claims = [found for found in usable_claims(draft, (*SHAKY, "moderate")) if _can_be_answered(draft, *found[:2])]
    claims.sort(key=lambda found: (found[1].rating not in SHAKY, not news_in(draft, found[1].evidence)))
    authors, audit = list[Sentence](), list[Sentence]()
    if opinion:
        source = next(source for source in draft.sources if opinion in source.findings)
        authors = tell_findings(draft, source, [opinion], naming=True)
    elif claims:
        source, claim, clause = claims[0]
        authors = [draft.say("authors claim", source, source.cite(claim.path), claim=clause)]
        audit = [draft.say("audit answers", source, source.cite(claim.path), rating=support(claim))]
        audit += explain(draft, source, claim.evidence, claim.path) if draft.can_follow(claim.evidence) else []
    else:
        source = max(draft.sources, key=lambda source: len(untold_flags(draft, source)))
    if not audit and (flag := next(iter(untold_flags(draft, source)), None)):
        audit = tell_flag(draft, source, flag, 45, "from the audit")
    voices = {"The authors": authors, "The audit": audit, "In fairness": _credit_due(draft, source) if audit else []}
    return [Block("paragraph", tuple(sentences), label) for label, sentences in voices.items() if sentences]


def saved_opinion(draft: Draft) -> str:
    """A sentence of findings to speak for the authors, when they make no bold claim for the audit to answer."""
    if any(claim.rating in SHAKY for source in draft.sources for claim in source.claims):
        return ""
    return next(filter(None, map(opinion_of, draft.sources)), "")


def _can_be_answered(draft: Draft, source: Source, claim: Claim) -> bool:
    # A claim that its authors offer as a guess is not their position.
    held = source.scan.paper.authors and not re.search("speculat|conjectur", source.prose, re.I)
    doubted = claim.rating in SHAKY or (is_critical(claim.evidence) and news_in(draft, claim.evidence))
    return bool(held and doubted)


def _credit_due(draft: Draft, source: Source) -> list[Sentence]:
    """The rarest weighty check that the paper met, with the plainest reason."""
    questions = known_questions()
    met = [check for check in source.checks.values() if check.met and questions[check.question].weight >= 2]
    untold = [c for c in met if c.question not in _NO_ANSWER and not draft.has_cited(source, c.path)]
    reasons = {check: reason for check in untold if (reason := news_in_reason(draft, check))}
    reasons = {check: reason for check, reason in reasons.items() if not RESERVED.search(check.reason)}
    if not reasons:
        return []
    check = min(reasons, key=lambda c: (_difficulty(reasons[c]), questions[c.question].usual, c.path))
    credit = draft.say("in fairness", source, source.cite(check.path), does=questions[check.question].met)
    return [credit, *draft.tell_all(reasons[check], source.cite(check.path))]


def _difficulty(reason: Sequence[str]) -> int:
    """How many names and short forms stand between a reader and its point."""
    text = " ".join(reason)
    return min(3, len(jargon(text)) + len(re.findall(r"[a-z,] [A-Z][a-z]", text)))
