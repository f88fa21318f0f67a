"""Spreads files over processes. A large file is shared: each worker parses every nth part of it."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import as_completed
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from typing import NamedTuple

from hybridpii_lint.model import Blob, RuleSet, Skip
from hybridpii_lint.pipeline.scanner import Detail, Scanner, effort
from hybridpii_lint.pipeline.tally import Tally
from hybridpii_lint.settings import Settings

SHARED_FROM = 3 << 20
_BATCHES_FOR_EACH_JOB = 24
_FORKS = sys.platform == "linux"  # a forked worker starts with the rules and models loaded

_Scanned = list[tuple[int, Tally]]


class _Task(NamedTuple):
    blobs: range
    share: int = 0
    shares: int = 1


_work: tuple[Scanner, Sequence[Blob], Detail]


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def scan_all(
    scanner: Scanner, blobs: Sequence[Blob], detail: Detail, jobs: int, advance: Callable[[int], None]
) -> Iterator[tuple[int, Tally]]:
    """Each blob's index with a tally for all or a share of it, in any order."""
    global _work
    _work = (scanner, blobs, detail)
    for task, scanned in _complete(_tasks(blobs, jobs), jobs):
        yield from scanned
        advance(sum(blobs[index].size for index in task.blobs) // task.shares)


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


def _complete(tasks: Sequence[_Task], jobs: int) -> Iterator[tuple[_Task, _Scanned]]:
    """A dying worker takes the whole pool down, so what was lost is halved until the file to blame is alone."""
    lost = []
    for task, scanned in _attempt(tasks, min(jobs, len(tasks))):
        if scanned is None:
            lost += [task._replace(blobs=range(index, index + 1)) for index in task.blobs]
        else:
            yield task, scanned
    if lost and list(tasks) == lost[:1]:
        _, blobs, detail = _work
        tally = Tally(brief=detail.brief, lists_hidden=detail.hidden)
        tally.skips.append(Skip(blobs[lost[0].blobs[0]].path, "a worker died while scanning it", error=True))
        yield lost[0], [(lost[0].blobs[0], tally)]
        return
    lost.sort(key=lambda task: task.blobs[0])
    for half in (lost[: len(lost) // 2], lost[len(lost) // 2 :]):
        if half:
            yield from _complete(half, jobs)


def _attempt(tasks: Sequence[_Task], jobs: int) -> Iterator[tuple[_Task, _Scanned | None]]:
    scanner, blobs, detail = _work
    work = None if _FORKS else (scanner.settings, scanner.rules, blobs, detail)
    others = multiprocessing.active_children()
    context = multiprocessing.get_context("fork" if _FORKS else "spawn")
    with ProcessPoolExecutor(jobs, context, _start_worker, (work,)) as pool:
        try:
            futures = {}
            for task in tasks:
                try:
                    futures[pool.submit(_run, task)] = task
                except BrokenProcessPool:
                    yield task, None
            for future in as_completed(futures):
                died = isinstance(future.exception(), BrokenProcessPool)
                yield futures.pop(future), None if died else future.result()
        except BaseException:
            for worker in set(multiprocessing.active_children()).difference(others):
                worker.kill()
            raise


def _start_worker(work: tuple[Settings, RuleSet, Sequence[Blob], Detail] | None) -> None:
    global _work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    if work:
        settings, rules, blobs, detail = work
        _work = (Scanner(settings, rules), blobs, detail)


def _leave_with_parent() -> None:
    """Or a killed scan would leave workers that hold its output open for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(task: _Task) -> _Scanned:
    scanner, blobs, detail = _work
    return [(index, scanner.scan(blobs[index], detail, task.share, task.shares)) for index in task.blobs]
