"""`broadsheet serve`: keep a preview up with every change to its sources. It never writes `content/`."""

import multiprocessing
import signal
import threading
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from watchfiles import watch

from generator.base.errors import BroadsheetError
from generator.base.settings import FILE_NAME, Settings, read_settings
from generator.base.terminal import complain, say, working
from generator.preview.live import LiveSite
from generator.preview.server import PreviewServer, explained


def serve(root: Path, scans: tuple[Path, ...], port: int) -> None:
    """Runs until interrupted."""
    # Forking beside the server's threads could deadlock, and a plain kill would leave temporary files behind.
    multiprocessing.set_start_method("spawn", force=True)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with PreviewServer(port) as server, LiveSite(root, scans, server.url) as server.site:
        answering = threading.Thread(target=server.serve_forever, daemon=True)
        for changed in _changes(root, scans):
            with server.changing():
                server.error = _refresh(server.site, changed)
            if not answering.is_alive():
                answering.start()
                say([f"Previewing at {server.url} with drafts and the next edition. Stop with Ctrl+C."])
            elif not server.error:
                say(["Rebuilt."])


def _refresh(site: LiveSite, changed: list[Path]) -> str:
    """Returns what went wrong, if anything did."""
    try:
        with working() as workers:
            skipped = site.refresh(changed, workers)
    except Exception as error:  # files change under a preview as it reads them, and the next save deserves another try
        return explained(error)
    complain("skipped", skipped)
    return ""


def _changes(root: Path, scans: tuple[Path, ...]) -> Iterator[list[Path]]:
    """The paths that changed. A fresh watch is up before it gives the whole newspaper, so that no edit is missed."""
    while True:
        folders = _source_folders(root, scans)
        outline = _outline(root, folders)
        batches = watch(*outline[1], step=20, rust_timeout=100, yield_on_timeout=True, ignore_permission_denied=True)
        with closing(batches), suppress(FileNotFoundError):
            next(batches)
            yield [root]
            for batch in batches:
                changed = [Path(path) for _, path in batch]
                # A watch ends with its folder, even if git puts another in its place at once.
                if _outline(root, folders) != outline or {path.resolve() for path in changed} & outline[1].keys():
                    break
                if changed:
                    yield changed


def _source_folders(root: Path, scans: tuple[Path, ...]) -> list[Path]:
    """The newspaper's own folder is not watched whole: it holds the site, the git history and often a venv."""
    try:
        settings = read_settings(root)
    except BroadsheetError:
        settings = Settings(root, ())
    return [settings.content, settings.templates, *(scans or settings.scans)]


def _outline(root: Path, folders: list[Path]) -> tuple[bytes, dict[Path, int]]:
    """What a watch on the folders cannot see: the settings, and which folder, if any, now has each name."""
    settings, inodes = b"", {}
    with suppress(OSError):
        settings = (root / FILE_NAME).read_bytes()
    for folder in folders:
        with suppress(OSError):
            inodes[folder.resolve()] = folder.stat().st_ino
    return settings, inodes
