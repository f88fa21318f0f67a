"""Finds where base64 that is worth decoding may start. Four digits show what kind their three bytes are."""

from collections.abc import Iterable
from functools import cache

from hybridpii_lint.prefilter import ONCE, Expression, Prefilter

_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_URL_SAFE = {"+": r"+\-", "/": "/_"}
# The bytes of UTF-8: ASCII, those that lead a character, and those that continue it.
_BYTES = {"a": [*b"\t\n\r", *range(0x20, 0x7F)], "l": range(0xC2, 0xF0), "c": range(0x80, 0xC0)}
_ONE_SCRIPT = ("aaa", "lcc")
_MIXED = ("aal", "alc", "lca", "lcl", "caa", "cal", "cca", "ccl", "clc")
_BEFORE_LONG = r"(?:^|[^\w+/-])"
_LENGTHS = (12, 20, 60, 5)  # of each trigger, without the character before it
_SLICE = 1 << 14  # the bytes for which the gate answers at a time
_MARGIN = 64  # the bytes that the gate sees on each side of a slice


def run_starts(text: str) -> list[int]:
    """Return the offsets at which such base64 may start, in order."""
    data = text.encode("ascii", "replace")
    starts: set[int] = set()
    for low in range(0, len(data), _SLICE):
        first = max(low - _MARGIN, 0)
        if _gate().ends(piece := data[first : low + _SLICE + _MARGIN]):
            found = (first + end - _LENGTHS[index] for index, end in _triggers().ends(piece))
            starts.update(start for start in found if low <= start < low + _SLICE)
    return sorted(starts)


@cache
def _gate() -> Prefilter:
    """Compile a first pass that only tells whether any trigger occurs, and so is twice as fast."""

    def patterns() -> list[Expression]:
        return [(regex.removeprefix(_BEFORE_LONG.encode()), ONCE) for regex in _patterns()]

    return Prefilter("base64-gate", patterns)


@cache
def _triggers() -> Prefilter:
    return Prefilter("base64", _patterns)


def _patterns() -> list[bytes]:
    """Give the regexes for encoded short text, text in several scripts, anything long, and archives."""
    short, mixed, long, _ = _LENGTHS
    before = r"(?:^|[^A-Za-z0-9]|\\[nrt]|%[0-3][0-9A-F])"
    regexes = [
        before + _groups(_ONE_SCRIPT) * (short // 4),
        before
        + _groups(["aaa", "aal", "alc", "lca", "lcc"])
        + _groups(_ONE_SCRIPT + _MIXED) * (mixed // 4 - 1),
        rf"{_BEFORE_LONG}[A-Za-z0-9+/]{{{long}}}",  # and no sha512-… or path with dashes
        before + r"(?:H4sI[A-Z]|UEsDB)",
    ]
    return [regex.encode() for regex in regexes]


def _groups(kinds: Iterable[str]) -> str:
    """A regex for the four digits of three bytes, which are of one of these kinds."""
    choices = []
    for kind in kinds:
        first, second, third = (_BYTES[letter] for letter in kind)
        digits = (
            {byte >> 2 for byte in first},
            {high << 4 | byte >> 4 for high in range(4) for byte in second},
            {high << 2 | byte >> 6 for high in range(16) for byte in third},
            range(64),
        )
        choices.append("".join(map(_class, digits)))
    return f"(?:{'|'.join(choices)})"


def _class(values: Iterable[int]) -> str:
    return f"[{''.join(_URL_SAFE.get(_DIGITS[value], _DIGITS[value]) for value in sorted(values))}]"
