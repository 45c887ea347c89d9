"""What a text in another language is about.

Word counts and stop words are English, so elsewhere every word looks rare, "der" as much as "Mindestlohn". What holds
in any language is that a paper names its subject in its title and returns to it, and that function words are short.
"""

import re
from collections.abc import Iterable
from functools import cache

from generator.language.terms import BREAK, split_words, term_of, terms_of
from generator.language.word_lists import DATA, ordinary_words, word_lists

SHORT = 3
# Letters enough to know a word in another of its forms.
ROOT = 5
# English has at least one of these shares: of its commonest function words, or of words that papers use.
FUNCTION_SHARE = 0.05
KNOWN_SHARE = 0.4

_LISTS = DATA / "other-languages.txt"
_IDEOGRAPHS = re.compile("[\u3400-\u9fff] [\u3400-\u9fff]")


def is_english(text: str) -> bool:
    words = [word for word in split_words(text[:500]) if word != BREAK and not word.isdigit()]
    function, known = (sum(map(each.__contains__, words)) for each in (word_lists(_LISTS)["english"], ordinary_words()))
    return function >= FUNCTION_SHARE * len(words) or known >= KNOWN_SHARE * len(words)


def subject_terms(title: str, prose: Iterable[str]) -> set[str]:
    """The terms of a title that may name its subject, given the terms of its prose, if it has any."""
    roots = {term[:ROOT] for term in prose}
    acronyms = set() if title.isupper() else {term_of(word.lower()) for word in title.split() if word.isupper()}

    def may_name(term: str) -> bool:
        words = term.split()
        long = _IDEOGRAPHS.fullmatch(term) or all(len(w) > SHORT or (len(w) > 1 and w in acronyms) for w in words)
        return bool(long) and _empty().isdisjoint([term, *words]) and (not roots or term[:ROOT] in roots)

    return set(filter(may_name, terms_of(title)))


@cache
def _empty() -> frozenset[str]:
    """The last term of a word of two ideographs is their pair."""
    return frozenset(term for word in word_lists(_LISTS)["empty"] for term in terms_of(word)[-1:])
