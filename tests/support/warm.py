"""Importing this builds a small newspaper, so that a process forked afterwards has nothing left to load or compile.

As a program, it listens on a socket and runs each command from `warm_client.py` in a fork of its own.
"""

import gc
import marshal
import os
import select
import socket
import socketserver
import sys
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from generator.commands.cli import main
from support.desk import LONERS, THOUGHT, Desk

with TemporaryDirectory() as folder:
    desk = Desk(Path(folder))
    desk.add_samples(*THOUGHT, LONERS[0])
    desk.build()
gc.freeze()


class Command(socketserver.StreamRequestHandler):
    def handle(self):
        for number, stream in enumerate(socket.recv_fds(self.request, 1, 3)[1]):
            os.dup2(stream, number)
        arguments, folder, environment = marshal.load(self.rfile)
        os.chdir(folder)
        os.environ.clear()
        os.environ.update(environment)
        try:
            main(arguments, prog_name="broadsheet")
        except SystemExit as stop:
            code = stop.code or 0
        except Exception:
            traceback.print_exc()
            code = 1
        sys.stdout.flush()
        sys.stderr.flush()
        self.wfile.write(bytes([code]))


class Server(socketserver.ForkingMixIn, socketserver.UnixStreamServer):
    pass


if __name__ == "__main__":
    import apprise

    from support.services import Clock

    apprise.Apprise("json://127.0.0.1")  # The first address loads every plugin. Nothing is sent.
    with patch("generator.sources.client.time", Clock()), Server(sys.argv[1], Command) as server:
        print("Listening", flush=True)
        # Standard input closes when the tests end, however they end.
        while sys.stdin not in select.select([server, sys.stdin], [], [])[0]:
            server.handle_request()
            server.collect_children()
