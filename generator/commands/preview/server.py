"""The preview's web server: the rendered site, or the error that stopped it, with live reload in either."""

import html
import uuid
from dataclasses import dataclass, field
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from generator.base.errors import BroadsheetError, Problem
from generator.base.text import printable

HOST = "127.0.0.1"

_VERSION_PATH = "/.preview-version"
_RELOAD = """<script>
setInterval(async () => {
  const reply = await fetch("%s").catch(() => null);
  if (reply && reply.ok && (await reply.text()) !== "%s") location.reload();
}, 400);
</script>"""
_ERROR_PAGE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark"><title>The preview cannot be built</title></head>
<body style="font: 1.1rem/1.5 Georgia, serif; max-width: 46rem; margin: 3rem auto; padding: 0 1rem"><main>
<h1>The preview cannot be built</h1><pre style="white-space: pre-wrap; overflow-wrap: anywhere">%s</pre>
<p>Save a fix and this page will reload.</p></main></body></html>"""
_NOTICE = """<pre role="alert" style="position: sticky; bottom: 0; margin: 0; padding: 1rem; max-height: 30vh;
overflow: auto; white-space: pre-wrap; background: #fff3cd; color: #3d2e00">%s</pre>"""


@dataclass(frozen=True)
class State:
    """The result of the latest build."""

    error: str = ""
    skipped: tuple[str, ...] = ()
    """Why each bad scan was skipped. Shown under every page."""
    version: str = field(default_factory=lambda: uuid.uuid4().hex)


class PreviewServer(ThreadingHTTPServer):
    state = State()

    def __init__(self, site: Path, port: int) -> None:
        try:
            super().__init__((HOST, port), partial(_Handler, directory=str(site)))
        except OSError as error:
            message = f"Cannot listen on port {port}: {error.strerror}. Choose another with --port."
            raise BroadsheetError(Problem(None, message)) from None

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that reloads drops its requests half-way, which is no fault."""


class _Handler(SimpleHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        state, path = self.server.state, Path(self.translate_path(self.path))
        address = urlsplit(self.path).path
        page = path / "index.html" if address.endswith("/") else path
        missing = Path(self.directory, "404.html")
        # Another site could reach the drafts by pointing a name of its own at this address.
        if self.headers.get("Host", "").partition(":")[0] not in (HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif address == _VERSION_PATH:
            self._send(HTTPStatus.OK, state.version)
        elif state.error:
            self._send_page(HTTPStatus.INTERNAL_SERVER_ERROR, _ERROR_PAGE % html.escape(state.error), state)
        elif not page.exists() and missing.is_file():
            self._send_page(HTTPStatus.NOT_FOUND, missing.read_text(encoding="utf-8"), state)
        elif page.suffix == ".html" and page.is_file():
            self._send_page(HTTPStatus.OK, page.read_text(encoding="utf-8"), state)
        else:
            super().do_GET()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is kept for build results."""

    def _send_page(self, status: HTTPStatus, page: str, state: State) -> None:
        notice = "\n".join(f"Skipped {reason}" for reason in state.skipped)
        extra = (_NOTICE % html.escape(notice) if notice else "") + _RELOAD % (_VERSION_PATH, state.version)
        before, closing, after = page.rpartition("</body>")
        self._send(status, before + extra + closing + after if closing else page + extra)

    def _send(self, status: HTTPStatus, text: str) -> None:
        content = printable(text).encode()
        self.send_response(status)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)
