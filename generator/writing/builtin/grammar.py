"""What can safely be done with a piece of a scan's English. Every test here says no when unsure."""

import re
from functools import lru_cache

from generator.writing.builtin.vocabulary import holds, listed

_ASIDE = re.compile(r"""\([^()]*\)|“[^“”]*”|"[^"]*"|(?<!\w)'[^']*'(?!\w)""")
_TOKEN = re.compile(r"[\w$~][\w'’%+@/-]*(?:[.,]\d[\w%+-]*)*|[,;:—]")
_SUBJECTS = frozenset({"paper", "authors", "study", "it", "they", "also", "still", "often", "never", "all", "then"})
_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("d", ""), ("ed", ""), ("ied", "y"))
_NOT_VERBS = ("determiners", "numbers", "prepositions", "subordinators", "leaning", "qualifiers")
_POINTS_BACK = re.compile(
    r"\b(?:the (?:former|latter|above|last|others?|rest|gap)|as well(?! as)|in turn|neither(?! \w))\b"
    r"|\b(?:do|does|did) so\b|^(?:\S+ ){1,6}(?:also|too|instead|otherwise)\b|^(?:\S+ ){1,6}this (?:as|to|is|was)\b"
    r"|^(?:In (?:addition|contrast)|By contrast|For (?:example|instance))\b",
    re.I,
)
_DEICTIC = re.compile(r"\b(?:this|these|here|proposed|the (?:paper|authors?|study))\b", re.I)
_FIRST_PERSON = re.compile(r"\b(?:[Ww]e|[Oo]urs?)\b")
_SHORT_FORM = re.compile(r"\b[A-Z]{2,}s?\b(?!-?\d)")
_SAMPLE_SIZE = re.compile(r"\([Nn] ?= ?[\d,–-]+\)")
_NO_ARTICLE = re.compile(
    r"(?!(?:The|An?|No|Each|Every|One|This|That|Its|Their) )(?:[a-z-]+ )?"
    r"(?:effect|method|model|paper|dataset|benchmark|abstract|title|sample|study|baseline|comparison|metric)"
    r" (?:is|was|has) ",
    re.I,
)
_HALF_CLAUSE = re.compile(r"(?:[;—]|, (?:yet|but)) ?(no [^,;]*)")
# The last pattern is a symbol that has lost its subscript, as in "concentration Gag".
_NOTATION = re.compile(
    r"[=≈<>≤≥±∈→|*√^_\\{}²³\u0370-\u03ff]|://|www\.|\[\d"
    r"|(?<=[a-z] )(?!May|Go|Pro|Web)[A-Z][a-z]{1,2} (?!et al|and)[a-z(]"
)


def is_sentence(text: str, *, expected: bool = False) -> bool:
    """Whether there is a subject and a main verb. Where a sentence is `expected`, any likely verb will do."""
    tokens = _TOKEN.findall(_ASIDE.sub(" thing ", text).replace("’", "'"))
    if len(tokens) < 3 or text.endswith("?") or opens_with_verb(text):
        return False
    if not expected and _NO_ARTICLE.match(text):
        return False
    if not expected and not all(is_sentence(f"N{half[1:]}") for half in _HALF_CLAUSE.findall(text)):
        return False
    if tokens[0] == "No" and not expected:  # "No tests reported" looks too much like "No model passed"
        return any(word in listed("auxiliaries") for _, word, _ in _main_clause(tokens))
    return any(_is_finite(*words, expected) for words in _main_clause(tokens, expected))


def opens_with_verb(text: str) -> bool:
    """As in a note: "Proposes a framework", "Does not report costs"."""
    first, second, *_ = [*text.lower().split(), "", ""]
    if first in listed("auxiliaries"):
        return first not in ("may", "will")
    takes_object = second in listed("determiners", "numbers") or second == "that"
    plural = first.endswith("s")
    return (plural and _is_form_of(first, "verbs")) or (
        takes_object and (plural or first.endswith("ed")) and _is_form_of(first, "verbs", "verbs or nouns")
    )


def _main_clause(tokens: list[str], expected: bool = False) -> list[tuple[str, str, str]]:
    """Its words, each between its neighbours. A subordinate clause is taken to run to the next comma."""
    words, subordinate = [], tokens[0].lower() in listed("subordinators") and not expected
    for before, word, after in zip(tokens, tokens[1:], [*tokens[2:], ""], strict=False):
        if word in ";:—" or (before == "," and word in ("so", "but", "yet")):
            break
        if word == "," or word in listed("subordinators"):
            subordinate = word != "," and not expected
        elif not subordinate:
            words.append((before, word, after))
    return words


