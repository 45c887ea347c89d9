"""A story in the writing: who has been introduced, what has been said, and the words to say more."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

import yaml

from generator.scans.fields import Citation
from generator.scans.paper import Claim
from generator.stories.article import Sentence
from generator.writing.builtin.credits import credits_of
from generator.writing.builtin.grammar import capitalised
from generator.writing.builtin.source import Source
from generator.writing.builtin.vocabulary import DATA, telling_words

_SECOND_STOP = re.compile(r"(?<=[?!]”)\.$|(?<=\w[.?!])\.$")
_COUNTED = re.compile(r"\b(?:[Tt]he|[Aa]ll) (?:two|three|four|five|six) (?:[a-z-]+ )??([a-z]+[^isu\W]s)\b")
_BARE_IT = re.compile(r"[^.]*\b(?:against|about|of|on|to|for|with) (?:it|this)[.,;]")
_NAMED_FIGURE = re.compile(r"\b[Tt]he (\d[\d.,-]*\d%?|\d%?)")
_FRONTED = re.compile(
    r"(?:in|with|without|under|for|at|on|across|given|if|when|although) (?:[^,]|,\d){3,70}, (?!and |but |so |which )"
)
_COUNTS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight")


@cache
def _phrases() -> dict[str, list[str]]:
    return dict(yaml.load((DATA / "phrases.yaml").read_bytes(), yaml.CBaseLoader))


class Draft:
    def __init__(self, sources: Sequence[Source], topic: str, position: int) -> None:
        self.sources, self.topic = sources, topic
        self.credits = dict(zip(sources, credits_of([source.scan.paper for source in sources]), strict=True))
        self._position = position
        self._turns: Counter[str] = Counter()
        self._introduced: set[Source] = set()
        self._said: list[str] = []
        self.cited: set[Citation] = set()

    def phrase(self, name: str, source: Source | None = None, **fields: str) -> str:
        """The next wording of an entry in `phrases.yaml`, filled in."""
        wordings = _phrases()[name]
        if re.search("[,;:—]", fields.get("claim", "")):  # words after such a claim would seem part of its last clause
            wordings = [wording for wording in wordings if not re.search(r"that \{claim\}[^.]", wording)]
        stride = 3 if len(wordings) > 6 else 1  # long lists are those that one story uses several times
        wording = wordings[((self._position - 1) * stride + self._turns[name]) % len(wordings)]
        self._turns[name] += 1
        if any(_FRONTED.match(fields.get(field, "")) for field in ("claim", "note")):
            wording = re.sub(r"that (?=\{claim|\{note)", "that, ", wording)
        if source:
            credit = self.credits[source]
            fields |= {"whose": credit.whose, "paper": credit.paper, "title": quoted(source.scan.paper.title)}
            fields |= {"who": self.who(source) if "{who}" in wording else "", "s": "" if credit.plural else "s"}
        return _SECOND_STOP.sub("", wording.format(**fields))

    def say(self, name: str, source: Source | None, citations: Iterable[Citation], **fields: str) -> Sentence:
        # "Of Li's paper, the audit says that the paper…" has a shorter form.
        if fields.get("note", "").startswith("the paper ") and f"{name}, by name" in _phrases():
            name, fields["note"] = f"{name}, by name", fields["note"].removeprefix("the paper ")
        return self.tell(self.phrase(name, source, **fields), citations)

    def tell(self, text: str, citations: Iterable[Citation]) -> Sentence:
        sentence = Sentence(capitalised(text), tuple(citations))
        self._said.append(text)
        self.cited.update(sentence.citations)
        return sentence

    def tell_all(self, texts: Iterable[str], citations: Sequence[Citation]) -> list[Sentence]:
        return [self.tell(text, citations) for text in texts]

    def who(self, source: Source) -> str:
        """In full the first time."""
        credit, known = self.credits[source], self.knows(source)
        self._introduced.add(source)
        return credit.short if known else credit.full

    def knows(self, source: Source) -> bool:
        return source in self._introduced

    def has_used(self, name: str) -> bool:
        return name in self._turns

    def papers_of(self, sources: Sequence[Source], *, either: bool = False) -> str:
        """ "Li's and Wang's papers" or, with `either`, "Li's or Wang's paper"."""
        credits = [self.credits[source] for source in sources]
        by_name = len(credits) > 1 and all(credit.paper == f"{credit.whose} paper" for credit in credits)
        *others, last = (credit.whose if by_name else credit.paper for credit in credits)
        names = f"{', '.join(others)} {'or' if either else 'and'} {last}" if others else last
        return f"{names} paper{'' if either else 's'}" if by_name else names

    def has_cited(self, source: Source, path: str) -> bool:
        return Citation(source.key, path) in self.cited

    def untold_claims(self, source: Source, ratings: Sequence[str]) -> list[Claim]:
        return [c for c in source.claims if c.rating in ratings and not self.has_cited(source, c.path)]

    def is_news(self, text: str, overlap: float = 0.6) -> bool:
        """Whether no sentence so far says much the same."""
        own = telling_words(text)
        enough = overlap * max(1, len(own))
        return all(len(own & said) < enough for said in map(telling_words, self._said))

    def can_follow(self, text: str) -> bool:
        """Whether the reader has met what it takes for granted: "the two interventions", "the 86% figure"."""
        counted = all(self.has_said(noun[:-1]) for noun in _COUNTED.findall(text))
        return counted and not _BARE_IT.match(text) and all(map(self.has_said, _NAMED_FIGURE.findall(text[:40])))

    def has_new_figure(self, text: str) -> bool:
        figures = re.findall(r"\d+\.\d+|\d+%", text)
        return 2 * sum(map(self.has_said, figures)) < len(figures)

    def has_said(self, words: str) -> bool:
        return any(words in said for said in self._said)


def quoted(text: str) -> str:
    inner = text.removesuffix(".").replace("“", "‘").replace("”", "’")
    return f"“{inner}”"


def in_words(count: int) -> str:
    return _COUNTS[count]


def support(claim: Claim) -> str:
    """The rating as it stands before "support" or "evidence"."""
    return {"unsupported": "no", "weak": "only weak"}.get(claim.rating, claim.rating)
