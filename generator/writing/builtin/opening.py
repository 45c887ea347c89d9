"""The top of a story: the headline, the standfirst, and any dispute."""

from collections.abc import Iterator, Sequence
from itertools import chain

from generator.language.sentences import with_stop
from generator.scans.paper import Claim
from generator.stories.article import Block, Sentence
from generator.writing.builtin.abstracts import quoted_result, result_of
from generator.writing.builtin.angle import Pick, appeal, headline_of
from generator.writing.builtin.draft import Draft
from generator.writing.cross_citations import CrossCitation
from generator.writing.cues import abbreviations, holds, length, reads_well, share, suits_a_stranger
from generator.writing.material import LONGEST_STATEMENT, Material, sentences_of
from generator.writing.wording import capitalised, quoted, subject_of


def headline(draft: Draft, lead: Pick, links: Sequence[CrossCitation]) -> Sentence:
    source, claim = lead
    if claim:
        return draft.say(headline_of(source, claim, draft.papers, links), source.cite(claim.path))
    contested = any(link.disputes and source in link for link in links)
    return draft.say(source.marked(source.scan.paper.title, contested=contested), source.cite("paper.title"))


def standfirst(
    draft: Draft, lead: Pick, other: Pick | None, links: Sequence[CrossCitation], topic: str
) -> list[Sentence]:
    """The lead finding and its counterpart, side by side. Empty when a paper's findings can simply begin."""
    if other and not (other.claim or (other.source.is_quoted and length(result_of(other.source)) <= LONGEST_STATEMENT)):
        other = None
    first = _lead_statement(draft, lead, paired=bool(other))
    if not other or not (first or (lead.claim and (draft.earlier or any(link.is_news for link in links)))):
        return first
    noun, year = lead.source.noun, lead.source.scan.paper.year
    name = f"the {noun} behind the headline"
    draft.known_as[lead.source] = f"{name} ({year})" if year and str(year) not in draft.said[-1].text else name
    return [*first, _counterpart_statement(draft, other, topic)]


def _lead_statement(draft: Draft, lead: Pick, *, paired: bool) -> list[Sentence]:
    """What the lead paper found, beyond the headline. Under a claim and beside another finding, names can wait."""
    source, main, nameless = lead.source, lead.source.main, paired and lead.claim

    def tell(texts: Sequence[str], path: str) -> list[Sentence]:
        if nameless and not subject_of(texts[0])[0] and "authors" not in texts[0]:
            return [draft.say(text, source.cite(path)) for text in texts]
        return draft.attributed(source, texts, path)

    def claimed(claim: Claim, also: str = "") -> list[Sentence]:
        subject = draft.work(source, "the" if lead.claim else "a")
        return [draft.say(draft.claimed(source, claim, subject + also), source.cite(claim.path))]

    if source.is_quoted:
        return [quoted_result(draft, source)]
    if source.scan.summary and source.is_credible:
        return tell(sentences_of(source.scan.summary), "summary")
    # A firm claim that needs its setting is left to the findings, which give it.
    waits = main in source.firm_claims and source.findings and not (lead.claim or paired)
    if main and main != lead.claim and (suits_a_stranger(main.text) or not waits):
        return claimed(main)
    if not (paired and main):
        return []
    texts, second = [*chain(*source.findings[: source.opening])], _second_claim(draft, source, main)
    if second and (not texts or abbreviations(" ".join(texts))):
        return claimed(second, " also")
    return tell(texts, "key_findings") if texts else []


def _second_claim(draft: Draft, source: Material, main: Claim) -> Claim | None:
    """One on the headline's subject, which needs neither its evidence nor a red flag beside it to be fair."""
    flagged = {flag.claim for flag in source.scan.red_flags}
    claims = [
        claim
        for claim in source.firm_claims
        if suits_a_stranger(claim.text) and draft.repeats(claim.text) < 0.7 and reads_well(claim.text)
        if share(claim.text, source.scan.paper.title) and share(claim.text, main.text)
        if claim.path not in flagged and (claim.rating == "strong" or not holds(claim.evidence, "limiting"))
    ]
    return max(claims, key=lambda claim: appeal(source, claim), default=None)


def _counterpart_statement(draft: Draft, other: Pick, topic: str) -> Sentence:
    """Nothing here says that the papers differ, since only a scan's own words can say on what."""
    source, claim = other
    paper = source.scan.paper
    subject = draft.described(source)
    # A side result may not name its subject, and only the paper's own title can vouch for the topic.
    vouched = topic and topic.lower() in paper.title.lower()
    if vouched and claim and claim != source.main and share(topic, claim.text) < 1:
        subject += f" of {topic}"
    subject += f" by {who}" if (who := draft.who(source)) else ""
    # An abstract's result seldom names its subject.
    asides = [quoted(paper.title)] * (not claim) + ["covered here before"] * (source in draft.earlier)
    asides += ["not audited"] * (draft.sources[0].scan.paper.audited and not paper.audited)
    subject += f", {', '.join(asides)}," if asides else ""
    if claim:
        return draft.say(draft.claimed(source, claim, subject), source.cite(claim.path))
    text = f"{capitalised(subject)} {'said' if source in draft.earlier else 'says'}: {quoted(result_of(source))}"
    return draft.say(text, source.cite("abstract"))


def disputes(draft: Draft, links: Sequence[CrossCitation]) -> Iterator[Block]:
    """In the scan's own words, since only they say what is disputed."""
    for citing, reference, cited in [link for link in links if link.is_news][:2]:
        text = f"{capitalised(draft.work(citing))} {'disputes' if reference.stance else 'cites'} "
        text += draft.work(cited, then=".")
        if reference.relevance:
            # The note is the citing paper's view, and no verdict of the audit's.
            note = quoted(with_stop(reference.relevance))
            text += f" How {draft.credits[citing].work} sees it, in the audit’s words: {note}"
        yield Block("paragraph", (draft.say(text, citing.cite(reference.path), cited.cite()),))