def _is_finite(before: str, word: str, after: str, expected: bool) -> bool:
    if word in listed("auxiliaries", "past"):
        return before != "to"
    if before.lower() in listed("prepositions") or before.lower() in ("a", "an", "the", "no", "its", "their", "and"):
        return False
    takes_object = after in listed("determiners", "numbers") or after == "that" or after[:1].isdigit()
    if word.endswith("ed") or word in listed("past or participle"):
        return takes_object or (expected and after not in ("", "by", "on", "with", "for", "as"))
    # A base form is finite only after a plural: "judges agree", but "human help".
    agrees = word.endswith("s") or before.endswith(("s", "ly")) or before in _SUBJECTS or expected
    if not agrees or after == "of":
        return False
    if _is_form_of(word, "verbs"):
        return True
    if expected and word.isalpha() and word.islower() and not holds(word, *_NOT_VERBS) and not word.endswith("ing"):
        after_plural = before.endswith("s") and not before.endswith(("'s", "ss", "us", "is")) and not word.endswith("s")
        if after_plural or (word.endswith("s") and takes_object and after != "that"):
            return True
    after_subject = before in _SUBJECTS or before[-1].isdigit() or (before.endswith("s") and not word.endswith("s"))
    sure = takes_object or after_subject or (expected and (word.endswith("s") or before.endswith("ly")))
    return sure and bool(after) and _is_form_of(word, "verbs or nouns")


def _is_form_of(word: str, *headings: str) -> bool:
    bases = [word.removesuffix(ending) + base for ending, base in _ENDINGS if word.endswith(ending)]
    return not listed(*headings).isdisjoint([word, *bases])


def needs_neighbour(text: str) -> bool:
    """Whether it leans on the sentence before it: "It also…", "The gap…", "This…"."""
    opening = re.split(r"\W", text, maxsplit=1)[0].lower()
    about_paper = re.match(r"This (?:\w+ )?(?:paper|study|survey|work|version)\b", text)
    return (opening in listed("leaning") and not about_paper) or bool(_POINTS_BACK.search(text))


def stands_alone(text: str) -> bool:
    """Whether it makes sense to someone who has read nothing else of the paper."""
    return not (needs_neighbour(text) or text.startswith("The ") or _DEICTIC.search(text))


def is_plain(text: str) -> bool:
    """Free of notation, addresses and the authors' own "we"."""
    return not _NOTATION.search(_SAMPLE_SIZE.sub("", text)) and not _FIRST_PERSON.search(_ASIDE.sub("", text))


def is_qualified(text: str) -> bool:
    return holds(text, "qualifiers")


def mid_sentence(text: str, prose: str) -> str | None:
    """The text as it would stand after "that", or None when its first word may or may not be a name.

    `prose` is the rest of the scan, which knows its own names best.
    """
    opening = re.match(r"([A-Z][a-z]*)([\w-]*)", text)
    if not opening:
        return text if text[:1].isascii() else None
    word, whole = opening[1], opening[0]
    lowered = text[0].lower() + text[1:]
    if re.match(r"(?:Table|Figure|Section|Theorem|Appendi|Algorithm|Equation|Study|Experiment|Phase)\w* [A-Z\d]", text):
        return text
    if whole == "A" or whole.lower() in listed("determiners", "numbers", "prepositions", "subordinators", "leaning"):
        return lowered if whole.istitle() else text
    if len(word) == 1 or re.match(r"[A-Z\d]|-\d", opening[2]) or whole in _names(prose):
        return text
    if re.match(r"-[A-Z][a-z]| [A-Z][a-z]+\b", text[len(word) :]) and not word.endswith("ing"):
        return text if f" {' '.join(text.split()[:2])}" in prose.replace(". ", ".") else None
    common = word.lower() in listed("lower case") or word.lower() in _small_words(prose)
    return lowered if common else None


@lru_cache(maxsize=16)
def _names(prose: str) -> frozenset[str]:
    """Words with a capital in mid-sentence."""
    return frozenset(re.findall(r"(?<=[a-z,] )[A-Z][\w-]*", prose))


@lru_cache(maxsize=16)
def _small_words(prose: str) -> frozenset[str]:
    return frozenset(re.findall(r"\b[a-z]+\b", prose))


def capitalised(text: str) -> str:
    """For the start of a sentence. A name such as "arXiv" or "o1" keeps its form."""
    return text if re.match(r"[a-z]+(?:[A-Z\d@_.(]|-\d)|[^a-z]", text) else text[:1].upper() + text[1:]


def jargon(text: str) -> set[str]:
    """The short forms in it that a reader may not know."""
    return set(_SHORT_FORM.findall(text)) - listed("known short forms")


def has_result(text: str) -> bool:
    """A percentage, a score or a multiple, as against a sample size or a model's version."""
    return bool(re.search(r"\d%|\b0\.\d|\d[x×] |\d (?:percentage )?points", text))
