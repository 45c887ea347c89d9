"""Why this matters, Key perspectives and What to watch: what the body has not said yet."""

import re
from collections.abc import Iterator, Sequence

from generator.scans.paper import Check, Claim
from generator.scans.questions import known_questions
from generator.writing.article import Block, Sentence
from generator.writing.builtin.angle import Gap
from generator.writing.builtin.draft import Draft, in_words, support
from generator.writing.builtin.findings import opinion_of, tell_findings
from generator.writing.builtin.grammar import is_plain, jargon, stands_alone
from generator.writing.builtin.headline import Headline
from generator.writing.builtin.source import SHAKY, Source, readable
from generator.writing.builtin.verdict import figures, tell_flag, untold_flags, untold_gaps
from generator.writing.builtin.vocabulary import gist, length

_MOST_TO_WATCH = 3


def why_it_matters(draft: Draft, headline: Headline, gap: Gap | None) -> list[Block]:
    points = (_firmest(draft, headline), _what_the_gap_means(draft, gap) if gap else [], _code(draft))
    return [Block("bullet", tuple(point)) for point in points if point]


def perspectives(draft: Draft, opinion: str) -> list[Block]:
    """The authors' boldest claim, the audit's reply, and what the audit credits."""
    claims = [found for found in _usable_claims(draft, (*SHAKY, "moderate")) if found[0].scan.paper.authors]
    claims.sort(
        key=lambda found: (
            found[1].rating not in SHAKY,
            not _news_in(draft, found[1].evidence),
            not draft.is_news(found[1].text),
        )
    )
    authors, audit = list[Sentence](), list[Sentence]()
    if opinion:
        source = next(source for source in draft.sources if opinion in source.findings)
        authors = tell_findings(draft, source, [opinion], naming=True)
    elif claims:
        source, claim, clause = claims[0]
        cited, evidence = source.cite(claim.path), _news_in(draft, claim.evidence)
        authors = [draft.say("authors claim", source, cited, claim=clause)]
        audit = [draft.say("audit replies", source, cited, rating=support(claim)), *draft.tell_all(evidence, cited)]
    else:
        source = max(draft.sources, key=lambda source: len(untold_flags(draft, source)))
    if not audit and (flag := next(iter(untold_flags(draft, source)), None)):
        audit = tell_flag(draft, source, flag, 45, "audit objects", "audit flags")
    voices = {"The authors": authors, "The audit": audit, "In fairness": _credit_due(draft, source) if audit else []}
    return [Block("paragraph", tuple(sentences), label) for label, sentences in voices.items() if sentences]


def what_to_watch(draft: Draft) -> list[Block]:
    """One open question a paper, and no two alike."""
    points: list[list[Sentence]] = []
    asked = {citation.path.rsplit(".", 1)[-1] for citation in draft.cited}
    weak = next(_usable_claims(draft, SHAKY), None)
    for source in draft.sources:
        if weak and weak[0] is source:
            _, claim, clause = weak
            points.append(
                [draft.say("better evidence", source, source.cite(claim.path), claim=clause, rating=claim.rating)]
            )
        elif point := _open_check(draft, source, asked):
            points.append(point)
    return [Block("bullet", tuple(point)) for point in points[:_MOST_TO_WATCH]]


def _firmest(draft: Draft, headline: Headline) -> list[Sentence]:
    for source, claim, clause in _usable_claims(draft, ("strong",)):
        if draft.is_news(claim.text) and gist(claim.text) & gist(f"{draft.topic} {source.scan.paper.title}"):
            cited = source.cite(claim.path)
            opening = draft.say("firm claim", source, cited, claim=clause)
            return [opening, *draft.tell_all(_news_in(draft, claim.evidence), cited)]
    if (claim_ := headline.claim) and claim_.rating == "strong" and (evidence := _news_in(draft, claim_.evidence)):
        cited = headline.source.cite(claim_.path)
        return [draft.say("firm evidence", headline.source, cited), *draft.tell_all(evidence, cited)]
    if all(source.scan.claims and source.scan.claims[0].rating in ("moderate", *SHAKY) for source in draft.sources):
        leading = [citation for source in draft.sources for citation in source.cite(source.scan.claims[0].path)]
        caution = draft.say("nothing firm", None, leading, none="neither" if len(leading) == 2 else "none")
        behind = (figures(draft, source, [source.main], "figures behind") for source in draft.sources if source.main)
        return [caution, *next(filter(None, behind), [])]
    return []


