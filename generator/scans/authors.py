"""Authors, in the forms that scans give them. Each name is put in a form that the plain rules read rightly."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from generator.identity.authors import ORGANISATION, Author, parse_authors, split_names
from generator.identity.folding import as_named
from generator.identity.slugs import identity_of
from generator.language.cleaning import clean
from generator.scans.paper import Paper
from generator.scans.values import MAX_NAME, MAX_TEXT, FieldError, means_unknown, read_list, read_text

MAX_AUTHORS = 5_000

_DEGREE = (
    r"(?:Ph\.?D|D\.?Phil|Pharm\.?D|Psy\.?D|Ed\.?D|Sc\.?D|Dr\.?PH|[BMD]\.?Sc|[BM]Eng|M\.?P\.?H|MPhil|MMed|MB ?BS|MB ?ChB"
    r"|MBA|MHS|MSN|MSW|MSCE|MSPH|DDS|DMD|DVM|DNP|[FM]RC[A-Z][A-Za-z]{0,4}|FA[A-Z]{2,3}|Esq)"
)
# These are initials too, as in "Smith, M.D.", so they are degrees only after a whole name.
_SHORT_DEGREE = r"(?:M\.?D|M\.?S|M\.?A|B\.?S|B\.?A|D\.?O|J\.?D|RN|RD|NP)"
_CAPITAL = r"[^\W\d_a-z]"
_DEGREES = re.compile(rf"(?:,? {_DEGREE}\.?(?![\w-]))+")
_WHOLE_NAME = rf"{_CAPITAL}[\w.'’-]* (?:[a-z]+ ){{0,2}}(?<!and ){_CAPITAL}[\w'’-]+"
_SHORT_DEGREES = re.compile(rf"(?<![^ ])({_WHOLE_NAME})(?:, {_SHORT_DEGREE}\.?(?=$|[,;]| and | & ))+")
_TITLE = r"(?:Dr|Dr\.-Ing|Prof|Professor|Mrs?|Ms|Sir|Dame)"
_HONORIFIC = re.compile(rf"(?:^|(?<=[,;] )|(?<= and ))(?:{_TITLE}\.? (?:[a-z]{{2,5}}\. )*)+(?=\w+\W+\w)")
_FOOTNOTE = re.compile(r"(?<=[a-zà-ž]{2})\d{1,2}(?:(?:,\d{1,2})+[*†‡]*|[*†‡]+)$")
_ON_BEHALF = re.compile(r"^(?:and )?(?:for|on behalf of) (?:the )?", re.I)
_GROUP = re.compile(r"\b(?:investigators|collaborators|trialists|task ?force|panel|working party)\b", re.I)
# As medical journals list authors: "Okafor AE", "de la Rosa JP", "Smith J Jr".
_INITIALS_LAST = re.compile(r"([^,()]*[^\W\d_]) ((?:[A-ZÀ-Þ]\.?[ -]?){1,3})(?<![ -])((?: (?:Jr|Sr|2nd|3rd)\.?)?)")
# A generation, or a surname in capitals, as in "Wei LI" and "Jane DOE".
_NO_INITIALS = re.compile("II|III|IV|[B-DF-HJ-NP-TV-Z](?:[IU]|[AEIOU][A-Z])")
_IN_CAPITALS = re.compile(r"[^\W\d_](?:[^\W\d_]|['’-]){3,}|[LWXYHZQ][IU]|[B-HJ-Z]H?[AEIOU][AIOUNM]")
_GENERATION = re.compile(r"(?:Jr|Sr)\.?|III?|IV|2nd|3rd")
# After a given name, these start a family name, though the plain rules do not know them.
_PARTICLE = re.compile(
    r" ((?:(?:[Vv][ao]n|[Dd]e|op|in) )?(?:Le|La|Los|Las|los|las|Du|Dos|Das|Den|Der|Ten|Ter|Ben|Abu|Al|Mac|St\.|zu|'t|do"
    r"|dal|dalla|degli|delle) [^\W_a-z][\w'’-]+)$"
)


def name_of(given: str, family: str, suffix: str = "") -> str:
    """A name whose parts a source gives, spelt so that its family name is read back whole."""
    plain = " ".join(filter(None, (given, family, suffix)))
    if not (given and family) or family == family_name(plain) == first_surname([{"name": plain}]):
        return plain
    return f"{family}, {given} {suffix}".strip()


def as_listed(names: Sequence[str]) -> list[Any]:
    """For a scan. Alone in a list, "Ortega Salcedo, Ana María" would be read as a line of two names."""
    is_inverted = len(names) == 1 and _GENERATION.sub("", names[0]).strip(", ").count(",") == 1
    return [{"name": names[0]}] if is_inverted and split_names(names[0]) != [names[0]] else list(names)


def names_of(paper: Paper) -> Iterator[str]:
    """Its authors, spelt for a new scan so that they are read as now, and give the same identity."""
    for place, author in enumerate(paper.authors):
        given, suffix = other_parts(author)
        is_in_order = given and author.name.startswith(given)
        parted = name_of(given, author.surname, suffix) if is_in_order else author.name
        keeps_identity = identity_of("", first_surname([{"name": parted}])) == f"|{paper.identity.split('|')[1]}"
        yield parted if place or keeps_identity else author.name


def other_parts(author: Author) -> tuple[str, str]:
    """The given names, and a generation such as "Jr.". Both are empty for an organisation."""
    before, _, after = (part.strip(", ") for part in f" {author.name}".rpartition(f" {author.surname}"))
    if before and after:
        return (before, after) if _GENERATION.fullmatch(after) else ("", "")
    return before or after, ""


def family_name(name: str) -> str:
    return next((author.surname for author in _read(name)), "")


@lru_cache(maxsize=4096)
def _read(name: str) -> tuple[Author, ...]:
    """One author, or none for "et al.". After a comma, which says where the family name ends, nothing is guessed."""
    if "," in name:
        name = re.sub(rf"^([^,]+), ({_GENERATION.pattern}), (.+)", r"\1, \3 \2", name)  # BibTeX's "King, Jr., Ann"
    authors = [one for one in parse_authors([name])[0] if re.search(r"\w", one.name)]  # arXiv lists ":" after a team
    return tuple(_mended(one if name.startswith(f"{one.surname},") else _with_whole_surname(one)) for one in authors)


def read_authors(value: Any, warnings: list[str]) -> tuple[tuple[Author, ...], bool]:
    """A paper's authors, and whether an "et al." says that there are more."""
    names = read_names(_unwrapped(value), "paper.authors", warnings, _without_titles)
    return tuple([author for name in names for author in _read(name)]), parse_authors(names)[1]


