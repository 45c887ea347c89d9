"""YAML that people type: settings and front matter. Every scalar stays text until its key says what it is."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from generator.base.errors import BroadsheetError, Problem, did_you_mean
from generator.base.text import one_line

_MAX_DEPTH = 20
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def quote_scalar(text: str) -> str:
    """One line of text, written so that any YAML reader gives it back."""
    plain = re.fullmatch(r"[A-Za-z](?:[\w ,()/&+.'-]|:(?=\w))*", text)
    return text if plain and text.lower() not in (*_BOOLEANS, "null") else "'" + text.replace("'", "''") + "'"


class Document:
    """Parsed YAML. Its readers note each fault in `problems` and carry on, so that all are reported together."""

    def __init__(self, path: Path, source: str, first_line: int = 1) -> None:
        self.path = path
        self.problems: list[Problem] = []
        source = source.replace("\xa0", " ")  # as pasted from a web page
        self._lines = source.split("\n")
        self._first_line = first_line
        self.root = self._parse(source)

    def complain(self, node: Node | yaml.Event | None, message: str) -> None:
        line = node.start_mark.line if node and node.start_mark else 0
        self.problems.append(Problem(self.path, message, self._first_line + line))

    def finish(self) -> None:
        if self.problems:
            raise BroadsheetError(*sorted(self.problems, key=lambda problem: problem.line or 0))

    def mapping(
        self, node: Node | None, name: str, keys: Collection[str] | None = None, nested: Mapping[str, str] | None = None
    ) -> dict[str, Node]:
        """Values by key. With `keys`, any other key is a fault. `nested` places a key that lost its indent."""
        if node is None or is_blank(node):
            return {}
        if not isinstance(node, MappingNode):
            self.complain(node, f'{name} must be lines of "key: value", with a space after each colon.')
            return {}
        values: dict[str, Node] = {}
        for key_node, value in node.value:
            key = self.text(key_node, "a key")
            if nested and key in nested:
                self.complain(key_node, f'"{key}" belongs under {nested[key]}. Indent it below that line.')
            elif keys is not None and key not in keys:
                hint = did_you_mean(key, keys) or f" The keys are {', '.join(keys)}."
                self.complain(key_node, f'"{key[:60]}" is not a key of {name}.{hint}')
            elif key in values:
                self.complain(key_node, f'"{key}" is set twice. Keep one.')
            else:
                values[key] = value
        return values

    def items(self, node: Node | None) -> list[Node]:
        """A list's items. A lone value stands for a list of one."""
        nodes = node.value if isinstance(node, SequenceNode) else [node]
        return [item for item in nodes if item is not None and not is_blank(item)]

    def text(self, node: Node | None, name: str) -> str:
        if node is not None and not isinstance(node, ScalarNode):
            self.complain(node, f"{name} must be text. If it has a colon or brackets in it, put it in quotes.")
            return ""
        if node is None:
            return ""
        if not node.style and re.match(r"\s*#(?:[^\s#]| \d)", self._rest_of_line(node)):
            self.complain(node, f'{name} is cut short at "#". Put it in quotes, or start a comment "# like so".')
        return "" if is_blank(node) else one_line(node.value)

    def prose(self, node: Node | None, name: str, wanted: str) -> str:
        """Text where a yes or a no would be a misunderstanding."""
        text = self.text(node, name)
        if text.lower() in _BOOLEANS:
            self.complain(node, f'{name} takes {wanted}, not "{text}". Write that, or remove the line.')
        return text

    def boolean(self, node: Node | None, name: str) -> bool:
        word = self._word(node, name).lower()
        if word and word not in _BOOLEANS:
            self.complain(node, f'{name} is "{word[:40]}". Write true or false.')
        return _BOOLEANS.get(word, False)

    def number(self, node: Node | None, name: str, default: int) -> int:
        word = self._word(node, name)
        if re.fullmatch("[0-9]{1,9}", word):
            return int(word)
        if word:
            self.complain(node, f'{name} is "{word[:40]}". Write a whole number, 0 or more.')
        return default

    def _word(self, node: Node | None, name: str) -> str:
        """A value that no comment could be part of."""
        return one_line(node.value) if isinstance(node, ScalarNode) and not is_blank(node) else self.text(node, name)

    def _rest_of_line(self, node: Node) -> str:
        return "".join(self._lines[node.end_mark.line : node.end_mark.line + 1])[node.end_mark.column :]

    def _parse(self, source: str) -> Node | None:
        try:
            # The C composer recurses without a limit, so depth is measured first.
            depth = 0
            for event in yaml.parse(source, yaml.CBaseLoader):
                depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
                if depth > _MAX_DEPTH:
                    raise BroadsheetError(Problem(self.path, "is nested too deeply.", self._first_line))
                # YAML would take the first word of "!Kung Studies" for a type, and drop it.
                if (getattr(event, "tag", None) or "").startswith("!"):
                    self.complain(event, 'a value that starts with "!" needs quotes.')
            roots: list[Node] = [root for root in yaml.compose_all(source, yaml.CBaseLoader) if not is_blank(root)]
            for root in roots[1:]:
                self.complain(root, 'follows a "---" line, and so would not be read. Remove that line.')
            return roots[0] if roots else None
        except yaml.MarkedYAMLError as error:
            unfinished = "scanning" in (error.context or "") or "flow" in (error.context or "")
            mark = error.context_mark if unfinished and "tab" not in str(error.problem) else error.problem_mark
            line = mark.line if mark else 0
            message = f"is not valid YAML: {error.problem}. {_advice(''.join(self._lines[line : line + 1]))}"
        except yaml.reader.ReaderError as error:
            line = source.encode()[: error.position].count(b"\n")
            message = "holds a control character. Remove it, and save the file as UTF-8."
        raise BroadsheetError(Problem(self.path, message, self._first_line + line))


def is_blank(node: Node) -> bool:
    return isinstance(node, ScalarNode) and not node.style and node.value.lower() in ("", "~", "null")


def _advice(line: str) -> str:
    if "\t" in line:
        return "Indent with spaces, not tabs."
    if line.startswith("```"):
        return "Remove the ``` lines."
    if re.match(r"[^:]*: +[@`%*&|>]", line):
        return "Put a value that starts with a symbol in quotes."
    if "\\" in line:
        return "Put text that has a backslash in single quotes."
    if re.match(r"\s*\w+\s*(:\S|=)", line):
        return 'Write "key: value", with a space after the colon.'
    return "Check the indentation and the quotes. Text that has a colon in it needs quotes."
