"""Validates the national identifiers of which python-stdnum rejects some issued numbers."""

from stdnum import luhn
from stdnum.cn import ric

from hybridpii_lint.detectors.validators.filler import digits_of, is_filler
from hybridpii_lint.model import Verdict

_CHINESE_LENGTH = 18
_SWEDISH_LENGTH = 10  # without the century
_COORDINATION_DAYS = 60  # added to the day of birth of someone who is not registered in Sweden


def check_chinese(value: str) -> Verdict:
    """Check only a Chinese ID's check character, as numbers outlast the county codes in them."""
    if len(value) != _CHINESE_LENGTH or digits_of(value[:-1]) != value[:-1]:
        return Verdict.INVALID
    check = ric.calc_check_digit(value)
    return Verdict.VALID if value[-1].upper() == check else Verdict.INVALID


def check_swedish(value: str) -> Verdict:
    """Accept a Swedish personal identity number or coordination number."""
    digits = digits_of(value)[-_SWEDISH_LENGTH:]
    if len(digits) < _SWEDISH_LENGTH:
        return Verdict.INVALID
    month, day = int(digits[2:4]), int(digits[4:6])
    # A coordination number may have zeros for a month or day that is not known.
    has_date = (
        month <= 12 and day % _COORDINATION_DAYS <= 31 and (day >= _COORDINATION_DAYS or month * day > 0)
    )
    if not has_date or not luhn.is_valid(digits):
        return Verdict.INVALID
    return Verdict.PLACEHOLDER if is_filler(digits) else Verdict.VALID
