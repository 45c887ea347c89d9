"""Small changes to a scan's sentence that cannot alter its meaning."""

import re

from generator.writing.builtin.grammar import capitalised, is_qualified, is_sentence
from generator.writing.builtin.sentences import with_stop, without_stop

_PART = r"(?:(?:Section|Table|Figure|Insight|Finding|Equation|Theorem|Observation)s?|Appendix|Appendices|Fig\.|Sec\.|§|RQ)"
_NUMBER = r"(?:[A-Z]?\.?\d{1,3}(?:\.\d{1,2}){0,3}[a-z]?|[A-Z]|[IVX]{2,4})\b"
_PLACES = rf"{_PART} ?{_NUMBER}(?:(?:[,;]|,? and| ?[-–/&]| to) ?(?:{_PART} ?)?{_NUMBER}){{0,6}}"
_POINTER = re.compile(rf" \((?:see )?{_PLACES}\)|^{_PLACES}: ")
_PLACE = re.compile(rf"(?<!\w){_PART} ?{_NUMBER}")
_SUPPLEMENT = re.compile(r", (?:with|[a-z]+ing|which|from) |[:;] | ?— ?")
_SHORTHAND = (
    (re.compile(r"\(SE (?=\d)"), "(standard error "),
    (re.compile(r"(?<=[a-z,] )~(?=\$?\d)"), "about "),
    (re.compile(r"(?<=\d) ?pp\b(?! ?[a-z]*(?:ment|drop|gain|gap|increase|decrease|difference))"), " percentage points"),
    (re.compile(r"(?<=[a-z] )[Nn] ?= ?(?=\d[\d,–-]* [a-z]+s\b)"), ""),
    (re.compile(r"(?<= )vs\.?(?= )"), "versus"),
    (re.compile(r"^This(?= (?:[a-z]+ )?(?:paper|study|survey)\b)"), "The"),
)


def tidy(sentence: str) -> str:
    """Without its pointers into the paper, such as "(Table 3)", and with common shorthand spelled out."""
    text = _POINTER.sub("", sentence) or sentence
    for shorthand, words in _SHORTHAND:
        text = shorthand.sub(words, text)
    return with_stop(capitalised(text) if _POINTER.match(sentence) else text)


def points_into_paper(text: str) -> bool:
    return bool(_PLACE.search(text))


def shortened(sentence: str, limit: int) -> str | None:
    """At most `limit` characters, with no full stop. Only an added remark that limits nothing may be cut."""
    text = without_stop(sentence)
    if len(text) <= limit:
        return text
    for cut in reversed(list(_SUPPLEMENT.finditer(text, 0, limit + 12))):
        head, tail = text[: cut.start()], text[cut.start() :]
        whole = not re.search(r"[,(—]", head) and is_sentence(head, expected=True)
        if len(head) <= limit and whole and not is_qualified(tail):
            return head
    return None
