"""The figures in a text, read so that "33K", "33,000" and "thirty-three thousand" are one figure."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from generator.identity.folding import fold

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve "
    "thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: n for n, word in enumerate(_SMALL.split())} | {w: 10 * n for n, w in enumerate(_TENS.split(), 2)}
_SCALES = {"hundred": 2, "thousand": 3, "k": 3, "million": 6, "m": 6, "billion": 9, "b": 9, "bn": 9, "trillion": 12}
_FIGURE = re.compile(
    r"(?P<currency>[$€£] ?)?"
    r"(?:(?P<digits>[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])(?:[.·][0-9]+)?|[0-9]+(?:[.·][0-9]+)*|(?<![\w.])\.[0-9]+)"
    rf"|\b(?P<words>(?:{'|'.join(_TENS.split())})[- ](?:{'|'.join(_SMALL.split()[1:10])})|{'|'.join(_WORDS)})"
    r"(?=\b|fold\b))"
    r"(?:(?P<scale>[kmb]|bn|[- ](?:hundred|thousand|million|billion|trillion))\b)?"
    r"(?:[- ]?(?:(?P<points>(?:percentage[- ]|% )points?\b|pp\b)|(?P<percent>%|per ?cent\b)"
    r"|(?P<times>×|(?:x|times|fold)\b)))?",
    re.I,
)
_INSIDE_NAME = re.compile(r"[A-Z][\w.]*[-‑]?$")
_AFTER_NAME = re.compile(r"[A-Z][\w.-]* $")
_PLURAL = re.compile(r" (?!points|whereas|towards|perhaps|besides)[a-z]{3,}[^\Wsu]s\b")
_LABEL = re.compile(r"\b(?:Table|Figure|Fig\.|Section|Appendix|[Ff]ootnote) $")


class Figure(NamedTuple):
    text: str
    start: int
    end: int
    setting: str
    """The words on either side, folded, with "_" for the figure."""
    value: Decimal | str
    """Text for a version or section number, such as 4.2.1."""
    unit: str
    """"percent", "points", "times", "currency", "label" for the 3 of "Table 3", or empty."""
    in_words: bool
    counts_things: bool
    """As in "19 developers", which "19%" does not back."""
    in_name: bool
    """As in "GPT-4"."""
    after_name: bool
    """As in "GPT 4"."""

    def is_backed_by(self, source: "Figure") -> bool:
        if (self.counts_things and source.unit == "percent") or (source.counts_things and self.unit == "percent"):
            return False
        if source.unit == "label" and self.in_words:
            return False
        if source.in_name and not (self.in_name or self.after_name):
            return False
        return self.value == source.value and (self.unit == source.unit or not (self.unit and source.unit))


@lru_cache(maxsize=1024)
def figures_in(text: str) -> tuple[Figure, ...]:
    return tuple(_figures(text))


def _figures(text: str) -> Iterator[Figure]:
    for match in _FIGURE.finditer(text):
        before = text[max(0, match.start() - 60) : match.start()]
        unit = next((name for name in ("currency", "points", "percent", "times") if match[name]), "")
        in_digits = bool(match["digits"])
        yield Figure(
            text=match[0],
            start=match.start(),
            end=match.end(),
            setting=" ".join([*fold(before).split()[-3:], "_", *fold(text[match.end() :][:40]).split()[:2]]),
            value=_value(match),
            unit=unit or ("label" if _LABEL.search(before) else ""),
            in_words=not in_digits,
            counts_things=not unit and "." not in match[0] and bool(_PLURAL.match(text, match.end())),
            in_name=in_digits and not unit and bool(_INSIDE_NAME.search(before)),
            after_name=in_digits and not unit and bool(_AFTER_NAME.search(before)),
        )


def _value(match: re.Match[str]) -> Decimal | str:
    if match["words"]:
        number = Decimal(sum(_WORDS.get(word, 0) for word in re.split("[- ]", match["words"].casefold())))
    # Some medical journals raise the decimal point.
    elif (digits := match["digits"].replace("·", ".")).count(".") > 1 or len(digits) > 24:
        return digits
    else:
        number = Decimal(digits.replace(",", ""))
    return number.scaleb(_SCALES.get((match["scale"] or "").strip("- ").casefold(), 0))
