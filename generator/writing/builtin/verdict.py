"""What the audit makes of one paper: how well its claims hold, and its most serious reservation."""

import re
from collections.abc import Sequence
from itertools import takewhile

from generator.language.sentences import split_sentences, without_stop
from generator.scans.paper import RATINGS, Check, Claim, RedFlag
from generator.scans.questions import known_questions
from generator.stories.article import Sentence
from generator.writing.builtin.draft import Draft, quoted, support
from generator.writing.builtin.findings import is_criticised
from generator.writing.builtin.grammar import has_result, is_plain, jargon
from generator.writing.builtin.source import SHAKY, SOUND, Source, is_critical, opening_of, readable, sentences_of
from generator.writing.builtin.tidy import points_into_paper
from generator.writing.builtin.vocabulary import covered, length

_GRAVE = re.compile(
    r"confound|contaminat|conflict of interest|circular|leak|overclaim|overstat|cherry|inconsisten|contradict"
    r"|\b(?:central|headline|main|core) (?:claim|result|finding)|artifact|artefact|undisclosed|inflat",
    re.I,
)
_FIGURE = re.compile(r"(?<![\w.-])(?:\d+\.\d+|\d{3,}|\d\d%)")
_ROUTINE = re.compile(r"limitations|\bcosts?\b|funding|hyperparameter|\bno code\b", re.I)
# A note that opens like this makes sense without the label above it.
_SELF_CONTAINED = re.compile(r"(?:The (?:paper|study|authors)|All|Every|No|Only (?:one|two|three|\d+) [a-z]+s?)\b")


def judgement(draft: Draft, source: Source, verdict: list[Sentence], words: int) -> list[Sentence]:
    """`verdict` holds any rating just given. The main claim gets one, and so does a weak claim that the findings
    repeat: a sound side claim in the headline must not hide either."""
    sentences = list(verdict)
    main = next(
        (c for c in source.scan.claims[:1] if c.rating in RATINGS and not draft.has_cited(source, c.path)), None
    )
    if main:
        sentences += _rate_main(draft, source, main, sentences)
    if sentences and not has_result(source.scan.paper.findings):
        just_rated = [claim for claim in source.claims if source.cite(claim.path) == sentences[-1].citations]
        sentences += figures(draft, source, just_rated, "figures")
    shaky = (claim for claim in draft.untold_claims(source, SHAKY) if _is_tellable(claim) and _repeats(source, claim))
    if claim := next(shaky, None):
        sentences.append(rate(draft, source, claim, sentences))
    return sentences + _reservation(draft, source, words, after_verdict=_audit_spoke_last(sentences))


def _rate_main(draft: Draft, source: Source, main: Claim, before: list[Sentence]) -> list[Sentence]:
    """A rating names its claim, or a reader takes it for the sentence before. A hard one is told only if it must be."""
    if (
        not before
        and source.findings[-1:] == sentences_of(main.text)
        and len(source.findings) == 1 == len(draft.sources)
    ):
        return [draft.say("verdict on that", source, source.cite(main.path), rating=support(main))]
    if source.main and _is_tellable(source.main):
        return [rate(draft, source, source.main, before)]
    if main.rating in SOUND and any(draft.has_cited(source, claim.path) for claim in source.claims):
        return []
    text = " ".join(sentences_of(main.text))
    fields = {"rating": main.rating, "claim": without_stop(text)}
    return [draft.say("verdict on a name", source, source.cite(main.path), **fields)] if length(text) <= 60 else []


def _is_tellable(claim: Claim) -> bool:
    return is_plain(claim.text) and length(claim.text) <= 45


def _repeats(source: Source, claim: Claim) -> bool:
    return any(
        covered(claim.text, text) >= 0.6 or covered(text, claim.text) >= 0.5
        for text in source.findings
        if not is_criticised(text)
    )


def _audit_spoke_last(sentences: list[Sentence]) -> bool:
    """Whether "it" would mean the audit."""
    return bool(sentences) and sentences[-1].text.startswith(("The audit ", "An audit ", "It ", "But it "))


