"""Labels for checklist questions, groups and method tags. The words are in `questions.yaml`."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml


class Question(NamedTuple):
    key: str
    group: str
    label: str


@cache
def _wording() -> Any:
    return yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CBaseLoader)


@cache
def known_questions() -> dict[str, Question]:
    """By key, in the checklist's own order."""
    return {
        key: Question(key, group, label)
        for group, questions in _wording()["questions"].items()
        for key, label in questions.items()
    }


@lru_cache(maxsize=1024)
def question_label(key: str) -> str:
    known = known_questions().get(key)
    return known.label if known else _readable(key)


def group_label(key: str) -> str:
    return str(_wording()["groups"].get(key) or _readable(key))


def method_label(tag: str) -> str:
    return str(_wording()["methods"].get(tag) or _readable(tag.replace("-", " ")))


def _readable(key: str) -> str:
    return " ".join(key.replace("_", " ").split()).capitalize() or "Unnamed"
