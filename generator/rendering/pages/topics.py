"""The list of topics, and the page of each: what the evidence says on it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.language.findings import finding_of
from generator.rendering.pages.paging import Pager, paginate
from generator.rendering.pages.strengths import strength_by_year, strongest_first
from generator.rendering.shared.cards import PaperCard, StoryCard
from generator.rendering.shared.checks import study_in_short
from generator.rendering.shared.disputes import Dispute, disputes, in_print
from generator.rendering.shared.listings import Listing
from generator.rendering.shared.renderer import Job, PageJob, Renderer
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


def topic_jobs(site: Site) -> Iterator[Job]:
    yield from _index_jobs(site)
    involving: dict[str, list[Dispute]] = defaultdict(list)
    for dispute in disputes(site):
        involving[dispute.by.slug].append(dispute)
        involving[dispute.of.slug].append(dispute)
    listings: dict[Subject | None, list[Listing]] = defaultdict(list)
    for listing in in_print(site).values():
        listings[site.topics.subject_of(listing.story) if listing.story else None].append(listing)

    for subject, stories in site.topics.stories.items():
        papers = sorted(listings[subject], key=lambda listing: strongest_first(listing.paper))
        pairs = {(each.by.slug, each.of.slug): each for paper in listings[subject] for each in involving[paper.slug]}
        quarrels = [_Quarrel(site.papers[by], site.papers[of], each.reason) for (by, of), each in pairs.items()]
        everything = [listing.paper for listing in papers]
        for pager, places in paginate(subject.path, range(max(len(papers), len(stories))), _PER_PAGE):
            shown = slice(places[0], places[-1] + 1) if places else slice(0)
            yield _TopicJob(
                subject,
                pager,
                papers=[_covered(site, listing, involving[listing.slug]) for listing in papers[shown]],
                stories=site.cards_of(stories[shown]),
                totals=(len(papers), len(stories)),
                charted=everything if pager.number == 1 else [],
                disputes=quarrels if pager.number == 1 else [],
            )


def _index_jobs(site: Site) -> Iterator[Job]:
    if any(f"{page.slug}/" == TOPICS.path for page in site.pages):
        return
    topics = site.topics
    cards = sorted(topics.cards, key=lambda card: card.path.rstrip("/"))
    lately = topics.latest(_LATELY)
    subjects = {subject.path: subject for subject in topics.stories}
    for pager, shown in paginate(TOPICS.path, cards, _PER_INDEX_PAGE):
        # A short list is all shown at length. A long one opens with the latest, and goes on by name.
        told = shown if len(cards) <= 4 * _LATELY else lately if pager.number == 1 else []
        variables = {"topics": [(card, subjects[card.path]) for card in told], "names": [] if told is shown else shown}
        yield PageJob(pager.path, "topics.html", variables | {"total": len(cards), "pager": pager})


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

    @property
    def path(self) -> str:
        return self.pager.path

    def __call__(self, renderer: Renderer) -> list[str]:
        return renderer.page(
            self.path,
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
