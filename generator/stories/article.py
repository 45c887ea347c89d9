"""What a writer is given and what it returns: sentences with citations, never Markdown."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from generator.scans.disputes import disputes_among
from generator.scans.fields import Citation
from generator.scans.paper import Scan
from generator.stories.story import Dispute

BUILT_IN = "built-in"

ANALYSIS = "Analysis"
SO_FAR = "The story so far"
WHY_IT_MATTERS = "Why this matters"
WHAT_TO_WATCH = "What to watch"
HEADINGS = frozenset({ANALYSIS, SO_FAR, WHY_IT_MATTERS, WHAT_TO_WATCH})


@dataclass(frozen=True)
class Assignment:
    sources: Mapping[str, Scan]
    """By citation key. One source makes a brief."""
    topic: str
    """As it stands in the middle of a sentence. Empty when none is sure to read well."""
    section: str
    earlier: Mapping[str, Scan] = field(default_factory=dict)
    """Papers that it follows up, the one that matters most first. Their keys differ from those of `sources`."""
    standing: str = ""
    """The topic's standing text."""
    may_part: bool = False
    """Whether the writer may answer that the papers add up to nothing."""

    @property
    def cited(self) -> dict[str, Scan]:
        return {**self.sources, **self.earlier}

    @property
    def disputes(self) -> tuple[Dispute, ...]:
        return tuple(Dispute(link.citing, link.cited) for link in disputes_among(self.cited))


class Sentence(NamedTuple):
    text: str
    citations: tuple[Citation, ...] = ()


class Block(NamedTuple):
    kind: Literal["paragraph", "bullet", "catch", "heading", "subheading"]
    sentences: tuple[Sentence, ...]
    label: str = ""
    """A bold opening, with its own punctuation. The first sentence's citations stand behind it."""

    def as_read(self) -> tuple[Sentence, ...]:
        """Its sentences, with the label as part of the first."""
        (text, citations), *rest = self.sentences
        return Sentence(f"{self.label} {text}".strip(), citations), *rest


@dataclass(frozen=True)
class Article:
    headline: Sentence
    blocks: tuple[Block, ...]
    """The first is the standfirst."""
    writer: str
    disputes: tuple[Dispute, ...] = ()
    checks: tuple[str, ...] = ()
    """Those of `story.CHECKS` that it passed."""
    excused: tuple[str, ...] = ()

    def sentences(self) -> Iterator[Sentence]:
        yield self.headline
        for block in self.blocks:
            yield from block.as_read()


def paragraphs(*runs: list[Sentence]) -> list[Block]:
    """A paragraph for each run of sentences that is not empty."""
    return [Block("paragraph", tuple(sentences)) for sentences in runs if sentences]


def analysis(parts: Mapping[str, list[Block]]) -> list[Block]:
    """The Analysis under its headings, without the parts that have nothing to say."""
    blocks = [
        block for name, part in parts.items() if part for block in (Block("subheading", (Sentence(name),)), *part)
    ]
    return [Block("heading", (Sentence(ANALYSIS),)), *blocks] if blocks else []
