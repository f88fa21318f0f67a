"""Divides a scan among other processes. A large file is shared: each worker parses every nth part of it.

A pool from the standard library cannot hand a task to a given worker, nor tell which task a dead one had.
"""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import NamedTuple, cast

from hybridpii_lint import word_lists
from hybridpii_lint.model import Blob, RuleSet, Skip
from hybridpii_lint.scan.file_result import FileResult
from hybridpii_lint.scan.scanner import Advance, Detail, Scanner, effort
from hybridpii_lint.settings import Settings

SHARED_FROM = 3 << 20
_BATCHES_FOR_EACH_JOB = 48
_LARGEST_BATCH = 1 << 20  # the findings of a whole batch are in memory at once
_FORKS = sys.platform == "linux"  # a forked worker starts with the rules and models loaded


class Task(NamedTuple):
    blobs: Sequence[int]  # indexes
    share: int = 0
    shares: int = 1


class Schedule:
    """Hands out tasks, large files first, so that no worker is left alone with one at the end.

    The rest are lined up by extension, and each worker has a lane of its own. Then one worker, not all, loads
    a format's reader and learns its words. A worker that has finished helps from the far end of another lane.
    """

    def __init__(self, blobs: Sequence[Blob], jobs: int) -> None:
        self._first = deque(
            Task([index], share, shares)
            for index, blob in enumerate(blobs)
            if blob.size >= SHARED_FROM
            for shares in [min(jobs, blob.size * 2 // SHARED_FROM)]
            for share in range(shares)
        )
        batches = _batches(blobs, jobs * _BATCHES_FOR_EACH_JOB)
        edges = [len(batches) * lane // jobs for lane in range(jobs + 1)]
        self._lanes = [deque(batches[edges[lane] : edges[lane + 1]]) for lane in range(jobs)]

    def take(self, lane: int) -> Task | None:
        if queue := self._first or self._lanes[lane]:
            return queue.popleft()
        longest = max(self._lanes, key=len)
        return longest.pop() if longest else None

    def retry_in_halves(self, task: Task) -> None:
        middle = len(task.blobs) // 2
        self._first += Task(task.blobs[:middle]), Task(task.blobs[middle:])


def _batches(blobs: Sequence[Blob], count: int) -> list[Task]:
    """About `count` batches of equal effort, of the files that are not shared."""
    by_extension: dict[str, list[int]] = {}
    for index, blob in enumerate(blobs):
        if blob.size < SHARED_FROM:
            by_extension.setdefault(blob.path.rpartition(".")[2], []).append(index)
    order = [index for extension in sorted(by_extension) for index in by_extension[extension]]
    efforts = [effort(blobs[index]) for index in order]
    full = min(sum(efforts) / count, _LARGEST_BATCH)
    batches = []
    first = filled = 0
    for end, size in enumerate(efforts, 1):
        if (filled := filled + size) >= full or end == len(order):
            batches.append(Task(order[first:end]))
            first, filled = end, 0
    return batches


class _Work(NamedTuple):
    scanner: Scanner | tuple[Settings, RuleSet]  # a worker that is not forked makes its own
    blobs: Sequence[Blob]
    detail: Detail
    shows_progress: bool


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def can_share_scanner(scanner: Scanner) -> bool:
    """True if workers can use our NER models. That takes a fork, which torch does not survive.

    A long list of people, or one from a pipe, takes a fork too.
    """
    if (people := scanner.detectors.people) and not (_FORKS or people.can_be_read_again):
        return False
    models = scanner.detectors.models
    return not models or (_FORKS and not models.use_torch)


def scan_all(
    scanner: Scanner, blobs: Sequence[Blob], detail: Detail, jobs: int, advance: Advance | None
) -> Iterator[tuple[int, FileResult]]:
    """Each blob's index with its result, in any order."""
    if scanner.detectors.models:
        with word_lists.in_force(scanner.rules.lists):
            scanner.detectors.models.load_all()
    shares: dict[int, dict[int, FileResult]] = {}
    for task, index, result in _scan_shares(scanner, blobs, detail, jobs, advance):
        shares.setdefault(index, {})[task.share] = result
        if len(shares[index]) == task.shares:
            whole, *rest = (share for _, share in sorted(shares.pop(index).items()))
            for share in rest:
                whole.merge(share)
            yield index, whole


def _scan_shares(
    scanner: Scanner, blobs: Sequence[Blob], detail: Detail, jobs: int, advance: Advance | None
) -> Iterator[tuple[Task, int, FileResult]]:
    work = _Work(scanner if _FORKS else (scanner.settings, scanner.rules), blobs, detail, bool(advance))
    schedule = Schedule(blobs, jobs)
    started: list[BaseProcess] = []
    busy: dict[Connection, tuple[int, Task]] = {}  # each worker's lane and task

    def assign(lane: int, worker: Connection | None = None) -> None:
        if task := schedule.take(lane):
            worker = worker or _start(work, started)
            busy[worker] = lane, task
            with suppress(OSError):  # if it has died, waiting for it will tell
                worker.send(task)

    try:
        for lane in range(jobs):
            assign(lane)
        while busy:
            for worker in cast(list[Connection], wait(busy)):
                lane, task = busy[worker]
                try:
                    answer = worker.recv()
                except (EOFError, OSError):
                    del busy[worker]
                    yield from _after_death(task, work, schedule)
                    assign(lane)
                    continue
                if isinstance(answer, list):
                    del busy[worker]
                    assign(lane, worker)
                    yield from zip([task] * len(answer), task.blobs, answer, strict=True)
                elif advance:
                    advance(answer)
    finally:
        for process in started:
            process.kill()
        for process in started:
            process.join()


def _after_death(task: Task, work: _Work, schedule: Schedule) -> Iterator[tuple[Task, int, FileResult]]:
    """Retry a dead worker's task in halves, until the file to blame is alone and can be reported."""
    if len(task.blobs) > 1:
        schedule.retry_in_halves(task)
        return
    result = FileResult(
        brief=work.detail.brief, lists_hidden=work.detail.hidden, keeps_values=work.detail.values
    )
    result.skips.append(Skip(work.blobs[task.blobs[0]].path, "a worker died while scanning it", error=True))
    yield task, task.blobs[0], result


def _start(work: _Work, started: list[BaseProcess]) -> Connection:
    context = multiprocessing.get_context("fork") if _FORKS else multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs, work if _FORKS else None), daemon=True)
    with theirs, _interrupts_held():
        process.start()
        started.append(process)
    if not _FORKS:  # `start` would wait for ever to hand this much to a worker that dies early
        with suppress(OSError):
            ours.send(work)
    return ours


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Hold back Ctrl-C, so that it cannot reach a worker that has not yet set itself to ignore it."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(parent: Connection, inherited: _Work | None) -> None:
    """Answers each task with its results, after the numbers of bytes done if there is a progress bar."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    try:
        work: _Work = inherited or parent.recv()
        scanner = work.scanner if isinstance(work.scanner, Scanner) else Scanner(*work.scanner)
        while True:
            # Pickled first, so that the results are freed before the parent builds its copy.
            parent.send_bytes(pickle.dumps(_scan(parent.recv(), scanner, work, parent.send)))
    finally:
        os._exit(1)  # with no traceback, which could quote a file


def _scan(task: Task, scanner: Scanner, work: _Work, report: Advance) -> list[FileResult]:
    """Scan a task's files. Only a shared file is long enough to move the progress bar in steps."""
    blobs = [work.blobs[index] for index in task.blobs]
    advance = report if work.shows_progress and task.shares > 1 else None
    results = [scanner.scan(blob, work.detail, task.share, task.shares, advance) for blob in blobs]
    if work.shows_progress and not advance:
        report(sum(blob.size for blob in blobs))
    return results


def _leave_with_parent() -> None:
    """Exit when the parent does, or a killed scan would leave workers that hold its output open."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
