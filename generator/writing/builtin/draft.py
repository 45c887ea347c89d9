"""A story in the writing: what has been said, who has been named, and the ways to say whose a sentence is."""

import re
from collections.abc import Sequence

from generator.base.text import capitalised
from generator.language.sentences import leans, typeset
from generator.language.stems import share, stems
from generator.scans.disputes import CrossCitation
from generator.scans.fields import Citation
from generator.scans.paper import Claim
from generator.stories.article import Sentence
from generator.writing.credits import credit_of
from generator.writing.cues import is_fronted, listed
from generator.writing.material import Material
from generator.writing.wording import after, followed_by, mid_sentence, quoted, split_subject

# A sentence that speaks of the work itself would be garbled by "In a study by…".
_OF_THE_WORK = re.compile(r"\b(?:authors?|papers?|researchers|study|trial|review|(?:meta-|re-?)analysis)\b", re.I)
# What may be the auditor's own remark is nothing that the paper says.
_REMARK = re.compile(r"\b(?:but|though|although|however|yet|despite|claim\w*|reportedly|said to)\b|;", re.I)
_FRAMING = re.compile("paper|background|why_it_matters")


class Draft:
    def __init__(
        self, sources: Sequence[Material], earlier: Sequence[Material], disputes: Sequence[CrossCitation], topic: str
    ) -> None:
        self.lead, self.sources, self.earlier, self.papers = sources[0], sources, earlier, [*sources, *earlier]
        self.disputes, self._topic = disputes, topic
        self.by_key = {source.key: source for source in self.papers}
        self.credits = {source: credit_of(source, self.papers) for source in self.papers}
        self.said: list[Sentence] = []
        self.named: set[Material] = set()

    def say(self, text: str, *citations: Citation) -> Sentence:
        self.said.append(Sentence(typeset(text), citations))
        return self.said[-1]

    def has_told(self, source: Material, path: str) -> bool:
        return any(source.cite(path) in sentence.citations for sentence in self.said)

    def told_of(self, source: Material) -> list[str]:
        """What has been said of its research. A title or a background tells no result."""
        return [text for text, ((key, path), *_) in self.said if key == source.key and not _FRAMING.match(path)]

    def rivals(self, source: Material) -> list[Material]:
        pairs = [(self.by_key[link.citing], self.by_key[link.cited]) for link in self.disputes]
        return [other for pair in pairs if source in pair for other in pair if other is not source]

    def plural(self, papers: Sequence[Material]) -> str:
        kinds = {source.kind for source in papers}
        return "papers" if "paper" in kinds else f"{kinds.pop()}s" if kinds in ({"trial"}, {"review"}) else "studies"

    def topic_of(self, papers: Sequence[Material]) -> str:
        """ "owl calls", or empty. Any name in it must be in the first title, which the headline cites."""
        own = {source.scan.paper.topic for source in papers}
        topic, title = (len(own) == 1 and own.pop()) or self._topic, papers[0].scan.paper.title
        is_sure = all(word.islower() or word in listed("known") or word in title for word in topic.split())
        return topic if is_sure else ""

    def who(self, source: Material) -> str:
        """In full the first time."""
        credit, known = self.credits[source], source in self.named
        self.named.add(source)
        return credit.short if known else credit.full

    def described(self, source: Material, article: str = "a") -> str:
        """Without its authors: "a 2025 trial". The writer has no clock, so every paper is given its year."""
        paper = source.scan.paper
        words = " ".join(filter(None, [article, source.taken_back, str(paper.year or ""), source.kind]))
        # Only its title tells it from another paper of the same authors.
        return f"{words} titled {quoted(paper.title)}" if quoted(paper.title) in self.credits[source].work else words

    def work(self, source: Material, article: str = "a") -> str:
        """ "a 2025 trial by Ann Li and Bo Wu" the first time, and then "Li’s trial"."""
        if source in self.named:
            return self.credits[source].work if self.papers[1:] else f"the {source.noun}"
        text = self.described(source, article) + (f" by {who}" if (who := self.who(source)) else "")
        # An earlier paper has no heading to say so.
        is_flagged = source.scan.paper.status == "concern" and source in self.earlier
        return text + " (under an expression of concern)" * is_flagged

    def state(self, source: Material, claim: Claim, subject: str = "", *grounds: Citation) -> Sentence:
        """A claim in running text. A doubt goes before it, so that nobody reads the one without the other."""
        is_past = source in self.earlier or source.taken_back
        subject = subject or capitalised(self.work(source)) + " also" * bool(self.told_of(source))
        if claim.is_firm and not source.scan.paper.status:
            verb = ("argued", "argues") if source.kind == "paper" else ("found", "finds")
        else:
            verb = ("claimed", "claims")
        rating = "" if claim.is_firm or source.taken_back else f" {_on_evidence(claim)}"
        if clause := mid_sentence(claim.text, source.prose):
            text = after(f"{subject} {verb[not is_past]}{rating and f',{rating},'} that", clause)
        else:
            text = f"{subject} {verb[not is_past]}{rating}: {claim.text}"
        return self.say(text, source.cite(claim.path), *grounds)

    def attributed(self, source: Material, text: str, path: str) -> list[Sentence]:
        """A sentence with whose it is worked into it or, when in doubt, said after it."""
        credit, (subject, rest), cited = self.credits[source], split_subject(text), source.cite(path)
        if subject in ("paper", "study") and not rest.startswith(source.kind[:4]):  # "Li’s study studies"
            return [self.say(f"{capitalised(self.work(source))} {rest}", cited)]
        if credit.full and subject == ("authors" if credit.plural else "author"):
            year = source.scan.paper.year
            # Every other paper, so that passages do not all open alike.
            if len(self.named) % 2 and source not in self.named and self.described(source) == f"a {year} {source.kind}":
                return [self.say(f"{self.who(source)} ({year}) {rest}", cited)]
            where = "" if source in self.named else f"In {self.described(source)}, "
            return [self.say(f"{where}{self.who(source)} {rest}", cited)]
        if not (leans(text) or _OF_THE_WORK.search(text)):
            if not is_fronted(text) and (clause := mid_sentence(text, source.prose)):
                return [self.say(f"In {self.work(source)}, {clause}", cited)]
            if not _REMARK.search(text) and (opening := followed_by(text, "according to")):
                return [self.say(f"{opening} {self.work(source)}.", cited)]
        if source in self.named:
            return [self.say(text, cited)]
        byline = f"{capitalised(self.described(source, 'the'))} is by {self.who(source) or 'unnamed authors'}."
        return [self.say(text, cited), self.say(byline, source.cite())]


def on_one_matter(one: Claim, other: Claim) -> bool:
    """Whether they seem to say much the same, or to have one subject."""
    subject, words = stems(" ".join(one.text.split()[:2])), stems(other.text)
    return share(one.text, other.text) >= 0.5 or (len(subject) > 1 and subject <= words)


def _on_evidence(claim: Claim) -> str:
    """A doubtful rating, whatever it is, as words that can follow "claims"."""
    if claim.rating in ("weak", "unsupported"):
        return "on weak evidence" if claim.rating == "weak" else "without support"
    return f"on evidence rated {quoted(claim.rating)}" if claim.rating else "on evidence that is not rated"
