"""Run a command in a process of its own, and break it at its Nth change to the disk."""

import errno
import multiprocessing
import os
import signal
import sys
from pathlib import Path
from unittest.mock import patch

from generator.commands.cli import main

_CHANGES = {"os.mkdir", "os.rename", "os.remove", "os.rmdir"}


def run_broken(root, arguments, fault, at):
    """Returns the exit code, what was printed, and each change that was tried. `fault` is "kill" or "disk full"."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["support.warm", __name__])
    said, changes = root.with_name("said"), root.with_name("changes")
    process = context.Process(target=_run, args=(root, arguments, fault, at, said, changes))
    # The fork server looks for what it preloads on a path of its own.
    with patch.dict(os.environ, PYTHONPATH=str(Path(__file__).parents[1])):
        process.start()
    process.join()
    return process.exitcode, said.read_text("utf-8"), changes.read_text("utf-8").splitlines()


def _run(root, arguments, fault, at, said, changes):
    os.chdir(root)
    sys.dont_write_bytecode = True
    sys.stdout = sys.stderr = said.open("w", buffering=1, encoding="utf-8")
    log, count = changes.open("w", buffering=1, encoding="utf-8"), 0

    def interfere(event, details):
        nonlocal count
        writing = event == "open" and isinstance(details[1], str) and "w" in details[1]
        # Caches lie outside the newspaper, and what is written to them depends on earlier runs.
        if not (writing or event in _CHANGES) or not (root / str(details[0])).is_relative_to(root):
            return
        count += 1
        print(event, details[0], file=log)
        if count - 1 != at:
            return
        if writing and Path(details[0]).parent.exists():
            Path(details[0]).write_bytes(b"half of a fi")
        if fault == "kill":
            os.kill(os.getpid(), signal.SIGKILL)
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(details[0]))

    sys.addaudithook(interfere)
    main(arguments)
