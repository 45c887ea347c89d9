"""A passage for each paper: who, what they did and what they found, and then the catch."""

from collections.abc import Iterator, Sequence

from generator.base.text import join_words
from generator.language.sentences import with_stop, without_stop
from generator.scans.paper import Claim
from generator.stories.article import Block, Sentence, paragraphs
from generator.writing.audit import is_firm
from generator.writing.builtin.abstracts import quoted_passage, signal_sentences
from generator.writing.builtin.angle import differ, headings_of
from generator.writing.builtin.catch import catch
from generator.writing.builtin.cues import has_result, holds, leans, length, meaning, share
from generator.writing.builtin.draft import Draft
from generator.writing.builtin.source import Run, Source, joined, sentences_of
from generator.writing.builtin.wording import capitalised

# In words.
_PARAGRAPH, _ALL_FINDINGS, _MOST_FINDINGS, _RECAP = 62, 560, 250, 45
_LONGEST_SUBHEADING, _LONGEST_TITLE = 130, 70


def passage(draft: Draft, source: Source, foremost: Claim | None = None) -> list[Block]:
    """`foremost` is the claim in the heading above it."""
    blocks = _told(draft, source, foremost) + paragraphs(list(_doubts(draft, source)))
    if not source.scan.paper.audited:
        blocks += paragraphs([*_unaudited(draft, source), *signal_sentences(draft, source)])
    return blocks + catch(draft, source, foremost)


def headed_passage(draft: Draft, source: Source) -> list[Block]:
    claim = source.main
    # A side result would lose its scope in a heading, so the title serves instead.
    if (
        claim
        and claim in headings_of(source)
        and len(claim.text) <= _LONGEST_SUBHEADING
        and source.findings
        and not draft.has_told(source, claim.path)
    ):
        opposed = any(other.main and differ(claim, other.main) for other in draft.papers if other is not source)
        # Bare, it would read as settled against the story's other paper.
        text = without_stop(claim.text) + (f", one {source.kind} finds" if opposed else "")
        heading = draft.say(text, source.cite(claim.path))
    else:
        claim, heading = None, draft.say(source.marked(_short_title(source)), source.cite("paper.title"))
    return [Block("heading", (heading,)), *passage(draft, source, claim)]


def _short_title(source: Source) -> str:
    title = source.scan.paper.title
    parts = [part for part in title.split(": ", 1) if length(part) > 3]
    if len(title) <= _LONGEST_TITLE or not parts:
        return title
    return max(parts, key=lambda part: share(part, joined(source.findings) or source.scan.paper.abstract))


def story_so_far(draft: Draft) -> list[Block]:
    """The earlier paper that matters most is told again, and the others in a sentence."""
    blocks = []
    for source in draft.earlier:
        if source is draft.earlier[0] or not source.main:
            blocks += passage(draft, source)
        else:
            text = draft.claimed(source, source.main, draft.work(source))
            blocks += paragraphs([draft.say(text, source.cite(source.main.path))])
            blocks += catch(draft, source, conflicts_only=True)
    return blocks


def _told(draft: Draft, source: Source, foremost: Claim | None) -> list[Block]:
    if source.is_quoted:
        return quoted_passage(draft, source)
    main, blocks = source.main, list[Block]()
    if main and not is_firm(main) and not draft.has_told(source, main.path):
        blocks = paragraphs([_claim(draft, source, main)])
    if (
        source.scan.summary
        and source.is_credible
        and draft.repeats(source.scan.summary) < 0.6
        and not draft.has_told(source, "summary")
    ):
        blocks += paragraphs(draft.attributed(source, sentences_of(source.scan.summary), "summary"))
    if source.findings:
        blocks += _findings(draft, source, is_introduced=bool(blocks) or (len(draft.papers) == 1 and bool(draft.named)))
    if (
        foremost
        and foremost.evidence
        and draft.repeats(foremost.evidence) < 0.6
        and share(f"{foremost.text} {foremost.evidence}", joined(source.findings)) < 0.25
    ):
        if blocks or leans(foremost.evidence):
            text = f"Behind the {'headline' if source is draft.sources[0] else 'heading'}: {foremost.evidence}"
            blocks += paragraphs([draft.say(text, source.cite(foremost.path))])
        else:
            blocks += paragraphs(draft.attributed(source, sentences_of(foremost.evidence), foremost.path))
    if not source.findings:
        blocks += paragraphs(*([_claim(draft, source, claim)] for claim in _untold(draft, source)[:3]))
    if source not in draft.named and not blocks:
        missing = "further findings" if source.claims or source.findings else "findings"
        blocks = paragraphs(
            [draft.say(f"No {missing} are on file for {draft.work(source, 'this', then='.')}", source.cite())]
        )
    return blocks


