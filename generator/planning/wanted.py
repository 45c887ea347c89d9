"""Which of the week's papers to fetch, judged by title and abstract alone."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from heapq import nlargest
from itertools import chain
from math import hypot, log
from typing import NamedTuple

from generator.base.settings import Settings
from generator.base.text import count_of
from generator.language.terms import terms_of
from generator.planning.interests import Interests
from generator.planning.profile import TITLE_COUNT
from generator.planning.weights import term_weights
from generator.scans.matching import NamedPapers
from generator.scans.paper import Paper
from generator.stories.story import Story

# Two papers are on one subject when the cosine of their heaviest terms reaches this.
CLOSE = 0.15
# Each paper fetched makes its topic closer still, so without a limit one topic would take over the newspaper.
_MOST_A_TOPIC = 2
_TERMS = 30
_RECENT_STORIES = 300

Vector = dict[str, float]


class Wanted(NamedTuple):
    paper: Paper
    reason: str


def rank_wanted(candidates: Sequence[Paper], stories: Sequence[Story], settings: Settings) -> list[Wanted]:
    """Best first: by `first`, by `interests`, by closeness to a story, then by how many others share the subject."""
    recent = [story for story in stories if not story.withdrawn][-_RECENT_STORIES:]
    covered = [(story, paper) for story in recent for paper in story.sources.values()]
    vectors = _vectors([*candidates, *(paper for _, paper in covered)])
    archive, vectors = _Index(vectors[len(candidates) :]), vectors[: len(candidates)]
    peers = _Index(vectors)
    interests, first = Interests(settings.interests), NamedPapers(settings.first)
    nearest = [max(((score, at) for at, score in archive.close_to(v).items()), default=(0.0, 0)) for v in vectors]
    ranked, followed = [], Counter[str]()
    for position in sorted(range(len(candidates)), key=nearest.__getitem__, reverse=True):
        paper, (closeness, at) = candidates[position], nearest[position]
        jumps, match = bool(first.names(paper)), interests.match(paper.title, paper.abstract)
        reasons = [*(["it is named in first"] if jumps else []), *([match.reason] if match else [])]
        if closeness:
            story = covered[at][0]
            followed[story.topic or story.id] += 1
            if followed[story.topic or story.id] <= _MOST_A_TOPIC:
                reasons.append(f'it is close to the story "{story.headline}"')
            else:
                closeness = 0
        company = [score for other, score in peers.close_to(vectors[position]).items() if other != position]
        others = count_of(len(company), "other paper")
        usual = f"it shares its subject with {others} of the week" if company else "it is among the newest"
        merit = (jumps, match.score if match else 0, closeness, sum(company), paper.ids)
        ranked.append((merit, Wanted(paper, "; ".join(reasons) or usual)))
    return [wanted for _, wanted in sorted(ranked, key=lambda pair: pair[0], reverse=True)]


def _vectors(papers: Sequence[Paper]) -> list[Vector]:
    counts = [Counter(terms_of(p.title) * TITLE_COUNT + terms_of(p.abstract or p.findings)) for p in papers]
    weights = term_weights(Counter(chain.from_iterable(counts)), len(papers))
    vectors = []
    for count in counts:
        heaviest = nlargest(_TERMS, ((weights[term] * (1 + log(n)), term) for term, n in count.items()))
        length = hypot(*(weight for weight, _ in heaviest)) or 1
        vectors.append({term: weight / length for weight, term in heaviest})
    return vectors


class _Index:
    def __init__(self, vectors: Sequence[Vector]) -> None:
        self._users: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for position, vector in enumerate(vectors):
            for term, weight in vector.items():
                self._users[term].append((position, weight))

    def close_to(self, vector: Vector) -> dict[int, float]:
        cosines: dict[int, float] = defaultdict(float)
        for term, weight in vector.items():
            for position, its_weight in self._users.get(term, ()):
                cosines[position] += weight * its_weight
        return {position: cosine for position, cosine in cosines.items() if cosine >= CLOSE}
