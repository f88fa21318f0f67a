"""Keeps what is slow to compile between runs."""

import marshal
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast
from zlib import adler32, crc32

from hybridpii_lint.atomic import write_atomically

T = TypeVar("T")
_KEPT = 16  # entries under one name: one for each installation and set of rules in use


def cached(name: str, source: bytes, build: Callable[[], T]) -> T:
    """The plain data from `build()`; from disk if the same code has built it from the same `source`."""

    def with_checksum() -> bytes:
        product = marshal.dumps(cast(Any, build()))
        return product + crc32(product).to_bytes(4)

    def verified(stored: bytes) -> T:
        if crc32(stored[:-4]).to_bytes(4) != stored[-4:]:
            raise ValueError("damaged")
        return cast(T, marshal.loads(stored))  # it ignores the checksum at the end

    return loaded(name, code_of(build) + source, with_checksum, verified)


def loaded(name: str, source: bytes, build: Callable[[], bytes], load: Callable[[bytes], T]) -> T:
    """Like `cached`, for bytes that `load` turns into an object, or refuses with ValueError if damaged.

    An entry holds its whole source, so a stale, cut or corrupt one is simply built again.
    """
    source = b"%s %d\n%s" % (code_of(build), len(source), source)
    path = os.path.join(folder(), f"{name}.{crc32(source):08x}{adler32(source):08x}")
    with suppress(OSError, ValueError), open(path, "rb", buffering=0) as file:
        if file.read(len(source)) == source:
            return load(file.read())

    remove_old_results()  # the first run after an upgrade always comes this way
    product = build()
    with suppress(OSError):
        os.makedirs(folder(), mode=0o700, exist_ok=True)
        write_atomically(path, [source, product])
        siblings = [entry.path for entry in os.scandir(folder()) if entry.name[:-16] == f"{name}."]
        for old in sorted(siblings, key=_changed)[:-_KEPT]:
            os.unlink(old)
    return load(product)


def remove_old_results() -> None:
    """Delete the result cache of earlier releases, against which a guess of a value could be checked."""
    for name in ("results.sqlite", "results.sqlite-journal"):
        with suppress(OSError):
            os.unlink(os.path.join(folder(), name))


def code_of(function: Callable[[], object]) -> bytes:
    """Return a key that changes whenever the file that defines `function` does."""
    file = function.__code__.co_filename
    return os.fsencode(f"{sys.implementation.cache_tag} {file} {_changed(file)} ")


def _changed(file: str) -> int:
    try:
        return os.stat(file).st_mtime_ns
    except OSError:
        return 0


def folder() -> str:
    home = (
        os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or os.path.expanduser("~/.cache")
    )
    return os.environ.get("HYBRIDPII_CACHE") or os.path.join(home, "hybridpii-lint")
