"""The Background: what the papers cite in common, which cites which, and why."""

import re
from collections import defaultdict

from generator.language.sentences import without_stop
from generator.scans.authors import parse_authors
from generator.scans.identity import PaperIndex, fold_title
from generator.scans.paper import Reference, Work
from generator.stories.article import Block, Sentence, paragraphs
from generator.writing.builtin.credits import et_al
from generator.writing.builtin.draft import Draft, in_words, quoted
from generator.writing.builtin.grammar import is_plain
from generator.writing.builtin.source import Source
from generator.writing.builtin.vocabulary import length

Citing = dict[Source, Reference]

# Auditors often add why a work suits their own survey, which says nothing of the paper.
_FOR_THE_SURVEY = re.compile(
    r"[,;]? (?:and |which is )?(?:(?:directly|highly) )?relevant (?:to|for|as)\b.*|.*\bsurvey's.*", re.I
)


def background(draft: Draft) -> list[Block]:
    in_story = PaperIndex(source.scan.paper for source in draft.sources)
    source_of = {source.scan.paper.path: source for source in draft.sources}
    outside: dict[str, Citing] = defaultdict(dict)
    inside: dict[Source, Citing] = defaultdict(dict)
    for source in draft.sources:
        for reference in source.scan.references:
            work = Work(fold_title(reference.title), reference.arxiv_id)
            if not (paper := in_story.find_cited(work)):
                outside[work.folded_title].setdefault(source, reference)
            elif paper is not source.scan.paper:
                inside[source].setdefault(source_of[paper.path], reference)

    shared = [citing for title, citing in outside.items() if title and len(citing) > 1]
    best = max(shared, key=len, default=None)
    most_citing = max(inside, key=lambda s: (any(map(_takes_issue, inside[s].values())), len(inside[s])), default=None)
    return paragraphs(
        _shared_work(draft, best) if best else [],
        _neighbours(draft, most_citing, inside[most_citing]) if most_citing else [],
    )


def _shared_work(draft: Draft, citing: Citing) -> list[Sentence]:
    reference = max(citing.values(), key=lambda entry: len(entry.authors))
    authors, more = parse_authors(reference.authors)
    work = quoted(reference.title)
    if len(authors) > 2 or (more and authors):
        work += f", by {et_al(authors, more)}"
    elif authors:  # scans cut a reference's authors short without a mark, so these may not be all
        work += f", whose first author is {authors[0].name}"
    everyone = "both papers" if len(citing) == 2 else f"all {in_words(len(citing))} papers"
    who = everyone if len(citing) == len(draft.sources) else draft.papers_of(list(citing))
    cited = [citation for source, entry in citing.items() for citation in source.cite(entry.path)]
    opening = draft.say("shared reference", None, cited, citing=who, work=work, work_aside=work + "," * bool(authors))
    explained = [(source, entry) for source, entry in citing.items() if _relevance(entry)]
    plainest = max(explained, key=lambda pair: min(12, length(_relevance(pair[1]))), default=None)
    return [opening, *(_why(draft, *plainest, "that work") if plainest else [])]


def _neighbours(draft: Draft, source: Source, cited: Citing) -> list[Sentence]:
    citations = [c for other, entry in cited.items() for c in (*source.cite(entry.path), *other.cite("paper"))]
    opening = draft.say("cites a neighbour", source, citations, cited=draft.papers_of(list(cited)))
    other, reference = max(cited.items(), key=lambda pair: (_takes_issue(pair[1]), bool(_relevance(pair[1]))))
    named = "that work" if len(cited) == 1 else draft.credits[other].paper
    return [
        opening,
        *(s._replace(citations=s.citations + other.cite("paper")) for s in _why(draft, source, reference, named)),
    ]


def _why(draft: Draft, source: Source, reference: Reference, work: str) -> list[Sentence]:
    """A reference's note is a fragment in the auditor's shorthand, so it is quoted as it stands."""
    note = _relevance(reference)
    return (
        [draft.say("reference note", source, source.cite(reference.path), work=work, note=quoted(note))] if note else []
    )


def _relevance(reference: Reference) -> str:
    note = without_stop(_FOR_THE_SURVEY.sub("", reference.relevance))
    vague = re.search(r"\b(?:here|this one|the same)\b", note) and not _takes_issue(reference)
    return note if 5 <= length(note) <= 35 and is_plain(note) and not vague else ""


def _takes_issue(reference: Reference) -> bool:
    """The one place where a scan itself says that two papers are at odds."""
    return bool(
        re.search(r"contest|disput|challeng|contradict|contrast|re-examin|critici|at odds", reference.relevance, re.I)
    )
