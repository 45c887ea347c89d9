"""What a model's draft must pass: the citation check, and the rules that an editor is trusted to keep unchecked."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from itertools import takewhile
from textwrap import shorten

from generator.identity.folding import fold
from generator.language.figures import figures_in
from generator.language.quotations import SourceText
from generator.language.stems import stems
from generator.scans.fields import Citation
from generator.scans.paper import Scan
from generator.stories.article import HEADINGS, Article, Sentence
from generator.writing.audit import is_firm, label_and_detail
from generator.writing.citation_check import CitationCheck, quotations_in
from generator.writing.cross_citations import links_among
from generator.writing.material import Material

_HEADLINE_LENGTH = range(20, 161)
_LONGEST_SENTENCE = 700
_MOST_WORDS = 1_300

_LINK = re.compile(
    r"\w+://\S*|\bwww\.\S+|\b[\w-]+\.(?:com|org|net|io|edu|gov|dev|xyz)\b|\b[\w-]+\.[a-z]{2,}/\S*|\S+@\w+\.[a-z]+"
)
_MARKUP = re.compile(
    r"</?[A-Za-z!|][^>]*>?|\*\*|(?<!\w)\*\w|`|~~|\[[^\]]*[A-Za-z][^\]]*\]|\]\(|^[#>*-]+ |&#?\w+;|\{[{%]"
)
_FIELD_NAME = re.compile(r"\b[a-z]+(?:_[a-z]+)+\b|\bclaims\.\d+")
_A_PAPER = r"(?:papers?|stud(?:y|ies)|research|work|preprints?|reports?|findings|audits?)"
# Words that a draft may use only when a cited field has them, and why.
_NEEDS_A_SOURCE = {
    r"peer[- ‑]?review\w*|(?:un)?refereed": "the scans do not say whether a paper was refereed",
    rf"(?:new|recent|latest|fresh)(?: [\w-]+)? {_A_PAPER}\b|this (?:week|month|year)\b"
    r"|yesterday\b|today\b(?!['’])|just (?:published|released|posted)\b": "the scans do not say when a paper appeared",
    # "Whether it holds on new tasks" calls nothing new.
    r"(?<!\bon )(?<!\bto )(?<!\bwith )new\b|newly\b|novel\b|recently\b|breakthroughs?|unprecedented": (
        "nothing is called new without a source"
    ),
    r"(?:experts|critics|sceptics|skeptics|observers|analysts|commentators)\b": "only authors and audits may speak",
    r"(?-i:he|[Ss]he|[Hh]is|[Hh]er)\b": "authors go by their surnames",
}
_SPEECH = re.compile(r"\b(?:said|says?|told|wrote|writes?|puts? it|in the words of)\b")
_BOUND = re.compile(r"\b(?:up to|at least|at most|(?:more|less|fewer) than) $", re.I)
_HEDGE = re.compile(
    r"\b(?:up to|least|most|than|over|under|above|below|as \w+ as|or (?:more|less|fewer)|exceed\w*|reach\w*|peak\w*"
    r"|top\w*|best|worst|maximum|minimum|within|beyond)\b|[<>≤≥]",
    re.I,
)
_ELSEWHERE = re.compile(r"\b(?:an)?other (?:\w+ )?(?:papers?|stud(?:y|ies)|teams?)\b", re.I)
_DOUBT = re.compile(r"\bweak|support|\b(?:un)?rated\b|\brating\b", re.I)
_VAGUE = re.compile(r"\b(?:the|this) (?:paper|proposed|authors)\b|\b(?:our|we)\b|…|\.\.\.", re.I)


def draft_faults(article: Article, sources: Mapping[str, Scan], offered: Mapping[Citation, str]) -> list[str]:
    """Every reason to refuse a draft, worded for the model and for the build's report."""
    check = CitationCheck(sources, draft=True)
    written = [sentence for sentence in article.sentences() if sentence.citations or sentence.text not in HEADINGS]
    if (words := sum(len(sentence.text.split()) for sentence in written)) > _MOST_WORDS:
        return [f"the draft has {words:,} words, far more than were asked for"]

    faults = list(_story_faults(article, written, sources))
    # A flag that is printed as it stands is not the model's to mend.
    flags = [(Citation(key, flag.path), flag) for key, scan in sources.items() for flag in scan.red_flags]
    as_they_stand = {((citation,), label_and_detail(flag)[1]) for citation, flag in flags}
    given = [b.as_read()[0] for b in article.blocks if b.kind == "catch" and b.sentences[0][::-1] in as_they_stand]
    written = [sentence for sentence in written if sentence not in given]
    for sentence in written:
        found = list(_citing_faults(sentence, offered)) or [
            *check.faults(sentence),
            *_unrated(sentence, sources),
            *_wording_faults(sentence.text, check.evidence(sentence.citations), sources),
        ]
        if found:
            faults.append(f"in {_quoted(sentence.text)}, {'; '.join(found[:3])}")
    return list(dict.fromkeys(faults or _unrelated(written, check, offered)))


def _unrelated(written: list[Sentence], check: CitationCheck, offered: Mapping[Citation, str]) -> Iterator[str]:
    """Plain English may share no word with its field now and then, but not often, and not with its whole paper."""
    wordy = [(sentence, own) for sentence in written if len(own := stems(sentence.text)) >= 5]
    adrift = [(sentence, own) for sentence, own in wordy if not own & check.evidence(sentence.citations).stems]
    for sentence, own in adrift:
        keys = {citation.key for citation in sentence.citations}
        known = stems(" ".join(text for field, text in offered.items() if field.key in keys))
        if len(adrift) > max(1, len(wordy) / 4) or not own & known:
            yield f"in {_quoted(sentence.text)}, nothing that it says is in the cited fields"


