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
    r"|^(?:results|findings)\b|\bin (?:conclusion|summary)\b",
    re.I,
)
_CONCLUDES = re.compile(r"(?:conclusions?|interpretation)\b", re.I)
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
    """The finding and any other result that there is room for, in the abstract's order."""
    done: str
    """Empty when `found` says it, or nothing does."""
    later: tuple[str, ...]
    """The other sentences after that, one by one."""


def finding_of(title: str, abstract: str) -> str:
    """Whole sentences of the abstract, as they stand there. Empty when it has none but notices."""
    return read_abstract(title, abstract).finding


@lru_cache(maxsize=64)
def read_abstract(title: str, abstract: str) -> Reading:
    sentences = split_sentences(abstract)
    numbers = [n for n, text in enumerate(sentences) if not _NOTICE.search(text)]
    if not numbers:
        return Reading("", (), "", ())
    doing = [n for n in numbers if _DOES.search(sentences[n])]

    def value(n: int) -> float:
        """Before the authors say what they did, a result is someone else's."""
        text = sentences[n]
        cues = 2 * bool(_REPORTS.search(text)) + 3 * bool(_CONCLUDES.match(text))
        cues += min(2, len(_COMPARES.findall(text)))
        doubts = 2 * bool(_LOOKS_AHEAD.search(text)) + (n in doing) + 3 * bool(doing and n < doing[0])
        return cues - doubts + 3 * (n / max(1, numbers[-1])) ** 2 + share(title, text)

    def with_context(n: int) -> set[int]:
        """With a sentence that it leans on, and any that turn against it."""
        last = n
        while last + 1 in numbers and _TURNS.match(sentences[last + 1]):
            last += 1
        return {*range(n - (n - 1 in numbers and leans(sentences[n])), last + 1)}

    def passages(chosen: set[int]) -> tuple[str, ...]:
        starts, ends = (sorted(n for n in chosen if n + step not in chosen) for step in (-1, 1))
        return tuple(" ".join(sentences[start : end + 1]) for start, end in zip(starts, ends, strict=True))

    ranked = [with_context(n) for n in sorted(numbers, key=value, reverse=True)[:4] if value(n) > 1]
    fitting = [choice for choice in ranked if word_count(*passages(choice)) <= _ROOM]
    best = found = next(iter(fitting or ranked), None) or with_context(max(numbers, key=value))
    for choice in fitting:
        if len(found | choice) <= 3 and word_count(*passages(found | choice)) <= _ROOM:
            found = found | choice
    done = "" if not doing or doing[0] in found else sentences[doing[0]]
    later = tuple(sentences[n] for n in numbers if n > min(doing or found) and n not in found)
    return Reading(passages(best)[0], passages(found), done, later)
