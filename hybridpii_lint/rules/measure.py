"""What every match of a pattern must be like, so that a search can be skipped where none can be."""

import re
import warnings
from re import _parser  # type: ignore[attr-defined]
from typing import Any

_UNKNOWN = 0, 1 << 16
_DIGITS = range(ord("0"), ord("9") + 1)


def measure(regex: str) -> tuple[int, int]:
    """The fewest digits in a match, and the most characters. RE2 shows no syntax tree, so this is re's."""
    if "[:" in regex or re.search(r"\{,|\\[QC]", regex):  # the two would read these differently
        return _UNKNOWN
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = _parser.parse(regex)
    except (re.error, RecursionError):
        return _UNKNOWN
    return _fewest_digits(tree), min(tree.getwidth()[1], _UNKNOWN[1])


def _fewest_digits(tree: Any) -> int:
    total = 0
    for operator, argument in tree:
        if operator is _parser.BRANCH:
            total += min(map(_fewest_digits, argument[1]))
        elif operator is _parser.SUBPATTERN:
            total += _fewest_digits(argument[-1])
        elif operator in (_parser.MAX_REPEAT, _parser.MIN_REPEAT):
            total += argument[0] * _fewest_digits(argument[-1])
        elif operator is _parser.IN:
            total += all(_is_digit(*member) for member in argument)
        else:
            total += _is_digit(operator, argument)
    return total


def _is_digit(operator: Any, argument: Any) -> bool:
    if operator is _parser.RANGE:
        return argument[0] in _DIGITS and argument[1] in _DIGITS
    return argument in _DIGITS if operator is _parser.LITERAL else argument is _parser.CATEGORY_DIGIT
