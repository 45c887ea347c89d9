"""The phrases in which people and models give a rating, or say that a list has nothing in it."""

import re

from generator.scans.paper import RATINGS

_WORDS = {
    "strong": "strong|strongly|high|highly|well|full|fully",
    "moderate": "moderate|moderately|medium|partial|partially|partly|somewhat",
    "weak": "weak|weakly|low|poor|poorly|limited|little|barely",
    "unsupported": "unsupported|un|non|not|not at all|no|none|false|unsubstantiated|unfounded|refuted|contradicted",
}
_MEANINGS = "|".join(f"(?P<{rating}>{words})" for rating, words in _WORDS.items())
_RATING = re.compile(
    rf"(?:very |only )?(?:{_MEANINGS})(?: (?:support|supported|substantiated|evidence|supporting evidence))?(?: by .+)?"
)
_REMARK = re.compile(r"[(:;—–]| - ")
_NOTHING = re.compile(
    r"(?:n/?a|not applicable|nothing to (?:flag|report)|(?:none|(?:there (?:are|were) )?no "
    r"(?:(?:major|significant|serious|obvious|notable) )?(?:red flags?|flags|concerns|issues|problems|claims))"
    r"(?: (?:was|were|are|have been))?(?: (?:found|identified|noted|detected|observed|raised|apparent))?"
    r"(?: in (?:the|this) (?:paper|study))?|[-–—])\.?",
    re.I,
)
_ALL_CLEAR = re.compile(r"\b(?:(?:no|any) (?:\w+ ){0,2}(?:flags?|concerns|issues|problems)|sound|rigorous)\b", re.I)
_BUT = re.compile(r"\b(?:but|though|although|however|except|apart|beyond|other than|only)\b", re.I)


def is_filler(text: str, detail: object) -> bool:
    """Whether an entry says only that there is none. One labelled "No major concerns" may go on to name one."""
    if not _NOTHING.fullmatch(text):
        return False
    if not isinstance(detail, str) or not detail or _NOTHING.fullmatch(detail):
        return True
    return bool(_ALL_CLEAR.search(detail)) and not _BUT.search(detail)


def rating_of(text: str) -> str:
    """One of RATINGS, or else the text in lower case. A remark after it is dropped, as in "Weak (12 mice)"."""
    if text in RATINGS:
        return text
    match = _RATING.fullmatch(" ".join(re.findall(r"[^\W_]+", _REMARK.split(text.lower())[0])))
    return match.lastgroup if match and match.lastgroup else text.lower().replace("_", " ").rstrip(".")
