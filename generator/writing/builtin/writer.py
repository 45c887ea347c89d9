"""The built-in writer. Every sentence is a scan's own, a small reshaping of one, or computed from the scans."""

from generator.language.sentences import typeset
from generator.stories.article import (
    BACKGROUND,
    BUILT_IN,
    PERSPECTIVES,
    WHAT_TO_WATCH,
    WHY_IT_MATTERS,
    Article,
    Assignment,
    Block,
    Sentence,
    analysis,
    paragraphs,
)
from generator.writing.builtin.angle import shared_gaps, standfirst
from generator.writing.builtin.background import background
from generator.writing.builtin.draft import Draft
from generator.writing.builtin.headline import Headline, choose_headline, disputing
from generator.writing.builtin.passages import body, brief
from generator.writing.builtin.perspectives import perspectives, saved_opinion
from generator.writing.builtin.short_forms import glossed
from generator.writing.builtin.source import Source
from generator.writing.builtin.stakes import why_it_matters
from generator.writing.builtin.vocabulary import length
from generator.writing.builtin.watch import what_to_watch
from generator.writing.writer import Remark

_LONGEST_STORY = 1250
# Words for each paper's findings, tried in turn until the story fits.
_SHARES = (130, 100, 75, 50, 25)


class BuiltInWriter:
    def write(self, assignment: Assignment) -> Article:
        sources = {key: Source(key, scan) for key, scan in assignment.sources.items()}
        headline = choose_headline(list(sources.values()), assignment.topic, assignment.position)
        in_order = _running_order(list(sources.values()), headline.source, assignment.topic)
        for words in _SHARES:
            draft = Draft(in_order, assignment.topic, assignment.position)
            draft.tell(*headline.sentence)
            blocks = brief(draft, headline, words) if len(sources) == 1 else _story(draft, headline, words)
            blocks = [b._replace(sentences=tuple(map(_typeset, b.sentences))) for b in glossed(blocks, sources)]
            article = Article(_typeset(headline.sentence), tuple(blocks), BUILT_IN)
            if sum(length(sentence.text) for sentence in article.sentences()) <= _LONGEST_STORY:
                break
        return article

    def remarks(self) -> list[Remark]:
        return []


def _story(draft: Draft, headline: Headline, words: int) -> list[Block]:
    gap, opinion = next(iter(shared_gaps(draft)), None), saved_opinion(draft)
    blocks = paragraphs([standfirst(draft, gap)]) + body(draft, headline, words, opinion)
    parts = {
        WHY_IT_MATTERS: why_it_matters(draft, gap),
        BACKGROUND: background(draft),
        PERSPECTIVES: perspectives(draft, opinion),
        WHAT_TO_WATCH: what_to_watch(draft),
    }
    return blocks + analysis(parts)


def _typeset(sentence: Sentence) -> Sentence:
    return sentence._replace(text=typeset(sentence.text))


def _running_order(sources: list[Source], first: Source, topic: str) -> list[Source]:
    """A paper that seems to point the other way comes straight after the lead's, so that the two stand side by side."""
    rivals = {source for source, _ in disputing(first.main, first, sources, topic)} if first.main else set()
    return sorted(sources, key=lambda source: (source is not first, source not in rivals))
