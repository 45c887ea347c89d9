"""The built-in writer. It chooses, orders and attributes a scan's sentences, and uses each whole or not at all."""

from generator.language.sentences import with_stop
from generator.language.stems import share
from generator.scans.disputes import disputes_among
from generator.stories.article import BUILT_IN, SO_FAR, Article, Assignment, Block, Sentence, paragraphs
from generator.writing.builtin.angle import headline, is_settled, subheading, telling_order
from generator.writing.builtin.catch import catch
from generator.writing.builtin.draft import Draft
from generator.writing.builtin.passages import passage, recap
from generator.writing.builtin.theme import disputes, shared_weakness
from generator.writing.material import Material, runs_of
from generator.writing.writer import Remark


class BuiltInWriter:
    def write(self, assignment: Assignment) -> Article:
        earlier = [Material(*entry) for entry in assignment.earlier.items()]
        lead, *others = sources = telling_order(assignment)
        draft = Draft(sources, earlier, disputes_among(assignment.cited), assignment.topic)
        pair = [lead, *draft.rivals(lead)[:1]]
        # Those with no subheading go first, or they would seem to stand under another's. After a dispute, all have one.
        bare = [source for source in others if source in draft.rivals(lead)]
        bare = bare or [s for s in others if s.claims and not (is_settled(s) or s.scan.paper.status)]
        headed = [source for source in others if source not in bare]

        top = headline(draft)
        # A headline that cites one field is a paper's claim or title, and is followed up at once.
        is_theme = len(top.citations) > 1
        known = [" ".join(run) for run in runs_of(lead.scan.background)[:1] if is_theme and lead.is_credible]
        background = [draft.say(t, lead.cite("background")) for t in known if not pair[1:] and share(t, top.text) < 0.6]
        opening, *more = passage(draft, lead)
        blocks = [*paragraphs([*background, *opening, *disputes(draft, *pair)], *more), *catch(draft, lead)]
        ends = {lead.key: len(blocks)}
        for source in (*bare, *headed):
            blocks += [Block("heading", (subheading(draft, source),))] if source in headed else []
            blocks += [*paragraphs(*passage(draft, source)), *catch(draft, source)]
            ends[source.key] = len(blocks)
        so_far = [Block("heading", (Sentence(SO_FAR),))] if earlier else []
        for source in earlier:
            so_far += [*paragraphs(*recap(draft, source)), *catch(draft, source)]
        ending = paragraphs(disputes(draft, *draft.papers) + shared_weakness(draft))
        if weightiest := None if ending else _at_stake(draft, [lead] if pair[1:] else [lead, *bare, *headed][::-1]):
            # Under a later paper, it would seem to be that one's.
            blocks.insert(ends[weightiest.key], _stakes(draft, weightiest))
        return Article(top, (*blocks, *so_far, *ending), BUILT_IN, assignment.disputes)

    def remarks(self) -> list[Remark]:
        return []


def _at_stake(draft: Draft, sources: list[Material]) -> Material | None:
    """Why a paper matters takes its result as true, so it is told of the lead or a strong one, and none in dispute."""
    disputed = {of for _, _, of in draft.disputes}
    fit = (s for s in sources if s.is_credible and (s.is_strong or s is draft.lead) and s.scan.why_it_matters)
    return next((s for s in fit if not (draft.has_told(s, "why_it_matters") or s.key in disputed)), None)


def _stakes(draft: Draft, source: Material) -> Block:
    stakes = draft.say(with_stop(source.scan.why_it_matters), source.cite("why_it_matters"))
    return Block("paragraph", (stakes,), "Why it matters:")
