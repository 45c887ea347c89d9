"""`broadsheet serve`: rebuild a temporary site whenever a source changes. It never writes `content/`."""

import multiprocessing
import signal
import threading
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from watchfiles import watch

from generator.errors import BroadsheetError
from generator.newspaper import open_newspaper
from generator.parallel import Workers
from generator.preview.publication import previewed
from generator.preview.server import PreviewServer, State
from generator.rendering.output import write_site
from generator.rendering.site import render_site
from generator.settings import FILE_NAME, Settings, read_settings


def serve(root: Path, scans: tuple[Path, ...], port: int, tell: Callable[[str], None]) -> None:
    """Runs until interrupted."""
    # Forking beside the server's threads could deadlock, and a plain kill would leave the temporary site behind.
    multiprocessing.set_start_method("spawn", force=True)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    settings = Settings(root, scans or (root / "scans",))
    with TemporaryDirectory(prefix="broadsheet-") as site, PreviewServer(Path(site), port) as server:
        answering = threading.Thread(target=server.serve_forever, daemon=True)
        for _ in _changes(root, lambda: settings):
            try:
                settings = read_settings(root)
                settings = replace(settings, scans=scans or settings.scans, base_url=server.url)
                server.state = _rebuild(settings, Path(site))
            except (BroadsheetError, OSError) as error:
                server.state = State(error=str(error))
            for line in (server.state.error or server.state.notice).splitlines():
                tell(f"error: {line}" if server.state.error else line)
            if not answering.is_alive():
                answering.start()
                tell(f"Previewing at {server.url} with drafts and the next edition. Stop with Ctrl+C.")
            elif not server.state.error:
                tell("Rebuilt.")


def _rebuild(settings: Settings, site: Path) -> State:
    now, workers = datetime.now(settings.timezone), Workers()
    newspaper = open_newspaper(settings, now, workers)
    newspaper.require_sound()
    with previewed(newspaper, now) as publication:
        write_site(site, lambda stage: render_site(publication, stage, workers))
    return State(notice="\n".join(f"skipped: {problem}" for problem in newspaper.library.skipped))


def _changes(root: Path, current: Callable[[], Settings]) -> Iterator[None]:
    """Yields once the watch is up, so that no edit falls before it, then after each change to a source."""
    while True:
        sources = _sources(current())
        outside = [path for path in sources if path.exists() and not path.is_relative_to(root.resolve())]
        batches = watch(
            root.resolve(),
            *outside,
            watch_filter=None,
            rust_timeout=100,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        for number, batch in enumerate(batches):
            if number == 0 or any(Path(name).is_relative_to(source) for _, name in batch for source in sources):
                yield
            if _sources(current()) != sources:
                break


def _sources(settings: Settings) -> list[Path]:
    paths = (settings.root / FILE_NAME, settings.content, settings.templates, *settings.scans)
    return [path.resolve() for path in paths]
