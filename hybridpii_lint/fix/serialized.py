"""Keeps the lengths in PHP's serialised strings right, as in `s:5:"hello";`."""

import html
import re
from bisect import bisect_left, insort
from collections.abc import Callable, Sequence
from operator import itemgetter

from hybridpii_lint.model import Unreadable
from hybridpii_lint.text.source_map import Edit

_OPENING = re.compile(r'\bs:(\d{1,9}):(\\*"|&quot;)"?')
_LONGEST_ESCAPE = 6
_start = itemgetter(0)


def _without_backslashes(text: str) -> str:
    text = re.sub(r"\\u([0-9a-fA-F]{4})", lambda escape: chr(int(escape[1], 16)), text)
    return re.sub(r"\\(.)", r"\1", text)


# How the file around a serialised value may have escaped it.
_UNESCAPES: tuple[Callable[[str], str], ...] = (
    str,
    _without_backslashes,
    lambda text: text.replace("''", "'"),
    lambda text: text.replace('""', '"'),
    html.unescape,
)


def with_lengths(text: str, edits: Sequence[Edit]) -> list[Edit]:
    """`edits`, which ascend, and one for each length that they change. Raises Unreadable if one is wrong."""
    result = list(edits)
    for opening in reversed(list(_OPENING.finditer(text))):  # a string within a string comes first
        closing = text[opening.start(2) : opening.end()] + ";"
        first = bisect_left(result, opening.end(), key=_start)
        length = int(opening[1])
        if not length or first == len(result):
            continue
        found = _end(text, opening.end(), closing, length)
        if not found:
            if _start(result[first]) < text.find(closing, opening.end()):
                raise Unreadable("a serialised PHP string in it does not have the length that it states")
            continue
        end, unescape = found
        for start, stop, new in result[first : bisect_left(result, end, key=_start)]:
            length += _size(unescape(new)) - _size(unescape(text[start:stop]))
        if length != int(opening[1]):
            insort(result, (*opening.span(1), str(length)), key=_start)
    return result


def _end(text: str, start: int, closing: str, length: int) -> tuple[int, Callable[[str], str]] | None:
    end = start
    while (end := text.find(closing, end + 1, start + length * _LONGEST_ESCAPE + len(closing))) >= 0:
        for unescape in _UNESCAPES:
            if _size(unescape(text[start:end])) == length:
                return end, unescape
    return None


def _size(text: str) -> int:
    return len(text.encode(errors="replace"))
