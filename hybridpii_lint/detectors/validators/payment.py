"""Payment cards and IBANs."""

import re

from hybridpii_lint.detectors.validators.filler import digits_of, is_filler
from hybridpii_lint.detectors.validators.standard import number_module
from hybridpii_lint.model import Verdict

_ISSUED = re.compile(
    r"4(?:\d{12}|\d{15}|\d{18})"  # Visa
    r"|(?:5[1-5]\d\d|222[1-9]|22[3-9]\d|2[3-6]\d\d|27[01]\d|2720)\d{12}"  # Mastercard
    r"|3[47]\d{13}"  # American Express
    r"|3(?:0[0-59]|[689]\d)\d{11}(?:\d\d)?"  # Diners Club
    r"|35\d{14}(?:\d{3})?"  # JCB
    r"|(?:6011|64[4-9]\d|6[25]\d\d|220[0-4])\d{12,15}"  # Discover, UnionPay, Mir
    r"|(?:508\d|60[6-8]\d|8[12]\d\d|9792)\d{12}"  # RuPay, Troy
    r"|(?:50(?:18|20|38|6\d)|5893|63\d\d|67(?:59|6[1-3]))\d{12}"  # Maestro, Elo
)


def check_card(value: str) -> Verdict:
    """A number with an issuer's prefix and length that passes the Luhn check."""
    return check_labelled_card(value) if _ISSUED.fullmatch(digits_of(value)) else Verdict.INVALID


def check_labelled_card(value: str) -> Verdict:
    """A number that the text calls a card, so that any issuer will do."""
    digits = digits_of(value)
    passes_luhn = number_module("stdnum.luhn").is_valid
    if not passes_luhn(digits):
        return Verdict.INVALID
    if digits != value:
        if len(digits) == 19 and not digits.startswith("62") and passes_luhn(digits[:16]):
            return Verdict.INVALID  # a card, and then its security code
        if _is_row_of_numbers(value):
            return Verdict.INVALID
    if "0000000" in digits or is_filler(digits) or is_filler(digits[6:-1]):
        return Verdict.PLACEHOLDER
    return Verdict.VALID


def _is_row_of_numbers(value: str) -> bool:
    """Four neighbouring or round numbers, as in a table of measurements or code points."""
    groups = [int(group) for group in value.split() if group.isdigit()]
    if len(groups) < 4 or len(set(groups)) <= 2:
        return False
    return max(groups) - min(groups) < 200 or all(group % 50 == 0 for group in groups)


def check_iban(value: str) -> Verdict:
    # National check digits are left out: the IBAN's own are proof enough, and bank lists go out of date.
    if not number_module("stdnum.iban").is_valid(value, check_country=False):
        return Verdict.INVALID
    account = digits_of(value)[2:]
    return Verdict.PLACEHOLDER if is_filler(account) or "123456789" in account else Verdict.VALID
