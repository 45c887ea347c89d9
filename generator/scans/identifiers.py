"""The kinds of id that a paper can have. Links are built only from what passes here."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

_ARXIV = re.compile(
    r"(?:(?:https?://)?(?:\w+\.)?arxiv\.org/(?:abs|pdf|html)/|(?:(?:https?://)?(?:dx\.)?doi\.org/)?10\.48550/arxiv\."
    r"|arxiv[: ] ?)?(\d{4}\.\d{4,5}|[a-z-]{2,20}(?:\.[a-z]{2})?/\d{7})(?:v\d+)?(?:\.pdf)?/?(?:[?#]\S*| ?\[[\w.-]+\])?",
    re.I | re.ASCII,
)
# On its own, a DOI can hold marks that would end it in a text.
_DOI_ALONE = re.compile(r"(?:doi[: ] ?)?(10\.\d{4,9}/\S+)", re.I)
_RESOLVER = re.compile(r"(?:https?://)?(?:dx\.|www\.)?doi\.org/((?:;2-#|[^?#])+)\S*", re.I)
_DOI_IN_TEXT = re.compile(
    r"(?:(?<![\d.])(10\.\d{4,9}/)|nature\.com/articles/)"
    r"((?:(?<=;2-)#|(?!\]\(|</|&(?:amp;)?\w+=|;(?:https?:|10\.\d{4}))[^\s,\"“”?#{}|`*])+)"
)
# With nothing to say what it is, a shorter number is more likely a year or a title.
_PMID = re.compile(
    r"(?:(?:pmid|pubmed(?: id)?):? ?|(?:https?://)?(?:www\.)?(?:pubmed\.(?:ncbi\.nlm\.nih\.)?gov|ncbi\.nlm\.nih\.gov/"
    r"(?:m/)?pubmed|europepmc\.org/(?:article|abstract)/med)/|(?=\d{5}))([1-9]\d{0,8})/?(?:[?#]\S*)?",
    re.I | re.ASCII,
)
_PMCID = re.compile(
    r"(?:pmcid:? ?(?:pmc)?|pmc ?|(?:https?://)?(?:\w+\.)?(?:ncbi\.nlm\.nih\.gov|europepmc\.org)/(?:\w+/){0,3}pmc/?)"
    r"([1-9]\d{0,8})(?:\.\d{1,2})?(?:[/?#]\S*)?",
    re.I | re.ASCII,
)
_PAGE_OF_A_DOI = re.compile(
    r"(?:(?<=\d)v\d+)?(?:\.full(?:-text)?|\.abstract)?(?:\.pdf(?:\+html)?|/(?:full|abstract|e?pdf|meta|html))?/?$"
)
# The last is the DOI printed in ACM's sample paper.
_PLACEHOLDER = re.compile(r"n{4}|x{4}|/0+(?:\.0+)?$|^[0-9]{4}\.0+$|\?\?|/(?:tbd|todo)$|/1122445\.1122456$", re.I)


def is_placeholder(text: str) -> bool:
    return bool(_PLACEHOLDER.search(text))


def parse_arxiv_id(text: str) -> str:
    """The id without its version, from an id, URL or arXiv DOI. Empty when the text is none of them."""
    match = _ARXIV.fullmatch(text)
    return match[1] if match and not is_placeholder(match[1]) else ""


def parse_pmid(text: str) -> str:
    return match[1] if (match := _PMID.fullmatch(text)) else ""


def parse_pmcid(text: str) -> str:
    return f"PMC{match[1]}" if (match := _PMCID.fullmatch(text)) else ""


def parse_doi(text: str) -> str:
    """A real DOI in lower case, from a DOI or a link that holds one. Empty for a placeholder or anything else."""
    link = _RESOLVER.fullmatch(text)
    if alone := _DOI_ALONE.fullmatch(unquote(link[1]) if link else text):
        return _tidied(alone[1], on_a_site=False)
    return "" if " " in text else next((doi for _, doi in dois_in(unquote(text))), "")


def dois_in(text: str) -> Iterator[tuple[tuple[int, int], str]]:
    """Each real DOI, after its span. The text's percent signs have been decoded."""
    for match in _DOI_IN_TEXT.finditer(text):
        before = text[max(0, match.start() - 100) : match.start()]
        on_a_site = bool(re.search(r"\.[a-z]{2,}/\S*$", before)) and not before.endswith("doi.org/")
        if doi := _tidied((match[1] or "10.1038/") + match[2], on_a_site=on_a_site):
            yield match.span(), doi


