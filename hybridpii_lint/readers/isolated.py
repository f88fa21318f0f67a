"""Runs a library's parser in a helper process whose memory is watched.

Such a parser unpacks a page or a column in one call that nothing can interrupt, and its native code may
crash. Either way only the helper is lost, and the file is refused by name. Helpers are kept for the next
file, and each serves one file at a time, so a library that is not thread-safe is safe here.
"""

import atexit
import io
import os
import pickle
import subprocess
import sys
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import IO, Any, BinaryIO, TypeVar, cast

import psutil

from hybridpii_lint.model import Unreadable
from hybridpii_lint.readers.extracted import failing_as
from hybridpii_lint.readers.limits import MB, Nesting, load, parser_memory, path_of

_Item = TypeVar("_Item")

_SECONDS_BETWEEN_CHECKS = 0.02


def parse(
    parser: Callable[[BinaryIO], Iterator[_Item]], stream: BinaryIO, nesting: Nesting, reason: str
) -> Iterator[_Item]:
    """What `parser` yields for the stream, charged to the file's budget. `reason` says why it would fail."""
    source = path_of(stream) or load(stream)
    size = os.path.getsize(source) if isinstance(source, str) else len(source)
    nesting.count_packed(size)
    helper = _take_helper()
    try:
        for message in helper.run((parser, source, reason), parser_memory(size), reason):
            nesting.budget.spend(len(message))
            yield pickle.loads(message)
    except BaseException:
        helper.stop()
        raise
    _idle[os.getpid()].append(helper)


class _Helper:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],  # -P, so that nothing is imported from the scanned tree
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # a library's warnings may quote the file
            env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)
        with failing_as("the process that parses it did not start", Unreadable):
            # It gives its own id, because on Windows a launcher may stand between us.
            self._python = psutil.Process(pickle.load(self._replies))
        self._was_too_large = False

    def run(self, request: object, limit: int, reason: str) -> Iterator[bytes]:
        done = threading.Event()
        watch = threading.Thread(target=self._watch, args=(limit, done), daemon=True)
        watch.start()
        try:
            _send(request, self._requests)
            while isinstance(reply := pickle.load(self._replies), bytes):
                yield reply
        except (EOFError, OSError, pickle.UnpicklingError):
            too_large = f"parsing it takes more than the limit of {limit // MB:,} MB of memory"
            raise Unreadable(too_large if self._was_too_large else reason) from None
        finally:
            done.set()
        if reply:
            raise reply

    def _watch(self, limit: int, done: threading.Event) -> None:
        with suppress(psutil.NoSuchProcess):
            ceiling = self._python.memory_info().rss + limit
            while not done.wait(_SECONDS_BETWEEN_CHECKS):
                if self._python.memory_info().rss > ceiling:
                    self._was_too_large = True
                    self._python.kill()

    def stop(self) -> None:
        with suppress(BrokenPipeError), self._process:
            self._process.kill()


# By process id, because a forked worker must not talk to its parent's helpers.
_idle: dict[int, list[_Helper]] = defaultdict(list)


def _take_helper() -> _Helper:
    try:
        return _idle[os.getpid()].pop()
    except IndexError:
        return _Helper()


@atexit.register
def _stop_helpers() -> None:
    for helper in _idle.pop(os.getpid(), ()):
        helper.stop()


def _send(message: Any, pipe: IO[bytes]) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _serve() -> None:
    """Answer each request with pickled items, and then with None or the error. It ends with its input."""
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # so that what a library prints is no reply
    _send(os.getpid(), replies)
    while True:
        parser, source, reason = pickle.load(sys.stdin.buffer)
        try:
            with (
                failing_as(reason),
                open(source, "rb") if isinstance(source, str) else io.BytesIO(source) as file,
            ):
                for item in parser(file):
                    _send(pickle.dumps(item), replies)
        except Unreadable as error:
            _send(error, replies)
        else:
            _send(None, replies)


if __name__ == "__main__":
    with suppress(EOFError):
        _serve()
