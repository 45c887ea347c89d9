"""The arXiv ids and DOIs in what people paste."""

import re
from urllib.parse import unquote

from generator.scans.identifiers import parse_arxiv_id, parse_doi
from generator.sources.records import Record

_NEW_ID = r"\d\d(?:0[1-9]|1[0-2])\.\d{4,5}"
_ID = rf"(?P<id>{_NEW_ID}|[a-z-]{{2,20}}(?P<subject>\.[a-z]{{2}})?/\d{{7}})(?P<version>v\d{{1,3}})?(?!\d)"
# Some other sites use arXiv's ids in their own addresses.
_ARXIV = re.compile(
    r"(?:arxiv[.: ]{0,3}|\b(?:abs|pdf|html)/(?=\d{4}\.)|(?:arxiv|alphaxiv|ar5iv)\.org/\w+/"
    r"|(?:huggingface|hf)\.co/papers/"
    rf"|(?<![^\s,;(\[<>\"'“`*|])(?={_NEW_ID}|[a-z-]+(?:\.[a-z]{{2}})?/\d{{7}})){_ID}",
    re.I | re.ASCII,
)
_DOI = re.compile(r"(?<![\d.])10\.\d{4,9}/(?:(?!\]\(|</|&(?:amp;)?\w+=|;(?:https?:|10\.\d{4}))[^\s,\"“”?#{}|`*])+")
_NATURE = re.compile(r"nature\.com/articles/")
_PAGE_OF_A_DOI = re.compile(
    r"(?:(?<=\d)v\d+)?(?:\.full(?:-text)?|\.abstract)?(?:\.pdf|/(?:full|abstract|e?pdf|meta|html))?/?$"
)


def records_in(text: str, name: str) -> list[Record]:
    """A record for each paper that some text names, in order."""
    text = _NATURE.sub("doi.org/10.1038/", unquote(text))
    found = {}
    for match in _DOI.finditer(text):
        if not match[0].startswith("10.48550/") and (doi := parse_doi(_trimmed(match))):
            found[match.start()] = Record(name, doi=doi)
            text = text[: match.start()] + " " * len(match[0]) + text[match.end() :]
    for match in _ARXIV.finditer(text):
        if arxiv_id := parse_arxiv_id(match["id"].replace(match["subject"] or " ", "").lower()):
            found[match.start()] = Record(name, arxiv_id=arxiv_id, version=(match["version"] or "").lower())
    return list(dict.fromkeys(found[place] for place in sorted(found)))


def _trimmed(match: re.Match[str]) -> str:
    """Without the punctuation around it, or what a publisher's address adds. A DOI can hold brackets of its own."""
    doi = match[0].rstrip(".,;:'’")
    while any(doi.endswith(close) and doi.count(close) > doi.count(start) for start, close in ("()", "[]", "<>")):
        doi = doi[:-1].rstrip(".,;:")
    before = match.string[max(0, match.start() - 100) : match.start()]
    on_a_site = re.search(r"\.[a-z]{2,}/\S*$", before) and not before.endswith("doi.org/")
    return _PAGE_OF_A_DOI.sub("", doi, count=1) if on_a_site else doi.removesuffix(".pdf")
