"""The part of each scan that the model is shown: whole fields in order of news value, until the room runs out."""

from collections.abc import Iterator, Mapping
from itertools import zip_longest

from generator.language.sentences import split_sentences
from generator.scans.fields import Citation, is_citable
from generator.scans.paper import Check, Claim, Reference, Scan
from generator.scans.questions import known_questions, question_label

# In characters. Three papers, the instructions and the reply then fit 4,096 tokens.
_ROOM_FOR_ALL = 6_000
_LEAST_ROOM, _MOST_ROOM = 1_500, 3_000
_LONGEST_FINDINGS = 900
_LONGEST_TITLE = 250

Field = tuple[str, str]


def extract(sources: Mapping[str, Scan]) -> dict[Citation, str]:
    """Each field that the model may cite, with its text."""
    fields: dict[Citation, str] = {}
    for key, scan in sources.items():
        others = {other: s for other, s in sources.items() if other != key}
        room, chosen = min(_MOST_ROOM, max(_LEAST_ROOM, _ROOM_FOR_ALL // len(sources))), {}
        for path, text in _by_news_value(scan, others):
            size = len(key) + len(path) + len(text)
            if text and path not in chosen and is_citable(path) and (size <= room or path == "paper"):
                chosen[path], room = text, room - size
        fields |= {Citation(key, path): chosen[path] for path in sorted(chosen, key=_reading_order)}
    return fields


def _by_news_value(scan: Scan, others: Mapping[str, Scan]) -> Iterator[Field]:
    """The best of every kind comes before the second of any."""
    yield "paper", _catalogue_line(scan)
    yield "key_findings", _whole_sentences(scan.paper.findings, _LONGEST_FINDINGS)
    if (code := scan.check("code_released")) and code.met is not None:
        yield _check(code._replace(reason=""))
    firm = sorted((c for c in scan.claims if not _is_doubtful(c)), key=lambda claim: claim.rating != "strong")
    kinds = (
        map(_claim, firm),
        ((flag.path, f"{flag.label.rstrip('.')}. {flag.detail}".strip()) for flag in scan.red_flags),
        map(_claim, filter(_is_doubtful, scan.claims)),
        _links(scan, others),
        map(_check, _telling_checks(scan, others)),
    )
    for round_ in zip_longest(*kinds):
        yield from filter(None, round_)


def _reading_order(path: str) -> tuple[int, str]:
    kinds = ("paper", "key_findings", "claims", "red_flags")
    kind = path.split(".")[0]
    return kinds.index(kind) if kind in kinds else len(kinds), path


def _catalogue_line(scan: Scan) -> str:
    paper = scan.paper
    names = ", ".join(author.name for author in paper.authors[:3])
    if len(paper.authors) > 3 or (paper.authors and paper.more_authors):
        names = f"{paper.authors[0].name} and colleagues"
    title = f"“{paper.title}”" if len(paper.title) <= _LONGEST_TITLE else ""
    where = paper.venue or ("arXiv" if paper.on_arxiv else "")
    return "; ".join(filter(None, [title, names or "authors unknown", str(paper.year or ""), where]))


def _whole_sentences(text: str, limit: int) -> str:
    """A cut inside a sentence could drop its "not" or its scope."""
    if len(text) <= limit:
        return text
    kept = ""
    for sentence in split_sentences(text):
        if len(kept) + len(sentence) > limit:
            break
        kept += f" {sentence}"
    return kept.strip()


def _is_doubtful(claim: Claim) -> bool:
    return claim.rating in ("weak", "unsupported")


def _claim(claim: Claim) -> Field:
    rating = f" Rated {claim.rating}." if claim.rating else ""
    return claim.path, f"{claim.text}{rating} {claim.evidence}".strip()


def _check(check: Check) -> Field:
    known = known_questions().get(check.question)
    if known:
        verdict = f"It {known.met if check.met else known.unmet}."
    else:
        verdict = f"{question_label(check.question)}: {'met' if check.met else 'not met'}."
    return check.path, f"{verdict} {check.reason}".strip() if len(check.reason) <= 200 else verdict


def _telling_checks(scan: Scan, others: Mapping[str, Scan]) -> list[Check]:
    """Answers that bear on trust and that most papers do not give. A gap that the story's papers share leads."""

    def news_value(check: Check) -> float:
        known = known_questions().get(check.question)
        weight, usual = (known.weight, known.usual) if known else (1, 0.5)
        if check.met:
            return weight * (1 - usual)
        return weight * usual * (1 + sum(check.question in other.paper.unmet for other in others.values()))

    answered = [check for check in scan.checks if check.met is not None and news_value(check) >= 0.5]
    return sorted(answered, key=news_value, reverse=True)


def _links(scan: Scan, others: Mapping[str, Scan]) -> Iterator[Field]:
    """References to the story's other papers, then those that the other papers make too."""
    shared = []
    for reference, work in zip(scan.references, scan.paper.cites, strict=True):
        cited = [key for key, s in others.items() if work.folded_title == s.paper.folded_title]
        if cited:
            authors = others[cited[0]].paper.authors
            name = f"{authors[0].surname}’s paper" if authors else f"“{reference.title}”"
            yield reference.path, f"Cites {name} in this story. {reference.relevance}".strip()
        elif sharers := sum(
            any(work.folded_title == theirs.folded_title for theirs in s.paper.cites) for s in others.values()
        ):
            shared.append((-sharers, work.folded_title, reference))
    # The same order for every paper, so that they all show the same shared reference first.
    yield from (_reference(reference) for *_, reference in sorted(shared, key=lambda entry: entry[:2]))


def _reference(reference: Reference) -> Field:
    year = f" ({reference.year})" if reference.year else ""
    return reference.path, f"Cites “{reference.title}”{year}. {reference.relevance}".strip()
