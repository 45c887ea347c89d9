"""What a PDF says of itself. Metadata is often a template's or a typist's, so it counts only if it is also printed."""

import re
from pathlib import Path

from generator.base.text import one_line
from generator.identity.authors import split_names
from generator.language.sentences import is_ended, split_sentences
from generator.scans.identifiers import DOI, value_of
from generator.sources.pasted_ids import records_in
from generator.sources.pdf import Pdf
from generator.sources.records import Record
from generator.sources.text import PaperText, as_prose

_MOST_DOIS = 2
_MOST_ABSTRACT = 3_500
_LEAST_ABSTRACT = 80
_STAMP = re.compile(r"arXiv:\S+v\d+ +(?:\[[\w.-]+\] +)?\d{1,2} [A-Z][a-z]{2} \d{4}")
_ABSTRACT = re.compile(
    r"(?m)^(?:A ?[Bb] ?[Ss] ?[Tt] ?[Rr] ?[Aa] ?[Cc] ?[Tt]|Summary|SUMMARY)(?: *\n|[:.—–] *| (?=[A-Z]))"
)
_AFTER_ABSTRACT = re.compile(
    r"\n(?:(?:[1I]\.? +)?(?:Introduction|I ?NTRODUCTION|Background|Main)\n|(?:1|I\.|1\.) +[A-Z][^\n.]{2,40}\n"
    r"|(?i:key ?words?|index terms|CCS concepts|JEL|ACM reference|PACS|\(continued|correspond(?:ing author|ence))\b"
    r"|Copyright|Permission to|Preprint\b|Proceedings of|Figure 1[:.]|arXiv:\d|[*∗†‡§©]|\d(?=[A-Z][a-z]|https?:))"
)


def read_title_page(pdf: Pdf, name: str) -> Record:
    title, opening = pdf.metadata["Title"], pdf.text.opening
    is_printed = len(title.split()) > 1 and title in opening
    names = [one_line(author) for author in split_names(pdf.metadata["Author"]) or ()]
    # Publishers give the first author alone, so one name is no list.
    are_printed = len(names) > 1 and all(word in opening for author in names for word in re.findall(r"\w{2,}", author))
    record = Record(name, title if is_printed else pdf.largest_print, tuple(names) if are_printed else ())
    stamps = [named for stamp in _STAMP.findall(pdf.text.pages[0]) for named in records_in(stamp, name)]
    # A publisher that fills in the title puts the paper's own DOI beside it.
    dois = [
        named for named in records_in(pdf.metadata["Subject"][:200], name) if value_of(named.ids, DOI) and is_printed
    ]
    return record.filled_from([*stamps, *dois, record][0])


def possible_ids(pdf: Pdf, path: Path) -> list[Record]:
    """Those in its name, its metadata and its first page. Any may be another work's, until its title is compared."""
    printed = _dois_in(as_prose(pdf.text.readable[0]))
    named = [*records_in(path.stem, ""), *records_in(pdf.metadata["Subject"][:200], ""), *printed[:_MOST_DOIS]]
    return list(dict.fromkeys(named))


def abstract_in(text: PaperText) -> str:
    """Whole sentences from under the heading, as far as the next heading, footnote or page."""
    for page in text.readable[:3]:
        if heading := _ABSTRACT.search(page):
            passage = _AFTER_ABSTRACT.split(page[heading.end() :], maxsplit=1)[0]
            sentences = split_sentences(as_prose(passage)[:_MOST_ABSTRACT])
            abstract = " ".join(sentences if sentences and is_ended(sentences[-1]) else sentences[:-1])
            if len(abstract) >= _LEAST_ABSTRACT:
                return abstract
    return ""


def _dois_in(text: str) -> list[Record]:
    return [named for named in records_in(text, "") if value_of(named.ids, DOI)]
