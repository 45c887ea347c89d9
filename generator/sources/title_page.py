"""Which paper a PDF is. Its metadata and the ids that it prints count only as far as its first page bears them out."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from generator.base.text import one_line
from generator.identity.authors import split_names
from generator.identity.folding import fold
from generator.scans.authors import family_name
from generator.scans.identifiers import DOI, value_of
from generator.sources.pasted_ids import records_in
from generator.sources.pdf import Pdf
from generator.sources.records import Record, unmarked
from generator.sources.text import BROKEN_WORD

_MOST_IDS = 8
# Larger print with fewer words than this may be a banner, such as "Original Article".
_TITLE_WORDS = 4
_STAMP = re.compile(r"arXiv:\S+v\d+ +(?:\[[\w.-]+\] +)?\d{1,2} [A-Z][a-z]{2} \d{4}")
_DOI = re.compile(r"(?<![\d.])(10\.\n?\d{4,9}\n?/\n?\S+)(?= ?\n([\w./(-][\w./()-]*)( ?\n|$)?|)")
_DOI_LABEL = re.compile(r"(?i)(?:(?:https?:\s?//\s?)?(?:dx\.)?doi\.\s?org/|doi\b:?|\s)*$")
ANSWERING = "arising|comment(?:ary)? on|reply|response to|corrects|correction|erratum|refers to"
# What stands before another work's DOI: a sentence, or the name of a thing that goes with the paper.
_OF_ANOTHER = re.compile(
    rf"(?:\b[a-z]{{2,}}:?|[(,])$|^\[?\d+[.\]] |(?i:\b(?:{ANSWERING}|data(?:sets?)?|code|software|supplement\w*"
    r"|materials?|original|book|see|related|protocol)\b)"
)


def read_title_page(pdf: Pdf, name: str) -> Record:
    """Its only id is that of arXiv's stamp."""
    title = pdf.metadata["Title"]
    # Metadata can hold half of the title, and the largest print can be the journal's name.
    title = max(title if len(title.split()) > 1 and title in pdf.text.opening else "", pdf.largest_print, key=_length)
    opening = fold(" ".join(pdf.text.readable[:2]).replace(",", " 0 "))
    names = tuple(_as_printed(one_line(author), opening) for author in split_names(pdf.metadata["Author"]) or ())
    # Publishers give the first author alone, so one name is no list.
    record = unmarked(Record(name, title, names if len(names) > 1 and all(names) else ()))
    stamps = [named for stamp in _STAMP.findall(pdf.text.pages[0]) for named in records_in(stamp, name)]
    return record.filled_from([*stamps, record][0])


def possible_ids(pdf: Pdf, path: Path) -> list[Record]:
    """Those in its name, its metadata and its first page. Any may be another work's, until `own_record` has chosen."""
    printed = sorted(_printed_dois(pdf), key=lambda found: not found[1])
    named = [*records_in(path.stem, ""), *records_in(pdf.metadata["Subject"][:200], ""), *(doi for doi, _ in printed)]
    return list(dict.fromkeys(named))[:_MOST_IDS]


def own_record(pdf: Pdf, answers: Mapping[Record, Record | None], notes: list[str]) -> Record:
    """The PDF's own, from what the services say of each possible id. In doubt it is empty, and a note says why."""
    known = {named: work for named, work in answers.items() if work and work.title}
    printed = list(_printed_dois(pdf))
    own = {doi for doi, seems_own in printed if seems_own}
    # A sequel has its forerunner's title and authors, with a subtitle, and cites it.
    cited = {doi for doi, _ in printed} - own
    fits = {named: fit for named, work in known.items() if (fit := _fit(pdf, work)) > (named in cited)}
    best = [named for named, fit in fits.items() if fit == max(fits.values())]
    if len({fold(family_name(name)) for named in best for name in known[named].authors[:1]}) < 2 and best:
        return replace(known[best[0]], version=best[0].version)
    notes += [
        f'It names {named.ids[0].label}, "{work.title}", which its first page does not show to be this paper.'
        for named, work in known.items()
    ]
    if len(unknown := list(own - known.keys())) == 1:
        notes.append(
            f"It prints {unknown[0].ids[0].label}, which is linked, but was not checked, even for a retraction."
        )
        return unknown[0]
    if known or unknown:
        notes.append("Its id is in doubt, so it has none. To give it one, add it from a .bib entry with doi and file.")
    return Record()


