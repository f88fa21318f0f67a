"""Lays text out for a terminal as lines of styled spans. Rich is loaded only to paint them."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from textwrap import wrap
from unicodedata import east_asian_width

from hybridpii_lint.reporters.common import Options, plain

Line = list[tuple[str, str]]
"""Spans of text, each with a Rich style."""

_NARROWEST = 20
_GLUE = "\0"  # a space at which no line may break; `plain` leaves none in the text


def painted(line: Line, options: Options) -> str:
    spans = (
        _painter(style)(plain(text)) if style and options.colour else plain(text) for text, style in line
    )
    return "".join(spans) + "\n"


@cache
def _painter(style: str) -> Callable[[str], str]:
    from rich.style import Style

    return Style.parse(style).render


def beside(start: Line, text: str, style: str, options: Options, indent: str = "    ") -> Iterator[Line]:
    """Put `text` beside `start`, or below it if it does not fit. A path in `start` stays one link."""
    if text and sum(display_width(span) for span, _ in start) + 2 + display_width(text) <= options.width:
        yield [*start, ("  ", ""), (text, style)]
    else:
        yield start
        yield from wrapped(text, style, options, indent)


def wrapped(text: str, style: str, options: Options, indent: str = "  ") -> Iterator[Line]:
    """Wrap text to the terminal. What stands in backticks is meant to be copied, so it is never broken."""
    lines = [text] if text else []
    if len(indent + text) > options.width:
        glued = re.sub("`[^`]*`", lambda code: code[0].replace(" ", _GLUE), plain(text))
        room = max(options.width - len(indent), _NARROWEST)
        lines = wrap(glued, room, break_on_hyphens=False, break_long_words=False)
        lines = [line.replace(_GLUE, " ") for line in lines]
    for line in lines:
        yield [(indent, ""), (line, style)]
        indent = " " * len(indent)


def display_width(text: str) -> int:
    """The width of a text in a terminal, where a Japanese character takes two columns."""
    return len(text) if text.isascii() else sum(1 + (east_asian_width(char) in "WF") for char in text)
