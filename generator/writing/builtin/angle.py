"""The standfirst: the most telling thing that the papers have in common."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.scans.fields import Citation
from generator.scans.paper import RATINGS
from generator.scans.questions import Question, known_questions
from generator.stories.article import Sentence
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
    """Its shape follows its news: a gap that all share, weak main claims, a lone exception, or a strength."""
    sources = draft.sources
    count, pair = in_words(len(sources)), len(sources) == 2
    papers = f"{count}{' arXiv' * all(source.scan.paper.on_arxiv for source in sources)} papers"
    words = {"papers": f"{papers} on {draft.topic}" if draft.topic else papers, "none": "neither" if pair else "none"}
    mains = {s: s.scan.claims[0] for s in sources if s.scan.claims and s.scan.claims[0].rating in RATINGS}
    mains = mains if len(mains) == len(sources) else {}
    strong = sum(claim.rating == "strong" for claim in mains.values())
    words["strong"] = in_words(strong)

    entry, shared = _angle(draft, gap, strong if mains else None)
    if shared:
        words["does"] = shared.question.unmet if entry == "all share a gap" else shared.question.met
    cited = shared.citations() if shared else [citation for source in sources for citation in source.cite("paper")]
    sentence = draft.say(entry, None, cited, **words)
    # Added afterwards, because the claims themselves have yet to be told.
    rated = [citation for source, claim in mains.items() for citation in source.cite(claim.path)] * ("strong" in entry)
    return sentence._replace(citations=(*rated, *cited))


def _angle(draft: Draft, gap: Gap | None, strong: int | None) -> tuple[str, Gap | None]:
    """An entry of `phrases.yaml`, and the check that it speaks of."""
    count = len(draft.sources)
    if gap and not gap.met:
        # "Each does not say" is poor English for "none says".
        is_a_lack = gap.question.unmet.startswith(("does not", "has no", "gives no", "reports no", "includes no"))
        return "all lack something" if is_a_lack else "all share a gap", gap
    if strong is not None and 2 * strong < count:
        return "few strong" if strong else "none strong", None
    if gap and (gap.question.key != "code_released" or strong in (None, count)):
        return "all strong, one exception" if strong == count else "one exception", gap
    if strong:
        return "all strong" if strong == count else "some strong", None
    if strength := _shared_strength(draft):
        return "all share a merit", strength
    audited = any(source.scan.checks or source.scan.claims or source.scan.red_flags for source in draft.sources)
    return "no angle" if audited else "none is audited", None


def _shared_strength(draft: Draft) -> Gap | None:
    strengths = [gap for gap in _answered_by_all(draft) if not gap.unmet and gap.question.usual < 0.7]
    return max(strengths, key=lambda gap: (gap.question.weight, -gap.question.usual), default=None)


def _answered_by_all(draft: Draft) -> Iterator[Gap]:
    for key, question in known_questions().items():
        if question.weight >= 2 and all(key in source.checks for source in draft.sources):
            met = [source for source in draft.sources if source.checks[key].met]
            yield Gap(question, [source for source in draft.sources if source not in met], met)
