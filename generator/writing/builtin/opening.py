"""The top of a story: the headline, the standfirst, and any dispute."""

from collections.abc import Iterator, Sequence

from generator.language.sentences import with_stop
from generator.scans.paper import Claim
from generator.stories.article import Block, Sentence
from generator.writing.builtin.abstracts import quoted_result, result_of
from generator.writing.builtin.angle import Pick, appeal, headline_of, setting
from generator.writing.builtin.cues import length, obscurity, share, stands_alone
from generator.writing.builtin.draft import Draft
from generator.writing.builtin.links import Link
from generator.writing.builtin.source import LONGEST_STATEMENT, Source, joined, sentences_of
from generator.writing.builtin.wording import capitalised, quoted


def headline(draft: Draft, lead: Pick, links: Sequence[Link], topic: str) -> Sentence:
    source, claim = lead
    if claim:
        disputed = any(link.disputes and link.cited is source for link in links)
        return draft.say(headline_of(source, claim, topic, disputed=disputed), source.cite(claim.path))
    paper = source.scan.paper
    status = f"{capitalised(paper.status)}: " if not paper.title.lower().startswith(paper.status) else ""
    return draft.say(status + paper.title, source.cite("paper.title"))


def standfirst(draft: Draft, lead: Pick, other: Pick | None, links: Sequence[Link], topic: str) -> list[Sentence]:
    """The lead finding and its counterpart. Empty when a paper's findings can simply begin."""
    source, first = lead.source, _lead_statement(draft, lead, paired=bool(other))
    if not (other and first):
        return first
    second = _counterpart_statement(draft, source, other, links, topic)
    by_year = other.source in draft.earlier and source.scan.paper.year not in (None, other.source.scan.paper.year)
    draft.known_as[source] = f"the first {source.noun}" if second and not by_year else draft.described(source, "the")
    return first + second


def _lead_statement(draft: Draft, lead: Pick, *, paired: bool) -> list[Sentence]:
    """What the lead paper found, beyond the headline. Beside another paper's finding, it leaves names for later."""
    source, main = lead.source, lead.source.main
    tell = draft.dated if paired else draft.attributed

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
    second = _second_claim(draft, source)
    if source.findings and (source.opens_with_result or not second):
        return tell(source, source.findings[0], "key_findings")
    return claimed(second, also=True) if second else []


def _second_claim(draft: Draft, source: Source) -> Claim | None:
    findings = joined(source.findings)
    claims = [c for c in source.firm_claims if stands_alone(c.text) and draft.repeats(c.text) < 0.7]
    return max(claims, key=lambda c: appeal(source, c) - obscurity(c.text) + 2 * share(c.text, findings), default=None)


def _counterpart_statement(
    draft: Draft, lead: Source, other: Pick, links: Sequence[Link], topic: str
) -> list[Sentence]:
    source, claim = other
    if not (claim or (source.is_quoted and length(result_of(source)) <= LONGEST_STATEMENT)):
        return []
    paper, is_earlier = source.scan.paper, source in draft.earlier
    noun = source.kind if source.kind in (lead.kind, "paper") or is_earlier else "study"
    older = is_earlier and bool(paper.year and paper.year < (lead.scan.paper.year or 0))
    dispute = next((link for link in links if link.disputes and lead in link and source in link), None)
    asides = [
        f"from {paper.year}" if paper.year and paper.year != lead.scan.paper.year else "",
        "covered here before" if is_earlier and not older else "",
        f"since {paper.status}" if paper.status else "",
        "not audited" if lead.scan.paper.audited and not paper.audited else "",
        "" if not dispute else "which the first disputes" if dispute.citing is lead else "which disputes the first",
    ]
    subject = f"{'an earlier' if older else 'another' if is_earlier else 'a second'} {noun}"
    subject += setting(source, claim, topic) if claim else ""
    if aside := " and ".join(filter(None, asides[:-1])) + (", " if any(asides[:-1]) and dispute else "") + asides[-1]:
        subject += f", {aside},"
    noun = f"{paper.status} {noun}".strip()
    draft.known_as[source] = f"the {'earlier' if older else 'other' if is_earlier else 'second'} {noun}"
    disputing = [dispute.citing.cite(dispute.reference.path)] if dispute else []
    if claim:
        text = draft.claimed(source, claim, subject, past=is_earlier)
        return [draft.say(text, source.cite(claim.path), *disputing)]
    text = f"{capitalised(subject)} {'said' if is_earlier else 'says'}: {quoted(result_of(source))}"
    return [draft.say(text, source.cite("abstract"), *disputing)]


def disputes(draft: Draft, links: Sequence[Link]) -> Iterator[Block]:
    """In the scan's own words, since only they say what is disputed."""
    for link in [link for link in links if link.is_news][:2]:
        citing, reference, cited = link
        citations = citing.cite(reference.path), cited.cite()
        verb = "disputes" if link.disputes else "takes up"
        text = f"{capitalised(draft.work(citing, 'the'))} {verb} {draft.work(cited, 'the', then='.')}"
        words = f" In the audit’s words: {quoted(with_stop(reference.relevance))}" if reference.relevance else ""
        yield Block("paragraph", (draft.say(text + words, *citations),))
