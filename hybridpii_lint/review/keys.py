"""Reads keys as they are pressed."""

import codecs
import os
import re
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

ESCAPE = "\x1b"
_BACKSPACES = ("\b", "\x7f")
_END_OF_INPUT = "\x04"
_KEY = r"(?s)\x1b[\[O][\d;]*.|."  # an arrow key sends several characters, which must not count as answers
# Terminals send one of two forms for each arrow key, and Windows has two more.
_ARROWS = {
    start + letter: name
    for starts, letters in ((("\x1b[", "\x1bO"), "ABCD"), (("\0", "\xe0"), "HPMK"))
    for start in starts
    for letter, name in zip(letters, ("up", "down", "right", "left"), strict=True)
}

if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def one_at_a_time() -> Iterator[Callable[[], str]]:
        def read() -> str:
            key = msvcrt.getwch()
            if key == "\x03":
                raise KeyboardInterrupt
            return key + msvcrt.getwch() if key in "\0\xe0" else key

        yield read

else:
    import termios
    import tty

    @contextmanager
    def one_at_a_time() -> Iterator[Callable[[], str]]:
        """Gives the function that waits for a key. Keys that are typed ahead are kept."""
        terminal = sys.stdin.fileno()
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        typed: deque[str] = deque()

        def read() -> str:
            while not typed:
                if not (data := os.read(terminal, 4096)):
                    raise EOFError
                typed.extend(re.findall(_KEY, decoder.decode(data)))
            if typed[0] == _END_OF_INPUT:
                raise EOFError
            return typed.popleft()

        mode = termios.tcgetattr(terminal)
        on_hangup = signal.signal(signal.SIGHUP, signal.default_int_handler)
        try:
            tty.setcbreak(terminal, termios.TCSANOW)
            yield read
        finally:
            signal.signal(signal.SIGHUP, on_hangup)
            with suppress(termios.error):  # the terminal may be gone
                termios.tcsetattr(terminal, termios.TCSAFLUSH, mode)


def name_of(key: str) -> str:
    """The direction of an arrow key, "enter", or else the key in lower case."""
    return "enter" if key in ("\r", "\n") else _ARROWS.get(key) or key.lower()


def read_line(read_key: Callable[[], str], show: Callable[[str], None]) -> str | None:
    """What is typed up to Enter, or None after Escape."""
    text = ""
    while True:
        show(text)
        key = read_key()
        if key in ("\r", "\n", ESCAPE):
            return None if key == ESCAPE else text.strip()
        if key in _BACKSPACES:
            text = text[:-1]
        elif key.isprintable():
            text += key
