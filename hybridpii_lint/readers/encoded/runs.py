"""Finds how far a run of base64 reaches, and tells from its first bytes whether it is worth reading."""

import re
from binascii import a2b_base64
from codecs import utf_8_decode
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hybridpii_lint import word_lists
from hybridpii_lint.labels import tidy
from hybridpii_lint.model import Span
from hybridpii_lint.readers.documents import document_format
from hybridpii_lint.regex import compile_regex, lazy_pattern

# JSON and URLs escape the digits that are not letters or numbers.
_ESCAPE = r"\\+/|(?:%(?:25)*|\\+u00)2[BbFf]"
_LINE = lazy_pattern(rf"((?:[A-Za-z0-9+/_-]++|{_ESCAPE})*+)((?:=|(?:%(?:25)*|\\+u00)3[Dd]){{0,2}})")
# A line's end, as it is or escaped, or the joint between two strings in code.
_BREAK = lazy_pattern(
    r"""(?:\\+[rn]|%0[AD]|&\#(?:1[03]|x[ADad]);|\\?[ \t]*+\r?\n\s*+|["'][ +.\\]*+\r?\n[ \t+.]*+b?["'])++"""
)
_WORDS_GO_ON = lazy_pattern(r"[:@=.(]|[ \t]++\w")  # so the line is no part of the run
_NOT_BASE64 = re.compile("[A-Z]?[a-z+/_-]*|[a-z0-9+/_-]*|[A-F0-9+/_-]*")
_NOT_ALPHANUMERIC = lazy_pattern("[^A-Za-z0-9]")
_KEY = lazy_pattern(
    r"""([A-Za-z][\w.-]*+)\\?["']?(?:>| ?(?:=>|[:=]))\s*+(?:!!?binary[ |>-]*+\s*+)?\\?["']?\Z"""
)
_TO_STANDARD = str.maketrans("-_", "+/")
_CONTROLS = bytes([*range(9), 11, 12, *range(14, 27), *range(28, 32), 127])
_PRINTABLE = bytes([*b"\t\n\r", *range(0x20, 0x7F)])

_NARROWEST = 40  # digits in a line that is wrapped
_LONGEST_PATH = 400  # a run so short may be a URL's path, with base64 in one of its steps
_KEY_REACH = 80
_HEAD = 512  # digits that decide
_SHORTEST = 9  # bytes; no shorter value says anything
_SHORTEST_MIXED = 32  # bytes, of which a hash may have most in ASCII by chance
_SHORTEST_LEGACY = 150  # bytes, among which a key may have no control code by chance
_MOSTLY = 0.75


class Base64Run(NamedTuple):
    """A stretch of base64 in a text, and what it decodes to."""

    start: int
    end: int
    content: bytes = b""  # empty if it is not worth reading
    key: str = ""  # that stands before it
    wrapping: str = "base64"


def find(text: str, starts: Iterable[int]) -> Iterator[Base64Run]:
    """Decode the runs of base64 that start at these offsets, which must be in order."""
    done = 0
    for start in starts:
        if start < done:
            continue
        digits, spans = _lines(text, start)
        end = spans[-1][1]
        head, is_long = _head(digits), end - start > _LONGEST_PATH
        if not (is_long or _is_text(head)):  # a path or a signature may follow it
            word = _NOT_ALPHANUMERIC.split(text[start:end], 1)[0]
            if _is_text(_head(word)):
                digits, head, end = word, _head(word), start + len(word)
        if _is_text(head) or _is_mostly_text(head) or document_format("", head) not in ("", "picture"):
            yield Base64Run(start, end) if _is_silent(head) else _described(text, start, end, digits)
        elif is_long:
            yield Base64Run(start, end)
        else:
            continue
        done = end


def _described(text: str, start: int, end: int, digits: str) -> Base64Run:
    key = _KEY.search(text, max(start - _KEY_REACH, 0), start)
    is_jwt = text.endswith(".", 0, start) and digits.startswith("ey") and text.startswith(".", end)
    return Base64Run(start, end, _decoded(digits), tidy(key[1]) if key else "", "JWT" if is_jwt else "base64")


def line_spans(run: str) -> list[Span]:
    """Where each line of digits stands in a text that starts with a run."""
    return _lines(run, 0)[1]


def content_of(run: str) -> bytes:
    return _decoded(_lines(run, 0)[0])


def _lines(text: str, start: int) -> tuple[str, list[Span]]:
    """A run's digits and the spans of its lines. All lines but the last are equally long."""
    line, end, is_padded = _line(text, start)
    lines, spans, width = [line], [(start, end)], len(line)
    while not is_padded and len(line) == width >= _NARROWEST and (gap := _BREAK.match(text, end)):
        line, end, is_padded = _line(text, gap.end())
        if not 0 < len(line) <= width or (len(line) < width and _WORDS_GO_ON.match(text, end)):
            break
        if width % 4 and len(lines) == 1 and _is_text(_head(line)):  # a list of values without padding
            break
        lines.append(line)
        spans.append((gap.end(), end))
    return "".join(lines), spans


def _line(text: str, start: int) -> tuple[str, int, bool]:
    match = _LINE.match(text, start)
    assert match  # it matches nothing too
    digits = match[1]
    if "\\" in digits or "%" in digits:
        digits = re.sub(_ESCAPE, lambda escape: "+" if escape[0][-1] in "Bb" else "/", digits)
    return digits, match.end(), bool(match[2])


def _decoded(digits: str) -> bytes:
    """Decode base64 in either alphabet. A last digit that makes no byte is dropped."""
    whole = digits[:-1] if len(digits) % 4 == 1 else digits
    return a2b_base64(whole.translate(_TO_STANDARD) + "==")


def _head(digits: str) -> bytes:
    """Decode the first bytes of a run. A word, a line of dashes or a hexadecimal number gives none."""
    first = digits[:_HEAD]
    return b"" if _NOT_BASE64.fullmatch(first) else _decoded(first)


def _is_text(head: bytes) -> bool:
    """True if the bytes are text in UTF-8 or, if there are many, in any other encoding."""
    if len(head) < _SHORTEST or len(head.translate(None, _CONTROLS)) < len(head):
        return False
    text, size = utf_8_decode(head, "replace")
    return len(head) >= _SHORTEST_LEGACY or ("\ufffd" not in text and size >= _SHORTEST)


def _is_mostly_text(head: bytes) -> bool:
    """True for text in UTF-16, or with a few other bytes between its strings, as in protocol buffers."""
    if len(head) < _SHORTEST_MIXED:
        return False
    if not any(head[3::2]):
        head = head[2::2]
    return len(head) - len(head.translate(None, _PRINTABLE)) >= _MOSTLY * len(head)


def _is_silent(head: bytes) -> bool:
    return any(compile_regex(entry["start"]).match(head) for entry in word_lists.entries("silent-base64"))
