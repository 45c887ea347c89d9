"""What the page adds to a story's own words: ratings beside claims, a label on each catch, and terms explained."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import Any

from markdown_it.token import Token

from generator.language.acronyms import definitions
from generator.rendering.shared.cards import PaperCard
from generator.rendering.shared.prose import raw
from generator.rendering.shared.verdicts import claim_at, states
from generator.rendering.theme.files import Theme
from generator.scans.fields import Citation
from generator.scans.paper import Claim, Details, Term
from generator.stories.markdown import citation_of, plain_text


class Annotator:
    """For one rendering of one story, since a term is explained only where it is first used."""

    def __init__(self, scans: Mapping[str, Details], cards: Mapping[str, PaperCard], theme: Theme) -> None:
        self._scans, self._cards, self._theme = scans, cards, theme
        self._unexplained = [(key, term) for key, scan in scans.items() for term in _terms_of(scan)]

    def __call__(self, heading: Sequence[Token], body: Sequence[Token]) -> list[Token]:
        """The body with its additions. `heading` is the headline and standfirst, whose terms are explained below."""
        marked: list[Token] = []
        terms = self._terms_in(heading)
        for block in _blocks(body):
            terms += self._terms_in(block)
            marked += self._marked(block)
            if terms and block[0].type != "heading_open":
                marked.append(self._part("terms", terms=terms))
                terms = []
        return [*marked, self._part("terms", terms=terms)] if terms else marked

    def _marked(self, block: Sequence[Token]) -> list[Token]:
        first, *inside = block
        if first.type == "heading_open" and (rated := self._claim_in(block, plain_text(block[1].children or []))):
            return [*block, self._part("rated", claim=rated[0], stated=rated[1])]
        if first.type == "blockquote_open":
            flagged = dict.fromkeys(key for key, path in _citations(block) if path.startswith("red_flags"))
            if papers := [self._cards[key] for key in flagged]:
                first.attrs["class"] = "catch"
                return [first, self._part("catch", papers=papers), *inside]
        if first.type.endswith("list_open"):
            return [first, *(token for item in _blocks(inside[:-1]) for token in self._bullet(item)), inside[-1]]
        return list(block)

    def _bullet(self, item: Sequence[Token]) -> list[Token]:
        opening = next((token.children for token in item if token.children), [])
        lead = takewhile(lambda token: token.type not in ("strong_close", "citation"), opening)
        if not (rated := self._claim_in(item, plain_text(lead))):
            return list(item)
        place = 1 if rated[1] else -1
        return [*item[:place], self._part("rated", claim=rated[0], stated=rated[1]), *item[place:]]

    def _claim_in(self, block: Sequence[Token], words: str) -> tuple[Claim, bool] | None:
        """The claim that `words` state or, failing that, the only one that the block cites."""
        claims = list(dict.fromkeys(filter(None, (claim_at(self._scans[key], at) for key, at in _citations(block)))))
        stated = next((claim for claim in claims if states(words, claim)), None)
        return (stated, True) if stated else (claims[0], False) if len(claims) == 1 else None

    def _terms_in(self, block: Sequence[Token]) -> list[Term]:
        """Only where its own paper is cited: another may mean something else by the same word."""
        if not self._unexplained:
            return []
        words = " ".join(plain_text(token.children) for token in block if token.children)
        keys = {key for key, _ in _citations(block)}
        used = {term.term.casefold(): term for key, term in self._unexplained if key in keys and _uses(words, term)}
        self._unexplained = [(key, term) for key, term in self._unexplained if term.term.casefold() not in used]
        return [term for term in used.values() if term.path or f"({term.term}" not in words]

    def _part(self, name: str, **variables: Any) -> Token:
        return raw(self._theme.render(f"parts/{name}.html", variables) + "\n")


def _terms_of(scan: Details) -> list[Term]:
    """Its `terms`, and the abbreviations that it spells out, since a story may use one before that sentence."""
    paper = scan.paper
    spelt = definitions(f"{paper.title}. {paper.findings} {paper.abstract}")
    own = [Term("", short, long) for short, long in spelt.items() if not any(_uses(short, t) for t in scan.terms)]
    return [*scan.terms, *own]


def _blocks(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    """Each outermost block, with all that it holds."""
    start = depth = 0
    for place, token in enumerate(tokens, 1):
        depth += token.nesting
        if not depth:
            yield tokens[start:place]
            start = place


def _citations(block: Sequence[Token]) -> list[Citation]:
    return [citation_of(child) for token in block for child in token.children or () if child.type == "citation"]


def _uses(words: str, term: Term) -> bool:
    """ "Intention to treat (ITT)" goes by either name. Case tells an abbreviation from a word: "SE", "se"."""
    for name in filter(None, map(str.strip, re.split(r" \(([^()]+)\)$", term.term))):
        text, wanted = (words, name) if name.isupper() else (words.casefold(), name.casefold().removesuffix("s"))
        text, wanted = text.replace("-", " "), wanted.replace("-", " ")
        if wanted in text and re.search(rf"(?<![a-zA-Z0-9]){re.escape(wanted)}(?:e?s)?(?![a-zA-Z0-9])", text):
            return True
    return False
