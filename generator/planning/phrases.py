"""Noun phrases taken from titles, for subjects that the vetted list lacks.

There is no tagger, so a phrase is kept only when its place in the title and its use in the findings both vouch for it.
"""

import re
from collections.abc import Iterator
from itertools import groupby

from generator.planning.profile import prose_of
from generator.planning.words import BREAK, faint_words, singular, stem, tokens_of, word_lists
from generator.scans.paper import Scan

MAX_WORDS = 4

_PLAIN_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")


def title_phrases(scan: Scan) -> Iterator[str]:
    """Each in its mid-sentence form, in the title's order and the longest first."""
    prose = [BREAK, *tokens_of(prose_of(scan)), BREAK]
    lowered = [token.lower() for token in prose]
    # The first word of a sentence has a capital whatever it is.
    spellings = {word: prose[at] for at, word in enumerate(lowered) if at and lowered[at - 1] not in '.!?:"“'}
    spellings |= {token: token for token in prose if token.islower()}
    for chunk, after_preposition in _chunks(scan.paper.title):
        for start in range(max(0, len(chunk) - MAX_WORDS), len(chunk)):
            words = chunk[start:]
            whole = start == 0 and after_preposition
            if _has_nouns_form(words) and (whole or _opens_a_phrase([word.lower() for word in words], lowered)):
                spelt = [_mid_sentence(word, spellings) for word in words]
                if all(spelt):
                    yield " ".join(spelt)


def _chunks(title: str) -> Iterator[tuple[list[str], bool]]:
    """Runs of content words that end where a noun phrase would, and whether each follows a preposition."""
    grammar = word_lists("grammar.txt")
    tokens = [BREAK, *tokens_of(title), BREAK]
    runs = [list(run) for _, run in groupby(tokens, _is_content)]
    in_clause = False
    for before, chunk, after in zip(runs[:-1:2], runs[1::2], runs[2::2], strict=True):
        in_clause = (in_clause and ":" not in before) or any(word.lower() in grammar["clauses"] for word in before)
        after_preposition = before[-1].lower() in grammar["prepositions"]
        ends = after[0] in ".:?" or after[0].lower() in grammar["prepositions"] | {"as", "using"}
        if ends and (after_preposition or not in_clause):
            yield chunk, after_preposition


def _is_content(token: str) -> bool:
    return token[0].isalnum() and stem(token.lower()) not in ("", BREAK)


def _has_nouns_form(words: list[str]) -> bool:
    """Plain words that end in a plural or a mass noun, and do not open with what may be a verb."""
    grammar, head = word_lists("grammar.txt"), words[-1].lower()
    if not all(map(_PLAIN_WORD.fullmatch, words)) or singular(head) in grammar["not-heads"]:
        return False
    if words[0].lower().endswith("ing") or stem(words[0].lower()) in faint_words():
        return False
    return singular(head) != head or head.endswith(tuple(grammar["mass-endings"]))


def _opens_a_phrase(words: list[str], prose: list[str]) -> bool:
    """Whether the prose has these words at the start of a noun phrase. "Causes cancer" follows its subject."""
    grammar = word_lists("grammar.txt")
    openers = grammar["prepositions"] | grammar["determiners"] | {BREAK, "that"}
    return any(word in openers and prose[at : at + len(words)] == words for at, word in enumerate(prose, 1))


def _mid_sentence(word: str, spellings: dict[str, str]) -> str:
    """Empty when nothing shows whether the word's capital belongs to it."""
    if word.islower() or word[:2].isupper():
        return word
    if spelling := spellings.get(word.lower()):
        return spelling
    return word.lower() if singular(word.lower()) in spellings or f"{word.lower()}s" in spellings else ""
