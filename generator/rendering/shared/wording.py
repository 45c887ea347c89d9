"""Dates, names and lengths as readers see them."""

import re
from collections.abc import Callable, Iterable
from datetime import date

from generator.base.text import count_of, join_words
from generator.language.sentences import split_sentences, with_stop
from generator.scans.paper import RATINGS, STATUSES, Paper, Reference

_RTL = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


def short_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def long_date(day: date) -> str:
    return f"{day:%A} {short_date(day)}"


def written_date(text: str) -> str:
    """A date from a scan, which is shown as it stands unless it is in ISO form."""
    try:
        return short_date(date.fromisoformat(text))
    except ValueError:
        return text


def clip(text: str, limit: int) -> str:
    """At most `limit` characters, cut at a word where the script has spaces."""
    if len(text) <= limit:
        return text
    space = text.rfind(" ", limit // 2, limit)
    return text[: space if space > 0 else limit - 1].rstrip(" ,;:.") + "…"


def gist(text: str, limit: int) -> str:
    """The whole sentences that fit in `limit`. A cut could drop a qualifier, so the first may run to twice that."""
    if len(text) <= limit:
        return text
    first, *rest = split_sentences(text[: 2 * limit + 40])
    if len(first) > 2 * limit:
        return clip(text, 2 * limit)
    for sentence in rest:
        if len(first) + 1 + len(sentence) > limit:
            break
        first += f" {sentence}"
    return first


def whole(text: str, limit: int) -> str:
    """All of the text, or none when it is too long: any sentence may qualify another."""
    return text if len(text) <= limit else ""


def has_rtl(text: str) -> bool:
    return not text.isascii() and bool(_RTL.search(text))


def direction(text: str) -> str:
    """That of most of its letters. Browsers go by the first, which may be a name in another script."""
    return "rtl" if has_rtl(text) and 2 * len(_RTL.findall(text)) > sum(map(str.isalpha, text)) else "ltr"


def dotted(facts: Iterable[object]) -> str:
    """The facts that are known, with a dot between them that never starts a line."""
    return "\N{NO-BREAK SPACE}· ".join([str(fact) for fact in facts if fact])


def author_line(paper: Paper, limit: int) -> str:
    """The first `limit` names, and how many are left out. "And 1 other" would be as long as the name."""
    names = [author.name for author in paper.authors]
    if paper.more_authors and names:
        return join_words([*names[:limit], "others"])
    return join_words(names if len(names) <= limit + 1 else [*names[:limit], count_of(len(names) - limit, "other")])


def credit_line(work: Reference) -> str:
    """The authors and year of a cited work, as far as the scan gives them."""
    names = f"{work.authors[0]} and others" if len(work.authors) > 3 else join_words(list(work.authors))
    return f"{names}, {work.year}" if names and work.year else names or str(work.year or "")


def rating_words(rating: str) -> str:
    """A claim's rating as a label. A scan's own word is given as it stands."""
    if rating in RATINGS:
        return "Unsupported" if rating == "unsupported" else f"{rating.capitalize()} evidence"
    return f"Rated “{rating}”" if rating else "Not rated"


FILTERS: dict[str, Callable[..., str]] = {
    "clip": clip,
    "count_of": count_of,
    "direction": direction,
    "dotted": dotted,
    "gist": gist,
    "long_date": long_date,
    "rating_words": rating_words,
    "short_date": short_date,
    "status_words": STATUSES.__getitem__,
    "whole": whole,
    "with_stop": with_stop,
    "written_date": written_date,
}
