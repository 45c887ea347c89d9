"""What a story's papers add up to, as far as that can be computed: a dispute, or a weakness that they share."""

from generator.base.text import join_words
from generator.language.sentences import with_stop
from generator.stories.article import Sentence
from generator.writing.builtin.draft import Draft, on_one_matter
from generator.writing.material import Material
from generator.writing.weaknesses import shared_weaknesses
from generator.writing.wording import capitalised, quoted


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
    """Only the gravest that the lead paper shares, since a list of them reads as a form."""
    found = shared_weaknesses({source.key: source.scan for source in draft.papers})
    if not (weakness := next((each for each in found if each.citations[0].key == draft.lead.key), None)):
        return []
    lead, *others = sharing = [draft.by_key[key] for key, _ in weakness.citations]
    if others[1:] and sharing == draft.papers:
        who = " ".join(filter(None, ["the other", draft.plural(others), draft.topic_of(sharing), "below"]))
    else:
        who = join_words([draft.work(source) for source in others])
    fault = f"{'none' if others[1:] else 'neither'} {weakness.after_neither}, so {weakness.consequence}"
    return [draft.say(f"{capitalised(draft.work(lead))} shares a weakness with {who}: {fault}.", *weakness.citations)]
