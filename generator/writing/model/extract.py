"""The part of each scan that the model is shown: what no story can do without, then more until the room runs out."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest

from generator.language.sentences import split_sentences
from generator.scans.disputes import CrossCitation, citations_among, is_dispute
from generator.scans.fields import Citation, resolves
from generator.scans.paper import STATUSES, Claim, RedFlag
from generator.stories.article import Assignment
from generator.writing.credits import et_al
from generator.writing.material import Material
from generator.writing.red_flags import is_conflict, label_and_detail
from generator.writing.weaknesses import shared_weaknesses

# In characters.
_ROOM_FOR_ALL = 10_500
_LEAST_ROOM, _MOST_ROOM = 2_000, 5_500
_LONGEST_FIELD = 2_500
_LONGEST_TITLE = 250
# In a scan with no `study`, the reasons for these checks are what say who was measured, and how.
_OF_THE_METHOD = ("proxy_outcome_distinction", "effect_sizes_reported", "model_versions_specified")
_READING_ORDER = ("paper", "study", "summary", "key_findings", "abstract", "claims", "red_flags")

Field = tuple[str, str]


def extract(assignment: Assignment) -> dict[Citation, str]:
    """Each field that the model may cite, with its text."""
    papers, links = assignment.cited, list(citations_among(assignment.cited))
    fields: dict[Citation, str] = {}
    for key, scan in papers.items():
        source, own_links = Material(key, scan), [link for link in links if link.citing == key]
        chosen = {path: text for path, text in _essentials(source, own_links, key in assignment.earlier) if text}
        room = max(_LEAST_ROOM, min(_MOST_ROOM, _ROOM_FOR_ALL // len(papers))) - sum(map(len, chosen.values()))
        for path, text in _by_news_value(source, own_links):
            if text and path not in chosen and (size := len(key) + len(path) + len(text)) <= room:
                chosen[path], room = text, room - size
        paths = sorted((path for path in chosen if resolves(scan, path)), key=_reading_order)
        fields |= {Citation(key, path): chosen[path] for path in paths}
    for weakness in shared_weaknesses(papers)[:1]:
        for citation in weakness.citations:
            check = papers[citation.key].check(weakness.question)
            reason = _whole_sentences(check.reason, _LONGEST_TITLE) if check else ""
            fields[citation] = f"A shared weakness: it does not {weakness.words}. {reason}".strip()
    return fields


def shown(assignment: Assignment, fields: Mapping[Citation, str]) -> dict[str, str]:
    """As both the writer and the second reader are given them."""
    topic = {"topic": standing} if (standing := _whole_sentences(assignment.standing)) else {}
    return topic | {" ".join(citation): text for citation, text in fields.items()}


def _essentials(source: Material, links: Sequence[CrossCitation], is_earlier: bool) -> Iterator[Field]:
    scan = source.scan
    yield "paper", _catalogue_line(source, is_earlier)
    yield "key_findings", _whole_sentences(scan.paper.findings)
    yield "abstract", "" if scan.paper.findings else _whole_sentences(scan.paper.abstract)
    yield from (_link(link) for link in links if is_dispute(link.reference))
    study = scan.study._asdict() if scan.study else {}
    conflicts = [flag for flag in scan.red_flags if is_conflict(flag)]
    rest = [
        ("study", "; ".join(f"{name}: {phrase}" for name, phrase in study.items() if phrase)),
        *map(_claim, scan.claims[:1]),
        *map(_flag, [*scan.red_flags[:1], *conflicts[:2]]),
    ]
    yield from (field for field in rest if len(field[1]) <= _LONGEST_FIELD)


def _by_news_value(source: Material, links: Sequence[CrossCitation]) -> Iterator[Field]:
    """The best of every kind comes before the second of any."""
    scan = source.scan
    plain = [("summary", scan.summary), ("why_it_matters", scan.why_it_matters)] if source.is_credible else []
    firm = sorted((claim for claim in scan.claims[1:] if claim.is_firm), key=lambda claim: claim.rating != "strong")
    kinds: tuple[list[Field], ...] = (
        [_claim(claim) for claim in scan.claims[1:] if not claim.is_firm],
        [*plain[:1], ("background", scan.background), *plain[1:]],
        [*map(_link, links)],
        [*map(_claim, firm)],
        [*map(_flag, scan.red_flags[1:])],
        [(check.path, check.reason) for check in map(scan.check, _OF_THE_METHOD) if check and not scan.study],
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
    marks = [STATUSES.get(paper.status), "" if paper.audited else "not audited", "earlier" if is_earlier else ""]
    return "; ".join(filter(None, [title, names, str(paper.year or ""), where, *marks]))


def _whole_sentences(text: str, most: int = _LONGEST_FIELD) -> str:
    """A cut inside a sentence could drop its "not" or its scope."""
    kept = ""
    for sentence in split_sentences(text):
        if len(kept) + len(sentence) > most:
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
    return reference.path, f"{verb} {cited}, in this story. {_whole_sentences(reference.relevance)}".strip()
