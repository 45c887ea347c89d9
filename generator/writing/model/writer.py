"""The model writer: a draft, the rules, a second reading, one chance to mend it, or else the built-in writer."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from textwrap import shorten

from generator.base.errors import BroadsheetError, Problem
from generator.base.settings import ModelSettings
from generator.base.text import count_of, join_words, printable
from generator.llm.correction import Attempt, Corrector
from generator.llm.failures import ContextTooSmall, NoVerdict, ServerFailure, StoryDeclined
from generator.llm.messages import Reply
from generator.llm.replies import UnreadableReply, json_in
from generator.llm.second_reading import PURPOSE, SCHEMA, SecondReading
from generator.llm.server import Server
from generator.scans.fields import Citation
from generator.stories.article import Article, Assignment
from generator.stories.story import CHECKS, checksum_of
from generator.writing.citation_check import CitationCheck
from generator.writing.model.draft import article_from, reply_schema, with_notices
from generator.writing.model.extract import extract, shown
from generator.writing.model.house_rules import draft_faults, fault_in, statements
from generator.writing.model.prompt import READING_RULES, Prompt, correction
from generator.writing.writer import NoTheme, Remark, Writer


class ModelWriter:
    def __init__(self, model: ModelSettings, server: Server, prompt: Prompt, fallback: Writer, *, strict: bool) -> None:
        self._model, self._server, self._prompt, self._fallback, self._strict = model, server, prompt, fallback, strict
        self._pieces = self._accepted = self._mended = 0
        self._refusals: list[str] = []
        self._parted: list[str] = []
        self._failures: Counter[str] = Counter()
        self._outage = ""
        self._corrector = Corrector(correction)

    def write(self, assignment: Assignment) -> Article:
        self._pieces += 1
        if self._outage:
            self._failures[self._outage] += 1
            return self._fallback.write(assignment)
        try:
            attempt = self._commission(assignment)
        except NoTheme:
            self._pieces -= 1
            titles = join_words([f'"{scan.paper.title}"' for scan in assignment.sources.values()])
            self._parted.append(f"{self._model.name} found no theme in {titles}, so each runs alone.")
            raise
        except ServerFailure as failure:
            if self._strict:
                stopped = f"Stopped because of --strict. The other papers are still waiting. {self._server.cost()}"
                raise BroadsheetError(Problem(None, self._blame(str(failure))), Problem(None, stopped)) from None
            if not isinstance(failure, ContextTooSmall | StoryDeclined | NoVerdict):
                self._outage = str(failure)
            self._failures[str(failure)] += 1
            return self._fallback.write(assignment)
        if attempt.result:
            self._accepted += 1
            return attempt.result
        article = self._fallback.write(assignment)
        first, *rest = attempt.faults
        more = f" (and {count_of(len(rest), 'more fault')})" if rest else ""
        self._refusals.append(
            f'The built-in writer wrote "{article.headline.text}". '
            f"The model's second draft was refused too: {shorten(first, 300, placeholder='…')}{more}."
        )
        return article

    def remarks(self) -> list[Remark]:
        if not self._pieces:
            return []
        name, mended = self._model.name, f" ({self._mended} at the second try)" if self._mended else ""
        remarks = [
            Remark(
                f"{name} wrote {self._accepted} of {count_of(self._pieces, 'piece')}{mended}. {self._server.cost()}"
            ),
            *map(Remark, self._parted + self._refusals),
        ]
        for cause, pieces in self._failures.items():
            remarks.append(
                Remark(f"{self._blame(cause)} The built-in writer wrote {count_of(pieces, 'piece')} instead.", True)
            )
        if len(self._refusals) == self._pieces:
            remarks.append(
                Remark(f"No draft by {name} passed the checks, so the built-in writer wrote everything.", True)
            )
        return remarks + self._fallback.remarks()

    def _commission(self, assignment: Assignment) -> Attempt[Article | None]:
        self._server.renew()
        fields = extract(assignment)
        messages = self._prompt.messages(assignment, shown(assignment, fields))
        ask = partial(self._server.ask, schema=reply_schema(fields, assignment))
        judge = partial(self._judge, assignment=assignment, fields=fields)
        *earlier, last = self._corrector.attempts(ask, messages, judge)
        self._mended += bool(earlier and last.result)
        return last

    def _judge(self, reply: Reply, assignment: Assignment, fields: Mapping[Citation, str]) -> Attempt[Article | None]:
        if reply.cut_short:
            return Attempt(None, ["the reply ran out of tokens before its end, and must be shorter"])
        if reply.declined:
            return Attempt(None, ["the model declined to write"])
        try:
            draft = json_in(
                reply.text, "apart" if '"headline"' not in reply.text and assignment.may_part else "headline"
            )
            if assignment.may_part and draft.get("apart") is True:
                raise NoTheme
            article = article_from(draft, assignment, self._model.name)
        except UnreadableReply as fault:
            return Attempt(None, [str(fault)])
        faults = draft_faults(article, assignment.cited, fields)
        # A draft goes back only once, so it is read even if it broke a rule, to learn all that is wrong with it.
        reading = SecondReading(READING_RULES, shown(assignment, fields), statements(article))
        objections = reading.objections(self._server.ask(reading.messages, SCHEMA, purpose=PURPOSE))
        faults += [fault_in(statement.text, f"the second reading says: {why}") for statement, why in objections.items()]
        if faults:
            return Attempt(None, faults, printable(json.dumps(draft, ensure_ascii=False)))
        strict = CitationCheck(assignment.cited)
        excused = tuple(
            checksum_of(each.text) for each in article.sentences() if each.citations and strict.faults(each)
        )
        return Attempt(replace(with_notices(article, assignment), checks=CHECKS, excused=excused), [])

    def _blame(self, cause: str) -> str:
        return f"The model server at {self._model.url} failed: {cause}."