def first_surname(value: Any) -> str:
    """As a slug takes it in: by the plain rules alone, right or wrong."""
    try:
        names = read_names(_unwrapped(value), "paper.authors", [], as_named)
    except FieldError:
        return ""
    return next((author.surname for name in names for author in parse_authors([name])[0]), "")


def read_names(value: Any, field: str, warnings: list[str], tidy: Callable[[str], str] = clean) -> list[str]:
    if isinstance(value, str):
        value = split_names(read_text(value, field, MAX_TEXT, tidy))
        if value is None:
            warnings.append(f'{field} is one line that could be split two ways. Write a list: ["A. One", "B. Two"].')
    names = []
    for path, item in read_list(value, field, MAX_AUTHORS):
        if name := read_text(_name_in(item) if isinstance(item, dict) else item, path, MAX_NAME, tidy):
            names.append(name)
    return [] if len(names) == 1 and means_unknown(names[0]) else names


def _unwrapped(authors: Any) -> Any:
    """A whole author line is often pasted into a list as its only item."""
    return authors[0] if isinstance(authors, list) and len(authors) == 1 and isinstance(authors[0], str) else authors


def _name_in(author: Mapping[str, Any]) -> Any:
    """An author as Semantic Scholar writes one, or as Crossref and Zotero's CSL do."""
    family, given = author.get("family"), author.get("given")
    if isinstance(family, str) and isinstance(given, str | None):
        return f"{family}, {given}" if given else family
    return author.get("name", author)


@lru_cache(maxsize=4096)
def _without_titles(names: str) -> str:
    """One name, or a line of them, without degrees, honorifics and footnote numbers."""
    bare = _SHORT_DEGREES.sub(r"\1", _DEGREES.sub("", _HONORIFIC.sub("", clean(names))))
    return _FOOTNOTE.sub("", bare) if " " in bare and not ORGANISATION.search(bare) else bare


def _mended(author: Author) -> Author:
    name = _ON_BEHALF.sub("", author.name)
    if name != author.name or _GROUP.search(name) or (ORGANISATION.search(name) and author.surname == name):
        return Author(name, name)
    match = _INITIALS_LAST.fullmatch(name)
    if not match or _NO_INITIALS.fullmatch(match[2]):
        return author
    family, initials = match[1], match[2]
    # In "Ann Smith MD", the capitals are a degree.
    if re.fullmatch(r"[A-Z]\S+ [A-Z]\S+", family) and re.fullmatch("M\\.?D\\.?|RN", initials):
        return Author(family, family.split()[-1])
    return author if family.isupper() or re.search(r"\b[A-Z]\b\.", family) else Author(name, family)


def _with_whole_surname(author: Author) -> Author:
    """Capitals mark a family name, as in "WANG Xiaoming", and so does a particle, as in "Yann Le Cun"."""
    name, words = author.name, author.name.split()
    if author.surname == name:
        return author
    marked = " ".join(word for word in words if _IN_CAPITALS.fullmatch(word) and word.isupper())
    given = name.removeprefix(f"{marked} ").removesuffix(f" {marked}")
    if given != name and not given.isupper() and len(given.split()) < 3:
        return author if marked in author.surname else Author(name, marked)
    particle = _PARTICLE.search(name)
    return Author(name, particle[1]) if particle and len(particle[1]) > len(author.surname) else author
