"""Brackets that only point into a paper, such as "(Table 3)"."""

import re

_PLACE = r"(?:Tables?|Figures?|Figs?\.|Sections?|Sec\.|Appendix|Appendices|Insight|Finding|Equation|Theorem|RQ|§)"
_NUMBER = r"(?:[A-Z]\.?)?\d{1,2}(?:\.\d{1,2})*[a-z]?|[A-Z]"
POINTER = rf"(?:see )?{_PLACE} ?(?:{_NUMBER})(?:(?:, | and |[-–]|; )(?:{_PLACE} ?)?(?:{_NUMBER})){{0,2}}"
_BRACKETED = re.compile(rf"(?<=\S) \((?=[^()]{{1,40}}\)){POINTER}\)(?=[ .,;:]|$)")


def without_pointers(text: str) -> str:
    """A bracket inside a quotation is part of what was said."""
    return text if re.search(r"""[“"]|(?<!\w)['‘]""", text) else _BRACKETED.sub("", text)
