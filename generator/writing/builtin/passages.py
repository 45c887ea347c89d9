"""A passage for each paper: who, what they did and what they found, and then the catch."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from generator.base.text import join_words
from generator.language.sentences import with_stop, without_stop
from generator.scans.paper import Claim
from generator.stories.article import Block, Sentence, paragraphs
from generator.writing.audit import is_firm
from generator.writing.builtin.abstracts import quoted_passage, signal_sentences
from generator.writing.builtin.angle import appeal, headings_of, is_opposed
from generator.writing.builtin.catch import catch
from generator.writing.builtin.draft import Draft
from generator.writing.cues import abbreviations, harks_back, has_result, holds, length, points_away, share
from generator.writing.material import Material, Run, joined, sentences_of
from generator.writing.wording import capitalised

# In words.
_PARAGRAPH, _ALL_FINDINGS, _MOST_FINDINGS, _RECAP = 70, 390, 250, 45
_LONGEST_SUBHEADING, _LONGEST_TITLE = 130, 70
_SETTING = re.compile(r" (?:in|among|across|after) ([^:]+)", re.I)


def passage(draft: Draft, source: Material, foremost: Claim | None = None) -> list[Block]:
    """`foremost` is the claim in the heading above it."""
    blocks = _told(draft, source, foremost)
    if not source.scan.paper.audited:
        blocks += paragraphs([*_unaudited(draft, source), *signal_sentences(draft, source)])
    return blocks + catch(draft, source, foremost)


def headed_passage(draft: Draft, source: Material) -> list[Block]:
    claim, title = source.main, source.scan.paper.title
    # The title serves when it has a setting that the claim lacks, or may name what the findings call "The benchmark".
    if (
        claim
        and claim in headings_of(source)
        and len(claim.text) <= _LONGEST_SUBHEADING
        and all(share(setting, claim.text) >= 0.5 for setting in _SETTING.findall(title))
        and re.match(r"(?!The (?!authors?|paper|study)).", joined(source.findings))
        and source in draft.in_full
        and not draft.has_told(source, claim.path)
    ):
        # Bare, it would read as settled against the story's other paper.
        text = without_stop(claim.text) + (f", one {source.kind} finds" * is_opposed(source, claim, draft.papers))
        heading = draft.say(text, source.cite(claim.path))
    else:
        claim, heading = None, draft.say(source.marked(_short_title(source)), source.cite("paper.title"))
    return [Block("heading", (heading,)), *passage(draft, source, claim)]


def _short_title(source: Material) -> str:
    """A name before the colon stays, since the findings may call it only "the benchmark"."""
    title, told = source.scan.paper.title, joined(source.findings) or source.scan.paper.abstract
    parts = title.split(": ", 1)
    if len(title) <= _LONGEST_TITLE or min(map(length, parts)) < 4:
        return title
    return max(parts, key=lambda part: (bool(_SETTING.search(part)), share(part, told) * length(part)))


def _told(draft: Draft, source: Material, foremost: Claim | None) -> list[Block]:
    if source.is_quoted:
        return quoted_passage(draft, source)
    main, summary, blocks = source.main, source.scan.summary if source.is_credible else "", list[Block]()
    if main and source not in draft.in_full:
        claim = max(headings_of(source), key=lambda claim: appeal(source, claim), default=main)
        return paragraphs([draft.state(source, claim)])
    if main and not is_firm(main) and not draft.has_told(source, main.path):
        blocks = paragraphs([draft.state(source, main)])
    if summary and draft.repeats(summary) < 0.6 and not draft.has_told(source, "summary"):
        blocks += paragraphs(draft.attributed(source, sentences_of(summary), "summary"))
    if source.findings:
        goes_on = source is draft.sources[0] and {key for key, _ in draft.said[-1].citations} == {source.key}
        blocks += _findings(draft, source, is_introduced=bool(blocks) or (goes_on and source in draft.named))
    if foremost and source is draft.sources[0] and _adds_to_findings(source, foremost):
        whose = "" if source in draft.named else f", from {draft.work(source, then=',')[:-1]}"
        text = f"The evidence for the headline{whose}: {foremost.evidence}"
        blocks += paragraphs([draft.say(text, source.cite(foremost.path))])
    if not source.findings:
        untold = [claim for claim in source.claims if not draft.has_told(source, claim.path)]
        blocks += paragraphs(*([draft.state(source, claim)] for claim in untold[:3]))
    if source not in draft.named and not blocks:
        missing = "further findings" if source.claims or source.findings else "findings"
        blocks = paragraphs(
            [draft.say(f"No {missing} are on file for {draft.work(source, 'this', then='.')}", source.cite())]
        )
    return blocks


def _adds_to_findings(source: Material, claim: Claim) -> bool:
    """Whether its evidence is all that there is, or holds the reason that it is not rated strong."""
    evidence, findings = claim.evidence, joined(source.findings)
    limits = claim.rating != "strong" and holds(evidence, "limiting") and share(evidence, findings) < 0.6
    return bool(evidence) and (not findings or (limits and not points_away(evidence)))


def _findings(draft: Draft, source: Material, *, is_introduced: bool) -> list[Block]:
    room = _RECAP if source in draft.earlier else min(_MOST_FINDINGS, _ALL_FINDINGS // len(draft.in_full))
    told = source.opening if draft.has_told(source, "key_findings") else 0
    runs = _abridged(source.findings, room)
    plainer = {runs[n][0]: claim for n in range(1, len(runs)) if (claim := _plainer(source, runs[n:]))}
    blocks: list[Block] = []
    for texts in _in_paragraphs(runs[told:]):
        opening = [] if blocks or is_introduced else list(takewhile(lambda text: text not in plainer, texts))
        sentences = draft.attributed(source, opening, "key_findings") if opening else []
        for text in texts[len(opening) :]:
            if not (claim := plainer.get(text)):
                sentences.append(draft.say(text, source.cite("key_findings")))
            # The page lists every main claim.
            elif source not in draft.named or not (claim == source.main or draft.has_told(source, claim.path)):
                sentences.append(draft.state(source, claim))
        blocks += paragraphs(sentences)
    return blocks


def _plainer(source: Material, runs: Sequence[Run]) -> Claim | None:
    """A claim that can stand in for the first of these findings, if that is jargon and nothing hangs on it."""
    (text, *leaning), following = runs[0], joined(runs[1:2]).removeprefix("The authors")
    is_jargon = text.startswith("The proposed") or len(abbreviations(text)) > 1
    if leaning or not is_jargon or "%" in text or holds(text, "limiting") or harks_back(following):
        return None
    alike = [c for c in source.firm_claims if share(c.text, text) >= 0.4 and not abbreviations(c.text)]
    return next((c for c in alike if c == source.main or not holds(c.evidence, "limiting")), None)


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
        if not found or (length(*found[-1], *run) > _PARAGRAPH and (run is not runs[-1] or length(*run) > 16)):
            found.append([])
        found[-1] += run
    return found


def _unaudited(draft: Draft, source: Material) -> Iterator[Sentence]:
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


def plain_words(draft: Draft, source: Material, path: str, text: str, label: str = "") -> list[Sentence]:
    """A scan's `background` or `why_it_matters`, unless it has been said already."""
    return [draft.say(label + with_stop(text), source.cite(path))] if text and draft.repeats(text) < 0.7 else []
