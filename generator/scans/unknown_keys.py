"""Keys that are not read. They are allowed, but what they hold must not go missing without a word."""

from collections.abc import Callable, Mapping
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from generator.scans.identifiers import ID_KINDS
from generator.scans.values import FieldError, read_year


class Keys(NamedTuple):
    """The keys of one kind of object."""

    usual: tuple[tuple[str, Callable[[Any], bool]], ...]
    """Those that it should have, each with a test of whether a value could have been meant for it."""
    known: frozenset[str]


def _keys(others: str, **usual: Callable[[Any], bool]) -> Keys:
    return Keys(tuple(usual.items()), frozenset([*usual, *others.split()]))


def _is_prose(value: Any) -> bool:
    """Several words, or a script that puts no spaces between them."""
    return isinstance(value, str) and (value.count(" ") > 2 or (len(value) > 10 and not value.isascii()))


def _is_list(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) or _is_prose(item) for item in value)


def _holds_text(value: Any) -> bool:
    return _is_prose(value) or _is_list(value) or _holds_object(value)


def _holds_object(value: Any) -> bool:
    return isinstance(value, dict) and any(isinstance(item, bool) or _holds_text(item) for item in value.values())


def _is_word(value: Any) -> bool:
    return isinstance(value, str | int) and value != "" and not _is_prose(value)


SCAN = _keys(
    "paper type_checklist methodology_tags paper_type scan_version active_modules engagement_factors hn_data "
    "abstract topic summary background why_it_matters terms signals made study",
    red_flags=_holds_text,
    claims=_holds_text,
    key_findings=_holds_text,
    checklist=lambda value: _holds_object(value) or _is_list(value),
    cited_papers=_is_list,
)
PAPER = _keys(
    f"title venue {' '.join(ID_KINDS)} status abstract published",
    authors=lambda value: isinstance(value, list) and bool(value),
    year=lambda value: read_year(value) is not None and len(str(value)) < 20,
)
CLAIM = _keys("claim quote page section", supported=_is_word, evidence=_holds_text)
FLAG = _keys("flag claim", detail=_holds_text)
REFERENCE = _keys(f"title authors year venue {' '.join(ID_KINDS)} status stance", relevance=_is_prose)
QUESTION = _keys("applies answer source", justification=_is_prose)

_SYNONYMS = {
    **dict.fromkeys(("description", "explanation", "reason", "note"), ("detail", "evidence", "relevance")),
    **dict.fromkeys(("rating", "strength", "verdict"), ("supported",)),
    **dict.fromkeys(("concerns", "limitations", "weaknesses", "issues"), ("red_flags",)),
    **dict.fromkeys(("references", "citations"), ("cited_papers",)),
    **dict.fromkeys(("journal", "conference", "booktitle"), ("venue",)),
}


def stray_keys(fields: Mapping[str, Any], keys: Keys, at: str) -> list[str]:
    """A warning for each unknown key that seems to stand in for a missing one. `at` ends with a dot, or is empty."""
    warnings = []
    for key in islice((key for key in fields if key not in keys.known), 50):
        missing = [
            f'"{usual}"' for usual, fits in keys.usual if fields.get(usual) in (None, "", []) and fits(fields[key])
        ]
        if (meant := _closest(key[:40], keys.known)) and meant not in fields:
            warnings.append(f'{at}{key[:40]} is not read. Did you mean "{meant}"?')
        elif missing:
            warnings.append(
                f"{at}{key[:40]} is not read, and there is no {' or '.join(missing)}. If it is that, rename it."
            )
    return warnings


def misplaced_keys(data: Mapping[str, Any], about: Mapping[str, Any]) -> list[str]:
    """One brace in the wrong place moves keys into `paper` or out of it."""
    warnings = []
    for key in (key for key in about if key in SCAN.known - PAPER.known and key not in data):
        warnings.append(f'paper.{key} belongs beside "paper", not inside it. Close "paper" with }} before it.')
        if key in ("key_findings", "claims", "red_flags", "checklist"):
            raise FieldError(warnings[-1])
    outside = (key for key in data if key in PAPER.known - SCAN.known and key not in about)
    return warnings + [f'{key} is not read where it is. Move it inside "paper".' for key in outside]


def why_untitled(data: Mapping[str, Any]) -> str:
    for key, value in data.items():
        if isinstance(value, list | dict) and any(
            isinstance(item, dict) and "paper" in item for item in (value if isinstance(value, list) else [value])
        ):
            return f'has the scan inside "{key[:40]}". Remove that outer layer, so that "paper" is at the top.'
    about = data.get("paper")
    slips = stray_keys(data, SCAN, "") + stray_keys(about if isinstance(about, dict) else {}, PAPER, "paper.")
    return " ".join(['paper.title is missing. Add it, as in {"paper": {"title": "…"}}.', *slips[:2]])


@lru_cache(maxsize=256)
def _closest(key: str, known: frozenset[str]) -> str:
    if key == "publisher":  # A usual key, one letter from "published".
        return ""
    synonyms = [meant for meant in _SYNONYMS.get(key.lower(), ()) if meant in known]
    return next(iter(synonyms or get_close_matches(key.lower(), sorted(known), n=1, cutoff=0.75)), "")
