"""The methods checklist, in every generation of the format."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from generator.scans.packing import Row
from generator.scans.paper import Check
from generator.scans.values import FieldError, kind_of, read_boolean, read_text

MAX_CHECKS = 1_000
MAX_KEY = 200


def read_checks(data: Mapping[str, Any], warnings: list[str]) -> list[Row]:
    """Every question under `checklist` and `type_checklist`, at any depth. One that stands twice counts once."""
    checks: list[Row] = []
    for root in ("checklist", "type_checklist"):
        if data.get(root) not in (None, "", []):
            _collect(data[root], root, "other", checks, warnings)
    if len({question for _, _, question, _, _ in checks}) == len(checks):
        return checks
    firsts: dict[tuple[str, str], Check] = {}
    for check in map(Check._make, checks):
        first = firsts.setdefault((check.group, check.question), check)
        if first.met != check.met:
            warnings.append(f"{check.path} contradicts {first.path}, which is used instead. Keep one.")
    return [tuple(check) for check in firsts.values()]


def _collect(node: Any, path: str, group: str, checks: list[Row], warnings: list[str]) -> None:
    if not isinstance(node, dict):
        raise FieldError(f'{path} is {kind_of(node)}. Write {{"group": {{"question": {{"answer": true}}}}}}.')
    for key, value in node.items():
        field, name = _place(path, key)
        if not isinstance(value, dict):
            _collect_bare(value, field, group, name, checks, warnings)
        elif "answer" in value or "applies" in value:
            applies, met = value.get("applies"), value.get("answer")
            if applies is not True or type(met) is not bool:
                met = None if applies is False else _outcome(value, field, warnings)
            checks.append((field, group, name, met, read_text(value.get("justification"), field)))
        else:
            _collect(value, field, name, checks, warnings)
    if len(checks) > MAX_CHECKS or len(node) > MAX_CHECKS:
        raise FieldError(f"the checklist has more than {MAX_CHECKS:,} questions. Remove some.")


def _collect_bare(value: Any, field: str, group: str, question: str, checks: list[Row], warnings: list[str]) -> None:
    """An answer with nothing around it, as in `"code_released": true`."""
    if question in ("answer", "applies"):
        raise FieldError(f'{field} must be spelt "{question}" and stand inside a named question.')
    if value in (None, ""):
        return
    try:
        checks.append((field, group, question, read_boolean(value, field), ""))
    except FieldError:
        warnings.append(f'{field} is not a question and was left out. Give it an "answer" of true or false.')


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
    name = re.sub(r"[\s-]+", "_", read_text(key, "a checklist key", MAX_KEY).lower())
    # The quotes keep a key with a dot in it from passing for a path that could be cited.
    return f'{path}."{key}"' if "." in key else f"{path}.{key}", name
