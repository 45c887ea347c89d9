"""When two names are one topic, and so have one address. The plurals and spellings here are frozen copies."""

import re
from functools import lru_cache

from generator.identity.folding import fold

_AS_THEY_ARE = """
achieves aiops alias atlas authors bias canvas demonstrates devops does enables findings finds highlights https includes
indicates introduces lens leverages news offers ones others outperforms presents proposes provides remains results
reveals series shows species suggests themselves towards uses whereas
"""
_SINGULARS = {word: word for word in _AS_THEY_ARE.split()}
_SINGULARS |= {"biases": "bias", "analyses": "analysis", "hypotheses": "hypothesis", "diagnoses": "diagnosis"}
_SINGULARS |= {"caches": "cache", "apis": "api", "guis": "gui", "gpus": "gpu"}
_PLURAL = re.compile(r"(?<=..)ies$|(?:(?<=ss|ch|sh)|(?<=.x))es$|(?<=..[^sui])s$")
_ENDINGS = re.compile(r"(?<=...)(is(?=ation$|e[dr]?$|ing$)|our(?=$|al$)|ll(?=ing$|ed$)|(?<=defen|licen)ce$)")
_AMERICAN = {"is": "iz", "our": "or", "ll": "l", "ce": "se"}
# "Anaemia" and "fibre".
_VOWELS = re.compile(r"[ao]e(?=\w\w)|(?<=\w[bt])re$")
_SHORT_FORMS = {"large language model": "llm", "language model": "llm", "artificial intelligence": "ai"}
_LONGEST_WORD = 40


@lru_cache(maxsize=4_096)
def topic_key(name: str) -> str:
    """What spellings of one name share: they differ in case, hyphens, spaces, plurals or British endings."""
    return "".join(topic_words(name))


def topic_words(name: str) -> list[str]:
    """Small words and digits stay, since they tell "hepatitis A" and "type 2 diabetes" from their neighbours."""
    text = " ".join(map(_plain, fold(name).removeprefix("the ").split()))
    for phrase, short in _SHORT_FORMS.items():
        text = text.replace(phrase, short)
    return text.split()


def _plain(word: str) -> str:
    if len(word) <= _LONGEST_WORD:
        word = _SINGULARS.get(word) or _PLURAL.sub(lambda ending: "y" if ending[0] == "ies" else "", word)
        word = _ENDINGS.sub(lambda ending: _AMERICAN[ending[0]], word)
    return _VOWELS.sub(lambda vowels: "er" if vowels[0] == "re" else "e", word)
