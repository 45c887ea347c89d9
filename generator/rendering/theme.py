"""The theme's files, with the newspaper's own `templates/` laid over them, and Jinja's errors as problems."""

import re
import traceback
from collections.abc import Iterator
from functools import cached_property
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError, nodes

from generator.errors import BroadsheetError, Problem, did_you_mean
from generator.rendering.figures import FIGURES
from generator.rendering.wording import FILTERS
from generator.yamlfile import read_typed_file

_DEFAULT = "default/"
_STYLES = ("colours", "type", "frame", "lists", "front", "story", "evidence", "library", "print")
_NOT_IN_ARTICLES = ("styles/lists.css", "styles/front.css", "styles/library.css")


class Theme:
    """Lives for one build, so that the next one sees edited templates."""

    def __init__(self, overrides: Path) -> None:
        self._default = _files_in(Path(str(files("generator.templates"))))
        self._own = _files_in(overrides)
        self._files = self._default | self._own

    def render(self, name: str, context: dict[str, Any]) -> str:
        try:
            return self._environment.get_template(name).render(context)
        except BroadsheetError:
            raise
        except Exception as error:  # a template can raise anything that an expression can
            if problem := self._problem(error):
                raise BroadsheetError(problem) from None
            raise

    def problems(self) -> Iterator[Problem]:
        """What can be found in the newspaper's own files without rendering them."""
        for name, path in self._own.items():
            try:
                if name.endswith(".html") and not name.startswith("assets/"):
                    self._environment.get_template(name)
                elif name.startswith("styles/") and name.endswith(".css"):
                    read_typed_file(path)
            except BroadsheetError as error:
                yield from error.problems
            except TemplateSyntaxError as error:
                yield Problem(path, _sentence(error.message), error.lineno)

    def oddities(self) -> Iterator[Problem]:
        """Files and blocks of the newspaper's that nothing uses, which is what a mistyped name looks like."""
        pages = [name for name in self._own if name.endswith(".html") and not name.startswith("assets/")]
        own = {name: read_typed_file(self._own[name]) for name in pages}
        theme = [read_typed_file(path) for name, path in self._default.items() if name.endswith(".html")]
        for name, path in self._own.items():
            if name.endswith(".css") and not name.startswith(("styles/", "assets/")):
                yield Problem(path, "is not used. Stylesheets go in templates/styles/.")
            elif name in own and name not in self._default and not any(name in text for text in own.values()):
                hint = did_you_mean(name, self._default) or " The theme has no such file."
                yield Problem(path, f"is not used.{hint}")
        for name, text in own.items():
            others = " ".join([*theme, *(source for other, source in own.items() if other != name)])
            blocks, body = set(re.findall(r"{%-? *block (\w+)", others)), self._environment.parse(text).body
            if any(isinstance(node, nodes.Extends) for node in body):
                for block in (node for node in body if isinstance(node, nodes.Block) and node.name not in blocks):
                    message = f'the theme has no block "{block.name}".{did_you_mean(block.name, sorted(blocks))}'
                    yield Problem(self._own[name], message, block.lineno)

    def assets(self) -> dict[str, bytes]:
        """The files under `assets/` and the stylesheets, by path in the site.

        `styles/` is joined into one sheet, and into a lighter one for stories and papers, whose pages are long.
        """
        standard = [f"styles/{name}.css" for name in _STYLES]
        added = [name for name in self._files if name.startswith("styles/") and name.endswith(".css")]
        styles = {name: read_typed_file(self._files[name]) for name in standard + added}
        for_articles = [css for name, css in styles.items() if name not in _NOT_IN_ARTICLES]
        sheets = {"assets/style.css": styles.values(), "assets/article.css": for_articles}
        copied = {name: path.read_bytes() for name, path in self._files.items() if name.startswith("assets/")}
        return {name: "\n".join(parts).encode() for name, parts in sheets.items()} | copied

    @cached_property
    def _environment(self) -> Environment:
        environment = Environment(
            loader=FunctionLoader(self._source),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            # Folding constants takes longer than it saves.
            optimized=False,
        )
        environment.filters.update(FILTERS | FIGURES)
        return environment

    def _source(self, name: str) -> tuple[str, str, None] | None:
        path = self._default.get(name.removeprefix(_DEFAULT)) if name.startswith(_DEFAULT) else self._files.get(name)
        return (read_typed_file(path), str(path), None) if path else None

    def _problem(self, error: Exception) -> Problem | None:
        """Jinja rewrites tracebacks so that they name template lines. None when no template was running."""
        if isinstance(error, TemplateSyntaxError):
            return Problem(Path(error.filename or ""), _sentence(error.message), error.lineno)
        own = {str(path): name for name, path in self._own.items()}
        templates = {str(path): name for name, path in self._default.items()} | own
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in templates]
        if not frames:
            return None
        frame = next((frame for frame in reversed(frames) if frame.filename in own), frames[-1])
        if isinstance(error, RecursionError):
            message = (
                f'uses itself without end. To build on the theme\'s, name "{_DEFAULT}{templates[frame.filename]}".'
            )
        elif isinstance(error, TemplateNotFound):
            known = [*self._files, *(_DEFAULT + name for name in self._default)]
            message = f'there is no template "{error.name}".{did_you_mean(str(error.name), known)}'
        else:
            message = _sentence(str(error) or type(error).__name__)
        return Problem(Path(frame.filename), message, frame.lineno)


def _files_in(folder: Path) -> dict[str, Path]:
    """Hidden files and editors' backups are no part of a theme."""
    named = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return {name: named[name] for name in sorted(named) if "/." not in f"/{name}" and not name.endswith("~")}


def _sentence(message: str | None) -> str:
    return f"{(message or 'is not a valid template').rstrip('.')}."
