"""A paper's findings in the scan's own order, which keeps each sentence beside the one that it leans on."""

import re

from generator.stories.article import Sentence
from generator.writing.builtin.draft import Draft
from generator.writing.builtin.grammar import has_result, is_sentence, needs_neighbour
from generator.writing.builtin.source import Source, opening_of
from generator.writing.builtin.vocabulary import covered, holds, length

_AUTHORS = re.compile(r"(?:The authors?|We)(?= [a-z])")
_PAPER = re.compile(
    r"(The|This|An?) ((?:[a-z-]+ ){0,2}?(?:paper|study|survey|report|review|card))"
    r"(?= (?:[a-z]+ly )?(?!across|versus|as )[a-z-]+s )"
)
_SELF = re.compile(r"(?:An?|The) (?:\S+ ){0,3}(?:study|paper|benchmark|survey)\b")
_DEFINES = re.compile(r"\S+ is an? ")
_METHOD = re.compile(r"\b[Tt]he proposed (?=(?:method|approach|framework|system|model|technique)\b)")
_AUDITOR_SPEAKS = re.compile(r"[:;—]|\b(?:though|although|but|however|authors?|paper|reportedly)\b", re.I)
_CRITICISM = re.compile(
    r"The (?:paper|authors?) (?:take|read|claim|treat|present|interpret)s? .*, (?:but|though|although) .*\w\.$"
)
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
    for sentence in sentences:
        text = f"{sentence[:-1]}, the audit notes." if is_criticised(sentence) else sentence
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
        indefinite = paper[1] if paper[1] in ("A", "An") else "An" if paper[2][0] in "aeio" else "A"
        article = "The" if draft.knows(source) else indefinite
        return f"{article} {paper[2]} by {draft.who(source)}{sentence[paper.end() :]}"
    return _AUTHORS.sub(lambda _: draft.who(source), sentence, count=1)


def lead_sentences(source: Source, headline: str = "") -> list[str]:
    """The first sentence, and more when the result or the headline's finding comes later.

    What is left must be able to start afresh.
    """
    findings, count = source.findings, 1
    if len(findings) > 1 and length(" ".join(findings[:2])) <= 90 and not has_result(findings[0]):
        only_set_up = _AUTHORS.match(findings[0]) or _PAPER.match(findings[0]) or has_result(findings[1])
        count = 2 if only_set_up else 1
    count = next((n for n in range(count, 4) if bears_out(findings[:n], headline)), count)
    while count < min(4, len(findings)) and needs_neighbour(findings[count]):
        count += 1
    return opening_of(findings, length(" ".join(findings[:count])))


def bears_out(findings: list[str], claim: str) -> bool:
    text = " ".join(findings)
    return covered(claim, text) >= 0.35 and all(figure in text for figure in re.findall(r"[\d.]+%", claim))


def is_criticised(sentence: str) -> bool:
    """Whether a sentence of findings ends in the auditor's objection to what the authors make of them."""
    return bool(_CRITICISM.match(sentence))


def introduce(draft: Draft, source: Source, sentences: list[str]) -> list[Sentence] | None:
    """Findings with their authors' names worked into the first sentence, or None when that cannot safely be done."""
    if not sentences or not source.scan.paper.authors:
        return None
    first = sentences[0]
    if opens_with_authors(draft, source, first):
        return tell_findings(draft, source, sentences, naming=True)
    simple = first.endswith(".") and length(first) <= 38 and not _AUDITOR_SPEAKS.search(first)
    if not simple or not is_sentence(first, expected=True):
        return None
    counts = re.search(r"\b\d", first) or holds(first.split()[0], "numbers")
    only_set_up = (
        counts
        and not has_result(first)
        and not (_DEFINES.match(first) or _SELF.match(first))
        and any(map(has_result, sentences[1:2]))
    )
    entry = "credit on the set-up" if only_set_up else "credit on the finding"
    opening = draft.say(entry, source, source.cite("key_findings"), claim=first[:-1])
    return [opening, *tell_findings(draft, source, sentences[1:])]


def tell_lead(draft: Draft, source: Source, sentences: list[str]) -> list[Sentence]:
    """The opening findings, with whose they are."""
    if introduced := introduce(draft, source, sentences):
        return introduced
    told = tell_findings(draft, source, sentences)
    if not source.scan.paper.authors:
        return [*told, draft.say("credit without authors", source, source.cite("paper.title"))]
    # In a story the title may be the next subheading.
    entry = "credit alone" if not told else "credit after the finding" if len(draft.sources) == 1 else "credit in short"
    return [*told, draft.say(entry, source, source.cite("paper"))]


def opinion_of(source: Source) -> str:
    """A closing "The authors argue…", which can be saved for the Analysis."""
    last = source.findings[-1] if len(source.findings) > len(lead_sentences(source)) > 0 else ""
    return last if _OPINION.match(last) and not needs_neighbour(last) and len(source.scan.paper.authors) > 1 else ""
