"""Standard input, kept so that it can be read again and by workers."""

import atexit
import os
import sys
from functools import partial

from hybridpii_lint.model import STANDARD_INPUT, Blob, Skip
from hybridpii_lint.sources.paths import failed, open_file, relative

_IN_MEMORY = 4 << 20


def standard_input(filename: str | None = None) -> Blob | Skip:
    name = relative(filename) if filename else STANDARD_INPUT
    if sys.stdin is None:
        return Skip(name, "cannot be read: it is closed", error=True)
    try:
        start = sys.stdin.buffer.read(_IN_MEMORY)
        if len(start) < _IN_MEMORY:
            return Blob.of(name, start, role="stdin")
        descriptor, path = _private_file()
        with open(descriptor, "wb") as spool:
            spool.write(start)
            spool.writelines(iter(partial(sys.stdin.buffer.read, _IN_MEMORY), b""))
            return Blob(name, spool.tell(), partial(open_file, path), "stdin")
    except OSError as error:
        return failed(name, error)


def _private_file() -> tuple[int, str]:
    """A descriptor to write to and a path to read from. On Linux not even a killed scan leaves it behind."""
    import tempfile

    descriptor, path = tempfile.mkstemp(prefix="hybridpii-")
    if os.path.exists(alias := f"/proc/{os.getpid()}/fd/{descriptor}"):
        os.unlink(path)
        return os.dup(descriptor), alias
    atexit.register(os.unlink, path)
    return descriptor, path
