"""The Markdown of stories and pages: CommonMark with tables and citations, and with no raw HTML."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from generator.scans.fields import PATH, Citation

CITATION = re.compile(rf"\[@([\w-]+) +({PATH})\]")

_SPECIAL = re.compile(r"[\\`*\[\]<]|&(?=#?\w+;)|(?<![^\W_])[_@]|_(?![^\W_])|#$|^[#>+=~|:-]")
_LIST_NUMBER = re.compile(r"^([0-9]+)([.)])(?= |$)")


@cache
def parser() -> MarkdownIt:
    """Citations come out as inline tokens of type `citation`, which `citation_of` reads."""
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    markdown.inline.ruler.before("link", "citation", _citation_rule)
    return markdown


def citation_of(token: Token) -> Citation:
    citation: Citation = token.meta["citation"]
    return citation


def escape(text: str) -> str:
    """One line of text as Markdown that gives back exactly that text."""
    return _LIST_NUMBER.sub(r"\1\\\2", _SPECIAL.sub(r"\\\g<0>", text))


def plain_text(inline: Iterable[Token]) -> str:
    """What a reader sees of some inline tokens, without citations."""
    return " ".join("".join(_visible(inline)).split())


def _visible(inline: Iterable[Token]) -> Iterator[str]:
    for token in inline:
        yield " " if token.type.endswith("break") else token.content


def _citation_rule(state: StateInline, silent: bool) -> bool:
    match = CITATION.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent:
        # The space before a citation is for the editor's eye; a marker hugs its sentence.
        state.pending = state.pending.rstrip(" ")
        state.push("citation", "", 0).meta["citation"] = Citation(match[1], match[2])
    state.pos = match.end()
    return True
