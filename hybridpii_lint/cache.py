"""Keeps what is slow to compile between runs. Scan results are never stored."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from zlib import adler32, crc32

from hybridpii_lint import __version__


def cached(name: str, source: bytes, build: Callable[[], bytes]) -> bytes:
    """Return `build()`, from disk if it has been built from the same `source`.

    An entry holds its whole source and a checksum, so a stale, cut or corrupt one is simply built again.
    """
    source = f"{__version__} {sys.implementation.cache_tag} {len(source)}\n".encode() + source
    path = os.path.join(_folder(), f"{name}-{crc32(source):08x}{adler32(source):08x}")
    with suppress(OSError), open(path, "rb") as file:
        checksum, stored_source, product = file.read(4), file.read(len(source)), file.read()
        if stored_source == source and checksum == crc32(product).to_bytes(4):
            return product

    from hybridpii_lint.atomic import write_atomically

    product = build()
    with suppress(OSError):
        os.makedirs(_folder(), mode=0o700, exist_ok=True)
        write_atomically(path, [crc32(product).to_bytes(4), source, product])
    return product


def _folder() -> str:
    home = (
        os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or os.path.expanduser("~/.cache")
    )
    return os.environ.get("HYBRIDPII_CACHE") or os.path.join(home, "hybridpii-lint")
