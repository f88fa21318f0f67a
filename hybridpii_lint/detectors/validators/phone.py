"""Whether a phone number is a subscriber's, a service's or fiction."""

import re

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.validators.filler import INTEGER_LIMITS, digits_of, ends_in_filler, is_filler
from hybridpii_lint.detectors.validators.numbering_plans import (
    assignment,
    has_possible_length,
    split_calling_code,
)
from hybridpii_lint.model import Verdict
from hybridpii_lint.prefilter import Prefilter, approximate
from hybridpii_lint.regex import Regex, any_regex, compile_regex

_NOT_A_PHONE = re.compile(
    r"(?:19|20)\d\d([-./])\d\d?\1\d\d?(?: .*)?|\d\d?([-./])\d\d?\2(?:19|20)\d\d(?: .*)?"  # a date
    r"|(?:19|20)\d\d[- /](?:19|20)\d\d"  # years
    r"|(?!(?:\d\d\.){3}\d\d$)\d{1,3}(?:\.\d{1,3}){3}|\d+\.\d+"  # an IP address, a version, a fraction
    r"|1[2-9]\d{8}(?:\d{3})?|\d{1,7}|\d{4,5}0000"  # a Unix time, a count
)
COUNTING = re.compile("1234567|2345678|3456789|9876543|8765432|7654321")
# A number's last digits, where they repeat in groups:
# 12 12 12, 4141 4141, 22 55 33 88, 222 3333, 123 123, 500 600 700.
REPEATING = re.compile(
    r"..(..)\1\1|(....)\2|(.)\3(.)\4(.)\5(.)\6|..123(?:123|456)|.(.)\7\7(.)\8\8\8|00.00.00"
)
_NORTH_AMERICAN = re.compile(r"(?:1[ -])?(?:\(\d{3}\) ?|\d{3}-)\d{3}-\d{4}|555-\d{4}")
_LOCAL = 7  # digits after an area code
SIZES = ("1024", "1280", "1920", "2048", "4096", "8192")


def check_international(value: str) -> Verdict:
    """Accept a number that starts with + and lies in its country's numbering plan."""
    digits = _dialled(value)
    code, national = split_calling_code(digits)
    is_float = value[0] not in "(+" or ("." in value and value[1:].replace(".", "", 1).isdigit())
    if not code or len(digits) < 10 or is_float:
        return Verdict.INVALID
    return Verdict.PLACEHOLDER if is_filler(digits) else _check(code, national)


def check_digits(value: str) -> Verdict:
    """Judge a calling code and number without the plus, as in a chat account that outlasts the plan."""
    verdict = check_international(f"+{value}")
    return Verdict.VALID if verdict is Verdict.INVALID and split_calling_code(value)[0] else verdict


def check_north_american(value: str) -> Verdict:
    return Verdict.INVALID if _is_list_of_sizes(value) else _check("1", _dialled(value)[-10:])


def check_indian(value: str) -> Verdict:
    if value.startswith("0800 "):
        return Verdict.SHARED  # freephone in much of the world; Bengaluru's code is written 080
    return _check("91", _dialled(value)[-10:])


def check_japanese(value: str) -> Verdict:
    digits = _dialled(value)
    return _check("81", digits[1:]) if len(digits) in (10, 11) else Verdict.INVALID


def check_labelled(value: str) -> Verdict:
    """Accept a number of any country by its length alone, as the text calls it a phone number."""
    digits = _dialled(value)
    if not 7 <= len(digits) <= 15 or _NOT_A_PHONE.fullmatch(value) or _is_list_of_sizes(value):
        return Verdict.INVALID
    if is_filler(digits) or (len(digits) > _LOCAL + 1 and is_filler(digits[:-1])) or digits.startswith("000"):
        return Verdict.PLACEHOLDER  # no number starts with 000, so --fix hands those out
    if "+" in value:
        return _check_with_code(*split_calling_code(digits))
    if digits.startswith("00"):
        readings = [split_calling_code(digits.removeprefix("00"))]
    elif digits[0] == "0":
        readings = [(code, digits[1:]) for code in word_lists.entries("trunk-zero-codes")]
    else:
        readings = [("1", digits.removeprefix("1"))]
    if any(_is_fiction(code, national) for code, national in readings):
        return Verdict.PLACEHOLDER
    code, national = readings[0]
    if national.startswith("800") and digits[0] in "01":
        return Verdict.SHARED
    verdict = _check(code, national) if code else Verdict.VALID
    if verdict is Verdict.INVALID:
        if REPEATING.fullmatch(digits[-8:]):
            return Verdict.SHARED
        return Verdict.DOUBTFUL if code == "1" and _NORTH_AMERICAN.match(value) else Verdict.VALID
    return verdict


def _check_with_code(code: str, national: str) -> Verdict:
    """Judge a number by its country's plan. An unassigned range may have been opened since."""
    if not code or national.startswith("000") or not has_possible_length(code, national):
        return Verdict.PLACEHOLDER
    verdict = _check(code, national)
    return Verdict.DOUBTFUL if verdict is Verdict.INVALID else verdict


def _dialled(value: str) -> str:
    """The digits, without an extension or the optional zero of +44 (0)20."""
    return digits_of(value.lower().partition("x")[0].replace("(0)", ""))


def _is_list_of_sizes(value: str) -> bool:
    is_round = value.endswith("00") and value[0] != "0" and value[1:3] in ("00", "50")
    step = 32 if value.endswith(SIZES) else 50 if is_round else 0
    return step > 0 and all(int(group) % step == 0 for group in re.findall(r"\d+", value))


def _check(code: str, national: str) -> Verdict:
    if _is_fiction(code, national):
        return Verdict.PLACEHOLDER
    verdict = assignment(code, national)
    if verdict is Verdict.VALID and REPEATING.fullmatch(national[-8:]):
        return Verdict.SHARED  # mostly made up, but such numbers are issued too, so they warn
    is_film_exchange = code == "1" and national[3:6] == "555"  # only a hundred of its numbers are reserved
    return Verdict.DOUBTFUL if is_film_exchange and verdict is Verdict.VALID else verdict


def _is_fiction(code: str, national: str) -> bool:
    if national in INTEGER_LIMITS or national.endswith(("11112222", "12341234")):
        return True
    if len(national) >= _LOCAL and (ends_in_filler(national, _LOCAL) or COUNTING.search(national)):
        return True
    number = national.encode()
    return bool(_may_be_fiction().ends(number) and (fiction := _fiction(code)) and fiction.fullmatch(number))


@word_lists.memo
def _may_be_fiction() -> Prefilter:
    """A prefilter for fictional numbers, which rules one out in a third of the time that RE2 takes."""
    ranges = word_lists.entries("fictional-phones")
    return Prefilter("fiction", [approximate(f"^(?:{entry['regex']})$") for entry in ranges])


@word_lists.memo
def _fiction(code: str) -> Regex | None:
    ranges = [entry["regex"] for entry in word_lists.entries("fictional-phones") if entry["code"] == code]
    return compile_regex(any_regex(ranges)) if ranges else None
