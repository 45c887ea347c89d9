"""Pieces as chat text, in which nothing from a scan can mention, link or format."""

import re
from collections.abc import Iterator

from generator.delivery.pieces import Line, Piece
from generator.rendering.shared.wording import dotted

_JOINER = "\N{WORD JOINER}"
# Services share no way to escape, and several read markup in what they are told is plain text. None reads these twins.
_TWINS = str.maketrans("@<>*_~`|[]\\", "＠＜＞∗＿∼ˋ∣［］＼")
# The places where an unseen character breaks a tag, an entity, an emoji, an address, maths, a list or a bot's command.
_SEAMS = re.compile(
    r"(?<=[＠#])(?=\S)|(?<=&)(?=#?\w+;)|(?<=:)(?=//|[\w+-]+:)|(?<=\w\.)(?=[^\W\d]{2})|(?<=\$)(?=\$)"
    r"|^(?=[-+=#/!]|\d+[.)] )"
)


def inert(text: str) -> str:
    return _SEAMS.sub(_JOINER, " ".join(text.split()).translate(_TWINS))


def chat_text(piece: Piece, *, as_markdown: bool) -> str:
    # With no claim of its own to stand by, the rating is the headline's.
    headline = piece.headline if piece.claim else dotted([piece.headline, piece.rating])
    papers, catch = list(map(_worded, piece.papers)), piece.catch and f"Catch: {piece.catch}"
    lines = [headline and f"▪ {headline}", *piece.notices, piece.finding, *papers[:1], catch, *papers[1:]]
    link, line_break = (f"[Read the story]({piece.link})", "  \n") if as_markdown else (piece.link, "\n")
    return line_break.join([*(inert(line) for line in lines if line), link])


def _worded(line: Line) -> str:
    return ": ".join(filter(None, [dotted([line.label, line.study, line.rating]), line.words]))


def ever_shorter(piece: Piece) -> Iterator[Piece]:
    """Parts go whole, since a cut could change what they say, and a rating goes with its claim."""
    yield piece
    yield (piece := piece._replace(finding=""))
    names = tuple(Line(line.label) for line in piece.papers)
    yield (piece := piece._replace(papers=tuple(line._replace(study="") for line in piece.papers)))
    for kept in range(len(names) - 1, 0, -1):
        yield (piece := piece._replace(papers=piece.papers[:kept] + names[kept:]))
    yield (piece := piece._replace(catch=""))
    yield (piece := piece._replace(rating="", papers=names))
    yield (piece := piece._replace(papers=()))
    yield piece._replace(headline="", notices=(), news=())
