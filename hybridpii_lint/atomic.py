"""Replaces a file in one step, and leaves no temporary file if the process is told to stop meanwhile."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress


def write_atomically(path: str, chunks: Iterable[bytes]) -> None:
    """Write all of `chunks` to `path`, or raise and leave it as it was. A file keeps its permissions."""
    if os.path.exists(path) and not os.path.isfile(path):  # a pipe or a device cannot be replaced
        with open(path, "wb") as stream:
            stream.writelines(chunks)
        return
    path = os.path.realpath(path)
    temporary = temporary_beside(path)
    with deferred_signals() as received:
        try:
            write_temporary(temporary, path, _until_signal(chunks, received))
            os.replace(temporary, path)
        finally:
            with suppress(FileNotFoundError):
                os.unlink(temporary)


def temporary_beside(path: str) -> str:
    """A new name for a temporary file that can be renamed to `path`."""
    return os.path.join(os.path.dirname(path), f".hybridpii-{os.urandom(6).hex()}.tmp")


def write_temporary(temporary: str, path: str, chunks: Iterable[bytes]) -> None:
    """Create the file `temporary` with the permissions of `path`. After a failure, the caller removes it."""
    with open(temporary, "xb") as file:
        with suppress(FileNotFoundError):
            _copy_permissions(os.stat(path), temporary)
        file.writelines(chunks)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def deferred_signals() -> Iterator[list[int]]:
    """Make Ctrl-C, `kill` and a closed terminal wait until the block has cleaned up.

    Gives the list of the signals received so far. Those still in it take effect when the block ends.
    """
    import signal  # most runs write no file

    received: list[int] = []
    handlers = {}
    with suppress(ValueError):  # only the main thread can handle signals
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) not in (signal.SIG_IGN, None):
                handlers[number] = signal.signal(number, lambda number, _: received.append(number))
    try:
        yield received
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for number in received:
            signal.raise_signal(number)


def _until_signal(chunks: Iterable[bytes], received: list[int]) -> Iterator[bytes]:
    for chunk in chunks:
        if received:
            raise KeyboardInterrupt
        yield chunk


def _copy_permissions(status: os.stat_result, path: str) -> None:
    if hasattr(os, "chown"):
        with suppress(PermissionError):  # only root can, and only root would take the file from its owner
            os.chown(path, status.st_uid, status.st_gid)
    os.chmod(path, status.st_mode)
