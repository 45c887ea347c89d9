"""What a story's papers add up to, as far as that can be computed: a dispute, or a weakness that they share."""

from generator.language.sentences import with_stop
from generator.stories.article import Sentence
from generator.writing.builtin.draft import Draft, on_one_matter
from generator.writing.material import Material
from generator.writing.weaknesses import shared_weaknesses
from generator.writing.wording import capitalised, quoted

_NUMBERS = ("two", "three", "four", "five", "six", "seven")


def two_sides(draft: Draft) -> list[Sentence]:
    """When the lead paper is in a dispute, the story opens with its claim and its rival's."""
    lead, rivals = draft.lead, draft.rivals(draft.lead)
    return [draft.state(lead, lead.main), *disputes(draft, lead, rivals[0])] if lead.main and rivals else []


def disputes(draft: Draft, *among: Material) -> list[Sentence]:
    """Those not yet told. Unless the main claims show what is at issue, the scan's note has to."""
    told = []
    for by, reference, of in draft.disputes:
        citing, cited = draft.by_key[by], draft.by_key[of]
        if not {citing, cited} <= {*among} or draft.has_told(citing, reference.path):
            continue
        text, grounds = f"{capitalised(draft.work(citing))} disputes {draft.work(cited)}", citing.cite(reference.path)
        claim = cited.main if citing.main and cited.main and on_one_matter(citing.main, cited.main) else None
        if claim and not draft.has_told(cited, claim.path):
            told.append(draft.state(cited, claim, f"{text}, which", grounds))
        elif reference.relevance and not claim:
            note = f"The audit’s note on that {cited.kind}: {quoted(with_stop(reference.relevance))}"
            told.append(draft.say(f"{text}. {note}", grounds, cited.cite()))
        else:
            told.append(draft.say(f"{text}.", grounds, cited.cite()))
    return told


def shared_weakness(draft: Draft) -> list[Sentence]:
    """The gravest that the lead paper shares, and one more if the same papers share that too."""
    found = shared_weaknesses({source.key: source.scan for source in draft.papers})
    found = [weakness for weakness in found if weakness.citations[0].key == draft.lead.key]
    if not found:
        return []
    first, *further = found
    lead, *others = sharing = [draft.by_key[key] for key, _ in first.citations]
    text = f"{capitalised(draft.work(lead))} shares a weakness with "
    if others[1:]:
        count = _NUMBERS[len(others) - 2] if len(others) - 2 < len(_NUMBERS) else "several"
        text += f"{count} other {draft.plural(others)} {draft.topic_of(sharing)}".strip() + ": none"
    else:
        text += f"{draft.work(others[0])}: neither"
    told = [draft.say(f"{text} {first.after_neither}, so {first.consequence}.", *first.citations)]
    for second in further:
        if [draft.by_key[key] for key, _ in second.citations] == sharing and second.consequence != first.consequence:
            return [
                *told,
                draft.say(f"Nor does {'any' if others[1:] else 'either'} {second.words}.", *second.citations),
            ]
    return told
