"""What to watch: weak claims and unmet checks, each as the test that would settle it."""

from itertools import chain

from generator.scans.questions import known_questions
from generator.stories.article import Block, Sentence
from generator.writing.builtin.draft import Draft
from generator.writing.builtin.source import SHAKY, Source
from generator.writing.builtin.unsaid import RESERVED, news_in_reason, tell_reason, usable_claims
from generator.writing.builtin.verdict import untold_gaps

_MOST_TO_WATCH = 3


def what_to_watch(draft: Draft) -> list[Block]:
    """One open question a paper, and no two alike."""
    points: list[list[Sentence]] = []
    asked = {citation.path.rsplit(".", 1)[-1] for citation in draft.cited}
    weak = next(usable_claims(draft, SHAKY), None)
    for source in draft.sources:
        if len(points) == _MOST_TO_WATCH:
            break
        if weak and weak[0] is source:
            _, claim, clause = weak
            points.append(
                [draft.say("better evidence", source, source.cite(claim.path), claim=clause, rating=claim.rating)]
            )
        elif point := _open_check(draft, source, asked):
            points.append(point)
    return [Block("bullet", tuple(point)) for point in points]


def _open_check(draft: Draft, source: Source, asked: set[str]) -> list[Sentence]:
    """For choice, a weighty gap whose reason can be told. Without that, one that the audit has not played down."""
    questions, credit = known_questions(), draft.credits[source]
    unasked = [c for c in untold_gaps(draft, source) if c.question not in asked and questions[c.question].watch]
    weighty = [check for check in unasked if questions[check.question].weight >= 2]
    choices = chain(
        (check for check in weighty if news_in_reason(draft, check)),
        (check for check in weighty if not RESERVED.search(check.reason)),
        (check for check in unasked if news_in_reason(draft, check)),
    )
    check = next(choices, None)
    if not check:
        return []
    asked.add(check.question)
    reason = tell_reason(draft, source, check, "so far")
    watch = questions[check.question].watch.format(whose=credit.whose, paper=credit.paper)
    return [draft.tell(watch, source.cite(check.path)), *reason]
