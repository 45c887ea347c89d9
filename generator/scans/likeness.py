"""Two scans compared closely: one paper with a slip mended, or two papers with one name."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher

from generator.identity.authors import Author
from generator.identity.folding import fold, fold_title
from generator.scans.identifiers import ARXIV, DOI, Id, value_of
from generator.scans.paper import Details, Paper

# These tell the parts of a series apart, so a change to one is no slip.
_NUMBERING = re.compile(r".*[\d+#].*|[b-z]|[ivx]+|one|two|three|four|five|first|second|third|fourth|fifth|part")
_SUBTITLE = re.compile(r"[:?!.] | [-–(]|[—：]")
_FEWEST_WORDS = 12
_A_SENTENCE = 6
_SHARED_WORDS = 0.85
# A preprint reaches its journal within this many years.
_YEARS_IN_PRESS = 2
# The DOIs of bioRxiv and medRxiv (not of their publisher's journals), Research Square, SSRN, NBER and the like.
_PREPRINT_DOI = re.compile(
    r"10\.(?:1101/\d|64898|48550|21203|2139|3386|20944|22541|26434|36227|312[1-3]\d|2196/preprints|1590/scielopre)"
)
_PREPRINT_VENUE = re.compile(r"rxiv|preprint|working paper|research square|ssrn", re.I)


def titles_overlap(one: str, other: str) -> bool:
    """Whether two folded titles, or lists of names, share at least half of the shorter one's words."""
    ours, theirs = set(one.split()), set(other.split())
    return 2 * len(ours & theirs) >= min(len(ours), len(theirs))


def is_preprint(ids: Iterable[Id], venue: str) -> bool:
    """A paper that is on arXiv and has a journal's DOI too is the journal's."""
    if doi := value_of(ids := list(ids), DOI):
        return bool(_PREPRINT_DOI.match(doi) or _PREPRINT_VENUE.search(venue.replace("arXiv", "")))
    return bool(value_of(ids, ARXIV) or _PREPRINT_VENUE.search(venue))


def are_namesakes(one: Paper, other: Paper) -> bool:
    """Whether papers with one title and surname are two: by other people, or separate works by the same."""
    if one.digest == other.digest or set(one.ids) & set(other.ids):
        return False
    years = abs(one.year - other.year) if one.year and other.year else 0
    if one.ids and other.ids and not _same_given_name(one, other):
        colleagues = {_last_word(a) for a in one.authors[1:]} & {_last_word(a) for a in other.authors[1:]}
        if not colleagues or years > _YEARS_IN_PRESS:
            return True
    if preprints := [paper for paper in (one, other) if is_preprint(paper.ids, paper.venue)]:
        # It is a version of the other, unless both are on arXiv, or it was posted long after the other was printed.
        is_late = years > _YEARS_IN_PRESS and preprints == [max(one, other, key=lambda paper: paper.year or 0)]
        if not (is_late or (one.arxiv_id and other.arxiv_id)):
            return False
    if _ids_differ(one, other):
        # With the same text, an id was mended, or a journal has two editions. A yearly report may repeat its abstract.
        return not _same_text(one, other) or bool(years and not (one.audited and other.audited))
    is_later = years > _YEARS_IN_PRESS or bool(years and one.venue and one.venue == other.venue)
    return is_later and bool(one.abstract and other.abstract) and not _same_text(one, other)


def all_but_same(one: Paper, other: Paper) -> bool:
    """Whether the scans differ only as a mended one does: by a slip in the title, in the names, or in both.

    A subtitle may come or go. Under one id, a title can be changed outright.
    """
    same_title = one.folded_title.replace(" ", "") == other.folded_title.replace(" ", "")
    if same_title and _same_surname(one, other):
        return not are_namesakes(one, other)
    if _ids_differ(one, other):
        return False
    same_id, titles = bool(set(one.ids) & set(other.ids)), (one.folded_title.split(), other.folded_title.split())
    subtitled = _has_gained_subtitle(one, other) or _has_gained_subtitle(other, one)
    if not (same_title or same_id or subtitled or _title_mended(*titles)):
        return False
    ours, theirs = _words(one), _words(other)
    name_mended = _is_slip(_surname(one), _surname(other)) and _same_given_name(one, other)
    if min(len(ours), len(theirs)) < _FEWEST_WORDS:
        # So little text proves little: "Wang" is one letter from "Yang", and "Mice" from "Rice".
        if ours != theirs or same_title:
            return ours == theirs and name_mended and len(_surname(one)) > 4
        initials = [{word[0] for word in title} for title in titles]
        is_mended = same_id or len(ours) >= _A_SENTENCE or initials[0] <= initials[1] or initials[1] <= initials[0]
        return (subtitled or (bool(ours) and is_mended)) and _names(one) == _names(other)
    return _same_words(one, other) and (name_mended or titles_overlap(_names(one), _names(other)))


