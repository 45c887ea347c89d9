"""A paper's findings in the scan's own order, which keeps each sentence beside the one that it leans on."""

import re

from generator.writing.article import Sentence
from generator.writing.builtin.draft import Draft
from generator.writing.builtin.grammar import has_result, is_plain, is_sentence, needs_neighbour
from generator.writing.builtin.source import Source, opening_of
from generator.writing.builtin.vocabulary import holds, length, words_of

_AUTHORS = re.compile(r"(?:The authors?|We)(?= [a-z])")
_PAPER = re.compile(
    r"(?:The|This) ((?:position |survey |replication |technical )?(?:paper|study|survey|report|review)|system card)"
    r"(?= (?:[a-z]+ly )?[a-z-]+s )"
)
_METHOD = re.compile(r"\b[Tt]he proposed (?=(?:method|approach|framework|system|model|technique)\b)")
_AUDITOR_SPEAKS = re.compile(r"[:;—]|\b(?:though|although|but|however|authors?|paper|reportedly)\b", re.I)
_OPINION = re.compile(r"The authors (?:argue|recommend|conclude|suggest|call|advocate|urge)\b(?!.*\b(?:this|these)\b)")


def opens_with_authors(draft: Draft, source: Source, sentence: str) -> bool:
    """Whether names can stand in for its first words without upsetting the verb."""
    if not source.scan.paper.authors:
        return False
    authors = _AUTHORS.match(sentence)
    return bool(_PAPER.match(sentence) or (authors and (authors[0] != "The author") == draft.credits[source].plural))


def tell_findings(draft: Draft, source: Source, sentences: list[str], *, naming: bool = False) -> list[Sentence]:
    """With `naming`, the first has the authors' names put into it where they fit."""
    told: list[Sentence] = []
    for text in sentences:
        if naming and not told and opens_with_authors(draft, source, text):
            text = _with_names(draft, source, text)
        elif text.startswith("We ") and not needs_neighbour(text[3:]) and not re.search(r"\b(?:we|our)\b", text):
            text = f"The authors{text[2:]}"
        if source.scan.paper.authors and draft.knows(source):
            text = _METHOD.sub(lambda _: f"{draft.credits[source].whose} ", text)
        told.append(draft.tell(text, source.cite("key_findings")))
    return told


def _with_names(draft: Draft, source: Source, sentence: str) -> str:
    if paper := _PAPER.match(sentence):
        return f"{'The' if draft.knows(source) else 'A'} {paper[1]} by {draft.who(source)}{sentence[paper.end() :]}"
    return _AUTHORS.sub(lambda _: draft.who(source), sentence, count=1)


def lead_sentences(source: Source) -> list[str]:
    """The first sentence, and the second too when that has the result. The rest must be able to start afresh."""
    findings, count = source.findings, 1
    if len(findings) > 1 and length(" ".join(findings[:2])) <= 90 and not has_result(findings[0]):
        only_set_up = _AUTHORS.match(findings[0]) or _PAPER.match(findings[0]) or has_result(findings[1])
        count = 2 if only_set_up else 1
    while count < min(4, len(findings)) and needs_neighbour(findings[count]):
        count += 1
    return opening_of(findings, length(" ".join(findings[:count])))


def tell_lead(draft: Draft, source: Source, sentences: list[str]) -> list[Sentence]:
    """The opening findings, with whose they are."""
    if not sentences or not source.scan.paper.authors:
        title = draft.say("credit without authors", source, source.cite("paper.title"))
        return [title, *tell_findings(draft, source, sentences)]
    first = sentences[0]
    if opens_with_authors(draft, source, first):
        return tell_findings(draft, source, sentences, naming=True)
    if (
        is_sentence(first, expected=True)
        and first.endswith(".")
        and length(first) <= 38
        and not _AUDITOR_SPEAKS.search(first)
    ):
        opening = draft.say("credit on the finding", source, source.cite("key_findings"), claim=first[:-1])
        return [opening, *tell_findings(draft, source, sentences[1:])]
    return [
        *tell_findings(draft, source, sentences),
        draft.say("credit after the finding", source, source.cite("paper")),
    ]


def resume(draft: Draft, source: Source, sentences: list[str]) -> list[Sentence]:
    """The rest of the lead paper's findings, with a reminder of whose they are if another paper came between."""
    if sentences and any(map(draft.knows, draft.sources[1:])):
        first = sentences[0]
        named = opens_with_authors(draft, source, first) or _METHOD.match(first)
        fronted = holds(" ".join(words_of(first)[:1]), "prepositions", "subordinators") or "," in first[:20]
        if not named and not fronted and is_plain(first) and (clause := source.clause(first)):
            sentences = [f"In {draft.credits[source].paper}, {clause}.", *sentences[1:]]
    return tell_findings(draft, source, sentences, naming=True)


def opinion_of(source: Source) -> str:
    """A closing "The authors argue…", which can be saved for the Analysis."""
    last = source.findings[-1] if len(source.findings) > len(lead_sentences(source)) > 0 else ""
    return last if _OPINION.match(last) and not needs_neighbour(last) and len(source.scan.paper.authors) > 1 else ""
