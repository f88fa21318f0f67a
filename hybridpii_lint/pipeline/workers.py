"""Spreads files over processes. A large file is shared: each worker parses every nth part of it."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from hybridpii_lint.model import Blob, RuleSet, Skip
from hybridpii_lint.pipeline.scanner import Detail, Scanner
from hybridpii_lint.pipeline.tally import Tally
from hybridpii_lint.settings import Settings

SHARED_FROM = 3 << 20
_FILE_COST = 4096  # opening a file takes about as long as scanning this many bytes
_BATCHES_FOR_EACH_JOB = 24


class _Task(NamedTuple):
    blobs: range
    share: int = 0
    shares: int = 1


_work: tuple[Scanner, Sequence[Blob], Detail]


def cost(blob: Blob) -> int:
    return blob.size + _FILE_COST


def scan_all(
    scanner: Scanner, blobs: Sequence[Blob], detail: Detail, jobs: int, advance: Callable[[int], None]
) -> Iterator[tuple[int, Tally]]:
    """Each blob's index with a tally for all or a share of it, in any order."""
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor, as_completed
    from concurrent.futures.process import BrokenProcessPool

    global _work
    _work = (scanner, blobs, detail)
    forks = sys.platform == "linux"
    pool = ProcessPoolExecutor(
        jobs,
        multiprocessing.get_context("fork" if forks else "spawn"),
        _start_worker,
        () if forks else ((scanner.settings, scanner.rules, blobs, detail),),
    )
    try:
        tasks = {pool.submit(_run, task): task for task in _tasks(blobs, jobs)}
        for future in as_completed(tasks):
            task = tasks.pop(future)
            try:
                yield from future.result()
            except BrokenProcessPool:
                yield from ((index, _lost(blobs[index], detail)) for index in task.blobs)
            advance(sum(blobs[index].size for index in task.blobs) // task.shares)
    except BaseException:
        for worker in multiprocessing.active_children():
            worker.kill()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _tasks(blobs: Sequence[Blob], jobs: int) -> list[_Task]:
    """Large files first, so that no worker is left alone with one at the end."""
    batch_cost = sum(cost(blob) for blob in blobs if blob.size < SHARED_FROM) / (jobs * _BATCHES_FOR_EACH_JOB)
    shared, batches = [], []
    first = filled = 0
    for index, blob in enumerate(blobs):
        if blob.size >= SHARED_FROM:
            shares = min(jobs, blob.size * 2 // SHARED_FROM)
            shared += [_Task(range(index, index + 1), share, shares) for share in range(shares)]
            batches.append(_Task(range(first, index)))
            first, filled = index + 1, 0
        elif (filled := filled + cost(blob)) >= batch_cost:
            batches.append(_Task(range(first, index + 1)))
            first, filled = index + 1, 0
    return [task for task in (*shared, *batches, _Task(range(first, len(blobs)))) if task.blobs]


def _start_worker(work: tuple[Settings, RuleSet, Sequence[Blob], Detail] | None = None) -> None:
    global _work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C
    if work:
        settings, rules, blobs, detail = work
        _work = (Scanner(settings, rules), blobs, detail)


def _run(task: _Task) -> list[tuple[int, Tally]]:
    scanner, blobs, detail = _work
    return [(index, scanner.scan(blobs[index], detail, task.share, task.shares)) for index in task.blobs]


def _lost(blob: Blob, detail: Detail) -> Tally:
    tally = Tally(brief=detail.brief, lists_hidden=detail.hidden)
    tally.skips.append(Skip(blob.path, "a worker died before it was scanned; try --jobs 1", error=True))
    return tally


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
