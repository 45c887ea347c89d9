"""One scan as a writer's raw material."""

import re
from dataclasses import dataclass
from functools import cached_property

from generator.language.pointers import without_pointers
from generator.language.sentences import leans, split_sentences, with_stop
from generator.scans.designs import REVIEW, TRIAL, design_of
from generator.scans.fields import Citation
from generator.scans.paper import STRUCK, Claim, Scan

# Well past what one story can use, so that a huge scan costs no more than a long one.
MOST_ENTRIES = 20
_TRIAL = re.compile(r"\b(?:trial|RCT|placebo)\b", re.I)
_SEVERAL = re.compile(r"\b(?:trials|RCTs|experiments|studies)\b", re.I)


@dataclass(frozen=True, eq=False)
class Material:
    key: str
    scan: Scan

    def cite(self, path: str = "paper") -> Citation:
        return Citation(self.key, path)

    @cached_property
    def findings(self) -> list[list[str]]:
        return runs_of(self.scan.paper.findings)

    @cached_property
    def claims(self) -> list[Claim]:
        return [c._replace(text=with_stop(without_pointers(c.text))) for c in self.scan.claims[:MOST_ENTRIES]]

    @property
    def main(self) -> Claim | None:
        """Scans put a paper's central claim first."""
        return self.claims[0] if self.claims else None

    @property
    def is_strong(self) -> bool:
        return any(claim.rating == "strong" for claim in self.claims[:1])

    @property
    def is_quoted(self) -> bool:
        """Whether there is nothing to tell but the authors' own words."""
        return bool(self.scan.paper.abstract) and not (self.findings or self.claims)

    @property
    def is_credible(self) -> bool:
        """Whether its plain-words fields can be told. They carry no rating, and take its main claim as true."""
        return not self.scan.paper.status and (not self.main or self.main.is_firm)

    @cached_property
    def kind(self) -> str:
        paper, design, methods = self.scan.paper, design_of(self.scan), {*self.scan.paper.methods}
        if design is REVIEW or self.scan.paper_type == "survey":
            return "review"
        # Plots in a field are randomised too, and one paper may report several trials.
        named = f"{paper.title} {self.scan.study.design if self.scan.study else self.prose}"
        if design is TRIAL and _TRIAL.search(named) and not _SEVERAL.search(paper.title):
            return "trial"
        argued = "theoretical" in methods and methods <= {"theoretical", "case-study"}
        is_study = paper.audited and not argued and self.scan.paper_type not in ("position", "theoretical")
        return "study" if is_study else "paper"

    @property
    def taken_back(self) -> str:
        """ "retracted", "withdrawn" or empty."""
        return self.scan.paper.status if self.scan.paper.status in STRUCK else ""

    @property
    def noun(self) -> str:
        """A paper that was taken back is never named without that."""
        return f"{self.taken_back} {self.kind}".strip()

    @cached_property
    def prose(self) -> str:
        """Its own text, which knows its names best."""
        scan = self.scan
        claims = (f"{claim.text}\n{claim.evidence}" for claim in self.claims)
        flags = (flag.detail for flag in scan.red_flags[:MOST_ENTRIES])
        return "\n".join([scan.paper.findings, scan.summary, scan.background, *claims, *flags])


def runs_of(text: str) -> list[list[str]]:
    """Each sentence with those that lean on it. They are told together or not at all."""
    runs: list[list[str]] = []
    for sentence in map(with_stop, split_sentences(without_pointers(text))):
        if runs and leans(sentence):
            runs[-1].append(sentence)
        else:
            runs.append([sentence])
    return runs
