"""What both writers need to know of a scan's red flags."""

import re

from generator.language.sentences import with_stop
from generator.scans.paper import RedFlag

_CONFLICT = re.compile(
    r"conflicts? of interest|(?:competing|financial|commercial|vested) (?:interest|stake|tie)|\bcoi\b|\bsponsor"
    r"|vendor (?:involve|fund|author)|\b(?:funded|paid for|commissioned) (?:by|the)|\bfunder|(?:industry|company|maker"
    r"|manufacturer)[- ](?:fund|ties|author|involve|evaluat)|\b(?:their|its) own (?:product|drug|tool|compan|trial)"
    r"|\bauthors?\b[^.]{0,50}\b(?:works? (?:for|at)|employe[de]|affiliat|consult|shares|patent|fees|found(?:ed|er)"
    r"|related work)|\b(?:consults? for|employed by|(?:speaker|consulting) fees|holds? (?:equity|shares|stock))\b"
    r"|\b(?:first|second|senior|lead|last) author\b"
    r"|\b(?:royalties|honorari|undeclared|expert witness|testimony|lobb[yi]|advisory (?:role|board))"
    # A label that is about money or allegiance.
    r"|^[^.]{0,40}\b(?:funding|funded|ties|affiliations?|interests?|advocacy|allegiance|developer-led)\.",
    re.I,
)
_OF_THE_MAIN = re.compile(r"\bheadline|\b(?:central|main) (?:claim|result|finding|conclusion)", re.I)
_LONGEST_LABEL = 120


def is_conflict(flag: RedFlag) -> bool:
    return bool(_CONFLICT.search(f"{flag.label}. {flag.detail}"))


def is_about_main(flag: RedFlag) -> bool:
    """By its scan's word or, in a scan that ties it to no claim, by its own."""
    return flag.claim == "claims.0" if flag.claim else bool(_OF_THE_MAIN.search(f"{flag.label} {flag.detail}"))


def label_and_detail(flag: RedFlag) -> tuple[str, str]:
    """A flag that is one long text is too much to print in bold."""
    label, detail = with_stop(flag.label), flag.detail and with_stop(flag.detail)
    return (label, detail) if len(label) <= _LONGEST_LABEL else ("A reservation:", f"{label} {detail}".strip())
