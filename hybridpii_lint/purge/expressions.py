"""The lines of a `--replace-text` file. git-filter-repo applies all literals first, and then the regexes."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_ALPHANUMERIC = b"[A-Za-z0-9]"
# A value does not stand whole in `a.value` or `value.b`: that is another mailbox, host or number.
_APART_BEFORE = b"(?<!%b%%b)(?<!%b[.]%%b)" % (_ALPHANUMERIC, _ALPHANUMERIC)
_APART_AFTER = b"(?![.]?%b)" % _ALPHANUMERIC


class Context(NamedTuple):
    """What must stand around a value. After it, texts take turns with values that may be gone already."""

    before: bytes
    after: Sequence[bytes]
    at_start: bool
    at_end: bool


def stand_in(value: bytes) -> bytes:
    """Not filter-repo's stars, which break YAML. A number stays one, in a form that is rare elsewhere."""
    return b"0e0" if re.fullmatch(rb"\d+(?:\.\d+)?", value) else b"REDACTED"


def stands_whole(content: bytes, start: int, end: int) -> bool:
    """Whether the expression from `where_whole` matches here."""
    before, after = content[max(start - 2, 0) : start], content[end : end + 2]
    return not (before.removesuffix(b".")[-1:].isalnum() or after.removeprefix(b".")[:1].isalnum())


def anywhere(value: bytes) -> bytes:
    if re.search(rb"[\r\n]|==>|^(?:regex|glob|literal):", value):
        return _line(escaped(value), value)
    return value + b"==>" + stand_in(value)


def where_whole(value: bytes) -> bytes:
    """The value comes first, since Python finds a regex quickly only by the text that it starts with."""
    text = escaped(value)
    return _line(text + _APART_BEFORE % (text, text) + _APART_AFTER, value)


def in_context(value: bytes, context: Context) -> bytes:
    before = b"\\A" * context.at_start + escaped(context.before + value)
    after = b"".join(
        b"(?:%b|%b)" % (escaped(piece), stand_in(piece)) if index % 2 else escaped(piece)
        for index, piece in enumerate(context.after)
    )
    return _line(b"%b(?<=%b)(?=%b)" % (escaped(value), before, after + b"\\Z" * context.at_end), value)


def escaped(text: bytes) -> bytes:
    """As a regex that fits on one line, in ASCII, and that holds no `==>`."""
    return re.sub(rb"[^A-Za-z0-9 @_,:;'\"/-]", lambda match: b"\\x%02x" % match[0][0], text)


def _line(regex: bytes, value: bytes) -> bytes:
    return b"regex:" + regex + b"==>" + stand_in(value)
