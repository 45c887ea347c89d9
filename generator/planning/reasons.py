"""What a story's papers have in common, in a form that an editor can read."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from generator.planning.background import term_weights
from generator.planning.profile import Profile, prose_of
from generator.planning.words import spellings_in, word_lists

MAX_TERMS = 6


def shared_terms(profiles: Sequence[Profile]) -> tuple[str, ...]:
    """The most telling terms that most of the papers use in their own text. No word is listed twice."""
    users = Counter(chain.from_iterable(profile.own_terms for profile in profiles))
    shared = {term: count for term, count in users.items() if count > max(1, len(profiles) / 2)}
    if not shared:
        return ()
    weights, faint = term_weights(shared, len(profiles)), word_lists("stop-words.txt")["faint"]

    def strength(term: str) -> float:
        mentions = sum(min(profile.own_terms[term], 4) for profile in profiles)
        # A pair weighs little in the similarity, since its words count too, but it reads better than either.
        return round(weights[term] * mentions * (3 if " " in term else 1), 6)

    spellings: dict[str, str] = {}
    for text in [prose_of(profile.scan) for profile in profiles] + [profile.scan.paper.title for profile in profiles]:
        spellings = spellings_in(text) | spellings
    terms: list[str] = []
    listed = set(faint)
    for term in sorted(shared.keys() & spellings, key=lambda term: (-strength(term), term)):
        if listed.isdisjoint(term.split()):
            listed.update(term.split())
            terms.append(spellings[term])
    return tuple(terms[:MAX_TERMS])


def shared_references(profiles: Sequence[Profile]) -> tuple[str, ...]:
    """Titles that two or more of the papers cite, the most cited first."""
    citers = Counter(chain.from_iterable(profile.references for profile in profiles))
    titles = {key: title for profile in reversed(profiles) for key, title in profile.references.items()}
    return tuple(titles[key] for key, count in citers.most_common() if count > 1)
