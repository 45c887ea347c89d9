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
from generator.writing.builtin.source import SHAKY, SOUND, Source, is_critical, readable
from generator.writing.builtin.verdict import explain, figures, tell_flag, untold_flags, untold_gaps
from generator.writing.builtin.vocabulary import gist, length

_MOST_TO_WATCH = 3
_RESERVED = re.compile(r"\b(?:although|though|but|however|without)\b", re.I)
# No answer to a criticism: these would seem to contradict a weak rating, or say too little.
_NO_ANSWER = frozenset(
    {"abstract_claims_supported", "causal_claims_justified", "generalization_bounded", "code_released"}
    | {"limitations_section_present", "data_collection_described", "effect_sizes_reported", "data_released"}
)


def why_it_matters(draft: Draft, gap: Gap | None) -> list[Block]:
    said_of_code = gap and gap.question.key == "code_released" and not gap.met
    points = (_firmest(draft), _what_a_gap_means(draft, gap), [] if said_of_code else _code(draft))
    return [Block("bullet", tuple(point)) for point in points if point]


def perspectives(draft: Draft, opinion: str) -> list[Block]:
    """The authors' boldest claim, the audit's answer, and what the audit credits."""
    claims = [found for found in _usable_claims(draft, (*SHAKY, "moderate")) if _can_be_answered(draft, *found[:2])]
    claims.sort(key=lambda found: (found[1].rating not in SHAKY, not _news_in(draft, found[1].evidence)))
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


def _can_be_answered(draft: Draft, source: Source, claim: Claim) -> bool:
    # A claim that its authors offer as a guess is not their position.
    held = source.scan.paper.authors and not re.search("speculat|conjectur", source.prose, re.I)
    doubted = claim.rating in SHAKY or (is_critical(claim.evidence) and _news_in(draft, claim.evidence))
    return bool(held and doubted)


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


def _firmest(draft: Draft) -> list[Sentence]:
    """Which main claims are strong and the figures behind one, or else one strong claim that has not been told."""
    mains = {source: source.scan.claims[0] for source in draft.sources if source.scan.claims}
    firm = {source: claim for source, claim in mains.items() if claim.rating == "strong"}
    sound = {source: claim for source, claim in (firm or mains).items() if claim.rating in SOUND}
    behind = next(filter(None, (figures(draft, s, [claim], "figures behind") for s, claim in sound.items())), [])
    if not behind and (told := _strong_claim(draft)):
        return [told]
    if not firm or len(firm) == len(draft.sources):
        return behind
    cited = [citation for source, claim in mains.items() for citation in source.cite(claim.path)]
    return [draft.say("firmest", None, cited, papers=draft.papers_of(list(firm))), *behind]


def _strong_claim(draft: Draft) -> Sentence | None:
    """A main claim that has been rated but not spelled out, or another that is about the story's subject."""
    for source in draft.sources:
        about = gist(f"{draft.topic} {source.scan.paper.title}")
        for claim in source.claims:
            central = claim is source.main or len(gist(claim.text) & about) >= 2
            if (
                claim.rating == "strong"
                and central
                and draft.is_news(claim.text)
                and (clause := _as_clause(draft, source, claim))
            ):
                return draft.say("firm claim", source, source.cite(claim.path), claim=clause)
    return None


def _what_a_gap_means(draft: Draft, shared: Gap | None) -> list[Sentence]:
    """The standfirst's gap, or else a grave one of a single paper. Missing code has a point of its own."""
    questions = known_questions()
    single = (
        Gap(questions[check.question], [source], [other for other in draft.sources if other is not source])
        for source in draft.sources
        for check in untold_gaps(draft, source)
        if questions[check.question].weight == 3 and _news_in_reason(draft, check)
    )
    gap = next((g for g in (shared, *single) if g and g.question.means and g.question.key != "code_released"), None)
    if not gap:
        return []
    checks = {source: source.checks[gap.question.key] for source in gap.unmet}
    cited = [citation for source, check in checks.items() for citation in source.cite(check.path)]
    means = draft.tell(
        gap.question.means.format(paper=draft.papers_of(gap.unmet) if gap.met else "these papers"), cited
    )
    entry = "gap in one paper" if len(checks) > 1 else "so far"
    return [means, *next(filter(None, (_reason(draft, s, check, entry) for s, check in checks.items())), [])]


def _code(draft: Draft) -> list[Sentence]:
    checks = {source: source.checks["code_released"] for source in draft.sources if "code_released" in source.checks}
    cited = [citation for source, check in checks.items() for citation in source.cite(check.path)]
    linked = [source for source, check in checks.items() if check.met]
    missing = [source for source in checks if source not in linked]
    if linked and missing:
        names = {"linked": draft.papers_of(linked), "missing": draft.papers_of(missing, either=True)}
        return [draft.say("some link code", None, cited, **names)]
    if len(checks) < len(draft.sources):
        return []
    pair = len(checks) == 2
    every, either = (
        ("both papers", "either paper") if pair else (f"all {in_words(len(checks))} papers", "any of the papers")
    )
    return [draft.say("all link code" if linked else "none links code", None, cited, all=every, any=either)]


def _credit_due(draft: Draft, source: Source) -> list[Sentence]:
    """The rarest weighty check that the paper met, with the plainest reason."""
    questions = known_questions()
    met = [check for check in source.checks.values() if check.met and questions[check.question].weight >= 2]
    untold = [c for c in met if c.question not in _NO_ANSWER and not draft.has_cited(source, c.path)]
    reasons = {check: reason for check in untold if (reason := _news_in_reason(draft, check))}
    reasons = {check: reason for check, reason in reasons.items() if not _RESERVED.search(check.reason)}
    if not reasons:
        return []
    check = min(reasons, key=lambda c: (_difficulty(reasons[c]), questions[c.question].usual, c.path))
    credit = draft.say("in fairness", source, source.cite(check.path), does=questions[check.question].met)
    return [credit, *draft.tell_all(reasons[check], source.cite(check.path))]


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
    return (
        sentences
        if sentences
        and all(draft.is_news(sentence, 0.45) for sentence in sentences)
        and draft.can_follow(" ".join(sentences))
        else []
    )


def _usable_claims(draft: Draft, ratings: Sequence[str]) -> Iterator[tuple[Source, Claim, str]]:
    for source in draft.sources:
        for claim in draft.untold_claims(source, ratings):
            if clause := _as_clause(draft, source, claim):
                yield source, claim, clause


def _as_clause(draft: Draft, source: Source, claim: Claim) -> str | None:
    """A claim ready to follow "that", if a reader can follow it this far from its paper's passage."""
    subject = claim.text.split()[1]
    known = claim.text.startswith("The ") and (subject == "proposed" or draft.has_said(subject))
    clear = (known or stands_alone(claim.text)) and is_plain(claim.text) and length(claim.text) <= 32
    return source.clause(claim.text) if clear else None


def saved_opinion(draft: Draft) -> str:
    """A sentence of findings to speak for the authors, when they make no bold claim for the audit to answer."""
    if any(claim.rating in SHAKY for source in draft.sources for claim in source.claims):
        return ""
    return next(filter(None, map(opinion_of, draft.sources)), "")


def _difficulty(reason: Sequence[str]) -> int:
    """How many names and short forms stand between a reader and its point."""
    text = " ".join(reason)
    return min(3, len(jargon(text)) + len(re.findall(r"[a-z,] [A-Z][a-z]", text)))
