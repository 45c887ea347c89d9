"""The standfirst: the most telling thing that the papers have in common."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.scans.fields import Citation
from generator.scans.paper import RATINGS
from generator.scans.questions import Question, known_questions
from generator.writing.article import Sentence
from generator.writing.builtin.draft import Draft, in_words
from generator.writing.builtin.source import Source

# A gap is news when at least this share of all papers do not have it.
_TELLING = 0.2
_EXCUSED = re.compile(r"matters? (?:less|little)|less (?:relevant|important|of a concern)|\bminor\b", re.I)


class Gap(NamedTuple):
    question: Question
    unmet: list[Source]
    met: list[Source]

    def citations(self) -> list[Citation]:
        return [c for source in (*self.unmet, *self.met) for c in source.cite(source.checks[self.question.key].path)]


def shared_gaps(draft: Draft) -> list[Gap]:
    """Checks that no paper met, or only one of three or more. The most telling comes first."""
    gaps = [g for g in _answered_by_all(draft) if len(g.met) < min(2, len(g.unmet)) and g.question.usual >= _TELLING]
    gaps = [gap for gap in gaps if not any(_EXCUSED.search(s.checks[gap.question.key].reason) for s in gap.unmet)]
    return sorted(gaps, key=lambda gap: -(gap.question.weight**2) * gap.question.usual * (0.3 if gap.met else 1))


def standfirst(draft: Draft, gap: Gap | None) -> list[Sentence]:
    """What the papers are, then how their main claims hold and what they have in common."""
    sources = draft.sources
    papers = f"{in_words(len(sources))} papers{' on arXiv' * all(s.scan.paper.on_arxiv for s in sources)}"
    titles = [citation for source in sources for citation in source.cite("paper")]
    entry = "opening" if draft.topic else "opening without topic"
    opening = draft.say(entry, None, titles, papers=papers, topic=draft.topic)

    shared = gap or _shared_strength(draft)
    common, cited = (_in_common(shared), shared.citations()) if shared else ("", [])
    if all(source.scan.claims and source.scan.claims[0].rating in RATINGS for source in sources):
        held, is_good = _how_they_hold(draft)
        words = {"held": held, "joint": "but" if is_good == bool(gap) else "and", "common": common}
        angle = draft.say("angle" if common else "angle on claims", None, cited, **words)
        # Added afterwards, because the claims themselves have yet to be told.
        mains = [citation for source in sources for citation in source.cite(source.scan.claims[0].path)]
        return [opening, angle._replace(citations=(*mains, *cited))]
    if common:
        return [opening, draft.say("angle on checks", None, cited, common=common)]
    audited = any(source.scan.checks or source.scan.claims or source.scan.red_flags for source in sources)
    return [opening] if audited else [opening, draft.say("none is audited", None, titles)]


def _how_they_hold(draft: Draft) -> tuple[str, bool]:
    """Their main claims' ratings in a phrase, and whether that is good news."""
    ratings = [source.scan.claims[0].rating for source in draft.sources]
    strong, none = ratings.count("strong"), "neither" if len(ratings) == 2 else "none"
    if strong:
        entry = "some hold" if strong < len(ratings) else "all hold"
        return draft.phrase(entry, how_many=in_words(strong)), True
    if set(ratings) == {"moderate"}:
        return draft.phrase("all hold moderately"), False
    return draft.phrase("none holds", none=none), False


def _shared_strength(draft: Draft) -> Gap | None:
    strengths = [gap for gap in _answered_by_all(draft) if not gap.unmet and gap.question.usual < 0.7]
    return max(strengths, key=lambda gap: (gap.question.weight, -gap.question.usual), default=None)


def _answered_by_all(draft: Draft) -> Iterator[Gap]:
    for key, question in known_questions().items():
        if question.weight >= 2 and all(key in source.checks for source in draft.sources):
            met = [source for source in draft.sources if source.checks[key].met]
            yield Gap(question, [source for source in draft.sources if source not in met], met)


def _in_common(gap: Gap) -> str:
    question = gap.question
    if gap.met:
        return f"{'only one' if gap.unmet else 'each'} paper {question.met}"
    # "Each does not say" is poor English for "none says".
    if question.unmet.startswith(("does not", "has no", "gives no", "reports no", "includes no")):
        return f"{'neither paper' if len(gap.unmet) == 2 else 'none of the papers'} {question.met}"
    return f"each paper {question.unmet}"
