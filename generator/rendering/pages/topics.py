"""The list of topics, and the page of each: what the evidence says on it."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from generator.language.findings import finding_of
from generator.rendering.output import Written
from generator.rendering.pages.paging import Pager, paginate
from generator.rendering.pages.strengths import strength_by_year, strongest_first
from generator.rendering.shared.cards import PaperCard, StoryCard
from generator.rendering.shared.checks import study_in_short
from generator.rendering.shared.disputes import Dispute, disputes, in_print
from generator.rendering.shared.listings import Listing
from generator.rendering.shared.renderer import Job, Outputs, Renderer, page
from generator.rendering.shared.site import Site
from generator.rendering.shared.topics import Subject
from generator.rendering.shared.verdicts import Verdict, paper_verdict
from generator.scans.paper import Details, Paper, RedFlag
from generator.stories.routes import TOPICS

_PER_PAGE = 30
_PER_INDEX_PAGE = 200
_LATELY = 6
_DISPUTES = 12


class _Quarrel(NamedTuple):
    by: PaperCard
    of: PaperCard
    reason: str


class _Covered(NamedTuple):
    paper: Paper
    card: PaperCard
    story: StoryCard | None
    disputes: list[PaperCard]
    disputed_by: list[PaperCard]


class _Finding(NamedTuple):
    """A paper as its topic's page sums it up."""

    covered: _Covered
    verdict: Verdict | None
    catch: RedFlag | None
    quote: str
    study: str


def topic_jobs(site: Site) -> Outputs:
    yield from _index_jobs(site)
    involving: dict[str, list[Dispute]] = defaultdict(list)
    for dispute in disputes(site):
        involving[dispute.by.slug].append(dispute)
        involving[dispute.of.slug].append(dispute)
    listings: dict[Subject | None, list[Listing]] = defaultdict(list)
    for listing in in_print(site).values():
        listings[site.topics.subject_of(listing.story) if listing.story else None].append(listing)

    @cache
    def ranked(subject: Subject) -> list[Listing]:
        return sorted(listings[subject], key=lambda listing: strongest_first(listing.paper))

    def job(subject: Subject, pager: Pager, shown: slice) -> Job:
        papers, stories, opens = ranked(subject), site.topics.stories[subject], pager.number == 1
        pairs = {(it.by.slug, it.of.slug): it for paper in listings[subject] if opens for it in involving[paper.slug]}
        return _TopicJob(
            subject,
            pager,
            papers=[_covered(site, listing, involving[listing.slug]) for listing in papers[shown]],
            stories=site.cards_of(stories[shown]),
            totals=(len(papers), len(stories)),
            charted=[listing.paper for listing in papers if opens],
            disputes=[_Quarrel(site.papers[by], site.papers[of], each.reason) for (by, of), each in pairs.items()],
        )

    for subject, stories in site.topics.stories.items():
        for pager, places in paginate(subject.path, range(max(len(listings[subject]), len(stories))), _PER_PAGE):
            yield pager.path, partial(job, subject, pager, slice(places[0], places[-1] + 1) if places else slice(0))


def _index_jobs(site: Site) -> Outputs:
    if any(f"{own.slug}/" == TOPICS.path for own in site.pages):
        return
    topics = site.topics
    cards = sorted(topics.cards, key=lambda card: card.path.rstrip("/"))
    lately = topics.latest(_LATELY)
    subjects = {subject.path: subject for subject in topics.stories}
    for pager, shown in paginate(TOPICS.path, cards, _PER_INDEX_PAGE):
        # A short list is all shown at length. A long one opens with the latest, and goes on by name.
        told = shown if len(cards) <= 4 * _LATELY else lately if pager.number == 1 else []
        variables = {"topics": [(card, subjects[card.path]) for card in told], "names": [] if told is shown else shown}
        yield page(pager.path, "topics.html", total=len(cards), pager=pager, **variables)


def _covered(site: Site, listing: Listing, involved: list[Dispute]) -> _Covered:
    return _Covered(
        listing.paper,
        site.papers[listing.slug],
        site.story_about(listing),
        disputes=[site.papers[of.slug] for by, of, _ in involved if by is listing],
        disputed_by=[site.papers[by.slug] for by, of, _ in involved if of is listing],
    )


class _TopicJob(NamedTuple):
    subject: Subject
    pager: Pager
    papers: list[_Covered]
    stories: list[StoryCard]
    totals: tuple[int, int]
    charted: Sequence[Paper]
    disputes: list[_Quarrel]

    def __call__(self, renderer: Renderer) -> list[Written]:
        return renderer.page(
            self.pager.path,
            "topic.html",
            subject=self.subject,
            pager=self.pager,
            findings=[_finding(covered) for covered in self.papers],
            stories=self.stories,
            total_papers=self.totals[0],
            total_stories=self.totals[1],
            chart=strength_by_year(self.charted),
            disputes=self.disputes[:_DISPUTES],
            total_disputes=len(self.disputes),
        )


def _finding(covered: _Covered) -> _Finding:
    scan = Details(covered.paper)
    paper, verdict = covered.paper, paper_verdict(scan)
    told = (
        [each.verdict for each in covered.story.told if each.paper.path == covered.card.path] if covered.story else []
    )
    # The story's choice of catch, when it is on the same claim.
    verdict = next((each for each in told if each and verdict and each.claim == verdict.claim), verdict)
    catch = verdict.catch if verdict else next(iter(scan.red_flags), None)
    quote = "" if paper.audited or paper.findings else finding_of(paper.title, paper.abstract)
    return _Finding(covered, verdict, catch, quote, study_in_short(scan))
