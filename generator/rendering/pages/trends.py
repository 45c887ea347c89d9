"""How often the library's papers meet each check."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import partial
from math import inf
from typing import NamedTuple

from generator.rendering.shared.renderer import Outputs, PageJob
from generator.rendering.shared.site import Site
from generator.rendering.shared.wording import clip
from generator.scans.designs import BENCHMARK, TRIAL
from generator.scans.paper import Paper
from generator.scans.questions import group_label, known_questions, question_label

_YEARS = 5
# A scan may ask anything, so a large library has a long tail of questions.
_OTHER_CHECKS = 40


class Rate(NamedTuple):
    question: str
    met: int
    applicable: int

    @property
    def percent(self) -> int:
        """Never 0 unless none met the check, nor 100 unless all did."""
        if self.met in (0, self.applicable):
            return 100 if self.met else 0
        return min(99, max(1, (200 * self.met + self.applicable) // (2 * self.applicable)))


class _Tally:
    def __init__(self, papers: Iterable[Paper]) -> None:
        self.met, self.applicable = Counter[str](), Counter[str]()
        for paper in papers:
            self.met.update(paper.met)
            self.applicable.update(paper.unmet)
        self.applicable.update(self.met)

    def rate(self, question: str) -> Rate:
        return Rate(clip(question_label(question), 80), self.met[question], self.applicable[question])


def trends_jobs(site: Site) -> Outputs:
    yield "trends/", partial(_job, site)


def _job(site: Site) -> PageJob:
    audited = [paper for _, paper, _ in site.listings if paper.score and not (paper.made and paper.made.by == "rules")]
    tallies = {label: _Tally(papers) for label, papers in _by_year(audited).items()}
    overall = _Tally(())
    for tally in tallies.values():
        overall.met.update(tally.met)
        overall.applicable.update(tally.applicable)

    of_people = overall.applicable["irb_or_ethics_approval"] > len(audited) / 2
    key_checks = [question for question in (TRIAL if of_people else BENCHMARK).checks if overall.applicable[question]]
    key_checks.sort(key=lambda question: -overall.rate(question).percent)
    years = list(tallies)
    variables = {
        "audited": len(audited),
        "key_checks": [overall.rate(question) for question in key_checks],
        "years": years,
        "by_year": [[tallies[year].rate(question) for year in years] for question in key_checks],
        "groups": _by_group(overall),
    }
    return PageJob("trends/", "trends.html", variables)


def _by_year(papers: list[Paper]) -> dict[int | str, list[Paper]]:
    """Oldest first, and every paper is in one row, so the rows add up to the whole."""
    dated = sorted(((paper.known_year or 0, paper) for paper in papers), key=lambda pair: pair[0] or inf)
    years = sorted({year for year, _ in dated if year})
    recent = years[-_YEARS:] if len(years) > _YEARS + 1 else years
    rows: dict[int | str, list[Paper]] = defaultdict(list)
    for year, paper in dated:
        rows[year if year in recent else "Earlier" if year else "Undated"].append(paper)
    return rows


def _by_group(tally: _Tally) -> dict[str, list[Rate]]:
    groups: dict[str, list[Rate]] = {}
    for key, question in known_questions().items():
        if tally.applicable[key]:
            groups.setdefault(group_label(question.group), []).append(tally.rate(key))
    others = sorted(tally.applicable.keys() - known_questions().keys(), key=lambda key: (-tally.applicable[key], key))
    return groups | ({"Other checks": [tally.rate(key) for key in others[:_OTHER_CHECKS]]} if others else {})
