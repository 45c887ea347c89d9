"""The catch: the red flag that bears on what a passage told, and every conflict of interest."""

from generator.language.pointers import without_pointers
from generator.scans.paper import Claim, RedFlag
from generator.stories.article import Block
from generator.writing.audit import is_conflict, is_housekeeping, label_and_detail
from generator.writing.builtin.cues import meaning, opens_with
from generator.writing.builtin.draft import Draft
from generator.writing.builtin.source import MOST_ENTRIES, Source


def untold_flags(draft: Draft, source: Source, foremost: Claim | None = None) -> list[RedFlag]:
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
        value -= 0.2 * ("headlin" in own and source is not draft.sources[0])
        return bool(foremost and flag.claim == foremost.path), not is_astray(draft, source, flag), value

    return sorted((flag for flag in flags if not draft.has_told(source, flag.path)), key=bearing, reverse=True)


def is_astray(draft: Draft, source: Source, flag: RedFlag) -> bool:
    """Whether the scan ties it to a side claim that the story has not told."""
    return flag.claim not in ("", source.main and source.main.path) and not draft.has_told(source, flag.claim)


def catch(draft: Draft, source: Source, foremost: Claim | None = None, *, conflicts_only: bool = False) -> list[Block]:
    flags = untold_flags(draft, source, foremost)
    chosen = [] if conflicts_only else [flag for flag in flags if not is_conflict(flag)][:1]
    blocks = []
    # Left alone under other results, a flag would seem to be about them.
    for claim in source.claims:
        if chosen and chosen[0].claim == claim.path and is_astray(draft, source, chosen[0]):
            text = draft.claimed(source, claim, draft.work(source), also=True)
            blocks.append(Block("paragraph", (draft.say(text, source.cite(claim.path)),)))
    for flag in chosen + [flag for flag in flags if is_conflict(flag)]:
        label, detail = label_and_detail(flag)
        blocks.append(draft.labelled(label, without_pointers(detail), source.cite(flag.path))._replace(kind="catch"))
    return blocks
