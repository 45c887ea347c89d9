"""What a story's papers add up to, as far as that can be computed: a dispute, or a weakness that they share."""

from generator.base.text import capitalised
from generator.language.sentences import with_stop
from generator.language.stems import stems
from generator.scans.paper import Claim
from generator.stories.article import Sentence
from generator.writing.builtin.draft import Draft, on_one_matter
from generator.writing.cues import measures
from generator.writing.material import Material
from generator.writing.weaknesses import ERROR_BARS, shared_weaknesses
from generator.writing.wording import quoted


def disputes(draft: Draft, *among: Material) -> list[Sentence]:
    """Those not yet told. Unless the main claims show what is at issue, the scan's note has to."""
    told = []
    for by, reference, of in draft.disputes:
        citing, cited = draft.by_key[by], draft.by_key[of]
        if not {citing, cited} <= {*among} or draft.has_told(citing, reference.path):
            continue
        text, grounds = f"{capitalised(draft.work(citing))} disputes {draft.work(cited)}", citing.cite(reference.path)
        claim = _at_issue(citing, cited)
        if claim and not draft.has_told(cited, claim.path):
            told.append(draft.state(cited, claim, f"{text}, which", grounds))
        elif reference.relevance and not claim:
            note = f"The audit’s note on that {cited.kind}: {quoted(with_stop(reference.relevance))}"
            told.append(draft.say(f"{text}. {note}", grounds, cited.cite()))
        else:
            told.append(draft.say(f"{text}.", grounds, cited.cite()))
    return told


def _at_issue(citing: Material, cited: Material) -> Claim | None:
    """The claim that the other paper's main one answers, which may be a side result. None if they do not meet."""
    if not (citing.main and cited.main and on_one_matter(citing.main, cited.main)):
        return None
    ours = _matter(citing, citing.main)
    return max(cited.claims, key=lambda claim: len(ours & _matter(cited, claim)) + 2 * (claim == cited.main))


def _matter(source: Material, claim: Claim) -> set[str]:
    """Its words with its terms spelt out, since two papers may name one thing differently. The subject is a given."""
    words = stems(claim.text) - stems(source.scan.paper.topic)
    return words.union(*(stems(term.meaning) for term in source.scan.terms if stems(term.term) <= words))


def shared_weakness(draft: Draft) -> list[Sentence]:
    """The gravest that every paper has, told once all of them have been met."""
    papers = draft.papers
    has_figures = all(measures(" ".join(draft.told_of(p))) - measures(str(p.scan.paper.year)) for p in papers)
    for weakness in shared_weaknesses({source.key: source.scan for source in papers}):
        if len(weakness.citations) == len(papers) and (has_figures or weakness.question != ERROR_BARS):
            who, does = "None" if papers[2:] else "Neither", weakness.words.replace(" ", "s ", 1)
            text = f"{who} of these {draft.plural(papers)} {does}, so {weakness.consequence}."
            return [draft.say(text, *weakness.citations)]
    return []
