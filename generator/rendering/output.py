"""The output folder. A build replaces only files that it wrote, and only once every page has rendered."""

import os
import shutil
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path, PurePosixPath

from generator.base.errors import BroadsheetError, Problem

MANIFEST = ".broadsheet-files"

_STAGING = ".broadsheet-staging"
_NEW, _CHANGED = f"{_STAGING}/new", f"{_STAGING}/changed"
# What people put in a web root before the first build.
_HOST_FILES = frozenset({"cname", "robots.txt", "_headers", "_redirects", "readme.md", "thumbs.db", "desktop.ini"})


Written = tuple[str, bytes]
"""A file's name in the site, such as `papers/index.html`, and the digest of its content."""


@dataclass(frozen=True)
class Stage:
    """Where rendered files wait. With no `site` they are thrown away, which is how `check` tries templates."""

    site: Path | None = None
    previous: frozenset[str] = frozenset()

    def put(self, name: str, content: bytes) -> Written:
        """Stage a file, unless the site has it already. Folders are slow to make and remove, so a change gets none."""
        file = name, sha256(content).digest()
        if not self.site:
            return file
        if name in self.previous and _is_plain_file(self.site, name):
            if (self.site / name).stat().st_size != len(content) or not self.has([file]):
                self.site.joinpath(_CHANGED, _flat(name)).write_bytes(content)
        elif not self.has([file]):
            path = self.site.joinpath(_NEW, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        return file

    def has(self, files: list[Written]) -> bool:
        return not self.site or all(name in self.previous and _digest(self.site, name) == it for name, it in files)


@dataclass(frozen=True)
class MemoryStage(Stage):
    files: dict[str, bytes] = field(default_factory=dict)

    def put(self, name: str, content: bytes) -> Written:
        self.files[name] = content
        return name, b""


def check_output(site: Path, sources: Iterable[Path], closed: Collection[Path]) -> None:
    """Refuse a folder that is not ours to write in. It may hold no source, and may not lie in a `closed` one."""
    advice = "Choose another folder with --out."
    for folder in closed:
        if site.resolve().is_relative_to(folder.resolve()):
            raise BroadsheetError(Problem(site, f"cannot take the site: {folder} is for sources. {advice}"))
    for source in (*sources, *closed):
        if source.resolve().is_relative_to(site.resolve()):
            raise BroadsheetError(Problem(site, f"cannot take the site, because it holds {source.resolve()}. {advice}"))
    if site.exists() and not site.is_dir():
        raise BroadsheetError(Problem(site, f"is a file. {advice}"))
    if site.exists() and not (site / MANIFEST).exists():
        for child in sorted(site.iterdir()):
            if not child.name.startswith(".") and child.name.lower() not in _HOST_FILES:
                message = f"holds files that Broadsheet did not write, such as {child.name}. Empty it, or use --out."
                raise BroadsheetError(Problem(site, message))


def write_site(site: Path, render: Callable[[Stage], list[Written]]) -> None:
    """Run `render`, which returns every file of the site, then bring the site up to date."""
    previous, staging = _read_manifest(site), site / _STAGING
    shutil.rmtree(staging, ignore_errors=True)
    for folder in (_NEW, _CHANGED):
        (site / folder).mkdir(parents=True)
    try:
        names = frozenset(name for name, _ in render(Stage(site, previous)))
        moves = [*_moves(site / _NEW, site, site, previous), *_changes(site, names)]
        # Whenever the run is killed, the manifest lists every file of ours that is in the site.
        _write_manifest(site, previous | names)
        for source, target in moves:
            _replace(source, target)
        for name in previous - names:
            _remove(site, name)
        _write_manifest(site, names)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _digest(site: Path, name: str) -> bytes:
    """Paths are slow to make, and this is asked of every file."""
    if not os.path.isfile(path := f"{site}/{name}"):  # noqa: PTH113
        return b""
    with open(path, "rb", buffering=0) as file:  # noqa: PTH123
        return sha256(file.readall()).digest()


def _is_plain_file(site: Path, name: str) -> bool:
    """With no link on the way to it."""
    path = os.path.normpath(f"{os.path.realpath(site)}/{name}")
    return os.path.isfile(path) and os.path.realpath(path) == path  # noqa: PTH113


def _flat(name: str) -> str:
    return sha256(os.fsencode(name)).hexdigest()


def _changes(site: Path, names: Iterable[str]) -> Iterator[tuple[Path, Path]]:
    """They go after the new files, which they may link to."""
    staged = {path.name: path for path in (site / _CHANGED).iterdir()}
    return ((staged[flat], site / name) for name in sorted(names) if (flat := _flat(name)) in staged)


def _moves(staged: Path, folder: Path, site: Path, ours: frozenset[str]) -> Iterator[tuple[Path, Path]]:
    """A new folder moves whole. Folders go before files, so a page arrives before the list that links to it."""
    for source in sorted(staged.iterdir(), key=Path.is_file):
        target = folder / source.name
        if source.is_dir() and target.is_dir() and not target.is_symlink():
            yield from _moves(source, target, site, ours)
        elif all(path.relative_to(site).as_posix() in ours for path in _files_at(target)):
            yield source, target
        else:
            raise BroadsheetError(Problem(target, "is in the way, and Broadsheet did not write it. Move or delete it."))


def _files_at(path: Path) -> Iterator[Path]:
    if path.is_symlink() or path.is_file():
        yield path
    elif path.is_dir():
        for child in path.iterdir():
            yield from _files_at(child)


def _replace(source: Path, target: Path) -> None:
    """A rename cannot put a file in a folder's place, or a folder in a file's."""
    if target.is_dir():
        shutil.rmtree(target)
    elif source.is_dir():
        target.unlink(missing_ok=True)
    source.replace(target)


def _remove(site: Path, name: str) -> None:
    path = site / name
    if path.is_file() and path.parent.resolve().is_relative_to(site.resolve()):
        path.unlink()
    with suppress(OSError):  # stops at the first folder that still holds something
        for parent in PurePosixPath(name).parents[:-1]:
            (site / parent).rmdir()


def _read_manifest(site: Path) -> frozenset[str]:
    path = site / MANIFEST
    names = path.read_text(encoding="utf-8", errors="replace").split("\n") if path.exists() else []
    return frozenset(name for name in names if not {"", ".."} & set(name.split("/")))


def _write_manifest(site: Path, names: frozenset[str]) -> None:
    content = "".join(f"{name}\n" for name in sorted(names)).encode()
    if not (site / MANIFEST).is_file() or (site / MANIFEST).read_bytes() != content:
        (site / _STAGING / MANIFEST).write_bytes(content)
        (site / _STAGING / MANIFEST).replace(site / MANIFEST)
