"""What may be done to a scan's sentence besides dropping a pointer: words around it, and names for its subject."""

import re

from generator.language.figures import figures_in
from generator.language.pointers import POINTER
from generator.language.sentences import split_sentences, with_stop, without_stop
from generator.language.stems import COMMON_WORDS, stem
from generator.language.word_lists import ordinary_words
from generator.writing.cues import is_fronted, listed

_SUBJECT = re.compile(r"(?:The|This) (authors?|paper|study) (?=(?:also |then |first )?([a-z]+) )")
_FIRST_WORD = re.compile(r"([A-Z][a-z]*)((?:-[a-z]+)*)(?:['’]s)?[,:]? (\S?)")


def mid_sentence(text: str, prose: str) -> str | None:
    """As it stands after "that". None when its first word may or may not be a name.

    `prose` is the rest of the scan, which knows its own names best.
    """
    if not (opening := _FIRST_WORD.match(text)):
        return text if re.match(r"[a-z\d]|[A-Z][a-z]*-?[A-Z\d]", text) else None
    word, lowered = opening[1], text[0].lower() + text[1:]
    if word == "A" and not opening[2]:
        return lowered
    if len(word) == 1 or re.match(POINTER + r"\b", text):
        return text
    if re.search(rf"[a-z,] {word}{opening[2]}\b", prose):
        return None if word.lower() in COMMON_WORDS else text
    if word.lower() in COMMON_WORDS:
        return lowered
    # "New York", "Great Tits"
    if re.match(r"\S+ [A-Z][a-z]+\b", text) and not word.endswith("ing"):
        return None
    small = word.lower()
    base = re.sub("(?<=...)(?:ing|ed|ly)$", "", small)
    forms = {small, base, base[:-1], f"{base}e"} if base != small else {small}
    ordinary = forms & ordinary_words() or re.search("(?:ised|ized|teen)$|^un.{3,}ed$", small) or figures_in(small)
    return lowered if ordinary or re.search(rf"\b{small.removesuffix('s')}s?\b", prose) else None


def after(opening: str, clause: str) -> str:
    """ "finds that" and a clause. An aside at its start gets both its commas."""
    aside = is_fronted(clause) and ", " in clause[:60]
    return f"{opening}{',' if aside else ''} {clause}"


def followed_by(sentence: str, words: str) -> str | None:
    """None unless it is one plain statement in Latin letters, so that the words bear on the whole of it."""
    if len(split_sentences(sentence)) > 1 or not re.fullmatch(r"(?=.*[a-z]).*[\w%)+]\.", with_stop(sentence)):
        return None
    return f"{without_stop(with_stop(sentence))}, {words}"


def split_subject(sentence: str) -> tuple[str, str]:
    """ "authors", "author", "paper" or "study", and the rest, if a name can take that subject's place."""
    if not (match := _SUBJECT.match(sentence)):
        return "", sentence
    noun, verb = match.groups()
    is_verb = stem(verb) in map(stem, listed("verbs"))
    # Not "The authors of another trial" or "The study design".
    if noun.startswith("author"):
        is_verb = is_verb or verb not in COMMON_WORDS
    else:
        is_verb = is_verb and verb.endswith(("s", "ed", "found", "built"))
    return (noun, sentence[match.end() :]) if is_verb else ("", sentence)


def compound_for(letters: str, prose: str) -> str:
    """The one compound that a scan keeps using and that has these initials: "multi-agent" for MA. Else empty."""
    compound = "-".join(f"{letter}[a-z]+" for letter in letters.lower())
    found = re.findall(rf"(?<![\w-]){compound}(?![\w-])", prose.lower())
    return found[0] if len(found) > 2 and len({*found}) == 1 else ""


def quoted(text: str) -> str:
    return "“" + text.replace("“", "‘").replace("”", "’") + "”"
