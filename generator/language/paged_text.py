"""Finding a quotation in a paper, exactly. Only what a PDF's layout garbles is overlooked.

Case, accents, spaces, hyphens and punctuation may differ. Every letter must be there, and every number with its sign,
its decimal point and any % < > ≤ ≥ ±. `SourceText` is looser: to it, 2.5 is the same phrase as 2-5.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate

# A page break, a footnote or a table can stand in mid-sentence. These count the characters that are compared.
_LEAST_GAP, _MOST_GAP = 20, 6_000
_LEAST_AROUND_GAP, _LEAST_ON_A_SIDE = 40, 10

_ACCENTS = re.compile("[\u0300-\u036f]")
_POWER = re.compile("(?<=[0-9])(?=[⁰¹²³⁴-⁹⁻])")
_TOKEN = re.compile(
    r"(?P<minus>(?<![\w)%-])-)?(?P<number>(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)*|(?<![\w.)\]%])\.\d+)"
    r"|[a-z]+|[^\W\d_ʰ-˿]|[%<>≤≥±]"
)
_FIGURE = re.compile(r"(?:\[.*?\]|[%<>≤≥±])+")
_SAME = str.maketrans({"−": "-", "–": "-", "‐": "-", "·": ".", "ı": "i", "⩽": "≤", "⩾": "≥"})


class PagedText:
    """A paper's pages, with their lines as printed."""

    def __init__(self, pages: Sequence[str]) -> None:
        tokens: list[str] = []
        line_ends, page_ends = [], []
        for page in pages:
            for line in page.splitlines():
                tokens += _tokens(line)
                line_ends.append(len(tokens))
            page_ends.append(len(tokens))
        offsets = [0, *accumulate(map(len, tokens))]
        self._text, self._word_breaks = "".join(tokens), set(offsets)
        self._line_breaks = {offsets[end] for end in line_ends}
        self._page_ends = [offsets[end] for end in page_ends]

    def page_of(self, quotation: str) -> int | None:
        """The page on which a quotation starts, counting from 1. None when it is not in the paper."""
        wanted = "".join(_tokens(quotation))
        if not wanted:
            return None
        whole = (at for at in self._places(wanted) if {at, at + len(wanted)} <= self._word_breaks)
        start = next(whole, None)
        # Words that stand unbroken with other figures are misquoted: a gap would only join two rows or page headers.
        if start is None and len(wanted) >= _LEAST_AROUND_GAP and _FIGURE.sub("#", wanted) not in self._without_figures:
            start = next(self._around_a_gap(wanted), None)
        return None if start is None else bisect_right(self._page_ends, start) + 1

    def __contains__(self, quotation: str) -> bool:
        return self.page_of(quotation) is not None

    @cached_property
    def _without_figures(self) -> str:
        return _FIGURE.sub("#", self._text)

    def _around_a_gap(self, wanted: str) -> Iterator[int]:
        """Where it starts, if it breaks off at a line's end and goes on at a later line's start."""
        for start in filter(self._word_breaks.__contains__, self._places(wanted[:_LEAST_ON_A_SIDE])):
            for cut in range(_LEAST_ON_A_SIDE, len(wanted) - _LEAST_ON_A_SIDE + 1):
                end, rest = start + cut, wanted[cut:]
                if self._text[end - 1 : end] != wanted[cut - 1]:
                    break
                if end in self._line_breaks and any(
                    at in self._line_breaks and at + len(rest) in self._word_breaks
                    for at in self._places(rest, end + _LEAST_GAP, end + _MOST_GAP + len(rest))
                ):
                    yield start

    def _places(self, part: str, start: int = 0, end: int | None = None) -> Iterator[int]:
        while (start := self._text.find(part, start, end)) >= 0:
            yield start
            start += 1


def _tokens(text: str) -> list[str]:
    """Brackets keep a number whole, so that 5 is not found in 25 or in 0.5. Nor is 106 in 10⁶."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", _POWER.sub("^", text))).casefold().translate(_SAME)
    return [f"[{match[0].replace(',', '')}]" if match["number"] else match[0] for match in _TOKEN.finditer(bare)]
