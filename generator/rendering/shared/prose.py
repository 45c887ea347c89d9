"""Markdown as HTML: a story with its citation markers, or a page."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from generator.identity.folding import slugify
from generator.identity.slugs import free_slug
from generator.language.sentences import is_ended, split_sentences
from generator.rendering.shared.urls import Links
from generator.rendering.shared.wording import direction, has_rtl
from generator.scans.fields import Citation
from generator.stories.markdown import citation_of, parser, plain_text

Marker = Callable[[Sequence[Citation]], str]
"""Gives the HTML that stands for some citations."""
Additions = Callable[[Sequence[Token], Sequence[Token]], list[Token]]
"""Given a story's headline and standfirst, and its body, gives the body with what the page adds to it."""

_WORDS_A_MINUTE = 220
_ANALYSIS = "analysis"
_LINKING = {"link_open": "href", "image": "src"}
# The ids that templates use, which a heading must not take.
_TEMPLATE_IDS = ("main", "evidence", "sources", "notes", "corrections", "studies", "since")


class Prose(NamedTuple):
    standfirst: Markup
    """A story's first paragraph, with no tag around it."""
    body: Markup
    minutes: int
    rated_standfirst: Markup
    """The standfirst with a rating after any claim in it."""


def render_story(markdown: str, path: str, links: Links, marker: Marker, additions: Additions) -> Prose:
    heading, body = _parted(parser().parse(markdown))
    body = additions(heading, body)
    standfirst, body = _prepared(heading[3:], path, links, marker)[1:2], _prepared(body, path, links, marker)
    # Each citation splits into two pieces, neither of them a word.
    words = len(markdown.split()) - 2 * markdown.count("[@")
    bare = [
        inline.copy(children=[token for token in inline.children or () if "label" not in token.meta])
        for inline in standfirst
    ]
    minutes = max(1, round(words / _WORDS_A_MINUTE))
    return Prose(_html(bare), _html(body), minutes, _html(standfirst))


def first_passage(markdown: str) -> list[tuple[str, bool]]:
    """The paragraphs after the standfirst, up to a heading, a catch, a list or a table.

    Each is plain text, with whether it cites a red flag.
    """
    _, body = _parted(parser().parse(markdown))
    paragraphs: list[tuple[str, bool]] = []
    for place in range(0, len(body), 3):
        words = plain_text(body[place + 1].children or []) if body[place].tag in ("p", "h2") else ""
        if not words or (body[place].tag == "h2" and (paragraphs or slugify(words) == _ANALYSIS)):
            break
        if body[place].tag == "p":
            paragraphs.append((words, " red_flags." in body[place + 1].content))
    return paragraphs


def _parted(tokens: list[Token]) -> tuple[list[Token], list[Token]]:
    """A story's headline with any standfirst, which templates show for themselves, and the rest."""
    start = 6 if len(tokens) > 3 and tokens[3].type == "paragraph_open" else 3
    return tokens[:start], tokens[start:]


def render_page(markdown: str, path: str, links: Links) -> Markup:
    """A page has no scans beside it, so a citation there is shown as it was typed."""
    tokens = parser().parse(markdown)
    tokens = tokens[3:] if tokens and tokens[0].tag == "h1" else tokens
    return _html(_prepared(tokens, path, links, lambda citations: "".join(f" {cited}" for cited in citations)))


def render_remark(text: str, path: str, links: Links) -> Markup:
    """A correction, or the reason for a withdrawal. Its links work, and all else stays as it was typed."""
    [inline] = _links_only().parseInline(text)
    _follow_links(inline, path, links)
    return _html([inline])


@cache
def _links_only() -> MarkdownIt:
    return MarkdownIt("zero").enable(["link", "autolink"])


def typed_links(markdown: str) -> Iterator[tuple[int, str]]:
    """Each link's and image's target, after the line where its paragraph starts, from zero."""
    for token in parser().parse(markdown) if "](" in markdown or "]:" in markdown else ():
        for child in token.children or ():
            if attribute := _LINKING.get(child.type):
                yield token.map[0] if token.map else 0, str(child.attrs[attribute])


