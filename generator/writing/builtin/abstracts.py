"""A paper that has only its abstract: the authors' own sentences, quoted whole, results first."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from generator.base.text import join_words
from generator.scans.paper import Signal
from generator.stories.article import Block, Sentence, paragraphs
from generator.writing.builtin.draft import Draft
from generator.writing.cues import direction, has_result, has_verb, holds, leans, length, obscurity, share
from generator.writing.material import Material, sentences_of
from generator.writing.wording import capitalised, followed_by, quoted

_FINDS = re.compile(
    r"\b(?:we|results?|experiments?|evaluations?|analys[ei]s|findings|study)\b[^;:]{0,200}?"
    r"\b(?:find|found|show|showed|reveal|demonstrate|indicate|suggest|prove|observe|confirm)s?\b|^(?:results|findings):",
    re.I,
)
_OFFERS = re.compile(r"\b(?:we|this (?:\w+ )?(?:paper|work|study|article))(?: \w+){1,2}|^methods:", re.I)
_ADVERTISES = re.compile(r"https?://|www\.|github\.|\b(?:code|data(?:set)?s?)\b[^.]*\b(?:available|released)\b", re.I)
_CLOSES = re.compile(
    r"\b(?:implications?|highlight|underscor|insights?|future|foundation|promis|potential\b|hope|guidance)", re.I
)
_TURNS = re.compile(r"(?:However|But|Yet|Nevertheless|Nonetheless|Still)\b")
_STATEMENTS = {"code": "code", "data": "data", "preregistration": "pre-registration", "limitations": "limitations"}
_STATEMENTS |= {"funding": "funding"}


class _Abstract:
    """Its sentences by number, and which of them say what was done and what was found."""

    def __init__(self, source: Material) -> None:
        self._title, self.sentences = source.scan.paper.title, sentences_of(source.scan.paper.abstract)
        numbers = range(len(self.sentences))
        self.done = next((n for n in numbers if self._says_what_was_done(n)), 0)
        self.results = [n for n in numbers if n >= self.done and self._is_result(n)]
        best = end = max(numbers, key=self._news_value)
        while end + 1 in numbers and _TURNS.match(self.sentences[end + 1]):
            end += 1
        self.found = range(self.needed_by(best).start, end + 1)

    def needed_by(self, n: int) -> range:
        """A sentence, with those before it that it leans on."""
        return range(next(first for first in range(n, -1, -1) if not (first and leans(self.sentences[first]))), n + 1)

    def text(self, numbers: Iterable[int]) -> str:
        return " ".join(self.sentences[n] for n in numbers)

    def quotations(self, numbers: Iterable[int]) -> str:
        """Sentences that were not neighbours never share quotation marks."""
        stretches = groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0])
        return " ".join(quoted(self.text(n for _, n in stretch)) for _, stretch in stretches)

    def is_filler(self, n: int) -> bool:
        text = self.sentences[n]
        closing = n >= len(self.sentences) - 2 and _CLOSES.search(text) and not _FINDS.search(text)
        return bool(closing or _ADVERTISES.search(text)) and not (has_result(text) or holds(text, "limiting"))

    def _says_what_was_done(self, n: int) -> bool:
        return any(has_verb(words, "doing") for words in _OFFERS.findall(self.sentences[n]))

    def _has_figure(self, n: int) -> bool:
        """In "We test it on 25% of the data" the figure is no result."""
        text = self.sentences[n]
        return has_result(text) and (has_verb(text, "finding") or not self._says_what_was_done(n))

    def _is_result(self, n: int) -> bool:
        text = self.sentences[n]
        is_late = n > self.done and 2 * n >= len(self.sentences) - 1 and not self._says_what_was_done(n)
        return bool(_FINDS.search(text) or self._has_figure(n) or (is_late and has_verb(text, "finding")))

    def _news_value(self, n: int) -> float:
        text, whole = self.sentences[n], self.text(self.needed_by(n))
        value = 2.5 * bool(_FINDS.search(text)) + 1.5 * self._has_figure(n) + bool(direction(text))
        # The first result is usually the main one. Before the authors say what they did, a figure is someone else's.
        value += 2 - 0.5 * self.results.index(n) if n in self.results else -4 * (n < self.done)
        value += 2 * share(self._title, text) - bool(_CLOSES.search(text)) - 4 * self.is_filler(n)
        value += (n > self.done and not self._says_what_was_done(n)) - text.startswith("The ")
        return value - (text != whole) - obscurity(whole) / 5 - max(0, length(whole) - 40) / 10


_abstract_of = lru_cache(maxsize=16)(_Abstract)


def result_of(source: Material) -> str:
    abstract = _abstract_of(source)
    return abstract.text(abstract.found)


def quoted_result(draft: Draft, source: Material) -> Sentence:
    credit, text = draft.credits[source], result_of(source)
    where = "" if source in draft.named or draft.described(source) == "a paper" else f" in {draft.described(source)}"
    verb = "wrote" if source in draft.earlier else "write" if credit.plural else "writes"
    speaker = f"{draft.who(source) or 'the authors'} {verb}{where}"
    if open_ended := followed_by(text, ""):
        return draft.say(f"{quoted(open_ended.rstrip())} {speaker}.", source.cite("abstract"))
    return draft.say(f"{capitalised(speaker)}: {quoted(text)}", source.cite("abstract"))


def quoted_passage(draft: Draft, source: Material) -> list[Block]:
    """The result, unless it has been told; what was done; and the other results, with all that may limit them."""
    abstract, cited = _abstract_of(source), source.cite("abstract")
    found, is_told = abstract.found, draft.has_told(source, "abstract")
    blocks = paragraphs([] if is_told else [quoted_result(draft, source)])
    later = [n for n in range(found.stop, len(abstract.sentences)) if not abstract.is_filler(n)]
    is_brief = len(draft.papers) == 1
    wanted = {n for n in later if abstract.results and holds(abstract.sentences[n], "limiting")}
    if source is draft.sources[0] or (
        source in draft.in_full and length(abstract.text(abstract.needed_by(abstract.done))) < 80
    ):
        wanted.add(abstract.done)
    if source in draft.sources and source in draft.in_full:
        wanted |= {*abstract.results, *([0, *later] if is_brief else [])}
    chosen = {n for wish in wanted for n in abstract.needed_by(wish)} - {*found}
    subject, leans_on_result = "The abstract", found.stop in chosen and leans(abstract.sentences[found.stop])
    if is_told and len(draft.papers) > 1 and chosen:
        subject += f" of {draft.work(source)}"
        if leans_on_result and source is draft.sources[0]:
            subject = f"After the result quoted above, t{subject[1:]}"
        elif leans_on_result:  # that result is too far above to point at
            chosen |= {*found}
    goes_on = leans_on_result and found.start not in chosen
    before, rest = [n for n in chosen if n < found.start], [n for n in chosen if n >= found.start]
    parts = [("explains", before), ("goes on" if subject == "The abstract" or goes_on else "says", rest)]
    if goes_on:
        parts.reverse()
    for verb, numbers in parts:
        if numbers:
            blocks += paragraphs([draft.say(f"{subject} {verb}: {abstract.quotations(numbers)}", cited)])
            subject = "It"
    return blocks


def signal_sentences(draft: Draft, source: Material) -> list[Sentence]:
    """A rule found these statements and nobody weighed them, so the story says only that they are there."""
    signals = {signal.kind: signal for signal in reversed(source.scan.signals) if source in draft.sources}
    cited, facts = [source.cite(signal.path) for signal in source.scan.signals if signal in signals.values()], []
    if (code := signals.get("code")) and re.search(r"https?://|github\.com", code.quote):
        facts.append(f"gives a link for its code{_on_page(signals.pop('code'))}.")
    if found := [name + _on_page(signals[kind]) for kind, name in _STATEMENTS.items() if kind in signals]:
        facts.append(f"has {'statements' if len(found) > 1 else 'a statement'} on {join_words(found)}.")
    if conflicts := signals.get("conflicts"):
        facts.append(f"says of competing interests: {quoted(conflicts.quote)}")
    if not facts:
        return []
    work = "The paper" if len(draft.papers) == 1 else capitalised(draft.work(source))
    return [draft.say(f"{work} {' It '.join(facts)}", *cited)]


def _on_page(signal: Signal) -> str:
    return f" (page {signal.page})" if signal.page else ""
