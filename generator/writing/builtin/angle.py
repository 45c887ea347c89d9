"""Which paper leads, and the words that stand over the story and over each paper."""

import re

from generator.base.text import capitalised
from generator.language.sentences import without_stop
from generator.language.stems import share
from generator.scans.designs import REVIEW, TRIAL, design_of
from generator.stories.article import Assignment, Sentence
from generator.writing.builtin.draft import Draft, on_one_matter
from generator.writing.cues import has_cue, obscurity, suits_a_stranger
from generator.writing.material import Material, runs_of
from generator.writing.red_flags import is_about_main
from generator.writing.wording import followed_by, mid_sentence, quoted

_HEADING_LENGTH = range(21, 161)
# A claim as obscure as this gives way to a plainer title.
_JARGON = 4
_COUNTS = {2: "Two", 3: "Three", 4: "Four", 5: "Five"}


def telling_order(assignment: Assignment) -> list[Material]:
    """A sound paper before one in doubt, one that disputes before its target, and then the best for a headline."""
    sources = [Material(*entry) for entry in assignment.sources.items()]

    def standing(source: Material) -> tuple[float, ...]:
        scan, words = source.scan, _upshot(source) or _heading_claim(source)
        side = sum((by == source.key) - (of == source.key) for by, of in assignment.disputes)
        # A headline stands over every paper, so the best is in the words of the others too.
        reach = sum(share(words, other.prose) for other in sources if other is not source)
        weight = 2 * (design_of(scan) in (REVIEW, TRIAL)) + reach - any(map(is_about_main, scan.red_flags[:1])) / 2
        answers = any(_denies(source, other) for other in sources)
        return not scan.paper.status, side, scan.paper.audited, bool(words), answers, source.is_strong, weight

    lead, *others = sorted(sources, key=standing, reverse=True)
    return [lead, *sorted(others, key=lambda source: source.scan.paper.year or 0)]


def _can_head(source: Material, text: str) -> bool:
    is_plain = suits_a_stranger(text) and obscurity(text) < max(_JARGON, obscurity(source.scan.paper.title) + 2)
    return bool(source.is_credible and len(text) in _HEADING_LENGTH and is_plain and followed_by(text, ""))


def _heading_claim(source: Material) -> str:
    """Only the main claim. A side claim takes its scope from that one, and alone would seem to hold everywhere."""
    return source.main.text if source.main and _can_head(source, source.main.text) else ""


def _upshot(source: Material) -> str:
    """What a strong result may mean, in the scan's plain words. It has no rating, so it must carry its own doubt."""
    (text, *leaning), *rest = runs_of(source.scan.why_it_matters) or [[""]]
    is_whole = not leaning and not any(has_cue(" ".join(run), "limiting") for run in rest)
    is_hedged = re.search(r"\b(?:may|might|could)\b", text)
    return text if source.is_strong and is_whole and is_hedged and _can_head(source, text) else ""


def headline(draft: Draft) -> Sentence:
    """A dispute, an upshot, or a claim, which the page rates. A lone paper's claim goes before its upshot."""
    lead, rivals = draft.lead, draft.rivals(draft.lead)
    papers, title = [lead, rivals[0]] if rivals else draft.sources, lead.cite("paper.title")
    topic = "" if any(source.scan.paper.status for source in papers) else draft.topic_of(papers)
    kind = draft.plural(papers)
    group = f"{_COUNTS.get(len(papers), 'Several')} {kind} {'on' if kind == 'papers' else 'of'} {topic}"
    if rivals and topic:
        return draft.say(f"{group} disagree", title, rivals[0].cite("paper.title"))
    claim, upshot = ("", "") if _is_contested(draft, lead) else (_heading_claim(lead), without_stop(_upshot(lead)))
    if upshot and (papers[1:] or not claim):
        named = f"{capitalised(topic)}: {mid_sentence(upshot, lead.prose) or upshot}"
        is_named = topic and not share(topic, upshot) and len(named) in _HEADING_LENGTH
        return draft.say(named if is_named else upshot, lead.cite("why_it_matters"), title)
    if topic and papers[1:] and not (claim and is_settled(lead)) and all(s.scan.red_flags for s in papers):
        return draft.say(f"{group}, and the catch in each", title, lead.cite("red_flags"))
    return draft.say(without_stop(claim), lead.cite(lead.claims[0].path)) if claim else _title(draft, lead)


def subheading(draft: Draft, source: Material) -> Sentence:
    if source.main and is_settled(source) and not _is_contested(draft, source):
        return draft.say(without_stop(source.main.text), source.cite(source.main.path))
    return _title(draft, source)


def is_settled(source: Material) -> bool:
    """Whether its main claim can stand as the newspaper's own word: it is strong, or no red flag is about it."""
    return bool(_heading_claim(source) and (source.is_strong or not any(map(is_about_main, source.scan.red_flags))))


def _title(draft: Draft, source: Material) -> Sentence:
    """Bare, the title of a paper that is contested or less than strong would be the newspaper's own word."""
    paper, title = source.scan.paper, without_stop(source.scan.paper.title)
    if _is_contested(draft, source) or (source.main and not source.is_strong):
        title = quoted(title)
    notice = "Expression of concern" if paper.status == "concern" else paper.status.capitalize()
    is_marked = paper.title.lower().startswith(notice.lower())
    return draft.say(title if is_marked else f"{notice}: {title}", source.cite("paper.title"))


def _is_contested(draft: Draft, source: Material) -> bool:
    return bool(draft.rivals(source)) or any(_denies(other, source) for other in draft.papers)


def _denies(one: Material, other: Material) -> bool:
    """Whether it says no where the other says yes. That is no dispute, but it leaves no settled fact either."""
    no, yes = one.main, other.main
    return bool(no and yes and has_cue(no.text, "denying") > has_cue(yes.text, "denying") and on_one_matter(yes, no))
