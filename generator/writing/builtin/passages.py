"""What is told of one paper: who studied what and what they found, in the plainest of its scan's sentences."""

import re

from generator.base.text import capitalised
from generator.language.findings import label_and_text, read_abstract
from generator.language.sentences import leans, split_sentences, with_stop, without_stop, word_count
from generator.language.stems import share, stems
from generator.scans.paper import Claim
from generator.stories.article import Sentence
from generator.writing.builtin.draft import Draft
from generator.writing.cues import abbreviations, has_cue, measures, reads_well
from generator.writing.material import MOST_ENTRIES, Material, runs_of
from generator.writing.wording import followed_by, quoted

# In words: a summary that needs no findings, a good teaser, and the room for findings that are not needed.
_ENOUGH, _TEASER, _ROOM = 30, 50, 65
# A sentence this short may well limit the one before: "The gain had gone by spring."
_AFTERTHOUGHT = 12
_DIGITS = re.compile(r"\d+")

Paragraphs = list[list[Sentence]]


def passage(draft: Draft, source: Material) -> Paragraphs:
    """The first paragraph is never empty."""
    if source.is_quoted and (quotations := _quotations(draft, source)):
        return quotations
    main, told = source.main, list[Sentence]()
    # Findings take the main claim as true, so a doubt about it comes before them.
    can_wait = source.is_credible and source.findings and (source.scan.summary or not draft.rivals(source))
    if main and not (draft.has_told(source, main.path) or can_wait):
        told.append(draft.state(source, main))
    for text, path in _chosen(draft, source):
        told += [draft.say(text, source.cite(path))] if told else draft.attributed(source, text, path)
    doubts = [claim for claim in source.claims if not draft.has_told(source, claim.path)]
    told += [draft.state(source, claim) for claim in doubts if any(_echoes(source, s.text, claim) for s in told)]
    if not told and main and main.evidence:
        told = draft.attributed(source, with_stop(main.evidence), main.path)
    if not told:
        missing = "further findings" if main else "findings"
        told = [draft.say(f"No {missing} are on file for {draft.work(source, 'this')}.", source.cite())]
    return _in_paragraphs(told) if source is draft.lead else [told]


def recap(draft: Draft, source: Material) -> Paragraphs:
    """A paper that was covered before needs only its main claim."""
    paper = source.scan.paper
    if source.is_quoted and (finding := read_abstract(paper.title, paper.abstract).finding):
        label, finding = label_and_text(finding)
        verb = f"said in its {label.lower()}" if label else "said"
        text = f"{capitalised(draft.work(source))}, {quoted(without_stop(paper.title))}, {verb}: {quoted(finding)}"
        return [[draft.say(text, source.cite("abstract"))]]
    if source.main and not draft.has_told(source, source.main.path):
        return [[draft.state(source, source.main)]]
    return passage(draft, source)


def _in_paragraphs(told: list[Sentence]) -> Paragraphs:
    """The first may have to stand alone as a teaser, so a long passage is parted."""
    texts = [sentence.text for sentence in told]
    ends = [n for n in range(1, len(told)) if word_count(*texts) > _ROOM + _AFTERTHOUGHT and not leans(texts[n])]
    end = min([*ends, len(told)], key=lambda n: abs(word_count(*texts[:n]) - _TEASER))
    return [told[:end], told[end:]]


def _chosen(draft: Draft, source: Material) -> list[tuple[str, str]]:
    """With their fields: its summary, unless that is slight and the findings plain, and the findings that it needs."""
    heading = " ".join(draft.told_of(source))
    summary = [text for run in runs_of(source.scan.summary) for text in run] if source.is_credible else []
    runs = source.findings[: 5 * MOST_ENTRIES]
    is_slight = word_count(*summary) < _ENOUGH and all(reads_well(run[0]) for run in runs[:2])
    if runs and (is_slight or share(" ".join(summary), heading) >= 0.6):
        summary = []
    kept = _findings(source, [" ".join(run) for run in runs], heading, " ".join(summary))
    return [(text, "summary") for text in summary] + [(text, "key_findings") for n in kept for text in runs[n]]


