"""A paper's findings in the scan's own order, which keeps each sentence beside the one that it leans on."""

import re

from generator.writing.article import Sentence
from generator.writing.builtin.draft import Draft
from generator.writing.builtin.grammar import is_plain, is_sentence, needs_neighbour
from generator.writing.builtin.source import Source, opening_of
from generator.writing.builtin.vocabulary import covered, holds, length, words_of

_AUTHORS = re.compile(r"(?:The authors?|We)(?= [a-z])")
_PAPER = re.compile(r"(?:The|This) ((?:position |survey )?(?:paper|study|survey))(?= (?:[a-z]+ly )?[a-z]+s )")
_METHOD = re.compile(r"\b[Tt]he proposed (?=(?:method|approach|framework|system|model|technique)\b)")
_AUDITOR_SPEAKS = re.compile(r"[:;—]|\b(?:though|although|but|however|authors?|paper|reportedly)\b", re.I)
_FIGURE = re.compile(r"\d%|\d\.\d|\d[x×] ")


def opens_with_authors(draft: Draft, source: Source, sentence: str) -> bool:
    """Whether names can stand in for its first words without upsetting the verb."""
    if not source.scan.paper.authors:
        return False
    authors = _AUTHORS.match(sentence)
    return bool(_PAPER.match(sentence) or (authors and (authors[0] != "The author") == draft.credits[source].plural))


def tell_findings(draft: Draft, source: Source, sentences: list[str], *, naming: bool = False) -> list[Sentence]:
    """With `naming`, the first has the authors' names put into it where they fit."""
    told = []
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


def lead_sentences(source: Source, headline: str) -> list[str]:
    """The first sentence, and the second too when that has the result. The rest must be able to start afresh."""
    findings = source.findings
    count = 1
    if len(findings) > 1 and length(" ".join(findings[:2])) <= 85:
        first, second = findings[:2]
        only_set_up = bool(_AUTHORS.match(first) or _PAPER.match(first)) or bool(_FIGURE.search(second))
        if (only_set_up and not _FIGURE.search(first) and covered(headline, first) < 0.5) or not findings[2:]:
            count = 2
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
    if is_sentence(first) and first.endswith(".") and length(first) <= 38 and not _AUDITOR_SPEAKS.search(first):
        opening = draft.say("credit on the finding", source, source.cite("key_findings"), claim=first[:-1])
        return [opening, *tell_findings(draft, source, sentences[1:])]
    return [*tell_findings(draft, source, sentences), draft.say("credit after the finding", source, source.cite("paper"))]


def resume(draft: Draft, source: Source, sentences: list[str]) -> list[Sentence]:
    """Findings of a paper that has been introduced, with a reminder of which."""
    if sentences and not opens_with_authors(draft, source, sentences[0]) and not _METHOD.match(sentences[0]):
        first = sentences[0]
        fronted = holds(" ".join(words_of(first)[:1]), "prepositions", "subordinators")
        if not fronted and is_plain(first) and is_sentence(first) and (clause := source.clause(first)):
            sentences = [f"In {draft.credits[source].paper}, {clause}.", *sentences[1:]]
    return tell_findings(draft, source, sentences, naming=True)