def _fit(pdf: Pdf, work: Record) -> int:
    """2 for a work whose title and author head the page, 1 if only one has a subtitle, and 0 for one that it cites."""
    title, heading = _squeezed(work.title), re.sub("^retracted(?:article)?", "", _squeezed(pdf.largest_print))
    lines = [fold(line) for line in re.split(f"[\n{BROKEN_WORD}]", "\n".join(pdf.text.pages[:2]))]
    page = "\n".join(filter(None, lines))
    # A name can have a footnote's letter after it. One that has "et al." is being cited.
    names = "|".join(re.escape(fold(family_name(name))) for name in work.authors[:3])
    byline = re.compile(rf"\b(?:{names})(?:[a-h]?\b|\d)(?!\s(?:et al|and colleagues))")
    if not title or not byline.search(page.replace("\n", " ")):
        return 0
    before, *after = re.split(rf"(?m)^{_spaced(title)}(?: ?\w)?$", page)
    printed = 0 if re.search(rf"\b(?:{ANSWERING})\b", before) else len(after)
    is_a_title = len(pdf.largest_print.split()) >= _TITLE_WORDS and not (
        heading in title or (work.venue and heading.removeprefix("the") in _squeezed(work.venue))
    )
    # A cover sheet has larger print of its own, and then the title is given twice.
    if heading == title or (printed and title not in heading and (printed > 1 or not is_a_title)):
        return 2
    if printed and _squeezed(pdf.metadata["Title"]) == title:
        return 2
    has_subtitle = heading and (heading.startswith(title) or title.startswith(heading))
    below = re.search(rf"{_spaced(heading)}.*\n(.*)", page) if has_subtitle else None
    return int(bool(below and byline.search(below[1])))


def _printed_dois(pdf: Pdf) -> Iterator[tuple[Record, bool]]:
    """Each, and whether it stands as a paper's own does. One that ends a line may go on in the next."""
    page = re.sub("[\u200b\xad]", "", pdf.text.pages[0]).replace(BROKEN_WORD, "-\n")
    references = re.search(r"(?im)^references$", page)
    for found in _DOI.finditer(page):
        start, more = found[1].replace("\n", ""), found[2] or ""
        before = page[max(0, found.start() - 200) : found.start()]
        label = _DOI_LABEL.search(before)
        lead = before[: label.start() if label else None].rpartition("\n")[2]
        # A label that starts its line owes nothing to the line above, unless that breaks off.
        if label and "\n" in label[0] and (lead.endswith(".") or re.search(r"\n(?:DOI|doi:)", label[0])):
            lead = lead if lead.endswith(",") else ""
        seems_own = not _OF_ANOTHER.search(lead) and not (references and references.start() < found.start())
        goes_on = start[-1] in "-/_(" or bool(re.match(r"\.(?:[a-z]\S*\d|\d\S{2})", start[-1] + more))
        goes_on |= found[3] is not None and bool(re.fullmatch(r"(?!\d{1,4}$)[a-z\d./()-]*\d[a-z\d./()-]*", more))
        spellings = [start + more, start] if goes_on else [start, *([start + more] if re.search(r"\d", more) else [])]
        for place, spelling in enumerate(spellings):
            named = [named for named in records_in(spelling, "")[:1] if value_of(named.ids, DOI)]
            yield from ((doi, seems_own and not place) for doi in named)


def _as_printed(name: str, opening: str) -> str:
    """Metadata can have "Berg Henrik" for Henrik Berg. Empty for a name that is not on the page."""
    if "," in name:
        return name if set(re.findall(r"\w{2,}", fold(name))) <= set(re.findall(r"[^\W\d]+", opening)) else ""
    words = name.split()
    orders = [" ".join(words[cut:] + words[:cut]) for cut in range(len(words))]
    places = {order: re.search(r"(?: [a-z])* ".join(map(re.escape, fold(order).split())), opening) for order in orders}
    return min(((place.start(), order) for order, place in places.items() if place), default=(0, ""))[1]


def _squeezed(text: str) -> str:
    return fold(text).replace(" ", "")


def _length(text: str) -> int:
    """In letters, but for a footnote's mark."""
    return sum(map(str.isalpha, text))


def _spaced(letters: str) -> str:
    return r"\s?".join(map(re.escape, letters))
