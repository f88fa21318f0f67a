"""Tells a cell or key that could be a label from one that is plainly a value, and tidies it."""

import re
from functools import lru_cache

from hybridpii_lint import word_lists

_LONGEST = 100

_VALUE = r"\w@|%40|://|\d(?:[-./: ]?\d){3}|^[\W_]*\d[\W\d]*$"
_IN_EVERY_VALUE = r"[\d@/]"  # which is many times quicker to search for
PERIOD = r"20\d\d(?:[-/](?:20)?\d\d?){0,2}|(?:\d\d?[./]){1,2}20\d\d|\d\d?/\d\d?/\d\d"
_LONG_VALUE = r"\w@\w|^(?!-?\d*\.\d+$)(?:\D{0,2}\d){6}"


def is_value(cell: str) -> bool:
    """Whether a cell is plainly data: a number, a date, an email address or a link."""
    start = cell[: 4 * _LONGEST]
    return bool(re.search(_IN_EVERY_VALUE, start) and re.search(_VALUE, start))


def is_long_value(cell: str) -> bool:
    """Whether a cell is an email address, a date or a number as long as an identifier, and no amount."""
    return re.search(_LONG_VALUE, cell[:_LONGEST]) is not None


def is_label(cell: str) -> bool:
    """Whether a cell could name a field. Only such text is repeated in a report."""
    if len(cell) > _LONGEST or not (bare := cell.strip().lower()):
        return False
    return bare not in word_lists.words("null-cells") and not is_value(cell)


@lru_cache(maxsize=4096)
def unescaped(key: str) -> str:
    """A JSON key as it reads: most writers escape every letter that is not ASCII."""
    return re.sub(r"\\u(?![dD][89a-fA-F]|00[01])([0-9a-fA-F]{4})", lambda code: chr(int(code[1], 16)), key)


def undated(cell: str) -> str:
    """A title without its period or bracketed number: "Q1" for `Q1 2026`. Any other cell stays as it is."""
    if len(cell) > _LONGEST or not is_value(cell):
        return cell
    rest = re.sub(rf"(?<!\d)(?:{PERIOD})(?!\d)|\(\d+\)$", "", cell).replace("()", "").strip(" -_/")
    return rest if any(map(str.isalpha, rest)) and not is_value(rest) else cell


def tidy(cell: str) -> str:
    """The label that a header cell gives; none if it might be somebody's data."""
    cell = undated(cell)
    return " ".join(cell.split()).strip("\"'`*:：") if is_label(cell) else ""
