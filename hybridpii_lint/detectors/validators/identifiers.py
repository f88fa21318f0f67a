"""Identifiers without a check digit, and the values of sensitive fields."""

import re

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.validators.filler import SHORTEST_FILLER, digits_of, is_filler
from hybridpii_lint.model import Verdict, without_separators

_FEWEST_DIGITS = 4
_FEWEST_SYMBOLS = 5
_PLATE_LENGTHS = range(5, 12)


def check_ssn(value: str) -> Verdict:
    """Apply the issuing rules of stdnum.us.ssn, several times as fast, as exports hold millions of SSNs."""
    digits = digits_of(value)
    if (
        len(digits) != 9
        or digits.startswith(("000", "666", "9"))
        or digits[3:5] == "00"
        or digits[5:] == "0000"
    ):
        return Verdict.INVALID
    return Verdict.PLACEHOLDER if is_filler(digits) else Verdict.VALID


def check_serial(value: str) -> Verdict:
    """Accept a serial number of no fixed form: at least four digits that were not typed as filler."""
    digits = digits_of(value)
    if len(digits) < _FEWEST_DIGITS or re.fullmatch(r"(?:19|20)\d\d(?:-\d\d-\d\d)?", value):
        return Verdict.INVALID
    core = digits.strip("0")
    is_blank = len(core) < 2 or "0000000" in digits
    if is_blank or any(len(part) >= SHORTEST_FILLER and is_filler(part) for part in (digits, core)):
        return Verdict.PLACEHOLDER
    return Verdict.VALID


def check_answer(value: str) -> Verdict:
    """Accept a field's value if it says something, and is neither a refusal nor a piece of code."""
    letters = "".join(filter(str.isalpha, value.lower()))
    if (
        not letters
        or letters in word_lists.words("no-answers")
        or re.search(r"[{}<>=$\[]|\w\(|[a-z]\.[a-zA-Z_]{2}", value)
    ):
        return Verdict.INVALID
    return Verdict.VALID


def check_device(value: str) -> Verdict:
    """Accept a device's serial number in letters and digits that were not typed as filler."""
    plain = without_separators(value)
    is_typed = len(set(plain)) < _FEWEST_SYMBOLS or any(
        run in plain for run in word_lists.entries("typed-runs")
    )
    return Verdict.PLACEHOLDER if is_typed else Verdict.VALID if digits_of(value) else Verdict.INVALID


def check_plate(value: str) -> Verdict:
    """Accept a number plate if it has both letters and digits."""
    plain = without_separators(value)
    is_mixed = not (plain.isalpha() or plain.isdigit())
    return Verdict.VALID if is_mixed and len(plain) in _PLATE_LENGTHS else Verdict.INVALID


def check_template(value: str) -> Verdict:
    """Accept a biometric template: measurements or encoded data, not a setting or a sentence."""
    return (
        Verdict.VALID
        if digits_of(value) and not re.search(r"[a-z]{2} [a-z]{2}|\w\(", value)
        else Verdict.INVALID
    )


def check_position(value: str) -> Verdict:
    """Accept coordinates unless they are near 0, 0, which a device without a fix reports."""
    is_at_zero = not re.search(r"[1-9]", re.sub(r"(\b0[.,]00)\d*", r"\1", value))
    return Verdict.PLACEHOLDER if is_at_zero else Verdict.VALID
