"""Has `warm.py` run a command with this process's streams, folder and environment. Arguments: SOCKET COMMAND..."""

import marshal
import os
import socket
import sys

with socket.socket(socket.AF_UNIX) as server:
    server.connect(sys.argv[1])
    socket.send_fds(server, [b"."], [0, 1, 2])
    server.sendall(marshal.dumps((sys.argv[2:], os.getcwd(), dict(os.environ))))  # noqa: PTH109 (pathlib loads slowly)
    sys.exit(server.recv(1)[0])
