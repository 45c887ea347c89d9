"""A gloss for each short form at its first use, where the scan itself shows what it stands for."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from generator.writing.article import Block, Sentence
from generator.writing.builtin.source import Source
from generator.writing.builtin.vocabulary import listed

_SHORT_FORM = re.compile(r"(?<![\w(/“-])([A-Z]{2,5})(?= [a-z]|[,.;:] |\.$)")
_QUOTED = re.compile(r"“[^”]*”|\([^()]*\)")


def glossed(blocks: Iterable[Block], sources: Mapping[str, Source]) -> list[Block]:
    met = set(listed("known short forms"))

    def gloss(sentence: Sentence) -> Sentence:
        if not sentence.citations:
            return sentence
        met.update(re.findall(r"\(([A-Z]{2,5})s?\)", sentence.text))
        text, source = sentence.text, sources[sentence.citations[0].key]
        closed = [range(*quotation.span()) for quotation in _QUOTED.finditer(text)]
        firsts = {
            m[1]: m.end() for m in reversed(list(_SHORT_FORM.finditer(text))) if not any(m.start() in r for r in closed)
        }
        for form, end in sorted(firsts.items(), key=lambda item: -item[1]):
            if form not in met and (meaning := _meaning(form, source)) and meaning not in text.lower():
                text = f"{text[:end]} ({meaning}){text[end:]}"
            met.add(form)
        return sentence._replace(text=text)

    return [b if b.kind.endswith("heading") else b._replace(sentences=tuple(map(gloss, b.sentences))) for b in blocks]


def _meaning(form: str, source: Source) -> str:
    """Defined in brackets, or else the only phrase of the title with these initials. Chance matches two letters too
    easily, so those must be one hyphenated word."""
    paper = source.scan.paper
    if defined := re.search(rf"({_spelled(form, '[ -]')}) \({form}s?\)", source.prose, re.I):
        return defined[1].lower()
    phrases = re.findall(_spelled(form, "-" if len(form) == 2 else "[ -]"), paper.title.lower())
    return phrases[0] if len(set(phrases)) == 1 else ""


@lru_cache(maxsize=256)
def _spelled(form: str, joint: str) -> str:
    return r"\b" + joint.join(f"{letter}[a-z]{{2,20}}" for letter in form.lower()) + r"\b"
