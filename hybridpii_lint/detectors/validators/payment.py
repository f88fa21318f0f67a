"""Payment cards and IBANs."""

from stdnum import iban, luhn

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.validators.filler import digits_of, is_filler
from hybridpii_lint.model import Verdict
from hybridpii_lint.regex import Regex, any_regex, compile_regex


def check_card(value: str) -> Verdict:
    """Accept a number that has an issuer's prefix and length and passes the Luhn check."""
    return check_labelled_card(value) if _issued().fullmatch(digits_of(value).encode()) else Verdict.INVALID


@word_lists.memo
def _issued() -> Regex:
    return compile_regex(any_regex(entry["regex"] for entry in word_lists.entries("card-issuers")))


def check_labelled_card(value: str) -> Verdict:
    """Accept a card number of any issuer, as the text calls it a card."""
    digits = digits_of(value)
    if not luhn.is_valid(digits):
        return Verdict.INVALID
    if digits != value:
        if len(digits) == 19 and not digits.startswith("62") and luhn.is_valid(digits[:16]):
            return Verdict.INVALID  # a card, and then its security code
        if _is_row_of_numbers(value):
            return Verdict.INVALID
    if "0000000" in digits or is_filler(digits) or is_filler(digits[6:-1]):
        return Verdict.PLACEHOLDER
    return Verdict.VALID


def _is_row_of_numbers(value: str) -> bool:
    """True for four neighbouring or round numbers, as in a table of measurements or code points."""
    groups = [int(group) for group in value.split() if group.isdigit()]
    if len(groups) < 4 or len(set(groups)) <= 2:
        return False
    return max(groups) - min(groups) < 200 or all(group % 50 == 0 for group in groups)


def check_iban(value: str) -> Verdict:
    # National check digits are left out: the IBAN's own are proof enough, and bank lists go out of date.
    if not iban.is_valid(value, check_country=False):
        return Verdict.INVALID
    account = digits_of(value)[2:]
    return Verdict.PLACEHOLDER if is_filler(account) or "123456789" in account else Verdict.VALID
