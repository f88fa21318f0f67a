"""Values that somebody typed to fill a field, or that come from a machine's limits."""

from itertools import groupby

from hybridpii_lint.detectors.text import NOT_DIGITS

_RUNS = "01234567890123456789 123456789123456789 98765432109876543210 112233445566778899 111222333444"
_RUN = 3  # equal digits in a row, as in 222-333-4444
INTEGER_LIMITS = frozenset(str(2**bits + step) for bits in range(24, 65) for step in (-1, 0, 1))


def digits_of(value: str) -> str:
    return value.encode(errors="ignore").translate(None, NOT_DIGITS).decode()


def is_filler(digits: str) -> bool:
    """Whether the digits count, repeat, come in runs, are nearly all one digit, or are a power of two."""
    if digits in _RUNS or digits in INTEGER_LIMITS:
        return True
    size = len(digits)
    period = (digits + digits).find(digits, 1)
    if period * 3 <= size:
        return True
    if size >= 3 * _RUN and len(set(digits)) * _RUN <= size and len(list(groupby(digits))) * _RUN <= size:
        return True
    # One digit is free, as it may be a check digit.
    return size >= 8 and (digits[:-1] in _RUNS or digits.count(digits[size // 2]) >= size - 1)
