"""The built-in writer. Every sentence is a scan's own, a small reshaping of one, or computed from the scans."""

from generator.writing.article import (
    BACKGROUND,
    BUILT_IN,
    PERSPECTIVES,
    WHAT_TO_WATCH,
    WHY_IT_MATTERS,
    Article,
    Assignment,
    Block,
    Remark,
    analysis,
    paragraphs,
)
from generator.writing.builtin.analysis import perspectives, what_to_watch, why_it_matters
from generator.writing.builtin.angle import shared_gaps, standfirst
from generator.writing.builtin.background import background
from generator.writing.builtin.draft import Draft
from generator.writing.builtin.headline import Headline, choose_headline
from generator.writing.builtin.passages import body, brief
from generator.writing.builtin.short_forms import glossed
from generator.writing.builtin.source import Source

# Words for all the papers' findings together. The rest of a story comes to about twice as many.
_FINDINGS = 390
_FINDINGS_OF_ONE = 130


class BuiltInWriter:
    def write(self, assignment: Assignment) -> Article:
        sources = {key: Source(key, scan) for key, scan in assignment.sources.items()}
        headline = choose_headline(list(sources.values()), assignment.topic, assignment.position)
        in_order = sorted(sources.values(), key=lambda source: source is not headline.source)
        draft = Draft(in_order, assignment.topic, assignment.position)
        draft.tell(*headline.sentence)
        blocks = brief(draft, headline) if len(sources) == 1 else _story(draft, headline)
        return Article(headline.sentence, tuple(glossed(blocks, sources)), BUILT_IN)

    def remarks(self) -> list[Remark]:
        return []


def _story(draft: Draft, headline: Headline) -> list[Block]:
    gap = next(iter(shared_gaps(draft)), None)
    blocks = paragraphs([standfirst(draft, gap)])
    blocks += body(draft, headline, min(_FINDINGS_OF_ONE, _FINDINGS // len(draft.sources)))
    parts = {
        WHY_IT_MATTERS: why_it_matters(draft, headline, gap),
        BACKGROUND: background(draft),
        PERSPECTIVES: perspectives(draft),
        WHAT_TO_WATCH: what_to_watch(draft),
    }
    return blocks + analysis(parts)
