"""Recognises numbers that somebody typed to fill a field, or that come from a machine's limits."""

from itertools import groupby

from hybridpii_lint.text.normalize import NOT_DIGITS

_DOWN_IN_PAIRS = "998877665544332211"  # phone numbers that end so are sold as easy to remember
COUNTED_OFF = (
    "01234567890123456789 123456789123456789 98765432109876543210 112233445566778899 111222333444"
    " 00010203040506070809101112131415 102030405060708090 100200300400500"
    f" {_DOWN_IN_PAIRS} 090807060504030201"
)
_RUN = 3  # equal digits in a row, as in 222-333-4444
_LONG = 8  # from this length one digit is free, as it may be a check digit
SHORTEST_FILLER = 6  # fewer digits count or repeat by chance
INTEGER_LIMITS = frozenset(str(2**bits + step) for bits in range(24, 65) for step in (-1, 0, 1))


def digits_of(value: str) -> str:
    return value.encode(errors="ignore").translate(None, NOT_DIGITS).decode()


def is_filler(digits: str) -> bool:
    """Whether the digits count, repeat, come in runs, are nearly all one digit, or are a power of two."""
    size = len(digits)
    is_long = size >= _LONG
    if (digits[:-1] if is_long else digits) in COUNTED_OFF or digits in INTEGER_LIMITS:
        return True
    if len(set(digits)) * _RUN > size:
        return False  # too many different digits for any of the rest
    period = (digits + digits).find(digits, 1)
    if period * 3 <= size or (size >= 3 * _RUN and len(list(groupby(digits))) * _RUN <= size):
        return True
    return is_long and digits.count(digits[size // 2]) >= size - 1


def ends_in_filler(digits: str, size: int) -> bool:
    """Whether a number or its last `size` digits are filler. Most are too varied to need a closer look."""
    tail = digits[-size:]
    if len(set(tail)) * _RUN > len(digits) and tail[:-1] not in COUNTED_OFF:
        return digits in INTEGER_LIMITS
    return (is_filler(tail) and tail not in _DOWN_IN_PAIRS) or is_filler(digits)
