"""The top of a story: the headline, the standfirst, and any dispute."""

import re
from collections.abc import Iterator, Sequence

from generator.language.sentences import with_stop
from generator.scans.paper import Claim
from generator.stories.article import Block, Sentence
from generator.writing.builtin.abstracts import quoted_result, result_of
from generator.writing.builtin.angle import Pick, appeal, headline_of, setting
from generator.writing.builtin.cues import holds, is_plain, length, obscurity, share, stands_alone
from generator.writing.builtin.draft import Draft
from generator.writing.builtin.links import Link
from generator.writing.builtin.source import LONGEST_STATEMENT, Source, sentences_of
from generator.writing.builtin.wording import capitalised, quoted


def headline(draft: Draft, lead: Pick, links: Sequence[Link], topic: str) -> Sentence:
    source, claim = lead
    if claim:
        disputed = any(link.disputes and link.cited is source for link in links)
        return draft.say(headline_of(source, claim, topic, disputed=disputed), source.cite(claim.path))
    return draft.say(source.marked(source.scan.paper.title), source.cite("paper.title"))


def standfirst(draft: Draft, lead: Pick, other: Pick | None, links: Sequence[Link], topic: str) -> list[Sentence]:
    """The lead finding and its counterpart. Empty when a paper's findings can simply begin."""
    source, first = lead.source, _lead_statement(draft, lead, paired=bool(other))
    if not (other and first):
        return first
    year, other_year = source.scan.paper.year, other.source.scan.paper.year
    second = _counterpart_statement(
        draft, lead, other, links, topic, with_year=year != other_year or str(year) not in first[0].text
    )
    by_order = second and not (year and other_year and year != other_year)
    for paper, ordinal in ((source, "first"), (other.source, "second"))[: 1 + len(second)]:
        by_place = f"the {paper.noun} covered before" if paper in draft.earlier else f"the {ordinal} {paper.noun}"
        draft.known_as[paper] = by_place if by_order else draft.described(paper, "the")
    return first + second


def _lead_statement(draft: Draft, lead: Pick, *, paired: bool) -> list[Sentence]:
    """What the lead paper found, beyond the headline. Beside another paper's finding, it leaves names for later."""
    source, main = lead.source, lead.source.main
    tell = draft.dated if paired and lead.claim else draft.attributed

    def claimed(claim: Claim, *, also: bool = False) -> list[Sentence]:
        article = "the" if lead.claim else "a"
        subject = draft.described(source, article) if paired else draft.work(source, article)
        return [draft.say(draft.claimed(source, claim, subject, also=also), source.cite(claim.path))]

    if source.is_quoted:
        return [quoted_result(draft, source)]
    if source.scan.summary and source.is_credible:
        return tell(source, sentences_of(source.scan.summary), "summary")
    if main and main != lead.claim:
        return claimed(main)
    if not paired:
        return []
    second = _second_claim(draft, source) if main else None
    # One sentence with the result is best. Several are long, and mostly say the headline again.
    if source.opening == 1 or (source.opening and not second):
        return tell(source, [text for run in source.findings[: source.opening] for text in run], "key_findings")
    if not main:
        return []
    if _is_plain_evidence(main.evidence):
        return tell(source, sentences_of(main.evidence), main.path)
    if second:
        return claimed(second, also=True)
    return [draft.say(f"The finding comes from {draft.work(source, then='.')}", source.cite())]


def _is_plain_evidence(text: str) -> bool:
    has_share = re.search(r"\d(?:%| (?:percentage )?points)", text) and not text.startswith("The ")
    return bool(has_share) and 12 <= length(text) <= 40 and stands_alone(text) and is_plain(text)


def _second_claim(draft: Draft, source: Source) -> Claim | None:
    """One on the headline's subject, which needs neither its evidence nor a red flag beside it to be fair."""
    subject = f"{source.scan.paper.title} {source.claims[0].text}"
    flagged = {flag.claim for flag in source.scan.red_flags}
    claims = [
        claim
        for claim in source.firm_claims
        if stands_alone(claim.text) and draft.repeats(claim.text) < 0.7 and share(claim.text, subject) >= 0.2
        if claim.path not in flagged and (claim.rating == "strong" or not holds(claim.evidence, "limiting"))
    ]
    return max(claims, key=lambda claim: appeal(source, claim) - obscurity(claim.text), default=None)


def _counterpart_statement(
    draft: Draft, lead: Pick, other: Pick, links: Sequence[Link], topic: str, *, with_year: bool
) -> list[Sentence]:
    source, claim = other
    if not (claim or (source.is_quoted and length(result_of(source)) <= LONGEST_STATEMENT)):
        return []
    dispute = next((link for link in links if link.disputes and lead.source in link and source in link), None)
    if dispute:
        article = "another" if source.scan.paper.year == lead.source.scan.paper.year else "a"
        verb = "disputes" if dispute.citing is lead.source else "is disputed by"
        subject = f"{draft.described(lead.source, 'the')} {verb} {draft.described(source, article)}, which"
    else:
        subject = _another(draft, lead.source, other, topic, with_year=with_year)
    disputing = [dispute.citing.cite(dispute.reference.path), dispute.cited.cite()] if dispute else []
    if claim:
        return [draft.say(draft.claimed(source, claim, subject), source.cite(claim.path), *disputing)]
    text = f"{capitalised(subject)} {'said' if source in draft.earlier else 'says'}: {quoted(result_of(source))}"
    return [draft.say(text, source.cite("abstract"), *disputing)]


def _another(draft: Draft, lead: Source, other: Pick, topic: str, *, with_year: bool) -> str:
    """ "a second trial, from 2012,". A paper that was covered earlier is not always the older."""
    source, claim = other
    paper, year = source.scan.paper, lead.scan.paper.year
    noun = source.noun + (setting(source, claim, topic) if claim else "")
    asides = ["not audited"] if lead.scan.paper.audited and not paper.audited else []
    if source not in draft.earlier:
        subject = f"a {'second' if source.kind in (lead.kind, 'study', 'paper') else 'separate'} {noun}"
    elif paper.recency < lead.scan.paper.recency and paper.year:
        subject = f"an earlier {noun}"
    else:
        subject = f"a {noun} covered here before"
    if paper.year and with_year:
        asides.insert(0, f"{'also ' * (paper.year == year)}from {paper.year}")
    return f"{subject}, {' and '.join(asides)}," if asides else subject


def disputes(draft: Draft, links: Sequence[Link]) -> Iterator[Block]:
    """In the scan's own words, since only they say what is disputed."""

    def name(source: Source, then: str = "") -> str:
        unnamed = source in draft.known_as and source not in draft.named
        return draft.known_as[source] + then if unnamed else draft.work(source, "the", then=then)

    for citing, reference, cited in [link for link in links if link.is_news][:2]:
        note, texts = reference.relevance and quoted(with_stop(reference.relevance)), []
        if reference.stance and not draft.has_told(citing, reference.path):
            texts = [
                f"{capitalised(name(citing))} disputes {name(cited, '.')}",
                note and f"In the audit’s words: {note}",
            ]
        elif note:
            texts = [f"What {name(citing)} makes of {name(cited, ',')} in the audit’s words: {note}"]
        if texts:
            yield Block("paragraph", (draft.say(" ".join(texts).strip(), citing.cite(reference.path), cited.cite()),))
