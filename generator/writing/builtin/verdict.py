"""What the audit makes of one paper: how well its claims hold, and its most serious reservation."""

import re
from collections.abc import Sequence

from generator.scans.paper import Check, Claim, RedFlag
from generator.scans.questions import known_questions
from generator.writing.article import Sentence
from generator.writing.builtin.draft import Draft, quoted, support
from generator.writing.builtin.grammar import has_result, is_plain, jargon
from generator.writing.builtin.source import SHAKY, SOUND, Source, is_critical, opening_of, readable, sentences_of
from generator.writing.builtin.tidy import points_into_paper
from generator.writing.builtin.vocabulary import covered, length

_GRAVE = re.compile(
    r"confound|contaminat|conflict of interest|circular|leak|overclaim|overstat|cherry|inconsisten|contradict"
    r"|\b(?:central|headline|main|core) (?:claim|result|finding)|artifact|artefact",
    re.I,
)
_ROUTINE = re.compile(r"limitations|\bcosts?\b|funding|hyperparameter|\bno code\b", re.I)
_NAMED_FIGURE = re.compile(r"\b[Tt]he (\d[\d.,-]*\d%?|\d%?)")
# A note that opens like this makes sense without the label above it.
_SELF_CONTAINED = re.compile(r"(?:The (?:paper|study|authors)|All|Every|No|Only (?:one|two|three|\d+) [a-z]+s?)\b")


def judgement(draft: Draft, source: Source, verdict: list[Sentence], findings: str, words: int) -> list[Sentence]:
    """`verdict` holds any rating given already. The main claim gets one, and so does a weak claim that the findings
    repeat. A sound side claim in the headline must not hide a main claim that is weak."""
    sentences = list(verdict)
    untold = [c for c in draft.untold_claims(source, SOUND + SHAKY) if is_plain(c.text) and length(c.text) <= 45]
    rated = any(draft.has_cited(source, claim.path) for claim in source.claims[:1]) or bool(verdict)
    if untold and (not rated or (untold[0] is source.main and untold[0].rating in SHAKY)):
        claim = untold.pop(0)
        if (
            claim is source.main
            and claim.rating in SOUND
            and length(claim.text) > 15
            and covered(claim.text, findings) >= 0.6
        ):
            sentences.append(
                draft.say("verdict on the main claim", source, source.cite(claim.path), rating=claim.rating)
            )
        else:
            sentences.append(_rate(draft, source, claim, sentences))
    if sentences and not has_result(source.scan.paper.findings):
        just_rated = [claim for claim in source.claims if source.cite(claim.path) == sentences[-1].citations]
        sentences += figures(draft, source, just_rated, "figures")
    if shaky := next((c for c in untold if c.rating in SHAKY and covered(c.text, findings) >= 0.6), None):
        sentences.append(_rate(draft, source, shaky, sentences))
    return sentences + _reservation(draft, source, words, after_verdict=_audit_spoke_last(sentences))


def _audit_spoke_last(sentences: list[Sentence]) -> bool:
    """Whether "it" would mean the audit."""
    return bool(sentences) and sentences[-1].text.startswith(("The audit ", "An audit ", "It finds ", "But it "))


def figures(draft: Draft, source: Source, claims: Sequence[Claim], entry: str) -> list[Sentence]:
    """The evidence for the first of these claims that has figures to add."""
    for claim in claims:
        evidence, cited = readable(claim.evidence, 40), source.cite(claim.path)
        if evidence and has_result(evidence[0]) and draft.is_news(evidence[0]) and (note := source.clause(evidence[0])):
            return [draft.say(entry, source, cited, note=note), *draft.tell_all(evidence[1:], cited)]
    return []


def _rate(draft: Draft, source: Source, claim: Claim, before: list[Sentence]) -> Sentence:
    clause, cited = source.clause(claim.text), source.cite(claim.path)
    if not clause:
        return draft.say("verdict on a name", source, cited, rating=claim.rating, claim=quoted(claim.text))
    entry = "verdict" if claim.rating in SOUND else "also shaky" if _audit_spoke_last(before) else "shaky"
    return draft.say(entry, source, cited, rating=support(claim), claim=clause)


def _reservation(draft: Draft, source: Source, words: int, *, after_verdict: bool) -> list[Sentence]:
    """The gravest red flag, or failing that the gravest unmet check."""
    suffix = " after a verdict" * after_verdict
    if flag := next(iter(untold_flags(draft, source)), None):
        return tell_flag(draft, source, flag, words, f"caution{suffix}", f"red flag{suffix}")
    if check := next(iter(untold_gaps(draft, source)), None):
        return [draft.say("unmet check", source, source.cite(check.path), does=known_questions()[check.question].unmet)]
    audited = source.scan.checks or source.scan.red_flags or any(claim.rating for claim in source.scan.claims)
    return [] if audited or not source.findings else [draft.say("not audited", source, source.cite("paper"))]


def tell_flag(draft: Draft, source: Source, flag: RedFlag, words: int, plainly: str, labelled: str) -> list[Sentence]:
    """A flag's detail often leans on its label ("The paper provides neither"), so the label goes first if in doubt."""
    detail, cited = readable(flag.detail, words), source.cite(flag.path)
    whole = detail and (_SELF_CONTAINED.match(detail[0]) or covered(flag.label, detail[0]) >= 0.5 or not flag.label)
    if whole and is_critical(detail[0]) and not detail[0].startswith("This ") and (note := source.clause(detail[0])):
        opening, detail = draft.say(plainly, source, cited, note=note), detail[1:]
    else:
        opening = draft.say(labelled, source, cited, label=quoted(flag.label or flag.detail))
        if not flag.label:
            return [opening]
        if not detail and (fragment := " ".join(opening_of(sentences_of(flag.detail), 35))) and length(fragment) <= 45:
            return [opening, draft.say("flag in its words", source, cited, note=quoted(fragment))]
    return [opening, *draft.tell_all(detail, cited)]


def untold_flags(draft: Draft, source: Source) -> list[RedFlag]:
    """The gravest first. Scans give no severity, but tend to put the worst at the top."""

    def gravity(place: int, flag: RedFlag) -> float:
        detail = " ".join(readable(flag.detail, 55))
        return (
            -0.5 * place
            + 0.8 * bool(_GRAVE.search(f"{flag.label} {flag.detail}"))
            - bool(_ROUTINE.search(flag.label))
            - 2 * (not detail)
            - 0.6 * points_into_paper(detail)
            - 0.8 * any(not draft.has_said(form) for form in jargon(detail))
            - 2 * any(not draft.has_said(figure) for figure in _NAMED_FIGURE.findall(detail[:40]))
            - 1.5 * (bool(detail) and not draft.is_news(detail))
        )

    flags = [
        (place, flag) for place, flag in enumerate(source.scan.red_flags[:8]) if not draft.has_cited(source, flag.path)
    ]
    fit = [(place, flag) for place, flag in flags if 0 < len(flag.label or flag.detail) <= 300]
    return [flag for _, flag in sorted(fit, key=lambda placed: -gravity(*placed))]


def untold_gaps(draft: Draft, source: Source) -> list[Check]:
    """Unmet checks that bear on trust, first those that most papers do meet."""
    questions = known_questions()
    unmet = [c for c in source.checks.values() if not c.met and not draft.has_cited(source, c.path)]
    weighty = [check for check in unmet if questions[check.question].weight]
    return sorted(weighty, key=lambda c: (-questions[c.question].weight * (0.5 + questions[c.question].usual), c.path))
