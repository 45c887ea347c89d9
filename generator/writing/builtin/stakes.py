"""Why this matters: what a reader can and cannot rely on or reuse."""

from generator.scans.questions import known_questions
from generator.stories.article import Block, Sentence
from generator.writing.builtin.angle import Gap
from generator.writing.builtin.draft import Draft, in_words
from generator.writing.builtin.source import SOUND
from generator.writing.builtin.unsaid import as_clause, news_in_reason, tell_reason
from generator.writing.builtin.verdict import figures, untold_gaps
from generator.writing.builtin.vocabulary import telling_words


def why_it_matters(draft: Draft, gap: Gap | None) -> list[Block]:
    said_of_code = gap and gap.question.key == "code_released" and not gap.met
    points = (_firmest(draft), _what_a_gap_means(draft, gap), [] if said_of_code else _code(draft))
    return [Block("bullet", tuple(point)) for point in points if point]


def _firmest(draft: Draft) -> list[Sentence]:
    """Which main claims are strong and the figures behind one, or else one strong claim that has not been told."""
    mains = {source: source.scan.claims[0] for source in draft.sources if source.scan.claims}
    firm = {source: claim for source, claim in mains.items() if claim.rating == "strong"}
    sound = {source: claim for source, claim in (firm or mains).items() if claim.rating in SOUND}
    behind = next(filter(None, (figures(draft, s, [claim], "figures behind") for s, claim in sound.items())), [])
    if not behind and (told := _strong_claim(draft)):
        return [told]
    if not behind or not firm or len(firm) == len(draft.sources):
        return behind
    cited = [citation for source, claim in mains.items() for citation in source.cite(claim.path)]
    return [
        draft.say("firmest" + " of several" * (len(firm) > 1), None, cited, papers=draft.papers_of(list(firm))),
        *behind,
    ]


def _strong_claim(draft: Draft) -> Sentence | None:
    """A main claim that has been rated but not spelled out, or another that is about the story's subject."""
    for source in draft.sources:
        about = telling_words(f"{draft.topic} {source.scan.paper.title}")
        for claim in source.claims:
            central = claim is source.main or len(telling_words(claim.text) & about) >= 2
            if (
                claim.rating == "strong"
                and central
                and draft.is_news(claim.text)
                and (clause := as_clause(draft, source, claim))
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
        if questions[check.question].weight == 3 and news_in_reason(draft, check)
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
    return [means, *next(filter(None, (tell_reason(draft, s, check, entry) for s, check in checks.items())), [])]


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