def figures(draft: Draft, source: Source, claims: Sequence[Claim], entry: str) -> list[Sentence]:
    """The evidence for the first of these claims that has figures to add."""
    for claim in claims:
        evidence, cited = readable(claim.evidence, 40), source.cite(claim.path)
        fresh = evidence and draft.can_follow(evidence[0]) and draft.has_new_figure(evidence[0])
        if fresh and has_result(evidence[0]) and (note := source.clause(evidence[0])):
            return [draft.say(entry, source, cited, note=note), *draft.tell_all(evidence[1:], cited)]
    return []


def rate(draft: Draft, source: Source, claim: Claim, before: list[Sentence]) -> Sentence:
    clause, cited = source.clause(claim.text), source.cite(claim.path)
    if not clause:
        return draft.say("verdict on a name", source, cited, rating=claim.rating, claim=without_stop(claim.text))
    entry = "also " * _audit_spoke_last(before) + ("verdict" if claim.rating in SOUND else "shaky")
    return draft.say(entry, source, cited, rating=support(claim), claim=clause)


def _reservation(draft: Draft, source: Source, words: int, *, after_verdict: bool) -> list[Sentence]:
    """The gravest red flag, or failing that the gravest unmet check."""
    if flag := next(iter(untold_flags(draft, source)), None):
        return tell_flag(draft, source, flag, words, "by it" if after_verdict else "by the audit")
    if check := next(iter(untold_gaps(draft, source)), None):
        return [draft.say("unmet check", source, source.cite(check.path), does=known_questions()[check.question].unmet)]
    audited = source.scan.checks or source.scan.red_flags or any(claim.rating for claim in source.scan.claims)
    return [] if audited or not source.findings else [draft.say("not audited", source, source.cite("paper"))]


def tell_flag(draft: Draft, source: Source, flag: RedFlag, words: int, voice: str) -> list[Sentence]:
    """A flag's detail often leans on its label ("The paper provides neither"), so the label goes first if in doubt."""
    detail, cited = readable(flag.detail, words), source.cite(flag.path)
    note = source.clause(detail[0]) if detail and not detail[0].startswith("This ") else None
    label = quoted(flag.label or flag.detail)
    if note:
        whole = _SELF_CONTAINED.match(detail[0]) or covered(flag.label, detail[0]) >= 0.5
        entry = "caution" if (whole and is_critical(note)) or not flag.label else "labelled caution"
        return [
            draft.say(f"{entry} {voice}", source, cited, note=note, label=label),
            *draft.tell_all(detail[1:], cited),
        ]
    opening = draft.say(f"red flag {voice}", source, cited, label=label)
    return [opening, *(explain(draft, source, flag.detail, flag.path) if flag.label else [])]


def explain(draft: Draft, source: Source, note: str, path: str) -> list[Sentence]:
    """An auditor's note after the sentence that it explains: as prose where it can be, and else quoted."""
    named = re.sub("^This (?=(?:is|was) [a-z]+ed |rests )", "The claim ", note) if path.startswith("claims") else note
    if (sentences := readable(named, 45)) and not (path.startswith("claims") and named.startswith("This ")):
        return draft.tell_all(sentences, source.cite(path))
    fragment = " ".join(
        takewhile(lambda text: length(text) > 5 or text.startswith("No "), opening_of(split_sentences(note), 35))
    )
    fit = fragment and length(fragment) <= 45
    return [draft.say("in its words", source, source.cite(path), note=quoted(fragment))] if fit else []


def untold_flags(draft: Draft, source: Source) -> list[RedFlag]:
    """The gravest first. Scans give no severity, but tend to put the worst at the top."""

    def gravity(place: int, flag: RedFlag) -> float:
        detail = " ".join(readable(flag.detail, 55))
        return (
            -0.7 * place
            + 0.8 * bool(_GRAVE.search(f"{flag.label} {flag.detail}"))
            + 0.7 * any(figure in source.scan.paper.findings for figure in _FIGURE.findall(flag.detail))
            - bool(_ROUTINE.search(flag.label))
            - 0.6 * (not detail)
            - 0.3 * points_into_paper(detail)
            - 0.4 * any(not draft.has_said(form) for form in jargon(detail))
            - 2 * (not draft.can_follow(detail))
            - 1.5 * (bool(detail) and not draft.is_news(split_sentences(detail)[0]))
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
