"""The abstract on a paper's first pages, without what the publisher prints around it."""

import re
from itertools import takewhile

from generator.language.sentences import is_ended, split_sentences
from generator.sources.text import PaperText, as_prose

_MOST, _LEAST = 3_500, 80
_HEADING = re.compile(
    r"(?m)^(?:A ?[Bb] ?[Ss] ?[Tt] ?[Rr] ?[Aa] ?[Cc] ?[Tt]|a ?b ?s ?t ?r ?a ?c ?t(?= *\n)|Summary|SUMMARY)"
    r"(?: *\n|[:.—–] *| (?=[A-Z]))"
)
# A medical journal's abstract has parts, and its text may come before its heading, or with none.
_FIRST_PART = re.compile(r"(?ms)^(?=(?:BACKGROUND|IMPORTANCE|OBJECTIVES?|background$).*^(?:CONCLUSION|conclusions$))")
_NEXT_HEADING = re.compile(
    r"\n(?:(?:[1I]\.? +)?(?:Introduction|I ?NTRODUCTION|Background|Main|ABSTR ?ACT)\n"
    r"|(?:1|I\.|1\.) +[A-Z][^\n.]{2,40}\n"
    r"|(?i:key ?words?|index terms|CCS concepts|JEL|ACM reference|PACS|\(continued|correspond(?:ing author|ence))\b"
    r"|Copyright|Permission to|Preprint\b|Proceedings of|Figure 1[:.]|arXiv:\d|[*∗†‡§©]|\d(?=[A-Z][a-z]|https?:))"
)
_NOTICE = re.compile(
    r"©|[\w.]@\w+\.\w|\b(?:19|20)\d\d; ?\d+[:(]|^(?:(?:Received|Accepted|Published)\b.{0,25}\d{4}"
    r"|From the [A-Z]|Published by|Downloaded|DOI\b|(?:Citation|Editor|Funding|Cite this \w+):)"
    r"|Downloaded (?:from|for|by|on) (?:\S+\.\w|.*\d{4})"
    r"|(?i:\breprints?\b|this content (?:is|was|downloaded)"
    r"|uses? without permission|personal use only|all rights reserved"
    r"|protected by copyright|(?:address|whom|for) correspondence|correspondence (?:to:|should)|corresponding author:"
    r"|author(?:s[’'])? (?:full names|affiliations)|open.access article"
    r"|under (?:the terms of )?(?:a|the) (?:creative|cc)"
    r"|this article (?:was|is) (?:published|updated)|contributed equally|terms and conditions \(|certified by peer)"
)


def abstract_in(text: PaperText) -> str:
    """Whole sentences from under the heading, as far as the next heading, footnote, notice or page."""
    pages = [page.split("\n") for page in text.readable[:5]]
    # What stands on three pages is a running head or foot.
    running = {line for line in pages[0] if len(line) > 20 and sum(line in page for page in pages) > 2}
    for page in text.readable[:3]:
        for start in filter(None, (_HEADING.search(page), _FIRST_PART.search(page))):
            lines = _NEXT_HEADING.split(page[start.end() :], maxsplit=1)[0].split("\n")
            passage = as_prose("\n".join(takewhile(lambda line: line not in running, lines)))[:_MOST]
            sentences = list(takewhile(lambda sentence: not _NOTICE.search(sentence), split_sentences(passage)))
            while sentences and not (is_ended(sentences[-1]) and _is_prose(sentences[-1])):
                sentences.pop()
            if len(abstract := " ".join(sentences)) >= _LEAST and _is_prose(abstract):
                return abstract
    return ""


def _is_prose(text: str) -> bool:
    """Titles, names and addresses are mostly capitalised."""
    words = re.findall(r"(?<= )[^\W\d_]\w*", text)
    return 3 * sum(word[0].isupper() for word in words) <= 2 * len(words) and ", M.D" not in text
