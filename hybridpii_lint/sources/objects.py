"""Reads git objects through long-lived `git cat-file` servers, so that no file costs a process."""

import atexit
import os
from collections.abc import Callable, Collection
from contextlib import suppress
from io import BufferedReader, BytesIO, RawIOBase
from typing import IO, BinaryIO, cast

from hybridpii_lint.model import Unreadable
from hybridpii_lint.sources import git, git_command

MISSING = "its git object is missing or damaged; fetch it, or check the repository with `git fsck`"
_FEW = 10  # reading this many objects twice is quicker than starting another git for their sizes
_IN_MEMORY = 4 << 20
_BUFFER = 1 << 20


class GitObject:
    """Opens an object of the repository that holds `folder` when it is called."""

    __slots__ = ("folder", "id")

    def __init__(self, folder: str, id: str) -> None:
        self.folder = folder
        self.id = id

    def __call__(self) -> BinaryIO:
        return open_object(self.folder, self.id)


class _Server:
    """One `git cat-file --batch`."""

    def __init__(self, folder: str) -> None:
        self._process = git_command.object_server(folder)
        self._input = cast(IO[bytes], self._process.stdin)
        self.output = cast(IO[bytes], self._process.stdout)

    def ask(self, object_id: str) -> int:
        """The size of the object, which `output` is about to give."""
        with suppress(OSError):
            self._input.write(f"{object_id}\n".encode())
            self._input.flush()
            size = self.output.readline().rstrip().rpartition(b" ")[2]
            if size.isdigit():
                return int(size)
        self.stop()
        raise Unreadable(MISSING)

    def stop(self) -> None:
        with suppress(OSError), self._process:
            self._process.kill()


# By process id and folder: a forked worker must not speak to its parent's servers.
_idle: dict[tuple[int, str], list[_Server]] = {}


@atexit.register
def stop_servers() -> None:
    for (process_id, _), servers in list(_idle.items()):
        with suppress(IndexError):
            while process_id == os.getpid():
                servers.pop().stop()


def restart_servers() -> None:
    """Call before a scan, as an old server has an old view. The new one starts up while git lists files."""
    stop_servers()
    with suppress(OSError):  # the next call to git says what is wrong
        _idle_servers(os.getcwd()).append(_Server(os.getcwd()))


def available(ids: Collection[str]) -> dict[str, tuple[int, Callable[[], BinaryIO]]]:
    """The size of each that the repository has, and the way to open it."""
    folder = os.getcwd()
    if len(ids) > _FEW:
        sizes = git.object_sizes(ids)
        return {key: (size, GitObject(folder, key)) for key, size in sizes.items()}
    found: dict[str, tuple[int, Callable[[], BinaryIO]]] = {}
    for key in ids:
        with suppress(Unreadable), open_object(folder, key) as stream:
            found[key] = stream.seek(0, os.SEEK_END), GitObject(folder, key)
    return found


def read(object_id: str) -> bytes:
    with open_object(os.getcwd(), object_id) as stream:
        return stream.read()


def open_object(folder: str, object_id: str) -> BinaryIO:
    server, size = _request(folder, object_id)
    if size > _IN_MEMORY:
        return BufferedReader(_LargeObject(folder, object_id, server, size), _BUFFER)
    content = server.output.read(size)
    if server.output.read(1) != b"\n":
        server.stop()
        raise Unreadable(MISSING)
    _idle_servers(folder).append(server)
    return BytesIO(content)


def _idle_servers(folder: str) -> list[_Server]:
    return _idle.setdefault((os.getpid(), folder), [])


def _request(folder: str, object_id: str) -> tuple[_Server, int]:
    """A server that is about to send the object, and the object's size."""
    try:
        server = _idle_servers(folder).pop()
    except IndexError:
        server = _Server(folder)
    return server, server.ask(object_id)


class _LargeObject(RawIOBase):
    """Streams from git. A reader that jumps about, as a zip's does, gets a nameless temporary copy."""

    def __init__(self, folder: str, object_id: str, server: _Server, size: int) -> None:
        self._folder, self._id, self._server, self._size = folder, object_id, server, size
        self._position = self._received = 0
        self._copy: IO[bytes] | None = None

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        position = offset + (0, self._position, self._size)[whence]
        if position < 0:
            raise OSError("negative seek position")
        self._position = position
        return position

    def readinto(self, view: memoryview) -> int:  # type: ignore[override]
        wanted = min(len(view), self._size - self._position)
        if wanted <= 0:
            return 0
        if self._copy is None and self._position != self._received:
            self._restart()
            if self._position:
                self._copy = self._make_copy()
        if self._copy is None:
            data = self._receive(wanted)
        else:
            self._copy.seek(self._position)
            data = self._copy.read(wanted)
        view[:wanted] = data
        self._position += wanted
        return wanted

    def close(self) -> None:
        if not self.closed:
            self._server.stop()
            if self._copy is not None:
                self._copy.close()
        super().close()

    def _receive(self, count: int) -> bytes:
        data = self._server.output.read(count)
        if len(data) < count:
            raise Unreadable(MISSING)
        self._received += count
        return data

    def _restart(self) -> None:
        spent, (self._server, _) = self._server, _request(self._folder, self._id)
        spent.stop()
        self._received = 0

    def _make_copy(self) -> IO[bytes]:
        from tempfile import TemporaryFile  # it would add a tenth to a scan of a few staged files

        copy = TemporaryFile()  # noqa: SIM115 (closed with this stream)
        while self._received < self._size:
            copy.write(self._receive(min(_IN_MEMORY, self._size - self._received)))
        return copy
