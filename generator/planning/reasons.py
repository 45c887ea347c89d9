"""What a story's papers have in common, in a form that an editor can read."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby

from generator.language.terms import BREAK, faint_words, spellings_in, tokens_of, words_of
from generator.planning.profile import ABOUT, Profile, prose_of
from generator.planning.weights import is_everyday, term_weights
from generator.scans.paper import Scan

MAX_TERMS = 6
MAX_WORDS = 3

_CAPITALISED = re.compile(r"\b[A-Z][a-z]+\b")

Stems = tuple[str, ...]


def shared_terms(profiles: Sequence[Profile], including: Profile | None = None) -> tuple[str, ...]:
    """The most telling words and phrases that most of the papers use in their own text. No word is listed twice."""
    if len(profiles) < 2:
        return ()
    spellings: dict[Stems, str] = {}
    users: Counter[Stems] = Counter()
    for profile in profiles:
        phrases = _spellings(profile)
        spellings |= phrases
        users.update(phrases.keys())
    shared = [stems for stems, count in users.items() if count >= max(2, len(profiles) / 2)]
    if including:
        shared = [stems for stems in shared if all(word in including.own_terms for word in stems)]
    weights = term_weights(dict.fromkeys(chain.from_iterable(shared), 1), len(profiles))

    def strength(stems: Stems) -> float:
        mentions = sum(min(4, *(profile.own_terms[word] for word in stems)) for profile in profiles)
        return round(users[stems] * mentions * sum(weights[word] for word in stems), 6)

    shared.sort(key=lambda stems: (-strength(stems), stems))
    terms: list[str] = []
    listed: set[str] = set()
    for stems in [stems for stems in shared if _is_telling(stems, profiles)] or shared[:2]:
        if listed.isdisjoint(stems):
            listed.update(stems)
            terms.append(spellings[stems])
    return tuple(terms[:MAX_TERMS])


@lru_cache(maxsize=16)
def _spellings(profile: Profile) -> dict[Stems, str]:
    """Kept, because a follow-up's papers are compared with each earlier paper in turn."""
    return dict(_phrases(profile.scan))


def _phrases(scan: Scan) -> Iterator[tuple[Stems, str]]:
    """Each run of up to MAX_WORDS content words, and how it is spelt in mid-sentence."""
    prose = tokens_of(prose_of(scan))
    spellings = spellings_in(prose)
    for is_content, tokens in groupby([*tokens_of(scan.paper.title), BREAK, *prose], lambda t: bool(_content(t))):
        if is_content:
            run = [(_content(token), spellings.get(token.lower()) or _uncapitalised(token)) for token in tokens]
            for start in range(len(run)):
                stems: Stems = ()
                spelling = ""
                for more, word in run[start : start + MAX_WORDS]:
                    stems, spelling = stems + more, f"{spelling} {word}"
                    yield stems, spelling.lstrip()


def _uncapitalised(token: str) -> str:
    return _CAPITALISED.sub(lambda word: word[0].lower(), token)


@lru_cache(maxsize=16_384)
def _content(token: str) -> Stems:
    """The token's stems, or none when it cannot be part of a telling phrase."""
    if len(token) < 2 or not token[0].isalpha() or token.endswith(("'s", "’s")):
        return ()
    stems = tuple(words_of(token))
    return () if BREAK in stems or faint_words().issuperset(stems) else stems


def _is_telling(stems: Stems, profiles: Sequence[Profile]) -> bool:
    term = " ".join(stems[-2:])
    if term.endswith(("ed", "ly")) or is_everyday(term):
        return False
    if any(term in profile.title_terms for profile in profiles):
        return True
    # Outside the titles, a phrase needs one paper that returns to it, and a single word needs two.
    return sum(profile.own_terms[term] >= ABOUT for profile in profiles) >= (1 if len(stems) > 1 else 2)


def shared_references(profiles: Sequence[Profile]) -> tuple[str, ...]:
    """Titles that two or more of the papers cite, the most cited first."""
    citers = Counter(chain.from_iterable(profile.references for profile in profiles))
    titles = {key: title for profile in reversed(profiles) for key, title in profile.references.items()}
    return tuple(titles[key] for key, count in citers.most_common() if count > 1)
