"""Keeps values useful without their person: a birth year, a region, and the distribution of a column."""

import random
import re
from calendar import timegm
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from functools import cache
from math import floor, log10
from statistics import median

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.validators.dates import FIRST_SERIAL_DAY, SERIAL, birth_date, is_in_milliseconds
from hybridpii_lint.fix import spelling
from hybridpii_lint.fix.fields import Field
from hybridpii_lint.labels.parts import address_part
from hybridpii_lint.text.normalize import fold

Method = Callable[[Field], list[str | None]]
"""Gives a field's new values, with None for those that it cannot handle."""

_FEWEST_ROWS = 20
_FEWEST_SHARING = 5  # rows; a rarer category could single someone out
_LARGEST_SHARE = (
    0.45  # with a more common value, to know that a row's value is not its own would tell which is
)
_STEPS_IN_MEDIAN = 30  # so rounding moves the median by less than 2%
_NUMBER = re.compile(r"(\d{1,3}(?:[,. ]\d{3})+(?!\d)|\d+)(?:[.,](\d+))?")
_DEGREES = re.compile(r"\d+([.,])\d{3,}(?:[Ee]\+\d+)?")
_MINUTES = re.compile(r"(?<=°) ?\d[^NSEW]*")
_JAPANESE = re.compile("[ぁ-ヺ一-鿿ｦ-ﾝ]")
_SYNTAX = re.compile(r"""[,;|"'\\#]|:(?= )""")


def methods(field: Field, category: str) -> list[Method]:
    """The ways to generalise a field, from the most useful to the plainest. Most fields have none."""
    if field.is_part:
        return [_firsts if category == "birth" else _address_parts]
    if category == "sensitive":
        return [*[shuffled] * may_be_shuffled(field), _neutral, _zero]
    if category == "birth":
        return [_birth_years]
    return [_regions] if category == "position" else []


def may_be_shuffled(field: Field) -> bool:
    """True for a column with so many rows that a value in another row says nothing of its person."""
    return bool(field.label) and len(field) >= _FEWEST_ROWS


def _birth_years(field: Field) -> list[str | None]:
    return list(map(cache(first_of_year), field.values))


def first_of_year(value: str) -> str | None:
    """1 January of a birth date's year, spelled as the date is."""
    plain = fold(value)
    if re.fullmatch(r"\d{4}", plain):  # its month and day have fields of their own
        return value
    if not (born := birth_date(plain)):
        return None
    year = born[0]
    if serial := SERIAL.fullmatch(plain):
        return f"{(date(year, 1, 1) - FIRST_SERIAL_DAY).days}{serial[2] or ''}"
    if re.fullmatch(r"-?\d+", plain) and not (len(plain) == 8 and plain[0] != "-"):
        if len(plain) in (12, 14) and birth_date(plain[:8]) == born:
            return f"{year}0101".ljust(len(plain), "0")
        return str(timegm((year, 1, 1, 0, 0, 0)) * (1000 if is_in_milliseconds(plain) else 1))
    if plain.isdigit():
        return f"{year}0101" if plain.startswith(str(year)) else f"0101{year}"
    if japanese := re.fullmatch(r"(.*[年년] ?(?:[(（].*[)）])? ?)(\w+?)( ?[月월] ?)\w+?( ?[日일])", value):
        one = "1" if japanese[2].isascii() else "１" if japanese[2].isdigit() else "一"
        return japanese[1] + one + japanese[3] + one + japanese[4]
    if era := re.fullmatch(r"([^\W\d]+\.? ?\d\d?)([-/.])\d\d?[-/.]\d\d?", value):
        return era[1] + f"{era[2]}1" * 2
    new = spelling.date(year, 1, 1, value)
    has_short_year = value.isascii() and str(year) not in value and new.endswith(str(year))
    return new[:-4] + new[-2:] if has_short_year else new


def _firsts(field: Field) -> list[str | None]:
    """The first month or day, in a field that holds only that part of a birth date."""
    is_padded = any(value[0] in "0０" for value in field.values)
    is_short = all(len(value.rstrip(".")) <= len("Sept") for value in field.values)

    def first(value: str) -> str:
        if number := re.match(r"\d+", value):
            one = spelling.apply_format("1", value[0])
            zero = spelling.apply_format("0", value[0]) * is_padded
            return zero + one + re.sub("nd|rd|th", "st", value[number.end() :])
        january = "Jan" if is_short else "January"
        return january.upper() if value.isupper() else january.lower() if value.islower() else january

    return list(map(cache(first), field.values))


def _address_parts(field: Field) -> list[str | None]:
    return list(map(cache(_area if address_part(field.label) == "postcode" else _dwelling), field.values))


def _area(postcode: str) -> str:
    """A postcode without the part that singles out a street: 97200 for 97205, LS6 0AA for LS6 2QT."""
    places = [slot.start() for slot in re.finditer(r"[^\W_]", postcode)]
    is_digits = all(postcode[at].isdigit() for at in places)
    characters = list(postcode)
    for at in places[min(3, len(places) - 2) if is_digits else -3 :]:
        characters[at] = spelling.apply_format("0" if postcode[at].isdigit() else "A", postcode[at])
    return "".join(characters)


def _dwelling(value: str) -> str:
    """A neutral house number, or a neutral building and room."""
    if re.fullmatch(r"[\W\d]*\d[^\W\d]?", value):
        return ("2" if value in ("1", "1A") else "1") + "A" * (not value.isdigit())  # text stays text
    entry = word_lists.entries("neutral-answers")[-1]
    if _JAPANESE.search(fold(value)):
        return spelling.escaped_like(entry.get("japanese-dwelling", entry["japanese"]), value)
    return str(entry.get("dwelling", entry["text"]))


