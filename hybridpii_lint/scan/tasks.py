"""Divides a scan among workers. A large file is shared: each worker parses every nth part of it."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from hybridpii_lint.model import Blob
from hybridpii_lint.scan.scanner import effort

SHARED_FROM = 3 << 20
_BATCHES_FOR_EACH_JOB = 48
_LARGEST_BATCH = 1 << 20  # the findings of a whole batch are in memory at once


class Task(NamedTuple):
    blobs: Sequence[int]  # indexes
    share: int = 0
    shares: int = 1


class Schedule:
    """Large files come first, so that no worker is left alone with one at the end.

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
