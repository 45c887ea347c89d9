"""The built-in writer. It chooses, orders and attributes a scan's sentences, and uses each whole or not at all."""

from generator.stories.article import BUILT_IN, SO_FAR, Article, Assignment, Block, Sentence, paragraphs
from generator.writing.builtin.analysis import analysis_of
from generator.writing.builtin.angle import choose_counterpart, choose_lead, closeness
from generator.writing.builtin.draft import Draft
from generator.writing.builtin.opening import disputes, headline, standfirst
from generator.writing.builtin.passages import headed_passage, passage, plain_words
from generator.writing.cross_citations import links_among
from generator.writing.material import Material
from generator.writing.writer import Remark


class BuiltInWriter:
    def write(self, assignment: Assignment) -> Article:
        sources = [Material(*entry) for entry in assignment.sources.items()]
        earlier = [Material(*entry) for entry in assignment.earlier.items()]
        links, topic = links_among([*sources, *earlier]), assignment.topic
        lead = choose_lead(sources, earlier, links, topic)
        others = [source for source in sources if source is not lead.source]
        counterpart = choose_counterpart(lead, others, earlier, links) if others or earlier else None
        centre = [lead.source, *([counterpart.source] if counterpart else [])]
        others.sort(key=lambda source: -closeness(source, centre, links))
        others.sort(key=lambda source: (source not in centre, source.scan.paper.status, not source.scan.paper.audited))
        earlier.sort(key=lambda source: source not in centre)

        draft = Draft([lead.source, *others], earlier)
        heading = headline(draft, lead, links)
        blocks = paragraphs(standfirst(draft, lead, counterpart, links, topic))
        blocks += [*disputes(draft, links), *passage(draft, *lead)]
        blocks[1:1] = [] if counterpart else _context(draft, lead.source)
        for source in others:
            blocks += headed_passage(draft, source)
        blocks += [Block("heading", (Sentence(SO_FAR),))] if earlier else []
        blocks += [block for source in earlier for block in passage(draft, source)]
        blocks += analysis_of(draft, links) if counterpart else []
        return Article(heading, tuple(blocks), BUILT_IN, assignment.disputes)

    def remarks(self) -> list[Remark]:
        return []


def _context(draft: Draft, source: Material) -> list[Block]:
    """A brief has no Analysis, so the scan's plain words follow its first paragraph."""
    stakes = source.scan.why_it_matters if source.is_credible else ""
    return paragraphs(
        plain_words(draft, source, "background", source.scan.background),
        plain_words(draft, source, "why_it_matters", stakes, "Why it matters: "),
    )
