"""Tell whether files have changed without reading them."""

import os
import time

# Some disks keep times to two seconds, so a file as new as that can change again and keep its time.
_SETTLED_NS = 2_000_000_000


def stamp_of(path: str) -> object:
    """Equal to an earlier stamp only if the file, or all that the folder holds, is as it was then."""
    try:
        return _of_folder(path) if os.path.isdir(path) else _of_file(os.stat(path))  # noqa: PTH112, PTH116
    except OSError:
        return object()


def _of_folder(folder: str) -> object:
    with os.scandir(folder) as entries:
        return {
            entry.name: _of_folder(entry.path) if entry.is_dir(follow_symlinks=False) else _of_file(entry.stat())
            for entry in entries
        }


def _of_file(status: os.stat_result) -> object:
    if abs(time.time_ns() - status.st_mtime_ns) < _SETTLED_NS:
        return object()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
