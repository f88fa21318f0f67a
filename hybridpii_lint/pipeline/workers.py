"""Spreads files over processes. A large file is shared: each worker parses every nth part of it."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, wait
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from hybridpii_lint.model import Blob, Skip
from hybridpii_lint.pipeline.scanner import Advance, Detail, Scanner, effort
from hybridpii_lint.pipeline.tally import Tally

if TYPE_CHECKING:
    from multiprocessing.context import BaseContext
    from multiprocessing.queues import SimpleQueue

SHARED_FROM = 3 << 20
_BATCHES_FOR_EACH_JOB = 24
_REFRESH = 0.1  # seconds
_FORKS = sys.platform == "linux"  # a forked worker starts with the rules and models loaded

_Scanned = list[tuple[int, Tally]]


class _Task(NamedTuple):
    blobs: range
    share: int = 0
    shares: int = 1


class _Work(NamedTuple):
    scanner: Scanner
    blobs: Sequence[Blob]
    detail: Detail
    progress: "SimpleQueue[int] | None"  # the bytes that workers have got through


_work: _Work


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def scan_all(
    scanner: Scanner, blobs: Sequence[Blob], detail: Detail, jobs: int, advance: Advance | None
) -> Iterator[tuple[int, Tally]]:
    """Each blob's index with a tally for all or a share of it, in any order."""
    global _work
    progress = _context().SimpleQueue() if advance else None
    _work = _Work(scanner, blobs, detail, progress)

    def show_progress() -> None:
        while advance and progress and not progress.empty():
            advance(progress.get())

    for scanned in _complete(_tasks(blobs, jobs), jobs, show_progress):
        yield from scanned


def _context() -> "BaseContext":
    return multiprocessing.get_context("fork" if _FORKS else "spawn")


def _tasks(blobs: Sequence[Blob], jobs: int) -> list[_Task]:
    """Large files first, so that no worker is left alone with one at the end."""
    small = sum(effort(blob) for blob in blobs if blob.size < SHARED_FROM)
    shared, batches = [], []
    first = filled = 0
    for index, blob in enumerate(blobs):
        if blob.size >= SHARED_FROM:
            shares = min(jobs, blob.size * 2 // SHARED_FROM)
            shared += [_Task(range(index, index + 1), share, shares) for share in range(shares)]
            batches.append(_Task(range(first, index)))
            first, filled = index + 1, 0
        elif (filled := filled + effort(blob)) >= small / (jobs * _BATCHES_FOR_EACH_JOB):
            batches.append(_Task(range(first, index + 1)))
            first, filled = index + 1, 0
    return [task for task in (*shared, *batches, _Task(range(first, len(blobs)))) if task.blobs]


def _complete(tasks: Sequence[_Task], jobs: int, on_wait: Callable[[], None]) -> Iterator[_Scanned]:
    """A dying worker takes its pool down, so what was lost is halved until the file to blame is alone."""
    lost = []
    for task, scanned in _attempt(tasks, min(jobs, len(tasks)), on_wait):
        if scanned is None:
            lost += [task._replace(blobs=range(index, index + 1)) for index in task.blobs]
        else:
            yield scanned
    if lost and list(tasks) == lost[:1]:
        index = lost[0].blobs[0]
        tally = Tally(brief=_work.detail.brief, lists_hidden=_work.detail.hidden)
        tally.skips.append(Skip(_work.blobs[index].path, "a worker died while scanning it", error=True))
        yield [(index, tally)]
        return
    lost.sort(key=lambda task: task.blobs[0])
    for half in (lost[: len(lost) // 2], lost[len(lost) // 2 :]):
        if half:
            yield from _complete(half, jobs, on_wait)


def _attempt(
    tasks: Sequence[_Task], jobs: int, on_wait: Callable[[], None]
) -> Iterator[tuple[_Task, _Scanned | None]]:
    """Each task with its result, or with None if its worker or another died."""
    handed_over = () if _FORKS else (_work.scanner.settings, _work.scanner.rules, *_work[1:])
    others = multiprocessing.active_children()
    with ProcessPoolExecutor(jobs, _context(), _start_worker, handed_over) as pool:
        try:
            futures = {}
            with _interrupts_held(), suppress(BrokenProcessPool):
                for task in tasks:
                    futures[pool.submit(_run, task)] = task
            yield from ((task, None) for task in tasks[len(futures) :])
            while futures:
                for future in wait(futures, _REFRESH, FIRST_COMPLETED).done:
                    died = isinstance(future.exception(), BrokenProcessPool)
                    yield futures.pop(future), None if died else future.result()
                on_wait()
        except BaseException:
            for worker in set(multiprocessing.active_children()).difference(others):
                worker.kill()
            raise


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """So that Ctrl-C cannot reach a worker before it has learnt to ignore it."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(*handed_over: Any) -> None:
    global _work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    if handed_over:
        _work = _Work(Scanner(*handed_over[:2]), *handed_over[2:])


def _leave_with_parent() -> None:
    """Or a killed scan would leave workers that hold its output open for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(task: _Task) -> _Scanned:
    scanner, blobs, detail, progress = _work
    # Only a shared file is long enough to need steps; the rest move the bar a batch at a time.
    advance = progress.put if progress and task.shares > 1 else None
    scanned = [(at, scanner.scan(blobs[at], detail, task.share, task.shares, advance)) for at in task.blobs]
    if progress and not advance:
        progress.put(sum(blobs[at].size for at in task.blobs))
    return scanned
