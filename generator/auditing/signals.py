"""Statements that rules can find in a paper. A false one would be printed as fact, so in doubt there is none."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from generator.language.sentences import is_ended, split_sentences
from generator.scans.paper import SIGNALS
from generator.sources.text import PaperText

_MOST_WORDS = 60


def _any(*choices: str) -> re.Pattern[str]:
    return re.compile("|".join(choices), re.I)


_NUMBER = r"(?:(?:\d{1,2}|[A-Z]|[IVX]{1,4})(?:\.\d{1,2}){0,2}\.? )?"
_HEADINGS = {
    "limitations": r"(?!(?:related|prior|previous|existing|background)\b)"
    r"(?:(?:\w+,? ){1,3}(?:and|&) |study |potential )?(?:limitations?|threats to (?:the )?validity)"
    r"(?: of (?:this|the|our) (?:study|work|review)|(?:,| and| &)(?: \w+,?){1,4})?",
    "funding": r"(?:sources? of )?(?:funding|financial support)(?: (?:statement|information|sources?))?",
    "conflicts": r"(?:declarations? of )?(?:conflicts? of interests?"
    r"|(?:competing|conflicting) (?:financial )?interests?)(?: (?:statement|disclosures?))?"
    r"|declarations? of interests?",
    "preregistration": r"(?:\w+ ){0,2}registrations?(?: number| details)?(?=[:.]?$)",
    "availability": r"(?:(?:data|code|software)(?: and \w+)? availability|availability of (?:data|code)(?: and \w+)?)"
    r"(?: statement)?",
}
# A heading has a line to itself, or runs into its paragraph after a colon or a full stop.
_HEADED = {kind: re.compile(rf"{_NUMBER}(?=[A-Z])(?i:{words})(?:[:.]?$|[:.] )") for kind, words in _HEADINGS.items()}
_CUE = _any(r"http|www\.|github|regist|fund|support|interest|clinicaltrials")
_LINK = _any(r"(?:https?://|www\.)[\w-]+\.\w\S*", r"\b(?:github\.com|gitlab\.com|osf\.io|huggingface\.co)/\w\S*")
_THINGS = {
    "code": r"(?:code(?:s| ?base| repository)?|implementations?|scripts|software"
    r"|(?:replication|reproduction|reproducibility) package)",
    "data": r"(?:data|data ?sets?|corpus)",
}
_HERE = r"(?:this|the present|the current|our) (?:study|work|paper|article|research|project|trial|review|experiments?)"
# The link has to be where the thing is offered, and not merely in the same sentence, as a licence's is.
_OFFERS = "available|released?|found|accessed|accessible|hosted|deposited|provided?|shared?|open.sourced?"
_OFFERED = _any(
    rf"\b(?:{_OFFERS})\b.*<link>",
    r"\b(?:is|are) at <link>|^[\w ,]{,30}: <link>",
)
# From a thing to its offer, with no other subject between them, as there is in "our code wraps X, which is available".
_ITSELF = (
    r"(?:(?:,| (?:and|&|for|of|to|in|with|as|along|together|used|that|\w+(?:ing|ed)(?= (?:in|for|during|th|our)))\b"
    r"| \(|/| (?-i:[A-Z]))(?:(?!\bwhich\b).)*?)?"
    r"(?::|,? (?:which )?(?:(?:is|are|was|were|has|have|can|may|be|been|being|made|now|also|all|both|\w+ly) )*"
    rf"(?:{_OFFERS}|public|open|online|at <link>))"
)
_NOT_YET = _any(
    r"\b(?:will|shall|would|plan|intend|soon|upon|on (?:reasonable )?request|once|after (?:acceptance|publication))\b",
    r"\b(?:not|no|cannot|never|to be|might|forthcoming|reviewers)\b|n['’]t\b",
    r"\w to (?:\w+ly )?(?:release|make|share|publish|open.source|provide)\b",
)
_BORROWED = _any(
    r"\bet al\b|\[\d|\b(?:19|20)\d\d[a-z]?\)",
    r"\b(?:their|its authors|official|original|third.party|existing|obtained|downloaded|taken|adapted)\b",
    r"\b(?:based|built) on\b",
    r"\b(?:we|study|code|implementation) (?:\w+ )?"
    r"(?:us(?:e[ds]?|ing)|adopt\w*|follow\w*|rel(?:y|ies|ied)|builds?|extends?)\b",
    r"\b(?:provided|released|developed|maintained|published|collected) by\b|\bbaselines?\b|\bfrom\b|\bpublic data",
)
_SAYS = {
    "preregistration": _any(
        rf"\b(?:{_HERE}|(?:the|our) (?:study|trial|protocol|hypotheses|analys[ie]s)(?: protocol| plan| design)?)"
        r" (?:was|were|is|has been) (?:pre-?registered|prospectively registered|registered prospectively)",
        r"\bwe pre-?registered\b(?! (?:no|none|neither)\b)",
    ),
    "funding": _any(
        rf"\b{_HERE} (?:\w+ ){{1,4}}?(?:funded|financially supported) (?:\w+ ){{0,2}}by\b",
        r"\bthis (?:work|research|study|project) (?:\w+ ){1,4}?supported,? (?:in part,? |partly |partially )?by "
        r"(?!(?:theorem|lemma|table|figure|section|appendix)\b)(?=(?:the |an? )?(?:(?-i:[A-Z])|grant|fund))",
        rf"\b(?:{_HERE}|the authors?|we) (?:has |have )?received (?:no )?(?:\w+ )?"
        r"(?:funding|grants?|financial support)",
        r"\b(?:thanks?|acknowledges?|grateful to) [^.]{1,120}\b(?:for funding|for financial support)\b",
        r"\backnowledges? (?:\w+ )?(?:funding|financial support) (?:from|by|of)\b",
    ),
    "conflicts": _any(
        r"^(?:(?:the|all) authors?|we) (?:\w+ ){1,5}?(?:no|the following) (?:\w+ ){0,3}"
        r"(?:conflicts? of interest|competing (?:financial )?interest)"
    ),
}
_REGISTRY_ID = re.compile(
    r"\b(?:NCT|ISRCTN|ACTRN|ChiCTR|DRKS|UMIN|CTRI|PACTR|IRCT|NTR|KCT|jRCT|TCTR|CRD|EudraCT)[\w/-]{0,6}? ?\d{4}[\d/-]*"
)
# A paper names other trials by their numbers too.
_REGISTERED = _any(
    r"^(?:this|the|our) (?:[\w-]+,? ){0,5}?(?:study|trial|protocol|review|analysis)\b.*"
    r"(?:\bregist|clinicaltrials\.gov)",
    r"^\(?(?:funded by|(?:(?:clinical )?trials? )?regist|clinicaltrials\.gov)|\bregistration\b.{0,12}:",
)
_ANOTHER_TRIAL = _any(r"\b(?:ongoing|previous|earlier|parent|original|another|other|future|planned|et al)\b")
# What must follow a heading for it to be the paper's own statement, and not a survey's topic or a form's question.
_UNDER = {
    "preregistration": _REGISTRY_ID,
    "limitations": _any(r"^(?!question\b|did you\b)(?:\S+ ){5}"),
    "funding": _any(rf"\b(?:{_HERE}|authors?|we|none|no|grants?|funded by|supported by)\b"),
    "conflicts": _any(r"\b(?:authors?|none|declares?|declared|employees?|consultant|receive[ds]|reports?)\b"),
}


def signals_in(text: PaperText) -> list[dict[str, Any]]:
    """The first statement of each kind, in the paper's own words."""
    found: dict[str, dict[str, Any]] = {}
    for kind, sentence, page in _statements(text):
        if kind not in found and len(sentence.split()) <= _MOST_WORDS * (
            2 if kind in ("funding", "preregistration") else 1
        ):
            found[kind] = {"kind": kind, "quote": sentence, **text.place(page)}
    return [found[kind] for kind in SIGNALS if kind in found]


