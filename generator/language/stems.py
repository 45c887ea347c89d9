"""Snowball's stems, for telling whether two sentences say the same. Subjects are compared by the lighter `terms`."""

from functools import lru_cache

from Stemmer import Stemmer

from generator.identity.folding import fold
from generator.language.terms import american

_FUNCTION_WORDS = """
a about above across after again against all almost along also although among an and another any anyone are around as
at be because been before behind being below between beyond both but by can cannot could did do does down during each
either even every few first for from further had has have he her here his how however i if in into is it its itself
just last least less many may me might more most much must my neither next no nobody none nor not now of off often on
once one only onto or other others our out over own per rather s same second several she should since so some still
such t than that the their them then there these they third this those though three through to today too two under
unlike until up us very via was we were what when where whereas whether which while who whose why will with within
without would yet you
"""
# How a story speaks of its sources. These words are the newspaper's own, so no field need hold them.
_REPORTING_WORDS = """
according adds argue argues audit audits author authors cautions cite cited cites claim claims colleagues evidence find
finding findings finds flag flags found gives moderate notes paper papers rated rates rating red report reported reports
reservation result results said say says show shows story strong studies study support supported supports team
unsupported view warns weak work
"""
COMMON_WORDS = frozenset((_FUNCTION_WORDS + _REPORTING_WORDS).split())


@lru_cache(maxsize=65_536)
def stem(word: str) -> str:
    """Snowball's stem of a lower-case word. British spelling meets American."""
    # A stemmer holds its word as state, so threads cannot share one.
    return str(Stemmer("english").stemWord(american(word)))


def stems(text: str) -> set[str]:
    """The stems of the words that carry a text's meaning."""
    return {stem(word) for word in fold(text).split() if word not in COMMON_WORDS and len(word) > 1}


def share(text: str, other: str) -> float:
    """How much of a text's meaning is in another, from 0 to 1."""
    own = stems(text)
    return len(own & stems(other)) / max(1, len(own))
