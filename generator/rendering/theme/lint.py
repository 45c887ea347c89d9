"""Mistakes in a newspaper's own templates."""

import re
from collections.abc import Iterator

from jinja2 import TemplateSyntaxError, nodes

from generator.base.errors import BroadsheetError, Problem, did_you_mean
from generator.base.files import read_typed_file
from generator.rendering.theme.files import Theme

_PROMPTS = ("prompt.txt", "scan-prompt.txt")


def template_problems(theme: Theme) -> Iterator[Problem]:
    """What can be found in the newspaper's own files without rendering them."""
    for name, path in theme.own.items():
        try:
            if name.endswith(".html") and not name.startswith("assets/"):
                theme.environment.get_template(name)
            elif name.startswith("styles/") and name.endswith(".css"):
                read_typed_file(path)
        except BroadsheetError as error:
            yield from error.problems
        except TemplateSyntaxError as error:
            yield theme.syntax_problem(error)


def unused_templates(theme: Theme) -> Iterator[Problem]:
    """Files and blocks of the newspaper's that nothing uses, which is what a mistyped name looks like."""
    pages = [name for name in theme.own if name.endswith(".html") and not name.startswith("assets/")]
    own = {name: read_typed_file(theme.own[name]) for name in pages}
    standard = [read_typed_file(path) for name, path in theme.default.items() if name.endswith(".html")]
    for name, path in theme.own.items():
        if name.endswith(".css") and not name.startswith(("styles/", "assets/")):
            yield Problem(path, "is not used. Stylesheets go in templates/styles/.")
        elif re.fullmatch(r"(?!assets/).*prompt.*\.(?:txt|md)", name, re.I) and name not in _PROMPTS:
            yield Problem(path, f"is not used. A prompt is named {' or '.join(_PROMPTS)}, directly in templates/.")
        elif name in own and name not in theme.default and not any(name in text for text in own.values()):
            hint = did_you_mean(name, theme.default) or " The theme has no such file."
            yield Problem(path, f"is not used.{hint}")
    for name, text in own.items():
        if (opened := text.rfind("<!--")) > text.rfind("-->"):
            message = 'has a comment that never ends, which hides the rest of the page. Close it with "-->".'
            yield Problem(theme.own[name], message, text.count("\n", 0, opened) + 1)
        others = " ".join([*standard, *(source for other, source in own.items() if other != name)])
        blocks, body = set(re.findall(r"{%-? *block (\w+)", others)), theme.environment.parse(text).body
        if any(isinstance(node, nodes.Extends) for node in body):
            for block in (node for node in body if isinstance(node, nodes.Block) and node.name not in blocks):
                message = f'the theme has no block "{block.name}".{did_you_mean(block.name, sorted(blocks))}'
                yield Problem(theme.own[name], message, block.lineno)
