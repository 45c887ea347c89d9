"""Which sentences of an abstract give its finding, and which says what was done."""

import re
from functools import lru_cache
from typing import NamedTuple

from generator.language.sentences import leans, split_sentences, word_count
from generator.language.stems import share

# In words. With its authors' names, a finding must still fit a teaser.
_ROOM = 68
# Notices of the publisher's or the authors', which say nothing of the research.
_NOTICE = re.compile(
    r"https?:|www\.|github|©|\(c\) \d{4}|\bcopyright\b(?:\W+\(?c?\)?\W*\d{4}|:| holder)|rights reserved"
    r"|\b(?:published by|creative commons|reprints?|without permission|clinicaltrials|prospero|isrctn|nct\d)"
    r"|\bproject page"
    r"|^\W*(?:fund(?:ed by|ing:)|key ?words|(?:\w+ ){0,2}registration\b|level of evidence|this (?:article|abstract) is)"
    r"|\b(?:code|data(?:set)?s?|models?|materials?)\b[^.]*\b(?:is|are|be|made) (?:\w+ ){0,2}(?:available|released)\b"
    r"|\brelease (?:\w+ )?(?:code|data|models)",
    re.I,
)
_REPORTS = re.compile(
    r"\b(?:we|results?|experiments?|evaluations?|analys[ei]s|findings?|stud(?:y|ies)|data|observations)\b[^;:]{0,200}?"
    r"\b(?:find|found|show|reveal|demonstrat|indicat|suggest|prove|observe|confirm|conclude|support|verif|validat|establish)"
    r"|\bprimary (?:outcome|end ?point)|\bin (?:conclusion|summary)\b",
    re.I,
)
# The headings of a structured abstract, with what each adds to the worth of its sentences.
_SECTIONS = {"conclusion": 3, "interpretation": 3, "result": 0, "finding": 0, "method": -4, "design": -4, "setting": -4}
_SECTIONS |= dict.fromkeys(("background", "objective", "aim", "purpose", "participant", "intervention", "outcome"), -4)
_SECTIONS |= dict.fromkeys(("discussion", "importance", "significance", "implication", "exposure", "limitation"), 0)
_LABEL = re.compile(
    rf"((?:[a-z]+ ){{0,3}}?({'|'.join(_SECTIONS)})s?(?:[,/ ]+[a-z&]+){{0,3}}): ?(?=(?-i:[^a-z ]))", re.I
)
_COMPARES = re.compile(
    r"(?<!to )\b(?:outperform|surpass|achiev|improv|better|superior|state.of.the.art|than\b|compared|significant"
    r"|reduc|increas|associated with)|\d ?%",
    re.I,
)
_DOES = re.compile(
    r"\b(?:we|(?:this|the present) (?:\w+ )?(?:paper|work|study|article|trial|review))(?: \w+){0,2} (?:propos|present"
    r"|introduc|develop|design|buil[dt]|stud|examin|investigat|explor|analy|assess|evaluat|test|compar|measur|record"
    r"|survey|conduct|perform|random|assign|enrol|recruit|follow|search|review|describ|train|use)|^methods?\b",
    re.I,
)
_LOOKS_AHEAD = re.compile(r"\b(?:hope|believe|future|(?:further|more) (?:research|stud|work|trials)|discuss)", re.I)
_TURNS = re.compile(r"(?:However|But|Yet|Nevertheless|Nonetheless|Still)\b")


class Reading(NamedTuple):
    """Each passage is one or more sentences that stand together in the abstract."""

    finding: str
    found: tuple[str, ...]
    """The passage that holds the finding, and any other results that there is room for."""
    done: str
    """Empty when `found` says it, or nothing does."""
    later: tuple[str, ...]
    """The other sentences after that, one by one."""


def finding_of(title: str, abstract: str) -> str:
    """Whole sentences of the abstract, as they stand there. Empty when it has none but notices."""
    return label_and_text(read_abstract(title, abstract).finding)[1]


def label_and_text(passage: str) -> tuple[str, str]:
    """Without the heading that opens it in a structured abstract, such as "Conclusions"."""
    return (label[1], passage[label.end() :]) if (label := _LABEL.match(passage)) else ("", passage)


@lru_cache(maxsize=64)
def read_abstract(title: str, abstract: str) -> Reading:
    sentences = split_sentences(abstract)
    numbers = [n for n, text in enumerate(sentences) if not _NOTICE.search(text)]
    if not numbers:
        return Reading("", (), "", ())
    labels = {n: label[2].lower() for n in numbers if (label := _LABEL.match(sentences[n]))}
    worth = {n: _SECTIONS.get(labels.get(max((m for m in labels if m <= n), default=0), ""), 0) for n in numbers}
    doing = [n for n in numbers if _DOES.search(sentences[n])]

    def value(n: int) -> float:
        """Before the authors say what they did, a result is someone else's."""
        text = sentences[n]
        cues = 2 * bool(_REPORTS.search(text)) + worth[n] * (1 + (n in labels))
        cues += min(2, len(_COMPARES.findall(text)))
        doubts = 2 * bool(_LOOKS_AHEAD.search(text)) + (n in doing) + 3 * bool(doing and n < doing[0])
        return cues - doubts + 3 * (n / max(1, numbers[-1])) ** 2 + share(title, text)

    def with_context(n: int) -> set[int]:
        """With a sentence that it leans on, and any that turn against it."""
        last = n
        while last + 1 in numbers and _TURNS.match(sentences[last + 1]):
            last += 1
        return {*range(n - (n - 1 in numbers and n not in labels and leans(sentences[n])), last + 1)}

    def passages(chosen: set[int]) -> tuple[str, ...]:
        starts = sorted(n for n in chosen if n - 1 not in chosen or n in labels)
        ends = sorted(n for n in chosen if n + 1 not in chosen or n + 1 in labels)
        return tuple(" ".join(sentences[start : end + 1]) for start, end in zip(starts, ends, strict=True))

    ranked = [with_context(n) for n in sorted(numbers, key=value, reverse=True)[:4] if value(n) > 1]
    fitting = [choice for choice in ranked if word_count(*passages(choice)) <= _ROOM]
    best = found = next(iter(fitting or ranked), None) or with_context(max(numbers, key=value))
    for choice in fitting:
        if len(found | choice) <= 3 and word_count(*passages(found | choice)) <= _ROOM:
            found = found | choice
    done = "" if not doing or doing[0] in found or leans(sentences[doing[0]]) else sentences[doing[0]]
    later = tuple(sentences[n] for n in numbers if n > min(doing or found) and n not in found)
    finding = passages(best)[0]
    return Reading(finding, tuple(sorted(passages(found), key=lambda text: finding not in text)), done, later)