def _tidied(doi: str, *, on_a_site: bool) -> str:
    """Without the punctuation after it, or what a publisher's address adds. A DOI can hold brackets of its own."""
    doi = doi.rstrip(".,;:'’")
    while any(doi.endswith(close) and doi.count(close) > doi.count(start) for start, close in ("()", "[]", "<>")):
        doi = doi[:-1].rstrip(".,;:")
    doi = _PAGE_OF_A_DOI.sub("", doi, count=1) if on_a_site else doi.removesuffix(".pdf")
    return doi.lower() if re.fullmatch("[!-.0-~]+/[!-~]+", doi) and not is_placeholder(doi) else ""


class IdKind(NamedTuple):
    name: str
    parse: Callable[[str], str]
    """From a field that holds one id or link, to the id in its one spelling. Empty for anything else."""
    example: str
    prefix: str
    """What stands before the id in its label."""
    link: str
    """What stands before the id in its address."""


ARXIV, DOI, PMID, PMCID = "arxiv_id", "doi", "pmid", "pmcid"
# By their keys under `paper` in a scan. A paper's ids are in this order.
ID_KINDS = {
    ARXIV: IdKind("arXiv id", parse_arxiv_id, "2506.22316", "arXiv:", "https://arxiv.org/abs/"),
    DOI: IdKind("DOI", parse_doi, "10.1145/3597503", "DOI ", "https://doi.org/"),
    PMID: IdKind("PMID", parse_pmid, "29778325", "PMID ", "https://pubmed.ncbi.nlm.nih.gov/"),
    PMCID: IdKind("PMC id", parse_pmcid, "PMC5976950", "", "https://pmc.ncbi.nlm.nih.gov/articles/"),
}


class Id(NamedTuple):
    kind: str
    """A key of ID_KINDS."""
    value: str

    @property
    def label(self) -> str:
        return ID_KINDS[self.kind].prefix + self.value

    @property
    def url(self) -> str:
        return ID_KINDS[self.kind].link + quote(self.value)


def parse_ids(text: str) -> list[Id]:
    """What one id or link can be read as. arXiv's own DOI is both an arXiv id and a DOI."""
    return [Id(key, value) for key, kind in ID_KINDS.items() if (value := kind.parse(text))]


def parse_field(key: str, text: str) -> list[Id]:
    """As `parse_ids`, for the text under a key of ID_KINDS. A bare number is of its key's kind or none."""
    return parse_ids(f"{key} {text}" if text.isdecimal() else text)


def ids_under(fields: Mapping[str, Any]) -> tuple[Id, ...]:
    """A service's ids for a paper, under the keys that a scan has. arXiv's own DOI is only its arXiv id."""
    texts = [(key, str(fields[key])) for key in ID_KINDS if fields.get(key)]
    return one_of_each(id for key, text in texts for id in parse_field(key, text)[:1])


def one_of_each(ids: Iterable[Id]) -> tuple[Id, ...]:
    """The first of each kind that has a value, in the table's order."""
    firsts = {id.kind: id for id in reversed(list(ids)) if id.value}
    return tuple([firsts[kind] for kind in ID_KINDS if kind in firsts])


def value_of(ids: Iterable[Id], kind: str) -> str:
    return next((id.value for id in ids if id.kind == kind), "")
