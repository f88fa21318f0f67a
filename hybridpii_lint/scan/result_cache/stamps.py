"""Tells versions of a file apart by where and when they were written, and never by their content.

A digest of the content, such as git's id for it, would let anyone who knows the rest of a deleted file find
its one value by trying them all.
"""

import mmap
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from glob import glob
from struct import unpack_from

from hybridpii_lint.model import Blob, LintError
from hybridpii_lint.sources.files import DiskFile, Stamp, stamp

_SECOND = 10**9
_CLOCK_TICK = 20_000_000  # nanoseconds; file systems use a clock that moves in steps of up to half of this
_INDEX_HEADER = b"\xfftOc\0\0\0\2"  # of a pack's index in version 2


def is_settled(file: Stamp, now: int) -> bool:
    """True if any write to a file after the time `now` must change its stamp.

    This is git's rule against racy timestamps: a second write within one tick of the clock leaves no trace.
    Windows gives the time of creation as the ctime, and so may a file system that counts whole seconds.
    """
    changed = file[-1]
    return sys.platform != "win32" and changed % _SECOND != 0 and changed + _CLOCK_TICK < now


class Stamps:
    """Gives the stamps of files on disk and of git's objects. Create it before any of them is read."""

    def __init__(self) -> None:
        self._now = time.time_ns()
        self._object_store = cache(_ObjectStore)

    def of(self, blob: Blob) -> tuple[int, ...]:
        """Numbers that no other content under this path has had or will have. Empty if there are none."""
        if isinstance(blob.open, DiskFile):
            return blob.open.stamp if is_settled(blob.open.stamp, self._now) else ()
        from hybridpii_lint.sources.objects import GitObject  # it loads `subprocess`

        if isinstance(blob.open, GitObject):
            with suppress(OSError, ValueError, LintError):
                (inode, _, *times), offset = self._object_store(blob.open.folder).find(blob.open.id)
                # Git never changes these files, but a new one could take the inode of one that was pruned.
                tick = _CLOCK_TICK if max(times) % _SECOND else 2 * _SECOND
                return (inode, *times, offset) if max(times) + tick < self._now else ()
        return ()


def is_unchanged(blob: Blob) -> bool:
    """True unless a file on disk has been written or removed since it was listed."""
    try:
        return not isinstance(blob.open, DiskFile) or blob.open.stamp == stamp(os.stat(blob.open.path))
    except OSError:
        return False


class _ObjectStore:
    """Finds where a repository keeps an object, which no git command tells without listing them all."""

    def __init__(self, folder: str) -> None:
        from hybridpii_lint.sources import git

        self._folder = os.path.join(git.common_dir(folder), "objects")
        self._packs = [
            _pack_index(os.path.join(self._folder, name))
            for name in glob("pack/*.idx", root_dir=self._folder)
        ]

    def find(self, object_id: str) -> tuple[Stamp, int]:
        """The stamp of the file that holds an object, and its offset there. Raises OSError if none does."""
        for file, offset_of in self._packs:
            if offset := offset_of(bytes.fromhex(object_id)):
                return file, offset
        return stamp(os.stat(os.path.join(self._folder, object_id[:2], object_id[2:]))), 0


def _pack_index(path: str) -> tuple[Stamp, Callable[[bytes], int]]:
    """The stamp of a pack's index, and a function that gives an object's offset, or 0. See gitformat-pack."""
    with open(path, "rb") as file:
        index, status = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ), os.fstat(file.fileno())
    ids_at = len(_INDEX_HEADER) + 256 * 4
    if index[: len(_INDEX_HEADER)] != _INDEX_HEADER or len(index) < ids_at:
        return stamp(status), lambda _: 0
    firsts = (0, *unpack_from(">256I", index, len(_INDEX_HEADER)))  # of the ids that start with each byte

    def offset_of(raw_id: bytes) -> int:
        size = len(raw_id)
        start, end = (ids_at + size * firsts[byte] for byte in (raw_id[0], raw_id[0] + 1))
        number, misaligned = divmod(index.find(raw_id, start, end) - ids_at, size)
        if number < 0 or misaligned:
            return 0
        at = ids_at + firsts[-1] * (size + 4) + 4 * number  # after all ids and their checksums
        return int.from_bytes(index[at : at + 4])

    return stamp(status), offset_of
