"""A claim's rating, in the words that people and models use for it."""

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


def rating_of(text: str) -> str:
    """One of RATINGS, or else the text in lower case. A remark after it is dropped, as in "Weak (12 mice)"."""
    if text in RATINGS:
        return text
    match = _RATING.fullmatch(" ".join(re.findall(r"[^\W_]+", _REMARK.split(text.lower())[0])))
    return match.lastgroup if match and match.lastgroup else text.lower().replace("_", " ").rstrip(".")
