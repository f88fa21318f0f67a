"""Writes to the terminal, a pipe or a file."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterable
from typing import TextIO

from hybridpii_lint.atomic import write_atomically
from hybridpii_lint.model import LintError
from hybridpii_lint.reporters import plain

STANDARD_OUTPUT = (None, "-", "/dev/stdout")
_USUAL_WIDTH = 80


def write(pieces: Iterable[str], file: str | None = None) -> None:
    """Write UTF-8 to `file`, all or nothing, or to standard output."""
    write_bytes((piece.encode(errors="backslashreplace") for piece in pieces), file)


def write_bytes(encoded: Iterable[bytes], file: str | None = None) -> None:
    """Write to `file`, all or nothing, or to standard output. A reader that has left is no error."""
    try:
        if file in STANDARD_OUTPUT:
            sys.stdout.buffer.writelines(encoded)
            sys.stdout.buffer.flush()
        else:
            write_atomically(str(file), encoded)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        raise LintError(f"cannot write {file or 'the report'}: {error.strerror}") from None


def is_terminal(stream: TextIO) -> bool:
    """Whether an output stream is a terminal. On Windows `isatty` is also true of NUL, which has no size."""
    return _columns(stream) is not None


def wants_colour() -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    return bool(os.environ.get("FORCE_COLOR")) or (
        is_terminal(sys.stdout) and os.environ.get("TERM") != "dumb"
    )


def terminal_width() -> int:
    stated = os.environ.get("COLUMNS", "")
    return (int(stated) if stated.isdecimal() else _columns(sys.stdout)) or _USUAL_WIDTH


def _columns(stream: TextIO) -> int | None:
    try:
        return os.get_terminal_size(stream.fileno()).columns
    except OSError:
        return None


def say(request: Namespace, messages: Iterable[str]) -> None:
    """Print messages on standard output, or on standard error if they would spoil a program's report."""
    lines = [f"{plain(line)}\n" for line in messages]
    if request.format == "text" or request.output not in STANDARD_OUTPUT:
        write(lines)
    else:
        sys.stderr.writelines(lines)
