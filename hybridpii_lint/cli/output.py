"""Writes to the terminal, a pipe or a file."""

import os
import sys
from collections.abc import Iterable

from hybridpii_lint.model import LintError

STANDARD_OUTPUT = (None, "-", "/dev/stdout")


def write(pieces: Iterable[str], file: str | None = None) -> None:
    """Write UTF-8 to `file`, all or nothing, or to standard output. A reader that has left is no error."""
    encoded = (piece.encode(errors="backslashreplace") for piece in pieces)
    try:
        if file in STANDARD_OUTPUT:
            sys.stdout.buffer.writelines(encoded)
            sys.stdout.buffer.flush()
        else:
            from hybridpii_lint.atomic import write_atomically

            write_atomically(str(file), encoded)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        raise LintError(f"cannot write {file or 'the report'}: {error.strerror}") from None


def wants_colour() -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    return bool(os.environ.get("FORCE_COLOR")) or (sys.stdout.isatty() and os.environ.get("TERM") != "dumb")


def terminal_width() -> int:
    if os.environ.get("COLUMNS", "").isdecimal():
        return int(os.environ["COLUMNS"]) or 80
    return (os.get_terminal_size().columns if sys.stdout.isatty() else 0) or 80
