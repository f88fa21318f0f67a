"""Whether a date, in any usual spelling, is in the calendar."""

import re
from datetime import date, timedelta

from hybridpii_lint import word_lists
from hybridpii_lint.model import Verdict

_MONTH_DAYS = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
_KANJI_DIGITS = str.maketrans("〇一二三四五六七八九元", "01234567891")
_DIGITS_OF_SECONDS = 10
SERIAL, FIRST_SERIAL_DAY = re.compile(r"([0-9]{5})([.,]0+)?"), date(1899, 12, 30)
_NUMBER = re.compile(r"\d+")

Date = tuple[int, int, int]


def check_date(value: str) -> Verdict:
    return Verdict.VALID if _dates(value) else Verdict.INVALID


def check_birth_date(value: str) -> Verdict:
    """Accept a date on which somebody who is alive may have been born."""
    dates = _dates(value)
    if not dates or not 1900 <= dates[0][0] <= date.today().year:
        return Verdict.INVALID
    year, month, day = dates[0]
    is_round = year % 10 == 0 and month == day == 1
    return Verdict.PLACEHOLDER if is_round else Verdict.VALID


def check_birth_stamp(value: str) -> Verdict:
    """Accept a birth date with its time as one run of digits, or as seconds or milliseconds from 1970."""
    return check_birth_date(_date_of_stamp(value))


def birth_date(value: str) -> Date | None:
    """The year, month and day of a birth date, of its time stamp, or of a spreadsheet's count of days."""
    if serial := SERIAL.fullmatch(value):
        return (FIRST_SERIAL_DAY + timedelta(int(serial[1]))).timetuple()[:3]
    is_stamp = value.lstrip("-").isdigit() and (len(value) > 8 or value[0] == "-")
    return next(iter(_dates(_date_of_stamp(value) if is_stamp else value)), None)


def is_in_milliseconds(stamp: str) -> bool:
    return len(stamp.lstrip("-")) > _DIGITS_OF_SECONDS


def _date_of_stamp(value: str) -> str:
    if len(value) in (12, 14) and check_birth_date(value[:8]) is not Verdict.INVALID:
        return value[:8]
    if not re.fullmatch(r"-?[0-9]{1,13}", value):
        return ""
    seconds = int(value) // (1000 if is_in_milliseconds(value) else 1)
    return (date(1970, 1, 1) + timedelta(seconds=seconds)).isoformat()


def _dates(value: str) -> list[Date]:
    return [
        (year, month, day)
        for year, month, day in _readings(value)
        if 1 <= month <= 12 and 1 <= day <= (28 if month == 2 and year % 4 else _MONTH_DAYS[month - 1])
    ]


def _readings(value: str) -> list[Date]:
    """Each way to take the value as a year, a month and a day."""
    if not value.isascii():
        value = re.sub(r"\(.*\)", "", value)  # the same year in the other calendar
        value = re.sub(r"(\d?)十(\d?)", _tens, value.translate(_KANJI_DIGITS))
    parts = _NUMBER.findall(value)
    if parts == [value] and len(value) == 8:
        return _orders([value[:4], value[4:6], value[6:]]) + _orders([value[:2], value[2:4], value[4:]])
    if len(parts) == 2:
        months = [
            number for number, name in enumerate(word_lists.entries("months"), 1) if name in value.lower()
        ]
        day, year = reversed(parts) if len(parts[0]) == 4 else parts
        # A month's name in another language is taken on trust.
        return [(_full_year(year), month, int(day)) for month in months or [12]]
    if len(parts) != 3:
        return []
    era = _eras().get(value[0])
    return [(era + int(parts[0]), int(parts[1]), int(parts[2]))] if era else _orders(parts)


@word_lists.memo
def _eras() -> dict[str, int]:
    return {
        initial: era["year"] for era in word_lists.entries("japanese-eras") for initial in era["initials"]
    }


def _orders(parts: list[str]) -> list[Date]:
    first, second, third = map(int, parts)
    if len(parts[0]) == 4:
        return [(first, second, third)]
    year = _full_year(parts[2])
    return [(year, first, second), (year, second, first)]


def _full_year(year: str) -> int:
    return int(year) + (1900 if len(year) == 2 else 0)


def _tens(match: re.Match[str]) -> str:
    return (match[1] or "1") + (match[2] or "0")
