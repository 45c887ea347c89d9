"""What some papers have in common, in a form that an editor can read."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import log
from statistics import fmean

from generator.base.text import count_of
from generator.language.terms import BREAK, faint_words, spellings_in, tokens_of, words_of
from generator.meaning.measure import Measure, Subject, subject_of
from generator.scans.paper import Details, Paper

MAX_TERMS = 5
_TITLE_WIDTH = 70
# A lighter term is one that papers on any subject use.
TELLING = 1.7
# The cosine at which the embedding alone is a reason.
ALIKE = 0.5


def common_ground(papers: Sequence[Paper], measure: Measure, with_first: bool = False) -> Iterator[str]:
    """A clause for each term of the measure. `with_first` keeps to what the first paper shares with the rest."""
    subjects, new = list(map(subject_of, papers)), 1 if with_first else len(papers)
    meaning = measure.meaning(subjects, subjects)
    if fmean(meaning[one, other] for one in range(new) for other in range(one + 1, len(papers))) >= ALIKE:
        yield "close in meaning"
    if terms := _shared_terms(subjects, new):
        yield f"shared terms: {', '.join(terms)}"
    if titles := _shared_references(papers, measure.shared_works(subjects, new), new):
        named = titles[0][:_TITLE_WIDTH] + "…" * (len(titles[0]) > _TITLE_WIDTH)
        named += f"; and {len(titles) - 1:,} more" if titles[1:] else ""
        yield count_of(len(titles), "shared reference") if with_first else f"shared references: {named}"


def _shared_terms(subjects: Sequence[Subject], new: int) -> list[str]:
    """The most telling words and pairs of words that most of the papers use. No word is listed twice."""
    from generator.meaning.words import term_counts, weight_of

    spellings = {term: spelling for subject in subjects[:new] for term, spelling in _spellings(subject).items()}
    counts = [term_counts(subject.title, subject.text) for subject in subjects]
    strengths = Counter[str]()
    for term in sorted(spellings):
        uses = [1 + log(counted[term]) for counted in counts if term in counted]
        if len(uses) >= max(2, len(subjects) / 2) and max(uses) > 1 and sum(map(weight_of, term.split())) > TELLING:
            strengths[term] = round(100 * min(uses) * sum(uses) * sum(map(weight_of, term.split())) ** 2)
    terms, listed = [], set[str]()
    for term, _ in strengths.most_common():
        if listed.isdisjoint(term.split()):
            listed.update(term.split())
            terms.append(spellings[term])
    return terms[:MAX_TERMS]


def _spellings(subject: Subject) -> dict[str, str]:
    """How the paper writes each of its terms in mid-sentence."""
    prose = tokens_of(subject.text)
    usual = spellings_in(prose)
    tokens = [usual.get(t.lower(), t.lower() if t.istitle() else t) for t in [*tokens_of(subject.title), BREAK, *prose]]
    spellings = {}
    for start in range(len(tokens)):
        words: list[str] = []
        for end, token in enumerate(tokens[start : start + 2], start + 1):
            more = words_of(token)
            if BREAK in more or faint_words().issuperset(more) or not token[0].isalpha():
                break
            words += more
            spellings[" ".join(words)] = " ".join(tokens[start:end])
    return spellings


def _shared_references(papers: Sequence[Paper], works: dict[str, dict[int, float]], new: int) -> list[str]:
    """The titles that counted: one of the first `new` papers cites each, and it bears on two. The most cited first."""
    titles = {
        work: reference.title
        for paper in reversed(papers)
        for work, reference in zip(paper.cites, Details(paper).references, strict=True)
    }
    own = {paper.folded_title for paper in papers}
    shared = [work for work, bearing in works.items() if len(bearing) > 1 and min(bearing) < new and work not in own]
    return [titles[work] for work in sorted(shared, key=lambda work: -len(works[work]))]
