"""The standfirst: the most telling thing that the papers have in common."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.scans.fields import Citation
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


def standfirst(draft: Draft, gap: Gap | None) -> Sentence:
    sources = draft.sources
    papers = f"{in_words(len(sources))} papers{' on arXiv' * all(s.scan.paper.on_arxiv for s in sources)}"
    opening = draft.phrase("opening" if draft.topic else "opening without topic", papers=papers, topic=draft.topic)
    if gap:
        return draft.say(_entry_for(gap), None, gap.citations(), opening=opening, **_wording_of(gap))

    strengths = [gap for gap in _answered_by_all(draft) if not gap.unmet and gap.question.usual < 0.7]
    if best := min(strengths, key=lambda gap: gap.question.usual, default=None):
        return draft.say("all share a strength", None, best.citations(), opening=opening, does=best.question.met)
    strong = [source.cite(*[c.path for c in source.scan.claims if c.rating == "strong"][:1]) for source in sources]
    if all(strong):
        return draft.say("all have a strong claim", None, sum(strong, ()), opening=opening)
    titles = [citation for source in sources for citation in source.cite("paper")]
    if not any(source.scan.checks for source in sources):
        return draft.say("none is audited", None, titles, opening=opening)
    return draft.tell(f"{opening}.", titles)


def _answered_by_all(draft: Draft) -> Iterator[Gap]:
    for key, question in known_questions().items():
        if question.weight >= 2 and all(key in source.checks for source in draft.sources):
            met = [source for source in draft.sources if source.checks[key].met]
            yield Gap(question, [source for source in draft.sources if source not in met], met)


def _is_a_lack(question: Question) -> bool:
    """ "Each does not say" is poor English for "none says"."""
    return question.unmet.startswith(("does not", "has no", "gives no", "reports no", "includes no"))


def _entry_for(gap: Gap) -> str:
    return "most share a gap" if gap.met else "all lack something" if _is_a_lack(gap.question) else "all share a gap"


def _wording_of(gap: Gap) -> dict[str, str]:
    question = gap.question
    if gap.met:
        return {"does": question.met}
    none = "neither" if len(gap.unmet) == 2 else "none"
    return {"none": none, "does": question.met if _is_a_lack(question) else question.unmet}
