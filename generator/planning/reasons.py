"""What a story's papers have in common, in a form that an editor can read."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, groupby

from generator.planning.background import is_everyday, term_weights
from generator.planning.profile import ABOUT, Profile, prose_of
from generator.planning.words import BREAK, faint_words, split_words, stem, stems_of, tokens_of

MAX_TERMS = 6
MAX_WORDS = 3

_CAPITALISED = re.compile(r"\b[A-Z][a-z]+\b")

Stems = tuple[str, ...]


def shared_terms(profiles: Sequence[Profile]) -> tuple[str, ...]:
    """The most telling words and phrases that most of the papers use in their own text. No word is listed twice."""
    if len(profiles) < 2:
        return ()
    spellings: dict[Stems, str] = {}
    users: Counter[Stems] = Counter()
    for profile in profiles:
        # Prose has the last word on spelling, since a title may give every word a capital.
        phrases = dict(_phrases(f"{profile.scan.paper.title}. {prose_of(profile.scan)}"))
        spellings |= phrases
        users.update(phrases.keys())
    shared = [stems for stems, count in users.items() if count >= max(2, len(profiles) / 2)]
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


def _phrases(text: str) -> Iterator[tuple[Stems, str]]:
    """Each run of up to MAX_WORDS content words, and its spelling. Only acronyms and the like keep their capitals."""
    for is_content, tokens in groupby(tokens_of(text), _is_content):
        if is_content:
            run = [(tuple(stems_of(token)), _CAPITALISED.sub(lambda word: word[0].lower(), token)) for token in tokens]
            for start in range(len(run)):
                stems: Stems = ()
                spelling = ""
                for more, word in run[start : start + MAX_WORDS]:
                    stems, spelling = stems + more, f"{spelling} {word}"
                    yield stems, spelling.lstrip()


def _is_content(token: str) -> bool:
    stems = set(map(stem, split_words(token)))
    return token[0].isalpha() and len(token) > 1 and BREAK not in stems and bool(stems - faint_words() - {""})


def _is_telling(stems: Stems, profiles: Sequence[Profile]) -> bool:
    if len(stems) > 1:
        return not is_everyday(" ".join(stems[-2:]))
    word = stems[0]
    dwelt_on = any(profile.own_terms[word] >= ABOUT for profile in profiles)
    return dwelt_on and not is_everyday(word) and not word.endswith(("ed", "ly"))


def shared_references(profiles: Sequence[Profile]) -> tuple[str, ...]:
    """Titles that two or more of the papers cite, the most cited first."""
    citers = Counter(chain.from_iterable(profile.references for profile in profiles))
    titles = {key: title for profile in reversed(profiles) for key, title in profile.references.items()}
    return tuple(titles[key] for key, count in citers.most_common() if count > 1)
