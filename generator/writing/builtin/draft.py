"""A story in the writing: what has been said, who has been named, and the ways to say whose a sentence is."""

import re
from collections.abc import Sequence

from generator.language.sentences import typeset
from generator.scans.fields import Citation
from generator.scans.paper import Claim
from generator.stories.article import Block, Sentence
from generator.writing.credits import credit_of
from generator.writing.cues import is_shorthand, leans, length, share
from generator.writing.material import Material
from generator.writing.wording import after, capitalised, followed_by, quoted, subject_of

_PAST = {"claim": "claimed", "argue": "argued", "find": "found", "make": "made"}
# A sentence about the paper, or with what may be the auditor's own remark, is nothing that its authors report.
_UNREPORTED = re.compile(
    r"\b(?:authors?|paper|researchers|(?:this|the) (?:study|trial|review)|but|though|although|however|yet|despite"
    r"|claim\w*|reportedly|said to)\b|;",
    re.I,
)
_OF_A_STUDY = re.compile(r"\b(?:stud(?:y|ies)|trials?|review|\w*analysis)\b", re.I)
_MOST_IN_FULL = 3


class Draft:
    def __init__(self, sources: Sequence[Material], earlier: Sequence[Material]) -> None:
        self.sources, self.earlier, self.papers = sources, earlier, [*sources, *earlier]
        self.credits = {source: credit_of(source, self.papers) for source in self.papers}
        self.said: list[Sentence] = []
        self.named: set[Material] = set()
        self.in_full = [*sources[:_MOST_IN_FULL], *earlier[:1]]
        self.known_as: dict[Material, str] = {}
        """What to call the lead paper, when another's finding came before its authors' names."""

    def say(self, text: str, *citations: Citation) -> Sentence:
        self.said.append(Sentence(typeset(text), citations))
        return self.said[-1]

    def labelled(self, label: str, text: str, *citations: Citation) -> Block:
        self.say(f"{label} {text}", *citations)
        return Block("bullet", (Sentence(typeset(text), citations),), typeset(label))

    def has_told(self, source: Material, path: str) -> bool:
        return any(source.cite(path) in sentence.citations for sentence in self.said)

    def told_of(self, source: Material) -> str:
        return " ".join(text for text, citations in self.said if citations[0].key == source.key)

    def repeats(self, text: str) -> float:
        """The most of it that any one sentence so far has said, from 0 to 1."""
        return max((share(text, sentence.text) for sentence in self.said), default=0)

    @property
    def words(self) -> int:
        return length(*(sentence.text for sentence in self.said))

    def who(self, source: Material) -> str:
        """In full the first time."""
        credit, known = self.credits[source], source in self.named
        self.named.add(source)
        return credit.short if known else credit.full

    def described(self, source: Material, article: str = "a") -> str:
        """Without its authors: "a 2025 trial". The writer has no clock, so every paper is given its year."""
        paper = source.scan.paper
        words = " ".join(filter(None, [article, paper.status, str(paper.year or ""), source.kind]))
        return self.known_as.get(source, words)

    def work(self, source: Material, article: str = "a", *, then: str = "") -> str:
        """ "a 2025 trial by Ann Li and Bo Wu" the first time, and then "Li’s trial". `then` is the next mark."""
        if source in self.named:
            return self.credits[source].work + then
        described, who = self.described(source, article), self.who(source)
        if who and source in self.known_as:
            return f"{described}, by {who}{then or ','}"
        return described + (f" by {who}" if who else "") + then

    def claimed(self, source: Material, claim: Claim, subject: str) -> str:
        """A claim in running text, with its rating unless that is strong."""
        trusted = claim in source.firm_claims

        def verb(word: str) -> str:
            return _PAST[word] if source in self.earlier or source.scan.paper.status else f"{word}s"

        opening = f"{subject} {verb('claim' if not trusted else 'argue' if source.kind == 'paper' else 'find')}"
        rating = "" if claim.rating == "strong" else f" {on_evidence(claim)}"
        if clause := source.clause(claim.text):
            return after(capitalised(f"{opening}{rating and f',{rating},'} that"), clause)
        # A doubt goes before the claim, so that nobody reads the one without the other.
        closing = trusted and followed_by(claim.text, f"{opening}{rating}.")
        return closing or f"{capitalised(subject)} {verb('make')} this claim{rating}: {claim.text}"

    def state(self, source: Material, claim: Claim) -> Sentence:
        """With its evidence, if it is in doubt or there are no findings to give its limits."""
        work = f"the {source.noun}" if len(self.papers) == 1 and self.named else self.work(source)
        evidence = "" if claim in source.firm_claims and source.findings else reason(claim)
        return self.say(f"{self.claimed(source, claim, work)} {evidence}".strip(), source.cite(claim.path))

    def attributed(self, source: Material, texts: Sequence[str], path: str) -> list[Sentence]:
        """Sentences of one field, with whose they are worked into the first or, when in doubt, said apart."""
        first, *others = texts
        if woven := self._woven(source, first):
            return [self.say(text, source.cite(path)) for text in (woven, *others)]
        opens = source is self.sources[0] and not self.known_as
        if source in self.named or not self.credits[source].full:
            byline = f"This is from {self.work(source, then='.')}"
            byline = byline if opens else f"Here is {self.credits[source].work} in more detail."
        else:
            byline = f"{capitalised(self.described(source, 'the' if opens else 'this'))} is by {self.who(source)}."
        said = [self.say(byline, source.cite()), *(self.say(text, source.cite(path)) for text in texts)]
        return [*said[1:], said[0]] if opens else said

    def _woven(self, source: Material, text: str) -> str | None:
        credit, (subject, rest), is_named = self.credits[source], subject_of(text), source in self.named
        if subject in ("paper", "study") and not rest.startswith(source.kind[:4]):  # "Li’s study studies"
            return f"{capitalised(self.work(source))} {rest}"
        if not credit.full:
            return None
        where = self.described(source)
        if subject == ("authors" if credit.plural else "author"):
            return f"{'' if is_named else f'In {where}, '}{self.who(source)} {rest}"
        if leans(text) or _UNREPORTED.search(text) or not followed_by(text, ""):
            return None
        if not is_named and (source in self.known_as or _OF_A_STUDY.search(text) or length(text) > 36):
            return None
        verb = "reported" if source in self.earlier else "report" if credit.plural else "reports"
        where = "" if is_named or where == f"a {source.kind}" else f" in {where}"
        return followed_by(text, f"{self.who(source)} {verb}{where}.")


def reason(claim: Claim) -> str:
    """Its evidence. A label lets a mere note stand among sentences."""
    return f"The evidence: {claim.evidence}" if claim.evidence and is_shorthand(claim.evidence) else claim.evidence


def on_evidence(claim: Claim) -> str:
    """Its rating, whatever that is, as words that can follow "claims"."""
    if claim.rating in ("strong", "moderate", "weak"):
        return f"on {claim.rating} evidence"
    if claim.rating == "unsupported":
        return "without support"
    return f"on evidence rated {quoted(claim.rating)}" if claim.rating else "on evidence that is not rated"
