"""Files on disk."""

import os
import stat
from functools import partial

from hybridpii_lint.model import Blob, Skip, Unreadable
from hybridpii_lint.sources.paths import failed, open_file

EXCLUDED = "excluded"
SYMLINK = "symlink"
_LFS_POINTER_SIZES = range(120, 240)  # a file of another size need not be opened to tell


def on_disk(path: str) -> Blob | Skip:
    """The file at `path`, which has to be readable."""
    try:
        status = os.stat(path)
    except OSError as error:
        return failed(path, error)
    if not stat.S_ISREG(status.st_mode):
        return Skip(path, "not a regular file; to scan a stream, pipe it to `-`", error=True)
    return through_lfs(Blob(path, status.st_size, partial(open_file, path)))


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