def signals_in_abstract(abstract: str) -> list[dict[str, Any]]:
    """It is on no page that Broadsheet has seen."""
    return [{"kind": signal["kind"], "quote": signal["quote"]} for signal in signals_in(PaperText((abstract,)))]


def _statements(text: PaperText) -> Iterator[tuple[str, str, int]]:
    under = ""
    for page, block in text.blocks():
        for kind, pattern in _HEADED.items():
            if heading := pattern.match(block):
                under, block = kind, block[heading.end() :]
        if not block:
            continue
        sentences = split_sentences(re.sub(r"^(?:[*∗†‡§] ?|\d{1,2} ?(?=[A-Z][a-z]))", "", block))
        is_whole = sentences and (under == "preregistration" or _is_statement(sentences[0]))
        if under in _UNDER and is_whole and _UNDER[under].search(sentences[0]):
            yield under, sentences[0], page
        for sentence, after in pairwise([*sentences, ""]):
            if not _CUE.search(sentence):
                continue
            if _REGISTRY_ID.search(sentence) and _REGISTERED.search(sentence) and not _ANOTHER_TRIAL.search(sentence):
                yield "preregistration", f"{sentence} {after}" if "retrospectively" in after else sentence, page
            if _is_statement(sentence):
                yield from ((kind, sentence, page) for kind, says in _SAYS.items() if says.search(sentence))
            yield from ((kind, sentence, page) for kind in _shared(sentence, page == 1 or under == "availability"))
        under = ""


def _is_statement(sentence: str) -> bool:
    return is_ended(sentence) and sentence[0].isupper() and "?" not in sentence and ". ." not in sentence


def _shared(sentence: str, is_own_place: bool) -> Iterator[str]:
    """What a sentence links as the authors' own.

    "The code is available at" is also how a footnote points to another's, so with no "our" it needs its own place:
    the first page, or a statement of availability.
    """
    words = _LINK.sub("<link>", sentence)
    if not (sentence[0].isupper() and _OFFERED.search(words)) or _NOT_YET.search(words) or _BORROWED.search(words):
        return
    for kind, thing in _THINGS.items():
        ours = rf"\bour (?:[\w-]+,? ){{0,4}}{thing}\b"
        subject = thing if is_own_place else rf"(?:{ours}|{thing}\b(?=.*\b(?:{_HERE}|reproduc\w+ (?:our|all|the)\b)))"
        given = (
            rf"\bwe (?:\w+ )?(?:released?|open.sourced?|shared?|publish|provide|ma[kd]e) (?:[\w-]+,? ){{0,6}}{thing}\b"
        )
        if re.search(rf"\b{subject}{_ITSELF}|\b(?:{_OFFERS})\b.*{ours}|{given}", words, re.I):
            yield kind
