"""A paper that has only its abstract: the authors' own sentences, quoted whole, results first."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from generator.base.text import join_words
from generator.stories.article import Block, Sentence, paragraphs
from generator.writing.builtin.cues import has_result, has_verb, holds, leans, length, obscurity, share
from generator.writing.builtin.draft import Draft
from generator.writing.builtin.source import Run, Source, joined, runs_of
from generator.writing.builtin.wording import capitalised, followed_by, quoted

_FINDS = re.compile(
    r"\b(?:we|results?|experiments?|evaluations?|analys[ei]s|findings|study)\b[^.;:]{0,120}?"
    r"\b(?:find|found|show|showed|reveal|demonstrate|indicate|suggest|prove|observe|confirm)s?\b|^(?:results|findings):",
    re.I,
)
_OFFERS = re.compile(r"\b(?:we|this (?:\w+ )?(?:paper|work|study|article))(?: \w+){1,2}|^methods:", re.I)
_ADVERTISES = re.compile(r"https?://|www\.|github\.|\b(?:code|data(?:set)?s?)\b[^.]*\b(?:available|released)\b", re.I)
_CLOSES = re.compile(r"\b(?:implications?|highlight|underscor|insights?|future|foundation|promis|potential|hope)", re.I)
_STATEMENTS = {"code": "code", "data": "data", "preregistration": "pre-registration", "limitations": "limitations"}
_STATEMENTS |= {"funding": "funding"}


@lru_cache(maxsize=16)
def _parts(abstract: str, title: str) -> tuple[list[Run], int, int]:
    """Its runs, and which of them says what was done and which what was found."""
    runs = runs_of(abstract)
    offers = (n for n, run in enumerate(runs) if any(has_verb(m, "doing") for m in _OFFERS.findall(joined([run]))))
    done = next(offers, 0)

    def news_value(n: int) -> float:
        text = joined([runs[n]])
        finds = 3 * bool(_FINDS.search(text)) + 2 * has_result(text) + has_verb(text, "finding")
        # Before the authors say what they did, a figure is someone else's.
        placed = -4 * (n < done and not _FINDS.search(text)) + min(n - done, 1) - 0.3 * max(0, n - done - 1)
        vague = 2 * bool(_CLOSES.search(text)) + 4 * _is_advertisement(runs[n]) + 4 * leans(runs[n][0])
        return finds + placed + 2 * share(title, text) - vague - obscurity(text) / 5 - max(0, length(text) - 40) / 12

    return runs, done, max(range(len(runs)), key=news_value)


def _is_advertisement(run: Run) -> bool:
    return all(_ADVERTISES.search(text) and not has_result(text) and not holds(text, "limiting") for text in run)


def result_of(source: Source) -> str:
    runs, _, found = _parts(source.scan.paper.abstract, source.scan.paper.title)
    return joined([runs[found]])


def quoted_result(draft: Draft, source: Source) -> Sentence:
    credit, text = draft.credits[source], result_of(source)
    where = "" if source in draft.named else f" in {draft.described(source)}"
    verb = "wrote" if source in draft.earlier else "write" if credit.plural else "writes"
    speaker = f"{draft.who(source) or 'the authors'} {verb}{where}"
    if open_ended := followed_by(text, ""):
        return draft.say(f"{quoted(open_ended.rstrip())} {speaker}.", source.cite("abstract"))
    return draft.say(f"{capitalised(speaker)}: {quoted(text)}", source.cite("abstract"))


def quoted_passage(draft: Draft, source: Source, *, brief: bool) -> list[Block]:
    """The result, unless it has been told; what was done; and the other results, with all that may limit them."""
    runs, done, found = _parts(source.scan.paper.abstract, source.scan.paper.title)
    is_told = draft.has_told(source, "abstract")
    result = [] if is_told else [quoted_result(draft, source)]
    whose = "The abstract"
    if is_told and len(draft.papers) > 1:
        whose += f" of {draft.work(source)}"
    rest = [n for n, run in enumerate(runs) if n != found and not _is_advertisement(run)]
    limits = {n for n in rest if n > found and holds(joined([runs[n]]), "limiting")}
    results = {n for n in rest if n > done and (_FINDS.search(text := joined([runs[n]])) or has_result(text))}
    if brief:
        context, more = {0, done}, limits | results | {n for n in rest if n > max(found, done)}
    else:
        context, more = {done}, limits if source in draft.earlier else limits | results
    explains = _quotations(runs, [n for n in rest if n in context and n not in more])
    adds = _quotations(runs, [n for n in rest if n in more])
    cited = source.cite("abstract")
    if explains:
        result.append(draft.say(f"{whose} explains: {explains}", cited))
    return paragraphs(result, [draft.say(f"{'It' if explains else whose} adds: {adds}", cited)] if adds else [])


def _quotations(runs: Sequence[Run], chosen: Sequence[int]) -> str:
    """Sentences that were not neighbours never share quotation marks."""
    stretches = groupby(enumerate(chosen), lambda pair: pair[1] - pair[0])
    return " ".join(quoted(joined(runs[n] for _, n in stretch)) for _, stretch in stretches)


def signal_sentences(draft: Draft, source: Source) -> Iterator[Sentence]:
    """A rule found these statements and nobody weighed them, so the story says only that they are there."""
    signals = {signal.kind: signal for signal in reversed(source.scan.signals)}
    work = "The paper" if len(draft.papers) == 1 else capitalised(draft.work(source))
    if (code := signals.get("code")) and re.search(r"https?://|github\.com", code.quote):
        page = f", on page {code.page}" if code.page else ""
        yield draft.say(f"{work} gives a link for its code{page}.", source.cite(signals.pop("code").path))
        work = "It"
    if found := [signals[kind] for kind in _STATEMENTS if kind in signals]:
        subjects = join_words([_STATEMENTS[s.kind] + (f" (page {s.page})" if s.page else "") for s in found])
        statements = "statements" if len(found) > 1 else "a statement"
        yield draft.say(f"{work} has {statements} on {subjects}.", *(source.cite(signal.path) for signal in found))
        work = "It"
    if conflicts := signals.get("conflicts"):
        yield draft.say(f"{work} says of competing interests: {quoted(conflicts.quote)}", source.cite(conflicts.path))
