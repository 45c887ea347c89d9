"""A story in the writing: what has been said, who has been named, and the ways to say whose a sentence is."""

import re
from collections.abc import Sequence

from generator.language.sentences import typeset
from generator.scans.fields import Citation
from generator.scans.paper import Claim
from generator.stories.article import Block, Sentence
from generator.writing.audit import is_firm
from generator.writing.builtin.credits import credit_of
from generator.writing.builtin.cues import has_result, has_verb, is_fronted, length, share
from generator.writing.builtin.source import Source
from generator.writing.builtin.wording import after, capitalised, followed_by, quoted, subject_of

_OF_THE_PAPER = re.compile(r"\b(?:authors?|paper|researchers)\b", re.I)
_OF_ITSELF = re.compile(r"\b(?:this|the) (?:study|trial|review)\b", re.I)
_OF_A_STUDY = re.compile(r"\b(?:study|trial|review)\b", re.I)
_PAST = {"claim": "claimed", "argue": "argued", "find": "found"}
# What follows one of these may be the auditor's own remark, which no author said.
_RESERVATION = re.compile(r"\b(?:but|though|although|however|yet|despite|claim\w*|reportedly|said to)\b|;", re.I)


class Draft:
    def __init__(self, sources: Sequence[Source], earlier: Sequence[Source]) -> None:
        self.sources, self.earlier, self.papers = sources, earlier, [*sources, *earlier]
        self.credits = {source: credit_of(source, self.papers) for source in self.papers}
        self.said: list[Sentence] = []
        self.named: set[Source] = set()
        self.known_as: dict[Source, str] = {}
        """What to call a paper that the reader has met without its authors: "the second study"."""

    def say(self, text: str, *citations: Citation) -> Sentence:
        self.said.append(Sentence(typeset(text), citations))
        return self.said[-1]

    def labelled(self, label: str, text: str, *citations: Citation) -> Block:
        self.say(f"{label} {text}", *citations)
        return Block("bullet", (Sentence(typeset(text), citations),), typeset(label))

    def has_told(self, source: Source, path: str) -> bool:
        return any(source.cite(path) in sentence.citations for sentence in self.said)

    def told_of(self, source: Source) -> str:
        return " ".join(text for text, citations in self.said if citations[0].key == source.key)

    def repeats(self, text: str) -> float:
        """The most of it that any one sentence so far has said, from 0 to 1."""
        return max((share(text, sentence.text) for sentence in self.said), default=0)

    @property
    def words(self) -> int:
        return length(*(sentence.text for sentence in self.said))

    def who(self, source: Source) -> str:
        """In full the first time."""
        credit, known = self.credits[source], source in self.named
        self.named.add(source)
        return credit.short if known else credit.full

    def described(self, source: Source, article: str = "a") -> str:
        """Without its authors: "a 2025 trial". The writer has no clock, so every paper is given its year."""
        paper = source.scan.paper
        words = " ".join(filter(None, [article, paper.status, str(paper.year or ""), source.kind]))
        return self.known_as.get(source, words)

    def work(self, source: Source, article: str = "a", *, then: str = "") -> str:
        """ "a 2025 trial by Ann Li and Bo Wu" the first time, and then "Li’s trial". `then` is the next mark."""
        if source in self.named:
            return self.credits[source].work + then
        described, who = self.described(source, article), self.who(source)
        if who and source in self.known_as:
            return f"{described}, by {who}{then or ','}"
        return described + (f" by {who}" if who else "") + then

    def claimed(self, source: Source, claim: Claim, subject: str, *, also: bool = False) -> str:
        """A claim in running text, with its rating unless that is strong, or moderate on a further claim."""
        trusted = claim in source.firm_claims
        verb = "claim" if not trusted else "argue" if source.kind == "paper" else "find"
        verb = _PAST[verb] if source in self.earlier or source.scan.paper.status else f"{verb}s"
        opening = f"{subject} {'also ' if also else ''}{verb}"
        rating = (
            "" if claim.rating == "strong" or (is_firm(claim) and (also or not trusted)) else f", {on_evidence(claim)}"
        )
        if clause := source.clause(claim.text):
            return after(capitalised(f"{opening}{rating}{',' if rating else ''} that"), clause)
        # A doubt goes before the claim, so that nobody reads the one without the other.
        closing = (
            trusted
            and not subject.endswith("which")
            and followed_by(claim.text, f"{opening}{rating.removeprefix(',')}.")
        )
        return closing or f"{capitalised(opening)}{rating}: {claim.text}"

    def dated(self, source: Source, texts: Sequence[str], path: str) -> list[Sentence]:
        """Sentences that follow the headline. They get the paper's year if the first can take it, and no names."""
        first, *others = texts
        (subject, rest), clause, work = subject_of(first), source.clause(first), self.described(source)
        if subject in ("paper", "study"):
            first = f"{capitalised(work)} {rest}"
        elif clause and not (is_fronted(first) or _OF_THE_PAPER.search(first) or _OF_A_STUDY.search(first)):
            first = f"In {work}, {clause}"
        elif subject or source.scan.paper.status:
            return self.attributed(source, texts, path)
        return [self.say(text, source.cite(path)) for text in (first, *others)]

    def attributed(self, source: Source, texts: Sequence[str], path: str) -> list[Sentence]:
        """Sentences of one field, with whose they are worked in or, failing that, said apart."""
        texts, credit = list(texts), self.credits[source]
        # The standfirst ended on another paper, so the lead's first words must say whose they are.
        resumes = source is self.sources[0] and source in self.known_as
        byline = []
        if woven := self._woven(source, texts[0]):
            texts[0] = woven
        elif not resumes and len(texts) > 1 and (woven := self._reported(source, texts[1])):
            texts[1] = woven
        elif credit.full and source not in self.named:
            byline = [
                self.say(f"{capitalised(self.described(source, 'the'))} is by {self.who(source)}.", source.cite())
            ]
        else:
            texts[0] = f"From {self.work(source, then=':')} {texts[0]}"
        told = [self.say(text, source.cite(path)) for text in texts]
        return byline + told if len(self.papers) > 1 else told + byline

    def _woven(self, source: Source, text: str) -> str | None:
        credit, (subject, rest) = self.credits[source], subject_of(text)
        if subject in ("paper", "study"):
            return f"{capitalised(self.work(source))} {rest}"
        if credit.full and subject == ("authors" if credit.plural else "author"):
            where = "" if source in self.named else f"In {self.described(source)}, "
            return f"{where}{self.who(source)} {rest}"
        is_result = has_result(text) or not has_verb(text, "doing")
        if is_result and length(text) < 30 and (reported := self._reported(source, text)):
            return reported
        clause = source.clause(text)
        if not clause or is_fronted(text) or _OF_THE_PAPER.search(text) or _OF_ITSELF.search(text):
            return self._reported(source, text)
        work = self.work(source, then=",")
        # Not "In Li’s study, a cohort study follows…".
        return f"In {work.replace(f' {source.kind}', ' paper', 1) if _OF_A_STUDY.search(text) else work} {clause}"

    def _reported(self, source: Source, text: str) -> str | None:
        credit = self.credits[source]
        unfit = any(words.search(text) for words in (_OF_THE_PAPER, _OF_ITSELF, _RESERVATION))
        if unfit or not credit.full or not followed_by(text, ""):
            return None
        where = self.described(source)
        where = "" if source in self.named or where == f"a {source.kind}" else f" in {where}"
        verb = "reported" if source in self.earlier else "report" if credit.plural else "reports"
        return followed_by(text, f"{self.who(source)} {verb}{where}.")


def on_evidence(claim: Claim) -> str:
    """Its rating, whatever that is, as words that can follow "claims"."""
    if claim.rating in ("strong", "moderate", "weak"):
        return f"on {claim.rating} evidence"
    if claim.rating == "unsupported":
        return "without support"
    return f"on evidence rated {quoted(claim.rating)}" if claim.rating else "on evidence that is not rated"
