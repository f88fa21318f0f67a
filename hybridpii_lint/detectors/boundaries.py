"""Tells a value from a piece of something longer: a word, a decimal, a hash, a UUID or a row of figures."""

import re
from functools import cache

_ALNUM = frozenset(b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")
_DIGITS = frozenset(b"0123456789")
_REACH = 40
_CARD_DIGITS = 15  # from this length a value is rare enough to be believed beside other figures
_CURRENCIES = tuple(sign.encode() for sign in "$£€¥₹￥")
_UNIT = (
    r"(?i) ?(?:%|円|件|人|名|株|個|枚|台|回|(?:dollars|usd|euros?|eur|pounds|yen|rupees|inr|units|people"
    r"|users|times|bytes|ms|ns|seconds|minutes|hours|rows|records|items|documents|points|shares|in total)\b)"
).encode()


@cache
def _continuations() -> tuple[re.Pattern[bytes], re.Pattern[bytes], re.Pattern[bytes]]:
    """What makes a number part of a longer one: before it (right to left), after it, and in a row."""
    group = rb"-(?:[A-Za-z]*\d|[a-f]{4}(?![a-z]))"
    return (
        re.compile(rb"\.(?![A-Za-z.\x80-\xff])|" + group),
        re.compile(rb"\.\d|" + group),
        re.compile(rb"(?: {1,3}\d{2,}(?![\w/:]))+"),
    )


def starts_cleanly(data: bytes, start: int) -> bool:
    if start == 0:
        return True
    first, before = data[start], data[start - 1]
    if before in _ALNUM:
        return first not in _ALNUM and not (first in b"+-" and before in _DIGITS)
    if first in _DIGITS and before in b".-":
        return not _continuations()[0].match(data[max(start - _REACH, 0) : start][::-1])
    return True


def ends_cleanly(data: bytes, end: int) -> bool:
    if end == len(data):
        return True
    last, after = data[end - 1], data[end]
    if after in _ALNUM:
        return last not in _ALNUM
    return not (last in _DIGITS and after in b".-" and _continuations()[1].match(data, end, end + _REACH))


def in_row_of_figures(data: bytes, start: int, end: int) -> bool:
    """Whether a number in groups has more groups beside it, as in a numeric table or a drawing."""
    if start > 1 and data[start - 1] in b" ,-" and data[start - 2] in _DIGITS and _in_drawing(data, start):
        return True
    if data[start - 1 : start] == b"-" and b"://" in data[max(start - 200, 0) : start].rsplit(None, 1)[-1]:
        return True  # the end of a document's number in a link
    groups = data[start:end].split(b" ")
    if len(groups) == 1 or not all(map(bytes.isdigit, groups)):
        return False
    sides = (data[max(start - _REACH, 0) : start][::-1], data[end : end + _REACH])
    beside = [len(match[0].split()) if (match := _continuations()[2].match(side)) else 0 for side in sides]
    if sum(map(len, groups)) < _CARD_DIGITS:
        return any(beside)
    # A few figures may stand beside a card, or whole other cards.
    return sum(beside) > 3 and any(count % len(groups) for count in beside)


def _in_drawing(data: bytes, start: int) -> bool:
    """Whether an SVG path or list of points leads up to `start`."""
    before = data[max(start - 10 * _REACH, 0) : start]
    outside = before.rstrip(b"0123456789 \n.,-MmLlHhVvCcSsQqTtAaZz")
    path = before[len(outside) :]
    if outside.endswith((b'points="', b"points='")) or (outside.endswith((b'"', b"'")) and path[:1] in b"Mm"):
        return True
    return len(re.findall(rb"[A-Za-z][-.\d]", path)) >= 3


def is_amount(data: bytes, start: int, end: int) -> bool:
    """Whether a currency or a unit shows that a number counts something."""
    return data.endswith(_CURRENCIES, 0, start) or bool(re.match(_UNIT, data[end : end + _REACH]))


def past_figures(data: bytes, position: int) -> int:
    """If only digits and spaces follow `position` for a long way, a place shortly before their end."""
    figures = re.compile(rb"[\d ]*").match(data, position)
    return max(position, figures.end() - 2 * _REACH) if figures else position
