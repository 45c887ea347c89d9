"""A paper's text, as it is matched, as it is read, and as sentences."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from statistics import median_high

from generator.base.text import one_line
from generator.language.paged_text import PagedText
from generator.language.source_text import SourceText

BROKEN_WORD = "\ufffe"
"""PDFium's mark for a hyphen and the line break after it."""

_BROKEN = re.compile(rf"\b(\w+){BROKEN_WORD}(?=(\w+))")
_HYPHENATED = re.compile(r"\b(?=(\w+-\w+))")
_FOOTNOTE = re.compile(r"[*∗†‡§]|\d{1,2}(?=[A-Z][a-z]|https?:)")
_FOOTNOTE_MARK = re.compile(r"(?<!\S)([^\s/]{0,40}[^\W\d]{2}[,.])\d{1,2}(?=\n| [A-Z]|$)")
_BROKEN_LINK = re.compile(
    r"((?:https?:|www\.)\S{0,200}?(?:[/_=-]|\.(?=\n[a-z]))|https?:)\n(?=[a-z\d/~]|[\w-]+[/_-]|\S+\.(?:\s|$))"
)
_SHORT_LINE = 0.75


@dataclass(frozen=True)
class PaperText:
    pages: tuple[str, ...]
    """With their lines as printed, and BROKEN_WORD where a hyphen ends one."""
    sections: tuple[str, ...] = ()
    """In a text with no pages, the name of each of `pages`, whose lines are then whole paragraphs."""

    @property
    def labels(self) -> tuple[str, ...]:
        return self.sections or tuple(f"page {number}" for number in range(1, len(self.pages) + 1))

    def place(self, page: int) -> dict[str, int | str]:
        """How a scan points to one of `pages`, counting from 1."""
        return {"section": self.sections[page - 1]} if self.sections else {"page": page}

    @cached_property
    def passages(self) -> PagedText:
        return PagedText([page.replace(BROKEN_WORD, "\n") for page in self.pages])

    @cached_property
    def readable(self) -> tuple[str, ...]:
        """The pages with broken words made whole. A word keeps its hyphen if the paper writes it so elsewhere."""
        hyphenated = set(_HYPHENATED.findall(" ".join(self.pages).lower()))

        def mended(word: re.Match[str]) -> str:
            one_word = word[1][-1].islower() and word[2][0].islower()
            return word[1] if one_word and f"{word[1]}-{word[2]}".lower() not in hyphenated else f"{word[1]}-"

        return tuple(_BROKEN.sub(mended, page).replace(BROKEN_WORD, "-") for page in self.pages)

    @cached_property
    def source(self) -> SourceText:
        return SourceText(map(one_line, self.readable))

    @cached_property
    def opening(self) -> PagedText:
        """Where the title and authors are. Some publishers put a cover sheet first."""
        return PaperText(self.pages[:2]).passages

    @cached_property
    def fingerprint(self) -> str:
        return sha256("".join("".join(self.pages).split()).encode()).hexdigest()[:8]

    def blocks(self) -> Iterator[tuple[int, str]]:
        """Runs of lines, each with its page. A heading or a footnote starts one, as far as line ends can tell."""
        for number, (printed, page) in enumerate(zip(self.pages, self.readable, strict=True), 1):
            widths = [len(line) for line in re.split(f"[\n{BROKEN_WORD}]", printed) if len(line) > 30]
            short = _SHORT_LINE * median_high(widths or [80])
            lines: list[str] = []
            for line in page.split("\n"):
                starts = line[:1].isupper() or line[:1].isdigit()
                if lines and (self.sections or _FOOTNOTE.match(line) or (starts and _ends_block(lines[-1], short))):
                    yield number, as_prose("\n".join(lines))
                    lines = []
                lines.append(line)
            yield number, as_prose("\n".join(lines))


def as_prose(lines: str) -> str:
    """One line, with links that were broken across lines made whole, and without footnotes' numbers."""
    text, mended = lines, 1
    while mended:
        text, mended = _BROKEN_LINK.subn(r"\1", text)
    return one_line(_FOOTNOTE_MARK.sub(r"\1", text))


def _ends_block(line: str, short: float) -> bool:
    if line.endswith((",", "/", " and", " by", " at", " the", " of", " al.")):
        return False
    return len(line) < short or line.isupper() or bool(re.search(r"[a-z]{4}\)?\.$", line))
