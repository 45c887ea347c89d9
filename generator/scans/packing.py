"""A scan's lists as bytes. As objects they would be larger, and slow to pass between processes."""

import marshal
from functools import lru_cache
from typing import Any, NamedTuple

# Later versions vary with reference counts, and two cards of one file should be equal.
_MARSHAL = 2


Row = tuple[Any, ...]
"""The fields of a Claim, RedFlag, Check or Reference as a plain tuple, which is far quicker to make and to pack."""


class Rows(NamedTuple):
    """All that is one scan's own."""

    claims: list[Row]
    red_flags: list[Row]
    references: list[Row]
    terms: list[Row]
    signals: list[Row]
    study: Row
    paper_type: str
    summary: str
    background: str
    why_it_matters: str
    answers: Row = ()
    """The checks' outcomes and reasons, as two columns. `pack_details` fills them in."""


def pack_details(rows: Rows, checks: list[Row]) -> tuple[bytes, bytes]:
    """The questions asked, which most scans share with others, and the rest."""
    columns = tuple(zip(*checks, strict=True))
    return _pack_questions(columns[:3]), marshal.dumps(tuple(rows._replace(answers=columns[3:])), _MARSHAL)


def unpack_rows(packed: bytes) -> Rows:
    return tuple.__new__(Rows, marshal.loads(packed))


@lru_cache(maxsize=64)
def _pack_questions(columns: Row) -> bytes:
    return marshal.dumps(columns, _MARSHAL)


unpack_questions = lru_cache(maxsize=64)(marshal.loads)
