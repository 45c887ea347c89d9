"""Text as terms: its words, lightly stemmed, and the pairs of words that stand together."""

import re
from functools import cache, lru_cache
from itertools import pairwise

from generator.identity.folding import fold
from generator.language.word_lists import DATA, word_lists

BREAK = "."
# Far above any real findings or list of claims, so that a huge field costs no more than a long one.
MAX_TEXT = 4_000

_STOP_WORDS = DATA / "stop-words.txt"
_PUNCTUATION = re.compile(r"[,.;:!?()\[\]—–。、，]")
_ASCII = bytes(
    ord(c.lower()) if c.isalnum() or c in "+#" else ord(BREAK if _PUNCTUATION.match(c) else " ")
    for c in map(chr, range(256))
)
_TOKEN = re.compile(r"\w+(?:[-'’]\w+)*[+#]*|[^\w\s]")
_OTHER_SCRIPTS = re.compile(r"([^\x00-\x7f]+)")
_UNSPACED = re.compile("[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]")
_BRITISH = re.compile(
    r"(?<=...)(is(?=ations?$|e[dr]?s?$|ing$)|our(?=s?$|al$)|(?<=....)ll(?=ing$|ed$)|(?<=defen|licen)ce(?=s?$))"
)
_AMERICAN = {"is": "iz", "our": "or", "ll": "l", "ce": "se"}
_NOT_PLURAL = frozenset({"bias", "series", "news", "lens", "alias", "species", "atlas", "canvas", "aiops", "devops"})
_IRREGULAR = {"biases": "bias", "analyses": "analysis", "hypotheses": "hypothesis", "corpora": "corpus"}
_IRREGULAR |= {"caches": "cache", "apis": "api", "guis": "gui", "uis": "ui", "gpus": "gpu", "diagnoses": "diagnosis"}


@cache
def faint_words() -> frozenset[str]:
    """The stems that say nothing of a paper's subject by themselves."""
    return frozenset(map(term_of, word_lists(_STOP_WORDS)["faint"]))


def american(word: str) -> str:
    return _BRITISH.sub(lambda match: _AMERICAN[match[0]], word)


def singular(word: str) -> str:
    if len(word) < 4 or word[-1] != "s" or word in _NOT_PLURAL:
        return word
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    if word.endswith(("sses", "ches", "shes", "xes")):
        return word[:-2]
    return word if word.endswith(("ss", "us", "is")) else word[:-1]


@lru_cache(maxsize=65_536)
def term_of(word: str) -> str:
    """One form for plurals and British spellings. Empty for a joining word, BREAK for one that ends a phrase.

    Snowball makes one subject of "generation" and "general", and groups worse.
    """
    stop_words = word_lists(_STOP_WORDS)
    if word in stop_words["joining"]:
        return ""
    if word in stop_words["breaking"] or word.isdigit() or len(word) > 40 or not word.strip("+#"):
        return BREAK
    return american(singular(word))


@lru_cache(maxsize=4_096)
def _as_words(run: str) -> str:
    """A run of characters outside ASCII. Scripts without spaces give a word a character, and so a pair for two."""
    if _UNSPACED.search(run):
        return f" {' '.join(fold(run))} "
    return f" {BREAK} " if _PUNCTUATION.match(run) else fold(run) or " "


def split_words(text: str) -> list[str]:
    """Folded words, with BREAK for punctuation."""
    parts = [text[:MAX_TEXT]] if text.isascii() else _OTHER_SCRIPTS.split(text[:MAX_TEXT])
    parts[::2] = [part.encode().translate(_ASCII).decode() for part in parts[::2]]
    parts[1::2] = map(_as_words, parts[1::2])
    return "".join(parts).replace(BREAK, f" {BREAK} ").split()


def words_of(text: str) -> list[str]:
    return list(filter(None, map(term_of, split_words(text))))


def terms_of(text: str) -> list[str]:
    """Every word and adjacent pair, as often as it occurs."""
    stems = words_of(text)
    pairs = [f"{one} {other}" for one, other in pairwise(stems) if one != BREAK != other]
    return [word for word in stems if word != BREAK] + pairs


def tokens_of(text: str) -> list[str]:
    """Words as written, with a hyphenated one whole, and each mark of punctuation."""
    return _TOKEN.findall(text, 0, MAX_TEXT)


def spellings_in(tokens: list[str]) -> dict[str, str]:
    """How prose writes each word in mid-sentence, by its lower-case form. A sentence's first word shows nothing."""
    inside = [token for before, token in pairwise(tokens) if before not in '.!?:"“']
    return {token.lower(): token for token in inside} | {token: token for token in tokens if token.islower()}
