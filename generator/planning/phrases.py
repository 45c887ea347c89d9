"""Noun phrases taken from the papers themselves, for subjects that the vetted list lacks.

There is no tagger, so a phrase is kept only where the words around it show that it is whole and how it takes articles.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.language.terms import BREAK, faint_words, singular, spellings_in, term_of, tokens_of
from generator.language.word_lists import word_lists
from generator.planning.data_files import GRAMMAR
from generator.planning.profile import prose_of
from generator.scans.paper import Scan

MAX_WORDS = 4
MAX_OWN_WORDS = 8

_PLAIN_WORD = re.compile(r"[^\W\d_]+(?:['’]s|(?:-[^\W_]+)*)")


class _Chunk(NamedTuple):
    """A run of content words, and the lower-cased words and marks on each side of it."""

    before: list[str]
    words: list[str]
    after: str


def noun_phrases(scans: Sequence[Scan]) -> Iterator[str]:
    """Each as it would follow "papers on"."""
    texts = [(tokens_of(scan.paper.title), tokens_of(prose_of(scan))) for scan in scans]
    spellings = spellings_in([token for _, prose in texts for token in [BREAK, *prose]])
    for title, prose in texts:
        for words in [*_title_phrases(title, [token.lower() for token in prose]), *_objects(prose)]:
            spelt = [_mid_sentence(word, spellings) for word in words]
            if all(spelt):
                yield " ".join(spelt)


def own_topic(scan: Scan) -> str:
    """The topic that a scan gives, as it stands in mid-sentence. Empty when it is more than a phrase."""
    words = scan.paper.topic.strip(" .").split()
    if not words or len(words) > MAX_OWN_WORDS:
        return ""
    spellings = spellings_in([BREAK, *tokens_of(prose_of(scan))])
    return " ".join(_mid_sentence(word, spellings) or word for word in words)


def _title_phrases(title: list[str], prose: list[str]) -> Iterator[list[str]]:
    """Titles drop articles, so the last word has to be one that needs none: a plural or a mass noun."""
    grammar = word_lists(GRAMMAR)
    in_clause = False
    for before, chunk, after in _chunks(title):
        in_clause = (in_clause and ":" not in before) or not grammar["clauses"].isdisjoint(before)
        after_preposition = before[-1] in grammar["prepositions"]
        ends = after in ".:?" or after in grammar["prepositions"] | {"as", "using"}
        if ends and _needs_no_article(chunk[-1]) and (after_preposition or not in_clause):
            for start in range(len(chunk)):
                words = chunk[start:]
                whole = (start == 0 and after_preposition) or _opens_a_phrase(words, prose)
                if whole and _may_be_a_subject(words):
                    yield words


def _objects(prose: list[str]) -> Iterator[list[str]]:
    """Phrases that the prose shows whole: "a risk of breast cancer" or "a rise in the minimum wage" at a full stop."""
    grammar = word_lists(GRAMMAR)
    for before, words, after in _chunks(prose):
        closed = after in ".,;:(" or after in grammar["prepositions"] | grammar["closers"]
        if closed and _may_be_a_subject(words) and not words[-1].endswith(tuple(grammar["adjective-endings"])):
            if before[-1] in grammar["prepositions"] and (len(words) > 1 or "-" not in words[0]):
                yield words
            elif before[-1] == "the" and len(words) > 1 and not _needs_no_article(words[-1]):
                yield ["the", *words]


def _chunks(tokens: list[str]) -> Iterator[_Chunk]:
    runs = [list(run) for _, run in groupby([BREAK, *tokens, BREAK], _is_content)]
    for before, words, after in zip(runs[:-1:2], runs[1::2], runs[2::2], strict=True):
        yield _Chunk([word.lower() for word in before], words, after[0].lower())


def _is_content(token: str) -> bool:
    return token[0].isalnum() and term_of(token.lower()) not in ("", BREAK)


def _needs_no_article(noun: str) -> bool:
    noun = noun.lower()
    return singular(noun) != noun or noun.endswith(tuple(word_lists(GRAMMAR)["mass-endings"]))


def _may_be_a_subject(words: list[str]) -> bool:
    """A few plain words that do not end in an empty noun, or open with what may be a verb."""
    first, head = words[0].lower(), words[-1].lower()
    return (
        len(words) <= MAX_WORDS
        and all(map(_PLAIN_WORD.fullmatch, words))
        and word_lists(GRAMMAR)["not-heads"].isdisjoint((head, singular(head)))
        and (len(words) > 1 or singular(head) not in word_lists(GRAMMAR)["vague-alone"])
        and not head.endswith(("'s", "’s"))
        and not first.endswith("ing")
        and term_of(first) not in faint_words()
    )


def _opens_a_phrase(words: list[str], prose: list[str]) -> bool:
    """Whether the prose has these words at the start of a noun phrase. "Causes cancer" follows its subject."""
    grammar, lowered = word_lists(GRAMMAR), [word.lower() for word in words]
    openers = grammar["prepositions"] | grammar["determiners"] | {BREAK, "that"}
    return any(word in openers and prose[at : at + len(words)] == lowered for at, word in enumerate([BREAK, *prose]))


def _mid_sentence(word: str, spellings: dict[str, str]) -> str:
    """Empty when nothing shows whether the word's capital belongs to it."""
    lowered = word.lower()
    if word.islower() or lowered in spellings or word.removesuffix("s").isupper():
        return word if word.islower() else spellings.get(lowered, word)
    return lowered if singular(lowered) in spellings or f"{lowered}s" in spellings else ""
