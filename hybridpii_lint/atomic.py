"""Replaces a file in one step."""

import os
from collections.abc import Iterable
from contextlib import suppress


def write_atomically(path: str, chunks: Iterable[bytes]) -> None:
    """Write all of `chunks` to `path`, or raise and leave it as it was. A file keeps its permissions."""
    if os.path.exists(path) and not os.path.isfile(path):  # a pipe or a device cannot be replaced
        with open(path, "wb") as stream:
            stream.writelines(chunks)
        return
    path = os.path.realpath(path)
    temporary = write_beside(path, chunks)
    try:
        os.replace(temporary, path)
    finally:
        with suppress(FileNotFoundError):
            os.unlink(temporary)


def write_beside(path: str, chunks: Iterable[bytes]) -> str:
    """Write a temporary file that can be renamed to `path`, and give its name. A failure leaves none."""
    temporary = os.path.join(os.path.dirname(path), f".hybridpii-{os.urandom(6).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            with suppress(FileNotFoundError):
                _copy_permissions(os.stat(path), temporary)
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
    except BaseException:
        with suppress(FileNotFoundError):
            os.unlink(temporary)
        raise
    return temporary


def _copy_permissions(status: os.stat_result, path: str) -> None:
    if hasattr(os, "chown"):
        with suppress(PermissionError):  # only root can, and only root would take the file from its owner
            os.chown(path, status.st_uid, status.st_gid)
    os.chmod(path, status.st_mode)
