"""How far to trust a paper: one claim, its rating, and the catch that bears on it, all from the current scan."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from generator.language.pointers import without_pointers
from generator.language.sentences import typeset, without_stop
from generator.rendering.shared.current import counterpart, is_withheld
from generator.scans.fields import is_within
from generator.scans.paper import RATINGS, STRUCK, Claim, Details, Paper, RedFlag
from generator.stories.article import BUILT_IN
from generator.stories.markdown import CITATION
from generator.stories.story import Story

_Entry = TypeVar("_Entry", Claim, RedFlag)
_OF_RATINGS = re.compile(r"\b(?:evidence|(?:un)?support|rat(?:ed|es (?:it|th)|ing)|audit)", re.I)


class Verdict(NamedTuple):
    claim: Claim
    catch: RedFlag | None
    key: str = ""
    """In a story, the citation key of the paper that makes the claim."""
    stated: bool = False
    """The headline is this claim in its own words. If not, a rating may be shown only with `claim.text`."""


class Rerating(NamedTuple):
    key: str
    claim: Claim
    """As the story's copy has it."""
    rating: str
    """Its rating now. Empty if it has none, or has left the scan."""

    @property
    def change(self) -> str:
        return f"is now rated {self.rating}" if self.rating else "no longer has a rating"

    def is_named_in(self, words: str) -> bool:
        """Whether they have the old rating's word."""
        return bool(re.search(rf"\b{self.claim.rating}(?:ly)?\b", words, re.I))

    def may_be_given_in(self, sentence: str) -> bool:
        return self.is_named_in(sentence) or bool(_OF_RATINGS.search(sentence))


def reratings(story: Story, current: Mapping[str, Paper]) -> list[Rerating]:
    """The changed ratings that a story's words may give: it cites the claim, or names the old rating."""
    found = []
    for key, copy in story.cited.items():
        paper = current[key]
        if paper.digest == copy.digest or paper.status in STRUCK or is_withheld(paper):
            continue
        then, now = Details(copy).claims, Details(paper).claims
        paths = [path for whose, path in CITATION.findall(story.body) if whose == key]
        for claim in (claim for claim in then if claim.rating in RATINGS):
            successor = counterpart(claim, then, now)
            rerating = Rerating(key, claim, successor.rating if successor else "")
            is_cited = successor and any(is_within(path, claim.path) for path in paths)
            if rerating.rating != claim.rating and (is_cited or rerating.is_named_in(story.body)):
                found.append(rerating)
    return found


def paper_verdict(scan: Details) -> Verdict | None:
    """On its main claim, which is its first."""
    if not scan.claims or scan.paper.status in STRUCK:
        return None
    return Verdict(scan.claims[0], _catch(scan.claims[0], scan.red_flags))


def story_verdicts(story: Story, current: Mapping[str, Paper]) -> dict[str, Verdict]:
    """By key, on the claim that the headline states or cites, or else the main one.

    The writer's choice of catch goes first.
    """
    cited, verdicts = CITATION.findall(story.body), {}
    for key, paper in current.items():
        now = Details(paper)
        then = now if paper.digest == story.cited[key].digest else Details(story.cited[key])
        if paper_verdict(now):
            paths = [path for whose, path in cited if whose == key]
            headlined = [path for whose, path in _in_headline(story) if whose == key]
            stated = [claim for claim in now.claims if _is_headline(claim, story, then)]
            claim = [*stated, *cited_now(headlined, then.claims, now.claims), now.claims[0]][0]
            flags = [*cited_now(paths, then.red_flags, now.red_flags), *now.red_flags]
            verdicts[key] = Verdict(claim, _catch(claim, flags), key, bool(stated))
    return verdicts


def main_key(story: Story, verdicts: Mapping[str, Verdict]) -> str:
    """The paper whose claim the headline states or cites or, failing that, the story's first."""
    cited = [key for key, path in _in_headline(story) if path.startswith("claims.")]
    return [*(key for key, verdict in verdicts.items() if verdict.stated), *cited, *story.sources][0]


def _in_headline(story: Story) -> list[tuple[str, str]]:
    cited = CITATION.findall(story.body.lstrip().partition("\n")[0])
    return [(key, path) for key, path in cited if key in story.cited]


def cited_now(paths: Iterable[str], then: Sequence[_Entry], now: Sequence[_Entry]) -> list[_Entry]:
    """The current form of each entry that these citations name in a story's copy, whole or by one of its fields."""
    cited = (entry for path in paths for entry in then if is_within(path, entry.path))
    return [current for entry in dict.fromkeys(cited) if (current := counterpart(entry, then, now))]


def states(words: str, claim: Claim) -> bool:
    """Whether some words are the claim and nothing else. Any others could change what is rated."""
    return _plain(words) == _plain(claim.text)


def holds(words: str, claim: Claim) -> bool:
    """Whether all of the claim's words stand among these."""
    said, claimed = _plain(words), _plain(claim.text)
    return claimed in said and bool(re.search(rf"(?<!\w){re.escape(claimed)}(?![\w%]|[.,]\d)", said))


@lru_cache(maxsize=64)
def _plain(text: str) -> str:
    return typeset(without_pointers(without_stop(text))).casefold()


def _is_headline(claim: Claim, story: Story, copy: Details) -> bool:
    """Before format 3 the built-in writer added who makes the claim, which the checksum shows to be all it added."""
    if story.format < 3 and story.writer == BUILT_IN and not story.edited:
        return holds(story.headline, claim) and any(claim.text == old.text for old in copy.claims)
    return states(story.headline, claim)


def _catch(claim: Claim, flags: Sequence[RedFlag]) -> RedFlag | None:
    """A flag against a side claim would mislead here. One against the main claim, or none, is against the paper."""
    return next((flag for about in (claim.path, "claims.0", "") for flag in flags if flag.claim == about), None)
