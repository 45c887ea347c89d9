"""What the commands say when they finish. Every scan is accounted for, and the totals add up."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from generator.base.text import count_of, join_words
from generator.newspaper.folder import Fates, Newspaper, fates_of
from generator.stories.story import Story

_MOST_LISTED = 20


def build_report(newspaper: Newspaper, added: Sequence[Story], *, composed: bool) -> Iterator[str]:
    fates, drafts = fates_of(newspaper), newspaper.archive.drafts
    if published := [story for story in added if story.status == "published"]:
        yield f"Edition of {published[0].date}: added {_pieces(published)}."
        yield from _capped([f"  - {story.headline}" for story in published])
    elif not composed:
        yield "Rendered without composing."
    elif not (fates.waiting or drafts):
        yield "Nothing is waiting, so there is no new edition."
    if drafts:
        yield f'In draft: {_pieces(drafts)}. Add "reviewed_by: NAME" to each, and the next edition runs it.'
        yield from _capped([f"  - {draft.path}{_standing(draft)}" for draft in drafts])
    if composed and fates.waiting:
        waiting = count_of(len(fates.waiting), "paper waits", "papers wait")
        full = "Unsigned drafts fill the edition" if newspaper.settings.review else "The edition has no room for more"
        yield f"{full}: {waiting} for a later one. --all lifts the limit."
    yield tally(newspaper, fates)


def where_to_open(out: Path, base_url: str, preview_url: str) -> Iterator[str]:
    if base_url:
        yield f"The site is in {out.resolve()}, ready to publish at {base_url}"
    else:
        yield f"No base_url is set, so the feeds point at the local preview, {preview_url}. Set it before you publish."
    yield f"Open {(out / 'index.html').resolve().as_uri()}"


def tally(newspaper: Newspaper, fates: Fates) -> str:
    library = newspaper.library
    total = len(library.papers) + len(library.duplicates) + len(library.skipped)
    drafted = f" ({len(fates.drafted):,} in drafts)" if fates.drafted else ""
    kept_out = f" ({len(fates.kept_out):,} kept out by an editor)" if fates.kept_out else ""
    return (
        f"{count_of(total, 'scan')}: {len(fates.published):,} published, "
        f"{len(fates.waiting) + len(fates.drafted):,} waiting{drafted}, {len(library.duplicates):,} duplicate, "
        f"{len(library.skipped) + len(fates.kept_out):,} skipped{kept_out}."
    )


def _standing(draft: Story) -> str:
    return " (held: see the warning)" if draft.held else " (signed)" if draft.reviewed_by else ""


def _pieces(stories: Sequence[Story]) -> str:
    return pieces_counted((len(story.sources), len(story.earlier)) for story in stories)


def pieces_counted(pieces: Iterable[tuple[int, int]]) -> str:
    """From each piece's number of papers, and of earlier ones."""
    kinds = Counter("story" if papers > 1 else "follow-up" if earlier else "brief" for papers, earlier in pieces)
    plurals = {"story": "stories", "follow-up": "follow-ups", "brief": "briefs"}
    return join_words([count_of(kinds[kind], kind, plural) for kind, plural in plurals.items() if kinds[kind]])


def _capped(lines: list[str]) -> list[str]:
    extra = len(lines) - _MOST_LISTED
    return [*lines[:_MOST_LISTED], f"  and {extra:,} more"] if extra > 1 else lines
