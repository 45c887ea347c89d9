"""Small changes to a scan's sentence that cannot alter its meaning."""

import re

from generator.language.sentences import with_stop, without_stop
from generator.writing.builtin.grammar import capitalised, is_qualified, is_sentence

_PART = (
    r"(?:(?:Section|Table|Figure|Insight|Finding|Equation|Theorem|Observation)s?|Appendix|Appendices|Fig\.|Sec\.|§|RQ)"
)
_NUMBER = r"(?:[A-Z]?\.?\d{1,3}(?:\.\d{1,2}){0,3}[a-z]?|[A-Z]|[IVX]{2,4})\b"
_PLACES = rf"{_PART} ?{_NUMBER}(?:(?:[,;]|,? and| ?[-–/&]| to) ?(?:{_PART} ?)?{_NUMBER}){{0,6}}"
_POINTER = re.compile(rf" \((?:see )?{_PLACES}\)|^{_PLACES}: ")
_PLACE = re.compile(rf"(?<!\w){_PART} ?{_NUMBER}")
_FIGURES_ASIDE = re.compile(r" \([<>~±+-]?\d[^()]*\)")
_SUPPLEMENT = re.compile(r", (?:with|[a-z]+ing|which|from|unlike) |[:;] | ?— ?")
# "No discussion of costs", but not "No discussion of costs is offered".
_LACK = (
    r"no (?=(?:[a-z]+ )?(?:discussion|mention|analysis|justification|explanation|comparison|attempt|description|test) "
    r"(?:of|for|to|with|against) )(?!.*\b(?:is|are|was|were|has|have) (?:been )?(?:[a-z]+ed|given|made|shown|run)\b)"
    r"(?!.*\b(?:appears|exists|follows|provided|given|offered|reported)\b)"
)
_EXAMPLE = re.compile(r" \(e\.g\.,? [^()]*\d[^()]*\)")
_SHORTHAND = (
    (re.compile(r"(?:(?<=\()|(?<=, ))SE (?=\d)"), "standard error "),
    (re.compile(r"(?<=9\d% )CI(?=s?\b)"), "confidence interval"),
    (re.compile(r"(?<=[a-z,] )~(?=\$?\d)(?![\d.]+[BMK]\b)"), "about "),
    (re.compile(r"(?<=\d) ?pp\b(?! ?[a-z]*(?:ment|drop|gain|gap|increase|decrease|difference))"), " percentage points"),
    (re.compile(r"(?<=[a-z] )[Nn] ?= ?(?=\d[\d,–-]* [a-z]+s\b)"), ""),
    (re.compile(r"\b((?:length|size|temperature|threshold|depth|budget)s?) [A-Za-z] ?= ?(?=\d)"), r"\1 of "),
    (re.compile(r"(?<=[a-z]{2} )(?<! an )(?<! the )> ?(?=\d)"), "over "),
    (re.compile(r"(?<=[a-z]{2} )(?<! an )(?<! the )< ?(?=\d)"), "under "),
    (re.compile(rf"^{_LACK}", re.I), "There is no "),
    (re.compile(rf"(?<=, yet |, but ){_LACK}"), "there is no "),
    (re.compile(r"(?<=\b[Tt]he )(?=headline\b)"), "paper's "),
    (re.compile(r"(?<= )vs\.?(?= )"), "versus"),
    (re.compile(r"^This(?= (?:[a-z]+ )?(?:paper|study|survey)\b)"), "The"),
)


def tidy(sentence: str) -> str:
    """Without pointers such as "(Table 3)" and figures given as "(e.g., …)", and with shorthand spelled out."""
    text = _EXAMPLE.sub("", _POINTER.sub("", sentence)) or sentence
    for shorthand, words in _SHORTHAND:
        text = shorthand.sub(words, text)
    return with_stop(capitalised(text) if _POINTER.match(sentence) else text)


def points_into_paper(text: str) -> bool:
    return bool(_PLACE.search(text))


def shortened(sentence: str, limit: int) -> str | None:
    """At most `limit` characters, with no full stop. Only asides and added remarks that limit nothing are cut."""
    text = _FIGURES_ASIDE.sub(
        lambda aside: aside[0] * is_qualified(aside[0].replace("versus", "")), without_stop(sentence)
    )
    if len(text) <= limit:
        return text
    for cut in reversed(list(_SUPPLEMENT.finditer(text, 0, limit + 12))):
        head, tail = text[: cut.start()], text[cut.start() :]
        whole = not re.search(r"[,(—]", head) and is_sentence(head, expected=True)
        if len(head) <= limit and whole and not is_qualified(tail):
            return head
    return None
