"""Tells a value from a piece of something longer: a word, a decimal, a hash, a UUID or a row of numbers."""

import re

from hybridpii_lint import word_lists

_ALNUM = frozenset(b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")
_DIGITS = frozenset(b"0123456789")
_MARGIN = 40  # how many bytes on each side of a value are looked at
_LONGEST_LINK = 200
_LONGEST_DRAWING = 400
_CARD_DIGITS = 15  # from this length a value is rare enough to be believed beside other numbers

# What makes a number part of a longer one: a decimal point, or a further group as in a UUID.
_LEADS_IN = rb"(?:(?<![A-Za-z.\x80-\xff])\.|(?:\d[A-Za-z]*|(?<![a-z])[a-f]{4})-)\Z"
_RUNS_ON = rb"\.\d|-(?:[A-Za-z]*\d|[a-f]{4}(?![a-z]))"
_NUMBERS_BEFORE = rb"(?<![\w/:])(?:\d{2,} {1,3})+\Z"
_NUMBERS_AFTER = rb"(?: {1,3}\d{2,}(?![\w/:]))+"
_CLOCK, _HOUR = rb" [0-2]\d:[0-5]\d", len(" 10")  # an hour is no last group of a number
_TIME_STAMP = rb"20\d\d[-/]\d\d[-/]\d\d[ T](?!00:00)\d\d:\d\d"


def starts_cleanly(data: bytes, start: int) -> bool:
    if start == 0:
        return True
    first, before = data[start], data[start - 1]
    if before in _ALNUM:
        return first not in _ALNUM and not (first in b"+-" and before in _DIGITS)
    if first in _DIGITS and before in b".-":
        return not re.search(_LEADS_IN, _before(data, start))
    return True


def ends_cleanly(data: bytes, end: int) -> bool:
    if end == len(data):
        return True
    last, after = data[end - 1], data[end]
    if after in _ALNUM:
        return last not in _ALNUM
    if after == ord(":") and re.match(_CLOCK, data[max(end - _HOUR, 0) : end + _HOUR]):
        return False
    return not (last in _DIGITS and after in b".-" and re.match(_RUNS_ON, data[end : end + _MARGIN]))


def in_row_of_numbers(data: bytes, start: int, end: int) -> bool:
    """Whether a number in groups has more groups beside it, as in a numeric table or a drawing."""
    follows_number = start > 1 and data[start - 1] in b" ,-" and data[start - 2] in _DIGITS
    if (follows_number or data.endswith((b".", b"-"), 0, start)) and _in_drawing(data, start):
        return True
    if data[start - 1 : start] == b"-" and b"://" in _before(data, start, _LONGEST_LINK).rsplit(None, 1)[-1]:
        return True  # the end of a document's number in a link
    groups = data[start:end].split(b" ")
    if len(groups) == 1 or not all(map(bytes.isdigit, groups)):
        return False
    sides = (
        re.search(_NUMBERS_BEFORE, _before(data, start)),
        re.match(_NUMBERS_AFTER, data[end : end + _MARGIN]),
    )
    beside = [len(side[0].split()) if side else 0 for side in sides]
    if sum(map(len, groups)) < _CARD_DIGITS:
        return any(beside)
    # A few numbers may stand beside a card, or whole other cards.
    return sum(beside) > 3 and any(count % len(groups) for count in beside)


def _in_drawing(data: bytes, start: int) -> bool:
    """Whether an SVG path or list of points leads up to `start`."""
    before = _before(data, start, _LONGEST_DRAWING)
    outside = before.rstrip(b"0123456789 \n.,-MmLlHhVvCcSsQqTtAaZz")
    path = before[len(outside) :]
    if outside.endswith((b'points="', b"points='")) or (outside.endswith((b'"', b"'")) and path[:1] in b"Mm"):
        return True
    return len(re.findall(rb"[A-Za-z][-.\d]", path)) >= 3


def stamps_its_line(data: bytes, start: int) -> bool:
    """Whether a date opens a line of a log, so that the line before does not speak of it."""
    return data.endswith((b"\n", b"\n["), 0, start) and bool(
        re.match(_TIME_STAMP, data[start : start + _MARGIN])
    )


def is_bound(data: bytes, start: int) -> bool:
    """Whether a value is a limit in a comparison, as in `born < date(2000, 1, 1)`."""
    return bool(re.search(rb"""\w [<>]=? (?:[\w.]+\(["']?|["'])\Z""", data[max(start - _MARGIN, 0) : start]))


def is_amount(data: bytes, start: int, end: int) -> bool:
    """Whether a currency or a unit shows that a number counts something."""
    currencies, unit = _amount_signs()
    return data.endswith(currencies, 0, start) or bool(unit.match(data, end))


@word_lists.memo
def _amount_signs() -> tuple[tuple[bytes, ...], re.Pattern[bytes]]:
    units = (
        re.escape(unit) + r"\b" * (unit.isascii() and unit[-1].isalpha())
        for unit in word_lists.entries("units")
    )
    currencies = tuple(sign.encode() for sign in word_lists.entries("currency-signs"))
    return currencies, re.compile(f"(?i) ?(?:{'|'.join(units)})".encode())


def past_digits(data: bytes, position: int) -> int:
    """If only digits and spaces follow `position` for a long way, a place shortly before their end."""
    digits = re.compile(rb"[\d ]*").match(data, position)
    return max(position, digits.end() - 2 * _MARGIN) if digits else position


def _before(data: bytes, start: int, length: int = _MARGIN) -> bytes:
    return data[max(start - length, 0) : start]
