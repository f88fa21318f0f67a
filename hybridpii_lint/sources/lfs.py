"""Follows Git LFS pointers to the content that they stand for."""

import hashlib
import os
import re
from contextlib import suppress
from functools import cache, partial

from hybridpii_lint import word_lists
from hybridpii_lint.model import Blob, LintError, Skip
from hybridpii_lint.sources import git
from hybridpii_lint.sources.paths import open_file

_POINTER = re.compile(
    rb"\S+ \S+\r?\n(?:ext-\d-\w+ sha256:\w{64}\r?\n)*oid sha256:([0-9a-f]{64})\r?\nsize (\d+)\s*"
)


def follow(pointer: Blob, content: bytes) -> Blob | Skip:
    """The file that `pointer` stands for, or `pointer` itself if its `content` only begins like one."""
    match = _POINTER.fullmatch(content)
    if not match:
        return pointer
    digest, size = match[1].decode(), int(match[2])
    if path := _local_copy(pointer.path, digest, size):
        return pointer._replace(size=size, open=partial(open_file, path))
    if pointer.path.rpartition(".")[2].lower() in word_lists.words("media-extensions"):
        return Skip(pointer.path, "Git LFS pointer to a media file")
    reason = "Git LFS content is not here; run `git lfs fetch --all`, or leave it out with --exclude"
    return Skip(pointer.path, reason, error=True)


def _local_copy(path: str, digest: str, size: int) -> str | None:
    with suppress(OSError, LintError):
        stored = os.path.join(_store(os.getcwd()), digest[:2], digest[2:4], digest)
        if os.path.getsize(stored) == size:
            return stored
    with suppress(OSError):
        if os.path.isfile(path) and os.path.getsize(path) == size:
            with open(path, "rb") as file:
                return (
                    os.path.abspath(path)
                    if hashlib.file_digest(file, "sha256").hexdigest() == digest
                    else None
                )
    return None


@cache
def _store(_current_folder: str) -> str:
    return os.path.join(git.common_dir(), git.config("lfs.storage") or "lfs", "objects")
