"""What the page adds to a story's own words: ratings beside claims, a label on each catch, and terms explained."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from typing import Any

from markdown_it.token import Token

from generator.language.acronyms import definitions
from generator.language.pointers import without_pointers
from generator.language.sentences import is_ended
from generator.rendering.shared.cards import Told
from generator.rendering.shared.prose import label, raw
from generator.rendering.shared.verdicts import Rerating, cited_now, holds, states
from generator.rendering.theme.files import Theme
from generator.scans.fields import Citation, is_within
from generator.scans.paper import Claim, Details, Term
from generator.stories.article import BUILT_IN
from generator.stories.markdown import CITATION, citation_of, plain_text
from generator.stories.story import Story

_Block = Sequence[Token]


class Annotator:
    """For one rendering of one story, since each claim is rated once and each term is explained once."""

    def __init__(
        self,
        story: Story,
        scans: Mapping[str, Details],
        told: Mapping[str, Told],
        rerated: Sequence[Rerating],
        theme: Theme,
    ) -> None:
        """`scans` are the current ones."""
        self._story, self._scans, self._rerated, self._theme = story, scans, rerated, theme
        self._copies = {key: Details(copy) for key, copy in story.cited.items()}
        self._verdicts = {key: verdict for key, (_, verdict, _) in told.items() if verdict}
        self._labels = {key: each.paper.label for key, each in told.items()}
        self._rated = {verdict.claim for verdict in self._verdicts.values() if verdict.stated}
        # From format 3, a model tells one story, and explains its own terms.
        self._is_told = story.format > 2 and story.writer != BUILT_IN
        terms = [] if self._is_told else [(key, term) for key, scan in scans.items() for term in _terms_of(scan)]
        cited = {(key, path.removesuffix(".meaning")) for key, path in CITATION.findall(story.body)}
        self._unexplained = [(key, term) for key, term in terms if (key, term.path) not in cited]

    def __call__(self, heading: _Block, body: _Block, *, in_feed: bool = False) -> list[Token]:
        """The body with its additions. `heading` is the headline and standfirst, whose terms are explained below.

        A feed has no margin. So it explains no term for a catch, and rates a model's firm claims after the ending.
        """
        blocks = [heading[3:], *_blocks(body)]
        after = {place: self._label_claims(block) for place, block in enumerate(blocks)}
        marked: list[Token] = []
        owed, last, terms = self._owed(heading, blocks), list[Token](), self._terms_in(heading)
        for place, block in enumerate(blocks):
            kind = block[0].type if block else ""
            terms += [] if in_feed and kind == "blockquote_open" else self._terms_in(block)
            marked += [*self._boxed(block, named=not in_feed and len(self._scans) > 1), *after[place]] if place else []
            for by, claim in owed[place]:
                waits = in_feed and self._is_told and claim.is_firm
                plain = claim._replace(text=without_pointers(claim.text))
                part = self._part("rated", claim=plain, by=by, stated=False, inline=False, opens=waits and not last)
                (last if waits else marked).append(part)
            if terms and kind != "heading_open" and (place or in_feed or not blocks[1:]):
                marked.append(self._part("terms", terms=terms))
                terms = []
        return marked + last

    def _label_claims(self, block: _Block) -> list[Token]:
        """Put a bare rating after each sentence that has a claim's own words. A heading's is returned, to follow it."""
        is_heading = bool(block) and block[0].type == "heading_open"
        following: list[Token] = []
        for inline in (token for token in block if token.children):
            children: list[Token] = []
            for tokens, words, citations in _sentences(inline.children or []):
                children += [*tokens, *([] if is_heading else self._new_ratings(words, citations))]
                for claim in self._claims(citations):
                    if claim in self._rated or _gives_rating(words, claim):
                        self._rated.add(claim)
                    elif states(words, claim) if is_heading else holds(words, claim):
                        self._rated.add(claim)
                        label = self._part("rated", claim=claim, stated=True, inline=not is_heading, opens=False, by="")
                        (following if is_heading else children).append(label)
            inline.children = children
        return following

    def _new_ratings(self, words: str, citations: Sequence[Citation]) -> Iterator[Token]:
        """For a sentence that may give, in its own words, a rating that no longer stands."""
        cited = [(key, path) for key, path in citations if path.startswith("claims.")] if self._rerated else []
        whose = "A claim here" if len({(key, path.split(".")[1]) for key, path in cited}) > 1 else "This claim"
        for each in self._rerated:
            is_cited = any(key == each.key and is_within(path, each.claim.path) for key, path in cited)
            if is_cited and each.may_be_given_in(words):
                yield label(f' <small class="beside">(<b>{whose} {escape(each.change)}.</b>)</small>')

    def _owed(self, heading: _Block, blocks: Sequence[_Block]) -> dict[int, list[tuple[str, Claim]]]:
        """By block, claims that are told only in other words: any in doubt, and one for a paper with no rating yet."""
        places = [place for place, block in enumerate(blocks) if place and block[0].type != "heading_open"]
        cited = {place: _citations(blocks[place]) for place in places} | {0: _citations(heading)}
        owed = defaultdict(list)
        for key, verdict in self._verdicts.items():
            about = {place: own for place in cited if (own := [each for each in cited[place] if each.key == key])}
            claims = {place: self._claims(citations) for place, citations in about.items()}
            told = [claim for found in claims.values() for claim in found]
            firm = [claim for claim in told if claim.is_firm]
            leading = (
                [verdict.claim] if verdict.claim in told or (key in self._story.sources and not firm) else firm[:1]
            )
            firmer = [claim for claim in self._scans[key].claims if claim.is_firm]
            leading = leading if self._rated.isdisjoint([verdict.claim, *firmer]) else []
            doubtful = [claim for claim in told if claim not in firm]
            # Where a paper is only mentioned, as in a dispute, its rating would seem to be of what is said there.
            passages = sorted(about, key=lambda place: (cited[place][0].key != key, place))
            for claim in dict.fromkeys(leading + doubtful):
                if claim not in self._rated:
                    place = [*(place for place in claims if place and claim in claims[place]), *passages, 0][0]
                    owed[place].append((self._labels[key] if len(self._scans) > 1 else "", claim))
        return owed

    def _claims(self, citations: Sequence[Citation]) -> list[Claim]:
        return [
            claim
            for key, path in citations
            if key in self._verdicts and path.startswith("claims.")
            for claim in cited_now([path], self._copies[key].claims, self._scans[key].claims)
        ]

    def _boxed(self, block: _Block, *, named: bool) -> _Block:
        first, *inside = block
        flagged = dict.fromkeys(self._labels[key] for key, path in _citations(block) if path.startswith("red_flags"))
        if first.type == "blockquote_open" and flagged:
            first.attrs["class"] = "catch"
            return [first, self._part("catch", whose=list(flagged) if named else []), *inside]
        return block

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
        html = self._theme.render(f"parts/{name}.html", variables)
        return label(html.rstrip()) if variables.get("inline") else raw(html + "\n")


def _sentences(inline: Sequence[Token]) -> Iterator[tuple[Sequence[Token], str, list[Citation]]]:
    """Each stretch of a block up to the last of a run of citations, with its words and those citations."""
    start = 0
    for end, token in enumerate(inline, 1):
        following = next((after for after in inline[end:] if after.type != "text" or after.content.strip()), None)
        is_last = token.type == "citation" and not (following and following.type == "citation")
        is_uncited = token.type.endswith("break") and is_ended(plain_text(inline[start:end]))
        if is_last or is_uncited or end == len(inline):
            tokens = inline[start:end]
            yield tokens, plain_text(tokens), [citation_of(each) for each in tokens if each.type == "citation"]
            start = end


def _gives_rating(words: str, claim: Claim) -> bool:
    said = re.findall(r"\w+", words.casefold().replace(claim.text.casefold().rstrip("."), ""))
    return claim.rating in said and (claim.rating == "unsupported" or "evidence" in said)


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
