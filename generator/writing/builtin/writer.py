"""The built-in writer. It chooses, orders and attributes a scan's sentences, and uses each whole or not at all."""

from generator.stories.article import BUILT_IN, SO_FAR, Article, Assignment, Block, Sentence, paragraphs
from generator.writing.builtin.analysis import analysis_of
from generator.writing.builtin.angle import choose_counterpart, choose_lead
from generator.writing.builtin.draft import Draft
from generator.writing.builtin.links import links_among
from generator.writing.builtin.opening import disputes, headline, standfirst
from generator.writing.builtin.passages import headed_passage, passage, plain_words, story_so_far
from generator.writing.builtin.source import Source
from generator.writing.writer import Remark


class BuiltInWriter:
    def write(self, assignment: Assignment) -> Article:
        sources = [Source(*entry) for entry in assignment.sources.items()]
        earlier = [Source(*entry) for entry in assignment.earlier.items()]
        links, topic = links_among([*sources, *earlier]), assignment.topic
        lead = choose_lead(sources, links, topic)
        others = [source for source in sources if source is not lead.source]
        counterpart = choose_counterpart(lead, others, earlier, links) if others or earlier else None
        beside = counterpart.source if counterpart else None
        others.sort(key=lambda source: (source is not beside, source.scan.paper.status, not source.scan.paper.audited))
        earlier.sort(key=lambda source: source is not beside)

        draft = Draft([lead.source, *others], earlier)
        heading = headline(draft, lead, links, topic)
        blocks = paragraphs(standfirst(draft, lead, counterpart, links, topic))
        blocks += [*disputes(draft, links), *passage(draft, *lead)]
        for source in others:
            blocks += headed_passage(draft, source)
        if earlier:
            blocks += [Block("heading", (Sentence(SO_FAR),)), *story_so_far(draft)]
        blocks += analysis_of(draft, links) if counterpart else _wider_view(draft, lead.source)
        return Article(heading, tuple(blocks), BUILT_IN)

    def remarks(self) -> list[Remark]:
        return []


def _wider_view(draft: Draft, source: Source) -> list[Block]:
    """A brief has no Analysis, so the scan's plain words close it."""
    stakes = source.scan.why_it_matters if source.is_credible else ""
    return paragraphs(
        plain_words(draft, source, "background", source.scan.background)
        + plain_words(draft, source, "why_it_matters", stakes)
    )
