"""The output folder. A build replaces only files that it wrote, and only once every page has rendered."""

import os
import shutil
import stat
from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from xxhash import xxh3_128

from generator.base.errors import BroadsheetError, Problem
from generator.base.files import bytes_of, digest_of
from generator.base.fingerprints import digest

MANIFEST = ".broadsheet-files"

_STAGING = ".broadsheet-staging"
_NEW, _CHANGED = f"{_STAGING}/new", f"{_STAGING}/changed"
_AT_ONCE = 100
# What people put in a web root before the first build.
_HOST_FILES = frozenset({"cname", "robots.txt", "_headers", "_redirects", "readme.md", "thumbs.db", "desktop.ini"})


class Written(NamedTuple):
    name: str
    """In the site, such as `papers/index.html`."""
    digest: bytes
    """Of all but its menu."""
    around_menu: tuple[int, int] | None = None
    """How many bytes come before that, and how many after."""


@dataclass(frozen=True)
class Stage:
    """Where rendered files wait. With no `site` they are thrown away, which is how `check` tries templates."""

    site: Path | None = None
    previous: frozenset[str] = frozenset()

    def put(self, name: str, content: bytes) -> Written:
        """Stage a file, unless the site has it already."""
        file = Written(name, digest(content))
        if self.site and not self._has(file, len(content)):
            with open(self._place(name), "wb") as staged:  # noqa: PTH123
                staged.write(content)
        return file

    def put_pieces(self, name: str, pieces: Iterable[bytes]) -> Written:
        """For a file that is too large to hold whole."""
        whole = xxh3_128()
        with open(self._place(name) if self.site else os.devnull, "wb") as staged:  # noqa: PTH123
            for piece in pieces:
                whole.update(piece)
                staged.write(piece)
            size = staged.tell()
        if self._has(file := Written(name, whole.digest()), size):
            Path(staged.name).unlink()
        return file

    def put_page(self, name: str, content: bytes, menu: bytes) -> Written:
        before, found, after = content.partition(menu) if menu else (content, b"", b"")
        self.put(name, content)
        return Written(name, digest(before + after), (len(before), len(after)) if found else None)

    def keeps(self, file: Written, menu_of: Callable[[str], bytes]) -> bool:
        """Whether the site has the file. If its menu is out of date, it is staged with the new one."""
        if not self.site:
            return True
        if file.name not in self.previous or (content := bytes_of(f"{self.site}/{file.name}")) is None:
            return False
        if not file.around_menu:
            return digest(content) == file.digest
        start, end = file.around_menu[0], len(content) - file.around_menu[1]
        before, after = content[:start], content[end:]
        if start > end or digest(before + after) != file.digest:
            return False
        if content[start:end] != (menu := menu_of(file.name)):
            self.put(file.name, before + menu + after)
        return True

    def _has(self, file: Written, size: int) -> bool:
        path = f"{self.site}/{file.name}"
        with suppress(OSError):
            return file.name in self.previous and os.stat(path).st_size == size and digest_of(path) == file.digest  # noqa: PTH116
        return False

    def _place(self, name: str) -> str:
        """Folders are slow to make and remove, so a change gets none."""
        if name in self.previous and self._is_plain(name, stat.S_IFREG):
            return f"{self.site}/{_CHANGED}/{_flat(name)}"
        path = f"{self.site}/{_NEW}/{name}"
        os.makedirs(path.rpartition("/")[0], exist_ok=True)  # noqa: PTH103
        return path

    def _is_plain(self, name: str, kind: int) -> bool:
        """With no link on the way to it."""
        folder = name.rpartition("/")[0]
        try:
            is_of_kind = stat.S_IFMT(os.lstat(f"{self.site}/{name}").st_mode) == kind
        except OSError:
            return False
        return is_of_kind and (not folder or self._is_plain(folder, stat.S_IFDIR))


@dataclass(frozen=True)
class MemoryStage(Stage):
    files: dict[str, bytes] = field(default_factory=dict)

    def put(self, name: str, content: bytes) -> Written:
        self.files[name] = content
        return Written(name, b"")

    def put_pieces(self, name: str, pieces: Iterable[bytes]) -> Written:
        return self.put(name, b"".join(pieces))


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


def write_site(site: Path, render: Callable[[Stage], Iterable[str]]) -> None:
    """Run `render`, which names every file of the site, then bring the site up to date."""
    previous, staging = _read_manifest(site), site / _STAGING
    shutil.rmtree(staging, ignore_errors=True)
    for folder in (_NEW, _CHANGED):
        (site / folder).mkdir(parents=True)
    try:
        names = frozenset(render(Stage(site, previous)))
        moves = list(_moves(site / _NEW, site, site, previous))
        # Whenever the run is killed, the manifest lists every file of ours that is in the site.
        _write_manifest(site, previous | names)
        for source, target in moves:
            _replace(source, target)
        _make_changes(site, names)
        for name in previous - names:
            _remove(site, name)
        _write_manifest(site, names)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _flat(name: str) -> str:
    return digest(os.fsencode(name)).hex()


def _make_changes(site: Path, names: Iterable[str]) -> None:
    """They go after the new files, which they may link to."""
    staged = set(os.listdir(site / _CHANGED))  # noqa: PTH208
    changed = sorted(name for name in names if _flat(name) in staged)

    def change(start: int) -> None:
        for name in changed[start : start + _AT_ONCE]:
            os.replace(f"{site}/{_CHANGED}/{_flat(name)}", f"{site}/{name}")  # noqa: PTH105

    # Replacing a file waits for the disk.
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(change, range(0, len(changed), _AT_ONCE)))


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
