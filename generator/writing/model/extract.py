"""The part of each scan that the model is shown: what no story can do without, then more until the room runs out."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from generator.language.sentences import split_sentences
from generator.scans.fields import Citation, resolves
from generator.scans.paper import Claim, RedFlag, Reference
from generator.stories.article import Assignment
from generator.writing.audit import is_conflict, is_firm, is_housekeeping, label_and_detail
from generator.writing.credits import et_al
from generator.writing.cross_citations import CrossCitation, links_among, shared_work
from generator.writing.material import Material

# In characters.
_ROOM_FOR_ALL = 6_000
_LEAST_ROOM, _MOST_ROOM = 1_500, 4_000
_LONGEST_FIELD = 2_000
_LONGEST_TITLE = 250
_READING_ORDER = ("paper", "summary", "key_findings", "abstract", "claims", "red_flags")

Field = tuple[str, str]


def extract(assignment: Assignment) -> dict[Citation, str]:
    """Each field that the model may cite, with its text."""
    papers = [Material(*entry) for entry in assignment.cited.items()]
    links, shared = links_among(papers), shared_work(papers)
    fields: dict[Citation, str] = {}
    for source in papers:
        is_earlier = source.key in assignment.earlier
        own_links = [link for link in links if link.citing is source]
        chosen = {path: text for path, text in _essentials(source, own_links, is_earlier) if text}
        room = max(_LEAST_ROOM, min(_MOST_ROOM, _ROOM_FOR_ALL // len(papers)))
        room -= sum(map(len, chosen.values()))
        for path, text in _by_news_value(source, own_links, shared.get(source)):
            if text and path not in chosen and (size := len(source.key) + len(path) + len(text)) <= room:
                chosen[path], room = text, room - size
        paths = sorted((path for path in chosen if resolves(source.scan, path)), key=_reading_order)
        fields |= {source.cite(path): chosen[path] for path in paths}
    return fields


def _essentials(source: Material, links: Sequence[CrossCitation], is_earlier: bool) -> Iterator[Field]:
    scan = source.scan
    yield "paper", _catalogue_line(source, is_earlier)
    yield "key_findings", _whole_sentences(scan.paper.findings)
    yield "abstract", _whole_sentences(scan.paper.abstract) if not source.findings else ""
    conflicts = [flag for flag in scan.red_flags if is_conflict(flag)]
    rest = [
        *map(_claim, scan.claims[:1]),
        *map(_flag, [*scan.red_flags[:1], *conflicts[:2]]),
        *(_link(link) for link in links if link.is_news),
    ]
    yield from (field for field in rest if len(field[1]) <= _LONGEST_FIELD)


def _by_news_value(source: Material, links: Sequence[CrossCitation], shared: Reference | None) -> Iterator[Field]:
    """The best of every kind comes before the second of any."""
    scan = source.scan
    plain = [("summary", scan.summary), ("why_it_matters", scan.why_it_matters)] if source.is_credible else []
    firm = sorted(filter(is_firm, scan.claims[1:]), key=lambda claim: claim.rating != "strong")
    kinds: tuple[list[Field], ...] = (
        [*plain[:1], ("background", scan.background), *plain[1:]],
        [*map(_link, links), *([_reference(shared)] if shared else [])],
        [_claim(claim) for claim in firm],
        [_flag(flag) for flag in sorted(scan.red_flags[1:], key=is_housekeeping)],
        [_claim(claim) for claim in scan.claims[1:] if not is_firm(claim)],
        [(term.path, f"{term.term}: {term.meaning}") for term in scan.terms],
    )
    for round_ in zip_longest(*kinds):
        yield from filter(None, round_)


def _reading_order(path: str) -> tuple[int, str]:
    kind = path.split(".")[0]
    return _READING_ORDER.index(kind) if kind in _READING_ORDER else len(_READING_ORDER), path


def _catalogue_line(source: Material, is_earlier: bool) -> str:
    paper = source.scan.paper
    title = f"“{paper.title}”" if len(paper.title) <= _LONGEST_TITLE else ""
    names = et_al(paper.authors, paper.more_authors) if paper.authors else "authors unknown"
    where = paper.venue or ("arXiv" if paper.on_arxiv else "")
    marks = [paper.status, "" if paper.audited else "not audited", "earlier" if is_earlier else ""]
    return "; ".join(filter(None, [title, names, str(paper.year or ""), where, *marks]))


def _whole_sentences(text: str) -> str:
    """A cut inside a sentence could drop its "not" or its scope."""
    kept = ""
    for sentence in split_sentences(text):
        if len(kept) + len(sentence) > _LONGEST_FIELD:
            break
        kept += f" {sentence}"
    return kept.strip()


def _claim(claim: Claim) -> Field:
    rating = f"Rated {claim.rating}." if claim.rating else "Not rated."
    quote = f"Quote: “{claim.quote}”" if claim.quote else ""
    return claim.path, " ".join(filter(None, [claim.text, rating, claim.evidence, quote]))


def _flag(flag: RedFlag) -> Field:
    return flag.path, " ".join(filter(None, [*label_and_detail(flag), flag.claim and f"It bears on {flag.claim}."]))


def _link(link: CrossCitation) -> Field:
    _, reference, cited = link
    verb = reference.stance.capitalize() if reference.stance not in ("", "background") else "Cites"
    return reference.path, f"{verb} {cited.key}, in this story. {reference.relevance}".strip()


def _reference(reference: Reference) -> Field:
    year = f" ({reference.year})" if reference.year else ""
    return reference.path, f"Cites “{reference.title}”{year}. {reference.relevance}".strip()