def _findings(source: Material, texts: list[str], heading: str, summary: str) -> list[int]:
    """What was studied, the main result, what the catch speaks of, and whatever limits these. Then what fits."""
    is_enough = word_count(summary) >= _ENOUGH
    kept = set() if is_enough or not texts else {0}

    def told() -> str:
        return " ".join([summary, *(texts[n] for n in sorted(kept))])

    def is_new(text: str) -> bool:
        so_far = f"{heading} {told()}"
        return share(text, so_far) < 0.6 or not {*_DIGITS.findall(text)} <= {*_DIGITS.findall(so_far)}

    if not is_enough:
        # One in shorthand would help nobody.
        usable = {n: text for n, text in enumerate(texts) if n and len(abbreviations(text)) < 2}
        if "%" not in told():
            results = [n for n, text in usable.items() if is_new(text)]
            kept.update([n for n in results if measures(texts[n])][:1] or results[:1])
        for flag in source.scan.red_flags[:1]:
            untold = stems(flag.detail) - stems(f"{heading} {told()}")
            most, n = max(((len(untold & stems(text)), -n) for n, text in usable.items()), default=(0, 0))
            kept.update([-n] if most >= 2 else [])
    # Where a paper weighs harms, any of its results may be one.
    weighs_harms = (check := source.scan.check("harms_reported")) and check.met
    for n, text in enumerate(texts):
        limits = not is_enough and has_cue(text, "limiting", "denying") and share(text, f"{heading} {told()}") >= 0.3
        limits = limits or (n - 1 in kept and word_count(text) <= _AFTERTHOUGHT and word_count(told()) < 2 * _ROOM)
        is_harm = has_cue(text, "harm") and share(text, told()) < 0.6
        if is_harm or ((limits or weighs_harms) and is_new(text)):
            kept.add(n)
    for n, text in enumerate(texts):
        is_plain = reads_well(text) and not any(_echoes(source, text, claim) for claim in source.claims)
        if not is_enough and n - 1 in kept and is_plain and is_new(text) and word_count(told(), text) <= _ROOM:
            kept.add(n)
    return sorted(kept)


def _echoes(source: Material, text: str, claim: Claim) -> bool:
    """Whether a sentence seems to repeat a doubtful claim, by the words or the figures that only that claim has."""
    if claim.is_firm or claim == source.main:
        return False
    firm = " ".join(f"{other.text} {other.evidence}" for other in source.claims if other.is_firm)
    own = stems(claim.text) - stems(f"{source.scan.paper.title} {source.claims[0].text}")
    figures = {figure for figure in measures(f"{claim.text} {claim.evidence}") - measures(firm) if len(figure) > 1}
    # The figures behind a doubtful claim of no effect are what refutes it.
    by_figure = bool(figures & measures(text)) and not has_cue(claim.text, "denying")
    return by_figure or len(own & stems(text)) >= min(3, max(2, len(own) / 2))


def _quotations(draft: Draft, source: Material) -> Paragraphs:
    """An abstract's finding, then what was done and any harm. Only neighbours share quotation marks."""
    paper, cited = source.scan.paper, source.cite("abstract")
    reading = read_abstract(paper.title, paper.abstract)
    if not reading.found:
        return []
    verb = "write" if draft.credits[source].plural else "writes"
    where = "" if source in draft.named else f" in {draft.described(source)}"
    first, *more = reading.found
    found = [_spoken(first, f"{draft.who(source) or 'the authors'} {verb}{where}")]
    found += [_spoken(text, "the abstract adds") for text in more[:1]]
    harms = [text for text in (*more[1:], *reading.later) if has_cue(text, "harm")]
    further = [_spoken(reading.done, "the abstract says")] if 0 < word_count(reading.done) < _ROOM else []
    further += [_spoken(text, "the abstract notes") for text in harms[:1]]
    return [[draft.say(text, cited) for text in texts] for texts in (found, further)]


def _spoken(passage: str, speaker: str) -> str:
    """A heading of the abstract's goes outside the quotation marks."""
    label, text = label_and_text(with_stop(passage))
    if label and speaker.startswith("the abstract"):
        speaker = f"from the {label.lower()}"
    elif label:
        speaker += f"{'’s' if ' in a ' in speaker else ' in the'} {label.lower()}"
    elif followed_by(split_sentences(text)[-1], ""):
        return f"{quoted(without_stop(text) + ',')} {speaker}."
    return f"{capitalised(speaker)}: {quoted(text)}"