def _untold(draft: Draft, source: Source) -> list[Claim]:
    return [claim for claim in source.claims if not draft.has_told(source, claim.path)]


def _claim(draft: Draft, source: Source, claim: Claim) -> Sentence:
    """With its evidence, which is where its limits are."""
    also = any(draft.has_told(source, other.path) for other in source.claims)
    work = f"the {source.noun}" if len(draft.papers) == 1 and draft.named else draft.work(source)
    text = draft.claimed(source, claim, work, also=also)
    return draft.say(f"{text} {claim.evidence}".strip(), source.cite(claim.path))


def _findings(draft: Draft, source: Source, *, is_introduced: bool) -> list[Block]:
    room = _RECAP if source in draft.earlier else min(_MOST_FINDINGS, _ALL_FINDINGS // len(draft.papers))
    told = source.opening if draft.has_told(source, "key_findings") else 0
    runs = _abridged(source.findings, room)[told:]
    blocks: list[Block] = []
    for texts in _in_paragraphs(runs):
        if blocks or is_introduced:
            blocks += paragraphs([draft.say(text, source.cite("key_findings")) for text in texts])
        else:
            blocks += paragraphs(draft.attributed(source, texts, "key_findings"))
    return blocks


def _abridged(runs: Sequence[Run], room: int) -> Sequence[Run]:
    """Findings are only ever left off the end, after the first result and the last that may limit another."""
    texts = [joined([run]) for run in runs]
    fitting = sum(length(*texts[: n + 1]) <= room for n in range(min(room, len(texts))))
    first_result = next((n for n, text in enumerate(texts) if has_result(text)), 1)
    last_limit = max((n for n, text in enumerate(texts) if holds(text, "limiting") or not text.isascii()), default=0)
    return runs[: max(fitting, first_result + 1, last_limit + 1)]


def _in_paragraphs(runs: Sequence[Run]) -> list[list[str]]:
    found: list[list[str]] = []
    for run in runs:
        if not found or length(*found[-1], *run) > _PARAGRAPH:
            found.append([])
        found[-1] += run
    return found


def _doubts(draft: Draft, source: Source) -> Iterator[Sentence]:
    """A finding that repeats a doubtful claim must not pass without that claim's rating."""
    if not source.main:
        return
    subject = meaning(f"{source.scan.paper.title} {source.main.text}")
    told = [meaning(text) for text, citations in draft.said if citations[0].key == source.key]
    # A longer story has "What to watch" for the fainter echoes.
    enough = 0.7 if len(draft.papers) > 1 and source in draft.sources else 0.4
    for claim in _untold(draft, source):
        whole = meaning(claim.text)
        own = whole - subject if len(whole - subject) > 1 else whole
        least = len(own) if own & subject else max(2, enough * len(own))
        if not is_firm(claim) and any(len(own & words) >= least for words in told):
            yield _claim(draft, source, claim)


def _unaudited(draft: Draft, source: Source) -> Iterator[Sentence]:
    """Said once for all such papers: at the top if that is all of them, or else when each has been named."""
    papers = [paper for paper in draft.papers if not paper.scan.paper.audited]
    if source is not papers[0 if papers == draft.papers else -1]:
        return
    quotes = all(paper.is_quoted for paper in papers)
    if len(papers) == 1:
        text = "This is the authors’ own account, and" if quotes else "This paper"
        text += " has not been audited."
        text = text if draft.credits[source].plural else text.replace("authors’", "author’s")
    elif len(papers) == len(draft.papers):
        text = "The papers in this story" + (" are told in their authors’ own words, and" if quotes else "")
        text += " have not been audited."
    else:
        text = f"{capitalised(join_words([draft.credits[paper].work for paper in papers]))} have not been audited."
    yield draft.say(text, *(paper.cite() for paper in papers))


def plain_words(draft: Draft, source: Source, path: str, text: str) -> list[Sentence]:
    """A scan's `background` or `why_it_matters`, unless it has been said already."""
    return [draft.say(with_stop(text), source.cite(path))] if text and draft.repeats(text) < 0.7 else []
