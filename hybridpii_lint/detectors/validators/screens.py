"""Picks the few cells of a long column that need their validator, in a few passes over the whole column.

A screen gives no verdicts. It may pick any cell, but each one that it leaves must be one that its validator
finds VALID. The tests compare the two.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations, compress, count
from operator import itemgetter

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.validators import email, phone
from hybridpii_lint.detectors.validators.filler import COUNTED_OFF, INTEGER_LIMITS, SHORTEST_FILLER
from hybridpii_lint.detectors.validators.numbering_plans import outside_usual_ranges
from hybridpii_lint.regex import any_regex, any_word, rows_matching
from hybridpii_lint.text.normalize import NOT_DIGITS

Screen = Callable[[Sequence[str]], set[int]]
"""Gives the indexes of the values that may not be valid. No value may hold a line break."""

_DIGITS = "0123456789"
_NOT_DIGITS_OR_BREAKS = NOT_DIGITS.replace(b"\n", b"")
_NEVER_ISSUED = r"^(?:000|666|9|...00|.{0,8}$|.{10})|0000$"  # as a Social Security number


def _ssns(values: Sequence[str]) -> set[int]:
    return _rows_matching_any([_NEVER_ISSUED, *_may_be_filler()], _digits(values))


def _north_american_phones(values: Sequence[str]) -> set[int]:
    numbers = list(map(itemgetter(slice(-10, None)), _digits(values)))
    is_round = rf"^[1-9][05]0.*00$|{any_word(phone.SIZES)}$"
    return _phones("1", values, numbers) | rows_matching("^...555", numbers) | rows_matching(is_round, values)


def _japanese_phones(values: Sequence[str]) -> set[int]:
    numbers = [digits[1:] for digits in _digits(values)]
    return _phones("81", values, numbers) | rows_matching("^.{0,8}$|.{11}", numbers)


def _phones(code: str, values: Sequence[str], numbers: Sequence[str]) -> set[int]:
    """The values with more than a number, and those whose national number is not plainly a subscriber's."""
    fiction = any_regex(it["regex"] for it in word_lists.entries("fictional-phones") if it["code"] == code)
    return set[int]().union(
        rows_matching(r"[xX]|\(0\)", values),
        _rows_matching_any([f"^(?:{fiction})$|{phone.COUNTING.pattern}", *_may_be_filler()], numbers),
        compress(count(), map(phone.REPEATING.fullmatch, map(itemgetter(slice(-8, None)), numbers))),
        outside_usual_ranges(code, numbers),
    )


def _rows_matching_any(regexes: Sequence[str], rows: Sequence[str]) -> set[int]:
    """One pass for each regex, as RE2 would take longer to build the automaton of them all."""
    return set[int]().union(*(rows_matching(regex, rows) for regex in regexes))


def _digits(values: Sequence[str]) -> list[str]:
    return (
        "\n".join(values).encode(errors="ignore").translate(None, _NOT_DIGITS_OR_BREAKS).decode().split("\n")
    )


@cache
def _may_be_filler() -> tuple[str, str]:
    """Regexes of which one occurs in each number that is filler, or whose last seven digits are."""
    size = SHORTEST_FILLER
    counted = [run[at : at + size] for run in COUNTED_OFF.split() for at in range(len(run) - size + 1)]
    few_digits = "|".join(f"[{''.join(digits)}]+" for digits in combinations(_DIGITS, 3))
    limits = any_word(sorted(limit for limit in INTEGER_LIMITS if len(limit) < 12))
    ending = any_word([*counted, *(digit * size for digit in _DIGITS)])
    return f"^(?:{few_digits})$", rf"^(?:{limits}|.{{0,7}}|.{{12,}})$|{ending}.?$"


SCREENS: dict[str, Screen] = {
    "email": email.rows_without_two_names,
    "phone-japan": _japanese_phones,
    "phone-north-america": _north_american_phones,
    "ssn": _ssns,
}
"""The screens, by the name of their validator."""
