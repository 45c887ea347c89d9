"""What limits a passage: the doubtful claims that it echoes, the red flags that bear on it, and every conflict."""

import re

from generator.language.pointers import without_pointers
from generator.scans.paper import Claim, RedFlag
from generator.stories.article import Block, paragraphs
from generator.writing.audit import is_conflict, is_firm, is_housekeeping, label_and_detail
from generator.writing.builtin.draft import Draft
from generator.writing.cues import holds, meaning, opens_with, reads_well, rounded_figures
from generator.writing.material import MOST_ENTRIES, Material

# How many telling words a further flag shares with a passage before it is taken to be about it.
_IN_COMMON = 2
_OF_THE_HEADLINE = re.compile(r"\bheadline|\b(?:central|main) (?:claim|result|finding|conclusion)", re.I)


def untold_flags(draft: Draft, source: Material, foremost: Claim | None = None) -> list[RedFlag]:
    """Those that bear most on what has been told come first. `foremost` is the claim that was given most room."""
    foremost = foremost or source.main
    # The title's words are in every flag, and tell none from another.
    told = meaning(draft.told_of(source)) - meaning(source.scan.paper.title)
    central = meaning(f"{foremost.text} {foremost.evidence}" if foremost else "") - meaning(source.scan.paper.title)
    flags = source.scan.red_flags[:MOST_ENTRIES]

    def bearing(flag: RedFlag) -> tuple[bool, bool, float]:
        own = meaning(f"{flag.label} {flag.detail}")
        shared = (len(own & told) + len(own & central)) / (len(own) + 5)
        # Auditors put the gravest first, so a later flag has to bear on it clearly more.
        value = shared - 0.15 * flags.index(flag) - is_housekeeping(flag) - opens_with(flag.label, "leaning")
        # The paper's "headline figure" would be taken for the story's.
        value -= 0.2 * (bool(_OF_THE_HEADLINE.search(f"{flag.label} {flag.detail}")) and source is not draft.sources[0])
        return bool(foremost and flag.claim == foremost.path), not flag.claim, value

    return sorted((flag for flag in flags if not draft.has_told(source, flag.path)), key=bearing, reverse=True)


def catch(draft: Draft, source: Material, foremost: Claim | None = None) -> list[Block]:
    """A paper that is told briefly has only its conflicts, and any flag that its scan ties to what was told."""
    flags = untold_flags(draft, source, foremost)
    # A flag that names an author is about that person's interests.
    surnames = {author.surname for author in source.scan.paper.authors if len(author.surname) > 3}
    conflicts = [flag for flag in flags if is_conflict(flag) or surnames & {*re.findall(r"[\w-]+", flag.detail)}]
    others, is_lead = [flag for flag in flags if flag not in conflicts], source is draft.sources[0]
    tied = [flag for flag in others if flag.claim and draft.has_told(source, flag.claim)]
    further = [flag for flag in others[1:] if flag in tied or _qualifies(draft, source, flag)]
    chosen = others[:1] + further[: 2 if is_lead else 1] if source in draft.in_full else tied[:1]
    # Left alone under other results, a flag would seem to be about them.
    own = [claim for flag in chosen[:1] if (claim := _side_claim(source, flag))]
    echoed = [claim for claim in source.claims if claim not in own and _is_echoed(draft, source, claim)]
    untold = [claim for claim in echoed + own if not draft.has_told(source, claim.path)]
    blocks = paragraphs(*([draft.state(source, claim)] for claim in untold))
    for flag in chosen + conflicts:
        label, detail = label_and_detail(flag)
        blocks.append(draft.labelled(label, without_pointers(detail), source.cite(flag.path))._replace(kind="catch"))
    return blocks


def _qualifies(draft: Draft, source: Material, flag: RedFlag) -> bool:
    """Whether it seems to limit a finding that was told, so that leaving it out would lose a qualification."""
    if flag.claim or is_housekeeping(flag) or _side_claim(source, flag):
        return False
    if _OF_THE_HEADLINE.search(flag.detail):
        return source is draft.sources[0]
    told, own = draft.told_of(source), f"{flag.label} {flag.detail}"
    shared = (meaning(own) & meaning(told)) - meaning(source.scan.paper.title)
    # A paper that was covered before had its flags told then.
    return source not in draft.earlier and reads_well(without_pointers(own)) and len(shared) >= _IN_COMMON


def _own_words(source: Material, claim: Claim) -> frozenset[str]:
    return meaning(claim.text) - meaning(f"{source.scan.paper.title} {source.claims[0].text}")


def _side_claim(source: Material, flag: RedFlag) -> Claim | None:
    """The one that the scan ties it to, or else a doubtful one that it speaks of, with no word for the main one."""
    words, sides = meaning(f"{flag.label} {flag.detail}"), source.claims[1:]
    if flag.claim or not sides or words & meaning(source.claims[0].text):
        return next((claim for claim in sides if claim.path == flag.claim), None)
    doubts = {claim: _own_words(source, claim) for claim in sides if not is_firm(claim)}
    return next((claim for claim, own in doubts.items() if 3 * len(words & own) >= len(own) > 0), None)


def _is_echoed(draft: Draft, source: Material, claim: Claim) -> bool:
    """Whether a finding seems to repeat a doubtful claim, by its words, its figures or its subgroup."""
    if is_firm(claim):
        return False
    firm = " ".join(f"{other.text} {other.evidence}" for other in source.claims if is_firm(other))
    figures = rounded_figures(f"{claim.text} {claim.evidence}") - rounded_figures(firm)
    own, whole = _own_words(source, claim), meaning(claim.text)
    own, least = (own, min(3, max(2, len(own) / 2))) if len(own) > 1 else (whole, len(whole))
    return any(
        len(own & meaning(text)) >= least
        or any(len(figure) > 1 for figure in figures & rounded_figures(text))
        or (holds(text, "subgroup") and holds(claim.evidence, "subgroup"))
        for text, citations in draft.said
        if citations[0] in (source.cite("key_findings"), source.cite("summary"))
    )
