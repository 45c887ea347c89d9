"""Which key of `follow` a value given to `init --follow` belongs under."""

import re

from generator.scans.identifiers import parse_ids
from generator.sources.arxiv_categories import parse_followed
from generator.sources.services.europepmc import check_query
from generator.sources.services.openalex import is_mistyped, parse_issn, parse_orcid


def sort_followed(text: str) -> tuple[str, list[str]]:
    """The key and its values. Raises ValueError with the fix."""
    text, named = text.strip(), f'"{text[:60]}"'
    if prefixed := re.fullmatch(r"europe ?pmc:\s*(.*)", text, re.I):
        try:
            check_query(prefixed[1])
        except ValueError as error:
            raise ValueError(f"{named} is no query: {error}") from None
        return "europepmc", [prefixed[1]]
    if is_mistyped(text):
        raise ValueError(f"{named} is a mistyped ISSN or ORCID: its last digit does not fit the others.")
    for key, value in (("journals", parse_issn(text)), ("authors", parse_orcid(text))):
        if value:
            return key, [value]
    if re.fullmatch(r"[\d -]+[xX]?", text):
        raise ValueError(f"{named} is neither an ISSN, such as 2167-8359, nor an ORCID, such as 0000-0002-1825-0097.")
    return ("citing", [ids[0].value]) if (ids := parse_ids(text)) else ("arxiv", parse_followed(text))
