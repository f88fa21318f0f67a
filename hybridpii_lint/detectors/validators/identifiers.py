"""Identifiers without a check digit, and the values of sensitive fields."""

import re

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.validators.filler import SHORTEST_FILLER, digits_of, is_filler
from hybridpii_lint.model import Verdict, without_separators

_FEWEST_DIGITS = 4
_FEWEST_SYMBOLS = 5
_PLATE_LENGTHS = range(5, 12)
_LONGEST_IDENTIFIER = 30
_SHORTEST_MIXED = 9  # with hardly any digits, as on German passports
_WORD = r"[a-z]{2}[aeiou][a-z]{2}|[aeiou][a-z]{1,2}[aeiou]"
_COUNTED = r"[A-Z]-20\d\d-0\d+$"  # as DL-2024-001 is
_IBAN = r"[a-z]{2}\d\d\w{11,}"
_NO_IDENTIFIER = (
    r"(?:19|20)\d\d([-./ ]?)(?:0[1-9]|1[0-2])\1[0-3]\d(?:T\d+)?"  # a date
    r"|\d\d?([-./ ])(?:\d\d?|[A-Z]{3})\2(?:19|20)?\d\d|\d\d?[-./](?:19|20)\d\d"
    r"|(?:19|20)\d\d[-./](?:\d\d?(?:[-./]\d\d?)?|(?:19|20)\d\d)"  # or a month, or a range of years
    r"|(?:[A-Z]{3} )?\d+\.\d+|(?:USD|EUR|GBP|JPY|INR) .*|[1-9]\d?\d?(?:[. ]?000)+|\d\d?00000"  # an amount
    r"|V?\d\d?\.\d\d?\.\d{1,3}(?:[-.].*)?|.*\.(?:JPE?G|PNG|PDF)"  # a version or a file
    r"|(?i:1F[\dA-F]{3}(?:-[\dA-F]{4,5})+)"  # an emoji's code points
)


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


def check_identifier(value: str) -> Verdict:
    """Accept what a document's number could be in any country: no date, amount, version or word."""
    value = value.removesuffix("-00000000")  # the last group of most Hungarian accounts
    plain, digits = without_separators(value), digits_of(value)
    has_digits = len(digits) >= SHORTEST_FILLER or (
        len(digits) >= _FEWEST_DIGITS and len(plain) > SHORTEST_FILLER
    )
    is_mixed = len(plain) >= _SHORTEST_MIXED and not re.search(_WORD, plain)
    if (
        not (has_digits or is_mixed)
        or len(plain) > _LONGEST_IDENTIFIER
        or re.fullmatch(_NO_IDENTIFIER, value)
    ):
        return Verdict.INVALID
    is_typed = not digits.strip("0") or (
        has_digits and (is_filler(digits) or len(digits.lstrip("0")) < _FEWEST_DIGITS)
    )
    is_made_up = (
        is_typed
        or check_serial(value) is Verdict.PLACEHOLDER
        or re.fullmatch(_IBAN, plain)  # a real one has a rule of its own
        or re.search(_COUNTED, value)
        or any(word in plain for word in word_lists.entries("specimen-words"))
    )
    return Verdict.PLACEHOLDER if is_made_up else Verdict.VALID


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
