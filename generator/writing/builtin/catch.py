"""What limits a passage: its paper's first red flag, one about its main claim, and every conflict of interest."""

import re

from generator.base.text import join_words
from generator.language.pointers import without_pointers
from generator.language.sentences import typeset, word_count
from generator.language.stems import share
from generator.stories.article import Block, paragraphs
from generator.writing.builtin.draft import Draft
from generator.writing.cues import abbreviations, has_cue
from generator.writing.material import MOST_ENTRIES, Material
from generator.writing.red_flags import is_about_main, is_conflict, label_and_detail
from generator.writing.wording import compound_for, quoted


def catch(draft: Draft, source: Material) -> list[Block]:
    flags = source.scan.red_flags[:MOST_ENTRIES]
    # A flag that names an author is about that person's interests.
    surnames = {author.surname for author in source.scan.paper.authors if len(author.surname) > 3}
    conflicts = [flag for flag in flags if is_conflict(flag) or surnames & {*re.findall(r"[\w-]+", flag.detail)}]
    # Under the headline, the first is enough only if it is about the main claim. Elsewhere, if about anything told.
    is_enough = any(
        is_about_main(flag) if source is draft.lead else not flag.claim or _is_implied(draft, source, flag.claim)
        for flag in flags[:1]
    )
    bearing = [] if is_enough or source in draft.earlier else [*filter(is_about_main, flags)]
    blocks = []
    for flag in dict.fromkeys([*bearing[:1], *flags[:1], *conflicts]):
        # Left alone under other results, a flag would seem to be about them.
        claim = next((c for c in source.claims if c.path == flag.claim and not draft.has_told(source, c.path)), None)
        if claim and flag not in conflicts and not _is_implied(draft, source, claim.path):
            blocks += paragraphs([draft.state(source, claim)])
        label, detail = label_and_detail(flag)
        text = f"{_gloss(draft, source, detail)} {without_pointers(detail)}".strip()
        blocks.append(Block("catch", (draft.say(text, source.cite(flag.path)),), typeset(label)))
    statements = [signal for signal in source.scan.signals if signal.kind == "conflicts" and not flags]
    # A short denial declares that there are none.
    for signal in [s for s in statements if word_count(s.quote) > 20 or not has_cue(s.quote, "denying")][:1]:
        text = f"On competing interests, {draft.work(source)} says: {quoted(signal.quote)}"
        blocks += paragraphs([draft.say(text, source.cite(signal.path))])
    return blocks


def _is_implied(draft: Draft, source: Material, path: str) -> bool:
    """Whether a claim has been told, or is firm and has been told in other words."""
    told = " ".join(draft.told_of(source))
    firm = [claim for claim in source.claims if claim.path == path and claim.is_firm]
    return draft.has_told(source, path) or any(c == source.main or share(c.text, told) >= 0.5 for c in firm)


def _gloss(draft: Draft, source: Material, text: str) -> str:
    """A flag has to be told whole, with whatever shorthand its auditor coined."""
    said = " ".join(draft.told_of(source))
    meanings = {
        short: compound_for(short, source.prose) for short in abbreviations(text) if f"{short} means" not in said
    }
    glosses = [f"{short} means {long}" for short, long in meanings.items() if long]
    return f"(Here {join_words(glosses)}.)" if glosses else ""
