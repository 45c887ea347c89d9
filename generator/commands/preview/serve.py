"""`broadsheet serve`: rebuild a temporary site whenever a source changes. It never writes `content/`."""

import multiprocessing
import signal
import threading
import traceback
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from watchfiles import watch

from generator.base.errors import BroadsheetError
from generator.base.settings import FILE_NAME, Settings, read_settings
from generator.base.terminal import complain, say, working
from generator.commands.newspaper import open_newspaper
from generator.commands.preview.server import PreviewServer, State
from generator.commands.preview.upcoming import previewed
from generator.rendering.output import write_site
from generator.rendering.render import render_site


def serve(root: Path, scans: tuple[Path, ...], port: int) -> None:
    """Runs until interrupted."""
    # Forking beside the server's threads could deadlock, and a plain kill would leave the temporary site behind.
    multiprocessing.set_start_method("spawn", force=True)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with TemporaryDirectory(prefix="broadsheet-") as site, PreviewServer(Path(site), port) as server:
        answering = threading.Thread(target=server.serve_forever, daemon=True)
        for _ in _changes(root, scans):
            server.state = state = _rebuild(root, scans, server.url, Path(site))
            complain("error", state.error.splitlines())
            complain("skipped", state.skipped)
            if not answering.is_alive():
                answering.start()
                say([f"Previewing at {server.url} with drafts and the next edition. Stop with Ctrl+C."])
            elif not state.error:
                say(["Rebuilt."])


def _rebuild(root: Path, scans: tuple[Path, ...], url: str, site: Path) -> State:
    try:
        settings = read_settings(root)
        settings = replace(settings, scans=scans or settings.scans, base_url=url)
        now = datetime.now(settings.timezone)
        with working() as workers:
            newspaper = open_newspaper(settings, now, workers)
            newspaper.require_sound()
            with previewed(newspaper, now) as shown:
                write_site(site, lambda stage: render_site(shown, stage, workers))
    except (BroadsheetError, OSError) as error:
        return State(error=str(error))
    except Exception:  # files change under a preview as it reads them, and the next save deserves another try
        return State(error=traceback.format_exc())
    return State(skipped=tuple(map(str, newspaper.library.skipped)))


def _changes(root: Path, scans: tuple[Path, ...]) -> Iterator[None]:
    """Yields at the start and after each change, always with a fresh watch up, so that no edit is missed."""
    while True:
        folders = _source_folders(root, scans)
        outline = _outline(root, folders)
        batches = watch(*outline[1], rust_timeout=100, yield_on_timeout=True, ignore_permission_denied=True)
        with closing(batches), suppress(FileNotFoundError):
            next(batches)
            yield
            while not next(batches) and _outline(root, folders) == outline:
                pass


def _source_folders(root: Path, scans: tuple[Path, ...]) -> list[Path]:
    """The newspaper's own folder is not watched whole: it holds the site, the git history and often a venv."""
    try:
        settings = read_settings(root)
    except BroadsheetError:
        settings = Settings(root, ())
    return [settings.content, settings.templates, *(scans or settings.scans)]


def _outline(root: Path, folders: list[Path]) -> tuple[bytes, list[Path]]:
    """What a watch on the folders cannot see: the settings, and which of the folders exist."""
    settings = b""
    with suppress(OSError):
        settings = (root / FILE_NAME).read_bytes()
    return settings, [folder for folder in folders if folder.exists()]
