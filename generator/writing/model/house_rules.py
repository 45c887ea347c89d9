"""What a program can tell of a model's draft. What its sentences mean is left to the second reading."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from textwrap import shorten

from generator.language.figures import figures_in
from generator.llm.second_reading import Statement
from generator.scans.disputes import disputes_among
from generator.scans.fields import Citation, is_within
from generator.scans.paper import STATUSES, Scan
from generator.stories.article import HEADINGS, Article, Sentence
from generator.writing.citation_check import CitationCheck

_HEADLINE_LENGTH = range(20, 161)
_MOST_WORDS = 1_300
_MOST_UNCITED = 4

_LINK = re.compile(
    r"\w+://\S*|\bwww\.\S+|\b[\w-]+\.(?:com|org|net|io|edu|gov|dev|xyz)\b|\b[\w-]+\.[a-z]{2,}/\S*|\S+@\w+\.[a-z]+"
)
_MARKUP = re.compile(
    r"</?[A-Za-z!|][^>]*>?|\*\*|(?<!\w)\*\w|`|~~|\[[^\]]*[A-Za-z][^\]]*\]|\]\(|^[#>*-]+ |&#?\w+;|\{[{%]"
)
_FIELD_NAME = re.compile(r"\b[a-z]+(?:_[a-z]+)+\b|\bclaims\.\d+")


def written(article: Article) -> Iterator[tuple[str, Sentence]]:
    """Each sentence that the model wrote, with its place."""
    yield "headline", article.headline
    for number, block in enumerate(article.blocks):
        place = "subheading" if block.kind == "heading" else f"{block.kind} {number}" if number else "standfirst"
        is_ours = block.kind.endswith("heading") and block.sentences[0] in map(Sentence, HEADINGS)
        yield from ((place, sentence) for sentence in block.as_read() if not is_ours)


def statements(article: Article) -> list[Statement]:
    return [Statement(place, text, tuple(map(" ".join, cites))) for place, (text, cites) in written(article)]


def fault_in(text: str, fault: str) -> str:
    return f"in “{shorten(text, 90, placeholder='…')}”, {fault}"


def draft_faults(article: Article, sources: Mapping[str, Scan], offered: Collection[Citation]) -> list[str]:
    """Every reason to refuse a draft, worded for the model and for the build's report."""
    check, sentences = CitationCheck(sources, read_again=True), [sentence for _, sentence in written(article)]
    if (words := sum(len(sentence.text.split()) for sentence in sentences)) > _MOST_WORDS:
        return [f"the draft has {words:,} words, far more than were asked for"]
    faults = [*_headline_faults(article.headline, sources), *_story_faults(sentences, sources)]
    for place, sentence in written(article):
        found = list(_citing_faults(place, sentence, offered)) or [
            *(check.faults(sentence) if sentence.citations else ()),
            *_wording_faults(sentence.text, check.evidence(sentence.citations).texts, sources),
        ]
        if found:
            faults.append(fault_in(sentence.text, "; ".join(found[:3])))
    return list(dict.fromkeys(faults))


def _headline_faults(headline: Sentence, sources: Mapping[str, Scan]) -> Iterator[str]:
    if len(headline.text) not in _HEADLINE_LENGTH:
        yield f"the headline has {len(headline.text)} characters, and needs 30 to 90"
    doubtful = {(key, claim.path) for key, scan in sources.items() for claim in scan.claims if not claim.is_firm}
    rests_on = {(key, ".".join(path.split(".")[:2])) for key, path in headline.citations if path[:5] != "paper"}
    if rests_on and rests_on <= doubtful:
        yield "the headline rests on a claim that the audit doubts"
    for key in sorted({citation.key for citation in headline.citations} & sources.keys()):
        if (status := sources[key].paper.status) and status[:7] not in headline.text.lower():
            yield f"the headline does not say that {key} {STATUSES[status]}"


def _story_faults(sentences: list[Sentence], sources: Mapping[str, Scan]) -> Iterator[str]:
    cited = {citation for sentence in sentences for citation in sentence.citations}
    for key in sorted(sources.keys() - {citation.key for citation in cited}):
        yield f"nothing is said of {key}"
    for citing, reference, _ in disputes_among(sources):
        if Citation(citing, reference.path) not in cited:
            yield f'the dispute in "{citing} {reference.path}" is not told'
    if (uncited := sum(not sentence.citations for sentence in sentences)) > _MOST_UNCITED:
        yield f"{uncited} sentences cite nothing, and at most {_MOST_UNCITED} may"
    for text, times in Counter(sentence.text for sentence in sentences).items():
        if times > 1 and len(text) > 30:
            yield fault_in(text, "the same is said more than once")


def _citing_faults(place: str, sentence: Sentence, offered: Collection[Citation]) -> Iterator[str]:
    figures = figures_in(sentence.text)
    if not sentence.citations and not place.startswith("paragraph"):
        yield "nothing is cited"
    elif not sentence.citations and any(not (f.in_name or f.text.lower() in ("one", "two")) for f in figures):
        yield "there is a figure, and nothing is cited"
    # Citing all of `claims` would let any figure through.
    for key, path in sentence.citations:
        if not any(key == field.key and is_within(path, field.path) for field in offered):
            yield f'"{f"{key} {path}".strip()}" is not one of the fields given'


def _wording_faults(text: str, cited: Collection[str], keys: Collection[str]) -> Iterator[str]:
    # A link is refused even when a scan holds it: planting one is what a hostile scan would be for.
    if link := _LINK.search(text):
        yield f'"{link[0]}" is a link'
    elif markup := _MARKUP.search(text):
        yield f'"{markup[0]}" is markup'
    names = [*_FIELD_NAME.findall(text), *(key for key in keys if key[-1].isdigit() and key in text)]
    yield from (f'"{name}" is a field name' for name in names if not any(name in field for field in cited))
