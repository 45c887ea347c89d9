"""Two scans compared closely: one paper with a slip mended, or two papers with one name."""

import re
from difflib import SequenceMatcher

from generator.identity.folding import fold
from generator.scans.paper import Details, Paper

# These tell the parts of a series apart, so a change to one is no slip.
_NUMBERING = re.compile(r".*[\d+#].*|[b-z]|[ivx]+|one|two|three|four|five|first|second|third|fourth|fifth|part")
_FEWEST_WORDS = 12
_SHARED_WORDS = 0.85
# A preprint reaches its journal within this many years.
_YEARS_IN_PRESS = 2


def titles_overlap(one: str, other: str) -> bool:
    """Whether two folded titles, or lists of names, share at least half of the shorter one's words."""
    ours, theirs = set(one.split()), set(other.split())
    return 2 * len(ours & theirs) >= min(len(ours), len(theirs))


def are_namesakes(one: Paper, other: Paper) -> bool:
    """Whether papers with one title and surname are two. A preprint and its journal version keep their authors."""
    ours, theirs = set(one.ids), set(other.ids)
    if not (ours and theirs and one.authors and other.authors) or ours & theirs or _same_given_name(one, other):
        return False
    colleagues = {author.surname for author in one.authors[1:]} & {author.surname for author in other.authors[1:]}
    return not colleagues or bool(one.year and other.year and abs(one.year - other.year) > _YEARS_IN_PRESS)


def all_but_same(one: Paper, other: Paper) -> bool:
    """Whether the scans differ only as a mended one does: by a slip in the title, in the names, or in both.

    Under one id, a title can be changed outright.
    """
    same_title = one.folded_title.replace(" ", "") == other.folded_title.replace(" ", "")
    if same_title and _surname(one) == _surname(other):
        return not are_namesakes(one, other)
    same_id = bool(set(one.ids) & set(other.ids))
    if _ids_differ(one, other) or not (
        same_title or same_id or _title_mended(one.folded_title.split(), other.folded_title.split())
    ):
        return False
    ours, theirs = _words(one), _words(other)
    name_mended = _is_slip(_surname(one), _surname(other)) and _same_given_name(one, other)
    if min(len(ours), len(theirs)) < _FEWEST_WORDS:
        # So little text proves nothing, and "Wang" is one letter from "Yang".
        return same_title and name_mended and ours == theirs and len(_surname(one)) > 4
    # Abstracts in a series can differ by a word. Two audits never do.
    needed = _SHARED_WORDS if one.audited and other.audited else 1
    same_text = len(ours & theirs) >= needed * len(ours | theirs)
    return same_text and (name_mended or titles_overlap(_names(one), _names(other)))


def _ids_differ(one: Paper, other: Paper) -> bool:
    return any(ours.kind == theirs.kind and ours != theirs for ours in one.ids for theirs in other.ids)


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
