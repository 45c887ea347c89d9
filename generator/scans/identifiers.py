"""arXiv ids, DOIs and venues. Links are built only from what passes here."""

import re
from urllib.parse import quote, unquote

_ARXIV = re.compile(
    r"(?:(?:https?://)?(?:\w+\.)?arxiv\.org/(?:abs|pdf|html)/|(?:(?:https?://)?(?:dx\.)?doi\.org/)?10\.48550/arxiv\."
    r"|arxiv[: ] ?)?(\d{4}\.\d{4,5}|[a-z-]{2,20}(?:\.[a-z]{2})?/\d{7})(?:v\d+)?(?:\.pdf)?/?(?:[?#]\S*| ?\[[\w.-]+\])?",
    re.I | re.ASCII,
)
_DOI = re.compile(
    r"(?:(?:https?://)?(?:dx\.|www\.)?doi\.org/|https?://[\w.-]+/(?:doi|article|chapter)/(?:abs/|full/|e?pdf/)?"
    r"|doi[: ] ?)?(10\.\d{4,9}/[!-~]+?)\.?",
    re.I | re.ASCII,
)
# The last is the DOI printed in ACM's sample paper.
_PLACEHOLDER = re.compile(r"n{4}|x{4}|/0+(?:\.0+)?$|^[0-9]{4}\.0+$|\?\?|/(?:tbd|todo)$|/1122445\.1122456$", re.I)
_NOT_KNOWN = re.compile(r"(?:unknown\b.*|n/?a|none|null|tbd|not (?:stated|specified|available)|n\.d\.|[-–?]*)", re.I)


def means_unknown(text: str) -> bool:
    """Whether the text is one of the ways to write that a field has no value."""
    return bool(_NOT_KNOWN.fullmatch(text))


def is_placeholder(text: str) -> bool:
    return bool(_PLACEHOLDER.search(text))


def parse_arxiv_id(text: str) -> str:
    """The id without its version, from an id, URL or arXiv DOI. Empty when the text is none of them."""
    match = _ARXIV.fullmatch(text)
    return match[1] if match and not is_placeholder(match[1]) else ""


def parse_doi(text: str) -> str:
    """A real DOI in lower case, from a DOI or its URL. Empty for a placeholder or anything else."""
    match = _DOI.fullmatch(unquote(text.partition("?")[0]) if re.search(r"doi\.org/|^https?:", text) else text)
    return match[1].lower() if match and not is_placeholder(match[1]) else ""


def parse_venue(text: str) -> str:
    """The venue as given, with arXiv spelt one way and guesses such as "Unknown (…)" left out."""
    if means_unknown(text):
        return ""
    rest = re.sub(r"\([^()]*\)|arxiv(?:\.org)?|e?-?pre-?prints?|[\W\d]", "", text, flags=re.I)
    return "arXiv" if "arxiv" in text.lower() and not rest else text


def arxiv_url(arxiv_id: str) -> str:
    return f"https://arxiv.org/abs/{arxiv_id}"


def doi_url(doi: str) -> str:
    return f"https://doi.org/{quote(doi)}"
