"""How far to trust a story or a paper: one claim, its rating, and the catch that bears on it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from generator.language.pointers import without_pointers
from generator.language.sentences import typeset, without_stop
from generator.scans.paper import Claim, Details, RedFlag
from generator.stories.markdown import CITATION
from generator.stories.story import Story

_FLAG = re.compile(r"\[@([\w-]+) +(red_flags\.\d+)")
_WORK = "(?:study|trial|paper|preprint|survey|review|analysis|experiment|benchmark)"
_SAYS = "(?:finds|found|reports|says|suggests|argues)"
_BEFORE = re.compile(rf"(?:whether,? |in doubt: |{_WORK}: )?")
_WHO = rf"(?:a |one |\S+’s )?(?:\d{{4}} )?{_WORK}(?: of [^,]+)?|one of \w+ rival \w+"
_AFTER = re.compile(rf"(?:, (?:{_WHO}) {_SAYS})?[.,]?")


class Verdict(NamedTuple):
    claim: Claim
    catch: RedFlag | None
    key: str = ""
    """In a story, the citation key of the paper that makes the claim."""
    stated: bool = False
    """The headline is this claim in its own words. If not, a rating may be shown only with `claim.text`."""


def paper_verdict(scan: Details, story: Story | None = None) -> Verdict | None:
    """On its main claim, which is its first. A `story` that was written from this very scan lends its catch."""
    if not scan.claims:
        return None
    flags = scan.red_flags
    if story and (keys := [key for key, copy in story.sources.items() if copy.digest == scan.paper.digest]):
        flags = _as_told(flags, story, keys[0])
    return Verdict(scan.claims[0], _catch(scan.claims[0], flags))


def story_verdict(story: Story) -> Verdict | None:
    """On the claim that its headline cites or, failing that, the main claim of its first paper."""
    scans = {key: Details(copy) for key, copy in story.cited.items()}
    cited = CITATION.findall(story.body.lstrip().partition("\n")[0])
    claims = [(key, claim) for key, path in cited if key in scans and (claim := claim_at(scans[key], path))]
    claims.sort(key=lambda found: not states(story.headline, found[1]))
    first = next(iter(story.sources))
    if not (claims or scans[first].claims):
        return None
    key, claim = claims[0] if claims else (first, scans[first].claims[0])
    flags = _as_told(scans[key].red_flags, story, key)
    return Verdict(claim, _catch(claim, flags), key, states(story.headline, claim))


def claim_at(scan: Details, path: str) -> Claim | None:
    """The claim that a citation names, whole or by one of its fields."""
    return next((claim for claim in scan.claims if f"{path}.".startswith(f"{claim.path}.")), None)


def states(words: str, claim: Claim) -> bool:
    """Whether some words are the whole claim and at most who makes it. Any others could change what is rated."""
    said, claimed = (typeset(without_pointers(text)).casefold() for text in (words, without_stop(claim.text)))
    before, found, after = said.partition(claimed or "\n")
    return bool(found and _BEFORE.fullmatch(before) and _AFTER.fullmatch(after))


def _as_told(flags: Sequence[RedFlag], story: Story, key: str) -> tuple[RedFlag, ...]:
    """The writer's choice of catch goes first."""
    told = [path for whose, path in _FLAG.findall(story.body) if whose == key]
    return tuple(sorted(flags, key=lambda flag: [*told, flag.path].index(flag.path)))


def _catch(claim: Claim, flags: Sequence[RedFlag]) -> RedFlag | None:
    """A flag against another claim would mislead here. One that names no claim is against the paper."""
    return next((flag for about in (claim.path, "") for flag in flags if flag.claim == about), None)
