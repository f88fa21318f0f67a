"""Keeps what is slow to compile between runs. Scan results are never stored."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from zlib import adler32, crc32

_KEPT = 16  # entries under one name: one for each installation and set of rules in use


def cached(name: str, source: bytes, build: Callable[[], bytes]) -> bytes:
    """Return `build()`, from disk if the same code has built it from the same `source`.

    An entry holds its whole source and a checksum, so a stale, cut or corrupt one is simply built again.
    """
    code = build.__code__.co_filename
    source = f"{sys.implementation.cache_tag} {code} {_changed(code)} {len(source)}\n".encode() + source
    path = os.path.join(_folder(), f"{name}.{crc32(source):08x}{adler32(source):08x}")
    with suppress(OSError), open(path, "rb") as file:
        checksum, stored_source, product = file.read(4), file.read(len(source)), file.read()
        if stored_source == source and checksum == crc32(product).to_bytes(4):
            return product

    from hybridpii_lint.atomic import write_atomically

    product = build()
    with suppress(OSError):
        os.makedirs(_folder(), mode=0o700, exist_ok=True)
        write_atomically(path, [crc32(product).to_bytes(4), source, product])
        siblings = [entry.path for entry in os.scandir(_folder()) if entry.name[:-16] == f"{name}."]
        for old in sorted(siblings, key=_changed)[:-_KEPT]:
            os.unlink(old)
    return product


def _changed(file: str) -> int:
    return os.stat(file).st_mtime_ns if os.path.exists(file) else 0


def _folder() -> str:
    home = (
        os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or os.path.expanduser("~/.cache")
    )
    return os.environ.get("HYBRIDPII_CACHE") or os.path.join(home, "hybridpii-lint")
