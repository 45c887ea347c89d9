"""The optional fields of a scan. Older scans may use these keys in other ways, so a fault here only earns a warning."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from generator.scans.paper import SIGNALS, STATUSES, Claim, Made, Signal, Study, Term
from generator.scans.values import MAX_NAME, MAX_TEXT, FieldError, kind_of, means_unknown, read_list, read_text

CLEARED = "cleared"
"""In place of a status: a concern has been lifted, and is not to be raised again."""

_MAX_ENTRIES = 100
_MAX_NUMBER = 100_000
_DATE = re.compile(r"([12]\d{3}(?:-(?:0[1-9]|1[0-2])(?:-(?:0[1-9]|[12]\d|3[01]))?)?)(?:[T ]\d\d:.*)?", re.ASCII)


@dataclass(frozen=True)
class OptionalFields:
    """Reads each value from the object that holds it. `at` is that object's path with a final dot."""

    warnings: list[str]

    def text(self, fields: Mapping[str, Any], key: str, at: str = "", limit: int = MAX_TEXT) -> str:
        if key not in fields:
            return ""
        try:
            text = read_text(fields[key], at + key, limit)
        except FieldError as error:
            self._left_out(str(error))
            return ""
        return "" if len(text) < 20 and means_unknown(text) else text

    def choice(self, fields: Mapping[str, Any], key: str, choices: Sequence[str], at: str) -> str:
        word = self.text(fields, key, at, MAX_NAME).lower().replace("_", " ").replace("-", " ")
        if word and word not in choices:
            self._left_out(f'{at}{key} is "{word[:40]}". Use {", ".join(choices)}.')
            return ""
        return word

    def number(self, fields: Mapping[str, Any], key: str, at: str, least: int) -> int | None:
        if not (text := self.text(fields, key, at, MAX_NAME).removesuffix(".0")):
            return None
        if text.isdecimal() and least <= int(text) <= _MAX_NUMBER:
            return int(text)
        self._left_out(f'{at}{key} is "{text[:40]}". Write a whole number from {least} to {_MAX_NUMBER:,}.')
        return None

    def date(self, fields: Mapping[str, Any], key: str, at: str) -> str:
        text = self.text(fields, key, at, MAX_NAME)
        if date := _DATE.fullmatch(text.replace("/", "-")):
            return date[1]
        if text:
            self._left_out(f'{at}{key} is "{text[:40]}". Write a date such as "2026-03-15".')
        return ""

    def status(self, about: Mapping[str, Any]) -> str:
        if str(about.get("status")).lower().replace("_", " ") == "expression of concern":
            return "concern"
        return self.choice(about, "status", [*STATUSES, CLEARED], "paper.").removeprefix(CLEARED)

    def study(self, data: Mapping[str, Any]) -> Study | None:
        """One object, so that its parts have one path to be cited by."""
        if isinstance(study := data.get("study"), dict):
            parts = [self.text(study, key, "study.", MAX_NAME) for key in Study._fields]
            return Study(*parts) if any(parts) else None
        if study:
            self._left_out(f"study is {kind_of(study)}. Write an object with {', '.join(Study._fields)}.")
        return None

    def flagged_claim(self, flag: Mapping[str, Any], at: str, claims: Sequence[Claim]) -> str:
        """The path of the claim that a red flag bears on."""
        if (index := self.number(flag, "claim", at, 0)) is None:
            return ""
        if any(claim.path == f"claims.{index}" for claim in claims):
            return f"claims.{index}"
        self._left_out(f"{at}claim is {index}, and there is no such claim. Claims are numbered from 0.")
        return ""

    def terms(self, data: Mapping[str, Any]) -> Iterator[Term]:
        for path, item in self._objects(data, "terms"):
            term, meaning = self.text(item, "term", f"{path}.", MAX_NAME), self.text(item, "meaning", f"{path}.")
            if term and meaning:
                yield Term(path, term, meaning)
            else:
                self._left_out(f'{path} needs a "term" and a "meaning".')

    def signals(self, data: Mapping[str, Any]) -> Iterator[Signal]:
        for path, item in self._objects(data, "signals"):
            kind, quote = self.choice(item, "kind", SIGNALS, f"{path}."), self.text(item, "quote", f"{path}.")
            if kind and quote:
                page, section = self.number(item, "page", f"{path}.", 1), self.text(item, "section", f"{path}.")
                yield Signal(path, kind, quote, page, section)
            else:
                self._left_out(f'{path} needs a "kind" and a "quote".')

    def made(self, data: Mapping[str, Any]) -> Made | None:
        for path, item in self._objects(data, "made"):
            by, on, version = (self.text(item, key, f"{path}.", MAX_NAME) for key in ("by", "on", "version"))
            read = self.choice(item, "read", ("whole", "part", "abstract"), f"{path}.")
            return Made(by, on, version, read, item.get("second_reading") is True)
        return None

    def _objects(self, data: Mapping[str, Any], key: str) -> list[tuple[str, Any]]:
        try:
            entries = read_list(data.get(key), key, _MAX_ENTRIES)
            for path, item in entries:
                if not isinstance(item, dict):
                    raise FieldError(f"{path} is {kind_of(item)}. Write an object.")
        except FieldError as error:
            self._left_out(str(error))
            return []
        return entries

    def _left_out(self, fault: str) -> None:
        self.warnings.append(f"{fault} It was left out.")