def _quoted(text: str) -> str:
    return f"“{shorten(text, 90, placeholder='…')}”"


def _story_faults(article: Article, written: list[Sentence], sources: Mapping[str, Scan]) -> Iterator[str]:
    headline = article.headline
    if not any(fold(headline.text) == scan.paper.folded_title for scan in sources.values()):
        if len(headline.text) not in _HEADLINE_LENGTH:
            yield f"the headline has {len(headline.text)} characters, and needs 30 to 110"
        if vague := _VAGUE.search(headline.text):
            yield f'the headline does not stand alone, because of "{vague[0]}"'
    if _rests_on_doubt(headline, sources):
        yield "the headline rests on a claim that the audit doubts"
    for key in sorted({citation.key for citation in headline.citations} & sources.keys()):
        if (status := sources[key].paper.status) and status[:7] not in headline.text.lower():
            yield f"the headline does not say that {key} was {status}"

    if len(sources) > 1:
        yield from _strays(article, sources)
        if not any(len({citation.key for citation in sentence.citations}) > 1 for sentence in written):
            yield "no sentence compares the papers and cites more than one"
        opening = takewhile(lambda block: block.kind == "paragraph", article.blocks)
        high = {citation for block in opening for sentence in block.sentences for citation in sentence.citations}
        links = links_among([Material(*entry) for entry in sources.items()])
        disputes = [link.citing.cite(link.reference.path) for link in links if link.disputes]
        if disputes and high.isdisjoint(disputes):
            yield f'the dispute in "{" ".join(disputes[0])}" is not told in the standfirst or the lead'
    prose = Counter(s.text for block in article.blocks if block.kind != "heading" for s in block.sentences)
    for text, times in prose.items():
        if times > 1 and len(text) > 30:
            yield f"{_quoted(text)} is said more than once"


def _rests_on_doubt(sentence: Sentence, sources: Mapping[str, Scan]) -> bool:
    doubtful = {(key, claim.path) for key, scan in sources.items() for claim in scan.claims if not is_firm(claim)}
    rests_on = {
        (key, ".".join(path.split(".")[:2])) for key, path in sentence.citations if path.split(".")[0] != "paper"
    }
    return bool(rests_on) and rests_on <= doubtful


def _unrated(sentence: Sentence, sources: Mapping[str, Scan]) -> Iterator[str]:
    if _rests_on_doubt(sentence, sources) and not _DOUBT.search(sentence.text):
        yield "a claim that is not rated strong or moderate is told without its rating"


def _strays(article: Article, sources: Mapping[str, Scan]) -> Iterator[str]:
    """A reader takes what stands under a subheading to be about that paper, unless it says otherwise."""
    subject: set[str] = set()
    for block in article.blocks:
        if block.kind == "heading":
            subject = {citation.key for citation in block.sentences[0].citations}
        for sentence in block.sentences if subject else ():
            keys = {citation.key for citation in sentence.citations} & sources.keys()
            leads = [author.surname for key in keys for author in sources[key].paper.authors[:1]]
            says_so = any(lead in sentence.text for lead in leads) or _ELSEWHERE.search(sentence.text)
            if keys and not keys & subject and not says_so:
                yield f"{_quoted(sentence.text)} cites {min(keys)}, but is in the passage on {min(subject)}"


def _citing_faults(sentence: Sentence, offered: Collection[Citation]) -> Iterator[str]:
    if len(sentence.text) > _LONGEST_SENTENCE:
        yield "the sentence is too long"
    if not sentence.citations:
        yield "nothing is cited"
    # Citing all of `claims` would let any figure through.
    for key, path in sentence.citations:
        if not any(key == field.key and f"{path}.".startswith(f"{field.path}.") for field in offered):
            yield f'"{f"{key} {path}".strip()}" is not one of the fields given'


def _wording_faults(text: str, cited: SourceText, sources: Mapping[str, Scan]) -> Iterator[str]:
    # A link is refused even when a scan holds it: planting one is what a hostile scan would be for.
    if link := _LINK.search(text):
        yield f'"{link[0]}" is a link'
    elif markup := _MARKUP.search(text):
        yield f'"{markup[0]}" is markup'
    names = [*_FIELD_NAME.findall(text), *(key for key in sources if key[-1].isdigit() and key in text)]
    yield from (f'"{name}" is a field name' for name in names if not any(name in t for t in cited.texts))

    for pattern, reason in _NEEDS_A_SOURCE.items():
        for match in re.finditer(rf"\b(?:{pattern})", text, re.I):
            if not cited.has_phrase(match[0]):
                yield f'"{match[0]}" is in no cited field, and {reason}'
                break

    quotable = SourceText(
        text
        for scan in sources.values()
        for text in (
            scan.paper.title,
            scan.paper.abstract,
            *(r.title for r in scan.references),
            *(c.quote for c in scan.claims),
        )
    )
    quoted = [words for words in quotations_in(text) if len(words.split()) > 2 and not quotable.has_phrase(words)]
    if quoted and _SPEECH.search(text) and "audit" not in text.lower():
        yield "the audit's wording is quoted as if an author had said it"

    yield from _dropped_bounds(text, cited)


def _dropped_bounds(text: str, cited: SourceText) -> Iterator[str]:
    """A limit such as "up to 40%" must not become a plain "40%"."""
    if _HEDGE.search(text):
        return
    for figure in figures_in(text):
        bounds = [
            _BOUND.search(source[: other.end - len(other.text)])
            for source in cited.texts
            for other in figures_in(source)
            if figure.is_backed_by(other) and not figure.in_words
        ]
        if bounds and all(bounds) and bounds[0]:
            yield f'"{figure.text}" has lost its "{bounds[0][0].strip()}"'
