"""A scan reduced to what it is about: its terms, its topics and the works that it builds on."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache

from generator.identity.folding import fold, fold_title
from generator.language.other_languages import is_english, subject_terms
from generator.language.terms import terms_of
from generator.language.word_lists import data_lines
from generator.planning.data_files import COMMON_REFERENCES
from generator.scans.paper import Details, Scan
from generator.topics.lexicon import Topic, lexicon

TITLE_COUNT = 3
# A paper is about a topic that it mentions this often. Once may be in passing.
ABOUT = 2
REFERENCE_COUNT = 0.3
MAX_REFERENCES = 60

# Auditors end a note on a reference by saying why it suits their own survey, in the same words for any paper.
_AUDITORS_ASIDE = re.compile(r"relevan[tc]|(?:the|this|our) survey", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Profile:
    scan: Scan
    title_terms: Counter[str]
    own_terms: Counter[str]
    """Mentions in the title, the scan's own topic and its prose."""
    terms: dict[str, float]
    """The same, and the terms of its references."""
    topics: dict[Topic, float]
    references: dict[str, str]
    """Titles by their folded form, without the works that everyone cites."""


def profile_of(scan: Scan) -> Profile:
    title = terms_of(scan.paper.title)
    told = terms_of(prose := prose_of(scan))
    english = is_english(prose or scan.paper.title)
    if not (english and is_english(scan.paper.title)):
        title = list(filter(subject_terms(scan.paper.title, [] if english else told).__contains__, title))
    own_terms = Counter(title * TITLE_COUNT + terms_of(scan.paper.topic) * ABOUT + told)
    references, notes = {}, []
    for work, reference in zip(scan.paper.cites[:MAX_REFERENCES], scan.references, strict=False):
        if not _is_common(reference.title):
            references[work.folded_title] = reference.title
            notes.append(_AUDITORS_ASIDE.split(reference.relevance, 1)[0])
    cited = terms_of(". ".join(references.values()))
    # The notes are the auditor's wording, so they only add weight to what the paper or its sources say.
    known = own_terms.keys() | cited
    terms: dict[str, float] = dict(own_terms)
    for term in [*cited, *filter(known.__contains__, terms_of(". ".join(notes)))]:
        terms[term] = terms.get(term, 0) + REFERENCE_COUNT
    if not english:
        subject = {*title, *terms_of(scan.paper.topic)}
        own_terms = Counter({term: count for term, count in own_terms.items() if term in subject})
        # The rest stay, under names that no other paper has, so that one word in common is not a whole match.
        rest = {f"{scan.paper.slug} {term}": n for term, n in terms.items() if term not in subject and len(term) > 1}
        terms = {**own_terms, **rest}
    title_terms = Counter(title)
    return Profile(scan, title_terms, own_terms, terms, lexicon().mentions(own_terms, title_terms), references)


def prose_of(scan: Details) -> str:
    """The findings, summary and claims, then the abstract. A sentence that stands in two of them is one mention."""
    paper = scan.paper
    told = paper.findings[:2_500] or paper.abstract[:2_500]
    more = [scan.summary, *(claim.text for claim in scan.claims[:20]), paper.abstract[:2_500]]
    return ". ".join([told, *(text for text in more if text not in told)])


def _is_common(title: str) -> bool:
    return fold_title(title.partition(":")[0]) in _common_references()


@cache
def _common_references() -> frozenset[str]:
    return frozenset(map(fold, data_lines(COMMON_REFERENCES)))