def _same_text(one: Paper, other: Paper) -> bool:
    """An audit that is made later leaves the abstract as it was."""
    return bool(one.abstract and fold(one.abstract) == fold(other.abstract)) or _same_words(one, other)


def _same_words(one: Paper, other: Paper) -> bool:
    """Abstracts in a series can differ by a word. Two audits never do."""
    ours, theirs = _words(one), _words(other)
    return len(ours & theirs) >= (_SHARED_WORDS if one.audited and other.audited else 1) * len(ours | theirs)


def _same_surname(one: Paper, other: Paper) -> bool:
    """One source knows that the name is "Ortega Salcedo", where another leaves only "Salcedo" to be guessed."""
    firsts = [*one.authors[:1], *other.authors[:1]]
    return _surname(one) == _surname(other) or (len(firsts) == 2 and _last_word(firsts[0]) == _last_word(firsts[1]))


def _last_word(author: Author) -> str:
    """Of a person's family name. An organisation's is not cut."""
    return fold(author.name if author.name == author.surname else author.surname.split()[-1])


def _ids_differ(one: Paper, other: Paper) -> bool:
    return any(ours.kind == theirs.kind and ours != theirs for ours in one.ids for theirs in other.ids)


def _has_gained_subtitle(old: Paper, new: Paper) -> bool:
    """Not one that numbers a series, such as "Part 2" or "2025 Update"."""
    if old.year and new.year and old.year != new.year:
        return False
    for mark in _SUBTITLE.finditer(new.title):
        main, added = fold_title(new.title[: mark.start()]).split(), fold_title(new.title[mark.end() :]).split()
        is_numbered = "part" in added or (len(added) < 3 and any(map(_NUMBERING.fullmatch, added)))
        if not is_numbered and _is_slip("".join(main), old.folded_title.replace(" ", "")):
            return main == old.folded_title.split() or (
                bool(_words(old)) and _title_mended(main, old.folded_title.split())
            )
    return False


def _title_mended(ours: list[str], theirs: list[str]) -> bool:
    """In one or two places, words are respelt, added or dropped, and none is a number."""
    if min(len(set(ours) - set(theirs)), len(set(theirs) - set(ours))) > 2:
        return False
    edits = [
        (ours[a:b], theirs[c:d])
        for tag, a, b, c, d in SequenceMatcher(None, ours, theirs).get_opcodes()
        if tag != "equal"
    ]
    return len(edits) <= 2 and all(
        not any(map(_NUMBERING.fullmatch, old + new))
        and (not (old and new) or _is_slip("".join(old), "".join(new)) or _each_a_slip(old, new))
        for old, new in edits
    )


def _each_a_slip(ours: list[str], theirs: list[str]) -> bool:
    return len(ours) == len(theirs) and all(map(_is_slip, ours, theirs))


def _is_slip(one: str, other: str) -> bool:
    """One letter added, dropped or changed, or letters swapped. A long word may have two such."""
    kept = sum(block.size for block in SequenceMatcher(None, one, other).get_matching_blocks())
    return max(len(one), len(other)) - kept <= (1 if len(one) < 8 else 2)


def _surname(paper: Paper) -> str:
    return fold(paper.authors[0].surname).replace(" ", "") if paper.authors else ""


def _names(paper: Paper) -> str:
    return fold(" ".join(author.name for author in paper.authors))


def _same_given_name(one: Paper, other: Paper) -> bool:
    """Whether the first authors' given names could be one, as are "Ann", "Anne", "A. E." and "AE"."""
    given = [re.findall(r"[^\W\d_]+", a.name.replace(a.surname, " ")) for a in (*one.authors[:1], *other.authors[:1])]
    if len(given) < 2 or not all(given):
        return True
    ours, theirs = ([fold(word[0] if word.isupper() and len(word) < 4 else word) for word in name] for name in given)
    return any(a.startswith(b) or b.startswith(a) or (len(a) > 3 and _is_slip(a, b)) for a in ours for b in theirs)


def _words(paper: Paper) -> set[str]:
    details = Details(paper)
    claims = (f"{claim.text} {claim.evidence}" for claim in details.claims)
    return set(
        fold(" ".join([paper.findings, paper.abstract, *claims, *(f.detail for f in details.red_flags)])).split()
    )
