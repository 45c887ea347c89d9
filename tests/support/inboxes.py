"""A real SMTP server and a webhook, both on loopback."""

import json
import socket
from contextlib import contextmanager
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, HTTPServer

from aiosmtpd.controller import Controller

from support.services import serving

TOKEN = "hook-token-8c1f"


class Mailbox:
    def __init__(self, port):
        self.url = f"mailto://127.0.0.1:{port}?from=desk@example.org&to=ada@example.org"
        self.mails, self.readers, self.refused = [], [], set()

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address in self.refused:
            return f"550 No such reader: {address}"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.readers += envelope.rcpt_tos
        self.mails.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    def bodies(self, kind="html"):
        return [mail.get_body([kind]).get_content() for mail in self.mails]


class Webhook(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.place = f"127.0.0.1:{self.server_port}/{TOKEN}"
        self.url, self.posts = f"json://{self.place}", []
        self.status = lambda: 200

    def bodies(self):
        return [post.get("message") or post["text"] for post in self.posts]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        post = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if (status := self.server.status()) == 200:
            self.server.posts.append(post)
        self.send_response(status)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *args):
        pass


@contextmanager
def mail_server():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    controller = Controller(Mailbox(port), hostname="127.0.0.1", port=port, ready_timeout=30)
    controller.start()
    try:
        yield controller.handler
    finally:
        controller.stop()


def webhook():
    return serving(Webhook())
