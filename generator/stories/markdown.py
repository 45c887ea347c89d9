"""The Markdown of stories and pages: CommonMark with tables and citations, and with no raw HTML."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, reference
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from generator.base.errors import BroadsheetError, Problem
from generator.base.text import printable
from generator.scans.fields import PATH, Citation

CITATION = re.compile(rf"\[@([\w-]+) +({PATH})\]")

_SPECIAL = re.compile(r"[\\`*\[\]<]|&(?=#?\w+;)|(?<![^\W_])[_@]|_(?![^\W_])|#$|^[#>+=~|:-]")
_LIST_NUMBER = re.compile(r"^([0-9]+)([.)])(?= |$)")
# Pasted text has non-breaking spaces, and Markdown sees no heading, list or citation with one in it.
_MARKERS = re.compile(r"^[ \xa0]*(?:(?:#+|[-*+>]|[0-9]+[.)])[ \xa0]+)?|\[@[\w-]+[ \xa0]+", re.M)
# Escapes and code come first, so that what they hold is not taken for a comment.
_COMMENT = re.compile(r"\\.|```.*?```|`[^`\n]*`|(?P<comment><!--.*?(?:(?P<end>-->)|\Z))", re.S)
# Markdown ends an address at a space, which a screenshot's name is full of.
_SPACED_IMAGE = re.compile(
    r"""\\.|```(?s:.*?)```|`[^`\n]*`|(?P<alt>!\[[^\]\n]{0,500}\]\() *"""
    r"""(?P<name>[^\s<>"\]][^<>"\]\n]{0,250}?\.(?i:png|jpe?g|gif|webp|avif|svg))(?=(?: +"[^"\n]*")? *\))"""
)
_GAP = "\0"
"""Marks each line of a comment while it is being removed."""
_PROSE = re.compile(r"(?![ >]*(?:#+ |```|[-=*_ ]*$))")
_DEFINITION = re.compile(r"(?P<label>\[[^\]]+\]):\s*(?:(?P<nowhere>#\s|<>)|<|\S*[/#]|\S+[.:][^\W\d])")


@cache
def parser() -> MarkdownIt:
    """Citations come out as inline tokens of type `citation`, which `citation_of` reads."""
    # An indented paragraph is a slip far more often than it is code, and code can have fences.
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["code", "html_block", "html_inline"])
    markdown.inline.ruler.before("newline", "citation", _citation_rule)
    markdown.block.ruler.at("reference", _reference_rule)
    return markdown


def citation_of(token: Token) -> Citation:
    citation: Citation = token.meta["citation"]
    return citation


def escape(text: str) -> str:
    """One line of text as Markdown that gives back exactly that text."""
    return _LIST_NUMBER.sub(r"\1\\\2", _SPECIAL.sub(r"\\\g<0>", text))


def refuse_conflict(path: Path, text: str) -> None:
    if conflict := re.search(r"\n(?:<{7}|>{7}) ", f"\n{text}"):
        line = text.count("\n", 0, conflict.start()) + 1
        raise BroadsheetError(Problem(path, "holds a git merge conflict. Keep one side and remove the markers.", line))


def as_meant(path: Path, text: str, first_line: int) -> str:
    """Typed Markdown, ready to parse, with every line at its old number.

    Comments go: with raw HTML off, an editor's `<!-- note -->` would be published.
    """

    def drop(match: re.Match[str]) -> str:
        if match["comment"] and not match["end"]:
            line = first_line + text.count("\n", 0, match.start())
            raise BroadsheetError(Problem(path, 'has a comment that never ends. Close it with "-->".', line))
        return _GAP + f"\n{_GAP}" * match[0].count("\n") if match["comment"] else match[0]

    text = printable(text)
    if "\xa0" in text:
        text = _MARKERS.sub(lambda match: match[0].replace("\xa0", " "), text)
    if "![" in text:
        text = _SPACED_IMAGE.sub(lambda m: f"{m['alt']}<{m['name']}>" if " " in (m["name"] or "") else m[0], text)
    return _close_gaps(_COMMENT.sub(drop, text)) if "<!--" in text else text


def _close_gaps(text: str) -> str:
    """A blank line in a comment's place would end the paragraph, list or table around it."""
    lines: list[str] = []
    above, owed = "", 0
    for line in text.split("\n"):
        rest = line.replace(_GAP, "")
        if _GAP not in line or rest.strip(" \t>"):
            if not rest.strip():
                lines += [""] * owed
                owed = 0
            lines.append(above := rest)
        elif above.lstrip().startswith("|"):
            owed += 1  # any line here would be a row, so it goes below the table
        else:
            lines.append(f"{rest}&#32;" if _PROSE.match(above) else rest)
    return "\n".join(lines)


def headline_and_standfirst(body: str) -> tuple[str, str]:
    """As plain text, and empty when missing. The rest of a story is parsed when its page is rendered."""
    opening = "\n\n".join(re.split(r"\n\s*\n", body.strip(), maxsplit=2)[:2])
    tokens = parser().parse(opening)
    if not tokens or tokens[0].tag != "h1":
        return "", ""
    standfirst = tokens[4].children if len(tokens) > 4 and tokens[3].type == "paragraph_open" else None
    return plain_text(tokens[1].children or []), plain_text(standfirst or [])


def plain_text(inline: Iterable[Token]) -> str:
    """What a reader sees of some inline tokens, without citations."""
    return " ".join("".join(_visible(inline)).split())


def _visible(inline: Iterable[Token]) -> Iterator[str]:
    for token in inline:
        yield " " if token.type.endswith("break") else token.content


def _reference_rule(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Only a link's address that the text uses is a definition, and hidden: `[1]: Smith` is a line to print.

    `[//]: # (note)` is a well-known way to write a comment, and stays hidden too.
    """
    match = _DEFINITION.match(state.src, state.bMarks[start] + state.tShift[start])
    if not match or not (match["nowhere"] or state.src.lower().count(match["label"].lower()) > 1):
        return False
    return reference(state, start, end, silent)


def _citation_rule(state: StateInline, silent: bool) -> bool:
    match = CITATION.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent:
        # The space before a citation is for the editor's eye; a marker hugs its sentence.
        state.pending = state.pending.rstrip(" \xa0")
        state.push("citation", "", 0).meta["citation"] = Citation(match[1], match[2])
    state.pos = match.end()
    return True
