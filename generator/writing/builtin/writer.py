"""The built-in writer. It chooses, orders and attributes a scan's sentences, and uses each whole or not at all."""

from generator.language.sentences import with_stop
from generator.scans.disputes import disputes_among
from generator.stories.article import BUILT_IN, SO_FAR, Article, Assignment, Block, Sentence, paragraphs
from generator.writing.builtin.angle import headline, is_headed, subheading, telling_order
from generator.writing.builtin.catch import catch
from generator.writing.builtin.draft import Draft
from generator.writing.builtin.passages import passage, recap
from generator.writing.builtin.theme import disputes, shared_weakness
from generator.writing.material import Material
from generator.writing.writer import Remark


class BuiltInWriter:
    def write(self, assignment: Assignment) -> Article:
        earlier = [Material(*entry) for entry in assignment.earlier.items()]
        lead, *others = sources = telling_order(assignment)
        draft = Draft(sources, earlier, disputes_among(assignment.cited), assignment.topic)

        top = headline(draft, lead)
        opening, *more = passage(draft, lead)
        opening += disputes(draft, lead, *draft.rivals(lead)[:1])
        blocks = [*paragraphs(opening, *more), *catch(draft, lead), *_stakes(draft, lead)]
        # Those with no subheading go first, or they would seem to stand under another's.
        for source in sorted(others, key=lambda source: is_headed(draft, source)):
            blocks += [Block("heading", (subheading(draft, source),))] if is_headed(draft, source) else []
            blocks += [*paragraphs(*passage(draft, source)), *catch(draft, source)]
        blocks += [Block("heading", (Sentence(SO_FAR),))] if earlier else []
        for source in earlier:
            blocks += [*paragraphs(*recap(draft, source)), *catch(draft, source)]
        blocks += paragraphs(disputes(draft, *draft.papers) + shared_weakness(draft))
        return Article(top, tuple(blocks), BUILT_IN, assignment.disputes)

    def remarks(self) -> list[Remark]:
        return []


def _stakes(draft: Draft, lead: Material) -> list[Block]:
    """The lead paper's stakes, in the scan's plain words. They would take a disputed result as true."""
    if not (lead.is_credible and lead.scan.why_it_matters) or any(of == lead.key for _, _, of in draft.disputes):
        return []
    stakes = draft.say(with_stop(lead.scan.why_it_matters), lead.cite("why_it_matters"))
    return [Block("paragraph", (stakes,), "Why it matters:")]
