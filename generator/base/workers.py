"""Run one function over many items on every core, with results in the items' order."""

import gc
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Any, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

Progress = Callable[[str, int, int], None]
"""Told what is being done, how many items are finished and how many there are."""

# Below this many items, starting processes costs more than it saves.
_WORTH_SHARING = 200
_BATCH = 50
_MOST_BATCHES = 200

_task: Callable[[Any], Any]


def _unreported(label: str, done: int, total: int) -> None:
    pass


@dataclass(frozen=True)
class Workers:
    """How many processes may be used (0 for one a core), and who hears of their progress."""

    jobs: int = 0
    progress: Progress = _unreported

    def map(self, label: str, task: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
        """Apply `task` to each item. Both must pickle, for systems that cannot fork."""
        return list(self.in_batches(label, partial(_one_by_one, task), items))

    def in_batches(
        self, label: str, task: Callable[[Sequence[Item]], list[Result]], items: Sequence[Item]
    ) -> Iterator[Result]:
        """For a task that takes some items at a time, and gives a result for each."""
        for done, result in enumerate(chain.from_iterable(self._run(task, items)), 1):
            self.progress(label, done, len(items))
            yield result

    def _run(self, task: Callable[[Sequence[Item]], Result], items: Sequence[Item]) -> Iterator[Result]:
        # Batches let processes share the work evenly. One process has no need of that, and each batch is a save.
        size = max(_BATCH if self.jobs != 1 else 10 * _BATCH, len(items) // _MOST_BATCHES)
        batches = [items[start : start + size] for start in range(0, len(items), size)]
        jobs = min(self.jobs or _cores(), len(items) // _BATCH)
        if jobs < 2 or len(items) < _WORTH_SHARING:
            yield from map(task, batches)
            return

        from concurrent.futures import ProcessPoolExecutor

        # A forked worker has the batches already, and needs only their numbers.
        forks = workers_share_memory()
        pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(task, batches if forks else None))
        try:
            yield from pool.map(_work, range(len(batches)) if forks else batches)
        finally:
            pool.shutdown(cancel_futures=True)


def _one_by_one(task: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    return list(map(task, items))


def workers_share_memory() -> bool:
    """Whether workers are forked. If not, each gets a copy of its task and of its items."""
    from multiprocessing import get_start_method

    return get_start_method() == "fork"


def _cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, 61)  # Windows can wait on no more


def _start_worker(task: Callable[[Any], Any], items: Sequence[Any] | None) -> None:
    import signal
    import threading

    global _task
    _task = task if items is None else lambda number: task(items[number])
    # A collection would touch, and so copy, every page that a forked worker shares with its parent.
    gc.freeze()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    """A worker that outlived a killed build would hold the build's lock for ever."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _work(item: Any) -> Any:
    return _task(item)
