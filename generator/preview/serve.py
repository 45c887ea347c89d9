"""`broadsheet serve`: keep a preview up with every change to its sources. It never writes `content/`."""

import multiprocessing
import signal
import threading
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from time import monotonic

from watchfiles import watch

from generator.base.errors import BroadsheetError, Problem
from generator.base.settings import FILE_NAME, default_settings, read_settings
from generator.base.terminal import complain, say, working
from generator.preview.live import LiveSite
from generator.preview.server import PreviewServer, explained

# A save does not wait for a next edition that takes more seconds than this to plan. That is done in a pause.
_QUICK_PLAN = 0.4
_PAUSE = 1.5


def serve(root: Path, scans: tuple[Path, ...], port: int) -> None:
    """Runs until interrupted."""
    # Forking beside the server's threads could deadlock, and a plain kill would leave temporary files behind.
    multiprocessing.set_start_method("spawn", force=True)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with PreviewServer(port) as server, LiveSite(root, scans, server.url) as server.site:
        answering = threading.Thread(target=server.serve_forever, daemon=True)
        is_planned = True
        for changed in _changes(root, scans):
            if changed is None:
                if not (is_planned or server.error):
                    is_planned = True
                    _plan(server)
                continue
            is_planned = server.site.planning_time < _QUICK_PLAN
            complain("skipped", _refresh(server, changed, plan=is_planned))
            if not answering.is_alive():
                answering.start()
                say([f"Previewing at {server.url} with drafts and the next edition. Stop with Ctrl+C."])
            elif not server.error:
                say(["Rebuilt."])


def _refresh(server: PreviewServer, changed: list[Path], *, plan: bool) -> list[Problem]:
    with server.changing():
        try:
            server.error = ""
            with working() as workers:
                return server.site.refresh(changed, workers, plan=plan)
        except Exception as error:  # files change as they are read, and the next save deserves another try
            server.error = explained(error)
            return []


def _plan(server: PreviewServer) -> None:
    """Pages are served meanwhile, and reload only if the next edition has changed or cannot be made."""
    try:
        if server.site.plan():
            _refresh(server, [], plan=False)
    except Exception:
        _refresh(server, [], plan=True)


def _changes(root: Path, scans: tuple[Path, ...]) -> Iterator[list[Path] | None]:
    """The paths that changed, or None in a pause.

    A fresh watch is up before it gives the whole newspaper, so that no edit is missed.
    """
    while True:
        watched, settings = _watched(root, scans), _settings_file(root)
        batches = watch(*watched, step=20, rust_timeout=100, yield_on_timeout=True, ignore_permission_denied=True)
        with closing(batches), suppress(FileNotFoundError):
            next(batches)
            yield [root]
            shown = monotonic()
            for batch in batches:
                changed, before, settings = [Path(path) for _, path in batch], settings, _settings_file(root)
                # A watch ends with its folder, even if git puts another in its place at once.
                if _watched(root, scans) != watched or {path.resolve() for path in changed} & watched.keys():
                    break
                if changed or settings != before:
                    yield changed
                    shown = monotonic()
                elif monotonic() - shown > _PAUSE:
                    yield None


def _watched(root: Path, scans: tuple[Path, ...]) -> dict[Path, int]:
    """Each source folder's inode. The root is not watched whole: it holds the site, the history and often a venv."""
    try:
        settings = read_settings(root, scans)
    except BroadsheetError:
        settings = default_settings(root, scans)
    inodes = {}
    for folder in (settings.content, settings.templates, *settings.scans):
        with suppress(OSError):
            inodes[folder.resolve()] = folder.stat().st_ino
    return inodes


def _settings_file(root: Path) -> bytes:
    with suppress(OSError):
        return (root / FILE_NAME).read_bytes()
    return b""
