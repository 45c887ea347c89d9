"""The preview's web server: the rendered site, or the error that stopped it, with live reload in either."""

import html
import mimetypes
import re
import threading
import traceback
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import quote, unquote

from generator.base.errors import BroadsheetError, Problem
from generator.base.terminal import complain
from generator.base.text import printable
from generator.preview.live import LiveSite
from generator.rendering.shared.urls import NOT_FOUND, file_name

HOST = "127.0.0.1"

_VERSION_PATH = "/.preview-version"
_RELOAD = """<script>
setInterval(async () => {
  const reply = await fetch("%s").catch(() => null);
  if (reply && reply.ok && (await reply.text()) !== "%s") location.reload();
}, 100);
</script>"""
_DOCTYPE = re.compile(rb"(?:\s*<!doctype[^<>]*>)?", re.I)
_ERROR_PAGE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark"><title>The preview cannot be built</title></head>
<body style="font: 1.1rem/1.5 Georgia, serif; max-width: 46rem; margin: 3rem auto; padding: 0 1rem"><main>
<h1>The preview cannot be built</h1><pre style="white-space: pre-wrap; overflow-wrap: anywhere">%s</pre>
<p>Save a fix and this page will reload.</p></main></body></html>"""
_NOTICE = """<pre role="alert" style="position: sticky; bottom: 0; margin: 0; padding: 1rem; max-height: 30vh;
overflow: auto; white-space: pre-wrap; overflow-wrap: anywhere; z-index: 9;
background: #fff3cd; color: #3d2e00">%s</pre>"""


class PreviewServer(ThreadingHTTPServer):
    site: LiveSite
    error = ""
    """What stops every page from being shown."""
    version = ""

    def __init__(self, port: int) -> None:
        self.lock = threading.Lock()
        try:
            super().__init__((HOST, port), _Handler)
        except OSError as error:
            message = f"Cannot listen on port {port}: {error.strerror}. Choose another with --port."
            raise BroadsheetError(Problem(None, message)) from None

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_port}/"

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Open pages are told at once to reload, and their requests wait until the change is done."""
        with self.lock:
            self.version = uuid.uuid4().hex
            yield

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that reloads drops its requests half-way, which is no fault."""


def explained(error: Exception) -> str:
    """Also says it on the terminal."""
    text = str(error) if isinstance(error, BroadsheetError | OSError) else "".join(traceback.format_exception(error))
    complain("error", text.splitlines())
    return text


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        address = unquote(self.path.partition("?")[0])
        # Another site could reach the drafts by pointing a name of its own at this address.
        if self.headers.get("Host", "").partition(":")[0] not in (HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif address == _VERSION_PATH:
            self._send(HTTPStatus.OK, "text/plain", self.server.version.encode())
        else:
            with self.server.lock:
                try:
                    reply = self._failure(self.server.error) if self.server.error else self._reply(file_name(address))
                except Exception as error:  # a template's mistake shows only when its page is rendered
                    reply = self._failure(explained(error))
            self._send(*reply)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is kept for build results."""

    def _reply(self, name: str) -> tuple[HTTPStatus, str, bytes]:
        """The status, the content's type or the address to go to, and the content."""
        site, status = self.server.site, HTTPStatus.OK
        if (content := site.content(name)) is None:
            if site.content(file_name(f"{name}/")) is not None:
                return HTTPStatus.MOVED_PERMANENTLY, quote(f"/{name}/"), b""
            status, name, content = HTTPStatus.NOT_FOUND, NOT_FOUND, site.content(NOT_FOUND) or b""
        if name.endswith(".html"):
            content = self._live(content, site.notices(name))
        return status, mimetypes.guess_type(name)[0] or "application/octet-stream", content

    def _failure(self, error: str) -> tuple[HTTPStatus, str, bytes]:
        return HTTPStatus.INTERNAL_SERVER_ERROR, "text/html", self._live(_filled(_ERROR_PAGE, error), [])

    def _live(self, page: bytes, notices: list[str]) -> bytes:
        """The script goes first, where no unclosed comment or tag of a template can swallow it."""
        if notices:
            before, closing, after = page.rpartition(b"</body>")
            notice = _filled(_NOTICE, "\n".join(notices))
            page = before + notice + closing + after if closing else page + notice
        script = (_RELOAD % (_VERSION_PATH, self.server.version)).encode()
        return _DOCTYPE.sub(lambda doctype: doctype[0] + script, page, count=1)

    def _send(self, status: HTTPStatus, about: str, content: bytes) -> None:
        self.send_response(status)
        if status == HTTPStatus.MOVED_PERMANENTLY:
            self.send_header("Location", about)
        else:
            self.send_header("Content-Type", f"{about}; charset=utf-8" if about.startswith("text/") else about)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)


def _filled(template: str, text: str) -> bytes:
    return (template % html.escape(printable(text))).encode()
