"""One scan as the writer's raw material."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from generator.language.pointers import is_pointer, without_pointers
from generator.language.sentences import split_sentences, with_stop
from generator.scans.fields import Citation
from generator.scans.paper import Claim, Scan
from generator.writing.audit import is_firm
from generator.writing.cues import harks_back, has_result, has_verb, holds, leans, length, share
from generator.writing.wording import mid_sentence, quoted

# Well past what one story can use, so that a huge scan costs no more than a long one.
MOST_ENTRIES = 20
# The most words that one paper has in a standfirst.
LONGEST_STATEMENT = 70
_TRIAL = re.compile(r"\b(?:trial|RCT|placebo)\b", re.I)
_SEVERAL = re.compile(r"\b(?:trials|RCTs|experiments|studies)\b", re.I)

Run = tuple[str, ...]
"""A sentence and those that lean on it. They are told together or not at all."""


@dataclass(frozen=True, eq=False)
class Material:
    key: str
    scan: Scan

    def cite(self, path: str = "paper") -> Citation:
        return Citation(self.key, path)

    @cached_property
    def findings(self) -> list[Run]:
        return runs_of(without_pointers(self.scan.paper.findings))

    @cached_property
    def claims(self) -> list[Claim]:
        return [
            claim._replace(
                text=with_stop(without_pointers(claim.text)),
                evidence=with_stop(without_pointers(claim.evidence)) if _says_something(claim.evidence) else "",
            )
            for claim in self.scan.claims[:MOST_ENTRIES]
        ]

    @property
    def main(self) -> Claim | None:
        """Scans put a paper's central claim first."""
        return self.claims[0] if self.claims else None

    @property
    def firm_claims(self) -> list[Claim]:
        """A paper that was taken back has none, whatever the audit thought."""
        return [claim for claim in self.claims if is_firm(claim) and not self.scan.paper.status]

    @property
    def is_quoted(self) -> bool:
        """Whether there is nothing to tell but the authors' own words."""
        return bool(self.scan.paper.abstract) and not (self.findings or self.claims)

    @cached_property
    def kind(self) -> str:
        methods, paper_type = set(self.scan.paper.methods), self.scan.paper_type
        if paper_type == "survey" or methods - {"rct", "observational"} == {"meta-analysis"}:
            return "review"
        if "rct" in methods and not methods & {"meta-analysis", "observational", "benchmark-eval"}:
            # Plots in a field are randomised too, and one paper may report several trials.
            title = self.scan.paper.title
            return "trial" if _TRIAL.search(f"{title} {self._prose}") and not _SEVERAL.search(title) else "study"
        argued = "theoretical" in methods and methods <= {"theoretical", "case-study"}
        is_study = self.scan.paper.audited and not argued and paper_type not in ("position", "theoretical")
        return "study" if is_study else "paper"

    @property
    def noun(self) -> str:
        """A paper that was taken back is never named without that."""
        return f"{self.scan.paper.status} {self.kind}".strip()

    @property
    def is_credible(self) -> bool:
        """Whether its plain-words fields can be told. They carry no rating, and take its main claim as true."""
        return not self.scan.paper.status and (not self.main or is_firm(self.main))

    @cached_property
    def opening(self) -> int:
        """How many runs of its findings make a standfirst: those up to the first result, or none.

        Another paper's finding then parts them from the rest, so nothing later may limit them or hark back to them.
        """
        texts = [joined([run]) for run in self.findings]
        count = next((n for n, text in enumerate(texts[:-1], 1) if has_result(text)), 0)
        if texts[1:] and self.main and share(self.main.text, texts[0]) >= 0.4 and not _is_method(texts[0]):
            count = 1
        if not count or length(*texts[:count]) > LONGEST_STATEMENT:
            return 0
        result, then = texts[count - 1 : count + 1]
        limited = any(holds(text, "against") and share(text, result) >= 0.5 for text in texts[count:])
        doubtful = any(not is_firm(claim) and share(claim.text, result) >= 0.6 for claim in self.claims)
        # A long sentence on another matter can wait for a paragraph.
        is_close = length(then) < 15 or share(then, result) >= 0.25 or holds(then, "harm")
        return 0 if limited or doubtful or (is_close and harks_back(then)) else count

    @cached_property
    def _prose(self) -> str:
        scan = self.scan
        claims = (f"{claim.text}\n{claim.evidence}" for claim in self.claims)
        flags = (flag.detail for flag in scan.red_flags[:MOST_ENTRIES])
        return "\n".join([scan.paper.findings, scan.summary, scan.background, *claims, *flags])

    def marked(self, title: str, *, contested: bool = False) -> str:
        """A title for a heading. Bare, one that states a doubtful claim would be the newspaper's own word."""
        status = self.scan.paper.status
        title = quoted(title) if contested or (self.main and not is_firm(self.main)) else title
        return title if title.lower().lstrip("“").startswith(status) else f"{status.capitalize()}: {title}"

    def clause(self, text: str) -> str | None:
        """Its text as it stands in the middle of a sentence, when that is sure."""
        return mid_sentence(text, self._prose)


def sentences_of(text: str) -> list[str]:
    return [with_stop(sentence) for sentence in split_sentences(text)]


def runs_of(text: str) -> list[Run]:
    runs: list[Run] = []
    for sentence in sentences_of(text):
        if runs and leans(sentence):
            runs[-1] += (sentence,)
        else:
            runs.append((sentence,))
    return runs


def joined(runs: Iterable[Sequence[str]]) -> str:
    return " ".join(sentence for run in runs for sentence in run)


def _is_method(text: str) -> bool:
    return has_verb(text, "doing") or bool(re.search(r"\b(?:was|were) \w+ed\b", text))


def _says_something(evidence: str) -> bool:
    return len(evidence) > 12 and not is_pointer(evidence)