def _regions(field: Field) -> list[str | None]:
    return list(map(region, field.values))


def region(value: str) -> str | None:
    """A position rounded to a tenth of a degree, which is about 11 km, or cut to its whole degrees."""
    if re.fullmatch(r"-?\d{7,}", value):  # in ten-millionths of a degree
        return str(round(int(value), -6))
    if "°" in value and (new := _MINUTES.sub("", value)) != value:
        return new
    new, count = _DEGREES.subn(lambda it: f"{float(it[0].replace(',', '.')):.1f}".replace(".", it[1]), value)
    return new if count else None


def shuffled(field: Field) -> list[str | None]:
    """Give each row the value of another: a number rounded, and a rare category or free text made neutral."""
    type, values = field.finding.type, list(field.values)
    is_amount = [bool(_NUMBER.search(value)) for value in values] if _first_digit(type) else []
    rows = range(len(values))
    amounts = [row for row in rows if is_amount and is_amount[row]]
    categories = [row for row in rows if not (is_amount and is_amount[row])]
    new: list[str | None] = [None] * len(values)
    if amounts:
        typical = median(_amount(values[row]) for row in amounts)
        place = floor(log10(typical / _STEPS_IN_MEDIAN)) if typical else 0
        _deal(amounts, [_rounded(values[row], place) for row in amounts], new)
    counts = Counter(values[row].lower() for row in categories)
    own = (values[row] for row in categories)
    _deal(categories, [it if counts[it.lower()] >= _FEWEST_SHARING else _no_answer(it) for it in own], new)
    if not field.is_quoted_alike:
        return [value and _SYNTAX.sub("", value) for value in new]
    return new


def _deal(rows: Sequence[int], values: Sequence[str], new: list[str | None]) -> None:
    """Put the rows' values into `new`, each in another row. Too few or all equal ones would hide nothing."""
    counts = Counter(values)
    if len(rows) < _FEWEST_SHARING or len(counts) < 2:
        return
    draw = random.Random()  # it is seeded by the system, so nobody can undo the shuffle
    order = draw.sample(range(len(rows)), len(rows))
    dealt = list(values)
    for index, giver in zip(order, [*order[1:], order[0]], strict=True):
        dealt[index] = values[giver]
    for index in order if max(counts.values()) <= _LARGEST_SHARE * len(rows) else ():
        while dealt[index] == values[index]:
            other = draw.randrange(len(rows))
            if values[index] not in (values[other], dealt[other]):
                dealt[index], dealt[other] = dealt[other], dealt[index]
    for row, value in zip(rows, dealt, strict=True):
        new[row] = value


def _digits(value: str) -> tuple[re.Match[str], str, int]:
    """The first number in a value, its digits, and how many of them are decimals."""
    number = _NUMBER.search(value)
    assert number
    return number, re.sub(r"\D", "", number[0]), len(number[2] or "")


def _amount(value: str) -> float:
    _, digits, decimals = _digits(value)
    return int(digits) / 10.0**decimals


def _rounded(value: str, place: int) -> str:
    """Round a value's number to a power of ten. It keeps its punctuation and its count of digits."""
    number, digits, decimals = _digits(value)
    step = 10 ** min(max(place + decimals, 0), len(digits) - 1)
    rounded = (int(digits) + step // 2) // step * step
    return _with_digits(value, number, str(min(rounded, 10 ** len(digits) - step)).zfill(len(digits)))


def _with_digits(value: str, number: re.Match[str], digits: str) -> str:
    return value[: number.start()] + spelling.apply_format(digits, number[0]) + value[number.end() :]


def _neutral(field: Field) -> list[str | None]:
    first = _first_digit(field.finding.type)

    def neutral(value: str) -> str:
        if not (first and _NUMBER.search(value)):
            return _no_answer(value)
        number, digits, decimals = _digits(value)
        start = _first_digit(field.finding.type, length := len(digits.lstrip("0")) - decimals)
        round_numbers = (
            f"{digit:0<{length + decimals}}".zfill(len(digits)) for digit in (start, start - 1 or 2)
        )
        return _with_digits(value, number, next(it for it in round_numbers if int(it) != int(digits)))

    return list(map(neutral, field.values))


def _zero(field: Field) -> list[str | None]:
    """For the amounts that a scan reports whatever they are, as their row still identifies someone."""
    is_amount = _first_digit(field.finding.type)
    return [
        _NUMBER.sub("0", value) if is_amount and _NUMBER.search(value) else None for value in field.values
    ]


def _no_answer(value: str) -> str:
    """A value of the same kind that says nothing about anybody."""
    if off := turned_off(value):
        return off
    if re.fullmatch(r"-?[\d.]+", value):
        return "0.0" if "." in value else "0"
    is_japanese = _JAPANESE.search(fold(value))
    entry = word_lists.entries("neutral-answers")[-1]
    return spelling.escaped_like(entry["japanese"], value) if is_japanese else str(entry["text"])


@word_lists.memo
def _first_digit(type: str, length: int = 0) -> int:
    """The digit that starts a neutral amount of this type, or 0 if its values are no amounts."""
    listed = word_lists.entries("neutral-amounts")
    entries = [it for it in listed if type in it["types"] and it.get("length", length) == length]
    return int(entries[-1]["digit"]) if entries else 0


def turned_off(value: str) -> str | None:
    """For a yes or no such as `TRUE`, the matching "no" (`FALSE`). None for any other value."""
    off = _flags().get(value.lower())
    return off and (off.upper() if value.isupper() else off.title() if value.istitle() else off)


@word_lists.memo
def _flags() -> dict[str, str]:
    entries = word_lists.entries("stand-in-flags")
    return {word: entry["off"] for entry in entries for word in (*entry["on"], entry["off"])}
