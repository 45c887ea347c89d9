"""A paragraph as sentences. In doubt it stays whole, since half a sentence can say the opposite."""

import re
from functools import cache

from generator.language.word_lists import DATA, ordinary_words, word_lists

# A Latin stop counts only before a space. A pattern that opens with one set of characters is the quickest to find.
_MARK = re.compile(r"""[()\[\]“”"。！？.!?](?:(?<![.!?])|['’]?(?=[)"”]{0,2} ))""")
_CLOSERS = re.compile(r"""[)"”」]{0,2} ?""")
_OPENING = re.compile(r"""[“"‘'($€£~]?(?:[^\W_a-z]|[a-z]+[A-Z\d])""")
_INITIALS = re.compile(r"(?:[A-Z]\.-?)*[A-Z]")
_LETTERED = re.compile(r"\b(?:Appendix|Table|Figure|Section|[Mm]odel|[Gg]roup|[Oo]ption|and|or|in|of|to|for) [A-Z]$")
_LIST_NUMBER = re.compile(r"(?:^|[:;] )[ .\d]{0,3}$")
_ENDED = re.compile(r"""(?:[.!?。！？…]['’"”」]?|[.!?]\))$""")
_ITSELF = re.compile(
    r"\bth(?:is|ese) (?:\w+ )?(?:paper|stud(?:y|ies)|work|trial|review|article|survey|report|results|findings|data)\b",
    re.I,
)
_LEANS = re.compile(
    r"^(?:again|also|and|another|both|but|conversely|either|he|her|his|however|instead|its?|likewise|neither"
    r"|nevertheless|nonetheless|nor|or|others|otherwise|she|similarly|still|such|that|their|then|these|they|this|those"
    r"|yet|even so|(?:in|by) contrast|for (?:example|instance))\b"
    r"|^(?:[^ ,]+ ){0,5}(?:also|of it|of them)\b|\b(?:either|too|as well)\.$"
    r"|\bthe (?:latter|former|other way)\b|\b(?:do|does|did|doing) so\b",
    re.I,
)


def split_sentences(text: str) -> list[str]:
    """Joined again, the sentences are the text."""
    sentences, start, depth, quoted = [], 0, 0, False
    for mark in _MARK.finditer(text):
        sign = mark[0][0]
        if sign in "([“":
            depth += 1
        elif sign in ")]”":
            depth = max(0, depth - 1)
        elif sign == '"':
            quoted = not quoted and not text[mark.start() - 1 : mark.start()].isdigit()
        elif (closers := _CLOSERS.match(text, mark.end())) and closers.end() < len(text):
            inside = depth > sum(map(closers[0].count, ")”")) or (quoted and '"' not in closers[0])
            before = text[max(start, mark.start() - 30) : mark.start()]
            if not inside and (not sign.isascii() or _ends(before, sign, text[closers.end() : closers.end() + 30])):
                sentences.append(text[start : closers.end()].strip())
                start = closers.end()
    return [sentence for sentence in (*sentences, text[start:].strip()) if sentence]


def _ends(before: str, sign: str, after: str) -> bool:
    if not _OPENING.match(after) or _LIST_NUMBER.search(before):
        return False
    word = before.rsplit(" ", 1)[-1].lstrip("([")
    if sign == "!":
        return not word.istitle()
    if sign != "." or (_LETTERED.search(before) and after.split()[0].lower() in ordinary_words()):
        return True
    return word.lower() not in _abbreviations() and not _INITIALS.fullmatch(word) and not word.endswith(".")


@cache
def _abbreviations() -> frozenset[str]:
    return word_lists(DATA / "abbreviations.txt")["abbreviations"]


def leans(sentence: str) -> bool:
    """Whether it needs the sentence before it: "It also…", "Those rows…"."""
    return bool(_LEANS.search(_ITSELF.sub("the paper", sentence)))


def word_count(*texts: str) -> int:
    return sum(len(text.split()) for text in texts)


def is_ended(text: str) -> bool:
    return bool(_ENDED.search(text))


def with_stop(text: str) -> str:
    return text if is_ended(text) else text.rstrip(",;: ") + "."


def without_stop(text: str) -> str:
    return text if text.endswith(("..", " al.", " etc.")) else text.removesuffix(".")


def typeset(text: str) -> str:
    """With a printer's apostrophes. Quotation marks stay as typed, since they may be code."""
    text = re.sub(r"(?<=[^\W_])'(?=(?:s|t|re|ve|ll|d)\b|[A-Z][a-z])", "’", text)
    return text if re.search(r"(?<!\w)'", text) else re.sub(r"(?<=[a-z]s)'(?= )", "’", text)
