"""Files on disk, and the paths that the user named."""

import os
import stat
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import BinaryIO

from hybridpii_lint.model import Blob, Skip, Unreadable

EXCLUDED = "excluded"
SYMLINK = "symlink"
_LFS_POINTER_SIZES = range(120, 240)  # a file of another size need not be opened to tell


def named(paths: Iterable[str], excluded: Callable[[str], bool]) -> Iterable[Blob | Skip]:
    """The named files, and the files in the named folders, each once."""
    items: dict[str, Blob | Skip] = {}
    for path in dict.fromkeys(paths):
        for item in _expand(path, excluded):
            if not isinstance(items.get(item.path), Blob):  # named and also ignored by git: it is read
                items[item.path] = item
    return items.values()


def _expand(path: str, excluded: Callable[[str], bool]) -> Iterator[Blob | Skip]:
    if path == "-":
        from hybridpii_lint.sources.stdin import standard_input

        yield standard_input()
    elif os.path.isdir(path):
        from hybridpii_lint.sources.tree import walk

        yield from walk(relative(path), excluded)
    else:
        path = relative(path)
        yield Skip(path, EXCLUDED) if excluded(path) else on_disk(path)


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

    from hybridpii_lint.sources.lfs import follow

    return follow(blob, content)


def open_file(path: str) -> BinaryIO:
    """Without a buffer, which doubles the cost of opening: text is read in large pieces."""
    return open(path, "rb", buffering=0)


def failed(path: str, error: OSError) -> Skip:
    return Skip(path, f"cannot be read: {error.strerror}", error=True)


def relative(path: str) -> str:
    """`path` as reports spell it: from the current folder, with forward slashes and no `./`."""
    if os.path.isabs(path) or ".." in path:  # links on the way decide where these lead
        folder, name = os.path.split(path)
        path = os.path.join(os.path.realpath(folder), name)
        try:
            path = os.path.relpath(path)
        except ValueError:  # on another drive
            return path.replace(os.sep, "/")
    return path and os.path.normpath(path).replace(os.sep, "/")
