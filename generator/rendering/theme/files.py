"""The theme's files, with the newspaper's own `templates/` laid over them, and Jinja's errors as problems."""

import re
import sys
import traceback
from collections.abc import Iterable, Mapping, MutableMapping
from contextlib import suppress
from functools import cached_property, partial
from hashlib import sha256
from importlib.resources import files
from importlib.util import cache_from_source
from pathlib import Path
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.compiler import CodeGenerator, Frame
from jinja2.nodes import Template
from jinja2.utils import missing
from markupsafe import Markup, escape

from generator.base.errors import BroadsheetError, Problem, did_you_mean
from generator.base.files import read_typed_file
from generator.base.fingerprints import code_version, digest
from generator.rendering.shared.wording import FILTERS
from generator.rendering.theme.charts import CHARTS

_THEME = Path(str(files("generator.templates")))
_DEFAULT = "default/"
_LISTS = ("evidence_rows", "note_list", "work_list")


class _Undefined(StrictUndefined):
    """Jinja's own message names a Python class, which means nothing to someone who is editing a template."""

    __slots__ = ()

    @property
    def _undefined_message(self) -> str:
        owner, name = self._undefined_obj, self._undefined_name
        if self._undefined_hint or owner is missing:
            return super()._undefined_message
        if not isinstance(name, str):
            return f"there is no item {name} here"
        if owner is None:
            return f'there is no "{name}" here, because the value before the dot is empty. Test it with "if" first'
        known = [str(key) for key in (owner if isinstance(owner, Mapping) else dir(owner)) if str(key)[:1] != "_"]
        fields = getattr(owner, "_fields", None)
        return f'there is no "{name}" here.' + (
            did_you_mean(name, known) or (f" There is {', '.join(fields)}." if fields else "")
        )


def escaped(value: object) -> str:
    """`escape` for a value that goes straight into a page. Most need no change, and a `Markup` is slow to make."""
    if type(value) is str and not ("&" in value or "<" in value or ">" in value or "'" in value or '"' in value):
        return value
    return value if type(value) is Markup else escape(value)


class _Generator(CodeGenerator):
    def visit_Template(self, node: Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escaped as escape")


class _Environment(Environment):
    code_generator_class = _Generator

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja copies a template's globals for every page and import, and its own ChainMap is slow to copy."""
        return {**self.globals, **(d or {})}


class _Compiled(BytecodeCache):
    """Compiling is most of a small build, so it is done again only for a template whose text has changed.

    The theme's own are also kept as Python keeps a module's, in the package. No code is ever loaded from the cache
    folder, or from a newspaper's.
    """

    def __init__(self) -> None:
        self._kept: dict[str, bytes] = {}

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        return f"{name}\n{filename}"

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key not in self._kept and (file := self._file(bucket)):
            with suppress(OSError):
                content = file.read_bytes()
                self._kept[bucket.key] = content[32:] if content[:32] == self._seal(content[32:]) else b""
        bucket.bytecode_from_string(self._kept.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        code = self._kept[bucket.key] = bucket.bytecode_to_string()
        if (file := self._file(bucket)) and not sys.dont_write_bytecode:
            with suppress(OSError):
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(self._seal(code) + code)

    def _file(self, bucket: Bucket) -> Path | None:
        name, _, source = bucket.key.rpartition("\n")
        is_ours = _THEME / name == Path(source)
        return Path(cache_from_source(f"{source}.py")) if is_ours else None

    def _seal(self, code: bytes) -> bytes:
        return sha256(code_version().encode() + code).digest()


_COMPILED = _Compiled()


class Theme:
    """Lives for one build, so that the next one sees edited templates."""

    def __init__(self, overrides: Path) -> None:
        self.default = _files_in(_THEME)
        self.own = _files_in(overrides)
        self.files = self.default | self.own
        self.has_own_templates = any(name.endswith(".html") for name in self.own)
        self._texts: dict[Path, str] = {}

    @property
    def essence(self) -> tuple[object, ...]:
        """Its fingerprint. The templates' texts are held from now on, so that a save cannot come between the two."""
        parts: list[object] = []
        for name, path in (*self.default.items(), *self.own.items()):
            with suppress(OSError, BroadsheetError):  # left for whatever uses the file to report
                parts += name, self._text(path) if name.endswith(".html") else digest(path.read_bytes())
        return len(self.own), *parts

    def _text(self, path: Path) -> str:
        return self._texts.get(path) or self._texts.setdefault(path, read_typed_file(path))

    def render(self, name: str, context: dict[str, Any]) -> str:
        try:
            return self.environment.get_template(name).render(context)
        except BroadsheetError:
            raise
        except Exception as error:  # a template can raise anything that an expression can
            if problem := self._problem(error, context):
                raise BroadsheetError(problem) from None
            raise

    @cached_property
    def environment(self) -> Environment:
        environment = _Environment(
            loader=FunctionLoader(self._source),
            bytecode_cache=_COMPILED,
            autoescape=True,
            undefined=_Undefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            cache_size=-1,
            # Folding constants takes longer than it saves.
            optimized=False,
        )
        environment.filters.update(FILTERS | CHARTS)
        environment.filters.update({name: partial(self._list, name) for name in _LISTS})
        return environment

    def _list(self, macro: str, *arguments: Any) -> Any:
        return getattr(self.environment.get_template("parts/lists.html").module, macro)(*arguments)

    def _source(self, name: str) -> tuple[str, str, None] | None:
        path = self.default.get(name.removeprefix(_DEFAULT)) if name.startswith(_DEFAULT) else self.files.get(name)
        return (self._text(path), str(path), None) if path else None

    def syntax_problem(self, error: TemplateSyntaxError) -> Problem:
        return Problem(Path(error.filename or ""), self._explained(error.message or "", ()), error.lineno)

    def _explained(self, message: str, variables: Iterable[str]) -> str:
        """Jinja's message as a sentence, with the name that was probably meant."""
        sentence = message if message.endswith("?") else f"{message.rstrip('.') or 'is not a valid template'}."
        if unknown := re.match(r"No (filter|test) named '(\w+)'", message):
            known = self.environment.filters if unknown[1] == "filter" else self.environment.tests
            return sentence + did_you_mean(unknown[2], known)
        unknown = re.match(r"'(\w+)' is undefined", message)
        return sentence + (did_you_mean(unknown[1], variables) if unknown else "")

    def _problem(self, error: Exception, context: dict[str, Any]) -> Problem | None:
        """Jinja rewrites tracebacks so that they name template lines. None when no template was running."""
        if isinstance(error, TemplateSyntaxError):
            return self.syntax_problem(error)
        own = {str(path): name for name, path in self.own.items()}
        templates = {str(path): name for name, path in self.default.items()} | own
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in templates]
        if not frames:
            return None
        frame = next((frame for frame in reversed(frames) if frame.filename in own), frames[-1])
        if isinstance(error, RecursionError):
            message = (
                f'uses itself without end. To build on the theme\'s, name "{_DEFAULT}{templates[frame.filename]}".'
            )
        elif isinstance(error, TemplateNotFound):
            known = [*self.files, *(_DEFAULT + name for name in self.default)]
            message = f'there is no template "{error.name}".{did_you_mean(str(error.name), known)}'
        else:
            message = self._explained(str(error) or type(error).__name__, context)
        return Problem(Path(frame.filename), message, frame.lineno)


def _files_in(folder: Path) -> dict[str, Path]:
    """Hidden files and editors' backups are no part of a theme."""
    named = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return {name: named[name] for name in sorted(named) if not re.search(r"(^|/)\.|~$|\.pyc$", name)}
