"""Files on disk."""

import os
import stat
from typing import BinaryIO

from hybridpii_lint.model import Blob, Skip, Unreadable
from hybridpii_lint.sources.paths import failed, open_file

EXCLUDED = "excluded"
SYMLINK = "symlink"
_LFS_POINTER_SIZES = range(120, 240)  # a file of another size need not be opened to tell

Stamp = tuple[int, int, int, int]
"""A file's inode, size, mtime and ctime. The ctime changes even when a write restores the other three."""


def stamp(status: os.stat_result) -> Stamp:
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


class DiskFile:
    """Opens a file on disk when it is called."""

    __slots__ = ("path", "stamp")

    def __init__(self, path: str, stamp: Stamp) -> None:
        self.path = path
        self.stamp = stamp  # when it was listed

    def __call__(self) -> BinaryIO:
        return open_file(self.path)


def on_disk(path: str) -> Blob | Skip:
    """The file at `path`, which has to be readable."""
    try:
        status = os.stat(path)
    except OSError as error:
        return failed(path, error)
    if not stat.S_ISREG(status.st_mode):
        return Skip(path, "not a regular file; to scan a stream, pipe it to `-`", error=True)
    return through_lfs(Blob(path, status.st_size, DiskFile(path, stamp(status))))


def through_lfs(blob: Blob) -> Blob | Skip:
    """`blob`, or what it stands for if it is a Git LFS pointer."""
    if blob.size not in _LFS_POINTER_SIZES:
        return blob
    try:
        with blob.open() as stream:
            content = stream.read(blob.size)
    except (OSError, Unreadable):  # the scan meets the same fault, and reports it
        return blob
    if not content.startswith(b"version https://git-lfs."):
        return blob

    from hybridpii_lint.sources.lfs import follow  # it loads git and hashlib

    return follow(blob, content)