def _prepared(tokens: list[Token], path: str, links: Links, marker: Marker) -> list[Token]:
    ids = set(_TEMPLATE_IDS)
    for place, token in enumerate(tokens):
        if token.tag == "h1":
            token.tag = "h2"
        if token.type.startswith("table_"):
            tags = '<div class="scrolls" tabindex="0"><table>\n' if token.nesting > 0 else "</table></div>\n"
            tokens[place] = raw(tags)
        if not token.children:
            continue
        if has_rtl(token.content):
            # A tight list's paragraphs have no tags of their own.
            holder = next(opened for opened in tokens[place::-1] if opened.nesting > 0 and not opened.hidden)
            holder.attrs["dir"] = direction(plain_text(token.children))
        if tokens[place - 1].type == "heading_open":
            token.children = [child for child in token.children if child.type != "citation"]
            _name_heading(tokens[place - 1], token.children, ids)
        else:
            token.children = _with_markers(_passages(token.children), marker)
        _follow_links(token, path, links)
    return tokens


def _follow_links(inline: Token, path: str, links: Links) -> None:
    for child in inline.children or ():
        if attribute := _LINKING.get(child.type):
            child.attrs[attribute] = links.typed(str(child.attrs[attribute]), path)


def _name_heading(heading: Token, inline: list[Token], taken: set[str]) -> None:
    name = free_slug(_heading_id(plain_text(inline)), taken)
    taken.add(name)
    heading.attrs["id"] = name
    if name == _ANALYSIS:
        inline.insert(0, raw('<span aria-hidden="true">§ </span>'))


@lru_cache(maxsize=64)
def _heading_id(words: str) -> str:
    slug = slugify(words) or "part"
    return f"on-{slug}" if slug.startswith(("note-", "check-")) or slug in ("note", "check") else slug


class _Passage(NamedTuple):
    tokens: list[Token]
    citations: list[Citation]

    def continues(self, previous: "_Passage") -> bool:
        """Whether this is one sentence from the same papers. Of two, the first is an editor's and cites nothing."""
        if {cited.key for cited in self.citations} != {cited.key for cited in previous.citations}:
            return False
        text = "".join(["\n" if token.tag == "br" else token.content for token in self.tokens if not token.meta])
        *lines, last = text.lstrip(" \n.!?").split("\n")
        return not any(map(is_ended, lines)) and len(split_sentences(" ".join([*lines, last]))) <= 1


def _with_markers(passages: list[_Passage], marker: Marker) -> list[Token]:
    """Neighbouring sentences that cite the same papers share one marker, after the last of them."""
    runs: list[list[_Passage]] = []
    for passage in passages:
        if runs and passage.continues(runs[-1][-1]):
            runs[-1].append(passage)
        else:
            runs.append([passage])
    marked = []
    for run in runs:
        marked += [token for passage in run for token in passage.tokens]
        if citations := list(dict.fromkeys(cited for passage in run for cited in passage.citations)):
            marked.append(raw(marker(citations)))
    return marked


def _passages(inline: list[Token]) -> list[_Passage]:
    """Each stretch of a block's text with the citations that end it."""
    passages = [_Passage([], [])]
    for token in inline:
        if token.type == "citation":
            passages[-1].citations.append(citation_of(token))
        elif passages[-1].citations and "label" not in token.meta and (token.type != "text" or token.content.strip()):
            passages.append(_Passage([token], []))
        else:
            passages[-1].tokens.append(token)
    return passages


def raw(html: str) -> Token:
    return Token("html_inline", "", 0, content=html)


def label(html: str) -> Token:
    """A rating that follows a sentence."""
    return Token("html_inline", "", 0, content=html, meta={"label": True})


def _html(tokens: list[Token]) -> Markup:
    return Markup(parser().renderer.render(tokens, parser().options, {}))
