"""A scan's lists as bytes. As objects they would be larger, and slow to pass between processes."""

import marshal
from functools import lru_cache
from typing import Any

# Later versions vary with reference counts, and two cards of one file should be equal.
_MARSHAL = 2


Row = tuple[Any, ...]
"""The fields of a Claim, RedFlag, Check or Reference as a plain tuple, which is far quicker to make and to pack."""


def pack_details(
    claims: list[Row], red_flags: list[Row], checks: list[Row], references: list[Row], rest: Row
) -> tuple[bytes, bytes]:
    """The questions asked, which most scans share with others, and all that is this scan's own."""
    columns = tuple(zip(*checks, strict=True))
    return _pack_questions(columns[:3]), marshal.dumps((claims, red_flags, columns[3:], references, *rest), _MARSHAL)


@lru_cache(maxsize=64)
def _pack_questions(columns: Row) -> bytes:
    return marshal.dumps(columns, _MARSHAL)


unpack_questions = lru_cache(maxsize=64)(marshal.loads)
unpack_rows = marshal.loads
