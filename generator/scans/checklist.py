"""The methods checklist, in every generation of the format."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from generator.scans.paper import Check
from generator.scans.questions import known_questions
from generator.scans.unknown_keys import QUESTION, stray_keys
from generator.scans.values import FieldError, kind_of, read_boolean, read_text

MAX_CHECKS = 1_000
MAX_KEY = 200

_SHAPE = '{"applies": true, "answer": false, "justification": "…"}'
# A question is never named so. These are the parts of one, in some other shape.
_PARTS = re.compile(
    r"(?:is_|not_)?(?:appl\w*|relevant|met|pass(?:e[ds])?|fail(?:ed)?|result|value|status|score|rating|verdict|ok|yes|no"
    r"|na|satisfied|response|outcome|present|checked|required|total|weight|points)"
)


def read_checks(data: Mapping[str, Any], warnings: list[str]) -> tuple[list[Check], str]:
    """Every question under `checklist` and `type_checklist`, at any depth. One that stands twice counts once.

    A question in an unknown shape is left out, and the first of those is named in the fault that comes second.
    """
    found = _Checklist(warnings)
    for root in ("checklist", "type_checklist"):
        if data.get(root) not in (None, "", []):
            found.collect(data[root], root, "other")
    found.drop_parts_of_questions()
    fault = f"{found.misshapen[0]} is not understood. Write each question as {_SHAPE}." if found.misshapen else ""
    checks = found.checks
    if len({check.question for check in checks}) == len(checks):
        return checks, fault
    firsts: dict[tuple[str, str], Check] = {}
    for check in checks:
        first = firsts.setdefault((check.group, check.question), check)
        if first.met != check.met:
            warnings.append(f"{check.path} contradicts {first.path}, which is used instead. Keep one.")
    return list(firsts.values()), fault


class _Checklist:
    def __init__(self, warnings: list[str]) -> None:
        self.checks: list[Check] = []
        self.misshapen: list[str] = []
        self._bare: list[Check] = []
        self._warnings = warnings

    def collect(self, node: Any, path: str, group: str) -> None:
        if not isinstance(node, dict):
            raise FieldError(f'{path} is {kind_of(node)}. Write {{"group": {{"question": {{"answer": true}}}}}}.')
        for key, value in node.items():
            field, name = _place(path, key)
            if not isinstance(value, dict):
                self._collect_bare(value, field, group, name)
            elif "answer" in value or "applies" in value:
                applies, met = value.get("applies"), value.get("answer")
                if applies is not True or type(met) is not bool:
                    met = None if applies is False else self._unusual_outcome(value, field)
                if not (reason := read_text(value.get("justification"), field)):
                    self._warnings += stray_keys(value, QUESTION, f"{field}.")
                self.checks.append(Check(field, group, name, met, reason))
            else:
                self.collect(value, field, name)
        if len(self.checks) > MAX_CHECKS or len(node) > MAX_CHECKS:
            raise FieldError(f"the checklist has more than {MAX_CHECKS:,} questions. Remove some.")

    def _collect_bare(self, value: Any, field: str, group: str, question: str) -> None:
        """An answer with nothing around it, as in `"code_released": true`."""
        if question in ("answer", "applies"):
            raise FieldError(f'{field} must be spelt "{question}" and stand inside a named question.')
        if value in (None, ""):
            return
        try:
            self._bare.append(Check(field, group, question, read_boolean(value, field), ""))
            self.checks.append(self._bare[-1])
        except FieldError:
            self._warnings.append(f'{field} is not a question and was left out. Give it an "answer" of true or false.')

    def _unusual_outcome(self, item: Mapping[str, Any], field: str) -> bool | None:
        met = _outcome(item, field, self._warnings)
        if "applies" not in item and (others := [k for k in item if k != "answer" and isinstance(item[k], bool)]):
            self.misshapen.append(f"{field}.{others[0][:40]}")
            return None
        return met

    def drop_parts_of_questions(self) -> None:
        """`{"met": false}` looks like a group with one bare answer. Its name, its place or its repeats give it away."""
        if not self._bare:
            return
        repeats = Counter(check.question for check in self._bare if check.path.count(".") > 2)
        questions = {
            check.path.rpartition(".")[0]
            for check in self._bare
            if _PARTS.fullmatch(check.question)
            or (
                check.question not in known_questions()
                and (repeats[check.question] > 1 or check.group in known_questions())
            )
        }
        if parts := [check.path for check in self._bare if check.path.rpartition(".")[0] in questions]:
            self.misshapen += parts
            self.checks = [check for check in self.checks if check.path not in parts]


def _outcome(item: Mapping[str, Any], field: str, warnings: list[str]) -> bool | None:
    applies, answer = item.get("applies"), item.get("answer")
    if "applies" not in item and (slip := next((key for key in item if key.lower().startswith("appl")), None)):
        raise FieldError(f'{field}.{slip[:40]} must be spelt "applies".')
    if applies is not None and not read_boolean(applies, f"{field}.applies"):
        return None
    met = read_boolean(answer, f"{field}.answer")
    if met is None and applies is not None:
        warnings.append(f"{field} applies but has no answer, so it is not counted. Write true or false.")
    return met


@lru_cache(maxsize=1024)
def _place(path: str, key: str) -> tuple[str, str]:
    """A question's or group's path, and its name as the wording file spells it. Every scan shares the two strings."""
    name = re.sub(r"[\s-]+", "_", read_text(key, "a checklist key", MAX_KEY).lower()) or "_"
    key = key.encode(errors="replace").decode()
    # The quotes keep a key with a dot in it from passing for a path that could be cited.
    return f'{path}."{key}"' if "." in key else f"{path}.{key}", name