def _what_the_gap_means(draft: Draft, gap: Gap) -> list[Sentence]:
    question = gap.question
    if not question.means or question.key == "code_released":
        return []
    cited = [c for source in gap.unmet for c in source.cite(source.checks[question.key].path)]
    sentences = [
        draft.tell(question.means.format(paper=draft.papers_of(gap.unmet) if gap.met else "these papers"), cited)
    ]
    for source in gap.unmet:
        if reason := _reason(draft, source, source.checks[question.key], "gap in one paper"):
            return sentences + reason
    return sentences


def _code(draft: Draft) -> list[Sentence]:
    checks = {source: source.checks["code_released"] for source in draft.sources if "code_released" in source.checks}
    cited = [citation for source, check in checks.items() for citation in source.cite(check.path)]
    linked = [source for source, check in checks.items() if check.met]
    missing = [source for source in checks if source not in linked]
    if linked and missing:
        return [
            draft.say("some link code", None, cited, linked=draft.papers_of(linked), missing=draft.papers_of(missing))
        ]
    if len(checks) < len(draft.sources):
        return []
    pair = len(checks) == 2
    if linked:
        return [
            draft.say(
                "all link code", None, cited, all="both papers" if pair else f"all {in_words(len(checks))} papers"
            )
        ]
    return [draft.say("none links code", None, cited, any="either paper" if pair else "any of the papers")]


def _credit_due(draft: Draft, source: Source) -> list[Sentence]:
    """The rarest weighty check that the paper met, for choice one whose reason can be told."""
    questions = known_questions()
    met = [c for c in source.checks.values() if c.met and questions[c.question].weight >= 2]
    untold = [check for check in met if check.question != "code_released" and not draft.has_cited(source, check.path)]
    ranked = sorted(untold, key=lambda c: (_difficulty(_news_in_reason(draft, c)), questions[c.question].usual, c.path))
    if not ranked:
        return []
    check, cited = ranked[0], source.cite(ranked[0].path)
    reason = _news_in_reason(draft, check)
    return [draft.say("in fairness", source, cited, does=questions[check.question].met), *draft.tell_all(reason, cited)]


def _open_check(draft: Draft, source: Source, asked: set[str]) -> list[Sentence]:
    questions, credit = known_questions(), draft.credits[source]
    unasked = [c for c in untold_gaps(draft, source) if c.question not in asked and questions[c.question].watch]
    if not unasked:
        return []
    weighty = [check for check in unasked[:3] if questions[check.question].weight >= 2]
    check = next((check for check in weighty if _news_in_reason(draft, check)), unasked[0])
    asked.add(check.question)
    reason = _reason(draft, source, check, "so far")
    watch = questions[check.question].watch.format(whose=credit.whose, paper=credit.paper)
    return [draft.tell(watch, source.cite(check.path)), *reason]


def _reason(draft: Draft, source: Source, check: Check, entry: str) -> list[Sentence]:
    reason, cited = _news_in_reason(draft, check), source.cite(check.path)
    if not reason or reason[0].startswith("This ") or not (note := source.clause(reason[0])):
        return []
    return [draft.say(entry, source, cited, note=note), *draft.tell_all(reason[1:], cited)]


def _news_in_reason(draft: Draft, check: Check) -> Sequence[str]:
    """A reason that says more than the check's own wording."""
    question = known_questions()[check.question]
    reason = _news_in(draft, check.reason)
    own_words = gist(f"{question.key} {question.label} {question.met} {question.unmet} section discuss provide")
    return reason if len(gist(" ".join(reason)) - own_words) >= 4 else []


def _news_in(draft: Draft, note: str) -> Sequence[str]:
    sentences = readable(note, 40)
    return sentences if sentences and all(map(draft.is_news, sentences)) else []


def _usable_claims(draft: Draft, ratings: Sequence[str]) -> Iterator[tuple[Source, Claim, str]]:
    """Untold claims that a reader can follow this far from their paper's passage."""
    for source in draft.sources:
        for claim in draft.untold_claims(source, ratings):
            subject = claim.text.split()[1]
            known = claim.text.startswith("The ") and (subject == "proposed" or draft.has_said(subject))
            clear = (known or stands_alone(claim.text)) and is_plain(claim.text) and length(claim.text) <= 32
            if clear and (clause := source.clause(claim.text)):
                yield source, claim, clause


def saved_opinion(draft: Draft) -> str:
    """A sentence of findings to speak for the authors, when they make no bold claim for the audit to answer."""
    if any(claim.rating in SHAKY for source in draft.sources for claim in source.claims):
        return ""
    return next(filter(None, map(opinion_of, draft.sources)), "")


def _difficulty(reason: Sequence[str]) -> int:
    """How many names and short forms stand between a reader and its point. No reason at all is worst."""
    text = " ".join(reason)
    return min(3, len(jargon(text)) + len(re.findall(r"[a-z,] [A-Z][a-z]", text))) if reason else 4
